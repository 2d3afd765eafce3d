#include "backends/slurm/SlurmRest.h"

#include "models/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace fleet::slurm {
namespace {

/// The newest form that we know, then later ones, then earlier ones.
constexpr int kVersions[] = {43, 44, 45, 46, 47, 42, 41, 40, 39, 38};
/// slurmrestd keeps trying a dead controller for its MessageTimeout, 10 s by default. A live one hangs up at once.
constexpr Duration kPromptRefusal = 3s;

constexpr int kAuthenticationError = 1007;
constexpr int kAccessDenied = 2002;
constexpr int kInvalidUser = 2010; ///< What a change to a node gives a user who is no administrator.
constexpr int kSocketTimeout = 5004;
constexpr int kConnectionClosed = 5005;
constexpr int kNoDatabase = 7000;

bool meansRefusedToken(int code) {
    return code == kAuthenticationError || (code >= 6000 && code < 6100);
}

bool meansNoController(int code) {
    constexpr int kInStandby = 2027;
    constexpr int kInStandbyUseBackup = 2131;
    return (code >= 1001 && code <= 1004) || (code >= 1019 && code <= 1025) || (code >= 1800 && code <= 1805) ||
           code == kSocketTimeout || code == kInStandby || code == kInStandbyUseBackup;
}

/// A controller that is overloaded still carries out a request whose sender has stopped waiting.
bool meansNoAnswer(int code) {
    constexpr int kNotReceived = 1003;
    constexpr int kReadTimeout = 1023;
    constexpr int kNotReceivedFromController = 1802;
    return code == kNotReceived || code == kReadTimeout || code == kNotReceivedFromController || code == kSocketTimeout;
}

bool meansLater(int code) {
    constexpr int kQueueFull = 2007;
    constexpr int kJobInTransition = 2020;
    return code == kQueueFull || code == kJobInTransition;
}

QString pathOf(int version, const QString &path) {
    return "/slurm/v0.0." + number(version) + u'/' + path;
}

Reply replyOf(const HttpResponse &response) {
    Reply reply{.body = QJsonDocument::fromJson(response.body).object()};
    QStringList complaints;
    for (const QJsonValue error : reply.body.value(u"errors").toArray()) {
        // v0.0.38 has three names for the number.
        const int code = error[u"error_number"].toInt(error[u"error_code"].toInt(error[u"errno"].toInt()));
        reply.code = reply.code == NoError ? code : reply.code;
        const QString said = joinFilled({error[u"description"].toString(), error[u"error"].toString()}, ": ");
        complaints.append(said.isEmpty() ? Tr::tr("error %1").arg(code) : said);
    }
    // In newer versions, a signal that did not reach its job is no error of the call.
    for (const QJsonValue entry : reply.body.value(u"status").toArray()) {
        if (const int code = entry[u"error"][u"code"].toInt(); code != NoError) {
            reply.code = reply.code == NoError ? code : reply.code;
            complaints.append(entry[u"error"][u"string"].toString(Tr::tr("error %1").arg(code)));
        }
    }
    if (complaints.isEmpty() && !response.isSuccess()) {
        complaints.append(QString("HTTP %1").arg(response.status));
    }
    reply.complaint = excerpt(complaints.join("; "));
    return reply;
}

/// An unknown job is a 404 too, but comes with Slurm's own errors.
bool isUnknownUrl(const HttpResponse &response) {
    return response.status == 404 && (!response.body.contains("\"errors\"") || response.body.contains("requested URL"));
}

Error noKnownVersion(const QString &title) {
    return Error{ErrorKind::Unsupported, Tr::tr("%1 has no REST version from v0.0.38 to v0.0.47.").arg(title),
                 Tr::tr("Check that its url is that of slurmrestd, of Slurm 22.05 or later.")};
}

bool isVague(const Reply &reply) {
    return reply.code == Unspecified || reply.code == kConnectionClosed;
}

bool isFromSlurm(const Reply &reply) {
    return reply.body.contains(u"errors") || reply.body.contains(u"meta");
}

} // namespace

std::optional<ErrorKind> outageIn(const QString &complaint) {
    if (complaint.contains(u"Socket timed out") || complaint.contains(u"receive failure")) {
        return ErrorKind::OutcomeUnknown;
    }
    if (complaint.contains(u"Unable to contact slurm controller") || complaint.contains(u"in standby mode") ||
        complaint.contains(u"Rate limit exceeded")) {
        return ErrorKind::Unreachable;
    }
    return std::nullopt;
}

Result<int> Rest::version(Stop stop) {
    if (const int known = m_version; known != 0) {
        return known;
    }
    for (const int candidate : kVersions) {
        FLEET_ASSIGN(const HttpResponse response, m_client.send({.path = pathOf(candidate, "ping")}, stop));
        if (!isUnknownUrl(response)) {
            FLEET_TRY(interpret(response, candidate, stop));
            m_version = candidate;
            return candidate;
        }
    }
    return noKnownVersion(m_client.title());
}

