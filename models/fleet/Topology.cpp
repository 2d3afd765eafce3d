#include "models/fleet/Topology.h"

#include "models/base/Text.h"

#include <algorithm>

namespace fleet {
namespace {

bool isStanding(const Device &device) {
    return device.isServer() && device.lifecycle != Lifecycle::Planned && device.lifecycle != Lifecycle::Retired;
}

bool isCoolingUnit(const Device &device) {
    return device.role.contains(u"cdu", Qt::CaseInsensitive) || device.role.contains(u"cool", Qt::CaseInsensitive);
}

} // namespace

Topology::Topology(const FleetState &fleet, const Settings &settings) {
    using Kind = Scope::Kind;
    QHash<QString, QString> loops;
    for (const auto &rack : fleet.racks) {
        loops.insert(rack->id, coolingLoopOf(fleet, settings, *rack));
    }
    for (const auto &device : fleet.devices()) {
        if (!isStanding(*device)) {
            continue;
        }
        if (!device->place.rackId.isEmpty()) {
            add(Kind::Rack, device->place.rackId, Tr::tr("rack %1").arg(fleet.rackOf(*device).name), *device);
        }
        if (const QString &domain = device->nvlinkDomain; !domain.isEmpty()) {
            add(Kind::NvlinkDomain, device->siteId + "/domain/" + domain, Tr::tr("NVLink domain %1").arg(domain),
                *device);
        }
        if (const QString loop = loops.value(device->place.rackId); !loop.isEmpty()) {
            add(Kind::CoolingLoop, device->siteId + "/loop/" + loop, Tr::tr("cooling loop %1").arg(loop), *device);
        }
        add(Kind::Site, "site/" + device->siteId, Tr::tr("site %1").arg(fleet.siteOf(*device).name), *device);
    }
    for (const auto &cable : fleet.cables) {
        for (const auto &[near, far] : {std::pair(&cable->a, &cable->b), std::pair(&cable->b, &cable->a)}) {
            const Device &server = fleet.devices().value(near->deviceId);
            const Device *other = fleet.devices().find(far->deviceId);
            if (cable->isRemoved || other == nullptr || !isStanding(server) || other->isServer()) {
                continue;
            }
            if (near->portKind.contains(u"power")) {
                add(Kind::PowerFeed, other->id, Tr::tr("power feed %1").arg(other->label()), server);
            } else if (far->portKind.contains(u"interface")) {
                add(Kind::Switch, other->id, Tr::tr("switch %1").arg(other->label()), server);
            }
        }
    }
}

void Topology::add(Scope::Kind kind, const QString &key, const QString &name, const Device &server) {
    if (!m_rowByKey.contains(key)) {
        m_rowByKey.insert(key, static_cast<int>(m_scopes.size()));
        m_scopes.append({kind, key, name});
    }
    const int row = m_rowByKey.value(key);
    if (QList<int> &rows = m_rowsByDevice[server.id]; !rows.contains(row)) {
        rows.append(row);
        m_scopes[row].deviceIds.append(server.id);
    }
}

const Scope *Topology::find(const QString &key) const {
    const int row = m_rowByKey.value(key, -1);
    return row < 0 ? nullptr : &m_scopes[row];
}

QList<const Scope *> Topology::scopesOf(const QString &deviceId) const {
    QList<const Scope *> scopes;
    for (const int row : m_rowsByDevice.value(deviceId)) {
        scopes.append(&m_scopes[row]);
    }
    std::ranges::stable_sort(scopes, {}, &Scope::kind);
    return scopes;
}

QList<const Scope *> Topology::sharedBy(const QStringList &deviceIds) const {
    QList<const Scope *> shared = scopesOf(deviceIds.value(0));
    for (const QString &id : deviceIds) {
        shared.removeIf([rows = m_rowsByDevice.value(id), this](const Scope *scope) {
            return !rows.contains(m_rowByKey.value(scope->key));
        });
    }
    return shared;
}

QString coolingLoopOf(const FleetState &fleet, const Settings &settings, const Rack &rack) {
    if (QString named = settings.rackSettingFor(fleet.sites.value(rack.siteId).name, rack.name).coolingLoop;
        !named.isEmpty()) {
        return named;
    }
    for (const int row : fleet.deviceRowsIn(rack.id)) {
        if (const Device &device = fleet.devices().at(row); isCoolingUnit(device)) {
            return device.label();
        }
    }
    return {};
}

QStringList exposedToLeakAt(const FleetState &fleet, const Settings &settings, const Device &device) {
    const Rack &home = fleet.rackOf(device);
    // A cooling unit may stand in a rack of its own, or in none, and give its name to the loop.
    const QString loop = coolingLoopOf(fleet, settings, home);
    QStringList exposed;
    for (const auto &rack : fleet.racks) {
        const QString its = rack->siteId == device.siteId ? coolingLoopOf(fleet, settings, *rack) : QString();
        const bool isOnLoop = !its.isEmpty() && (its == loop || its == device.name);
        if (!isOnLoop && rack->id != home.id) {
            continue;
        }
        bool isBelow = !device.place.position;
        for (const Device *other : fleet.devicesIn(rack->id)) {
            isBelow = isBelow || other->id == device.id;
            if ((isOnLoop || isBelow) && other->isServer() && other->lifecycle != Lifecycle::Retired) {
                exposed.append(other->id);
            }
        }
    }
    if (device.isServer() && !exposed.contains(device.id)) {
        exposed.append(device.id);
    }
    return exposed;
}

} // namespace fleet
