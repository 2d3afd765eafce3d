#pragma once

#include "backends/api/HubConnection.h"
#include "models/sync/Question.h"

namespace fleet {

/// Puts questions to the hub. Calls block, and may come from any thread.
class Asker {
public:
    explicit Asker(HubConnection &hub) : m_hub(hub) {}

    /// For what is worthless when it is old.
    Result<HubAnswer> ask(const HubQuestion &question, Stop stop = {});
    /// Offline, it gives the last answer to such a question, or an empty one. It keeps up to 256 MiB of them.
    Result<HubAnswer> askOrRecall(const HubQuestion &question);

private:
    Result<QJsonObject> put(const HubQuestion &question, Stop stop);
    void prune() const;

    HubConnection &m_hub;
    std::atomic<int> m_kept = 0;
};

/// The hub's telemetry, to read.
std::unique_ptr<History> makeRemoteHistory(Asker &asker);
/// One of the hub's schedulers, to read.
std::shared_ptr<Scheduler> makeRemoteScheduler(Asker &asker, const QString &name);

} // namespace fleet
