#include "models/journal/Replica.h"

namespace fleet {

Result<bool> Replica::catchUp() {
    FLEET_ASSIGN(const qint64 stamp, m_store.changeStamp());
    if (stamp == m_stamp) {
        return false;
    }
    FLEET_ASSIGN(m_cursor, m_store.readSince(m_cursor, [this](QStringView kind, const QJsonObject &body) {
        if (kind != kOutboxKind) {
            m_fleet.putStored(kind, body);
        } else if (m_fleet.actions().find(body.value(u"id").toString()) == nullptr) {
            m_fleet.put(json::decode<Action>(body));
        }
    }));
    FLEET_ASSIGN(const QByteArray status, m_store.localValue(WatchStatus::kKey));
    m_fleet.takeStatus(json::decodeBytes<WatchStatus>(status));
    m_stamp = stamp;
    return true;
}

} // namespace fleet
