#include "app/common/SimulatedPast.h"

#include "models/base/Ids.h"
#include "models/health/Rules.h"
#include "models/operations/Intents.h"

#include <QRandomGenerator>

namespace fleet {

namespace {

constexpr auto kAuthor = "simulator";
constexpr int kEventsPerCommit = 5000;

struct PastFault {
    const char *rule;
    const char *part;
    ActionKind remedy;
};

constexpr PastFault kKinds[] = {
    {"double-bit-ecc", "GPU 2", ActionKind::GpuReset},   {"double-bit-ecc", "GPU 5", ActionKind::GpuReset},
    {"gpu-off-bus", "GPU 7", ActionKind::Reboot},        {"row-remap-failure", "GPU 3", ActionKind::PrepareWork},
    {"xid-nvlink", "GPU 0", ActionKind::GpuReset},       {"dimm-uncorrected", "DIMM A4", ActionKind::PrepareWork},
    {"nic-firmware", "mlx5_2", ActionKind::PowerCycle},  {"gpu-off-bus", "GPU 1", ActionKind::PrepareWork},
    {"nic-firmware", "mlx5_6", ActionKind::PrepareWork}, {"machine-check", "CPU 1", ActionKind::Reboot}};

class Chronicle {
public:
    Chronicle(Ledger &ledger, PastOptions options) : m_ledger(ledger), m_options(std::move(options)) {}

    void putInService(Device device) {
        m_at = device.watch.since = m_ledger.now() - m_options.length - 1h;
        device.watch.isWatched = true;
        m_ledger.begin("demo.past", device.siteId, device.id, kAuthor, m_options.note);
        m_ledger.update(device);
        perform(ActionKind::Adopt, device, 1min);
    }

    void addFault(const QList<Device> &servers, const RuleTerms &rule, const PastFault &fault, double share) {
        const Device &device = servers[m_random.bounded(static_cast<int>(servers.size()))];
        m_at = m_ledger.now() - m_options.length +
               std::chrono::duration_cast<Duration>((m_options.length - 48h) * share) + minutes(0, 1400);
        const Symptom symptom{
            .rule = rule, .partId = fault.part, .part = fault.part, .firstAt = m_at - 20s, .lastAt = m_at, .count = 1};
        const Duration sla = device.isWithCustomer() ? Duration(12h) : Duration(24h);
        Incident incident{.id = newId(),
                          .siteId = device.siteId,
                          .deviceId = device.id,
                          .title = rule.title,
                          .actor = "rule:" + rule.name,
                          .symptoms = {symptom},
                          .tenant = device.isWithCustomer() ? device.tenant : QString(),
                          .openedAt = m_at,
                          .dueAt = m_at + sla,
                          .outcome = m_options.note,
                          .stage = IncidentStage::Resolved,
                          .handling = {kAuthor, m_at + minutes(1, 9)}};
        m_ledger.begin("demo.past", device.siteId, device.id, kAuthor, incident.outcome);
        const bool needsHands = fault.remedy == ActionKind::PrepareWork;
        perform(ActionKind::Drain, device, minutes(5, 50));
        m_at += needsHands ? minutes(120, 900) : minutes(0, 20);
        perform(fault.remedy, device, minutes(2, 12));
        if (needsHands) {
            m_at += minutes(30, 110);
            perform(ActionKind::EndPermit, device, 0s);
        }
        perform(ActionKind::BurnIn, device, needsHands ? minutes(90, 150) : minutes(20, 35), incident.id);
        incident.resolvedAt = m_at;
        m_ledger.put(incident);
    }

private:
    Duration minutes(int least, int most) { return std::chrono::minutes(m_random.bounded(least, most)); }

    void perform(ActionKind kind, const Device &device, Duration length, const QString &incidentId = {}) {
        Action action = makeIntent({.kind = kind, .actor = kAuthor, .reason = m_options.note}, &device, m_at);
        action.incidentId = incidentId;
        action.status = ActionStatus::Done;
        action.startedAt = m_at;
        action.endedAt = m_at += length;
        m_ledger.put(action);
    }

    Ledger &m_ledger;
    PastOptions m_options;
    QRandomGenerator m_random{7};
    Instant m_at;
};

} // namespace

Result<> addSimulatedPast(Ledger &ledger, SettingsSource &settings, const QList<Device> &servers,
                          const PastOptions &options) {
    FLEET_ASSIGN(const RulesPointer rules, settings.rules());
    const auto commitIfDue = [&ledger] {
        return ledger.eventCount() % kEventsPerCommit == 0 ? ledger.commit() : Result<>();
    };
    Chronicle chronicle(ledger, options);
    for (const Device &server : servers) {
        chronicle.putInService(server);
        FLEET_TRY(commitIfDue());
    }
    for (qsizetype index = 0; index < options.faults; ++index) {
        const PastFault &fault = kKinds[static_cast<size_t>(index) % std::size(kKinds)];
        chronicle.addFault(servers, rules->find(fault.rule)->terms, fault,
                           static_cast<double>(index) / static_cast<double>(options.faults));
        FLEET_TRY(commitIfDue());
    }
    return ledger.commit();
}

Result<> addSimulatedMonth(Workspace &workspace) {
    constexpr int kServersPerFault = 5;
    const Services &services = workspace.services();
    Ledger ledger(services.store, services.clock);
    FLEET_TRY(ledger.load());
    QList<Device> servers;
    for (const QString &id : candidatesFor(ActionKind::Adopt, ledger.fleet())) {
        if (const Device &device = ledger.fleet().devices().value(id); device.isServer()) {
            servers.append(device);
        }
    }
    return addSimulatedPast(ledger, services.settings, servers,
                            {30 * 24h, servers.size() / kServersPerFault, Tr::tr("Part of a simulated month.")});
}

} // namespace fleet
