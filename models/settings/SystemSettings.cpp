#include "models/settings/SystemSettings.h"

#include "models/settings/SettingChecks.h"

#include <QRegularExpression>
#include <QUrl>

namespace fleet {

namespace {

/// These go into a switch's commands, so they are held to a narrow form.
Result<> checkForm(const char *key, const QString &text, const char *pattern, const char *example) {
    if (QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch()) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 is \"%2\".").arg(key, text.left(100)),
                 Tr::tr("Write it like %1.").arg(example)};
}

Result<> checkOptionalUrl(const char *key, const QString &text) {
    return text.isEmpty() ? Result<>() : checkUrl(key, text);
}

constexpr auto kVrf = R"(([A-Za-z][A-Za-z0-9_-]{0,14})?)";
constexpr auto kAsn = R"([1-9]\d{0,8}|[1-3]\d{9}|4[01]\d{8}|42[0-8]\d{7})";
constexpr auto kSha256 = "[0-9a-fA-F]{64}";

Result<> checkSystem(const SystemSetting &system, const Settings &settings) {
    using enum SystemKind;
    const bool isInCatalogue = (system.kind == Ironic || system.kind == Placement || system.kind == Nova) &&
                               std::ranges::count(settings.systems, Keystone, &SystemSetting::kind) > 0;
    const bool needsUrl =
        !isInCatalogue && system.kind != OnePassword && !system.isForSwitches() && system.kind != Targets;
    FLEET_TRY(needsUrl ? checkUrl("systems.url", system.url) : checkOptionalUrl("systems.url", system.url));
    FLEET_TRY(checkOptionalReference("systems.secret", system.secret));
    if ((system.kind == Vault || system.kind == OnePassword) && isRemoteReference(system.secret)) {
        return Error{ErrorKind::Input, Tr::tr("%1 cannot keep its own secret.").arg(system.title()),
                     Tr::tr("Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.")};
    }
    if (system.kind == Targets) {
        FLEET_TRY(checkForm("systems.path", system.path, R"(.+\.json)", "/etc/prometheus/fleet.json"));
    }
    FLEET_TRY(checkOptionalUrl("systems.boot_url", system.bootUrl));
    FLEET_TRY(checkOptionalUrl("systems.boot_url6", system.bootUrl6));
    FLEET_TRY(checkForm("systems.trait", system.trait, "CUSTOM_[A-Z0-9_]{1,248}", "CUSTOM_FLEET_READY"));
    FLEET_TRY(checkRange("systems.bmc_port", system.bmcPort, 1, 65535));
    FLEET_TRY(checkRange("systems.timeout", system.timeout, 100ms, 10min));
    return system.interval == 0s ? Result<>() : checkRange("systems.interval", system.interval, 100ms, 24h * 7);
}

Result<> checkSegment(const Segment &segment, const QList<Segment> &all) {
    FLEET_TRY(checkRange("network.segments.vlan", segment.vlan, 2, 4094));
    FLEET_TRY(checkForm("network.segments.vrf", segment.vrf, kVrf, "tenant-a"));
    FLEET_TRY(checkForm("network.segments.partition", segment.partition, "(0x(?!0+$|7[fF]{3})[0-7]?[0-9a-fA-F]{1,3})?",
                        "0x0101"));
    if ((segment.use == NetworkUse::Customer) == segment.tenant.isEmpty()) {
        return Error{ErrorKind::Input,
                     Tr::tr("The segment \"%1\" has a tenant and another use, or neither.").arg(segment.name),
                     Tr::tr("Name the tenant of a customer's segment, and of no other.")};
    }
    for (const Segment &other : all) {
        const bool isShared =
            other.vlan == segment.vlan || (!segment.partition.isEmpty() &&
                                           other.partition.toInt(nullptr, 16) == segment.partition.toInt(nullptr, 16));
        const bool mayMeet =
            other.site.isEmpty() || segment.site.isEmpty() || matchesWildcard(other.site, segment.site);
        const bool isPrivate = segment.use == NetworkUse::Customer || segment.use == NetworkUse::Quarantine;
        if (isShared && mayMeet && isPrivate &&
            (other.use != segment.use || !equalsIgnoringCase(other.tenant, segment.tenant))) {
            return Error{
                ErrorKind::Input,
                Tr::tr("The segments \"%1\" and \"%2\" share a VLAN or a partition.").arg(segment.name, other.name),
                Tr::tr("Give each tenant, and the quarantine, its own.")};
        }
    }
    return {};
}

