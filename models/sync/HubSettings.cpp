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

} // namespace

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
    return checkTickets(tickets);
}

} // namespace fleet
