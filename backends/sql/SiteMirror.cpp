#include "backends/sql/SiteMirror.h"

#include "backends/sql/Chain.h"
#include "models/base/Ids.h"
#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/journal/Replica.h"

namespace fleet {
namespace {

using sql::Database;

SatelliteSites sitesIn(const Database &database) {
    return json::decodeBytes<SatelliteSites>(readLocal(database, SatelliteSites::kKey));
}

[[noreturn]] void refuse(const QString &cause) {
    throw sql::Refusal({ErrorKind::Refused, cause, Tr::tr("Check the sites that its token names, and both journals.")});
}

void putHeads(const Database &database, const QHash<QString, ChainHead> &heads) {
    for (auto head = heads.begin(); head != heads.end(); ++head) {
        database.prepare(kPutHead).run(head.key(), head->sequence, head->hash);
    }
}

/// Keeps one satellite to its own sites.
class Gate {
public:
    Gate(const Database &database, const Grant &satellite)
        : m_database(database), m_satellite(satellite), m_sites(sitesIn(database)),
          m_owner(database.prepare("SELECT site FROM records WHERE kind = ? AND id = ?")) {}

    [[nodiscard]] bool owns(const QString &siteId) const {
        return m_sites.byId.value(siteId).satellite == m_satellite.name;
    }

    void check(const Event &event) {
        if (!owns(event.siteId)) {
            claim(event);
        }
        static const QStringList kOfNoSite{"automation", "blind-spell", "device-type", "rules", "settings", "tenant"};
        static const QStringList kWithSite{"action", "cable", "device", "incident", "maintenance", "rack"};
        for (const StoredRecord &record : event.records) {
            const QJsonObject body = QJsonDocument::fromJson(record.body.bytes).object();
            const QString named = kWithSite.contains(record.kind) ? body[u"site"].toString(event.siteId) : event.siteId;
            const QString siteId = record.kind == u"site" ? record.id : named;
            if (kOfNoSite.contains(record.kind) || body[u"id"] != record.id || !owns(siteId) ||
                (record.kind == u"site" &&
                 !m_satellite.sites.contains(body[u"name"].toString(), Qt::CaseInsensitive)) ||
                (m_owner.bind(record.kind, record.id).step() && !owns(m_owner.text(0)))) {
                refuse(Tr::tr("The record \"%1\" is not the satellite's to write.")
                           .arg((record.kind + u' ' + record.id).left(100)));
            }
        }
    }

private:
    void claim(const Event &first) {
        const QString name = json::decodeBytes<Site>(first.records.value(0).body.bytes).name;
        bool isFree = first.sequence == 1 && !first.siteId.isEmpty() && first.records.value(0).kind == u"site" &&
                      m_satellite.sites.contains(name, Qt::CaseInsensitive);
        for (auto rows = m_database.prepare("SELECT body FROM records WHERE kind = 'site'"); rows.step();) {
            isFree = isFree && !equalsIgnoringCase(json::decodeBytes<Site>(rows.bytes(0)).name, name);
        }
        if (!isFree) {
            refuse(Tr::tr("The hub already has a site \"%1\", or the token does not name it.").arg(name.left(100)));
        }
        m_sites.byId.insert(first.siteId, {m_satellite.name});
        putLocal(m_database, SatelliteSites::kKey, json::encode(m_sites));
    }

