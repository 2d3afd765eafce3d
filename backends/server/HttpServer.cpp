#include "backends/server/HttpServer.h"

#include "backends/files/Files.h"
#include "backends/server/Connection.h"

#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>
#include <QTcpServer>
#include <QThreadPool>

#include <future>

namespace fleet {
namespace {

/// Enough that calls to a provider or a scheduler that hangs leave some for the rest.
constexpr int kWorkers = 64;
constexpr Duration kLongestWindDown = 10s;

Result<QSslConfiguration> tlsFrom(const ServerOptions &options) {
    FLEET_ASSIGN(const QByteArray certificates, readFile(options.certificateFile, 1 << 20));
    FLEET_ASSIGN(const QByteArray keyBytes, readFile(options.keyFile, 1 << 20));
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(QSslCertificate::fromData(certificates));
    if (tls.localCertificate().isNull()) {
        return Error{ErrorKind::Input, Tr::tr("%1 holds no certificate.").arg(options.certificateFile),
                     Tr::tr("Give it in PEM.")};
    }
    tls.setPrivateKey(QSslKey(keyBytes, tls.localCertificate().publicKey().algorithm()));
    if (tls.privateKey().isNull()) {
        return Error{ErrorKind::Input, Tr::tr("%1 holds no key for that certificate.").arg(options.keyFile),
                     Tr::tr("Give an RSA or EC key in PEM, without a passphrase.")};
    }
    tls.setProtocol(QSsl::TlsV1_2OrLater);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

template <typename Work>
auto runOn(NetworkThread &thread, Work work) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    auto result = task.get_future();
    thread.post([task = std::make_shared<decltype(task)>(std::move(task))] { (*task)(); });
    return result.get();
}

} // namespace

class HttpServer::Site final : public QTcpServer {
public:
    explicit Site(HttpHandler &handler) : m_handler(handler) { m_pool.setMaxThreadCount(kWorkers); }

    Result<int> start(const ServerOptions &options) {
        const QUrl url("//" + options.address, QUrl::StrictMode);
        const QHostAddress address(url.host() == u"localhost" ? "127.0.0.1" : url.host());
        if (address.isNull() || url.port() < 0) {
            return Error{ErrorKind::Usage, Tr::tr("\"%1\" is no address to listen on.").arg(options.address),
                         Tr::tr("Write ADDRESS:PORT, such as 127.0.0.1:8470.")};
        }
        if (!options.certificateFile.isEmpty()) {
            FLEET_ASSIGN(m_tls, tlsFrom(options));
        } else if (!address.isLoopback()) {
            return Error{ErrorKind::Usage, Tr::tr("Tokens would cross the network in the clear."),
                         Tr::tr("Give --tls-certificate and --tls-key, or listen on 127.0.0.1.")};
        }
        m_maxConnections = options.maxConnections;
        setListenBacklogSize(1024);
        if (!listen(address, static_cast<quint16>(url.port()))) {
            return Error{ErrorKind::Usage, Tr::tr("%1 cannot be listened on: %2.").arg(options.address, errorString()),
                         Tr::tr("Stop what uses it, or choose another.")};
        }
        return int{serverPort()};
    }

    void forEach(void (Connection::*method)()) const {
        for (Connection *connection : QSet(m_connections)) {
            (connection->*method)();
        }
    }
    [[nodiscard]] bool isEmpty() const { return m_connections.isEmpty(); }
    void finish() {
        m_pool.waitForDone();
        qDeleteAll(QSet(m_connections));
    }

private:
    void incomingConnection(qintptr descriptor) override {
        auto *secure = m_tls ? new QSslSocket : nullptr;
        QTcpSocket *socket = secure != nullptr ? secure : new QTcpSocket;
        // Past twice the limit, even a refusal costs too much.
        if (!socket->setSocketDescriptor(descriptor) ||
            m_connections.size() >= 64 + (2 * qsizetype{m_maxConnections})) {
            delete socket;
            return;
        }
        if (m_tls) {
            secure->setSslConfiguration(*m_tls);
            secure->startServerEncryption();
        }
        const auto offload = [this](const std::function<std::function<void()>()> &work) {
            m_pool.start([this, work] { QMetaObject::invokeMethod(this, work(), Qt::QueuedConnection); });
        };
        auto *connection = new Connection(socket, m_handler, offload, this);
        m_connections.insert(connection);
        connect(connection, &QObject::destroyed, this, [this, connection] { m_connections.remove(connection); });
        if (m_connections.size() > m_maxConnections) {
            connection->turnAway(m_handler.refuse(429));
        }
    }

    HttpHandler &m_handler;
    std::optional<QSslConfiguration> m_tls;
    int m_maxConnections = 0;
    QSet<Connection *> m_connections;
    QThreadPool m_pool;
};

HttpServer::HttpServer(HttpHandler &handler) : m_site(runOn(m_thread, [&handler] { return new Site(handler); })) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only a promise that is broken throws.
HttpServer::~HttpServer() {
    runOn(m_thread, [this] {
        m_site->close();
        m_site->forEach(&Connection::windDown);
    });
    const Instant deadline = systemClock().now() + kLongestWindDown;
    while (!runOn(m_thread, [this] { return m_site->isEmpty(); }) && systemClock().now() < deadline) {
        systemClock().sleep(5ms, {});
    }
    runOn(m_thread, [this] {
        m_site->finish();
        delete m_site;
    });
}

Result<int> HttpServer::listen(const ServerOptions &options) {
    return runOn(m_thread, [&] { return m_site->start(options); });
}

void HttpServer::nudge() {
    m_thread.post([site = m_site] { site->forEach(&Connection::lookForNews); });
}

} // namespace fleet
