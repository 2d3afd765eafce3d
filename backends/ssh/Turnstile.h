#pragma once

#include "backends/ssh/Patience.h"
#include "backends/ssh/Route.h"

#include <condition_variable>
#include <map>
#include <mutex>

namespace fleet::ssh {

/// Limits the logins in progress at one host. sshd begins to drop them at ten, and a password must be tried once
/// before it is tried again.
class Turnstile {
public:
    /// A place, held until it is dropped.
    class Turn {
    public:
        Turn(Turnstile &turnstile, QString host) : m_turnstile(turnstile), m_host(std::move(host)) {}
        ~Turn();
        Q_DISABLE_COPY_MOVE(Turn)

        /// The host is answering, so those behind go on waiting.
        void noteSuccess() { m_hasSucceeded = true; }

    private:
        Turnstile &m_turnstile;
        QString m_host;
        bool m_hasSucceeded = false;
    };

    /// Waits for a place at the route's target. The patience then starts afresh.
    Result<std::shared_ptr<Turn>> enter(const Route &route, Patience &patience);

private:
    struct Queue {
        int inside = 0;
        int waiting = 0;
        quint64 successes = 0;
        std::condition_variable_any moved;
    };

    void dropIfEmpty(const QString &host);

    std::mutex m_mutex;
    std::map<QString, Queue> m_queues;
};

} // namespace fleet::ssh
