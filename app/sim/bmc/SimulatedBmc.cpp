#include "app/sim/bmc/SimulatedBmc.h"

#include <QJsonDocument>
#include <QUuid>

namespace fleet::sim {
namespace {

QJsonArray messageOf(const QString &name, const QString &text, const QJsonArray &arguments) {
    return {QJsonObject{{"MessageId", "Base.1.12." + name}, {"Message", text}, {"MessageArgs", arguments}}};
}

bool isSame(const QString &left, const QString &right) {
    return Tree::keyOf(left) == Tree::keyOf(right);
}

} // namespace

Response jsonResponse(int status, const QJsonObject &body) {
    return {status, QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

Response errorResponse(int status, const QString &messageName, const QString &text, const QJsonArray &arguments) {
    return jsonResponse(status,
                        {{"error", QJsonObject{{"code", "Base.1.12.GeneralError"},
                                               {"message", "See ExtendedInfo."},
                                               {"@Message.ExtendedInfo", messageOf(messageName, text, arguments)}}}});
}

SimulatedBmc::SimulatedBmc(Tree resources, const Quirks &habits, const QString &user, QString password,
                           const Clock &clock, EffectSink onEffect)
    : tree(std::move(resources)), quirks(habits), m_clock(clock), m_onEffect(std::move(onEffect)), m_user(user),
      m_password(std::move(password)) {
    const QJsonObject root = tree.get(kRoot);
    m_sessionsUri = Tree::uriOf(root[u"Links"][u"Sessions"]);
    for (const QString &system : tree.membersOf(root[u"Systems"])) {
        if (const QJsonObject body = tree.get(system); body[u"Actions"][u"#ComputerSystem.Reset"].isObject()) {
            m_hostUri = system;
        }
    }
    m_managerUri = tree.membersOf(root[u"Managers"]).value(0);
    m_biosUri = Tree::uriOf(tree.get(m_hostUri).value(u"Bios"));
    m_pendingBiosUri = Tree::uriOf(tree.get(m_biosUri).value(u"@Redfish.Settings")[u"SettingsObject"]);

    const QJsonValue accounts = tree.follow(root[u"AccountService"]).value(u"Accounts");
    m_accountsUri = Tree::uriOf(accounts);
    for (const QString &account : tree.membersOf(accounts)) {
        if (tree.get(account).value(u"UserName") == user) {
            m_accountUri = account;
        }
    }
    if (m_accountUri.isEmpty() && !m_accountsUri.isEmpty()) { // A capture has its owner's accounts, not ours.
        m_accountUri = Tree::uriOf(
            tree.addMember(accounts, user, {{"UserName", user}, {"RoleId", "Administrator"}, {"Enabled", true}}));
    }
}

Response SimulatedBmc::handle(const Request &request) {
    const Instant now = m_clock.now();
    if (m_bootEndsAt && now >= *m_bootEndsAt) {
        finishBoot();
    }
    if (m_flashEndsAt && now >= *m_flashEndsAt) {
        finishFlash();
    }
    m_sessions.removeIf(
        [&](decltype(m_sessions)::iterator session) { return now - session->usedAt > quirks.sessionTimeout; });
    const QUrl url = QUrl::fromEncoded(request.target);
    Response response = route(request, url.path(), QUrlQuery(url));
    response.delay = quirks.latency;
    return response;
}

Response SimulatedBmc::route(const Request &request, const QString &path, const QUrlQuery &query) {
    QJsonParseError parse{};
    const QJsonObject body = QJsonDocument::fromJson(request.body, &parse).object();
    if ((request.method == "POST" || request.method == "PATCH") && parse.error != QJsonParseError::NoError &&
        !request.headers.value("content-type").startsWith("multipart/")) {
        return errorResponse(400, "MalformedJSON", "The request body is not JSON.");
    }
    if (request.method == "GET" && isSame(path, kRoot)) {
        return read(path, query);
    }
    if (request.method == "POST" && isSame(path, m_sessionsUri)) {
        return login(body);
    }
    if (!isAuthenticated(request)) {
        return errorResponse(401, "NoValidSession", "There is no valid session.");
    }
    if (request.method == "DELETE") {
        return logout(path);
    }
    if (quirks.mustChangePassword && !isSame(path, m_accountUri)) {
        return errorResponse(403, "PasswordChangeRequired", "The password must be changed first.", {m_accountUri});
    }
    if (request.method == "POST") {
        const auto update = postUpdate(request, path, body);
        return update ? *update : post(path, body);
    }
    if (const QString stream = tree.get(kRoot + "/EventService").value(u"ServerSentEventUri").toString();
        !stream.isEmpty() && isSame(path, stream)) {
        return eventStream();
    }
    if (!tree.contains(path) && !(request.method == "PATCH" && isSame(path, m_pendingBiosUri))) {
        return errorResponse(404, "ResourceMissingAtURI", "There is no resource at this URI.");
    }
    if (request.method == "PATCH") {
        return patch(request, path, body);
    }
    return request.method == "GET" ? read(path, query)
                                   : errorResponse(405, "OperationNotAllowed", "The method is not allowed.");
}

bool SimulatedBmc::checkPassword(const QString &user, const QString &password) {
    if (isLockedOut() || user != m_user) {
        return false;
    }
    m_failedLogins = password == m_password ? 0 : m_failedLogins + 1;
    if (isLockedOut()) {
        m_onEffect("lockout");
    }
    return m_failedLogins == 0;
}

bool SimulatedBmc::isAuthenticated(const Request &request) {
    if (const auto session = m_sessions.find(request.headers.value("x-auth-token")); session != m_sessions.end()) {
        session->usedAt = m_clock.now();
        return true;
    }
    const QByteArray header = request.headers.value("authorization");
    const QString basic = QString::fromUtf8(QByteArray::fromBase64(header.mid(6)));
    return header.startsWith("Basic ") && checkPassword(basic.section(u':', 0, 0), basic.section(u':', 1));
}

Response SimulatedBmc::login(const QJsonObject &body) {
    if (!checkPassword(body[u"UserName"].toString(), body[u"Password"].toString())) {
        return errorResponse(401, "InsufficientPrivilege", "The login was refused.");
    }
    if (m_sessions.size() >= quirks.sessionLimit) {
        return errorResponse(503, "SessionLimitExceeded", "The maximum number of user sessions is reached.");
    }
    const QByteArray token = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QString id = QString::number(m_nextId++);
    const QString uri = (m_sessionsUri.endsWith(u'/') ? m_sessionsUri : m_sessionsUri + u'/') + id;
    m_sessions.insert(token, {uri, m_clock.now()});
    QJsonObject session{{"@odata.id", uri}, {"Id", id}, {"Name", "Session"}, {"UserName", m_user}};
    if (quirks.mustChangePassword) {
        session.insert("@Message.ExtendedInfo",
                       messageOf("PasswordChangeRequired", "The password must be changed first.", {m_accountUri}));
    }
    Response response = jsonResponse(201, session);
    response.headers = {{"X-Auth-Token", token}, {"Location", uri.toUtf8()}};
    return response;
}

Response SimulatedBmc::logout(const QString &path) {
    const auto removed =
        m_sessions.removeIf([&path](decltype(m_sessions)::iterator session) { return isSame(session->uri, path); });
    return removed > 0 ? Response{204} : errorResponse(404, "ResourceMissingAtURI", "There is no such session.");
}

QByteArray SimulatedBmc::etagOf(const QString &path) const {
    return "W/\"" + QByteArray::number(static_cast<qulonglong>(qHash(tree.get(path))), 16) + '"';
}

QJsonObject SimulatedBmc::pageOf(const QString &path, int skip) const {
    // A capture holds its later pages under their queries.
    if (const QString captured = path + "?$skip=" + QString::number(skip); skip > 0 && tree.contains(captured)) {
        return tree.get(captured);
    }
    QJsonObject body = tree.get(path);
    const QJsonArray all = body.value(u"Members").toArray();
    if (all.isEmpty() || (skip == 0 && (quirks.pageSize == 0 || all.size() <= quirks.pageSize))) {
        return body;
    }
    const qsizetype end = quirks.pageSize == 0 ? all.size() : std::min<qsizetype>(all.size(), skip + quirks.pageSize);
    QJsonArray page;
    for (qsizetype index = skip; index < end; ++index) {
        page.append(all[index]);
    }
    body["Members"] = page;
    if (end < all.size()) {
        body["Members@odata.nextLink"] = path + "?$skip=" + QString::number(end);
    }
    return body;
}

Response SimulatedBmc::read(const QString &path, const QUrlQuery &query) const {
    QJsonObject body = pageOf(path, std::max(query.queryItemValue("$skip").toInt(), 0));
    if (query.hasQueryItem("$expand") && quirks.expand != Quirks::Expand::Ignored) {
        const bool isAdvertised =
            tree.get(kRoot).value(u"ProtocolFeaturesSupported")[u"ExpandQuery"][u"NoLinks"].toBool();
        if (!isAdvertised || quirks.expand == Quirks::Expand::Rejected) {
            return errorResponse(501, "QueryNotSupported", "The query is not supported.");
        }
        QJsonArray members;
        for (const auto &member : body.value(u"Members").toArray()) {
            QJsonObject whole = tree.follow(member);
            if (quirks.expand == Quirks::Expand::DropsFields) {
                whole.remove(u"SerialNumber");
            }
            members.append(whole.isEmpty() ? member.toObject() : whole);
        }
        if (!members.isEmpty()) {
            body["Members"] = members;
        }
    }
    Response response = jsonResponse(200, body);
    response.headers.insert("ETag", etagOf(path));
    return response;
}

} // namespace fleet::sim
