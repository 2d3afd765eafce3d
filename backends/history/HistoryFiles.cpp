#include "backends/history/HistoryFiles.h"

namespace fleet {
namespace {

// SCAFFOLD
struct Nothing final : History {
    void append(const SignalReport &, bool) override {}
    void append(const QList<JobSighting> &) override {}
    Result<> flush(const TelemetrySettings &, Instant) override { return {}; }
    Result<> traces(const TraceQuery &, const std::function<bool(Metric, const QList<Trace> &)> &) override {
        return {};
    }
    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList &) override { return {}; }
    Result<QList<WatchedPart>> parts(const QString &) override { return {}; }
    Result<QStringList> devicesWithPart(const QString &) override { return {}; }
    Result<QList<JobSighting>> jobs(Instant, Instant) override { return {}; }
    Result<> replay(Instant, Instant, const std::function<bool(const SignalReport &)> &) override { return {}; }
};

} // namespace

std::unique_ptr<History> openHistory(const QString &) {
    return std::make_unique<Nothing>();
}

} // namespace fleet
