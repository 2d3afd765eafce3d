#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include "models/base/Result.h"

// The parts of site.yaml that say how a server's own system is reached and tested.

namespace fleet {

/// What happens when no known_hosts file has a key for a host.
enum class HostTrust { KnownHosts, FirstContact };
enum class SshClient { Automatic, Library, OpenSsh };
enum class SchedulerKind { Slurm, Kubernetes };
enum class TestRoute { Scheduler, Ssh };

std::span<const EnumEntry<HostTrust>> entriesOf(HostTrust tag);
std::span<const EnumEntry<SshClient>> entriesOf(SshClient tag);
std::span<const EnumEntry<SchedulerKind>> entriesOf(SchedulerKind tag);
std::span<const EnumEntry<TestRoute>> entriesOf(TestRoute tag);

/// With a proxy, hosts are reached through `tsh proxy ssh`.
struct TeleportSettings {
    QString proxy; ///< `host:port`
    QString cluster;
    QString identityFile; ///< For unattended use, as tbot writes it. With none, the user's own `tsh login`.

    [[nodiscard]] bool isEmpty() const { return proxy.isEmpty(); }
    bool operator==(const TeleportSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("proxy", self.proxy);
        field("cluster", self.cluster);
        field("identity_file", self.identityFile);
    }
};

struct SshSettings {
    QString user; ///< With none, no host is contacted.
    QString keyFile;
    QString passphrase; ///< A reference to a secret, as `password` is.
    QString certificateFile;
    QString password;
    bool usesAgent = false;
    int port = 22;
    QString domain;         ///< Added to the name of a device that has no host address.
    QString knownHostsFile; ///< Read beside the store's own.
    HostTrust trust = HostTrust::KnownHosts;
    QString jump; ///< `[user@]host[:port]`
    SshClient client = SshClient::Automatic;
    bool usesSudo = false;  ///< For tests and `scontrol`, never for a person's own command.
    Duration timeout = 20s; ///< For connecting and signing in, and for our own short commands.
    int hostsAtOnce = 256;
    QString workFolder = "/var/tmp/fleet-console";
    TeleportSettings teleport;

    [[nodiscard]] bool isSetUp() const { return !user.isEmpty(); }

    bool operator==(const SshSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("user", self.user);
        field("key_file", self.keyFile);
        field("passphrase", self.passphrase);
        field("certificate_file", self.certificateFile);
        field("password", self.password);
        field("agent", self.usesAgent);
        field("port", self.port);
        field("domain", self.domain);
        field("known_hosts", self.knownHostsFile);
        field("trust", self.trust);
        field("jump", self.jump);
        field("client", self.client);
        field("sudo", self.usesSudo);
        field("timeout", self.timeout);
        field("hosts_at_once", self.hostsAtOnce);
        field("work_dir", self.workFolder);
        field("teleport", self.teleport);
    }
};

struct SchedulerSetting {
    QString name;
    SchedulerKind kind = SchedulerKind::Slurm;
    QString site; ///< Optional wildcards that narrow which devices it has.
    QString cluster;
    QString url;
    QString token; ///< A reference, followed at each call so that a renewed token is picked up.
    QString caFile;
    QString fingerprint;
    bool allowsHttp = false; ///< Lets the token go over plain HTTP to somewhere other than loopback.
    Duration timeout = 30s;
    Duration grace = 5min; ///< From the signal to checkpoint until work is moved.
    Duration drainTimeout = 6h;

    // Slurm
    QString user = "root";
    QString controlHost; ///< Where `scontrol` is run over SSH.
    QString slurmConf;   ///< SLURM_CONF there, if it is not in its usual place.
    QString partition;
    QString account;
    QString checkpointSignal = "USR1";

    // Kubernetes
    QString jobNamespace = "default";
    QString image = "busybox";
    bool entersHost = true; ///< Tests use the node's own tools. Otherwise the image must hold them.

