#pragma once

#include "models/ports/History.h"

namespace fleet::hub {

/// A history that also shows somebody each report with lines that is put in it.
class HistoryTap final : public History {
public:
    explicit HistoryTap(History &history) : m_history(history) {}

    /// Set it before the engine starts.
    std::function<void(const SignalReport &)> onLines = [](const SignalReport &) {};

    void append(const SignalReport &report, bool isStale) override {
        if (!report.lines.isEmpty()) {
            onLines(report);
        }
        m_history.append(report, isStale);
    }

    void append(const QList<JobSighting> &jobs) override { m_history.append(jobs); }
    Result<> flush(const TelemetrySettings &settings, Instant now) override { return m_history.flush(settings, now); }
    Result<> traces(const TraceQuery &query, const std::function<bool(Metric, const QList<Trace> &)> &take) override {
        return m_history.traces(query, take);
    }
    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList &deviceIds) override {
        return m_history.latest(deviceIds);
    }
    Result<QList<WatchedPart>> parts(const QString &deviceId) override { return m_history.parts(deviceId); }
    Result<QStringList> devicesWithPart(const QString &uuidOrSerial) override {
        return m_history.devicesWithPart(uuidOrSerial);
    }
    Result<QList<JobSighting>> jobs(Instant from, Instant to) override { return m_history.jobs(from, to); }
    Result<QList<LogLine>> lines(const QString &deviceId, Instant from, Instant to) override {
        return m_history.lines(deviceId, from, to);
    }
    Result<> replay(Instant from, Instant to, const std::function<bool(const SignalReport &)> &take) override {
        return m_history.replay(from, to, take);
    }

private:
    History &m_history;
};

} // namespace fleet::hub
