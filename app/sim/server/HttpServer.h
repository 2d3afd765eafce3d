#pragma once

#include "app/sim/server/Certificates.h"
#include "models/base/Clock.h"
#include "models/base/Result.h"

#include <QMap>

#include <functional>

namespace fleet::sim {

struct Request {
    QByteArray method;
    QByteArray target;
    QMap<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
};

struct Response {
    int status = 200;
    QByteArray body;
    QMap<QByteArray, QByteArray> headers;
    Duration delay{};
    /// The connection is closed in place of a reply.
    bool isLost = false;
    /// Keeps the reply open: it is asked several times a second for what to add.
    std::function<QByteArray()> stream;
};

/// One port. Once it listens, change it only through HttpServer::call().
struct Endpoint {
    TlsIdentity identity;
    std::function<Response(const Request &)> handler;
    /// The port is held, so that nothing else can take it, and every connection is dropped.
    bool isDead = false;
    /// Raising it closes kept connections, as a BMC that restarts does.
    int generation = 0;
    QString commonName;
    bool isPlain = false; ///< HTTP without TLS.

    /// One that is not given is made at first use: a large hall is mostly never asked anything.
    void ensureIdentity() {
        if (!identity.key) {
            identity = TlsIdentity::make(commonName);
        }
    }
};

/// HTTP and HTTPS on any number of loopback ports, on one thread of its own.
class HttpServer {
public:
    HttpServer();
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Port 0 takes any free one. Returns the port.
    Result<int> listen(int port, const std::shared_ptr<Endpoint> &endpoint, const QString &address = "127.0.0.1");
    /// Runs `work` on the server's thread, between requests, and waits for it.
    void call(const std::function<void()> &work);

private:
    struct Loop;
    std::unique_ptr<Loop> m_loop;
};

} // namespace fleet::sim
