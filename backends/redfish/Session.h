#pragma once

#include "backends/http/HttpClient.h"
#include "backends/redfish/Resource.h"
#include "models/ports/Secrets.h"

namespace fleet::redfish {

/// One login to one BMC, and the requests made with it. It signs out when destroyed.
class Session {
public:
    /// With `secrets`, the open session is noted there, so that the next start can close what a crash left open.
    Session(NetworkThread &network, Clock &clock, SecretStore *secrets, BmcTarget target);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    Result<> prepareLogin(Stop stop);
    Result<LoginState> login(const Credential &credential, Stop stop);
    [[nodiscard]] bool mayHaveSentLogin() const { return m_mayHaveSentLogin; }
    void logout();
    [[nodiscard]] std::optional<LoginState> state() const { return m_state; }
    [[nodiscard]] const QString &user() const { return m_credential.user; }
    /// The account that the BMC named when it demanded a new password.
    [[nodiscard]] const QString &expiredAccount() const { return m_expiredAccount; }

    /// The service root, read once.
    Result<Resource> root(Stop stop);
    /// Repeated with back-off while the BMC is busy. A dangling link, or one to another host, is Unsupported.
    QList<Result<Resource>> getAll(const QStringList &uris, Stop stop);
    Result<Resource> get(const QString &uri, Stop stop);
    /// Sent at most once. Any status comes back as a response.
    Result<HttpResponse> write(const HttpRequest &request, Stop stop);
    /// Null if the link is empty or leads to another host.
    std::unique_ptr<EventStream> follow(const QString &uri, const std::function<void(const QByteArray &)> &take);

    [[nodiscard]] Clock &clock() const { return m_clock; }
    [[nodiscard]] const BmcSettings &settings() const { return m_target.settings; }

private:
    struct Read;

    [[nodiscard]] std::optional<QString> ownPath(const QString &uri) const;
    [[nodiscard]] HttpRequest signedRequest(HttpRequest request) const;
    Result<LoginState> openSession(Stop stop);
    Result<LoginState> useBasicAuthentication(const Resource &root, Stop stop);
    LoginState stateAfterLogin(const Resource &body);
    Result<> closeLeftover();
    bool close(const QString &uri, const QByteArray &token);
    Result<> renew(Stop stop);
    Duration judge(Read &read, const Result<HttpResponse> &reply) const;

    Clock &m_clock;
    SecretStore *m_secrets;
    BmcTarget m_target;
    HttpClient m_http;
    Resource m_root;
    Credential m_credential;
    std::optional<LoginState> m_state;
    HttpHeaders m_authentication;
    QString m_sessionUri;
    QString m_expiredAccount;
    bool m_mayHaveSentLogin = false;
};

} // namespace fleet::redfish
