#include "backends/listeners/Listeners.h"
#include "backends/listeners/ListeningCollector.h"
#include "models/base/Text.h"
#include "models/collectors/Handover.h"
#include "models/collectors/NodeLabels.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace fleet {
namespace {

namespace http = boost::beast::http;
using Parser = http::request_parser<http::string_body>;

constexpr int kMaxAlertSenders = 32;
constexpr std::uint64_t kMaxBodyBytes = 8 << 20;
constexpr std::uint32_t kMaxHeaderBytes = 16 << 10;
constexpr Duration kRequestTimeout = 30s;

/// Nothing for one that only informs.
std::optional<SignalLine> lineOf(const QJsonObject &alert, Instant now) {
    const QJsonObject labels = alert[u"labels"].toObject();
    const QString severity = labels[u"severity"].toString().toLower();
    const QString name = labels[u"alertname"].toString();
    if (name.isEmpty() || severity == u"info" || severity == u"none") {
        return std::nullopt;
    }
    const QJsonValue notes = alert[u"annotations"];
    const bool isCritical = QStringList{"critical", "page", "error", "fatal", "emergency"}.contains(severity);
    const QString gpu = labels[u"gpu"].toString();
    return SignalLine{.at = now,
                      .text = notes[u"summary"].toString(notes[u"description"].toString(name)),
                      .code = name,
                      .part = labels[u"UUID"].toString(gpu.isEmpty() ? labels[u"device"].toString() : "GPU " + gpu),
                      .level = isCritical ? "critical" : "warning"};
}

/// To Alertmanager, alerts that differ in any label are two. To us those with one name and part are one, which an end
/// must not clear while another of them still fires.
QList<SignalLine> withoutEarlyEnds(const QList<std::pair<SignalLine, bool>> &alerts) {
    QList<SignalLine> firing;
    QHash<std::pair<QString, QString>, bool> isCriticalByKey;
    for (const auto &[line, hasEnded] : alerts) {
        if (!hasEnded) {
            firing.append(line);
            isCriticalByKey[{line.code, line.part}] |= line.level == u"critical";
        }
    }
    QList<SignalLine> ends;
    for (const auto &[line, hasEnded] : alerts) {
        const auto other = isCriticalByKey.constFind({line.code, line.part});
        // Where only a milder one is left, the end comes first and that one begins again.
        if (hasEnded && (other == isCriticalByKey.cend() || (!*other && line.level == u"critical"))) {
            ends.emplace_back(line).level = "ok";
        }
    }
    return ends + firing;
}

class AlertListener final : public Listener {
public:
    explicit AlertListener(const CollectorContext &context) : Listener(context) {
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket *socket = m_server.nextPendingConnection()) {
                serve(socket);
            }
        });
    }

    Result<> listen(const QHostAddress &address, quint16 port) override {
        if (!address.isLoopback() && list().settings().telemetry.alertsToken.isEmpty()) {
            return Error{ErrorKind::Usage, Tr::tr("Anybody on the network could raise alerts."),
                         Tr::tr("Set telemetry.alerts_token.")};
        }
        return m_server.listen(address, port) ? Result<>() : cannotListen(m_server.errorString());
    }

private:
    void serve(QTcpSocket *socket) {
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QTimer::singleShot(m_server.children().size() > kMaxAlertSenders ? 0ms : kRequestTimeout, socket,
                           &QTcpSocket::abort);
        socket->setReadBufferSize(1 << 20);
        const auto parser = std::make_shared<Parser>();
        parser->body_limit(kMaxBodyBytes);
        parser->header_limit(kMaxHeaderBytes);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, parser, unread = QByteArray()]() mutable {
            unread += socket->readAll();
            if (const QByteArray status = statusOf(*parser, unread); !status.isEmpty()) {
                disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
                socket->write("HTTP/1.1 " + status + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
                socket->disconnectFromHost();
            }
        });
    }

    /// Empty while more is needed.
    QByteArray statusOf(Parser &parser, QByteArray &unread) {
        for (boost::system::error_code failure; !parser.is_done();) {
            const bool hadHeader = parser.is_header_done();
            unread.remove(
                0, static_cast<qsizetype>(parser.put(boost::asio::buffer(unread.constData(), unread.size()), failure)));
            if (failure && failure != http::error::need_more) {
                return failure == http::error::body_limit ? "413 Content Too Large" : "400 Bad Request";
            }
            if (!hadHeader && parser.is_header_done()) {
                if (QByteArray refusal = refusalOf(parser.get()[http::field::authorization]); !refusal.isEmpty()) {
                    return refusal;
                }
            }
            if (!parser.is_done() && (failure || unread.isEmpty())) {
                return unread.size() > static_cast<qsizetype>(kMaxBodyBytes) ? "400 Bad Request" : "";
            }
        }
        if (parser.get().method() != http::verb::post) {
            return "405 Method Not Allowed";
        }
        const QJsonValue alerts =
            QJsonDocument::fromJson(QByteArray::fromStdString(parser.get().body())).object().value(u"alerts");
        take(alerts.toArray());
        return alerts.isArray() ? "200 OK" : "400 Bad Request";
    }

    /// Empty if the sender is allowed.
    [[nodiscard]] QByteArray refusalOf(std::string_view offered) const {
        constexpr auto kUnauthorized = "401 Unauthorized";
        const QString &reference = list().settings().telemetry.alertsToken;
        if (reference.isEmpty()) {
            return m_server.serverAddress().isLoopback() ? "" : kUnauthorized;
        }
        // Digests, so that the time that a comparison takes says nothing of the token.
        const auto digest = [](const QByteArray &text) {
            return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
        };
        const auto token = context().services.secrets.resolve(reference);
        if (!token || token->isEmpty()) { // Its store may be away, and Alertmanager retries only after a 5xx.
            return "503 Service Unavailable";
        }
        const bool isRight = digest(QByteArray(offered.data(), static_cast<qsizetype>(offered.size()))) ==
                             digest("Bearer " + token->reveal().trimmed().toUtf8());
        return isRight ? "" : kUnauthorized;
    }

    void take(const QJsonArray &alerts) const {
        const Instant now = context().services.clock.now();
        QMap<QString, QList<std::pair<SignalLine, bool>>> linesByDevice;
        for (const auto &alert : alerts) {
            const WatchTarget *target = targetNamedBy(list(), alert.toObject().value(u"labels").toObject());
            if (const auto line = lineOf(alert.toObject(), now); line && target != nullptr) {
                linesByDevice[target->id].emplace_back(*line, alert.toObject().value(u"status") == "resolved");
            }
        }
        for (auto lines = linesByDevice.cbegin(); lines != linesByDevice.cend(); ++lines) {
            handIn(context().sink, {.deviceId = lines.key(),
                                    .source = SignalSource::Alerts,
                                    .at = now,
                                    .lines = withoutEarlyEnds(*lines)});
        }
    }

    QTcpServer m_server;
};

} // namespace

std::unique_ptr<Collector> makeAlertCollector(const CollectorContext &context) {
    return std::make_unique<ListeningCollector>(context, SignalSource::Alerts, &TelemetrySettings::alerts,
                                                [context] { return std::make_unique<AlertListener>(context); });
}

} // namespace fleet
