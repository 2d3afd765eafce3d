#pragma once

#include "models/health/RuleTerms.h"
#include "models/settings/Settings.h"

#include "models/sync/ScaleSettings.h"
#include <QUrl>

// The contents of hub.yaml. Each member's initial value is its default. Secrets are references, as in site.yaml.

namespace fleet {

struct HubLimits {
    int bodyKib = 1024;
    int connections = 2048;
    int requestsPerSecond = 100; ///< For each token, with a burst of four seconds' worth.

    static void fields(auto &self, auto &&field) {
        field("body_kib", self.bodyKib);
        field("connections", self.connections);
        field("requests_per_second", self.requestsPerSecond);
    }
};

struct SecondPerson {
    int bulk = 0; ///< From this many devices within `window`. With 0, never.
    Duration window = 10min;
    bool coversCustomers = false;

    static void fields(auto &self, auto &&field) {
        field("bulk", self.bulk);
        field("window", self.window);
        field("customer_custody", self.coversCustomers);
    }
};

struct GroupRole {
    QString group;
    Role role = Role::Viewer;
    QStringList sites;

    static void fields(auto &self, auto &&field) {
        field("group", self.group);
        field("role", self.role);
        field("sites", self.sites);
    }
};

struct OidcSettings {
    QString issuer;
    QString clientId;
    QString clientSecret;
    QString scope = "openid email profile";
    QString groupsClaim = "groups";
    Duration session = 12h;
    QList<GroupRole> groups;

    static void fields(auto &self, auto &&field) {
        field("issuer", self.issuer);
        field("client_id", self.clientId);
        field("client_secret", self.clientSecret);
        field("scope", self.scope);
        field("groups_claim", self.groupsClaim);
        field("session", self.session);
        field("groups", self.groups);
    }
};

struct WebhookSettings {
    QStringList allowed; ///< URLs under which an endpoint must lie.
    QList<Duration> retries;

    [[nodiscard]] bool allows(const QString &url) const;
    /// The wait after this many failures in a row. None once it is time to give up.
    [[nodiscard]] std::optional<Duration> pauseAfter(int failures) const;

    static void fields(auto &self, auto &&field) {
        field("allow", self.allowed);
        field("retries", self.retries);
    }
};

enum class TicketKind { ServiceNow, Jira, PagerDuty };
std::span<const EnumEntry<TicketKind>> entriesOf(TicketKind tag);

struct TicketSetting {
    QString name;
    TicketKind kind = TicketKind::ServiceNow;
    QString url;
    QString user;   ///< With none, `secret` is sent as a bearer token.
    QString secret; ///< For PagerDuty, the routing key.
    Severity leastSeverity = Severity::Warning;
    Duration poll = 1min;
    QString assignmentGroup;
    QString closeCode = "Solution provided";
    QString project;
    QString issueType = "Task";
    Duration searchLag = 2min; ///< How long a new ticket may stay hidden from a search.
    QString apiUrl = "https://api.pagerduty.com";
    QString apiSecret; ///< PagerDuty tells of a resolved incident only through its REST API.

    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("kind", self.kind);
        field("url", self.url);
        field("user", self.user);
        field("secret", self.secret);
        field("least_severity", self.leastSeverity);
        field("poll", self.poll);
        field("assignment_group", self.assignmentGroup);
        field("close_code", self.closeCode);
        field("project", self.project);
        field("issue_type", self.issueType);
        field("search_lag", self.searchLag);
        field("api_url", self.apiUrl);
        field("api_secret", self.apiSecret);
    }
};

struct HubSettings {
    QString certificateFile;
    QString keyFile;
    QString caFile; ///< For the servers that the hub calls.
    HubLimits limits;
    SecondPerson secondPerson;
    OidcSettings oidc;
    WebhookSettings webhooks;
    QList<TicketSetting> tickets;
    PostgresSettings postgres;
    TemporalSettings temporal;
    NatsSettings nats;
    GrafanaSettings grafana;
    QList<KustoSetting> kusto;
    SatelliteSettings satellite;

    [[nodiscard]] Result<> validate() const;

    static void fields(auto &self, auto &&field) {
        field("tls_certificate", self.certificateFile);
        field("tls_key", self.keyFile);
        field("ca_file", self.caFile);
        field("limits", self.limits);
        field("second_person", self.secondPerson);
        field("oidc", self.oidc);
        field("webhooks", self.webhooks);
        field("tickets", self.tickets);
        field("postgres", self.postgres);
        field("temporal", self.temporal);
        field("nats", self.nats);
        field("grafana", self.grafana);
        field("kusto", self.kusto);
        field("satellite", self.satellite);
    }
};

/// HTTPS, or plain HTTP to this machine, with no user, password or fragment.
bool isSafeUrl(const QUrl &url);

} // namespace fleet
