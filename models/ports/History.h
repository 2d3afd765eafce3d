#pragma once

#include "models/settings/WatchSettings.h"
#include "models/telemetry/Signals.h"

#include <QHash>

#include <functional>
#include <vector>

namespace fleet {

struct TracePoint {
    Instant at;
    double value = 0; ///< NaN marks a gap: readings were due, and there were none or they were frozen.
};

/// One metric of one part, oldest first. A counter is given as its rise since the reading before, restarts allowed for.
struct Trace {
    QString deviceId;
    WatchedPart part; ///< Empty for the device as a whole.
    std::vector<TracePoint> points;
};

struct TraceQuery {
    QStringList deviceIds;
    QList<Metric> metrics;
    Instant from;
    Instant to;
};

/// The newest that one source has said of a device.
struct LatestReport {
    SignalReport report; ///< The last that had measures; no lines.
    QString failure;     ///< Of a later attempt.
    Instant triedAt;
};

struct LogLine {
    static constexpr int kMost = 2000; ///< In one answer.

    Instant at;
    QString source;
    QString text;

    bool operator==(const LogLine &) const = default;
    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("source", self.source);
        field("text", self.text);
    }
};

/// Oldest first, each once, and of more than LogLine::kMost those nearest to the middle of the span.
QList<LogLine> tidied(QList<LogLine> lines, Instant from, Instant to);
LogLine logLineOf(SignalSource source, const SignalLine &line);

/// Recent telemetry, beside the journal and never in it. Every call may block, and may come from any thread.
/// The engine writes; any program on the store reads, whether or not an engine runs.
class History {
public:
    virtual ~History() = default;

    /// Quick: it is kept in a bounded buffer until flush(). `isStale` marks frozen readings, which charts show as a
    /// gap.
    virtual void append(const SignalReport &report, bool isStale) = 0;
    virtual void append(const QList<JobSighting> &jobs) = 0;
    /// Makes what was appended readable, and drops what is too old or too much. A crash may lose the last few seconds.
    virtual Result<> flush(const TelemetrySettings &settings, Instant now) = 0;

    /// Gives each device's traces of each metric in turn, so that a cluster need not fit in memory. False stops it.
    virtual Result<> traces(const TraceQuery &query,
                            const std::function<bool(Metric, const QList<Trace> &ofOneDevice)> &take) = 0;
    /// By device id; with no ids, of every device, and under the empty id, of the collectors themselves.
    virtual Result<QHash<QString, QList<LatestReport>>> latest(const QStringList &deviceIds) = 0;
    /// Every part that the device's sources have named, with what each knows merged by id and by PCI address.
    virtual Result<QList<WatchedPart>> parts(const QString &deviceId) = 0;
    /// The ids of the devices that have or had a part with this UUID or serial, in any case.
    virtual Result<QStringList> devicesWithPart(const QString &uuidOrSerial) = 0;
    /// Those that ran at some time in the span, newest first.
    virtual Result<QList<JobSighting>> jobs(Instant from, Instant to) = 0;
    /// What a device's kernel and BMC have logged, and its alerts.
    virtual Result<QList<LogLine>> lines(const QString &deviceId, Instant from, Instant to) = 0;
    /// Gives every report of the span, lines too, in the order of their times. False stops it.
    virtual Result<> replay(Instant from, Instant to, const std::function<bool(const SignalReport &)> &take) = 0;
};

} // namespace fleet
