#pragma once

#include "models/health/Monitor.h"
#include "models/rules/RuleIndex.h"
#include "models/telemetry/Signals.h"

#include <map>

namespace fleet {

/// Something that meets a clause.
struct Occurrence {
    Clause clause;
    SignalSource source = SignalSource::GpuExporter;
    QString partId;
    WatchedPart part;
    QString text;
    QString reading;
    Instant from; ///< The earliest that it can have happened: for a metric, before the reading before.
    Instant at;
    qint64 count = 1;
    bool isUndated = false;
};

/// What the rules have found on one device, by rule and part, and which of that has yet to be collected.
class Tracks {
public:
    enum class Start {
        Allowed,
        /// The reading is bad, but proves nothing new: a state goes on, and none begins.
        Barred,
    };

    [[nodiscard]] bool isEmpty() const { return m_tracks.empty(); }
    [[nodiscard]] bool hasNews() const { return m_hasNews; }

    [[nodiscard]] bool isHolding(RuleSubject subject) const;
    /// Whether more than a repeat has been found since this was last asked.
    bool takeUrgency() { return std::exchange(m_isUrgent, false); }

    /// An event.
    void happen(const Occurrence &occurrence);
    /// A bad reading of a state.
    void hold(const Occurrence &occurrence, Start start);
    /// A good one.
    void clear(const Clause &clause, const QString &partId);
    /// A good one of every part but these.
    void clearExcept(const Clause &clause, const QStringList &partIds);
    /// After a report: ends the states of which no condition holds any more.
    void settle(Instant at);

    void resume(const Symptom &ongoing);
    /// Ends the states of a part that has gone, and forgets it.
    void retire(const QString &partId, Instant at);
    /// Ends the states of rules that have gone or are off.
    void follow(const RuleSet &rules, Instant now);
    void collect(const QString &deviceId, QList<Detection> &detections);

private:
    struct Tick {
        Instant at;
        qint64 count = 0;
    };
    struct Progress {
        QList<Tick> window;
        Instant lastAt;
        std::optional<Instant> badSince;
        bool isMet = false;
    };
    /// The newest fault that was counted, so that another source's word of it is not.
    struct Counted {
        Instant from;
        Instant to;
        QList<int> channels;
    };
    struct Track {
        Symptom symptom; ///< As it was last found.
        QList<Condition> conditions;
        QMap<int, Progress> progress; ///< By condition.
        Counted counted;
        bool isHolding = false;
        bool wasCleared = false;
        std::optional<Symptom> found;
        std::optional<Instant> endedAt;
    };

    Track &trackOf(const Occurrence &occurrence);
    static bool isEcho(Track &track, const Occurrence &occurrence);
    /// Adds to the window, and empties it into the result once it is full.
    static std::optional<Tick> accumulate(Progress &progress, const Condition &condition, Tick tick);
    void find(Track &track, const Occurrence &occurrence, Tick first);
    void end(Track &track, Instant at);

    std::map<std::pair<QString, QString>, Track> m_tracks;
    bool m_hasNews = false;
    bool m_isUrgent = false;
    bool m_needsSettling = false;
};

} // namespace fleet
