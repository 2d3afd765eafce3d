#pragma once

#include "models/settings/HostSettings.h"

// The parts of site.yaml that say where signals come from, and how far automation may go.

namespace fleet {

enum class MetricsRoute { Off, Direct, Prometheus };
std::span<const EnumEntry<MetricsRoute>> entriesOf(MetricsRoute tag);

/// Prometheus, or anything with its query API, such as Mimir.
struct PrometheusSettings {
    QString url;   ///< With any prefix: `https://mimir:8080/prometheus`.
    QString token; ///< A reference. With `user` it is that user's password, and otherwise a bearer token.
    QString user;
    QString tenant;   ///< Sent as X-Scope-OrgID.
    QString selector; ///< Label matchers added to every query: `cluster="a"`.
    /// The first of these that names a device says whose a series or an alert is.
    QStringList nodeLabels;
    QString caFile;
    QString fingerprint;
    bool allowsHttp = false; ///< Lets the token go over plain HTTP to somewhere other than loopback.

    bool operator==(const PrometheusSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("url", self.url);
        field("token", self.token);
        field("user", self.user);
        field("tenant", self.tenant);
        field("selector", self.selector);
        field("node_labels", self.nodeLabels);
        field("ca_file", self.caFile);
        field("fingerprint", self.fingerprint);
        field("allow_http", self.allowsHttp);
    }
};

/// Every source is off until it is set.
struct TelemetrySettings {
    MetricsRoute metrics = MetricsRoute::Off;
    Duration interval = 30s;
    Duration timeout = 10s;
    /// `{host}` is a device's host address without its port, and `{name}` its name. Empty for no such exporter.
    QString gpuExporter = "http://{host}:9400/metrics";
    QString nodeExporter = "http://{host}:9100/metrics";
    QString exporterCaFile;
    PrometheusSettings prometheus;

    bool readsKernelLog = false; ///< Over SSH, every `interval`.
    QString syslog;              ///< `ADDRESS:PORT` to listen on, for UDP and TCP.
    QString alerts;              ///< `ADDRESS:PORT` to listen on, for Alertmanager's webhook.
    QString alertsToken;         ///< A reference to the bearer token that it must send.
    bool readsBmcs = false;
    Duration bmcInterval = 1min;
    bool followsBmcEvents = true;

    /// How long readings that always move may stand still. Exporters refresh every 30 s, whatever our interval.
    Duration frozenAfter = 90s;
    Duration retention = 24h * 7;
    int maxHistoryMib = 4096;

    [[nodiscard]] bool isOn() const {
        return metrics != MetricsRoute::Off || readsKernelLog || readsBmcs || !syslog.isEmpty() || !alerts.isEmpty();
    }

    bool operator==(const TelemetrySettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("metrics", self.metrics);
        field("interval", self.interval);
        field("timeout", self.timeout);
        field("gpu_exporter", self.gpuExporter);
        field("node_exporter", self.nodeExporter);
        field("exporter_ca_file", self.exporterCaFile);
        field("prometheus", self.prometheus);
        field("kernel_log", self.readsKernelLog);
        field("syslog", self.syslog);
        field("alerts", self.alerts);
        field("alerts_token", self.alertsToken);
        field("bmcs", self.readsBmcs);
        field("bmc_interval", self.bmcInterval);
        field("bmc_events", self.followsBmcEvents);
        field("frozen_after", self.frozenAfter);
        field("retention", self.retention);
        field("max_history_mib", self.maxHistoryMib);
    }
};

struct RemediationSettings {
    Duration repeatWindow = 24h * 7; ///< A fault this soon after a remedy starts one rung higher.
    int attempts = 3;                ///< Of steps that fail, before a person is asked.
    Duration sharedWindow = 10min;   ///< Faults this close together may have one cause,
    int sharedPercent = 50;          ///< if they strike this share of what a rack, switch, feed or loop serves,
    int sharedNodes = 3;             ///< and at least this many.
    Duration escalateAfter = 5min;   ///< For a critical incident that nobody has acknowledged.
    Duration sla = 24h;              ///< For a node whose tenant has none.
    QString spareCluster = "spare";
    int retireAfter = 3; ///< Repairs within `retireWindow`.
    Duration retireWindow = 24h * 180;
    QString gpuResetCommand = "nvidia-smi --gpu-reset";
    QString rebootCommand = "systemctl reboot";
    QString emergencyContact; ///< Whom to call about a leak.

    bool operator==(const RemediationSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("repeat_window", self.repeatWindow);
        field("attempts", self.attempts);
        field("shared_window", self.sharedWindow);
        field("shared_percent", self.sharedPercent);
        field("shared_nodes", self.sharedNodes);
        field("escalate_after", self.escalateAfter);
        field("sla", self.sla);
        field("spare_cluster", self.spareCluster);
        field("retire_after", self.retireAfter);
        field("retire_window", self.retireWindow);
        field("gpu_reset_command", self.gpuResetCommand);
        field("reboot_command", self.rebootCommand);
        field("emergency_contact", self.emergencyContact);
    }
};

/// What an inventory does not say of racks.
struct RackSetting {
    QStringList racks; ///< Wildcards on their names.
    QString site;
    std::optional<double> powerKw;
    QString coolingLoop;

    bool operator==(const RackSetting &) const = default;
    static void fields(auto &self, auto &&field) {
        field("racks", self.racks);
        field("site", self.site);
        field("power_kw", self.powerKw);
        field("cooling_loop", self.coolingLoop);
    }
};

} // namespace fleet
