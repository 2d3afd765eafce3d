#include "models/network/Cabling.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

namespace fleet {

namespace {

QString shortName(const QString &name) {
    return name.section(u'.', 0, 0).toLower();
}

QStringList keysOf(const Device &device) {
    QStringList keys = device.observed.macs;
    keys << device.bmc.mac << shortName(device.name)
         << (device.name.isEmpty() ? QString() : shortName(device.name) + "-bmc");
    for (const Port &port : device.ports) {
        keys.append(port.mac);
    }
    keys.removeAll(QString());
    keys.removeDuplicates();
    return keys;
}

/// MACs first: a host may carry a name from its last life.
QStringList keysOf(const Neighbour &neighbour) {
    QStringList keys{normalMac(neighbour.port).value_or(QString()), normalMac(neighbour.chassis).value_or(QString()),
                     shortName(neighbour.name)};
    keys.removeAll(QString());
    return keys;
}

QString endText(const FleetState &fleet, const QString &deviceId, const QString &port) {
    return deviceId.isEmpty() ? QString() : joinFilled({fleet.devices().value(deviceId).label(), port}, " ");
}

} // namespace

QString CableCheck::wantedText(const FleetState &fleet) const {
    return wantedId.isEmpty() ? Tr::tr("no cable") : endText(fleet, wantedId, wantedPort);
}

QString CableCheck::foundText(const FleetState &fleet) const {
    return endText(fleet, foundId, foundPort);
}

QString CableCheck::text(const FleetState &fleet) const {
    return Tr::tr("Miscabled: %1 should lead to %2, and leads to %3.")
        .arg(endText(fleet, switchId, port), wantedText(fleet), foundText(fleet));
}

const Device *CableChecker::identify(const Neighbour &neighbour, const Device &wanted, const QString &siteId) {
    const QStringList keys = keysOf(neighbour);
    if (!keys.isEmpty() && keysOf(wanted).contains(keys.first())) {
        return &wanted;
    }
    if (m_byName.isEmpty()) {
        for (const auto &device : m_fleet.devices()) {
            for (const QString &key :
                 device->lifecycle == Lifecycle::Retired || device->isStranger() ? QStringList() : keysOf(*device)) {
                m_byName.insert(device->siteId + key, device.get());
            }
        }
    }
    for (const QString &key : keys) {
        if (const auto found = m_byName.values(siteId + key); !found.isEmpty()) {
            return found.contains(&wanted) ? &wanted : found.first();
        }
    }
    return nullptr;
}

/// The inventory's name for it. Empty if the host calls it something that the inventory does not.
QString CableChecker::portOf(const Neighbour &neighbour, const Device &device) const {
    const auto mac = normalMac(neighbour.port);
    for (const Link &link : linksOf(m_fleet, device.id)) {
        const auto port = std::ranges::find(device.ports, link.port, &Port::name);
        if (equalsIgnoringCase(link.port, neighbour.port) || (mac && port != device.ports.end() && port->mac == *mac)) {
            return link.port;
        }
    }
    return {};
}

QList<CableCheck> CableChecker::check(const SwitchState &state) {
    const Device &own = m_fleet.devices().value(state.id);
    QList<Link> links = linksOf(m_fleet, state.id);
    for (const QString &port : state.neighbours.keys()) {
        if (std::ranges::count(links, port, &Link::port) == 0) {
            links.append({port});
        }
    }
    QList<CableCheck> checks;
    for (const Link &link : std::as_const(links)) {
        CableCheck check{state.id, link.port, link.farId, link.farPort};
        const Neighbour heard = state.neighbours.value(link.port);
        const Device *found =
            heard == Neighbour{} ? nullptr : identify(heard, m_fleet.devices().value(link.farId), own.siteId);
        if (found != nullptr) {
            const QString port = portOf(heard, *found);
            check.foundId = found->id;
            check.foundPort = port.isEmpty() ? heard.port : port;
            // An inventory that has no cable for either end is incomplete, not wrong.
            const bool isWrong = link.farId.isEmpty()
                                     ? !port.isEmpty()
                                     : found->id != link.farId || (!port.isEmpty() && port != link.farPort);
            check.verdict = isWrong ? CableCheck::Verdict::Wrong : CableCheck::Verdict::Right;
        }
        if (!link.farId.isEmpty() || check.verdict == CableCheck::Verdict::Wrong) {
            checks.append(check);
        }
    }
    return checks;
}

QList<CableCheck> CableChecker::wrongOnes() {
    QList<CableCheck> wrong;
    for (const auto &state : m_fleet.switches) {
        std::ranges::copy_if(check(*state), std::back_inserter(wrong),
                             [](const CableCheck &one) { return one.verdict == CableCheck::Verdict::Wrong; });
    }
    return wrong;
}

} // namespace fleet
