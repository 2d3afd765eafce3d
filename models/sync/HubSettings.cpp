#include "models/sync/HubSettings.h"

#include <QRegularExpression>
#include <QSet>

namespace fleet {
namespace {

Result<> checkUrl(const QString &key, const QString &text) {
    if (isSafeUrl(QUrl(text, QUrl::StrictMode))) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 is not a usable url.").arg(key),
                 Tr::tr("Write https://HOST/PATH without a user or a password. Plain http is for this machine only.")};
}

Result<> checkReference(const QString &key, const QString &text, bool isNeeded) {
    static const QRegularExpression kReference("^(env|file|store):.");
    if ((text.isEmpty() && !isNeeded) || kReference.match(text).hasMatch()) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 is not a reference to a secret.").arg(key),
                 Tr::tr("Write env:NAME or file:PATH, and keep the secret itself out of hub.yaml.")};
}

Result<> checkTickets(const QList<TicketSetting> &tickets) {
    static const QRegularExpression kName(R"(\A[a-z][a-z0-9-]{0,39}\z)");
    static const QRegularExpression kProject(R"(\A[A-Z][A-Z0-9_]{0,39}\z)");
    QSet<QString> names;
    for (const TicketSetting &system : tickets) {
        if (!kName.match(system.name).hasMatch() || names.contains(system.name)) {
            return Error{ErrorKind::Input,
                         Tr::tr("Under tickets, \"%1\" is no name, or is used twice.").arg(system.name),
                         Tr::tr("Give each its own, of lower-case letters, digits and hyphens.")};
        }
        names.insert(system.name);
        FLEET_TRY(checkUrl("tickets.url", system.url));
        FLEET_TRY(checkUrl("tickets.api_url", system.apiUrl));
        FLEET_TRY(checkReference("tickets.secret", system.secret, true));
        FLEET_TRY(checkReference("tickets.api_secret", system.apiSecret, false));
        if (system.kind == TicketKind::Jira && !kProject.match(system.project).hasMatch()) {
            return Error{ErrorKind::Input, Tr::tr("\"%1\" has no Jira project.").arg(system.name),
                         Tr::tr("Give its key, such as OPS, as \"project\".")};
        }
    }
    return {};
}

Result<> checkName(const QString &key, const QString &text) {
    static const QRegularExpression kName(R"(\A[A-Za-z][\w-]{0,99}\z)");
    if (kName.match(text).hasMatch()) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 is missing, or is not a plain name.").arg(key),
                 Tr::tr("Use letters, digits, hyphens and underscores.")};
}

Result<> checkNotInClear(const QString &key, const QString &reference, bool isProtected) {
    FLEET_TRY(checkReference(key, reference, false));
    if (reference.isEmpty() || isProtected) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 would cross the network unencrypted.").arg(key),
                 Tr::tr("Use TLS for that server.")};
}

Result<> checkPostgres(const PostgresSettings &postgres) {
    static const QRegularExpression kUrl(R"(\Apostgres(ql)?://(?![^/@]*:[^/]*@)(?!.*[?&]password=)\S+\z)");
    static const QRegularExpression kPassword(R"(\A((env|file):.+)?\z)");
    if ((postgres.url.isEmpty() || kUrl.match(postgres.url).hasMatch()) &&
        kPassword.match(postgres.password).hasMatch()) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("postgres.url is not a usable url, or hub.yaml holds its password."),
                 Tr::tr("Write postgresql://USER@HOST/DATABASE, and env:NAME or file:PATH as postgres.password.")};
}

Result<> checkTemporal(const TemporalSettings &temporal) {
    static const QRegularExpression kAddress(R"(\A(([\w.-]+|\[[\da-fA-F:]+\]):\d{1,5})?\z)");
    if (!kAddress.match(temporal.address).hasMatch() || temporal.space.isEmpty() || temporal.stepsAtOnce < 1 ||
        temporal.stepsAtOnce > 256) {
        return Error{ErrorKind::Input, Tr::tr("temporal has no usable address, namespace or steps_at_once."),
                     Tr::tr("Write HOST:PORT, a name, and a number from 1 to 256.")};
    }
    FLEET_TRY(checkName("temporal.task_queue", temporal.taskQueue));
    return checkNotInClear("temporal.api_key", temporal.apiKey, temporal.usesTls);
}

Result<> checkNats(const NatsSettings &nats) {
    bool isProtected = true;
    for (const QString &server : nats.url.split(u',', Qt::SkipEmptyParts)) {
        QUrl url(server.trimmed(), QUrl::StrictMode);
        const bool isTls = url.scheme() == u"tls";
        if (url.host().isEmpty() || !url.userInfo().isEmpty() || (!isTls && url.scheme() != u"nats") ||
            nats.replicas < 1 || nats.replicas > 5) {
            return Error{
                ErrorKind::Input, Tr::tr("nats has no usable url or replicas."),
                Tr::tr("Write nats://HOST:PORT or tls://HOST:PORT without a password, and a number from 1 to 5.")};
        }
        url.setScheme("http");
        isProtected = isProtected && (isTls || isSafeUrl(url));
    }
    FLEET_TRY(checkName("nats.prefix", nats.prefix));
    return checkNotInClear("nats.secret", nats.secret, isProtected);
}

