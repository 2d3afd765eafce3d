#pragma once

#include "backends/http/WebClient.h"
#include "models/ports/Secrets.h"
#include "models/sync/Grant.h"
#include "models/sync/HubSettings.h"

namespace fleet {

/// The device flow (RFC 8628) with an OpenID provider, which the hub runs for its consoles. Calls block.
class OidcClient {
public:
    OidcClient(WebClient &web, SecretStore &secrets, const HubSettings &settings)
        : m_web(web), m_secrets(secrets), m_oidc(settings.oidc), m_caFile(settings.caFile) {}

    /// The device code, the user's code, where to type it, and how often to ask.
    Result<QJsonObject> begin(Stop stop);

    struct Progress {
        std::optional<Grant> grant; ///< Once the person has signed in.
        bool mustSlowDown = false;
    };
    Result<Progress> poll(const QString &deviceCode, Instant now, Stop stop);

private:
    Result<QUrl> endpointNamed(const QString &name, Stop stop);
    /// With what the provider tells only at its UserInfo endpoint.
    Result<QJsonObject> completed(QJsonObject claims, const QString &accessToken, Stop stop);
    Result<QJsonObject> post(const QString &endpointName, TextMap form, Stop stop);
    [[nodiscard]] Result<Grant> grantFor(const QJsonObject &claims, Instant now) const;

    WebClient &m_web;
    SecretStore &m_secrets;
    OidcSettings m_oidc;
    QString m_caFile;
};

} // namespace fleet
