#pragma once

#include "backends/yaml/SettingsFile.h"
#include "models/health/Monitor.h"
#include "models/health/Rules.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace fleet::test {

struct Recorder final : History {
    void append(const SignalReport & /*report*/, bool isStale) override { ++(isStale ? stale : fresh); }
    void append(const QList<JobSighting> &sightings) override { jobCount += sightings.size(); }
    Result<> flush(const TelemetrySettings & /*settings*/, Instant /*now*/) override { return {}; }
    Result<> traces(const TraceQuery & /*query*/,
                    const std::function<bool(Metric, const QList<Trace> &)> & /*take*/) override {
        return {};
    }
    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList & /*ids*/) override { return {}; }
    Result<QList<WatchedPart>> parts(const QString & /*id*/) override { return knownParts; }
    Result<QStringList> devicesWithPart(const QString & /*part*/) override { return {}; }
    Result<QList<JobSighting>> jobs(Instant /*from*/, Instant /*to*/) override { return {}; }
    Result<QList<LogLine>> lines(const QString & /*deviceId*/, Instant /*from*/, Instant /*to*/) override { return {}; }
    Result<> replay(Instant /*from*/, Instant /*to*/,
                    const std::function<bool(const SignalReport &)> & /*take*/) override {
        return {};
    }

    std::atomic<int> fresh = 0;
    std::atomic<int> stale = 0;
    qsizetype jobCount = 0;
    QList<WatchedPart> knownParts;
};

inline WatchedPart gpu(int index) {
    return {QString("GPU-%1").arg(index), QString("GPU %1").arg(index), QString("0000:1%1:00.0").arg(index)};
}

inline QString xidLine(int code, int index = 0, const QString &detail = "pid=1") {
    return QString("NVRM: Xid (PCI:0000:1%1:00): %2, %3").arg(index).arg(code).arg(detail);
}

inline QStringList rulesIn(const QList<Detection> &detections) {
    QStringList names;
    for (const Detection &detection : detections) {
        names.append(detection.symptom.rule.name + (detection.hasEnded ? " ended" : ""));
    }
    names.sort();
    return names;
}

/// A monitor over two servers of four GPUs, `a` and `b`.
class MonitorBench {
public:
    explicit MonitorBench(const TelemetrySettings &telemetry = {}) : m_settings{.telemetry = telemetry} {
        useRules({});
        restart();
    }

    void useRules(const QString &text) {
        m_rules = must(SettingsFile(m_folder.filePath("site.yaml")).rulesFrom(text));
        if (monitor) {
            monitor->configure(m_rules, m_list, now);
        }
    }
    void restart() {
        const bool wasWatched = monitor != nullptr;
        m_memory = wasWatched ? monitor->takeMemory().value_or(m_memory) : m_memory;
        FleetState fleet;
        for (const QString name : {"a", "b"}) {
            fleet.put(Device{.id = name,
                             .name = name,
                             .role = "server",
                             .bmc = {.address = "https://127.0.0.1"},
                             .lifecycle = Lifecycle::Available,
                             .watch = {.isWatched = wasWatched, .isSeen = wasWatched}});
        }
        m_list = std::make_shared<const WatchList>(fleet, std::make_shared<const Settings>(m_settings));
        monitor = std::make_unique<Monitor>(&history, [this] { ++wakes; });
        monitor->recall(m_memory);
        monitor->configure(m_rules, m_list, now);
    }

    /// Half a minute later, with readings that move unless they are `isFrozen`.
    MonitorNews scrape(const QList<Measure> &measures = {}, int gpus = 4, bool isFrozen = false) {
        now += 30s;
        m_watts += isFrozen ? 0 : 1;
        feed("b", {}, 4, static_cast<double>(now.time_since_epoch() / 1s));
        feed("a", measures, gpus, m_watts);
        return news();
    }
    void feed(const QString &id, const QList<Measure> &measures, int gpus, double watts) const {
        SignalReport report{.deviceId = id, .at = now, .measures = measures};
        for (qint16 index = 0; index < static_cast<qint16>(gpus); ++index) {
            report.parts.append(gpu(index));
            report.measures.append({{Metric::GpuPower, index, watts}, {Metric::GpuTemperature, index, 50}});
        }
        monitor->take(report);
    }
    QList<Detection> read(Metric metric, double value) { return scrape({{metric, 0, value}}).detections; }
    QList<Detection> tell(SignalSource source, const SignalLine &line) {
        monitor->take(SignalReport{.deviceId = "a", .source = source, .at = now, .lines = {line}});
        return news().detections;
    }
    QList<Detection> log(const QString &text, Duration age = {}) {
        return tell(SignalSource::KernelLog, {now - age, text});
    }
    [[nodiscard]] MonitorNews news() const { return monitor->collect(now); }

    Instant now = FakeClock().now();
    Recorder history;
    std::atomic<int> wakes = 0;
    std::unique_ptr<Monitor> monitor;

private:
    QTemporaryDir m_folder;
    Settings m_settings;
    RulesPointer m_rules;
    WatchListPointer m_list;
    QByteArray m_memory;
    double m_watts = 100;
};

} // namespace fleet::test
