#pragma once

#include "app/hub/Api.h"
#include "backends/api/SyncClient.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace fleet::test {

/// Carries requests to a hub in this process. It drops them, delays them, repeats them and loses their replies.
class FlakyNetwork {
public:
    FlakyNetwork(QRandomGenerator &random, const Clock &hubClock) : m_random(random), m_hubClock(hubClock) {}

    Result<HttpResponse> carry(const HttpRequest &sent, const QByteArray &token, bool isReliable) {
        ServerRequest request{
            .method = sent.method, .headers = {{"authorization", "Bearer " + token}}, .body = sent.body};
        request.setTarget(sent.path);
        const int fate = isReliable ? 99 : m_random.bounded(100);
        if (fate < 15) {
            return Error{ErrorKind::Unreachable, "dropped", {}};
        }
        if (fate < 35) { // It turns up later, out of order: in place of now, or as well.
            m_delayed.append(request);
        }
        const HttpResponse response = fate < 25 ? HttpResponse{} : handle(request);
        if (fate < 25 || (fate >= 35 && fate < 50)) {
            return Error{ErrorKind::OutcomeUnknown, "no reply, or the console crashed before it", {}};
        }
        return response;
    }

    /// False if none was delayed.
    bool deliverLate() {
        if (m_delayed.isEmpty()) {
            return false;
        }
        handle(m_delayed.takeAt(m_random.bounded(m_delayed.size())));
        return true;
    }

    std::unique_ptr<hub::Api> api;

private:
    HttpResponse handle(ServerRequest request) {
        request.receivedAt = m_hubClock.now();
        const ServerReply reply = api->handle(request);
        return {reply.status, {}, reply.body};
    }

    QRandomGenerator &m_random;
    const Clock &m_hubClock;
    QList<ServerRequest> m_delayed;
};

/// A replica with a real store and a clock that is wrong by `skew`.
struct FlakyConsole {
    FlakyConsole(const QString &path, const Clock &trueClock, QByteArray bearer)
        : name(QFileInfo(path).fileName()), folder(path), clock(trueClock), token(std::move(bearer)),
          store(must(LocalWorkspace::openDatabase(path))) {
        reboot();
    }

    void reboot() {
        ++boots;
        tables = std::make_unique<ReplicaTables>(folder);
        must(tables->open());
    }

    [[nodiscard]] Moment now() const {
        return {clock.now() + skew, QString::number(boots), clock.now().time_since_epoch()};
    }

    SyncClient over(FlakyNetwork &network, bool isReliable) const {
        return {*tables,
                [this, &network, isReliable](const HttpRequest &sent, Stop) {
                    return network.carry(sent, token, isReliable);
                },
                [this] { return now(); }};
    }

    /// What is wrong with its copy of the hub's store, or nothing.
    [[nodiscard]] QString differenceFrom(Store &hub) const {
        const auto recordsOf = [](Store &source) {
            QList<QJsonObject> records;
            must(source.readSince(0, [&records](QStringView, const QByteArray &body) {
                records.append(QJsonDocument::fromJson(body).object());
            }));
            return records;
        };
        return recordsOf(*store) == recordsOf(hub) ? QString() : name + " differs from the hub";
    }

    QString name;
    QString folder;
    const Clock &clock;
    QByteArray token;
    Duration skew{};
    int boots = 0;
    std::unique_ptr<SqlStore> store;
    std::unique_ptr<ReplicaTables> tables;
};

inline QByteArray tokenFor(hub::Hub &hub, const QString &name, const QString &role) {
    Grant grant = must(Grant::of(name, role, {}, {}));
    return must(hub.store().issue(grant, 24h * 999, false, hub.now())).reveal().toUtf8();
}

/// In memory where there is such a place, for tests that are not about the disk.
inline QString quickFolderTemplate() {
    return (QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) + "/fleet-test-XXXXXX";
}

} // namespace fleet::test
