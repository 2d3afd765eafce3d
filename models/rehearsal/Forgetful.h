#pragma once

#include "models/ports/History.h"
#include "models/ports/Store.h"

// Ports that keep nothing and know nothing, so that a rehearsal cannot touch a store.

namespace fleet {

class ForgetfulStore final : public Store {
public:
    Result<qint64> readSince(qint64 cursor, const RecordSink & /*sink*/) override { return cursor; }
    Result<qint64> changeStamp() override { return {}; }
    Result<QByteArray> record(const QString & /*kind*/, const QString & /*id*/) override { return {}; }
    Result<QList<QByteArray>> records(const QString & /*kind*/, const QString & /*prefix*/) override { return {}; }
    Result<QList<Event>> history(const QString & /*deviceId*/, int /*limit*/) override { return {}; }
    Result<Verification> verify() override { return {}; }
    Result<> readJournal(const std::optional<QString> & /*siteId*/,
                         const std::function<bool(const JournalLine &)> & /*take*/) override {
        return {};
    }
    Result<> enqueue(const QList<Action> & /*intents*/, const QByteArray & /*attachment*/) override { return {}; }
    Result<QList<Action>> outbox() override { return {}; }
    Result<QByteArray> attachment(const QString & /*actionId*/) override { return {}; }
    Result<> commit(Batch /*batch*/) override { return {}; }
    Result<QByteArray> localValue(const QString & /*key*/) override { return {}; }
    Result<> setLocalValue(const QString & /*key*/, const QByteArray & /*value*/) override { return {}; }
};

class ForgetfulHistory final : public History {
public:
    void append(const SignalReport & /*report*/, bool /*isStale*/) override {}
    void append(const QList<JobSighting> & /*jobs*/) override {}
    Result<> flush(const TelemetrySettings & /*settings*/, Instant /*now*/) override { return {}; }
    Result<> traces(const TraceQuery & /*query*/,
                    const std::function<bool(Metric, const QList<Trace> &)> & /*take*/) override {
        return {};
    }
    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList & /*deviceIds*/) override { return {}; }
    Result<QList<WatchedPart>> parts(const QString & /*deviceId*/) override { return {}; }
    Result<QStringList> devicesWithPart(const QString & /*uuidOrSerial*/) override { return {}; }
    Result<QList<JobSighting>> jobs(Instant /*from*/, Instant /*to*/) override { return {}; }
    Result<QList<LogLine>> lines(const QString & /*deviceId*/, Instant /*from*/, Instant /*to*/) override { return {}; }
    Result<> replay(Instant /*from*/, Instant /*to*/,
                    const std::function<bool(const SignalReport &)> & /*take*/) override {
        return {};
    }
};

} // namespace fleet