    bool operator==(const SchedulerSetting &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("kind", self.kind);
        field("site", self.site);
        field("cluster", self.cluster);
        field("url", self.url);
        field("token", self.token);
        field("ca_file", self.caFile);
        field("fingerprint", self.fingerprint);
        field("allow_http", self.allowsHttp);
        field("timeout", self.timeout);
        field("grace", self.grace);
        field("drain_timeout", self.drainTimeout);
        field("user", self.user);
        field("control_host", self.controlHost);
        field("slurm_conf", self.slurmConf);
        field("partition", self.partition);
        field("account", self.account);
        field("checkpoint_signal", self.checkpointSignal);
        field("namespace", self.jobNamespace);
        field("image", self.image);
        field("enter_host", self.entersHost);
    }
};

struct BurnInSettings {
    bool isAutomatic = true;
    QString plan = "standard";
    TestRoute route = TestRoute::Scheduler; ///< A device that has no scheduler is tested over SSH.
    int attempts = 2;                       ///< For a test that proved nothing.
    Duration pollInterval = 10s;
    Duration patience = 30min; ///< For a scheduler or a node that does not answer.
    Duration gather = 15min;   ///< How long a batch waits for nodes that are still enrolling.
    bool requiresPartners = false;

    bool operator==(const BurnInSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("automatic", self.isAutomatic);
        field("plan", self.plan);
        field("through", self.route);
        field("attempts", self.attempts);
        field("poll_interval", self.pollInterval);
        field("patience", self.patience);
        field("gather", self.gather);
        field("require_partners", self.requiresPartners);
    }
};

/// How far error counters may rise between the two sweeps.
struct CounterLimits {
    double dimmErrorsAnHour = 1000;
    double pcieReplaysAnHour = 8 * 60; // DCGM's limit.
    double nvlinkRetriesAnHour = 120;
    int ethernetFlaps = 4;
    // The limits of NVIDIA's NVSentinel.
    double symbolErrorsAnHour = 120;
    double linkRecoveriesAnHour = 5 * 60;
    double receiveErrorsAnHour = 10 * 3600;
    double discardsAnHour = 100 * 3600;

    bool operator==(const CounterLimits &) const = default;
    static void fields(auto &self, auto &&field) {
        field("dimm_errors_an_hour", self.dimmErrorsAnHour);
        field("pcie_replays_an_hour", self.pcieReplaysAnHour);
        field("nvlink_retries_an_hour", self.nvlinkRetriesAnHour);
        field("ethernet_flaps", self.ethernetFlaps);
        field("symbol_errors_an_hour", self.symbolErrorsAnHour);
        field("link_recoveries_an_hour", self.linkRecoveriesAnHour);
        field("receive_errors_an_hour", self.receiveErrorsAnHour);
        field("discards_an_hour", self.discardsAnHour);
    }
};

/// What a profile expects of a running system, beyond the parts that its BMC lists. What is not given is not checked.
struct HostProfile {
    std::optional<int> nvlinks; ///< On each GPU.
    std::optional<int> pcieWidth;
    std::optional<int> ethernetLinks; ///< That are up, at `ethernetGbit` or more.
    std::optional<double> ethernetGbit;
    std::optional<int> mtu;
    std::optional<int> rdmaPorts; ///< That are active, at `rdmaGbit` or more.
    std::optional<double> rdmaGbit;
    std::optional<double> storageGb;
    // Lowest accepted versions.
    QString driver;
    QString vbios;
    QString rdmaFirmware;
    QString driveFirmware;
    CounterLimits limits;

    bool operator==(const HostProfile &) const = default;
    static void fields(auto &self, auto &&field) {
        field("nvlinks", self.nvlinks);
        field("pcie_width", self.pcieWidth);
        field("ethernet_links", self.ethernetLinks);
        field("ethernet_gbit", self.ethernetGbit);
        field("mtu", self.mtu);
        field("rdma_ports", self.rdmaPorts);
        field("rdma_gbit", self.rdmaGbit);
        field("storage_gb", self.storageGb);
        field("driver", self.driver);
        field("vbios", self.vbios);
        field("rdma_firmware", self.rdmaFirmware);
        field("drive_firmware", self.driveFirmware);
        field("limits", self.limits);
    }
};

} // namespace fleet