Result<> checkGrafana(const GrafanaSettings &grafana) {
    for (auto [key, url] :
         {std::pair("grafana.metrics_write_url", grafana.metricsWriteUrl),
          std::pair("grafana.metrics_query_url", grafana.metricsQueryUrl),
          std::pair("grafana.loki_url", grafana.lokiUrl), std::pair("grafana.tempo_url", grafana.tempoUrl)}) {
        if (grafana.allowsHttp && url.startsWith(u"http:")) {
            url.insert(4, u's');
        }
        if (const auto checked = url.isEmpty() ? Result<>() : checkUrl(key, url); !checked) {
            return Error{ErrorKind::Input, checked.error().cause,
                         Tr::tr("Write https://HOST/PATH without a user or a password, or set grafana.allow_http.")};
        }
    }
    static const QRegularExpression kTenant(R"(\A[\w!.*'()-]{0,150}\z)");
    if (!kTenant.match(grafana.tenant).hasMatch() || grafana.interval < 1s) {
        return Error{ErrorKind::Input, Tr::tr("grafana.tenant is not a tenant's id, or grafana.interval is under 1s."),
                     Tr::tr("Correct it.")};
    }
    return checkReference("grafana.secret", grafana.secret, false);
}

Result<> checkKusto(const KustoSetting &kusto) {
    if (kusto.tenant.trimmed().isEmpty() || kusto.database.isEmpty() || kusto.clientId.isEmpty() ||
        kusto.interval < 1s) {
        return Error{
            ErrorKind::Input,
            Tr::tr("An entry under kusto lacks its tenant, database or client_id, or its interval is under 1s."),
            Tr::tr("Correct it.")};
    }
    FLEET_TRY(checkUrl("kusto.url", kusto.url));
    FLEET_TRY(checkUrl("kusto.token_url", kusto.tokenUrl));
    FLEET_TRY(checkName("kusto.table", kusto.table));
    return checkReference("kusto.secret", kusto.secret, true);
}

} // namespace

Error notBuiltWith(const QString &system) {
    return {ErrorKind::Usage, Tr::tr("This build cannot use %1.").arg(system),
            Tr::tr("Build it with FLEET_SCALE_OUT on, or take that out of hub.yaml.")};
}

std::span<const EnumEntry<Shared>> entriesOf(Shared /*tag*/) {
    static constexpr EnumEntry<Shared> kEntries[] = {{Shared::Jobs, "jobs"},
                                                     {Shared::Readings, "readings"},
                                                     {Shared::Charts, "charts"},
                                                     {Shared::Logs, "logs"},
                                                     {Shared::TestOutput, "test-output"}};
    return kEntries;
}

std::span<const EnumEntry<TicketKind>> entriesOf(TicketKind /*tag*/) {
    static constexpr EnumEntry<TicketKind> kEntries[] = {
        {TicketKind::ServiceNow, "servicenow"}, {TicketKind::Jira, "jira"}, {TicketKind::PagerDuty, "pagerduty"}};
    return kEntries;
}

bool isSafeUrl(const QUrl &url) {
    static const QRegularExpression kLoopback(R"(\A(localhost|::1|127(\.\d{1,3}){3})\z)");
    return url.isValid() && !url.host().isEmpty() && url.userInfo().isEmpty() && !url.hasFragment() &&
           (url.scheme() == u"https" || (url.scheme() == u"http" && kLoopback.match(url.host()).hasMatch()));
}

bool WebhookSettings::allows(const QString &url) const {
    const QUrl target(url, QUrl::StrictMode);
    const QString path = target.path(QUrl::FullyDecoded) + u'/';
    if (!isSafeUrl(target) || url.size() > 2000 || path.contains(u"..") || path.contains(u'\\')) {
        return false;
    }
    return std::ranges::any_of(allowed, [&](const QString &entry) {
        const QUrl base = QUrl(entry).adjusted(QUrl::StripTrailingSlash);
        const QString folder = base.path() == u"/" ? base.path() : base.path() + u'/';
        return base.scheme() == target.scheme() && base.host() == target.host() && base.port(443) == target.port(443) &&
               path.startsWith(folder);
    });
}

std::optional<Duration> WebhookSettings::pauseAfter(int failures) const {
    static const QList<Duration> kUsual{5s, 5min, 30min, 2h, 5h, 10h, 14h, 20h, 24h};
    const QList<Duration> &pauses = retries.isEmpty() ? kUsual : retries;
    return failures <= pauses.size() ? std::optional(pauses.value(failures - 1)) : std::nullopt;
}

Result<> HubSettings::validate() const {
    if (limits.bodyKib < 1 || limits.connections < 1 || limits.requestsPerSecond < 1 || secondPerson.bulk < 0) {
        return Error{ErrorKind::Input, Tr::tr("A limit is below 1, or second_person.bulk is below 0."),
                     Tr::tr("Raise it, or leave it out.")};
    }
    if (!oidc.issuer.isEmpty()) {
        FLEET_TRY(checkUrl("oidc.issuer", oidc.issuer));
        FLEET_TRY(checkReference("oidc.client_secret", oidc.clientSecret, false));
        if (oidc.clientId.isEmpty() || oidc.groups.isEmpty()) {
            return Error{ErrorKind::Input, Tr::tr("oidc has no client_id, or no groups."),
                         Tr::tr("Give the client's id, and a role for at least one group.")};
        }
    }
    for (const QString &entry : webhooks.allowed) {
        FLEET_TRY(checkUrl("webhooks.allow", entry));
    }
    for (const KustoSetting &entry : kusto) {
        FLEET_TRY(checkKusto(entry));
    }
    FLEET_TRY(checkPostgres(postgres));
    FLEET_TRY(checkTemporal(temporal));
    FLEET_TRY(checkNats(nats));
    FLEET_TRY(checkGrafana(grafana));
    FLEET_TRY(satellite.hub.isEmpty() ? Result<>() : checkUrl("satellite.hub", satellite.hub));
    FLEET_TRY(checkReference("satellite.token", satellite.token, true));
    return checkTickets(tickets);
}

} // namespace fleet
