#pragma once

#include "backends/ssh/Route.h"
#include "models/ports/Secrets.h"

#include <QHash>

#include <mutex>

namespace fleet::ssh {

/// Keeps a refused password from being sent to the same host again, so that retries cannot lock the account.
/// Refusals are kept among the store's secrets, where the next program finds them.
class PasswordGuard {
public:
    static constexpr Duration kPause = 15min;

    PasswordGuard(SecretStore &secrets, Clock &clock) : m_secrets(secrets), m_clock(clock) {}

    Result<> permit(const Endpoint &endpoint, const Secret &password);
    void noteRefusal(const Endpoint &endpoint, const Secret &password);

private:
    SecretStore &m_secrets;
    Clock &m_clock;
    std::mutex m_mutex;
    QHash<QString, Secret> m_unsaved; ///< What the store could not take.
};

} // namespace fleet::ssh
