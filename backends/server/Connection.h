#pragma once

#include "backends/server/HttpServer.h"

#include <QTcpSocket>
#include <QTimer>

namespace fleet {

/// One client of an HttpServer, whose requests it takes one at a time. It lives on the server's thread, and deletes
/// itself.
class Connection final : public QObject {
public:
    /// Runs `work` on a pool, and then what that returns on the server's thread.
    using Offload = std::function<void(std::function<std::function<void()>()> work)>;

    Connection(QTcpSocket *socket, HttpHandler &handler, Offload offload, QObject *parent);
    ~Connection() override;
    Q_DISABLE_COPY_MOVE(Connection)

    /// Answers and closes, whatever the client is still sending.
    void turnAway(const ServerReply &reply);
    void lookForNews();
    /// Closes as soon as no reply is owed.
    void windDown();

private:
    enum class Phase { Reading, Working, Waiting, Closing };
    struct Parser;

    void read();
    bool takeHead();
    void dispatch();
    void answer(const ServerReply &reply);
    void resume();
    void write(const ServerReply &reply, bool closes);

    QTcpSocket *m_socket;
    HttpHandler &m_handler;
    Offload m_offload;
    std::unique_ptr<Parser> m_parser;
    QByteArray m_unread;
    ServerRequest m_request;
    ServerReply m_waiting;
    Phase m_phase = Phase::Reading;
    bool m_isLast = false;
    QTimer m_timer;
};

} // namespace fleet
