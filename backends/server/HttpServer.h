#pragma once

#include "backends/http/HttpClient.h"

#include <QUrlQuery>

namespace fleet {

struct ServerRequest {
    QByteArray method;
    QString path; ///< Still percent-encoded.
    QUrlQuery query;
    HttpHeaders headers; ///< Names in lower case.
    QByteArray body;
    QString peer;
    Instant receivedAt;     ///< When its head had come.
    bool hasWaited = false; ///< Its first reply asked to wait, and it must now be answered.

    void setTarget(const QString &target) {
        path = target.section(u'?', 0, 0);
        query.setQuery(target.section(u'?', 1).replace(u'+', "%20"));
    }
};

struct ServerReply {
    int status = 200;
    QByteArray body;
    HttpHeaders headers;
    /// Quick, and called on the server's thread. If given, nothing is sent: the request is handled again once it is
    /// true, or after `patience`.
    std::function<bool()> hasNews;
    Duration patience{};
    /// If given too, the reply stays open, and this is asked at those times for what to add. Nothing ends it.
    std::function<std::optional<QByteArray>()> more;
};

class HttpHandler {
public:
    virtual ~HttpHandler() = default;
    /// On the server's thread, before a body is read: the most bytes that it may have, or the reply in its place.
    virtual std::variant<qint64, ServerReply> admit(const ServerRequest &head) = 0;
    /// On a pool. It may block.
    virtual ServerReply handle(const ServerRequest &request) = 0;
    /// For what the server turns away by itself.
    virtual ServerReply refuse(int status) = 0;
};

struct ServerOptions {
    QString address; ///< `ADDRESS:PORT`. Port 0 takes any free one.
    QString certificateFile;
    QString keyFile;
    int maxConnections = 2048;
};

/// HTTP/1.1 on a thread of its own. A head may have 16 KiB and take 10 s; an idle connection is closed after 75 s.
class HttpServer {
public:
    explicit HttpServer(HttpHandler &handler);
    /// Stops listening, and lets the requests that are being handled finish.
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Plain HTTP is served on loopback only. Returns the port.
    Result<int> listen(const ServerOptions &options);
    /// From any thread: a reply that waits may have news.
    void nudge();

private:
    class Site;

    NetworkThread m_thread;
    Site *m_site = nullptr;
};

} // namespace fleet