Result<Reply> Rest::send(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop) {
    const QByteArray bytes = body.isEmpty() ? QByteArray() : QJsonDocument(body).toJson(QJsonDocument::Compact);
    for (bool hasAskedAgain = false;; hasAskedAgain = true) {
        FLEET_ASSIGN(const int spoken, version(stop));
        // A signal has no body, and a second one could end a job that is saving its work.
        const HttpRequest request{
            .method = method, .path = pathOf(spoken, path), .body = bytes, .isUnrepeatable = method != "GET"};
        FLEET_ASSIGN(const HttpResponse response, exchange(request, stop));
        if (!isUnknownUrl(response)) {
            return interpret(response, spoken, stop);
        }
        m_version = 0; // It may have been upgraded.
        // A body was written for the version that has gone.
        if (hasAskedAgain || !bytes.isEmpty()) {
            return Error{ErrorKind::Unreachable,
                         Tr::tr("%1 does not serve %2.").arg(m_client.title(), pathOf(spoken, path)),
                         Tr::tr("Retry: its REST version will be asked for again.")};
        }
    }
}

/// A write that got no answer is never called one that had no effect: a signal would be sent again, and a job that it
/// had killed would not be requeued.
Result<HttpResponse> Rest::exchange(const HttpRequest &request, Stop stop) {
    auto response = m_client.send(request, stop);
    if (request.method == "GET") {
        return response;
    }
    if (response) {
        const Reply reply = replyOf(*response);
        const bool isFromGateway = !isFromSlurm(reply) && (response->status == 502 || response->status == 504);
        if (meansNoAnswer(reply.code) || isFromGateway) {
            return controllerDown(reply.complaint, ErrorKind::OutcomeUnknown);
        }
    }
    return response;
}

Result<Reply> Rest::interpret(const HttpResponse &response, int version, Stop stop) {
    const Reply reply = replyOf(response);
    if (reply.code == kAccessDenied || reply.code == kInvalidUser || response.status == 403) {
        return notPermitted(m_client.setting().user, reply.complaint);
    }
    if (meansRefusedToken(reply.code) || response.status == 401 || response.status == 511) {
        return m_client.refusedToken(m_clock.now());
    }
    if (meansNoController(reply.code) || (!isFromSlurm(reply) && response.status >= 500)) {
        return controllerDown(reply.complaint);
    }
    if (meansLater(reply.code) || response.status == 429) {
        return Error{ErrorKind::Busy, Tr::tr("%1 cannot do it just now: %2.").arg(m_client.title(), reply.complaint),
                     Tr::tr("Retry.")};
    }
    if (isVague(reply) || reply.code == kNoDatabase) {
        return explainVagueFailure(response, reply, version, stop);
    }
    if (!isFromSlurm(reply)) {
        return Error{
            ErrorKind::Mismatch,
            Tr::tr("What answers for %1 is not slurmrestd (HTTP %2).").arg(m_client.title(), number(response.status)),
            Tr::tr("Check that its url is right.")};
    }
    return reply;
}

/// Slurm 22.05 words a bad token exactly as it does a dead controller, and 23.11 as it does a dead database.
Error Rest::explainVagueFailure(const HttpResponse &response, const Reply &reply, int version, Stop stop) {
    if (m_client.hasTokenExpired(m_clock.now())) {
        return m_client.refusedToken(m_clock.now());
    }
    if (reply.code == kNoDatabase) {
        return {
            ErrorKind::Unreachable,
            Tr::tr("%1 cannot reach its database, or refused the token (%2).").arg(m_client.title(), reply.complaint),
            Tr::tr("Check slurmdbd and the token, and retry.")};
    }
    if (response.took < kPromptRefusal) {
        // A controller that is shutting down also hangs up at once, but does not do so twice.
        const auto again = m_client.send({.path = pathOf(version, "ping")}, stop);
        if (!again) {
            return again.error();
        }
        if (again->took < kPromptRefusal && isVague(replyOf(*again))) {
            return m_client.refusedToken(m_clock.now());
        }
    }
    return controllerDown(reply.complaint);
}

Error Rest::refusal(const QString &what, const QString &complaint) const {
    return {ErrorKind::Rejected, Tr::tr("%1 refused to %2 (%3).").arg(m_client.title(), what, complaint),
            Tr::tr("Check its settings in site.yaml, and slurmctld's log.")};
}

Error Rest::controllerDown(const QString &complaint, ErrorKind kind) const {
    return {kind, Tr::tr("The controller of %1 does not answer (%2).").arg(m_client.title(), complaint),
            Tr::tr("Check that slurmctld and slurmrestd are running, and retry.")};
}

Error Rest::notPermitted(const QString &user, const QString &complaint) const {
    return {ErrorKind::Rejected, Tr::tr("%1 does not permit %2 to do it (%3).").arg(m_client.title(), user, complaint),
            Tr::tr("It takes root, the SlurmUser, or a user with AdminLevel=Administrator.")};
}

} // namespace fleet::slurm
