#pragma once

#include "models/base/Clock.h"

#include <QJsonObject>
#include <QStringList>

// Slurm's nodes and jobs, read from any REST version from v0.0.38 on.

namespace fleet::slurm {

/// A drain is ours if its reason begins with this.
inline const QString kReasonPrefix = "fleet-console: ";
/// Our jobs and our reservations have names that begin with this.
inline const QString kNamePrefix = "fleet-";

struct Node {
    QString name;       ///< Empty if Slurm has no such node.
    QStringList states; ///< Its base state and its flags, in capitals.
    QString reason;
    QString reasonBy;
    QStringList partitions;
    bool hasGpus = false;

    static Node from(const QJsonObject &json);

    [[nodiscard]] bool exists() const { return !name.isEmpty(); }
    [[nodiscard]] bool is(const char *state) const { return states.contains(QLatin1String(state)); }
    [[nodiscard]] bool isSilent() const { return is("NOT_RESPONDING"); }
    /// Drained or down, with our reason.
    [[nodiscard]] bool isHeldByUs() const;
    /// Somebody else's reason for keeping work off it, with their name. Empty if there is none.
    [[nodiscard]] QString otherCordon() const;
};

struct BatchJob {
    qint64 id = 0; ///< 0 if Slurm has no such job.
    QString name;
    QString user;
    QStringList states; ///< Its base state and its flags. Up to v0.0.39 a flag hides the base state.
    QString reason;
    QString nodes; ///< A host list.
    QString reservation;
    qint64 restarts = 0;
    qint64 arrayId = 0;
    qint64 arrayTask = -1;
    qint64 leaderId = 0; ///< Of a heterogeneous job.
    bool isBatch = true;
    bool isRequeueable = true;
    Instant startedAt;

    static BatchJob from(const QJsonObject &json);

    [[nodiscard]] bool exists() const { return id != 0; }
    [[nodiscard]] bool is(const char *state) const { return states.contains(QLatin1String(state)); }
    /// How it ended, such as COMPLETED or NODE_FAIL. Empty if it has not, or if Slurm does not say yet.
    [[nodiscard]] QString outcome() const;
    /// Its nodes are being cleaned up after it.
    [[nodiscard]] bool isEnding() const { return is("COMPLETING") || is("STAGE_OUT"); }
    [[nodiscard]] bool isOver() const { return !outcome().isEmpty() && !isEnding(); }
    [[nodiscard]] bool isQueued() const;
    /// A name is not enough: a customer may choose any, but cannot enter our reservation.
    [[nodiscard]] bool isOurs(const QString &ourUser) const;
    /// Its id, unless that would stand for its whole array.
    [[nodiscard]] QString exactId() const;
};

} // namespace fleet::slurm
