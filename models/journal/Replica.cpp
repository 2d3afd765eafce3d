#include "models/journal/Replica.h"
#include "models/sync/SatelliteSites.h"

namespace fleet {

void Replica::take(QStringView kind, const QByteArray &body) {
    if (kind != kOutboxKind) {
        m_fleet.putStored(kind, body);
        if (!m_inOutbox.isEmpty() && kind == QLatin1String(Action::kRecordKind)) {
            m_inOutbox.remove(json::decodeBytes<Action>(body).id);
        }
        return;
    }
    const auto intent = json::decodeBytes<Action>(body);
    if (const Action *known = m_fleet.actions().find(intent.id);
        known == nullptr || (m_inOutbox.contains(intent.id) && intent.status != known->status)) {
        m_inOutbox.insert(intent.id);
        m_fleet.put(intent);
    }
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
        FLEET_ASSIGN(m_cursor, m_store.readSince(
                                   m_cursor, [this](QStringView kind, const QByteArray &body) { take(kind, body); }));
        FLEET_ASSIGN(generation, m_store.localValue(kGenerationKey));
    } while (generation != m_generation);
    FLEET_ASSIGN(const WatchStatus status, readWatchStatus(m_store));
    m_fleet.takeStatus(status);
    m_stamp = stamp;
    return true;
}

} // namespace fleet
