#include "models/network/SwitchWork.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet {

Result<std::unique_ptr<Switch>> openSwitch(const Services &services, const FleetState &fleet, const Settings &settings,
                                           const Device &device) {
    const SystemSetting *system = switchSystemOf(fleet, settings, device);
    if (system == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("No system in the settings manages %1 as a switch.").arg(device.label()),
                     Tr::tr("Add one under Settings whose \"match\" fits its name or model.")};
    }
    if (!device.bmc.offeredPin.isEmpty() && device.bmc.address.isEmpty()) {
        return Error{ErrorKind::Outage,
                     Tr::tr("Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.")
                         .arg(device.label(), device.bmc.offeredPin),
                     Tr::tr("Check the fingerprint at the machine.")};
    }
    return services.systems.switchAt(switchAccessOf(*system, settings, device));
}

Result<SwitchState> readSwitch(Switch &remote, const QString &deviceId, Stop stop) {
    SwitchState state{deviceId};
    FLEET_ASSIGN(state.config, remote.readConfig(stop));
    FLEET_ASSIGN(state.neighbours, remote.readNeighbours(stop));
    if (state.config.contains(configKey(Aspect::Asn))) {
        FLEET_ASSIGN(state.sessions, remote.readSessions(stop));
    }
    return state;
}

Result<TextMap> changeSwitch(Switch &remote, const Device &device, const TextMap &changes, Duration rollback,
                             Stop stop) {
    FLEET_ASSIGN(const TextMap after, remote.tryChanges(changes, rollback, stop));
    if (const TextMap missing = changesBetween(after, changes); !missing.isEmpty()) {
        return Error{ErrorKind::Usage,
                     Tr::tr("%1 did not apply \"%2\": wanted %3, found %4.")
                         .arg(device.label(), missing.firstKey(), missing.first(),
                              after.value(missing.firstKey(), Tr::tr("nothing"))),
                     Tr::tr("The change was not confirmed, so the switch undoes it within %1.")
                         .arg(roughDurationText(rollback))};
    }
    FLEET_TRY(remote.confirm(stop));
    return after;
}

QList<SwitchState> statesOf(const QList<InfinibandLink> &links, const FleetState &fleet, const SystemSetting &manager) {
    QHash<QString, QList<const InfinibandLink *>> byName;
    for (const InfinibandLink &link : links) {
        byName[link.switchName.toLower()].append(&link);
    }
    QList<SwitchState> states;
    for (const auto &device : fleet.devices()) {
        const auto own = byName.constFind(device->name.toLower());
        if (own == byName.cend() || device->isServer() || !manager.serves(fleet.siteOf(*device).name)) {
            continue;
        }
        SwitchState &state = states.emplace_back(SwitchState{device->id});
        const QList<Link> planned = linksOf(fleet, device->id);
        for (const InfinibandLink *link : *own) {
            // The manager says "7" where an inventory says "ib7" or "Port 7".
            const auto named = std::ranges::find_if(planned, [link](const Link &one) {
                const auto *const digit = std::ranges::find_if(one.port, [](QChar letter) { return letter.isDigit(); });
                return one.port.mid(digit - one.port.begin()) == link->switchPort;
            });
            state.neighbours.insert(named == planned.end() ? link->switchPort : named->port, link->far);
        }
    }
    return states;
}

void noteSwitch(Ledger &ledger, SwitchState state) {
    const SwitchState before = ledger.fleet().switches.value(state.id);
    if (!state.problem.isEmpty()) {
        state = {state.id, before.changedAt, before.config, before.neighbours, before.sessions, state.problem};
    } else {
        state.changedAt = before.changedAt;
        if (!before.hasBeenRead() || state != before) {
            state.changedAt = ledger.now();
        }
    }
    if (state != before) {
        ledger.begin("switch.read", ledger.fleet().devices().value(state.id).siteId, state.id, "rule:network",
                     state.problem.isEmpty() ? Tr::tr("Its configuration, neighbours or sessions read differently.")
                                             : state.problem);
        ledger.put(state);
    }
}

} // namespace fleet
