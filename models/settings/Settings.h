#pragma once

#include "models/settings/FloorSettings.h"
#include "models/settings/SystemSettings.h"
#include "models/settings/WatchSettings.h"

// The contents of site.yaml. Each member's initial value is its default.

namespace fleet {

struct Device;
struct DeviceType;

enum class EnrolMode { Manual, Automatic };
/// What happens when no certificate authority vouches for a BMC and no pin is held.
enum class TrustMode { Confirm, FirstContact, CaOnly };
/// In rising order of what they may do.
enum class Role { Viewer, Auditor, Technician, Operator, Lead, Admin };

std::span<const EnumEntry<EnrolMode>> entriesOf(EnrolMode tag);
std::span<const EnumEntry<TrustMode>> entriesOf(TrustMode tag);
std::span<const EnumEntry<Role>> entriesOf(Role tag);

/// What a model of server should hold and how it should be set. What is not given is not checked.
struct Profile {
    QString name;
    QStringList models; ///< Wildcards on the device type's model.
    std::optional<int> cpus;
    std::optional<int> gpus;
    std::optional<int> dimms;
    std::optional<int> nics;
    std::optional<int> drives;
    std::optional<int> psus;
    std::optional<double> memoryGib;
    QString gpuModel;
    TextMap bios;
    TextMap firmware; ///< `bios`, `bmc` or a wildcard on a component, to its lowest accepted version.
    HostProfile host;
    Provisioning provisioning;

    bool operator==(const Profile &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("models", self.models);
        field("cpus", self.cpus);
        field("gpus", self.gpus);
        field("dimms", self.dimms);
        field("nics", self.nics);
        field("drives", self.drives);
        field("psus", self.psus);
        field("memory_gib", self.memoryGib);
        field("gpu_model", self.gpuModel);
        field("bios", self.bios);
        field("firmware", self.firmware);
        field("host", self.host);
        field("provisioning", self.provisioning);
    }
};

struct CredentialSetting {
    QString name;
    QString user;
    QString password;     ///< A reference: see SecretStore::resolve().
    QString manufacturer; ///< Optional wildcards that narrow where it is used.
    QString model;
    QString site;

    bool operator==(const CredentialSetting &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("user", self.user);
        field("password", self.password);
        field("manufacturer", self.manufacturer);
        field("model", self.model);
        field("site", self.site);
    }
};

struct BmcSettings {
    TrustMode trust = TrustMode::Confirm;
    QString caFile;
    int requestsPerBmc = 4;
    int devicesAtOnce = 128;
    Duration requestTimeout = 60s;
    Duration retryDelay = 5s;
    Duration pollInterval = 5s;
    Duration bootTimeout = 20min;
    Duration rotateAfter{}; ///< The age at which a password of ours is replaced. With none, never.

    bool operator==(const BmcSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("trust", self.trust);
        field("ca_file", self.caFile);
        field("requests_per_bmc", self.requestsPerBmc);
        field("devices_at_once", self.devicesAtOnce);
        field("request_timeout", self.requestTimeout);
        field("retry_delay", self.retryDelay);
        field("poll_interval", self.pollInterval);
        field("boot_timeout", self.bootTimeout);
        field("rotate_after", self.rotateAfter);
    }
};

/// How many devices in service may be disrupted at once.
struct Budgets {
    int rack = 2;
    int nvlinkDomain = 1;
    int cluster = 8;

    bool operator==(const Budgets &) const = default;
    static void fields(auto &self, auto &&field) {
        field("rack", self.rack);
        field("nvlink_domain", self.nvlinkDomain);
        field("cluster", self.cluster);
    }
};

/// The circuit breaker trips when a site would pass `limit` disruptions within `window`, or when rules would hold
/// more than `maxOutPercent` of its servers out at once. They may always hold `minOut`, however small the site.
struct BreakerSettings {
    int limit = 20;
    Duration window = 10min;
    int maxOutPercent = 10;
    int minOut = 5;

