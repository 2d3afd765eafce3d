#include "backends/http/WebClient.h"
#include "backends/hub/HubStore.h"
#include "models/sync/Protocol.h"
#include "tests/bench/Benchmark.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTimer>

#include <unistd.h>

#include <deque>

namespace fleet::bench {
namespace {

using test::must;

constexpr qint64 kLinkBytesASecond = 100'000'000 / 8;

int followerCount() {
    return sized(500);
}

/// Runs the event loop, without pauses of its own, until `isDone`.
Result<> spinUntil(const std::function<bool()> &isDone) {
    QTimer heartbeat;
    heartbeat.start(100ms);
    for (const QDeadlineTimer deadline(5min); !isDone();
         QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        if (deadline.hasExpired()) {
            return Error{ErrorKind::Unreachable, Tr::tr("The benchmark did not end in five minutes."), {}};
        }
    }
    return {};
}

class ServedInventory {
public:
    explicit ServedInventory(const QByteArray &csv) {
        must(runProgram(test::programPath("fleetctl"),
                        {"--store", path("store"), "inventory", "import", test::save(path("devices.csv"), csv)}));
        m_hub.setStandardErrorFile(path("hub.log"));
        m_hub.start(test::programPath("fleet-hub"),
                    {"--store", path("store"), "--listen", "127.0.0.1:0", "--end-with-input"});
        while (!m_hub.canReadLine() && m_hub.waitForReadyRead(120'000)) {
        }
        port = test::contentsOf(path("store/hub.port")).trimmed().toUShort();
        must(m_tokens.open());
    }
    ~ServedInventory() {
        m_hub.kill();
        m_hub.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ServedInventory)

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    QByteArray token() {
        Grant grant{.name = "bench", .role = Role::Operator};
        return must(m_tokens.issue(grant, 1h, false, systemClock().now())).reveal().toUtf8();
    }

    quint16 port = 0;

private:
    QTemporaryDir m_folder;
    HubStore m_tokens{path("store")};
    QProcess m_hub;
};

/// Passes connections on to a port, and lets replies through at 100 Mbit/s.
class SlowLink : public QTcpServer {
public:
    explicit SlowLink(quint16 target) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket *near = nextPendingConnection();
            auto *far = new QTcpSocket(near);
            far->setReadBufferSize(1 << 20);
            far->connectToHost(QHostAddress::LocalHost, target);
            connect(near, &QTcpSocket::readyRead, far, [near, far] { far->write(near->readAll()); });
            connect(near, &QTcpSocket::disconnected, near, &QObject::deleteLater);
            connect(&m_ticks, &QTimer::timeout, near, [this, near, far] {
                // Time in which there was nothing to send is not saved up.
                const qint64 now = m_clock.nsecsElapsed();
                m_freeAt = std::max(m_freeAt, now - 20'000'000);
                const qint64 sent = near->write(far->read((now - m_freeAt) * kLinkBytesASecond / 1'000'000'000));
                m_freeAt += sent * 1'000'000'000 / kLinkBytesASecond;
                bytes += sent;
            });
        });
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.start(2ms);
        m_clock.start();
    }

    qint64 bytes = 0;

private:
    QTimer m_ticks;
    QElapsedTimer m_clock;
    qint64 m_freeAt = 0;
};

Result<double> copyOverLink(const QString &from, const QString &to) {
    const QByteArray content = test::contentsOf(from);
    QTcpServer source;
    source.listen(QHostAddress::LocalHost);
    QObject::connect(&source, &QTcpServer::newConnection, &source,
                     [&] { source.nextPendingConnection()->write(content); });
    const SlowLink link(source.serverPort());
    QFile copy(to);
    QElapsedTimer timer;
    timer.start();
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, link.serverPort());
    qint64 copied = copy.open(QIODevice::WriteOnly) ? 0 : content.size();
    FLEET_TRY(
        spinUntil([&] { return (copied += std::max<qint64>(0, copy.write(socket.readAll()))) >= content.size(); }));
    copy.flush();
    ::fsync(copy.handle());
    return secondsOf(timer);
}

/// Follows the hub as a console does, less the storing.
class Follower {
public:
    Follower(quint16 port, QByteArray token, Cursor cursor) : m_token(std::move(token)), m_cursor(std::move(cursor)) {
        m_socket.connectToHost(QHostAddress::LocalHost, port);
        m_socket.waitForConnected();
        QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_socket, [this] { read(); });
    }

    void ask(Duration wait) {
        m_socket.write(
            QString("GET /v1/sync/changes?after=%1&hash=%2&wait=%3 HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer "
                    "%4\r\n\r\n")
                .arg(QString::number(m_cursor.position), m_cursor.hash, QString::number(wait.count()), m_token)
                .toUtf8());
        m_socket.flush();
    }

    std::function<void(const QByteArray &)> onReply;

private:
    void read() {
        m_unread += m_socket.readAll();
        const qsizetype body = m_unread.indexOf("\r\n\r\n") + 4;
        const qsizetype length =
            m_unread.mid(m_unread.indexOf("Content-Length: ") + 16, 12).split('\r').first().toLongLong();
        if (body > 4 && m_unread.size() >= body + length) {
            const QByteArray reply = std::exchange(m_unread, {}).mid(body);
            m_cursor = json::decode<Cursor>(QJsonDocument::fromJson(reply.left(reply.indexOf('\n')))[u"cursor"]);
            onReply(reply);
        }
    }

