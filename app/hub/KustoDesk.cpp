#include "app/hub/KustoDesk.h"

#include "models/base/Digest.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"

namespace fleet::hub {
namespace {

/// What a table has been sent.
struct SentRows {
    static constexpr const char *kRecordKind = "kusto";
    static constexpr auto kUnsure = "?";

    QString id;
    TextMap digests; ///< By node id.
    Instant at;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("digests", self.digests);
        field("at", self.at);
    }
};

QString rowDigest(const QJsonObject &row) {
    return sha256Hex(compactJson(row)).left(16);
}

} // namespace

Result<QString> KustoDesk::advance() {
    const QString tenantId = Tenant::idOf(m_setting.tenant);
    const QString id = QStringList{tenantId, m_setting.url, m_setting.database, m_setting.table}.join(u' ');
    FLEET_ASSIGN(const QList<SentRows> stored, m_hub.store().all<SentRows>(id));
    FLEET_ASSIGN(const auto heads, m_hub.feed().heads());
    FLEET_ASSIGN(const Chronicle chronicle, m_hub.chronicle());
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    const FleetState &fleet = snapshot.fleet;
    SentRows sent = stored.value(0, {id});

    QMap<QString, QJsonObject> rows;
    for (const QString &nodeId : sent.digests.keys()) { // Of one that has left, it learns only that.
        rows.insert(
            nodeId,
            {{"node_id", nodeId}, {"site", fleet.siteOf(fleet.devices().value(nodeId)).name}, {"is_held", false}});
    }
    int held = 0;
    for (const auto &device : fleet.devices()) {
        if (device->isServer() && radar::isDeliveredTo(*device, tenantId)) {
            QJsonObject &row = *rows.insert(device->id, radar::nodeJson(snapshot, chronicle, *device, {}));
            row.remove(u"in_use");
            row.insert("is_held", true);
            ++held;
        }
    }
    rows.removeIf([&sent](const auto &row) { return sent.digests.value(row.key()) == rowDigest(row.value()); });

    const QStringList changed = rows.keys();
    for (qsizetype first = 0; first < changed.size(); first += KustoClient::kRowsARequest) {
        const QStringList ids = changed.mid(first, KustoClient::kRowsARequest);
        sent.at = std::max(snapshot.now, sent.at + 1ms); // Readers take the newest, whatever a clock does.
        QList<QJsonObject> batch;
        for (const QString &nodeId : ids) {
            QJsonObject &row = batch.emplace_back(rows[nodeId]);
            row.insert("as_of", isoTimeText(sent.at));
            row.insert("sequence", heads.value(fleet.devices().value(nodeId).siteId).sequence);
            sent.digests.insert(nodeId, SentRows::kUnsure);
        }
        // With a lost reply they may have arrived, and must be sent again even if the node changes back.
        FLEET_TRY(m_hub.store().put(sent));
        FLEET_TRY(m_client.ingest(batch, m_hub.stopping.get_token()));
        for (const QString &nodeId : ids) {
            sent.digests.insert(nodeId, rowDigest(rows[nodeId]));
        }
        sent.digests.removeIf([&rows, &ids](const auto &digest) {
            return rows.value(digest.key()).value(u"is_held") == false && ids.contains(digest.key());
        });
        FLEET_TRY(m_hub.store().put(sent));
    }
    return Tr::tr("Nodes in %1: %2.").arg(m_setting.table, QString::number(held));
}

} // namespace fleet::hub
