#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"
#include "models/base/Result.h"

#include <QStringList>

// The parts of hub.yaml that take a hub past one machine. Each is off until it has an address.
namespace fleet {

struct PostgresSettings {
    QString url;      ///< As libpq reads it, with no password.
    QString password; ///< `env:` or `file:`.

    static void fields(auto &self, auto &&field) {
        field("url", self.url);
        field("password", self.password);
    }
};

struct TemporalSettings {
    QString address; ///< `HOST:PORT`.
    QString space = "default";
    QString taskQueue = "fleet";
    bool usesTls = false;
    QString certificateFile; ///< Ours, where the server asks for one.
    QString keyFile;
    QString apiKey;
    int stepsAtOnce = 16; ///< On each worker, of urgent steps and of others.
    bool hubRunsSteps = true;

    static void fields(auto &self, auto &&field) {
        field("address", self.address);
        field("namespace", self.space);
        field("task_queue", self.taskQueue);
        field("tls", self.usesTls);
        field("tls_certificate", self.certificateFile);
        field("tls_key", self.keyFile);
        field("api_key", self.apiKey);
        field("steps_at_once", self.stepsAtOnce);
        field("hub_runs_steps", self.hubRunsSteps);
    }
};

struct NatsSettings {
    QString url;
    QString user; ///< With none, `secret` is a token.
    QString secret;
    QString credentialsFile;
    QString prefix = "fleet"; ///< Of subjects, and in capitals of streams.
    int replicas = 1;         ///< Of the streams that we create.

    static void fields(auto &self, auto &&field) {
        field("url", self.url);
        field("user", self.user);
        field("secret", self.secret);
        field("credentials_file", self.credentialsFile);
        field("prefix", self.prefix);
        field("replicas", self.replicas);
    }
};

struct GrafanaSettings {
    QString metricsWriteUrl; ///< Whole: `.../api/v1/push`.
    QString metricsQueryUrl; ///< What comes before `/api/v1/query_range`.
    QString lokiUrl;
    QString nodeLogs; ///< A LogQL selector of what others push for the node `{name}`.
    QString tempoUrl; ///< What comes before `/v1/traces`.
    QString tenant;
    QString user; ///< With none, `secret` is a bearer token.
    QString secret;
    bool allowsHttp = false;
    Duration interval = 30s;

    static void fields(auto &self, auto &&field) {
        field("metrics_write_url", self.metricsWriteUrl);
        field("metrics_query_url", self.metricsQueryUrl);
        field("loki_url", self.lokiUrl);
        field("node_logs", self.nodeLogs);
        field("tempo_url", self.tempoUrl);
        field("tenant", self.tenant);
        field("user", self.user);
        field("secret", self.secret);
        field("allow_http", self.allowsHttp);
        field("interval", self.interval);
    }
};

struct KustoSetting {
    QString tenant; ///< Ours: the customer.
    QString url;
    QString database;
    QString table = "Inventory";
    QString tokenUrl;
    QString clientId;
    QString secret;
    Duration interval = 1min;

    static void fields(auto &self, auto &&field) {
        field("tenant", self.tenant);
        field("url", self.url);
        field("database", self.database);
        field("table", self.table);
        field("token_url", self.tokenUrl);
        field("client_id", self.clientId);
        field("secret", self.secret);
        field("interval", self.interval);
    }
};

/// What a satellite may tell its hub, beyond the journal.
enum class Shared { Jobs, Readings, Charts, Logs, TestOutput };
std::span<const EnumEntry<Shared>> entriesOf(Shared tag);

struct SatelliteSettings {
    QString hub;
    QString token = "env:FLEET_TOKEN";
    QString fingerprint;
    std::optional<QList<Shared>> share;

    [[nodiscard]] QList<Shared> shared() const { return share.value_or(QList{Shared::Jobs}); }

    static void fields(auto &self, auto &&field) {
        field("hub", self.hub);
        field("token", self.token);
        field("fingerprint", self.fingerprint);
        field("share", self.share);
    }
};

/// For a build without the libraries that one of these needs.
Error notBuiltWith(const QString &system);

} // namespace fleet
