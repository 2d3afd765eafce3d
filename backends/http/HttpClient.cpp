#include "backends/http/HttpClient.h"

#include "backends/http/OneShotBody.h"
#include "backends/http/PeerErrors.h"
#include "backends/http/Tls.h"
#include "models/base/TimeText.h"

#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QPointer>
#include <QSslConfiguration>
#include <QTimer>

#include <atomic>
#include <deque>
#include <future>

namespace fleet {
namespace {

/// Qt opens no more to one host, and queues the rest where their time-outs would run.
constexpr int kMaxConnections = 6;
/// The replies to one call are held together, so together they may be only this many times as large as one.
constexpr int kFullRepliesPerCall = 4;
constexpr qint64 kReadBufferBytes = 1 << 20;

/// One call of sendAll().
struct Exchange {
    QList<HttpRequest> requests;
    QList<Result<HttpResponse>> results;
    std::promise<void> finished;
    qsizetype started = 0;
    int inFlight = 0;
    qint64 heldBytes = 0;
    bool isOver = false;
    std::optional<Error> fatal;
    QList<QNetworkReply *> reads;

    [[nodiscard]] bool hasUnsent() const { return started < requests.size(); }

    /// Fails what is unsent after a fatal error, and wakes the caller once every request has its result.
    void settle() {
        while (fatal && hasUnsent()) {
            results[started++] = *fatal;
        }
        if (inFlight == 0 && !hasUnsent() && !std::exchange(isOver, true)) {
            finished.set_value();
        }
    }
};

/// What is known of a request in flight.
struct Attempt {
    std::optional<Error> ourVerdict; ///< Why we cut it off.
    std::shared_ptr<bool> hasLeft = std::make_shared<bool>(false);
    bool mayHaveLeftUnseen = false; ///< Only the reading of a body shows that a request has left.
    QElapsedTimer age;
    QByteArray body; ///< So far.
};

struct StreamState {
    std::atomic<bool> isOpen = true;
    QPointer<QNetworkReply> reply; ///< The network thread's.
};

class Stream final : public EventStream {
public:
    Stream(NetworkThread &network, std::shared_ptr<StreamState> state)
        : m_network(network), m_state(std::move(state)) {}
    ~Stream() override {
        m_network.post([state = m_state] {
            if (state->reply) {
                state->reply->abort();
            }
        });
    }
    Q_DISABLE_COPY_MOVE(Stream)

    [[nodiscard]] bool isOpen() const override { return m_state->isOpen; }

private:
    NetworkThread &m_network;
    std::shared_ptr<StreamState> m_state;
};

} // namespace

/// The client's half on the network thread. One manager serves one pin: Qt never checks a kept connection again.
class HttpClient::Link {
public:
    explicit Link(HttpPeer peer) : m_peer(std::move(peer)) {}

    void enqueue(const std::shared_ptr<Exchange> &exchange) {
        m_waiting.push_back(exchange);
        pump();
    }

    void follow(const HttpRequest &request, const std::shared_ptr<StreamState> &state,
                const std::function<void(const QByteArray &)> &take) {
        if (!open()) {
            state->isOpen = false;
            return;
        }
        QNetworkReply *reply = state->reply = m_manager->get(prepare(request));
        reply->setReadBufferSize(kReadBufferBytes);
        holdToPin(reply, std::make_shared<Attempt>());
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, take] {
            if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 200) {
                take(reply->readAll());
            } else {
                reply->abort();
            }
        });
        QObject::connect(reply, &QNetworkReply::finished, reply, [reply, state] {
            state->isOpen = false;
            reply->deleteLater();
        });
    }

    void close() { m_manager.reset(); }

