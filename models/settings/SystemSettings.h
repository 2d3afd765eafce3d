#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"

#include <QStringList>

// The parts of site.yaml for standing a site up: other systems, the network, images and firmware.
namespace fleet {

enum class SystemKind { Kea, Nvue, Eapi, Ufm, Ironic, Placement, Nova, Keystone, NetBox, Vault, OnePassword, Targets };
enum class NetworkUse { Provisioning, Testing, Customer, Quarantine, Management };
enum class BootMethod { Http, VirtualMedia };
enum class Component { Bmc, Bios, Gpu, Nic, Driver };

std::span<const EnumEntry<SystemKind>> entriesOf(SystemKind tag);
std::span<const EnumEntry<NetworkUse>> entriesOf(NetworkUse tag);
std::span<const EnumEntry<BootMethod>> entriesOf(BootMethod tag);
std::span<const EnumEntry<Component>> entriesOf(Component tag);

/// One of the company's other systems, or the API of a family of switches.
struct SystemSetting {
    QString name;
    SystemKind kind = SystemKind::Kea;
    QString site; ///< An optional wildcard.
    QString url;  ///< For switches, `{host}` and `{name}` stand for each one's own.
    QString user;
    QString secret; ///< A reference, followed at each call.
    QString caFile;
    QString fingerprint;
    bool allowsHttp = false;
    Duration timeout = 30s;
    Duration interval{}; ///< With none, the usual one for its kind.
    /// Wildcards on the names or models of switches; for Kea, the subnets in which an unknown client is a stranger.
    QStringList match;
    /// Where BMC passwords are copied to in Vault or 1Password, or the file of Prometheus targets.
    QString path;

    // Kea
    QString bootUrl;
    QString bootUrl6;
    int bmcPort = 443;

    // OpenStack
    QString trait = "CUSTOM_FLEET_READY";
    QString project;
    QString domain = "Default";
    QString region;

    // Vault
    QString mount = "secret";
    QString vaultNamespace;

    [[nodiscard]] bool serves(const QString &siteName) const;
    [[nodiscard]] bool isForSwitches() const { return kind == SystemKind::Nvue || kind == SystemKind::Eapi; }
    /// `Kea "dhcp"`, to begin a sentence with.
    [[nodiscard]] QString title() const;

    bool operator==(const SystemSetting &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("kind", self.kind);
        field("site", self.site);
        field("url", self.url);
        field("user", self.user);
        field("secret", self.secret);
        field("ca_file", self.caFile);
        field("fingerprint", self.fingerprint);
        field("allow_http", self.allowsHttp);
        field("timeout", self.timeout);
        field("interval", self.interval);
        field("match", self.match);
        field("path", self.path);
        field("boot_url", self.bootUrl);
        field("boot_url6", self.bootUrl6);
        field("bmc_port", self.bmcPort);
        field("trait", self.trait);
        field("project", self.project);
        field("domain", self.domain);
        field("region", self.region);
        field("mount", self.mount);
        field("namespace", self.vaultNamespace);
    }
};

/// A VLAN, with its VRF and its InfiniBand partition.
struct Segment {
    QString name;
    NetworkUse use = NetworkUse::Customer;
    QString site;
    QString tenant;
    int vlan = 0;
    QString vrf;
    QString partition; ///< A P_Key such as `0x0101`.

    bool operator==(const Segment &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("use", self.use);
        field("site", self.site);
        field("tenant", self.tenant);
        field("vlan", self.vlan);
        field("vrf", self.vrf);
        field("partition", self.partition);
    }
};

/// A BGP session to the WAN.
struct Uplink {
    QString name;
    QString switchName;
    QString port;
    QString address; ///< Ours, with its prefix length.
    QString peer;
    QString peerAsn;
    QString vrf;

    bool operator==(const Uplink &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("switch", self.switchName);
        field("port", self.port);
        field("address", self.address);
        field("peer", self.peer);
        field("peer_asn", self.peerAsn);
        field("vrf", self.vrf);
    }
};

struct FabricSettings {
    int mtu = 9216;
    /// A switch's number is added to these two.
    QString firstAsn = "4200000000";
    QString firstLoopback = "10.255.0.0"; ///< Or an IPv6 prefix that ends in `::`.
    Duration rollback = 5min;
    QStringList protectedPorts; ///< Wildcards on `SWITCH:PORT`, or on the name of the device at the far end.
    QList<Segment> segments;
    QList<Uplink> uplinks;

    bool operator==(const FabricSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("mtu", self.mtu);
        field("first_asn", self.firstAsn);
        field("first_loopback", self.firstLoopback);
        field("rollback", self.rollback);
        field("protected", self.protectedPorts);
        field("segments", self.segments);
        field("uplinks", self.uplinks);
    }
};

/// What a profile's servers are booted with. Each image is a URL.
struct Provisioning {
    BootMethod boot = BootMethod::Http;
    QString image; ///< Ironic writes it to disk. Without Ironic it is booted as it is.
    QString imageSha256;
    QString maintenanceImage; ///< Diskless, and booted before an erase.
    QString agentKernel;
    QString agentRamdisk;
    QString agentIso;
    QString bootloader;
    QString ironicDriver; ///< With none, `redfish` or `ipmi`, by the BMC's address.
    QString resourceClass;
    QStringList cleanSteps; ///< Each `INTERFACE.STEP`. With none, the partition tables are wiped.
    Duration timeout = 6h;

    bool operator==(const Provisioning &) const = default;
    [[nodiscard]] bool isEmpty() const { return *this == Provisioning{}; }
    static void fields(auto &self, auto &&field) {
        field("boot", self.boot);
        field("image", self.image);
        field("image_sha256", self.imageSha256);
        field("maintenance_image", self.maintenanceImage);
        field("agent_kernel", self.agentKernel);
        field("agent_ramdisk", self.agentRamdisk);
        field("agent_iso", self.agentIso);
        field("bootloader", self.bootloader);
        field("ironic_driver", self.ironicDriver);
        field("resource_class", self.resourceClass);
        field("clean_steps", self.cleanSteps);
        field("timeout", self.timeout);
    }
};

struct FirmwareImage {
    QString name;
    Component component = Component::Bmc;
    QStringList models; ///< Wildcards.
    QString version;    ///< As it will read back.
    QString file;
    QString url; ///< For a BMC that fetches its image, and for a driver.
    QString sha256;
    QStringList targets; ///< Redfish URIs, for a BMC that must be told.
    QString command;     ///< Installs a driver from "$FLEET_IMAGE".
    QString plan = "quick";
    Duration timeout = 1h;

    [[nodiscard]] bool fits(const QString &model) const;

    bool operator==(const FirmwareImage &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("component", self.component);
        field("models", self.models);
        field("version", self.version);
        field("file", self.file);
        field("url", self.url);
        field("sha256", self.sha256);
        field("targets", self.targets);
        field("command", self.command);
        field("plan", self.plan);
        field("timeout", self.timeout);
    }
};

} // namespace fleet
