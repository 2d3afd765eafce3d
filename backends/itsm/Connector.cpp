#include "backends/itsm/Connector.h"

#include "models/base/Text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace fleet {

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
    // A sleeping instance or a sign-in page answers 200 with HTML, which must not pass for "no ticket found".
    if (response.isSuccess() && (!reply.isEmpty() || response.status == 204)) {
        return reply;
    }
    m_retryAfter = retryAfterOf(response);
    static const QMap<int, ErrorKind> kKinds{
        {401, ErrorKind::Login}, {403, ErrorKind::Login}, {404, ErrorKind::Unsupported}, {429, ErrorKind::Busy}};
    const QString said = joinFilled(QStringList{reply[u"error"][u"message"].toString(), reply[u"message"].toString()} +
                                        reply[u"errorMessages"].toVariant().toStringList() +
                                        QVariant(reply[u"errors"].toObject().toVariantMap().values()).toStringList(),
                                    " ");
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
