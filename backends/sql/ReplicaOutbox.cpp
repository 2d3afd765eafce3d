#include "backends/sql/ReplicaTables.h"

#include "models/base/Fence.h"
#include <QSysInfo>

namespace fleet {
namespace {

using sql::Utf8;

constexpr int kIntentsAPush = 1000;
constexpr qsizetype kBytesAPush = 512 << 10;

struct Stamp {
    Moment moment;
    Duration clockOffset{};
    Instant knownUntil;

    static void fields(auto &self, auto &&field) {
        field("moment", self.moment);
        field("clock_offset", self.clockOffset);
        field("known_until", self.knownUntil);
    }
};

/// Gives the intent its times by the hub's clock, or says that they cannot be known.
void date(SentIntent &sent, const Stamp &stamp, const Moment &now, Duration offset) {
    const Duration byWall = now.wall - stamp.moment.wall;
    const bool isSameBoot = !now.boot.isEmpty() && now.boot == stamp.moment.boot;
    const Duration byUptime = isSameBoot ? now.sinceBoot - stamp.moment.sinceBoot : byWall;
    // With no contact before it, there is no earlier offset to compare.
    const Duration drift = stamp.knownUntil == Instant{} ? 0ms : offset - stamp.clockOffset;
    if (sent.doubt == Doubt::None &&
        std::max({std::chrono::abs(drift), std::chrono::abs(byWall - byUptime), -byWall}) > Push::kClockTolerance) {
        sent.doubt = Doubt::Clock;
    }
    const Duration patience = sent.intent.expiresAt - sent.intent.createdAt;
    sent.intent.createdAt = now.wall + offset - std::max({byWall, byUptime, Duration{}});
    sent.intent.expiresAt = sent.intent.createdAt + patience;
    sent.knownUntil = stamp.knownUntil;
}

} // namespace

Moment Moment::now() {
    static const QString kBoot = QString::fromLatin1(QSysInfo::bootUniqueId());
    return {systemClock().now(), kBoot, Fence::uptime()};
}

Result<> ReplicaTables::enqueue(const QList<Action> &intents, const QByteArray &attachment, const Moment &now) {
    FLEET_ASSIGN(const LinkRecord record, link());
    const QByteArray stamp = json::encode(Stamp{now, record.clockOffset, record.last.time});
    return m_database.write([&] {
        auto insert =
            m_database.prepare("INSERT OR IGNORE INTO outbox (id, body, attachment, stamp) VALUES (?, ?, ?, ?)");
        for (const Action &intent : intents) {
            insert.run(intent.id, Utf8{json::encode(intent)}, &intent == &intents.front() ? attachment : QByteArray(),
                       Utf8{stamp});
        }
    });
}

Result<bool> ReplicaTables::withdraw(const QString &actionId, const QString &actor) {
    bool isWithdrawn = false;
    FLEET_TRY(m_database.write([&] {
        auto row = m_database.prepare("SELECT body FROM outbox WHERE id = ? AND progress = 0");
        if (!row.bind(actionId).step()) {
            return;
        }
        auto action = json::decodeBytes<Action>(row.bytes(0));
        row.bind();
        action.status = ActionStatus::Cancelled;
        action.cancelledBy = actor;
        action.cause = Tr::tr("Cancelled by %1 before it was sent.").arg(actor);
        m_database.prepare("UPDATE outbox SET body = ?, attachment = NULL WHERE id = ?")
            .run(Utf8{json::encode(action)}, actionId);
        isWithdrawn = true;
    }));
    return isWithdrawn;
}

Result<QStringList> ReplicaTables::unsentIds() {
    return m_database.guarded([this] {
        QStringList ids;
        for (auto rows = m_database.prepare("SELECT id FROM outbox WHERE progress < 2 ORDER BY position");
             rows.step();) {
            ids.append(rows.text(0));
        }
        return ids;
    });
}

Result<qint64> ReplicaTables::awaitedCount() {
    return m_database.guarded([this] {
        auto count = m_database.prepare("SELECT count(*) FROM outbox WHERE progress = 2");
        count.step();
        return count.integer(0);
    });
}

Result<ReplicaTables::Outgoing> ReplicaTables::beginPush(const Moment &now) {
    FLEET_ASSIGN(const LinkRecord record, link());
    Outgoing outgoing{.push = {record.last.era, record.last.cursor, now.wall + record.clockOffset}};
    if (!record.isFilled || record.last.hasMore) { // Until then it is not known which of them the hub already has.
        return outgoing;
    }
    FLEET_TRY(m_database.write([&] {
        QList<SentIntent> &intents = outgoing.push.intents;
        qsizetype bytes = 0;
        for (auto rows = m_database.prepare(
                 "SELECT body, attachment, stamp, doubt, progress FROM outbox WHERE progress < 2 ORDER BY position");
             intents.size() < kIntentsAPush && bytes < kBytesAPush && rows.step();) {
            SentIntent &sent = intents.emplace_back(SentIntent{json::decodeBytes<Action>(rows.bytes(0)),
                                                               QString::fromLatin1(rows.bytes(1).toBase64()),
                                                               parseEnum<Doubt>(rows.text(3)).value_or(Doubt::None)});
            bytes += rows.bytes(0).size() + sent.attachment.size();
            if (sent.doubt != Doubt::Forgotten) {
                date(sent, json::decodeBytes<Stamp>(rows.bytes(2)), now, record.clockOffset);
            }
            if (rows.integer(4) == 0) {
                outgoing.firstTimers.append(sent.intent.id);
            }
        }
        auto mark = m_database.prepare("UPDATE outbox SET progress = 1 WHERE id = ?");
        for (const QString &id : std::as_const(outgoing.firstTimers)) {
            mark.run(id);
        }
    }));
    return outgoing;
}

Result<> ReplicaTables::confirm(const Outgoing &outgoing) {
    return m_database.write([&] {
        // Not if a doubt has come up meanwhile: the hub that confirmed it may be gone.
        auto mark = m_database.prepare("UPDATE outbox SET progress = 2 WHERE id = ? AND doubt = ?");
        for (const SentIntent &sent : outgoing.push.intents) {
            mark.run(sent.intent.id, sent.doubt >= Doubt::Older ? nameOf(sent.doubt) : QString(""));
        }
    });
}

Result<> ReplicaTables::takeBack(const Outgoing &outgoing) {
    return m_database.write([&] {
        auto mark = m_database.prepare("UPDATE outbox SET progress = 0 WHERE id = ?");
        for (const QString &id : outgoing.firstTimers) {
            mark.run(id);
        }
    });
}

} // namespace fleet