    const Database &m_database;
    const Grant &m_satellite;
    SatelliteSites m_sites;
    sql::Statement m_owner;
};

/// The satellite has been restored. What it has lost is kept as evidence, and leaves the site's records.
bool rewind(const Database &database, const Checkpoint &fork, Instant now) {
    const QByteArray hash = QByteArray::fromHex(fork.hash.toLatin1());
    if (!database.prepare("SELECT 1 FROM journal WHERE site = ? AND sequence = ? AND hash = ?")
             .bind(fork.siteId, fork.sequence, hash)
             .step()) {
        return false;
    }
    database
        .prepare(
            "INSERT INTO orphans SELECT ?, site, sequence, body, hash FROM journal WHERE site = ? AND sequence > ?")
        .run(qint64{now.time_since_epoch().count()}, fork.siteId, fork.sequence);
    database.prepare("DELETE FROM journal WHERE site = ? AND sequence > ?").run(fork.siteId, fork.sequence);
    database.prepare("DELETE FROM records WHERE site = ?").run(fork.siteId);
    auto put = database.prepare(kPutRecord);
    auto rows = database.prepare("SELECT body, site FROM journal WHERE site = ?1 ORDER BY position");
    for (rows.bind(fork.siteId); rows.step();) {
        for (const StoredRecord &record : json::decodeBytes<Event>(rows.bytes(0)).records) {
            put.run(record.kind, record.id, sql::Utf8{record.body.bytes}, fork.siteId);
        }
    }
    putHeads(database, {{fork.siteId, {fork.sequence, hash}}});
    putLocal(database, kGenerationKey, newId().toUtf8());
    putLocal(database, kEraKey, newId().toUtf8());
    return true;
}

void addTypes(const Database &database, const QString &satellite, const QList<DeviceType> &types, Instant now) {
    QList<Event> events;
    for (const DeviceType &type : types) {
        if (!database.prepare("SELECT 1 FROM records WHERE kind = 'device-type' AND id = ?").bind(type.id).step()) {
            events.append({.time = now,
                           .actor = "satellite:" + satellite,
                           .kind = "device-type.imported",
                           .records = {StoredRecord::of(type)}});
        }
    }
    appendEvents(database, events);
}

} // namespace

Result<> SiteMirror::take(const Grant &satellite, const SatelliteReport &report, Instant now) {
    return m_database.write([&] {
        Gate gate(m_database, satellite);
        QSet<QString> rewound;
        for (const Checkpoint &fork : report.forks) {
            if (gate.owns(fork.siteId) && !rewound.contains(fork.siteId) && rewind(m_database, fork, now)) {
                rewound.insert(fork.siteId);
            }
        }
        addTypes(m_database, satellite.name, report.types, now);

        QHash<QString, ChainHead> moved;
        QHash<QString, ChainHead> stated;
        for (const Checkpoint &head : report.heads) {
            stated.insert(head.siteId, {head.sequence, QByteArray::fromHex(head.hash.toLatin1())});
        }
        if (!appendLines(m_database, QByteArray::fromBase64(report.events.toLatin1()), moved,
                         [&gate](const Event &event) { gate.check(event); }) ||
            moved != stated || (!report.forks.isEmpty() && rewound.isEmpty())) {
            throw sql::Refusal({ErrorKind::Mismatch,
                                Tr::tr("The satellite's events do not continue the hub's copy of its journal."),
                                Tr::tr("If this lasts, run \"fleetctl journal verify\" on both.")});
        }
        putHeads(m_database, moved);
        m_database.execute(
            "DELETE FROM outbox WHERE EXISTS (SELECT 1 FROM records WHERE kind = 'action' AND records.id = outbox.id)");
    });
}

Result<> SiteMirror::noteWatch(const QString &satellite, const WatchStatus &status) {
    return m_database.write([&] {
        SatelliteSites sites = sitesIn(m_database);
        QList<Tally> tallies = status.tallies;
        for (const QString &id : sites.idsOf(satellite)) {
            sites.byId[id] = {satellite, status.at, status.validUntil, std::exchange(tallies, {})};
        }
        putLocal(m_database, SatelliteSites::kKey, json::encode(sites));
    });
}

Result<> SiteMirror::inherit(const QByteArray &lines) {
    return m_database.write([&] {
        QHash<QString, ChainHead> moved;
        if (!appendLines(m_database, lines, moved)) {
            throw sql::Refusal({ErrorKind::Storage, Tr::tr("The site's chain is broken."),
                                Tr::tr("Run \"fleetctl journal verify\".")});
        }
        putHeads(m_database, moved);
    });
}

} // namespace fleet
