#include "backends/itsm/Connector.h"

#include "models/base/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace fleet {

namespace {

/// Each system has its own place for them. ServiceNow's message is only "Operation Failed".
QString wordsIn(const QJsonObject &reply) {
    QStringList words;
    for (const QJsonValue &part : {reply[u"error"][u"message"], reply[u"error"][u"detail"], reply[u"error"][u"errors"],
                                   reply[u"message"], reply[u"errorMessages"], reply[u"errors"]}) {
        words +=
            (part.isObject() ? QVariant(part.toObject().toVariantMap().values()) : part.toVariant()).toStringList();
    }
    return joinFilled(words, " ").simplified();
}

} // namespace

std::unique_ptr<TicketSystem> Connector::make(const Means &means) {
    switch (means.setting.kind) {
    case TicketKind::Jira:
        return makeJira(means);
    case TicketKind::PagerDuty:
        return makePagerDuty(means);
    default:
        return makeServiceNow(means);
    }
}

Result<QJsonObject> Connector::call(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop) {
    FLEET_ASSIGN(const Secret password, secret(setting().secret));
    const QByteArray login = setting().user.isEmpty()
                                 ? "Bearer " + password.reveal().toUtf8()
                                 : "Basic " + (setting().user + u':' + password.reveal()).toUtf8().toBase64();
    return send(setting().url,
                {method,
                 path,
                 body.isEmpty() ? QByteArray() : compactJson(body),
                 {{"Authorization", login}, {"Accept", "application/json"}}},
                stop);
}

Result<QJsonObject> Connector::send(const QString &url, const HttpRequest &request, Stop stop) {
    m_retryAfter = {};
    FLEET_ASSIGN(const HttpResponse response, m_means.web.send(QUrl(url), request, m_means.caFile, stop));
    const QJsonObject reply = QJsonDocument::fromJson(response.body).object();
    // With an expired token Jira goes on as for a stranger: a search finds nothing, and an issue is not there.
    if (const QByteArray login = response.headers.value("x-seraph-loginreason");
        login.contains("AUTHENTICATED_FAILED") || login.contains("AUTHENTICATION_DENIED")) {
        return Error{ErrorKind::Login,
                     Tr::tr("%1 did not accept the token, which may have expired.").arg(setting().name),
                     Tr::tr("Check its user and its secret.")};
    }
    // A sleeping instance or a sign-in page answers 200 with HTML, which must not pass for "no ticket found".
    if (response.isSuccess() && (!reply.isEmpty() || response.status == 204)) {
        return reply;
    }
    m_retryAfter = retryAfterOf(response);
    // A 403 may be about one ticket alone: ServiceNow's rules and policies answer so.
    static const QMap<int, ErrorKind> kKinds{
        {401, ErrorKind::Login}, {404, ErrorKind::Unsupported}, {429, ErrorKind::Busy}};
    const QString said = wordsIn(reply);
    return Error{kKinds.value(response.status, ErrorKind::Rejected),
                 Tr::tr("%1 answered %2. %3").arg(setting().name, number(response.status), said.left(300)).trimmed(),
                 response.status == 429 ? QString() : Tr::tr("Check its entry in hub.yaml, and the account's rights.")};
}

Result<TicketRef> Connector::checked(const TicketRef &ticket) const {
    if (static const QRegularExpression kId(R"(\A[\w-]{1,100}\z)"); kId.match(ticket.id).hasMatch()) {
        return ticket;
    }
    return Error{ErrorKind::OutcomeUnknown, Tr::tr("%1 did not say which ticket it is.").arg(setting().name), {}};
}

} // namespace fleet
