#pragma once

#include "models/base/Secret.h"
#include "models/sync/Protocol.h"

#include <QJsonObject>

namespace fleet {

enum class LinkState { Syncing, Connected, Offline, SignedOut };
std::span<const EnumEntry<LinkState>> entriesOf(LinkState tag);

struct LinkStatus {
    QString url;
    LinkState state = LinkState::Syncing;
    QString problem; ///< Why it is offline or signed out.
    Instant lastContact;
    Duration clockOffset{}; ///< The hub's, less this machine's.
    Grant me;
    QStringList unsentIds;
    QStringList offeredSites;
    QStringList chosenSites; ///< With none, all that are offered.
    bool wantsWholeHistory = false;
    qint64 orphans = 0;              ///< Events that the hub once gave and no longer has.
    bool hasUnexplainedLoss = false; ///< It lost some without saying that it had been restored.
    bool isCut = false;

    bool operator==(const LinkStatus &) const = default;
};

/// A replica's way to its hub. Any thread may call; all but status() and setCut() block.
class HubLink {
public:
    virtual ~HubLink() = default;

    [[nodiscard]] virtual LinkStatus status() const = 0;
    /// Catches up, sends what is queued, and waits a moment for what the hub makes of it.
    virtual Result<SyncRound> sync(const std::stop_token &stop) = 0;
    /// Keeps in step until it is stopped, through any outage.
    virtual void follow(const std::stop_token &stop) = 0;
    /// One request to the hub's REST API.
    virtual Result<QJsonObject> call(const QByteArray &method, const QString &path, const QJsonObject &body,
                                     const std::stop_token &stop) = 0;

    /// Keeps the token, sealed, if the hub accepts it.
    virtual Result<> signIn(const Secret &token, const std::stop_token &stop) = 0;
    virtual Result<> signOut(const std::stop_token &stop) = 0;
    /// The replica is filled afresh at the next sync. What is queued stays.
    virtual Result<> choose(const QStringList &siteNames, bool wantsWholeHistory) = 0;
    /// Behaves as if the network were gone.
    virtual void setCut(bool isCut) = 0;
};

} // namespace fleet
