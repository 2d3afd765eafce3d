#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/Store.h"

namespace fleet {

/// The authority's state, and the events that it has yet to commit. The two change only together.
class Ledger {
public:
    Ledger(Store &store, const Clock &clock, FleetState fleet = {})
        : m_store(store), m_clock(clock), m_fleet(std::move(fleet)) {}

    Result<> load();
    /// Writes all that is waiting as one transaction. After a failure the ledger is ahead of the store and must go.
    Result<> commit();

    [[nodiscard]] const FleetState &fleet() const { return m_fleet; }
    [[nodiscard]] Instant now() const { return m_clock.now(); }
    [[nodiscard]] Store &store() const { return m_store; }

    [[nodiscard]] bool hasEvents() const { return !m_batch.events.isEmpty(); }

    /// Of those begun since it was loaded.
    [[nodiscard]] qint64 eventCount() const { return m_eventCount; }

    /// Begins an event. The put() calls that follow give its records.
    void begin(const QString &kind, const QString &siteId, const QString &deviceId, const QString &actor,
               const QString &text);
    /// Begins an event about an action, and puts the action.
    void record(const Action &action, const QString &kind, const QString &text);
    /// Ends an action, with an event named after its status.
    void finish(Action action, ActionStatus status, const QString &cause = {}, const QString &remedy = {});

    /// Puts the device if it differs, with its revision raised where intents rely on what changed.
    void update(Device device);
    void put(std::shared_ptr<const Device> device);
    /// For a kind that is read on demand.
    void putStored(const StoredRecord &record) { m_batch.events.last().records.append(record); }

    template <typename Record>
    void put(const Record &record) {
        m_batch.events.last().records.append(StoredRecord::of(record));
        if constexpr (requires { m_fleet.put(record); }) {
            m_fleet.put(record);
        }
    }

    /// Changes an incident's tallies without an event. WatchStatus carries them until its next one.
    void putQuietly(Incident incident) {
        m_touchedDevices.insert(incident.deviceId);
        m_fleet.put(std::move(incident));
    }
    /// As put(), for a change that a long run of events each make. Only the last before a commit carries the site.
    void putInPassing(const Site &site);
    /// The devices that events or tallies have been about since the last call.
    QSet<QString> takeTouchedDevices() { return std::exchange(m_touchedDevices, {}); }
    void putStatus(const WatchStatus &status);

    void takeFromOutbox(const QString &actionId) { m_batch.takenFromOutbox.append(actionId); }
    /// As it will be after the commit.
    [[nodiscard]] Result<QByteArray> localValue(const QString &key) const {
        return m_batch.localValues.contains(key) ? m_batch.localValues.value(key) : m_store.localValue(key);
    }
    void setLocalValue(const QString &key, const QByteArray &value) { m_batch.localValues.insert(key, value); }

private:
    Store &m_store;
    const Clock &m_clock;
    FleetState m_fleet;
    Batch m_batch;
    qint64 m_eventCount = 0;
    QSet<QString> m_touchedDevices;
    QHash<QString, std::pair<qsizetype, Site>> m_sitesInPassing; ///< Each with the place of its event.
};

} // namespace fleet
