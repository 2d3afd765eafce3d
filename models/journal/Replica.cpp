#include "models/journal/Replica.h"
#include "models/journal/SharedLoad.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {

void Replica::takeIntent(const Action &intent, const Intents &before) {
    int row = m_fleet.actions().rowOf(intent.id);
    const auto known = row < 0 ? nullptr : m_fleet.actions().borrow(row);
    if (known && known != before.value(intent.id)) { // The journal has it.
        return;
    }
    if (!known || intent.status != known->status) {
        m_fleet.put(intent);
        row = m_fleet.actions().rowOf(intent.id);
    }
    m_inOutbox.insert(intent.id, m_fleet.actions().borrow(row));
}

Result<> Replica::read() {
    if (m_cursor == 0) {
        FLEET_ASSIGN(const auto loaded, m_store.load());
        m_fleet = loaded->fleet;
        m_cursor = loaded->cursor;
    }
    QList<QByteArray> outbox;
    FLEET_ASSIGN(m_cursor, m_store.readSince(m_cursor, [&](QStringView kind, const QByteArray &body) {
        if (kind == kOutboxKind) {
            outbox.append(body);
        } else {
            m_fleet.putStored(kind, body);
        }
    }));
    const Intents before = std::exchange(m_inOutbox, {});
    for (const QByteArray &body : std::as_const(outbox)) {
        takeIntent(json::decodeBytes<Action>(body), before);
    }
    return {};
}

Result<bool> Replica::catchUp() {
    FLEET_ASSIGN(const qint64 stamp, m_store.changeStamp());
    if (stamp == m_stamp) {
        return false;
    }
    FLEET_ASSIGN(QByteArray generation, m_store.localValue(kGenerationKey));
    do {
        if (std::exchange(m_generation, generation) != generation) {
            m_hasRestarted = m_hasRestarted || !m_fleet.devices().isEmpty() || !m_fleet.actions().isEmpty();
            m_fleet = {};
            m_cursor = 0;
        }
        FLEET_TRY(read());
        FLEET_ASSIGN(generation, m_store.localValue(kGenerationKey));
    } while (generation != m_generation);
    FLEET_ASSIGN(const WatchStatus status, readWatchStatus(m_store));
    m_fleet.takeStatus(status);
    m_stamp = stamp;
    return true;
}

} // namespace fleet
