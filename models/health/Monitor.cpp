#include "models/health/Monitor.h"

#include "models/base/JsonCodec.h"
#include "models/rules/DeviceWatch.h"

namespace fleet {
namespace {

struct Memory {
    Instant since; ///< When this store's signals were first watched.
    QStringList metrics;
    QMap<QString, json::Raw> devices; ///< Each a DeviceMemory. All are written whenever one changes.

    static void fields(auto &self, auto &&field) {
        field("since", self.since);
        field("metrics", self.metrics);
        field("devices", self.devices);
    }
};

/// Within the limits, and with no line from the future, which would hide those that follow it after a restart.
SignalReport bounded(SignalReport report) {
    const auto cut = [](auto &list, int limit) {
        if (list.size() > limit) {
            list.resize(limit);
        }
    };
    cut(report.parts, SignalReport::kMaxParts);
    cut(report.measures, SignalReport::kMaxMeasures);
    cut(report.lines, SignalReport::kMaxLines);
    for (SignalLine &line : report.lines) {
        line.at = line.at == Instant{} || line.at > report.at + 1min ? report.at : line.at;
        for (QString *text : {&line.text, &line.code, &line.part}) {
            cut(*text, SignalReport::kMaxLineLength);
        }
    }
    return report;
}

DeviceWatch::Expectation expectationOf(const WatchTarget &target, const Settings &settings) {
    const Device &device = *target.device;
    const Profile *profile = target.isServer ? settings.profileFor(device, target.type) : nullptr;
    return {.hasHost = !target.hostAddress.isEmpty(),
            .hasBmc = !device.bmc.address.isEmpty(),
            .isServer = target.isServer,
            .gpuCount = device.observed.gpuCount.value_or(0),
            .pcieWidth = profile != nullptr ? profile->host.pcieWidth.value_or(0) : 0};
}

} // namespace

class Monitor::State {
public:
    State(History *history, std::function<void()> wake) : m_history(history), m_wake(std::move(wake)) {
        m_scene.rules = std::make_shared<const RuleIndex>(std::make_shared<const RuleSet>());
        m_scene.isFile = history == nullptr;
    }

    void take(const SignalReport &report) {
        std::unique_lock lock(m_mutex);
        if (!report.deviceId.isEmpty() && !m_devices.contains(report.deviceId)) {
            return;
        }
        // Reading lines is most of the work, and is done unlocked so that a flood holds nobody else up.
        std::shared_ptr<const RuleIndex> rules;
        QList<QList<LineMatch>> matches;
        while (!report.lines.isEmpty() && rules != m_scene.rules) {
            rules = m_scene.rules;
            lock.unlock();
            matches = rules->matchLines(report);
            lock.lock();
            learnRecordedParts(report, matches, lock);
        }
        bool isFrozen = false;
        if (report.deviceId.isEmpty()) {
            takeFromCollector(report);
        } else if (const auto watch = m_devices.value(report.deviceId)) {
            isFrozen = watch->take(report, matches);
            noteNews(report.deviceId, *watch);
        }
        wakeIfUrgent(lock);
        if (m_history != nullptr) {
            m_history->append(report, isFrozen);
        }
    }

    void take(const SchedulerReport &report) {
        if (m_history != nullptr) {
            m_history->append(report.jobs);
        }
        std::unique_lock lock(m_mutex);
        if (SchedulerReport &newest = m_schedulers[report.scheduler]; report.askedAt >= newest.askedAt) {
            newest = report;
            m_isUrgent = true;
        }
        wakeIfUrgent(lock);
    }

    void configure(const RulesPointer &rules, const WatchListPointer &list, Instant now) {
        const std::scoped_lock lock(m_mutex);
        m_scene.now = now;
        if (m_memory.since == Instant{}) {
            m_memory.since = now;
        }
        if (list && list != m_list) {
            follow(list, now);
        }
        if (rules && rules.get() != &m_scene.rules->rules()) {
            m_scene.rules = std::make_shared<const RuleIndex>(rules);
            m_collectors.tracks.follow(*rules, now);
            for (auto watch = m_devices.cbegin(); watch != m_devices.cend(); ++watch) {
                watch.value()->tracks.follow(*rules, now);
                noteNews(watch.key(), *watch.value());
            }
        }
    }

