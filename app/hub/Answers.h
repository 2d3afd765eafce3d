#pragma once

#include "app/hub/Hub.h"
#include "models/engine/Mailbox.h"
#include "models/sync/Exchange.h"

namespace fleet::hub {

/// From this program's own store, telemetry and schedulers, with only what the asker's sites hold.
Result<HubAnswer> answerHere(Hub &hub, const Grant &asker, const HubQuestion &question);

/// The same from wherever the answer is: here, the hub that runs the engine, satellites, Mimir and Loki.
Result<HubAnswer> answerFromAnywhere(Hub &hub, const Grant &asker, const HubQuestion &question);

/// The id of the site that a local value is about, if it is about one.
QString siteOfValue(const FleetState &fleet, const QString &key);

/// Answers other programs' questions on a pool, each once.
class ErrandDesk {
public:
    explicit ErrandDesk(Hub &hub) : m_hub(hub) { m_pool.setMaxThreadCount(4); }

    /// `open` are all that have no reply yet.
    void begin(const QList<Errand> &open);
    QList<ErrandReply> takeReplies();

private:
    Hub &m_hub;
    QSet<QString> m_begun;
    Mailbox<ErrandReply> m_replies{[] {}};
    QThreadPool m_pool;
};

/// The open errands of one satellite, or with no name of the engine.
Result<QList<Errand>> errandsFor(Hub &hub, const QString &satellite);
Result<> deliver(Hub &hub, const QString &satellite, const QList<ErrandReply> &replies);

} // namespace fleet::hub
