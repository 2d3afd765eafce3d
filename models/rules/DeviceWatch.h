#pragma once

#include "models/rules/PartBook.h"

#include <array>

namespace fleet {

inline constexpr size_t kSourceCount = static_cast<size_t>(SignalSource::Scheduler) + 1;

/// What the judging of every device shares.
struct WatchScene {
    std::shared_ptr<const RuleIndex> rules;
    TelemetrySettings telemetry;
    Instant now; ///< As of the last tick.
    /// In a file of signals every device starts healthy, and a report is not all that its source knows.
    bool isFile = false;
    /// The remembered counters that were being read before the restart, and those that are now.
    QStringList recalledMetrics;
    QSet<Metric> heardMetrics;
    /// By source: why its collector is down, and when it last came back.
    std::array<QString, kSourceCount> outages;
    std::array<Instant, kSourceCount> restoredAt;
};

/// What a device's watch keeps across a restart. Most devices have nothing.
struct DeviceMemory {
    /// The newest line of a source that a rule has seen, and digests of those from about then.
    struct Mark {
        Instant at;
        QList<qint64> digests;

        static void fields(auto &self, auto &&field) {
            field("at", self.at);
            field("digests", self.digests);
        }
    };

    QMap<QString, QMap<QString, double>> values; ///< By part and metric. Zeros are left out.
    QMap<QString, Mark> marks;                   ///< By source.
    QList<SignalSource> silentSources;
    int gpuCount = 0; ///< While some are missing.

    [[nodiscard]] bool isEmpty() const {
        return values.isEmpty() && marks.isEmpty() && silentSources.isEmpty() && gpuCount == 0;
    }
    static void fields(auto &self, auto &&field) {
        field("values", self.values);
        field("marks", self.marks);
        field("silent", self.silentSources);
        field("gpus", self.gpuCount);
    }
};

/// Judges one device's signals. DeviceMeasures.cpp, DeviceLines.cpp and DeviceSight.cpp each hold a side of it.
class DeviceWatch {
public:
    /// What the inventory leads us to expect.
    struct Expectation {
        bool hasHost = false;
        bool hasBmc = false;
        bool isServer = false;
        int gpuCount = 0;
        int pcieWidth = 0;
    };

    /// `watchedSince` is before `now` if an earlier run watched it, and with `wasSeen` it saw it to the end.
    DeviceWatch(WatchScene &scene, Instant now, Instant watchedSince, bool wasSeen)
        : m_scene(scene), m_startedAt(now), m_watchedSince(watchedSince), m_wasSeen(wasSeen) {}

    Expectation expectation;
    Tracks tracks;
    /// The rest of its news.
    std::optional<Visibility> visibility;
    QString leakResponse;

    /// Returns whether its readings are frozen.
    bool take(const SignalReport &report, const QList<QList<LineMatch>> &matches);
    /// Returns when it is next due, if anything of the device is polled.
    std::optional<Instant> judgeSight(Instant now);
    /// A fault that is worked out from other signals. An empty `text` says that there is none.
    void derive(Metric metric, const WatchedPart &part, Instant at, const QString &text);
    void resume(const Symptom &ongoing);

    /// Whether the matches blame an address that no source has named yet. True only once.
    bool wantsRecordedParts(const QList<QList<LineMatch>> &matches);
    void learn(const QList<WatchedPart> &recordedParts, Instant at);

    [[nodiscard]] const DeviceMemory &memory() const { return m_memory; }
    void recall(const DeviceMemory &memory);
    bool takeMemoryChange() { return std::exchange(m_hasMemoryChanged, false); }

private:
    struct Hearing {
        Instant reportAt; ///< Of its newest report.
        Instant heardAt;  ///< When that came.
        QString failure;  ///< Of a later attempt.
        bool isKnown = false;
    };
    struct Measured {
        KnownPart *part = nullptr;
        LastReading now;
        std::optional<LastReading> before;
    };
    struct Sight;

    Hearing &hearingOf(SignalSource source) { return m_hearings.at(static_cast<size_t>(source)); }
    [[nodiscard]] Occurrence occurrenceOn(const KnownPart &part, const Clause &clause, Instant at) const;
    [[nodiscard]] Occurrence occurrenceOf(const Measured &measured, const Clause &clause) const;

    void takeMeasures(const SignalReport &report);
    void noteBoot(const SignalReport &report);
    [[nodiscard]] std::optional<double> baselineOf(const Measured &measured) const;
    void remember(const Measured &measured);
    void judgeCode(const Measured &measured);
    void judgeCounter(const Measured &measured);
    void judgeState(const Measured &measured, const Clause &clause);
    [[nodiscard]] QString breachOf(const Measured &measured, double value, const Condition &condition) const;
    void judgeGpuCount(Instant at);

    void takeLines(const SignalReport &report, const QList<QList<LineMatch>> &matches);
    /// Also notes it, so that the next run knows it.
    bool isFoundBefore(SignalSource source, const SignalLine &line);

    void hear(const SignalReport &report);
    bool judgeFrozen(const SignalReport &report);
    [[nodiscard]] std::optional<Duration> patienceWith(SignalSource source) const;
    void weigh(SignalSource source, Duration patience, Instant now, Sight &sight);
    void judgeLeakSensors(Instant now, Sight &sight);

    WatchScene &m_scene;
    Instant m_startedAt;
    Instant m_watchedSince;
    bool m_wasSeen;
    PartBook m_parts;
    std::array<Hearing, kSourceCount> m_hearings;
    std::optional<bool> m_isSeen;
    size_t m_liveDigest = 0; ///< Of the readings that always move.
    Instant m_liveAt;
    QString m_frozenCause;
    std::optional<double> m_bootTime;
    int m_mostGpus = 0;
    Instant m_leakResponseAt;
    bool m_hasAskedForParts = false;
    DeviceMemory m_memory;
    QMap<QString, DeviceMemory::Mark> m_recalledMarks;
    bool m_hasMemoryChanged = false;
};

} // namespace fleet
