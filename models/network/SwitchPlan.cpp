#include "models/network/SwitchPlan.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/network/Segments.h"

#include <QRegularExpression>

namespace fleet {

namespace {

QString fourAfter(const QString &first, int count) {
    quint32 address = 0;
    for (const QString &octet : first.split(u'.')) {
        address = (address << 8) | octet.toUInt();
    }
    address += count;
    return QString("%1.%2.%3.%4")
        .arg(address >> 24)
        .arg((address >> 16) & 255)
        .arg((address >> 8) & 255)
        .arg(address & 255);
}

class Planner {
public:
    Planner(const FleetState &fleet, const Settings &settings, const Device &device, const TextMap &found, int number)
        : m_fleet(fleet), m_settings(settings), m_device(device), m_found(found), m_number(number) {}

    SwitchPlan plan() {
        const bool routes = !isOutOfBand(m_fleet, m_device);
        for (const Link &link : linksOf(m_fleet, m_device.id)) {
            const Device &far = m_fleet.devices().value(link.farId);
            if (link.isInfiniband || isManagementPort(m_device, link.port) || far.lifecycle == Lifecycle::Retired) {
                continue;
            }
            if (!isPortName(link.port)) {
                m_plan.objection = Tr::tr("\"%1\" is not the name of a switch's port.").arg(link.port.left(60));
            } else if (isManagementPort(far, link.farPort)) {
                addAccess(link.port, far, NetworkUse::Management);
            } else if (far.isServer()) {
                addServer(link.port, far);
            } else if (routes && switchSystemOf(m_fleet, m_settings, far) != nullptr && !isOutOfBand(m_fleet, far)) {
                addRouted(link.port);
                set(Aspect::Peer, kDefaultVrf + u' ' + link.port, kExternal);
            }
        }
        for (const Uplink &uplink : m_settings.network.uplinks) {
            if (equalsIgnoringCase(uplink.switchName, m_device.name)) {
                addUplink(uplink);
            }
        }
        if (m_isRouter) {
            addRouter();
        }
        m_plan.changes = changesBetween(m_found, m_plan.wanted);
        if (m_plan.objection.isEmpty()) {
            m_plan.objection = threatToManagement(m_fleet, m_settings, m_device, m_found, m_plan.changes);
        }
        return m_plan;
    }

private:
    void set(Aspect aspect, const QString &subject, const QString &value) {
        m_plan.wanted.insert(configKey(aspect, subject), value);
    }

    /// A port that is already in a VLAN stays there: moving a node is an action of that node's, with its guards.
    void addAccess(const QString &port, const Device &far, NetworkUse use) {
        const auto segment = segmentFor(m_fleet, m_settings, m_device.siteId, use);
        if (!segment || far.wasRunning) {
            return;
        }
        m_plan.wanted.insert(declarationsOf(*segment));
        set(Aspect::Up, port, kOn);
        const QString mode = m_found.value(configKey(Aspect::Mode, port), "1");
        const bool isAddressed = m_found.contains(configKey(Aspect::Address, port));
        if (mode == number(segment->vlan) || mode == u"1" || (mode == kRouted && !isAddressed)) {
            set(Aspect::Mode, port, number(segment->vlan));
        }
    }

    void addServer(const QString &port, const Device &server) {
        // A new MTU takes the link down for a moment.
        if (server.mayBeInService()) {
            return;
        }
        set(Aspect::Mtu, port, number(m_settings.network.mtu));
        const Hookup &hookup = m_fleet.hookups.value(server.id);
        if (hookup.segment.isEmpty() && !hookup.isMoving) {
            addAccess(port, server, NetworkUse::Provisioning);
        }
    }

    void addRouted(const QString &port) {
        m_isRouter = true;
        set(Aspect::Mode, port, kRouted);
        set(Aspect::Mtu, port, number(m_settings.network.mtu));
        set(Aspect::Up, port, kOn);
    }

    void addUplink(const Uplink &uplink) {
        addRouted(uplink.port);
        m_plan.wanted.remove(configKey(Aspect::Mtu, uplink.port)); // The carrier's to choose.
        set(Aspect::Address, uplink.port, uplink.address);
        if (!uplink.vrf.isEmpty()) {
            set(Aspect::Vrf, uplink.vrf, kOn);
            set(Aspect::Member, uplink.port, uplink.vrf);
        }
        set(Aspect::Peer, (uplink.vrf.isEmpty() ? kDefaultVrf : uplink.vrf) + u' ' + uplink.peer, uplink.peerAsn);
    }

    /// A router keeps the identity that it has: another would end every session.
    void addRouter() {
        static const QRegularExpression kAsn(R"(\A[1-9]\d{0,9}\z)");
        const FabricSettings &network = m_settings.network;
        const int own = m_plan.number = m_number;
        const QString stated = m_device.customFields.value("asn");
        const bool isSix = network.firstLoopback.contains(u':');
        const QString routerId = fourAfter(isSix ? FabricSettings{}.firstLoopback : network.firstLoopback, own);
        set(Aspect::Asn, {},
            m_found.value(configKey(Aspect::Asn),
                          stated.contains(kAsn) ? stated : number(network.firstAsn.toLongLong() + own)));
        set(Aspect::RouterId, {}, m_found.value(configKey(Aspect::RouterId), routerId));
        const QString loopback =
            m_found
                .value(configKey(Aspect::Address, kLoopback),
                       isSix ? network.firstLoopback + QString::number(own, 16) + "/128" : routerId + "/32")
                .section(u' ', 0, 0);
        set(Aspect::Address, kLoopback, loopback);
        set(Aspect::Announce, loopback, kOn);
    }

