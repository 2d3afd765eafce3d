#include "models/network/Wiring.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QRegularExpression>
#include <QUrl>

#include <mutex>

namespace fleet {

namespace {

using LinksByDevice = QHash<QString, QList<Link>>;

bool isInfiniband(const FleetState &fleet, const CableEnd &end) {
    static const QRegularExpression kName(R"(\A(ib|mlx5_|hca))", QRegularExpression::CaseInsensitiveOption);
    const Device &device = fleet.devices().value(end.deviceId);
    const auto port = std::ranges::find(device.ports, end.port, &Port::name);
    return port != device.ports.end() && !port->type.isEmpty() ? port->type.contains(u"infiniband", Qt::CaseInsensitive)
                                                               : kName.match(end.port).hasMatch();
}

/// Every step and view asks, and cables seldom change, so the last index is kept.
std::shared_ptr<const LinksByDevice> indexOf(const FleetState &fleet) {
    static std::mutex mutex;
    static QList<std::pair<RecordTable<Cable>, std::shared_ptr<const LinksByDevice>>> kept;
    constexpr int kStores = 3; // An engine and its console have a table each.
    const std::scoped_lock lock(mutex);
    for (const auto &[cables, index] : std::as_const(kept)) {
        if (cables.isSharedWith(fleet.cables)) {
            return index;
        }
    }
    const auto index = std::make_shared<LinksByDevice>();
    for (const auto &cable : fleet.cables) {
        if (!cable->isRemoved && (cable->a.portKind.isEmpty() || cable->a.portKind.endsWith(u"interface"))) {
            (*index)[cable->a.deviceId].append({cable->a.port, cable->b.deviceId, cable->b.port});
            (*index)[cable->b.deviceId].append({cable->b.port, cable->a.deviceId, cable->a.port});
        }
    }
    kept = kept.mid(0, kStores - 1);
    kept.prepend({fleet.cables, index});
    return index;
}

} // namespace

QList<Link> linksOf(const FleetState &fleet, const QString &deviceId) {
    QList<Link> links = indexOf(fleet)->value(deviceId);
    for (Link &link : links) {
        link.isInfiniband =
            isInfiniband(fleet, {deviceId, {}, link.port}) || isInfiniband(fleet, {link.farId, {}, link.farPort});
    }
    std::ranges::sort(links,
                      [](const Link &left, const Link &right) { return compareNaturally(left.port, right.port) < 0; });
    return links;
}

bool isManagementPort(const Device &device, const QString &port) {
    static const QRegularExpression kName("bmc|ipmi|idrac|ilo|xcc|oob|mgmt|management",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto known = std::ranges::find(device.ports, port, &Port::name);
    return (known != device.ports.end() && known->isManagement) || port.contains(kName) ||
           (isSwitch(device) && port == u"eth0");
}

bool isSwitch(const Device &device) {
    static const QRegularExpression kRole(R"(switch|leaf|spine|\btor\b|router|border)",
                                          QRegularExpression::CaseInsensitiveOption);
    return device.role.contains(kRole);
}

const SystemSetting *switchSystemOf(const FleetState &fleet, const Settings &settings, const Device &device) {
    for (const SystemSetting &system : settings.systems) {
        const auto fits = [&](const QString &pattern) {
            return matchesWildcard(device.name, pattern) || matchesWildcard(fleet.typeOf(device).model, pattern);
        };
        if (system.isForSwitches() && std::ranges::any_of(system.match, fits) &&
            system.serves(fleet.siteOf(device).name) && !device.name.isEmpty() && !device.isServer() &&
            device.lifecycle != Lifecycle::Retired) {
            return &system;
        }
    }
    return nullptr;
}

SystemSetting switchAccessOf(const SystemSetting &system, const Settings &settings, const Device &device) {
    SystemSetting access = system;
    if (access.url.isEmpty()) {
        access.url = system.kind == SystemKind::Nvue ? "https://{host}:8765" : "https://{host}";
    }
    access.url.replace("{host}", bracketed(hostOfAddress(settings.hostAddressOf(device))));
    access.url.replace("{name}", QString::fromLatin1(QUrl::toPercentEncoding(device.name)));
    access.name = device.name;
    if (access.fingerprint.isEmpty() && device.bmc.address.isEmpty()) {
        access.fingerprint = device.bmc.pin;
    }
    return access;
}

QList<Link> managedLinksOf(const FleetState &fleet, const Settings &settings, const Device &device) {
    QList<Link> links = linksOf(fleet, device.id);
    links.removeIf([&](const Link &link) {
        return link.isInfiniband || isManagementPort(device, link.port) ||
               switchSystemOf(fleet, settings, fleet.devices().value(link.farId)) == nullptr;
    });
    return links;
}

} // namespace fleet
