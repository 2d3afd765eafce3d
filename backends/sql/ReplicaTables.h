#pragma once

#include "backends/sql/Checkpoints.h"

namespace fleet {

/// All that a replica remembers of its hub.
struct LinkRecord {
    QString url;
    QString caFile;
    QString pin;
    QStringList chosenSites;
    bool wantsWholeHistory = false;

    bool isFilled = false; ///< If not, the next sync starts afresh.
    bool hasSnapshot = false;
    bool hasUnexplainedLoss = false;
    FeedHeader last;   ///< The newest that was applied, less its checkpoints and status.
    QString tokenMark; ///< Tells whether `last.me` is of the token in use.
    Duration clockOffset{};
    Checkpoints checkpoints;

    static void fields(auto &self, auto &&field) {
        field("url", self.url);
        field("ca_file", self.caFile);
        field("pin", self.pin);
        field("sites", self.chosenSites);
        field("whole_history", self.wantsWholeHistory);
        field("filled", self.isFilled);
        field("snapshot", self.hasSnapshot);
        field("unexplained_loss", self.hasUnexplainedLoss);
        field("last", self.last);
        field("token_mark", self.tokenMark);
        field("clock_offset", self.clockOffset);
        field("checkpoints", self.checkpoints);
    }
};

/// What this machine's clocks say. The second cannot be set, and runs on while the machine sleeps.
struct Moment {
    Instant wall;
    QString boot;
    Duration sinceBoot{};

    static Moment now();

    static void fields(auto &self, auto &&field) {
        field("wall", self.wall);
        field("boot", self.boot);
        field("since_boot", self.sinceBoot);
    }
};

/// A replica's writes to its store: the hub's events, and the progress of its own intents. Every call blocks, and
/// several programs may work on one store.
class ReplicaTables {
public:
    enum class Applied {
        Yes,
        Overtaken, ///< Another program has moved the replica on since `before` was read.
        Broken,    ///< It does not continue our chains, or is not what the hub signed.
    };

    explicit ReplicaTables(const QString &storeFolder) : m_folder(storeFolder), m_database(storeFolder + "/fleet.db") {}
    Result<> open() { return m_database.open(":/migrations/store"); }

    Result<LinkRecord> link();
    Result<> editLink(const std::function<void(LinkRecord &)> &edit);
    Result<bool> hasJournal();
    Result<qint64> orphanCount();

    /// Replaces all that came from the hub. With `hasDiverged`, the hub's journal is no longer the one that we
    /// followed.
    Result<Applied> restart(const LinkRecord &before, const FeedHeader &header, const QByteArray &snapshot,
                            bool hasDiverged, Instant wall);
    Result<Applied> append(const LinkRecord &before, const FeedHeader &header, const QByteArray &lines, Instant wall);

    Result<> enqueue(const QList<Action> &intents, const QByteArray &attachment, const Moment &now);
    /// Cancels an intent that has certainly not left. Returns whether it could.
    Result<bool> withdraw(const QString &actionId, const QString &actor);
    /// Those that the hub has not confirmed.
    Result<QStringList> unsentIds();
    /// How many are confirmed, and not yet in the journal.
    Result<qint64> awaitedCount();

    struct Outgoing {
        Push push;
        QStringList firstTimers;
    };
    /// The oldest that are unconfirmed, marked from now on as possibly sent.
    Result<Outgoing> beginPush(const Moment &now);
    Result<> confirm(const Outgoing &outgoing);
    /// For a push that certainly had no effect.
    Result<> takeBack(const Outgoing &outgoing);

private:
    Result<Applied> apply(const LinkRecord &before, const FeedHeader &header, Instant wall,
                          const std::function<bool(LinkRecord &)> &fill);

    QString m_folder;
    sql::Database m_database;
    std::mutex m_applying;
};

} // namespace fleet