    const FleetState &m_fleet;
    const Settings &m_settings;
    const Device &m_device;
    const TextMap &m_found;
    int m_number;
    SwitchPlan m_plan;
    bool m_isRouter = false;
};

/// The ports and VLAN interfaces that carry management, each with why.
TextMap managementPaths(const FleetState &fleet, const Settings &settings, const Device &device, const TextMap &found) {
    TextMap paths;
    const QString own = hostOfAddress(settings.hostAddressOf(device));
    QSet<QString> vlans;
    if (const auto management = segmentFor(fleet, settings, device.siteId, NetworkUse::Management)) {
        vlans.insert(number(management->vlan));
    }
    const QList<ConfigLine> lines = linesOf(found);
    for (const ConfigLine &line : lines) {
        if (line.aspect == Aspect::Address && (u' ' + line.value).contains(u' ' + own + u'/')) {
            paths.insert(line.subject, Tr::tr("it has the address by which we reach the switch"));
            vlans.insert(line.subject.startsWith(u"vlan") ? line.subject.mid(4) : QString());
        }
    }
    for (const ConfigLine &line : lines) {
        if (line.aspect == Aspect::Mode && vlans.contains(line.value)) {
            paths.insert(line.subject, Tr::tr("it is in the management VLAN"));
        } else if (line.aspect == Aspect::Mode && line.value == kOtherMode) {
            paths.insert(line.subject, Tr::tr("it is a trunk or in a bond, which may carry management"));
        }
    }
    return paths;
}

bool isProtected(const FleetState &fleet, const Settings &settings, const Device &device, const QString &port) {
    QStringList names{device.name + u':' + port};
    for (const Link &link : settings.network.protectedPorts.isEmpty() ? QList<Link>() : linksOf(fleet, device.id)) {
        names.append(link.port == port ? fleet.devices().value(link.farId).name : QString());
    }
    return isManagementPort(device, port) ||
           std::ranges::any_of(settings.network.protectedPorts, [&](const QString &pattern) {
               return std::ranges::any_of(
                   names, [&](const QString &name) { return !name.isEmpty() && matchesWildcard(name, pattern); });
           });
}

} // namespace

bool isOutOfBand(const FleetState &fleet, const Device &device) {
    bool servesBmc = false;
    for (const Link &link : linksOf(fleet, device.id)) {
        const Device &far = fleet.devices().value(link.farId);
        const bool isManaging = isManagementPort(far, link.farPort);
        if (!isManaging && far.isServer()) {
            return false;
        }
        servesBmc = servesBmc || (isManaging && !isManagementPort(device, link.port));
    }
    return servesBmc;
}

/// Its stored number, or else the free one that its age gives it, so that two planned at once do not collide.
int FabricPlanner::numberOf(const Device &device) {
    if (const int stored = m_fleet.hookups.value(device.id).switchNumber; stored > 0) {
        return stored;
    }
    if (!m_numbers.contains(device.id)) {
        QSet<int> taken;
        for (const auto &hookup : m_fleet.hookups) {
            if (hookup->switchNumber > 0 && m_fleet.devices().value(hookup->id).siteId == device.siteId) {
                taken.insert(hookup->switchNumber);
            }
        }
        QList<const Device *> switches = managedSwitches(m_fleet, m_settings, device.siteId);
        switches.removeIf([this](const Device *one) { return m_fleet.hookups.value(one->id).switchNumber > 0; });
        std::ranges::sort(switches, {}, &Device::id);
        int next = 1;
        for (const Device *one : std::as_const(switches)) {
            while (taken.contains(next)) {
                ++next;
            }
            m_numbers.insert(one->id, next++);
        }
    }
    return m_numbers.value(device.id);
}

SwitchPlan FabricPlanner::plan(const Device &device, const TextMap &found) {
    return Planner(m_fleet, m_settings, device, found, numberOf(device)).plan();
}

SwitchPlan FabricPlanner::plan(const Device &device) {
    if (!m_plans.contains(device.id)) {
        m_plans.insert(device.id, plan(device, m_fleet.switches.value(device.id).config));
    }
    return m_plans.value(device.id);
}

QString threatToManagement(const FleetState &fleet, const Settings &settings, const Device &device,
                           const TextMap &found, const TextMap &changes) {
    const TextMap paths = changes.isEmpty() ? TextMap() : managementPaths(fleet, settings, device, found);
    for (const ConfigLine &line : linesOf(changes)) {
        if (line.aspect != Aspect::Mode && line.aspect != Aspect::Member && line.aspect != Aspect::Address) {
            continue;
        }
        const QString why = paths.value(line.subject, isProtected(fleet, settings, device, line.subject)
                                                          ? Tr::tr("it is a protected port")
                                                          : QString());
        if (!why.isEmpty()) {
            return Tr::tr("Changing %1 of %2 could cut our own management path: %3.")
                .arg(line.subject, device.label(), why);
        }
    }
    return {};
}

QList<const Device *> managedSwitches(const FleetState &fleet, const Settings &settings, const QString &siteId) {
    QList<const Device *> switches;
    if (std::ranges::none_of(settings.systems, &SystemSetting::isForSwitches)) {
        return switches;
    }
    for (const auto &device : fleet.devices()) {
        if ((siteId.isEmpty() || device->siteId == siteId) && switchSystemOf(fleet, settings, *device) != nullptr) {
            switches.append(device.get());
        }
    }
    std::ranges::sort(switches, [](const Device *left, const Device *right) {
        return compareNaturally(left->name, right->name) < 0;
    });
    return switches;
}

} // namespace fleet