    bool operator==(const BreakerSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("limit", self.limit);
        field("window", self.window);
        field("max_out_percent", self.maxOutPercent);
        field("min_out", self.minOut);
    }
};

struct SiteOverrides {
    std::optional<EnrolMode> enrol;
    std::optional<bool> isReadOnly;
    QStringList ntpServers;

    bool operator==(const SiteOverrides &) const = default;
    static void fields(auto &self, auto &&field) {
        field("enroll", self.enrol);
        field("read_only", self.isReadOnly);
        field("ntp_servers", self.ntpServers);
    }
};

/// The settings in force at one site.
struct SitePolicy {
    EnrolMode enrol;
    bool isReadOnly;
    QStringList ntpServers;
};

struct Settings {
    /// Shown across the top of the window, to tell a training or simulated fleet from production.
    QString banner;
    EnrolMode enrol = EnrolMode::Manual;
    bool isReadOnly = false;
    QStringList ntpServers;
    Duration healthStaleAfter = 1h;
    BmcSettings bmc;
    Budgets budgets;
    BreakerSettings breaker;
    SshSettings ssh;
    QList<SchedulerSetting> schedulers;
    BurnInSettings burnIn;
    TelemetrySettings telemetry;
    RemediationSettings remediation;
    FloorSettings floor;
    ReportSettings reports;
    QList<ChecklistItem> checklist; ///< Beside the built-in items.
    QList<RackSetting> racks;
    QList<SystemSetting> systems;
    FabricSettings network;
    QList<FirmwareImage> firmware;
    QList<CredentialSetting> credentials;
    QList<Profile> profiles;
    QMap<QString, Role> roles; ///< By OS user. With none, whoever can open the store is an admin.
    QMap<QString, SiteOverrides> sites;

    /// The profiles that ship with the product. They are not written to site.yaml.
    QList<Profile> builtInProfiles;

    [[nodiscard]] SitePolicy policyAt(const QString &siteName) const;
    /// The entry of `sites` for this site, whatever its case, made if there is none.
    SiteOverrides &overridesAt(const QString &siteName);
    [[nodiscard]] Role roleOf(const QString &actor) const;
    [[nodiscard]] const Profile *profileFor(const Device &device, const DeviceType &type) const;
    /// The most specific match. Only this one is ever tried: guessing would lock the account.
    [[nodiscard]] const CredentialSetting *credentialFor(const QString &siteName, const DeviceType &type) const;
    /// The first that matches, for a server.
    [[nodiscard]] const SchedulerSetting *schedulerFor(const QString &siteName, const Device &device) const;
    /// The first of its kind that serves the site.
    [[nodiscard]] const SystemSetting *systemFor(SystemKind kind, const QString &siteName) const;
    [[nodiscard]] const FirmwareImage *imageNamed(const QString &name) const;
    /// Where the device's own system is reached: its host address, or else its name. Empty if it has neither.
    [[nodiscard]] QString hostAddressOf(const Device &device) const;
    /// Each value from the first entry of `racks` that fits and has it.
    [[nodiscard]] RackSetting rackSettingFor(const QString &siteName, const QString &rackName) const;
    /// Checks what the shape of the file cannot show.
    [[nodiscard]] Result<> validate() const;

    bool operator==(const Settings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("banner", self.banner);
        field("enroll", self.enrol);
        field("read_only", self.isReadOnly);
        field("ntp_servers", self.ntpServers);
        field("health_stale_after", self.healthStaleAfter);
        field("bmc", self.bmc);
        field("budgets", self.budgets);
        field("breaker", self.breaker);
        field("ssh", self.ssh);
        field("schedulers", self.schedulers);
        field("burn_in", self.burnIn);
        field("telemetry", self.telemetry);
        field("remediation", self.remediation);
        field("floor", self.floor);
        field("reports", self.reports);
        field("checklist", self.checklist);
        field("racks", self.racks);
        field("systems", self.systems);
        field("network", self.network);
        field("firmware", self.firmware);
        field("credentials", self.credentials);
        field("profiles", self.profiles);
        field("roles", self.roles);
        field("sites", self.sites);
    }
};

} // namespace fleet
