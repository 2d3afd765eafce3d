#pragma once

#include "backends/http/HttpClient.h"
#include "models/ports/Secrets.h"
#include "models/settings/HostSettings.h"

namespace fleet {

/// HTTP to a scheduler, signed with its token. Any number of threads may call it.
/// - The token is looked up for each request, and is blanked out of replies, from which errors quote.
/// - It goes over plain HTTP only to loopback, or where the setting allows.
/// - Errors name the scheduler.
class SchedulerClient {
public:
    SchedulerClient(NetworkThread &network, SecretStore &secrets, SchedulerSetting setting);

    /// The path is taken to be below that of the setting's URL. Any status is a success.
    Result<HttpResponse> send(HttpRequest request, Stop stop);

    [[nodiscard]] const SchedulerSetting &setting() const { return m_setting; }
    /// `Slurm "hpc"`, to begin a sentence with.
    [[nodiscard]] QString title() const;
    /// Puts the title before the cause.
    [[nodiscard]] Error named(Error error) const;
    /// For a token that was turned away. It says so if the token's own claims show that it has expired.
    [[nodiscard]] Error refusedToken(Instant now) const;
    [[nodiscard]] bool hasTokenExpired(Instant now) const;

private:
    [[nodiscard]] Result<QByteArray> token() const;
    [[nodiscard]] std::optional<Instant> tokenExpiry() const;

    SecretStore &m_secrets;
    SchedulerSetting m_setting;
    HttpClient m_http;
};

/// Whether the setting's token may be sent to its URL.
Result<> checkSchedulerUrl(const SchedulerSetting &setting);
/// Text as one part of a path or one value of a query.
QString urlPart(const QString &text);
/// A peer's own words, on one line, without a closing full stop, and short enough to quote.
QString excerpt(const QString &text);

} // namespace fleet
