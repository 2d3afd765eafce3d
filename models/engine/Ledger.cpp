#include "models/engine/Ledger.h"

#include "models/base/Text.h"
#include "models/journal/SharedLoad.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {

namespace {

/// What a tenant may be given follows from the order of these dates. A clock that has been set back must not make an
/// old erase or burn-in look newer than the use that came after it.
void keepInOrder(Clearance &dates, const Clearance &before, const Action *burnIn) {
    const Instant latest = std::max({before.handedOverAt, before.erasedAt, before.reclaimedAt, before.alteredAt,
                                     burnIn != nullptr ? burnIn->startedAt : Instant{}});
    for (const auto date :
         {&Clearance::handedOverAt, &Clearance::erasedAt, &Clearance::reclaimedAt, &Clearance::alteredAt}) {
        if (dates.*date != before.*date && dates.*date < latest) {
            dates.*date = latest + 1ms;
        }
    }
}

} // namespace

Result<> Ledger::load() {
    FLEET_ASSIGN(const auto loaded, m_store.load());
    m_fleet = loaded->fleet;
    FLEET_ASSIGN(const QByteArray own, m_store.localValue(WatchStatus::kKey));
    FLEET_ASSIGN(const WatchStatus whole, readWatchStatus(m_store));
    m_fleet.takeStatus(json::decodeBytes<WatchStatus>(own));
    m_fleet.satelliteSites = whole.satelliteSites;
    return {};
}

void Ledger::putStatus(const WatchStatus &status) {
    WatchStatus whole = status;
    whole.satelliteSites = m_fleet.satelliteSites;
    m_fleet.takeStatus(whole);
    setLocalValue(WatchStatus::kKey, json::encode(status));
}

Result<> Ledger::commit() {
    if (m_batch.isEmpty()) {
        return {};
    }
    for (const auto &[event, site] : std::exchange(m_sitesInPassing, {})) {
        m_batch.events[event].records.append(StoredRecord::of(site));
    }
    return m_store.commit(std::exchange(m_batch, {}));
}

void Ledger::putInPassing(const Site &site) {
    m_sitesInPassing.insert(site.id, {m_batch.events.size() - 1, site});
    m_fleet.put(site);
}

void Ledger::begin(const QString &kind, const QString &siteId, const QString &deviceId, const QString &actor,
                   const QString &text) {
    ++m_eventCount;
    m_touchedDevices.insert(deviceId);
    m_batch.events.append(
        {.siteId = siteId, .time = now(), .actor = actor, .deviceId = deviceId, .kind = kind, .text = text});
}

void Ledger::record(const Action &action, const QString &kind, const QString &text) {
    begin("action." + kind, action.siteId, action.deviceId, action.actor,
          Tr::tr("%1: %2").arg(labelOf(action.kind), text));
    put(action);
}

void Ledger::finish(Action action, ActionStatus status, const QString &cause, const QString &remedy) {
    action.status = status;
    action.cause = cause;
    action.remedy = remedy;
    action.endedAt = now();
    if (status == ActionStatus::Done || status == ActionStatus::Cancelled) {
        action.guard = Guard::None;
    }
    const QString reason =
        action.hasStarted() || action.reason.isEmpty() ? QString() : Tr::tr("Reason: %1").arg(action.reason);
    record(action, nameOf(status), joinFilled({labelOf(status) + u'.', cause, reason}, " "));
}

void Ledger::update(Device device) {
    const Device &before = m_fleet.devices().value(device.id);
    if (device == before) {
        return;
    }
    if (before.clearance != device.clearance) {
        keepInOrder(device.clearance, before.clearance, m_fleet.latestBurnIn(device.id));
    }
    reviseIfMoved(device, before);
    put(device);
}

void Ledger::put(std::shared_ptr<const Device> device) {
    m_batch.events.last().records.append(StoredRecord::of(*device));
    m_fleet.put(std::move(device));
}

} // namespace fleet