private:
    void pump() {
        while (!m_waiting.empty() && m_inFlight < std::clamp(m_peer.requestsAtOnce, 1, kMaxConnections)) {
            const auto exchange = m_waiting.front();
            if (!exchange->fatal && exchange->hasUnsent()) {
                const qsizetype index = exchange->started++;
                if (const auto begun = begin(exchange, index); !begun) {
                    exchange->results[index] = begun.error();
                }
            } else {
                m_waiting.pop_front();
            }
            exchange->settle();
        }
    }

    void failWaiting(const Error &why) {
        for (const auto &exchange : std::exchange(m_waiting, {})) {
            exchange->fatal = exchange->fatal.value_or(why);
            exchange->settle();
        }
    }

    Result<> open() {
        if (m_manager) {
            return {};
        }
        if (m_peer.pin.isEmpty()) {
            FLEET_ASSIGN(m_tls, authorityConfiguration(m_peer.caFile));
        } else {
            // With no authority, every certificate raises sslErrors, so none gets by without meeting the pin.
            m_tls = QSslConfiguration::defaultConfiguration();
            m_tls.setCaCertificates({});
        }
        m_manager = std::make_unique<QNetworkAccessManager>();
        m_manager->setProxy(QNetworkProxy::NoProxy);
        m_manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        return {};
    }

    [[nodiscard]] QNetworkRequest prepare(const HttpRequest &request) const {
        QUrl url = m_peer.origin;
        url.setPath(request.path.section(u'?', 0, 0), QUrl::TolerantMode);
        if (request.path.contains(u'?')) {
            url.setQuery(request.path.section(u'?', 1));
        }
        QNetworkRequest prepared(url);
        prepared.setSslConfiguration(m_tls);
        prepared.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        prepared.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        prepared.setAttribute(QNetworkRequest::AuthenticationReuseAttribute, QNetworkRequest::Manual);
        prepared.setRawHeader("Accept-Encoding", "identity");
        for (auto header = request.headers.begin(); header != request.headers.end(); ++header) {
            prepared.setRawHeader(header.key(), header.value());
        }
        if (request.isOneShot()) {
            prepared.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
            prepared.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
        }
        return prepared;
    }

    Result<> begin(const std::shared_ptr<Exchange> &exchange, qsizetype index) {
        FLEET_TRY(open());
        const HttpRequest &request = exchange->requests.at(index);
        const bool isFenced =
            request.method != "GET" && m_peer.kind != PeerKind::Service && m_peer.kind != PeerKind::Metrics;
        FLEET_TRY(isFenced ? Fence::check() : Result<>());
        const auto attempt = std::make_shared<Attempt>();
        QNetworkReply *reply = nullptr;
        if (!request.isOneShot()) {
            reply = request.method == "GET" ? m_manager->get(prepare(request))
                                            : m_manager->sendCustomRequest(prepare(request), request.method);
            exchange->reads.append(reply);
        } else {
            auto *body = new OneShotBody(request.body, attempt->hasLeft, isFenced);
            reply = m_manager->sendCustomRequest(prepare(request), request.method, body);
            body->setParent(reply);
            attempt->mayHaveLeftUnseen = request.body.isEmpty();
        }
        ++exchange->inFlight;
        ++m_inFlight;
        attempt->age.start();
        guard(reply, attempt, request.timeout.value_or(m_peer.timeout));
        QObject::connect(reply, &QNetworkReply::finished, reply, [this, exchange, index, reply, attempt] {
            --exchange->inFlight;
            --m_inFlight;
            exchange->reads.removeOne(reply);
            const bool wasInterrupted =
                exchange->fatal && reply->error() == QNetworkReply::OperationCanceledError && !*attempt->hasLeft;
            auto &result = exchange->results[index] = wasInterrupted ? *exchange->fatal : resultOf(*reply, *attempt);
            exchange->heldBytes += result ? result->body.size() : 0;
            if (const qint64 most = kFullRepliesPerCall * m_peer.maxReplyBytes; exchange->heldBytes > most) {
                result = tooLarge(m_peer, most);
            }
            if (!result && !exchange->fatal) {
                exchange->fatal = result.error();
            }
            m_answers += result ? 1 : 0;
            reply->disconnect(reply);
            reply->deleteLater();
            exchange->settle();
            pump();
        });
        return {};
    }

    static std::function<void(const Error &)> cutterOf(QNetworkReply *reply, const std::shared_ptr<Attempt> &attempt) {
        return [reply, attempt](const Error &why) {
            if (!attempt->ourVerdict) {
                attempt->ourVerdict = why;
            }
            reply->abort();
        };
    }

    void holdToPin(QNetworkReply *reply, const std::shared_ptr<Attempt> &attempt) {
        const auto cutOff = cutterOf(reply, attempt);
        QObject::connect(reply, &QNetworkReply::sslErrors, reply,
                         [this, reply, attempt](const QList<QSslError> &errors) {
                             const QString offered = fingerprintOf(reply->sslConfiguration().peerCertificate());
                             if (!m_peer.pin.isEmpty() && offered == m_peer.pin) {
                                 reply->ignoreSslErrors(
                                     errors); // With the list: the bare form would stick for later certificates too.
                             } else {
                                 attempt->ourVerdict = distrust(m_peer, offered);
                             }
                         });
        QObject::connect(reply, &QNetworkReply::encrypted, reply, [this, reply, cutOff] {
            if (const QString offered = fingerprintOf(reply->sslConfiguration().peerCertificate());
                !m_peer.pin.isEmpty() && offered != m_peer.pin) {
                cutOff(distrust(m_peer, offered));
            }
        });
    }

    /// Holds a reply to the pin, the time-out and the limit on size.
    void guard(QNetworkReply *reply, const std::shared_ptr<Attempt> &attempt, Duration timeout) {
        holdToPin(reply, attempt);
        const auto cutOff = cutterOf(reply, attempt);
        QObject::connect(reply, &QNetworkReply::downloadProgress, reply, [this, cutOff](qint64 received, qint64 total) {
            if (std::max(received, total) > m_peer.maxReplyBytes) {
                cutOff(tooLarge(m_peer, m_peer.maxReplyBytes));
            }
        });
        // Progress is told only ten times a second, and with no limit Qt reads chunks for as long as they come.
        // With one, it goes on only once its buffer has been emptied.
        reply->setReadBufferSize(kReadBufferBytes);
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [this, reply, attempt, cutOff] {
            attempt->body += reply->readAll();
            if (attempt->body.size() > m_peer.maxReplyBytes) {
                cutOff(tooLarge(m_peer, m_peer.maxReplyBytes));
            }
        });
        // Not singleShot(), whose timer lives to its end: thousands of them slow the thread down.
        auto *timer = new QTimer(reply);
        timer->setSingleShot(true);
        timer->start(timeout);
        QObject::connect(timer, &QTimer::timeout, reply, [this, reply, cutOff, timeout, answersBefore = m_answers] {
            if (!reply->isRunning()) {
                return;
            }
            const Error silence =
                unreachable(m_peer.origin, Tr::tr("no answer in %1").arg(durationText(timeout)), m_peer.kind);
            if (m_answers == answersBefore) {
                failWaiting(silence);
            }
            cutOff(silence);
        });
    }

    Result<HttpResponse> resultOf(QNetworkReply &reply, const Attempt &attempt) const {
        HttpResponse response{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
        // Qt's codes from 200 up only restate an HTTP status. Those below mean that the reply is not whole.
        const bool isWhole = reply.error() == QNetworkReply::NoError ||
                             (reply.error() > QNetworkReply::UnknownProxyError && response.status >= 300);
        if (isWhole && response.status > 0 && !attempt.ourVerdict) {
            for (const auto &[name, value] : reply.rawHeaderPairs()) {
                response.headers.insert(name.toLower(), value);
            }
            response.body = attempt.body;
            response.body += reply.readAll();
            response.took = Duration(attempt.age.elapsed());
            return response;
        }
        Error error = attempt.ourVerdict.value_or(unreachable(m_peer.origin, reply.errorString(), m_peer.kind));
        if (attempt.mayHaveLeftUnseen && error.kind == ErrorKind::Unreachable) {
            error.kind = ErrorKind::OutcomeUnknown;
        }
        return *attempt.hasLeft ? replyLost(m_peer) : error;
    }

    HttpPeer m_peer;
    QSslConfiguration m_tls;
    std::unique_ptr<QNetworkAccessManager> m_manager;
    std::deque<std::shared_ptr<Exchange>> m_waiting;
    int m_inFlight = 0;
    qint64 m_answers = 0;
};