Result<> checkUplink(const Uplink &uplink) {
    FLEET_TRY(checkForm("network.uplinks.switch", uplink.switchName, ".+", "border-1"));
    FLEET_TRY(checkForm("network.uplinks.port", uplink.port, R"([A-Za-z][A-Za-z0-9/.]{0,39})", "swp64"));
    FLEET_TRY(checkForm("network.uplinks.address", uplink.address, R"([0-9a-f:.]{3,45}/\d{1,3})", "192.0.2.1/31"));
    FLEET_TRY(checkForm("network.uplinks.peer", uplink.peer, "[0-9a-f:.]{3,45}", "192.0.2.0"));
    FLEET_TRY(checkForm("network.uplinks.peer_asn", uplink.peerAsn, kAsn, "64500"));
    return checkForm("network.uplinks.vrf", uplink.vrf, kVrf, "wan");
}

Result<> checkNetwork(const FabricSettings &network) {
    FLEET_TRY(checkRange("network.mtu", network.mtu, 1280, 9216));
    FLEET_TRY(checkRange("network.rollback", network.rollback, 10s, 1h));
    FLEET_TRY(checkForm("network.first_asn", network.firstAsn, kAsn, "4200000000"));
    FLEET_TRY(checkForm("network.first_loopback", network.firstLoopback,
                        R"(((25[0-5]|2[0-4]\d|1?\d?\d)(\.(?!$)|$)){4}|([1-9a-f][0-9a-f]{0,3}:){1,6}:)", "10.255.0.0"));
    FLEET_TRY(checkNames("network.segments", network.segments));
    for (const Segment &segment : network.segments) {
        FLEET_TRY(checkSegment(segment, network.segments));
    }
    FLEET_TRY(checkNames("network.uplinks", network.uplinks));
    for (const Uplink &uplink : network.uplinks) {
        FLEET_TRY(checkUplink(uplink));
    }
    return {};
}

Result<> checkImage(const FirmwareImage &image) {
    FLEET_TRY(checkForm("firmware.sha256", image.sha256, kSha256, "sha256sum FILE"));
    FLEET_TRY(checkForm("firmware.version", image.version, ".+", "1.2.3"));
    FLEET_TRY(checkOptionalUrl("firmware.url", image.url));
    const bool isDriver = image.component == Component::Driver;
    if (image.models.isEmpty() ||
        (isDriver ? image.url.isEmpty() || image.command.isEmpty() : (image.file + image.url).isEmpty())) {
        return Error{ErrorKind::Input, Tr::tr("The image \"%1\" is incomplete.").arg(image.name),
                     Tr::tr("Give its models, and a file or a url. A driver needs a url and a command.")};
    }
    return checkRange("firmware.timeout", image.timeout, 1s, 24h);
}

Result<> checkProvisioning(const Provisioning &provisioning) {
    FLEET_TRY(checkOptionalUrl("provisioning.image", provisioning.image));
    FLEET_TRY(checkOptionalUrl("provisioning.maintenance_image", provisioning.maintenanceImage));
    if (!provisioning.imageSha256.isEmpty()) {
        FLEET_TRY(checkForm("provisioning.image_sha256", provisioning.imageSha256, kSha256, "sha256sum FILE"));
    }
    constexpr auto kCleanStep = R"([a-z]+\.[a-z_]+)";
    for (const QString &step : provisioning.cleanSteps) {
        FLEET_TRY(checkForm("provisioning.clean_steps", step, kCleanStep, "deploy.erase_devices"));
    }
    return checkRange("provisioning.timeout", provisioning.timeout, 1s, 24h * 7);
}

} // namespace

std::span<const EnumEntry<SystemKind>> entriesOf(SystemKind /*tag*/) {
    using enum SystemKind;
    static constexpr EnumEntry<SystemKind> kEntries[] = {
        {Kea, "kea", "Kea"},
        {Nvue, "nvue", "Cumulus NVUE"},
        {Eapi, "eapi", "Arista eAPI"},
        {Ufm, "ufm", "UFM"},
        {Ironic, "ironic", "Ironic"},
        {Placement, "placement", "Placement"},
        {Nova, "nova", "Nova"},
        {Keystone, "keystone", "Keystone"},
        {NetBox, "netbox", "NetBox"},
        {Vault, "vault", "Vault"},
        {OnePassword, "1password", "1Password"},
        {Targets, "targets", QT_TRANSLATE_NOOP("Fleet", "Prometheus targets")}};
    return kEntries;
}

