#include "models/health/Watcher.h"

namespace fleet {
namespace {

constexpr auto kMemoryKey = "watch/memory";
constexpr Duration kTallyPause = 2s;
constexpr Duration kFlushPause = 2s;

} // namespace

Watcher::Watcher(Ledger &ledger, Warden &warden, const Services &services, Executor &executor,
                 const std::function<void()> &wake)
    : m_ledger(ledger), m_warden(warden), m_services(services), m_executor(executor),
      m_monitor(&services.history, wake),
      m_collectors(services.sources.makeCollectors({services, executor, m_monitor})) {}

Result<> Watcher::load() {
    FLEET_ASSIGN(const QByteArray memory, m_ledger.localValue(kMemoryKey));
    m_monitor.recall(memory);
    return {};
}

void Watcher::forgetSight() {
    for (const WatchTarget &target : m_list->targets()) {
        if (Device device = m_ledger.fleet().devices().value(target.id); device.watch.isWatched) {
            device.watch.isWatched = device.watch.isSeen = false;
            device.watch.blindness.clear();
            m_ledger.begin("device.unwatched", device.siteId, device.id, "file:site.yaml",
                           Tr::tr("Telemetry is switched off."));
            m_ledger.update(device);
        }
    }
}

void Watcher::follow(const SettingsPointer &settings, const RulesPointer &rules) {
    const bool isListStale = !m_list || !m_list->describes(m_ledger.fleet(), settings, m_listedDevices);
    m_listedDevices = m_ledger.fleet().devices();
    if (!isListStale && rules == m_rules) {
        return;
    }
    const WatchListPointer before = m_list;
    m_list = isListStale ? std::make_shared<const WatchList>(m_ledger.fleet(), settings) : m_list;
    m_rules = rules;
    m_monitor.configure(m_rules, m_list, m_ledger.now());
    for (const Incident *incident : m_ledger.fleet().openIncidents()) {
        const bool isNewToMonitor =
            !before || (!incident->deviceId.isEmpty() && before->find(incident->deviceId) == nullptr);
        for (const Symptom &symptom : incident->symptoms) {
            if (symptom.isOngoing && isNewToMonitor) {
                m_monitor.resume(incident->deviceId, symptom);
            }
        }
    }
    if (!settings->telemetry.isOn()) {
        forgetSight();
    }
}

void Watcher::writeStatus() {
    const TelemetrySettings &telemetry = m_list->settings().telemetry;
    m_statusAt = m_ledger.now();
    m_hasNewTallies = false;
    WatchStatus status;
    if (telemetry.isOn()) {
        status.at = m_statusAt;
        status.validUntil = m_statusAt + 3 * telemetry.interval;
    }
    for (const Incident *incident : m_ledger.fleet().openIncidents()) {
        for (const Symptom &symptom : incident->symptoms) {
            if (!incident->isShared() && (symptom.count > 1 || symptom.isOngoing)) {
                status.tallies.append(
                    {incident->id, symptom.rule.name, symptom.partId, symptom.count, symptom.lastAt, symptom.raisedAt});
            }
        }
    }
    m_ledger.putStatus(status);
}

void Watcher::noteFlushes() {
    for (const QString &problem : m_flushed.takeAll()) {
        m_isFlushing = false;
        if (std::exchange(m_historyProblem, problem).isEmpty() != problem.isEmpty()) {
            m_ledger.begin(problem.isEmpty() ? "history.restored" : "history.failed", {}, {}, "rule:watch",
                           problem.isEmpty() ? Tr::tr("Telemetry is being recorded again.") : problem);
        }
    }
}

Result<> Watcher::advance(const SettingsPointer &settings, const RulesPointer &rules) {
    follow(settings, rules);
    noteFlushes();
    const Instant now = m_ledger.now();
    const MonitorNews news = m_monitor.collect(now);
    FLEET_TRY(m_warden.advance(settings, rules, &news));

    m_hasNewTallies = m_warden.takeTallyChange() || m_hasNewTallies;
    const Duration age = std::chrono::abs(now - m_statusAt);
    const bool isDue = (settings->telemetry.isOn() && age >= settings->telemetry.interval) ||
                       (m_hasNewTallies && (age >= kTallyPause || m_ledger.hasEvents()));
    if (isDue) {
        writeStatus();
    }
    // With what came of it, so that a restart neither finds a fault twice nor takes one for found that was lost.
    if (const auto memory = isDue || m_ledger.hasEvents() ? m_monitor.takeMemory() : std::nullopt) {
        m_ledger.setLocalValue(kMemoryKey, *memory);
    }
    return {};
}

void Watcher::launch() {
    const Instant now = m_ledger.now();
    for (const auto &collector : m_collectors) {
        collector->advance(m_list, now);
    }
    const TelemetrySettings &telemetry = m_list->settings().telemetry;
    if (telemetry.isOn() && !m_isFlushing &&
        std::chrono::abs(now - m_flushedAt) >= std::min(kFlushPause, telemetry.interval)) {
        m_isFlushing = true;
        m_flushedAt = now;
        m_executor.run(Lane::Probe, [this, telemetry, now] {
            const auto flushed = m_services.history.flush(telemetry, now);
            m_flushed.post(flushed ? QString() : flushed.error().text());
        });
    }
}

std::optional<Instant> Watcher::nextWake() const {
    std::optional<Instant> wake = m_monitor.nextWake();
    for (const auto &collector : m_collectors) {
        wake = earliest({wake, collector->nextWake()});
    }
    if (m_list && m_list->settings().telemetry.isOn()) {
        wake = earliest({wake, m_statusAt + m_list->settings().telemetry.interval});
    }
    return m_hasNewTallies ? earliest({wake, m_statusAt + kTallyPause}) : wake;
}

void Watcher::interrupt() {
    for (const auto &collector : m_collectors) {
        collector->interrupt();
    }
}

void Watcher::stop() {
    m_collectors.clear();
    if (m_list && m_list->settings().telemetry.isOn()) {
        std::ignore = m_services.history.flush(m_list->settings().telemetry, m_ledger.now());
    }
    if (m_hasNewTallies) {
        writeStatus();
    }
}

} // namespace fleet