    void resume(const QString &deviceId, const Symptom &ongoing) {
        const std::scoped_lock lock(m_mutex);
        if (deviceId.isEmpty()) {
            m_collectors.resume(ongoing);
        } else if (const auto watch = m_devices.value(deviceId)) {
            watch->resume(ongoing);
            noteNews(deviceId, *watch);
        }
    }

    MonitorNews collect(Instant now) {
        const std::scoped_lock lock(m_mutex);
        const bool isSetBack = now < std::exchange(m_scene.now, now);
        if (m_sweepAt && (now >= *m_sweepAt || isSetBack)) {
            sweep(now);
        }
        MonitorNews news{.schedulers = std::exchange(m_schedulers, {}).values()};
        m_collectors.tracks.collect({}, news.detections);
        for (const QString &id : std::exchange(m_withNews, {})) {
            if (const auto watch = m_devices.value(id)) {
                collectFrom(id, *watch, news);
            }
        }
        m_withNewsIds.clear();
        for (const Metric metric : std::as_const(m_scene.heardMetrics)) {
            if (!m_memory.metrics.contains(nameOf(metric))) {
                m_memory.metrics.append(nameOf(metric));
                m_hasMemoryChanged = true;
            }
        }
        m_isUrgent = m_hasWoken = false;
        return news;
    }

    std::optional<Instant> nextWake() {
        const std::scoped_lock lock(m_mutex);
        return m_sweepAt;
    }

    std::optional<QByteArray> takeMemory() {
        return std::exchange(m_hasMemoryChanged, false) ? std::optional(json::encode(m_memory)) : std::nullopt;
    }

    void recall(const QByteArray &bytes) {
        const auto memory = json::decodeBytes<Memory>(bytes);
        if (memory.since == Instant{}) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        m_memory = memory;
        m_scene.recalledMetrics = memory.metrics;
        m_isRecalled = true;
        if (m_list) {
            m_devices.clear();
            follow(m_list, m_scene.now);
        }
    }

private:
    void follow(const WatchListPointer &list, Instant now) {
        const TelemetrySettings before = std::exchange(m_scene.telemetry, list->settings().telemetry);
        if (before != m_scene.telemetry) { // Each source gets its full time to answer, under its new settings.
            m_scene.restoredAt.fill(now);
        }
        m_devices.removeIf([&list](const auto &entry) { return list->find(entry.key()) == nullptr; });
        for (const WatchTarget &target : list->targets()) {
            std::shared_ptr<DeviceWatch> &watch = m_devices[target.id];
            if (!watch) {
                const Watch &past = target.device->watch;
                const bool isResumed = m_isRecalled && (past.isWatched || m_memory.devices.contains(target.id));
                watch = std::make_shared<DeviceWatch>(m_scene, now, isResumed ? m_memory.since : now,
                                                      isResumed && past.isSeen);
                watch->recall(recalledFor(target.id));
            }
            watch->expectation = expectationOf(target, list->settings());
        }
        m_list = list;
        m_sweepAt = now;
    }

    [[nodiscard]] DeviceMemory recalledFor(const QString &id) const {
        const auto found = m_memory.devices.constFind(id);
        return found == m_memory.devices.cend() ? DeviceMemory() : json::decodeBytes<DeviceMemory>(found->bytes);
    }

    /// So that a kernel line that comes before the first scrape still names its GPU.
    void learnRecordedParts(const SignalReport &report, const QList<QList<LineMatch>> &matches,
                            std::unique_lock<std::mutex> &lock) {
        const auto watch = m_devices.value(report.deviceId);
        if (m_history == nullptr || !watch || !watch->wantsRecordedParts(matches)) {
            return;
        }
        lock.unlock();
        const auto parts = m_history->parts(report.deviceId);
        lock.lock();
        watch->learn(parts ? *parts : QList<WatchedPart>(), report.at);
    }

    void takeFromCollector(const SignalReport &report) {
        using enum SignalSource;
        const bool isOfMetrics = report.source == GpuExporter || report.source == NodeExporter; // One collector's.
        const QString failure = report.failure.left(SignalReport::kMaxLineLength);
        for (const SignalSource source : isOfMetrics ? QList{GpuExporter, NodeExporter} : QList{report.source}) {
            const auto index = static_cast<size_t>(source);
            if (!std::exchange(m_scene.outages.at(index), failure).isEmpty() && failure.isEmpty()) {
                m_scene.restoredAt.at(index) = std::max(report.at, m_scene.now);
            }
        }
        const WatchedPart part = isOfMetrics ? WatchedPart{"metrics", Tr::tr("Metrics")}
                                             : WatchedPart{nameOf(report.source), labelOf(report.source)};
        m_collectors.derive(Metric::CollectorDown, part, report.at, failure);
        m_isUrgent = m_collectors.tracks.takeUrgency() || m_isUrgent;
    }

