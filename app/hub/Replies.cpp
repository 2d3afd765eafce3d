#include "app/hub/Api.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/sync/Intake.h"

#include <QUuid>

namespace fleet::hub {
namespace {

constexpr Duration kStreamHeartbeat = 15s;

Result<qint64> sequenceFrom(const QString &text) {
    bool isNumber = text.isEmpty();
    const qint64 sequence = isNumber ? 0 : text.toLongLong(&isNumber);
    if (!isNumber) {
        return Error{ErrorKind::Usage, Tr::tr("The cursor is not one that the hub gave."),
                     Tr::tr("Start again without it.")};
    }
    return sequence;
}

/// Moves `sequence` past all that it has looked at.
Result<QList<Notice>> noticesFor(Hub &hub, const Grant &grant, qint64 &sequence, int limit) {
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    FLEET_ASSIGN(QList<Notice> notices, hub.store().noticesAfter(sequence, Tenant::idOf(grant.tenant), limit));
    sequence = notices.isEmpty() ? sequence : notices.last().sequence;
    notices.removeIf([&](const Notice &notice) { return !grant.covers(snapshot.fleet, notice.siteId); });
    return notices;
}

} // namespace

Result<QJsonObject> Call::body() const {
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(request.body.isEmpty() ? "{}" : request.body, &problem);
    if (!document.isObject()) {
        return Error{ErrorKind::Usage, Tr::tr("The body is not a JSON object (%1).").arg(problem.errorString()),
                     Tr::tr("See /v1/openapi.yaml.")};
    }
    return document.object();
}

Result<int> Call::limit() const {
    const int limit = query("limit").isEmpty() ? 100 : query("limit").toInt();
    if (limit < 1 || limit > 1000) {
        return Error{ErrorKind::Usage, Tr::tr("The limit is out of range."), Tr::tr("Give one from 1 to 1000.")};
    }
    return limit;
}

QString Call::intentId(const QString &part) const {
    const QByteArray key = request.headers.value("idempotency-key");
    return key.isEmpty() ? newId()
                         : QUuid::createUuidV5({}, QStringList{grant.actor(), request.path, part}.join(u'\n').toUtf8() +
                                                       '\n' + key + '\n' + request.body)
                               .toString(QUuid::WithoutBraces);
}

ServerReply jsonReply(const QJsonObject &body, int status) {
    return {status, compactJson(body) + '\n', {{"Content-Type", "application/json"}}};
}

ServerReply problem(int status, const QString &cause, const QString &remedy) {
    static const QMap<int, QString> kTitles{{400, "Bad Request"},
                                            {401, "Unauthorized"},
                                            {403, "Forbidden"},
                                            {404, "Not Found"},
                                            {405, "Method Not Allowed"},
                                            {409, "Conflict"},
                                            {410, "Gone"},
                                            {413, "Content Too Large"},
                                            {422, "Unprocessable Content"},
                                            {429, "Too Many Requests"},
                                            {431, "Request Header Fields Too Large"},
                                            {502, "Bad Gateway"},
                                            {503, "Service Unavailable"}};
    ServerReply reply = jsonReply({{"type", "about:blank"},
                                   {"title", kTitles.value(status, "Internal Server Error")},
                                   {"status", status},
                                   {"detail", cause},
                                   {"remedy", remedy}},
                                  status);
    reply.headers.insert("Content-Type", "application/problem+json");
    return reply;
}

ServerReply notFound() {
    return problem(404, Tr::tr("There is nothing with that id for this token."), Tr::tr("Take the id from a list."));
}

Reply pageOf(const Call &call, int count, const std::function<int(const QString &)> &rowOf,
             const std::function<QString(int)> &idAt, const std::function<std::optional<QJsonObject>(int)> &itemAt) {
    FLEET_ASSIGN(const int limit, call.limit());
    const QString cursor = call.query("cursor");
    int last = cursor.isEmpty() ? -1 : rowOf(cursor);
    if (!cursor.isEmpty() && last < 0) {
        return problem(400, Tr::tr("The cursor is not one that the hub gave."), Tr::tr("Start again without it."));
    }
    QJsonArray items;
    for (int row = last + 1; row < count; ++row) {
        const auto item = itemAt(row);
        if (item && items.size() == limit) {
            return jsonReply({{"items", items}, {"next", idAt(last)}});
        }
        if (item) {
            items.append(*item);
            last = row;
        }
    }
    return jsonReply({{"items", items}, {"next", QJsonValue()}});
}

Result<std::variant<QList<Action>, ServerReply>>
submitThroughDoor(const Call &call, const Snapshot &snapshot, QList<Action> intents, const QByteArray &attachment) {
    using Outcome = std::variant<QList<Action>, ServerReply>;
    QList<SentIntent> arrivals;
    for (Action &intent : intents) {
        intent.id = call.intentId(intent.deviceId);
        arrivals.append({.intent = intent, .knownUntil = snapshot.now});
    }
    const std::scoped_lock lock(call.api.door);
    FLEET_ASSIGN(const Snapshot current, call.hub.snapshot());
    const QList<Action> admitted =
        Intake(current.fleet, call.grant, call.hub.settings().secondPerson, current.now).admit(arrivals);
    for (const Action &action : admitted) {
        if (!action.isOpen()) {
            return Outcome(problem(action.guard == Guard::Role ? 403 : 400, action.cause, action.remedy));
        }
    }
    FLEET_TRY(call.hub.submit(admitted, {{admitted.value(0).id, attachment}}));
    return Outcome(admitted);
}

Reply pageOfNotices(const Call &call) {
    FLEET_TRY(call.hub.chronicle());
    FLEET_ASSIGN(const int limit, call.limit());
    FLEET_ASSIGN(qint64 sequence, sequenceFrom(call.query("cursor")));
    FLEET_ASSIGN(const QList<Notice> notices, noticesFor(call.hub, call.grant, sequence, limit));
    FLEET_ASSIGN(const QList<Notice> beyond, call.hub.store().noticesAfter(sequence, call.tenantId(), 1));
    QJsonArray items;
    for (const Notice &notice : notices) {
        items.append(notice.toJson());
    }
    return jsonReply({{"items", items}, {"next", beyond.isEmpty() ? QJsonValue() : QJsonValue(number(sequence))}});
}

Reply streamOfNotices(const Call &call) {
    struct Place {
        qint64 sequence = 0;
        std::atomic<qint64> lookedAt = -1; ///< The hub's last notice, when nothing more was there for us.
    };
    FLEET_TRY(call.hub.chronicle());
    const QString from =
        QString::fromLatin1(call.request.headers.value("last-event-id", call.query("cursor").toLatin1()));
    const auto place = std::make_shared<Place>();
    FLEET_ASSIGN(place->sequence, from.isEmpty() ? Result<qint64>(call.hub.lastNotice()) : sequenceFrom(from));
    const auto more = [place, &api = call.api, &hub = call.hub, request = call.request]() -> std::optional<QByteArray> {
        const auto grant = api.authenticate(request);
        if (!grant || !grant->has_value()) {
            return std::nullopt;
        }
        const qint64 last = hub.lastNotice();
        const qint64 before = place->sequence;
        const auto notices = noticesFor(hub, grant->value_or(Grant{}), place->sequence, 200);
        if (!notices) {
            return std::nullopt;
        }
        // A heartbeat only when it is due: otherwise its timing would tell of other tenants' events.
        const bool isHeartbeat = place->lookedAt == last;
        place->lookedAt = place->sequence == before ? last : -1;
        QByteArray bytes = isHeartbeat ? ":\n\n" : "";
        for (const Notice &notice : *notices) {
            bytes += "id: " + QByteArray::number(notice.sequence) + "\nevent: " + notice.type.toUtf8() +
                     "\ndata: " + compactJson(notice.toJson()) + "\n\n";
        }
        return bytes;
    };
    return ServerReply{.body = "retry: 2000\n\n",
                       .headers = {{"Content-Type", "text/event-stream"}, {"X-Accel-Buffering", "no"}},
                       .hasNews = [place, &hub = call.hub] { return place->lookedAt != hub.lastNotice(); },
                       .patience = kStreamHeartbeat,
                       .more = more};
}

} // namespace fleet::hub
