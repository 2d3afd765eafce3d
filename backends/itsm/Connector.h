#pragma once

#include "backends/http/WebClient.h"
#include "models/ports/Secrets.h"
#include "models/ports/Tickets.h"
#include "models/sync/HubSettings.h"

namespace fleet {

/// What the ticket systems share: a login, and JSON over HTTP.
class Connector : public TicketSystem {
public:
    struct Means {
        WebClient &web;
        SecretStore &secrets;
        TicketSetting setting;
        QString caFile;
    };

    explicit Connector(Means means) : m_means(std::move(means)) {}
    static std::unique_ptr<TicketSystem> make(const Means &means);

    [[nodiscard]] Duration searchLag() const override { return m_means.setting.searchLag; }
    [[nodiscard]] Duration retryAfter() const override { return m_retryAfter; }

protected:
    [[nodiscard]] const TicketSetting &setting() const { return m_means.setting; }
    [[nodiscard]] Result<Secret> secret(const QString &reference) const { return m_means.secrets.resolve(reference); }
    /// To its url, with its login. What is not there gives Unsupported.
    Result<QJsonObject> call(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop);
    Result<QJsonObject> send(const QString &url, const HttpRequest &request, Stop stop);
    [[nodiscard]] Result<TicketRef> checked(const TicketRef &ticket) const;

private:
    Means m_means;
    Duration m_retryAfter{};
};

std::unique_ptr<TicketSystem> makeServiceNow(const Connector::Means &means);
std::unique_ptr<TicketSystem> makeJira(const Connector::Means &means);
std::unique_ptr<TicketSystem> makePagerDuty(const Connector::Means &means);

} // namespace fleet