HttpClient::HttpClient(NetworkThread &network, HttpPeer peer)
    : m_network(network), m_origin(peer.origin), m_link(std::make_shared<Link>(std::move(peer))) {}

HttpClient::~HttpClient() {
    m_network.post([link = m_link] { link->close(); });
}

std::unique_ptr<EventStream> HttpClient::follow(const HttpRequest &request,
                                                const std::function<void(const QByteArray &)> &take) {
    const auto state = std::make_shared<StreamState>();
    m_network.post([link = m_link, request, state, take] { link->follow(request, state, take); });
    return std::make_unique<Stream>(m_network, state);
}

QList<Result<HttpResponse>> HttpClient::sendAll(const QList<HttpRequest> &requests, Stop stop) {
    if (requests.isEmpty() || stop.stop_requested()) {
        return QList<Result<HttpResponse>>(requests.size(), cancelled());
    }
    const auto exchange = std::make_shared<Exchange>();
    exchange->requests = requests;
    exchange->results.resize(requests.size());
    const auto finished = exchange->finished.get_future();
    m_network.post([link = m_link, exchange] { link->enqueue(exchange); });
    const std::stop_callback onStop(stop, [this, exchange] {
        m_network.post([exchange] {
            exchange->fatal = cancelled();
            for (QNetworkReply *reply : QList(exchange->reads)) {
                reply->abort();
            }
            exchange->settle();
        });
    });
    finished.wait();
    return exchange->results;
}

} // namespace fleet
