#include "backends/kubernetes/KubeApi.h"

#include <QJsonDocument>

namespace fleet::kube {
namespace {

constexpr int kPageSize = 100;
/// In pages of 500, twice the 150,000 pods that Kubernetes supports in a cluster.
constexpr int kMaxPages = 600;

} // namespace

QJsonValue at(const QJsonObject &object, std::initializer_list<const char *> keys) {
    QJsonValue value = object;
    for (const char *key : keys) {
        value = value.toObject().value(QLatin1String(key));
    }
    return value;
}

QJsonObject trueCondition(const QJsonObject &object, const char *type) {
    for (const QJsonValue condition : at(object, {"status", "conditions"}).toArray()) {
        if (condition[u"type"] == type && condition[u"status"] == "True") {
            return condition.toObject();
        }
    }
    return {};
}

QString objectName(const QJsonObject &object) {
    return at(object, {"metadata", "name"}).toString();
}

QString uidOf(const QJsonObject &object) {
    return at(object, {"metadata", "uid"}).toString();
}

bool isBeingDeleted(const QJsonObject &object) {
    return at(object, {"metadata", "deletionTimestamp"}).isString();
}

bool hasFinished(const QJsonObject &pod) {
    const QJsonValue phase = at(pod, {"status", "phase"});
    return phase == "Succeeded" || phase == "Failed";
}

QString nodePath(const QString &node) {
    return "/api/v1/nodes/" + urlPart(node);
}

QString podsPath(const QString &space) {
    return "/api/v1/namespaces/" + urlPart(space) + "/pods";
}

bool Reply::isAbsent() const {
    return status == 404 && body[u"kind"] == "Status" && at(body, {"details", "name"}).isString();
}

QString Reply::message() const {
    const QString said = excerpt(body[u"message"].toString());
    return said.isEmpty() ? QString("HTTP %1").arg(status) : said;
}

Result<Reply> Api::send(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop) {
    HttpRequest request{.method = method, .path = path, .headers = {{"Accept", "application/json, */*"}}};
    if (!body.isEmpty()) {
        request.body = QJsonDocument(body).toJson(QJsonDocument::Compact);
    }
    if (method == "PATCH") {
        request.path += QString("?fieldManager=") + kManager;
        request.headers.insert("Content-Type", "application/merge-patch+json");
    }
    FLEET_ASSIGN(const HttpResponse response, m_client.send(request, stop));
    return Reply{response.status, response.body, QJsonDocument::fromJson(response.body).object()};
}

Result<QJsonObject> Api::get(const QString &path, Stop stop) {
    FLEET_ASSIGN(const Reply reply, send("GET", path, {}, stop));
    if (reply.isAbsent()) {
        return QJsonObject();
    }
    if (!reply.isSuccess() || uidOf(reply.body).isEmpty()) {
        return errorOf(reply);
    }
    return reply.body;
}

Result<QList<QJsonObject>> Api::list(const QString &path, const QString &query, Stop stop) {
    QList<QJsonObject> items;
    FLEET_TRY(forEach(path, query, [&items](const QJsonObject &item) { items.append(item); }, stop, kPageSize));
    return items;
}

Result<> Api::forEach(const QString &path, const QString &query, const std::function<void(const QJsonObject &)> &take,
                      Stop stop, int pageSize) {
    const QString first = path + "?limit=" + QString::number(pageSize) + (query.isEmpty() ? "" : "&") + query;
    QString next;
    for (int page = 0; page < kMaxPages; ++page) {
        FLEET_ASSIGN(const Reply reply,
                     send("GET", next.isEmpty() ? first : first + "&continue=" + urlPart(next), {}, stop));
        // Anything else read as an empty list would make a busy node look drained.
        if (!reply.isSuccess() || !reply.body[u"kind"].toString().endsWith(u"List")) {
            return errorOf(reply);
        }
        for (const QJsonValue item : reply.body[u"items"].toArray()) {
            take(item.toObject());
        }
        next = at(reply.body, {"metadata", "continue"}).toString();
        if (next.isEmpty()) {
            return {};
        }
    }
    return Error{ErrorKind::Mismatch,
                 Tr::tr("%1 sent more than %2 pages of %3.").arg(title(), QString::number(kMaxPages), path),
                 Tr::tr("Check that its url is right.")};
}

Result<> Api::remove(const QString &path, Stop stop, QJsonObject options) {
    options.insert("propagationPolicy", "Background"); // Without one, a Job leaves its pods running.
    FLEET_ASSIGN(const Reply reply, send("DELETE", path, options, stop));
    if (!reply.isSuccess() && !reply.isAbsent()) {
        return errorOf(reply);
    }
    return {};
}

Error Api::errorOf(const Reply &reply) const {
    if (reply.status == 401) {
        return m_client.refusedToken(now());
    }
    if (reply.status == 403) {
        return {ErrorKind::Rejected, Tr::tr("%1 does not permit it: %2.").arg(title(), reply.message()),
                Tr::tr("Bind the role in docs/schedulers.md to the token's account.")};
    }
    if (reply.status == 429 || reply.status == 410 || reply.isConflict()) {
        return {ErrorKind::Busy, Tr::tr("%1 cannot do it just now: %2.").arg(title(), reply.message()),
                Tr::tr("Retry.")};
    }
    if (reply.status >= 500) {
        return {ErrorKind::Unreachable, Tr::tr("%1 could not serve the request: %2.").arg(title(), reply.message()),
                Tr::tr("Check its control plane and the node's kubelet, and retry.")};
    }
    if (!reply.isSuccess() && reply.body[u"kind"] == "Status") {
        return {ErrorKind::Rejected, Tr::tr("%1 said no: %2.").arg(title(), reply.message()),
                Tr::tr("Check its settings in site.yaml.")};
    }
    return {ErrorKind::Mismatch,
            Tr::tr("What answers for %1 is not a Kubernetes API server (HTTP %2).")
                .arg(title(), QString::number(reply.status)),
            Tr::tr("Check that its url is right.")};
}

} // namespace fleet::kube