std::span<const EnumEntry<NetworkUse>> entriesOf(NetworkUse /*tag*/) {
    using enum NetworkUse;
    static constexpr EnumEntry<NetworkUse> kEntries[] = {
        {Provisioning, "provisioning", QT_TRANSLATE_NOOP("Fleet", "Provisioning")},
        {Testing, "testing", QT_TRANSLATE_NOOP("Fleet", "Testing")},
        {Customer, "customer", QT_TRANSLATE_NOOP("Fleet", "Customer")},
        {Quarantine, "quarantine", QT_TRANSLATE_NOOP("Fleet", "Quarantine")},
        {Management, "management", QT_TRANSLATE_NOOP("Fleet", "Management")}};
    return kEntries;
}

std::span<const EnumEntry<BootMethod>> entriesOf(BootMethod /*tag*/) {
    static constexpr EnumEntry<BootMethod> kEntries[] = {
        {BootMethod::Http, "http", QT_TRANSLATE_NOOP("Fleet", "HTTP boot")},
        {BootMethod::VirtualMedia, "virtual-media", QT_TRANSLATE_NOOP("Fleet", "Virtual media")}};
    return kEntries;
}

std::span<const EnumEntry<Component>> entriesOf(Component /*tag*/) {
    using enum Component;
    static constexpr EnumEntry<Component> kEntries[] = {{Bmc, "bmc", QT_TRANSLATE_NOOP("Fleet", "BMC")},
                                                        {Bios, "bios", QT_TRANSLATE_NOOP("Fleet", "BIOS")},
                                                        {Gpu, "gpu", QT_TRANSLATE_NOOP("Fleet", "GPU")},
                                                        {Nic, "nic", QT_TRANSLATE_NOOP("Fleet", "NIC")},
                                                        {Driver, "driver", QT_TRANSLATE_NOOP("Fleet", "Driver")}};
    return kEntries;
}

bool SystemSetting::serves(const QString &siteName) const {
    return site.isEmpty() || matchesWildcard(siteName, site);
}

QString SystemSetting::title() const {
    return QString("%1 \"%2\"").arg(labelOf(kind), name);
}

bool FirmwareImage::fits(const QString &model) const {
    return std::ranges::any_of(models, [&model](const QString &pattern) { return matchesWildcard(model, pattern); });
}

const SystemSetting *Settings::systemFor(SystemKind kind, const QString &siteName) const {
    const auto found = std::ranges::find_if(
        systems, [&](const SystemSetting &system) { return system.kind == kind && system.serves(siteName); });
    return found == systems.end() ? nullptr : &*found;
}

const FirmwareImage *Settings::imageNamed(const QString &name) const {
    const auto found = std::ranges::find(firmware, name, &FirmwareImage::name);
    return found == firmware.end() ? nullptr : &*found;
}

Result<> checkStandUp(const Settings &settings) {
    FLEET_TRY(checkNames("systems", settings.systems));
    for (const SystemSetting &system : settings.systems) {
        FLEET_TRY(checkSystem(system, settings));
    }
    FLEET_TRY(checkNetwork(settings.network));
    FLEET_TRY(checkNames("firmware", settings.firmware));
    for (const FirmwareImage &image : settings.firmware) {
        FLEET_TRY(checkImage(image));
    }
    for (const Profile &profile : settings.profiles) {
        FLEET_TRY(checkProvisioning(profile.provisioning));
    }
    if (const TeleportSettings &teleport = settings.ssh.teleport; !teleport.isEmpty()) {
        FLEET_TRY(
            checkForm("ssh.teleport.proxy", teleport.proxy, R"(\w[\w.-]*(:\d{1,5})?)", "teleport.example.net:443"));
        FLEET_TRY(checkForm("ssh.teleport.cluster", teleport.cluster, R"(\w[\w.-]*)", "example.net"));
    }
    const Duration age = settings.bmc.rotateAfter;
    return age == 0s ? Result<>() : checkRange("bmc.rotate_after", age, 1h, 24h * 3650);
}

} // namespace fleet