    void sweep(Instant now) {
        const Duration interval = std::min(m_scene.telemetry.interval, m_scene.telemetry.bmcInterval);
        m_sweepAt.reset();
        for (const WatchTarget &target : m_list->targets()) {
            DeviceWatch &watch = *m_devices.value(target.id);
            if (const auto dueAt = watch.judgeSight(now)) {
                // Not too often, however many devices fall silent one after another.
                const Instant wanted = std::max<Instant>(*dueAt, now + std::max<Duration>(interval / 10, 1ms));
                m_sweepAt = std::min(m_sweepAt.value_or(now + interval), wanted);
            }
            noteNews(target.id, watch);
        }
    }

    void noteNews(const QString &id, DeviceWatch &watch) {
        const bool hasOtherNews = watch.visibility || !watch.leakResponse.isEmpty();
        m_isUrgent = watch.tracks.takeUrgency() || hasOtherNews || m_isUrgent;
        if ((watch.takeMemoryChange() || watch.tracks.hasNews() || hasOtherNews) && !m_withNewsIds.contains(id)) {
            m_withNewsIds.insert(id);
            m_withNews.append(id);
        }
    }

    void collectFrom(const QString &id, DeviceWatch &watch, MonitorNews &news) {
        watch.tracks.collect(id, news.detections);
        if (const auto visibility = std::exchange(watch.visibility, std::nullopt)) {
            news.visibility.append({id, visibility->isSeen, visibility->cause});
        }
        if (!watch.leakResponse.isEmpty()) {
            news.leakResponses.insert(id, std::exchange(watch.leakResponse, {}));
        }
        if (QByteArray memory = json::encode(watch.memory()); memory != m_memory.devices.value(id, {"{}"}).bytes) {
            memory.squeeze();
            m_memory.devices.insert(id, {memory});
            if (watch.memory().isEmpty()) {
                m_memory.devices.remove(id);
            }
            m_hasMemoryChanged = true;
        }
    }

    /// Unlocks.
    void wakeIfUrgent(std::unique_lock<std::mutex> &lock) {
        const bool wakes = m_isUrgent && !std::exchange(m_hasWoken, true);
        lock.unlock();
        if (wakes && m_wake) {
            m_wake();
        }
    }

    History *m_history;
    std::function<void()> m_wake;

    std::mutex m_mutex;
    WatchScene m_scene;
    WatchListPointer m_list;
    QHash<QString, std::shared_ptr<DeviceWatch>> m_devices;
    DeviceWatch m_collectors{m_scene, {}, {}, false};
    QStringList m_withNews; ///< In the order of their news, so that two rehearsals agree.
    QSet<QString> m_withNewsIds;
    QMap<QString, SchedulerReport> m_schedulers;
    std::optional<Instant> m_sweepAt;
    bool m_isUrgent = false;
    bool m_hasWoken = false;

    // Only the engine's thread touches these. They are as of the last collect().
    Memory m_memory;
    bool m_hasMemoryChanged = false;
    bool m_isRecalled = false;
};

Monitor::Monitor(History *history, std::function<void()> wake)
    : m_state(std::make_unique<State>(history, std::move(wake))) {}

Monitor::~Monitor() = default;

void Monitor::take(const SignalReport &report) {
    m_state->take(bounded(report));
}

void Monitor::take(const SchedulerReport &report) {
    m_state->take(report);
}

void Monitor::configure(const RulesPointer &rules, const WatchListPointer &list, Instant now) {
    m_state->configure(rules, list, now);
}

void Monitor::resume(const QString &deviceId, const Symptom &ongoing) {
    m_state->resume(deviceId, ongoing);
}

MonitorNews Monitor::collect(Instant now) {
    return m_state->collect(now);
}

std::optional<Instant> Monitor::nextWake() const {
    return m_state->nextWake();
}

std::optional<QByteArray> Monitor::takeMemory() {
    return m_state->takeMemory();
}

void Monitor::recall(const QByteArray &memory) {
    m_state->recall(memory);
}

} // namespace fleet
