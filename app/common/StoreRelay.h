#pragma once

#include "models/ports/Store.h"

namespace fleet {

/// Passes every call on, for those that differ in a few.
class StoreRelay : public Store {
public:
    explicit StoreRelay(Store &store) : m_store(store) {}

    Result<qint64> readSince(qint64 cursor, const RecordSink &sink) override { return m_store.readSince(cursor, sink); }
    Result<std::shared_ptr<const LoadedFleet>> load() override { return m_store.load(); }
    Result<qint64> changeStamp() override { return m_store.changeStamp(); }
    Result<QByteArray> record(const QString &kind, const QString &id) override { return m_store.record(kind, id); }
    Result<QList<QByteArray>> records(const QString &kind, const QString &prefix) override {
        return m_store.records(kind, prefix);
    }
    Result<QList<Event>> history(const QString &deviceId, int limit) override {
        return m_store.history(deviceId, limit);
    }
    Result<Verification> verify() override { return m_store.verify(); }
    Result<> readJournal(const std::optional<QString> &siteId,
                         const std::function<bool(const JournalLine &)> &take) override {
        return m_store.readJournal(siteId, take);
    }
    Result<> enqueue(const QList<Action> &intents, const QByteArray &attachment) override {
        return m_store.enqueue(intents, attachment);
    }
    Result<QList<Action>> outbox() override { return m_store.outbox(); }
    Result<QByteArray> attachment(const QString &actionId) override { return m_store.attachment(actionId); }
    Result<> commit(Batch batch) override { return m_store.commit(std::move(batch)); }
    Result<QByteArray> localValue(const QString &key) override { return m_store.localValue(key); }
    Result<> setLocalValue(const QString &key, const QByteArray &value) override {
        return m_store.setLocalValue(key, value);
    }

private:
    Store &m_store;
};

} // namespace fleet
