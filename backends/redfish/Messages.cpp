#include "backends/redfish/Messages.h"

#include "backends/http/WebClient.h"
#include "models/base/Text.h"

#include <QJsonDocument>

#include <algorithm>

namespace fleet::redfish {
namespace {

Resources messagesIn(const Resource &body) {
    return body.items(u"error/@Message.ExtendedInfo") + body.items(u"@Message.ExtendedInfo") + body.items(u"Messages");
}

} // namespace

Resource bodyOf(const HttpResponse &response) {
    QJsonDocument document = QJsonDocument::fromJson(response.body);
    if (document.isNull()) { // Serials burnt into parts are not always UTF-8, and firmware passes them on as they are.
        document = QJsonDocument::fromJson(QString::fromUtf8(response.body).toUtf8());
    }
    return {.body = document.object(), .etag = response.headers.value("etag"), .replyBytes = response.body.size()};
}

std::optional<Resource> findMessage(const Resource &body, QStringView name) {
    for (const Resource &message : messagesIn(body)) {
        if (message.text(u"MessageId").section(u'.', -1) == name) {
            return message;
        }
    }
    return std::nullopt;
}

QString messageText(const Resource &body) {
    QStringList texts;
    for (const Resource &message : messagesIn(body).mid(0, 3)) {
        texts.append(message.firstText({u"Message", u"MessageId"}));
    }
    return (texts.isEmpty() ? body.text(u"error/message") : texts.join(u' ')).left(2000);
}

QString withoutPassword(QString text, const HttpRequest &request) {
    const QString password = QJsonDocument::fromJson(request.body).object().value(u"Password").toString();
    return password.isEmpty() ? text : text.replace(password, "***");
}

Error errorOf(const HttpRequest &request, const HttpResponse &response) {
    const Resource body = bodyOf(response);
    const QString cause =
        joinFilled({Tr::tr("The BMC answered %1 to %2 %3.").arg(number(response.status), request.method, request.path),
                    withoutPassword(messageText(body), request).simplified().left(300)},
                   " ");
    if (findMessage(body, u"PasswordChangeRequired")) {
        return {ErrorKind::Login, Tr::tr("The BMC allows nothing until its password is changed."),
                Tr::tr("Enrol the machine, or change the password on the BMC.")};
    }
    const bool isRead = request.method == "GET";
    switch (response.status) {
    case 401:
        return {ErrorKind::Login, cause, Tr::tr("Check the user and the password.")};
    case 403:
        return {ErrorKind::Rejected, cause, Tr::tr("Check that the account has the right to do this.")};
    case 404:
    case 405:
    case 410:
    case 501:
        return {ErrorKind::Unsupported, cause,
                Tr::tr("Check that the address is a Redfish BMC, and that its firmware is current.")};
    case 429:
    case 503:
        return {ErrorKind::Busy, cause, Tr::tr("Try again when the BMC is less busy.")};
    default:
        // A server error, or a gateway's, says nothing of how far a write got.
        return {response.status >= 500 && !isRead ? ErrorKind::OutcomeUnknown : ErrorKind::Rejected, cause,
                Tr::tr("Check the BMC's log, and retry.")};
    }
}

Duration retryAfter(const HttpResponse &response, Duration usual) {
    const Duration asked = retryAfterOf(response);
    return asked > 0s ? std::min<Duration>(asked, 15s) : usual;
}

} // namespace fleet::redfish
