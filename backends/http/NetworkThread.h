#pragma once

#include <QThread>

#include <functional>

namespace fleet {

/// The thread that owns every socket, so that a connection can outlive the pool thread that first used it.
class NetworkThread {
public:
    NetworkThread();
    ~NetworkThread();
    Q_DISABLE_COPY_MOVE(NetworkThread)

    /// Runs `work` on the thread, in the order posted.
    void post(std::function<void()> work);

private:
    QThread m_thread;
    QObject m_receiver;
};

} // namespace fleet
