#pragma once

#include "backends/http/HttpPeer.h"
#include "backends/http/NetworkThread.h"
#include "models/ports/Bmc.h"

#include <QUrl>

namespace fleet {

using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QByteArray method = "GET";
    QString path; ///< With its query. It cannot lead away from the client's origin.
    QByteArray body;
    HttpHeaders headers;
    std::optional<Duration> timeout; ///< In place of the peer's.
    bool isUnrepeatable = false;     ///< Although it has no body.

    [[nodiscard]] bool isOneShot() const { return isUnrepeatable || !body.isEmpty(); }
};

struct HttpResponse {
    int status = 0;
    HttpHeaders headers; ///< Names in lower case.
    QByteArray body;
    Duration took{}; ///< Not counting the wait for its turn.

    [[nodiscard]] bool isSuccess() const { return status >= 200 && status < 300; }
};

/// Blocking HTTP to one peer, over kept connections. Any number of threads may call it, and take turns.
/// - Nothing is sent until the peer's certificate has passed.
/// - A request with a body, or an unrepeatable one, is sent at most once, and is not interrupted once it has started.
/// - Redirects are returned, never followed.
/// - When the peer has answered nobody for a whole time-out, what waits for its turn fails unsent.
class HttpClient {
public:
    HttpClient(NetworkThread &network, HttpPeer peer);
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// The replies, in the order of the requests. After one finds the peer gone, the rest are not tried.
    QList<Result<HttpResponse>> sendAll(const QList<HttpRequest> &requests, Stop stop);
    Result<HttpResponse> send(const HttpRequest &request, Stop stop) { return sendAll({request}, stop).front(); }

    /// A GET whose reply has no end. It takes no turn, and `take` is called on the network's thread.
    std::unique_ptr<EventStream> follow(const HttpRequest &request,
                                        const std::function<void(const QByteArray &)> &take);

    [[nodiscard]] const QUrl &origin() const { return m_origin; }

private:
    class Link;

    NetworkThread &m_network;
    QUrl m_origin;
    std::shared_ptr<Link> m_link;
};

} // namespace fleet
