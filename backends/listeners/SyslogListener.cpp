#include "backends/listeners/Listeners.h"
#include "backends/listeners/ListeningCollector.h"
#include "models/collectors/Handover.h"
#include "models/collectors/Syslog.h"

#include <QNetworkDatagram>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>

namespace fleet {
namespace {

constexpr int kMaxSyslogSenders = 4096;
/// Of each sender in turn, so that one that floods waits on its own socket.
constexpr qint64 kBytesPerTurn = 64 << 10;
constexpr int kDatagramsPerTurn = 256;

class SyslogListener final : public Listener {
public:
    explicit SyslogListener(const CollectorContext &context) : Listener(context) {
        m_flush.setSingleShot(true);
        connect(&m_flush, &QTimer::timeout, this, [this] {
            for (const QString &id : m_batches.keys()) {
                flush(id);
            }
        });
        connect(&m_udp, &QUdpSocket::readyRead, this, [this] {
            for (int count = 0; count < kDatagramsPerTurn && m_udp.hasPendingDatagrams(); ++count) {
                const QNetworkDatagram datagram = m_udp.receiveDatagram(SyslogFramer::kMaxMessageBytes);
                take(datagram.data(), senderAt(datagram.senderAddress()));
            }
        });
        connect(&m_tcp, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket *socket = m_tcp.nextPendingConnection()) {
                serve(socket);
            }
        });
    }

    Result<> listen(const QHostAddress &address, quint16 port) override {
        if (!m_udp.bind(address, port, QAbstractSocket::DontShareAddress)) {
            return cannotListen(m_udp.errorString());
        }
        m_udp.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4 << 20);
        return m_tcp.listen(address, port) ? Result<>() : cannotListen(m_tcp.errorString());
    }

private:
    struct Batch {
        QList<SignalLine> lines;
        QHash<QString, qsizetype> rowByText;
    };

    /// Loopback is where a relay on this machine speaks from.
    [[nodiscard]] const WatchTarget *senderAt(const QHostAddress &address) const {
        bool isOld = false;
        const QHostAddress plain(address.toIPv4Address(&isOld));
        return address.isLoopback() ? nullptr : list().named((isOld ? plain : address).toString());
    }

    void serve(QTcpSocket *socket) {
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        if (m_tcp.children().size() > kMaxSyslogSenders) {
            socket->abort();
            return;
        }
        socket->setReadBufferSize(kBytesPerTurn);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, framer = SyslogFramer()]() mutable {
            const WatchTarget *sender = senderAt(socket->peerAddress());
            for (const QByteArray &message : framer.feed(socket->readAll())) {
                take(message, sender);
            }
        });
    }

    /// A node that we know by its address speaks only for itself.
    void take(const QByteArray &bytes, const WatchTarget *sender) {
        const Instant now = context().services.clock.now();
        const auto message = readKernelSyslog(bytes, now);
        if (!message) {
            return;
        }
        const WatchTarget *target = sender != nullptr ? sender : list().named(message->host);
        if (target == nullptr) {
            return;
        }
        const Instant at = m_clocks[target->id].timeOf(message->stamp, now);
        Batch &batch = m_batches[target->id];
        if (const auto row = batch.rowByText.constFind(message->text); row != batch.rowByText.cend()) {
            ++batch.lines[*row].count;
            batch.lines[*row].at = std::max(batch.lines[*row].at, at);
            return;
        }
        batch.rowByText.insert(message->text, batch.lines.size());
        batch.lines.append({.at = at, .text = message->text});
        if (batch.lines.size() >= SignalReport::kMaxLines) {
            flush(target->id);
        } else if (!m_flush.isActive()) {
            m_flush.start(0); // Once every sender that is ready has had its turn.
        }
    }

    void flush(const QString &deviceId) {
        handIn(context().sink, {.deviceId = deviceId,
                                .source = SignalSource::KernelLog,
                                .at = context().services.clock.now(),
                                .lines = m_batches.take(deviceId).lines});
    }

    QHash<QString, Batch> m_batches;
    QHash<QString, SenderClock> m_clocks;
    QTimer m_flush;
    QUdpSocket m_udp;
    QTcpServer m_tcp;
};

} // namespace

std::unique_ptr<Collector> makeSyslogCollector(const CollectorContext &context) {
    return std::make_unique<ListeningCollector>(context, SignalSource::KernelLog, &TelemetrySettings::syslog,
                                                [context] { return std::make_unique<SyslogListener>(context); });
}

} // namespace fleet