    QTcpSocket m_socket;
    QByteArray m_token;
    Cursor m_cursor;
    QByteArray m_unread;
};

Result<double> bareBroadcast(const QString &path, const QByteArray &message) {
    QTcpServer server;
    server.setMaxPendingConnections(followerCount());
    server.setListenBacklogSize(followerCount());
    server.listen(QHostAddress::LocalHost);
    std::vector<QTcpSocket> listeners(followerCount());
    QList<QTcpSocket *> speakers;
    qint64 heard = 0;
    for (QTcpSocket &listener : listeners) {
        listener.connectToHost(QHostAddress::LocalHost, server.serverPort());
        QObject::connect(&listener, &QTcpSocket::readyRead, &listener, [&] { heard += listener.readAll().size(); });
        FLEET_TRY(spinUntil([&] { return server.hasPendingConnections(); }));
        speakers.append(server.nextPendingConnection());
    }
    QFile journal(path);
    std::ignore = journal.open(QIODevice::Append | QIODevice::Unbuffered);
    QElapsedTimer timer;
    timer.start();
    journal.write(message);
    ::fsync(journal.handle());
    for (QTcpSocket *speaker : std::as_const(speakers)) {
        speaker->write(message);
        speaker->flush();
    }
    FLEET_TRY(spinUntil([&] { return heard == followerCount() * message.size(); }));
    return secondsOf(timer);
}

} // namespace

Result<Measurement> measureFirstSync() {
    ServedInventory hub(largeInventory());
    SlowLink link(hub.port);
    const auto ours = [&]() -> Result<double> {
        QDir(hub.path("replica")).removeRecursively();
        link.bytes = 0;
        QProcess sync;
        sync.setEnvironment(QProcess::systemEnvironment() << "FLEET_TOKEN=" + hub.token());
        QElapsedTimer timer;
        timer.start();
        sync.start(test::programPath("fleetctl"), {"--store", hub.path("replica"), "--hub",
                                                   QString("http://127.0.0.1:%1").arg(link.serverPort()), "sync"});
        FLEET_TRY(spinUntil([&] { return sync.state() == QProcess::NotRunning; }));
        const double seconds = secondsOf(timer);
        const auto last =
            runProgram(test::programPath("fleetctl"), {"--store", hub.path("replica"), "--hub", "http://127.0.0.1:1",
                                                       "node", "show", QString("gpu-%1-9").arg(sized(10'000) - 1)});
        return last ? Result<double>(seconds) : last.error();
    };
    FLEET_ASSIGN(Measurement result,
                 compare(ours, [&] { return copyOverLink(hub.path("store/fleet.db"), hub.path("copy.db")); }));
    result.baselineName = "copying fleet.db";
    result.work = QString("%L1 devices over 100 Mbit/s").arg(sized(100'000));
    result.details = {{"sent_mb", static_cast<double>(link.bytes) / 1e6},
                      {"store_mb", static_cast<double>(QFileInfo(hub.path("store/fleet.db")).size()) / 1e6}};
    return result;
}

Result<Measurement> measureFanOut() {
    ServedInventory hub("name,site,role\nn1,Lab,server\n");
    std::deque<Follower> followers;
    int replies = 0;
    int told = 0;
    QByteArray reason = "none yet";
    QByteArray message;
    for (int index = 0; index < followerCount(); ++index) {
        Follower &follower = followers.emplace_back(hub.port, hub.token(), Cursor{});
        follower.onReply = [&](const QByteArray &reply) {
            ++replies;
            if (reply.contains(reason)) {
                ++told;
                message = reply;
            } else {
                follower.ask(30s);
            }
        };
        follower.ask(0s);
    }
    FLEET_TRY(spinUntil([&] { return replies >= followerCount(); }));
    QTcpSocket author;
    author.connectToHost(QHostAddress::LocalHost, hub.port);
    const QByteArray token = hub.token();
    int round = 0;
    const auto ours = [&]() -> Result<double> {
        // Until they are all waiting again, and the last change has been signed and announced.
        const QDeadlineTimer settled(1500ms);
        FLEET_TRY(spinUntil([&] { return settled.hasExpired(); }));
        reason = "round " + QByteArray::number(++round) + '.';
        told = 0;
        const QByteArray body =
            compactJson({{"kind", "cordon"}, {"nodes", QJsonArray{"n1"}}, {"reason", QString(reason)}});
        QElapsedTimer timer;
        timer.start();
        author.write("POST /v1/actions HTTP/1.1\r\nHost: hub\r\nAuthorization: Bearer " + token +
                     "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        FLEET_TRY(spinUntil([&] { return told == followerCount(); }));
        const double seconds = secondsOf(timer);
        for (Follower &follower : followers) {
            follower.ask(30s);
        }
        return seconds;
    };
    FLEET_ASSIGN(Measurement result, compare(ours, [&] { return bareBroadcast(hub.path("bare"), message); }));
    result.baselineName = "one fsync and a bare broadcast";
    result.work = QString("a cordon, until the last of %1 followers has it").arg(followerCount());
    return result;
}

} // namespace fleet::bench
