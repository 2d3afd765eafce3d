#include "models/burnin/RackMeters.h"

#include "models/base/Text.h"
#include "models/burnin/BatchRecords.h"
#include "models/workflows/BmcAccess.h"

namespace fleet {
namespace {

constexpr int kMaxSamples = 1000;

bool isMeter(const Device &device) {
    const QString role = foldedKey(device.role);
    return device.lifecycle == Lifecycle::Available && !device.bmc.address.isEmpty() && !device.isServer() &&
           (role.contains(u"pdu") || role.contains(u"power"));
}

} // namespace

RackMeters::RackMeters(Ledger &ledger, const Services &services, Executor &executor, std::function<void()> wake)
    : m_ledger(ledger), m_services(services), m_executor(executor), m_returned(std::move(wake)) {}

Result<> RackMeters::keep(const Reading &reading) {
    const Device &device = reading.context->device;
    Meter &meter = m_meters[device.id];
    meter = {std::move(reading.context->bmc), m_ledger.now() + (3 * reading.context->settings->burnIn.pollInterval)};
    if (reading.readings.failedWith(ErrorKind::Login)) {
        m_refused.insert(device.id, device.bmc.passwordSetAt);
    }
    const std::optional<double> watts = reading.readings ? reading.readings->powerWatts : std::nullopt;
    if (!watts) {
        return {};
    }
    for (const QString &batchId : reading.batchIds) {
        const QString key = rackPowerKey(batchId, device.place.rackId);
        FLEET_ASSIGN(const QByteArray stored, m_ledger.localValue(key));
        auto power = json::decodeBytes<RackPower>(stored);
        QList<PowerSample> &samples = power[device.label()];
        if (samples.size() >= kMaxSamples) { // Of each two the higher stays, so that no peak is lost.
            for (int index = 0; index < kMaxSamples / 2; ++index) {
                samples.removeAt(samples[index].watts < samples[index + 1].watts ? index : index + 1);
            }
        }
        samples.append({m_ledger.now(), *watts});
        m_ledger.setLocalValue(key, json::encode(power));
    }
    return {};
}

void RackMeters::read(const Device &device, const QStringList &batchIds, const SettingsPointer &settings) {
    const FleetState &fleet = m_ledger.fleet();
    Meter &meter = m_meters[device.id];

    const auto refused = m_refused.constFind(device.id);
    if (meter.isInFlight || meter.dueAt > m_ledger.now() || fleet.openRun(device.id) != nullptr ||
        (refused != m_refused.cend() && *refused == device.bmc.passwordSetAt)) {
        return;
    }
    meter.isInFlight = true;
    // As a refresh, whose connection cannot write.
    const auto context = std::make_shared<StepContext>(StepContext{.services = m_services,
                                                                   .settings = settings,
                                                                   .action = {.kind = ActionKind::Refresh},
                                                                   .device = device,
                                                                   .type = fleet.typeOf(device),
                                                                   .siteName = fleet.siteOf(device).name,
                                                                   .stop = m_stop.get_token(),
                                                                   .bmc = std::move(meter.bmc)});
    m_executor.run(Lane::Probe, [this, context, batchIds] {
        const auto bmc = signIn(*context);
        m_returned.post({context, batchIds, bmc ? (*bmc)->reader().readSensors(context->stop) : bmc.error()});
    });
}

Result<> RackMeters::advance(const Loads &loads, const SettingsPointer &settings) {
    for (const Reading &reading : m_returned.takeAll()) {
        FLEET_TRY(keep(reading));
    }
    QMap<QString, QStringList> batchesByRack;
    for (const auto &[rackId, batchId] : loads) {
        if (!batchesByRack[rackId].contains(batchId)) {
            batchesByRack[rackId].append(batchId);
        }
    }
    for (auto rack = batchesByRack.cbegin(); rack != batchesByRack.cend(); ++rack) {
        for (const int row : m_ledger.fleet().deviceRowsIn(rack.key())) {
            if (const Device &device = m_ledger.fleet().devices().at(row); isMeter(device)) {
                read(device, *rack, settings);
            }
        }
    }
    std::erase_if(m_meters, [&](const auto &entry) {
        const auto &[id, meter] = entry;
        return !meter.isInFlight && !meter.bmc &&
               !batchesByRack.contains(m_ledger.fleet().devices().value(id).place.rackId);
    });
    for (auto &[id, meter] : m_meters) {
        if (!batchesByRack.contains(m_ledger.fleet().devices().value(id).place.rackId)) {
            m_executor.destroy(Lane::Probe, std::move(meter.bmc));
        }
    }
    return {};
}

void RackMeters::stop() {
    m_returned.takeAll();
    m_meters.clear();
}

} // namespace fleet
