#pragma once

#include "backends/temporal/Messages.h"
#include "models/ports/Secrets.h"
#include "models/sync/HubSettings.h"

#include <memory>

namespace fleet::temporal {

struct Activity {
    std::string token; ///< Empty if the poll found none.
    QByteArray input;
};

/// Temporal's gRPC API. Every call blocks, and may come from any thread. Mismatch means that Temporal no longer has
/// the task or the workflow.
class Client {
public:
    /// `identity` names this program in histories.
    static Result<std::shared_ptr<Client>> connect(const HubSettings &hub, SecretStore &secrets,
                                                   const QString &identity);
    struct Channel;
    Client(std::unique_ptr<Channel> channel, TemporalSettings settings, const QString &identity);
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    [[nodiscard]] const TemporalSettings &settings() const { return m_settings; }
    [[nodiscard]] QString identity() const { return QString::fromStdString(m_identity); }

    /// That the server answers, and has our namespace.
    Result<> check();
    /// Starts the run's workflow unless it is running or has completed. `memo` is what lists show of it.
    Result<> startOrWake(const RunInput &input, const TextMap &memo);
    Result<> wake(const QString &actionId);
    Result<> requestCancel(const QString &actionId, const QString &reason);

    /// Waits about a minute for a workflow task, and answers it.
    Result<> decideNext(const std::stop_token &stop);
    Result<Activity> nextActivity(const QString &queue, const std::stop_token &stop);
    /// Returns whether it should stop.
    Result<bool> heartbeat(const Activity &activity);
    Result<> complete(const Activity &activity, const QByteArray &result);
    /// As cancelled, for the kind Cancelled.
    Result<> fail(const Activity &activity, const Error &error);

private:
    std::unique_ptr<Channel> m_channel;
    TemporalSettings m_settings;
    std::string m_space;
    std::string m_identity;
};

} // namespace fleet::temporal
