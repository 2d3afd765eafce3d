#include "backends/redfish/Session.h"

#include "backends/http/PeerErrors.h"
#include "backends/redfish/Messages.h"
#include "models/base/Text.h"

#include <QJsonDocument>

#include <algorithm>

namespace fleet::redfish {
namespace {

constexpr auto kRootUri = "/redfish/v1/";
constexpr int kReadTries = 3;
constexpr int kMaxRedirects = 3;
constexpr Duration kFirstBackOff = 150ms;

bool isOutOfSessions(const HttpResponse &response) {
    const Resource body = bodyOf(response);
    return response.status == 503 || response.status == 429 || findMessage(body, u"SessionLimitExceeded") ||
           findMessage(body, u"RAC0218") || findMessage(body, u"CreateLimitReachedForResource");
}

Error refusedLogin(const QUrl &origin, const QString &user) {
    return {ErrorKind::Login, Tr::tr("%1 refused the password of \"%2\".").arg(origin.authority(), user),
            Tr::tr("Correct the credential before you retry: a few wrong passwords lock the account.")};
}

} // namespace

/// One GET on its way to a result.
struct Session::Read {
    QString uri;
    QString path;
    int tries = 0;
    int redirects = 0;
    bool wasUnauthorised = false;
    std::optional<Result<Resource>> result;
};

Session::Session(NetworkThread &network, Clock &clock, SecretStore *secrets, BmcTarget target)
    : m_clock(clock), m_secrets(target.sessionKey.isEmpty() ? nullptr : secrets), m_target(std::move(target)),
      m_http(network, {QUrl(m_target.address), m_target.pin, m_target.settings.caFile, m_target.settings.requestTimeout,
                       m_target.settings.requestsPerBmc}) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading the value of a failed Result throws.
Session::~Session() {
    logout();
}

std::optional<QString> Session::ownPath(const QString &uri) const {
    if (uri.startsWith(u'/') && !uri.startsWith(u"//")) {
        return uri;
    }
    const QUrl &origin = m_http.origin();
    const QUrl url = origin.resolved(QUrl(uri));
    const int usualPort = origin.scheme() == u"https" ? 443 : 80;
    if (uri.isEmpty() || url.scheme() != origin.scheme() || url.host() != origin.host() ||
        url.port(usualPort) != origin.port(usualPort)) {
        return std::nullopt;
    }
    return url.toString(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
}

HttpRequest Session::signedRequest(HttpRequest request) const {
    request.headers.insert({{"Accept", "application/json"}, {"OData-Version", "4.0"}});
    request.headers.insert(m_authentication);
    if (!request.body.isEmpty() && !request.headers.contains("Content-Type")) {
        request.headers.insert("Content-Type", "application/json");
    }
    return request;
}

// NOLINTBEGIN(misc-no-recursion): a read may sign in again, and a read during a login never does: see renew().
Result<Resource> Session::root(Stop stop) {
    if (!m_root.exists()) {
        FLEET_ASSIGN(m_root, get(kRootUri, stop));
    }
    return m_root;
}

Result<Resource> Session::get(const QString &uri, Stop stop) {
    return getAll({uri}, stop).front();
}

Result<> Session::prepareLogin(Stop stop) {
    logout();
    FLEET_TRY(closeLeftover());
    const auto service = root(stop);
    return service.failedWith(ErrorKind::Unreachable) ? service.error() : Result<>();
}

Result<LoginState> Session::login(const Credential &credential, Stop stop) {
    logout();
    m_mayHaveSentLogin = false;
    if (m_http.origin().scheme() != u"https") {
        if (!m_target.pin.isEmpty()) {
            return Error{ErrorKind::Untrusted,
                         Tr::tr("%1 is plain HTTP, so it has no certificate to compare.").arg(m_target.address),
                         Tr::tr("Use its https:// address.")};
        }
        m_credential = {}; // What such a peer gives without a login can still be read.
    } else {
        m_credential = credential;
    }
    FLEET_TRY(closeLeftover());
    if (m_credential.user.isEmpty()) {
        return *(m_state = LoginState::SignedIn);
    }
    FLEET_ASSIGN(m_state, openSession(stop));
    return *m_state;
}

Result<LoginState> Session::openSession(Stop stop) {
    const auto service = root(stop);
    if (!service && !service.failedWith(ErrorKind::Login)) {
        return service.error();
    }
    const auto sessions = service ? ownPath(service->link(u"Links/Sessions")) : std::nullopt;
    if (!sessions) {
        return useBasicAuthentication(service ? *service : Resource{}, stop);
    }

    const QJsonObject login{{"UserName", m_credential.user}, {"Password", m_credential.password.reveal()}};
    const HttpRequest request{"POST", *sessions, QJsonDocument(login).toJson(QJsonDocument::Compact)};
    const auto reply = m_http.send(signedRequest(request), stop);
    m_mayHaveSentLogin = !reply.failedWith(ErrorKind::Unreachable);
    if (reply.failedWith(ErrorKind::OutcomeUnknown)) {
        return unreachable(m_http.origin(), Tr::tr("the reply to the login was lost"));
    }
    FLEET_TRY(reply);
    const Resource body = bodyOf(*reply);
    if (!reply->isSuccess()) {
        if (isOutOfSessions(*reply)) {
            return Error{
                ErrorKind::Busy,
                Tr::tr("%1 has no free session; the password was not refused.").arg(m_http.origin().authority()),
                Tr::tr("Wait for one to time out, or close a program that holds some.")};
        }
        const Error error = errorOf(request, *reply);
        if (error.kind == ErrorKind::Unsupported || findMessage(body, u"PasswordChangeRequired")) {
            return useBasicAuthentication(*service, stop);
        }
        if (reply->status < 400) { // A redirect, which says nothing of the password.
            return Error{ErrorKind::Rejected, error.cause, Tr::tr("Check that the address is a Redfish BMC.")};
        }
        return reply->status >= 500 ? Error{ErrorKind::Unreachable, error.cause, error.remedy}
                                    : refusedLogin(m_http.origin(), m_credential.user);
    }
    const QByteArray token = reply->headers.value("x-auth-token");
    if (token.isEmpty()) {
        return useBasicAuthentication(*service, stop);
    }
    m_authentication = {{"X-Auth-Token", token}};
    // Behind a proxy the Location names the BMC by another host. Only its path is used, so the token stays with us.
    m_sessionUri = QUrl(QString::fromUtf8(reply->headers.value("location", body.text(u"@odata.id").toUtf8()))).path();
    if (m_secrets != nullptr) {
        FLEET_TRY(m_secrets->put({{m_target.sessionKey, Secret(m_sessionUri + u'\n' + token)}}));
    }
    return stateAfterLogin(body);
}

Result<LoginState> Session::useBasicAuthentication(const Resource &root, Stop stop) {
    m_authentication = {
        {"Authorization", "Basic " + (m_credential.user + u':' + m_credential.password.reveal()).toUtf8().toBase64()}};
    // One request alone, so that a wrong password counts once against the account.
    const QString path =
        ownPath(root.firstText({u"Systems/@odata.id", u"Chassis/@odata.id", u"Managers/@odata.id"})).value_or(kRootUri);
    m_mayHaveSentLogin = true;
    const auto reply = m_http.send(signedRequest({.path = path}), stop);
    const LoginState state = stateAfterLogin(reply ? bodyOf(*reply) : Resource{});
    if (reply && (reply->status != 401 || state == LoginState::PasswordChangeRequired)) {
        return state;
    }
    m_authentication.clear();
    return reply ? refusedLogin(m_http.origin(), m_credential.user) : reply.error();
}

LoginState Session::stateAfterLogin(const Resource &body) {
    const auto demand = findMessage(body, u"PasswordChangeRequired");
    m_expiredAccount = demand ? demand->texts(u"MessageArgs").value(0) : QString();
    return demand ? LoginState::PasswordChangeRequired : LoginState::SignedIn;
}

bool Session::close(const QString &uri, const QByteArray &token) {
    if (!uri.startsWith(u'/')) {
        return true;
    }
    // Never interrupted: a session left open takes one of a handful of slots.
    const auto reply = m_http.send(
        {.method = "DELETE", .path = uri, .headers = {{"X-Auth-Token", token}, {"OData-Version", "4.0"}}}, {});
    return reply && reply->status < 500;
}

Result<> Session::closeLeftover() {
    if (m_secrets == nullptr || m_http.origin().scheme() != u"https") { // The note holds a token.
        return {};
    }
    FLEET_ASSIGN(const Secret note, m_secrets->get(m_target.sessionKey));
    if (!note.isEmpty() && close(note.reveal().section(u'\n', 0, 0), note.reveal().section(u'\n', 1).toUtf8())) {
        return m_secrets->put({{m_target.sessionKey, {}}});
    }
    return {};
}

void Session::logout() {
    if (!m_sessionUri.isEmpty() && close(m_sessionUri, m_authentication.value("X-Auth-Token")) &&
        m_secrets != nullptr) {
        std::ignore = m_secrets->put({{m_target.sessionKey, {}}}); // A stale note costs one request at the next login.
    }
    m_sessionUri.clear();
    m_authentication.clear();
    m_state.reset();
}

Result<> Session::renew(Stop stop) {
    if (!m_state || m_credential.user.isEmpty()) {
        const bool isPlain = m_http.origin().scheme() != u"https";
        return Error{
            isPlain ? ErrorKind::Untrusted : ErrorKind::Login,
            Tr::tr("%1 wants a login.").arg(m_http.origin().authority()),
            isPlain ? Tr::tr("No password is sent over plain HTTP. Use its https:// address.")
                    : Tr::tr("Give a user and a password (for fleetctl, in FLEET_BMC_USER and FLEET_BMC_PASSWORD).")};
    }
    FLEET_TRY(login(Credential(m_credential), stop));
    return {};
}

/// Gives the read its result, or leaves it to be tried again and returns how long to wait first.
Duration Session::judge(Read &read, const Result<HttpResponse> &reply) const {
    const Duration backOff = kFirstBackOff * (1 << read.tries);
    if (!reply) {
        if (reply.failedWith(ErrorKind::Unreachable) && ++read.tries < kReadTries) {
            return backOff;
        }
        read.result = reply.error();
        return 0ms;
    }
    if (reply->isSuccess()) {
        Resource resource = bodyOf(*reply);
        resource.uri = read.uri;
        if (resource.etag.isEmpty()) {
            resource.etag = resource.text(u"@odata.etag").toUtf8();
        }
        if (reply->status == 202 && !resource.body.contains(u"TaskState")) { // How a task monitor says "not yet".
            resource.body.insert(u"TaskState", "Running");
        }
        resource.retryAfter = retryAfter(*reply, 0ms);
        read.result = resource;
        if (resource.body.isEmpty() && !reply->body.trimmed().isEmpty() && reply->body.trimmed() != "{}") {
            read.result = Error{ErrorKind::Rejected, Tr::tr("The reply to GET %1 is not JSON.").arg(read.path),
                                Tr::tr("Check that the address is a Redfish BMC.")};
        }
        return 0ms;
    }
    if (const auto moved =
            reply->status / 100 == 3 ? ownPath(QString::fromUtf8(reply->headers.value("location"))) : std::nullopt;
        moved && ++read.redirects <= kMaxRedirects) {
        read.path = *moved;
        return 0ms;
    }
    if (reply->status == 401 && !std::exchange(read.wasUnauthorised, true)) {
        return 0ms;
    }
    const bool mayPass = reply->status == 429 || (reply->status >= 500 && reply->status != 501);
    if (mayPass && ++read.tries < kReadTries) {
        return retryAfter(*reply, backOff);
    }
    read.result = errorOf({.path = read.path}, *reply);
    return 0ms;
}

QList<Result<Resource>> Session::getAll(const QStringList &uris, Stop stop) {
    std::vector<Read> reads;
    for (const QString &uri : uris) {
        const auto path = ownPath(uri);
        Read &read = reads.emplace_back(Read{uri, path.value_or(QString())});
        if (!path) {
            read.result =
                Error{ErrorKind::Unsupported, Tr::tr("The BMC does not offer this, or links to another host for it."),
                      Tr::tr("Check that its firmware is current.")};
        }
    }
    std::optional<Error> fatal;
    for (bool hasRenewed = false; !fatal;) {
        QList<Read *> open;
        QList<HttpRequest> requests;
        for (Read &read : reads) {
            if (!read.result) {
                open.append(&read);
                requests.append(signedRequest({.path = read.path}));
            }
        }
        if (open.isEmpty()) {
            break;
        }
        const auto replies = m_http.sendAll(requests, stop);
        Duration pause = 0ms;
        for (qsizetype index = 0; index < open.size(); ++index) {
            pause = std::max(pause, judge(*open[index], replies[index]));
        }
        // Sessions vanish early, so one more login is tried, and never a second.
        if (std::ranges::any_of(open, &Read::wasUnauthorised) && !std::exchange(hasRenewed, true)) {
            if (const auto renewed = renew(stop); !renewed) {
                fatal = renewed.error();
            }
        }
        if (pause > 0ms && !m_clock.sleep(pause, stop)) {
            fatal = cancelled();
        }
    }
    QList<Result<Resource>> results;
    for (const Read &read : reads) {
        results.append(read.result.value_or(fatal.value_or(Error{})));
    }
    return results;
}

// NOLINTEND(misc-no-recursion)

std::unique_ptr<EventStream> Session::follow(const QString &uri, const std::function<void(const QByteArray &)> &take) {
    const auto path = ownPath(uri);
    if (!path) {
        return nullptr;
    }
    HttpRequest request = signedRequest({.path = *path});
    request.headers.insert("Accept", "text/event-stream");
    return m_http.follow(request, take);
}

Result<HttpResponse> Session::write(const HttpRequest &request, Stop stop) {
    if (m_target.isReadOnly) {
        return Error{ErrorKind::Refused, Tr::tr("This connection is read-only, so nothing was written."),
                     Tr::tr("Switch read-only off in the settings.")};
    }
    const auto path = ownPath(request.path);
    if (!path) {
        return Error{ErrorKind::Unsupported, Tr::tr("The BMC does not offer this, or links to another host for it."),
                     Tr::tr("Check that its firmware is current.")};
    }
    HttpRequest own = request;
    own.path = *path;
    auto reply = m_http.send(signedRequest(own), stop);
    if (reply && reply->status == 401) { // Turned away at the door, so it had no effect.
        FLEET_TRY(renew(stop));
        reply = m_http.send(signedRequest(own), stop);
    }
    return reply;
}

} // namespace fleet::redfish
