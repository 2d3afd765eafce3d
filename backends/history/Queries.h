#pragma once

#include "backends/history/Shelf.h"
#include "models/ports/History.h"

// History's questions, each within a transaction of the caller's. They throw SqlFailure.

namespace fleet::history {

void readTraces(const sql::Database &database, const TraceQuery &query,
                const std::function<bool(Metric, const QList<Trace> &)> &take);
QHash<QString, QList<LatestReport>> readLatest(const sql::Database &database, const QStringList &deviceIds);
QList<WatchedPart> readParts(const sql::Database &database, const QString &deviceId);
QStringList readDevicesWithPart(const sql::Database &database, const QString &uuidOrSerial);
QList<JobSighting> readJobs(const sql::Database &database, Instant from, Instant to);
QList<LogLine> readLines(const sql::Database &database, const QString &deviceId, Instant from, Instant to);
void replayReports(const sql::Database &database, Instant from, Instant to,
                   const std::function<bool(const SignalReport &)> &take);

} // namespace fleet::history
