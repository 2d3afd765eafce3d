#pragma once

#include "app/hub/Hub.h"
#include "backends/server/HttpServer.h"

#include <QJsonArray>

namespace fleet::hub {

using Reply = Result<ServerReply>;
class Api;

/// One request, whose token has passed its route's checks.
struct Call {
    Api &api;
    Hub &hub;
    const ServerRequest &request;
    Grant grant;
    QString id; ///< What stood for `{id}` in the path.

    [[nodiscard]] QString query(const QString &name) const {
        return request.query.queryItemValue(name, QUrl::FullyDecoded);
    }
    [[nodiscard]] Result<QJsonObject> body() const;
    [[nodiscard]] QString tenantId() const { return Tenant::idOf(grant.tenant); }
    /// Of a page: 100 unless asked, and at most 1,000.
    [[nodiscard]] Result<int> limit() const;
    /// The same for a repeat of a request with an idempotency key, so that even a crash in between queues nothing
    /// twice.
    [[nodiscard]] QString intentId(const QString &part) const;
};

/// A tenant's token opens Tenant routes and Holder routes, and no other. A satellite's likewise.
enum class Audience { Anybody, Holder, Staff, Tenant, Satellite };

struct Route {
    const char *method;
    const char *path;
    Audience audience;
    Reply (*handle)(const Call &);
    Role leastRole = Role::Viewer;
    bool needsEverySite = false;
    qint64 maxBodyBytes = 0; ///< With none, `limits.body_kib`.
};

const QList<Route> &routes();
QList<Route> accessRoutes();
QList<Route> fleetRoutes();
QList<Route> radarRoutes();
QList<Route> scaleRoutes();
QList<Route> syncRoutes();
QList<Route> webhookRoutes();

ServerReply jsonReply(const QJsonObject &body, int status = 200);
/// RFC 9457.
ServerReply problem(int status, const QString &cause, const QString &remedy = {});
ServerReply notFound();

/// A page of rows `0` to `count`. `itemAt` gives nothing for a row that is left out. The cursor is the id of the last
/// item, so it tells nothing of rows that its holder may not see.
Reply pageOf(const Call &call, int count, const std::function<int(const QString &id)> &rowOf,
             const std::function<QString(int row)> &idAt,
             const std::function<std::optional<QJsonObject>(int row)> &itemAt);

template <typename Record>
Reply pageOf(const Call &call, const RecordTable<Record> &table,
             const std::type_identity_t<std::function<std::optional<QJsonObject>(const Record &)>> &itemOf,
             const std::function<bool(int row)> &mayBeListed = {}) {
    return pageOf(
        call, table.size(), [&table](const QString &id) { return table.rowOf(id); },
        [&table](int row) { return table.borrow(row)->id; },
        [&](int row) { return !mayBeListed || mayBeListed(row) ? itemOf(*table.borrow(row)) : std::nullopt; });
}

template <typename Record>
Reply pageOf(const Call &call, const QList<Record> &list,
             const std::type_identity_t<std::function<std::optional<QJsonObject>(const Record &)>> &itemOf) {
    RecordTable<Record> table;
    for (const Record &record : list) {
        table.put(record);
    }
    return pageOf(call, table, itemOf);
}

/// Takes intents through the door. One that it refuses is a problem, and otherwise they are queued and returned.
Result<std::variant<QList<Action>, ServerReply>>
submitThroughDoor(const Call &call, const Snapshot &snapshot, QList<Action> intents, const QByteArray &attachment = {});
Reply pageOfNotices(const Call &call);
Reply streamOfNotices(const Call &call);

/// Finds each request its route, and holds it to the token, the limits and the idempotency key.
class Api final : public HttpHandler {
public:
    explicit Api(Hub &hub) : m_hub(hub) {}

    std::variant<qint64, ServerReply> admit(const ServerRequest &head) override;
    ServerReply handle(const ServerRequest &request) override;
    ServerReply refuse(int status) override;

    /// None for a token that is unknown, has expired or is revoked.
    Result<std::optional<Grant>> authenticate(const ServerRequest &request);
    [[nodiscard]] QMap<int, qint64> repliesByStatus();

    /// Work that every follower would otherwise repeat. It is done again when `version` differs, or after a second.
    template <typename Value>
    Result<std::shared_ptr<const Value>> shared(const QString &key, qint64 version,
                                                const std::function<Result<Value>()> &make) {
        const std::scoped_lock lock(m_sharing);
        if (const Instant now = m_hub.now(); std::chrono::abs(now - m_sharedAt) > 1s || m_shared.size() > 64) {
            m_shared.clear();
            m_sharedAt = now;
        }
        if (!m_shared.contains(key) || m_shared[key].first != version) {
            FLEET_ASSIGN(Value made, make());
            m_shared.insert(key, {version, std::make_shared<const Value>(std::move(made))});
        }
        return std::static_pointer_cast<const Value>(m_shared[key].second);
    }

    /// Held while intents go through the door, so that each sees those before it.
    std::mutex door;
    /// Called with a line for each write and each refusal.
    std::function<void(const QString &)> log = [](const QString &) {};

private:
    struct Entry {
        const Route *route = nullptr;
        Grant grant;
        QString id;
        std::optional<ServerReply> refusal;
    };
    struct Allowance {
        double left = 0;
        Instant at;
    };

    Entry enter(const ServerRequest &request);
    bool isWithinRate(const QString &client, int perSecond);
    Reply handleOnce(const Route &route, const Call &call);
    ServerReply counted(const ServerRequest &request, const Grant &grant, ServerReply reply);

    Hub &m_hub;
    std::mutex m_mutex;
    QHash<QString, Allowance> m_allowances;
    QMap<int, qint64> m_replies;
    QSet<QString> m_keysInUse;
    std::mutex m_sharing;
    QHash<QString, std::pair<qint64, std::shared_ptr<const void>>> m_shared;
    Instant m_sharedAt;
};

/// A reply that is kept for a day under its idempotency key.
struct KeptReply {
    static constexpr const char *kRecordKind = "reply";

    QString id;
    QString requestDigest;
    int status = 0;
    QString body; ///< Empty where it held a secret.
    Instant at;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("request", self.requestDigest);
        field("status", self.status);
        field("body", self.body);
        field("at", self.at);
    }
};

} // namespace fleet::hub
