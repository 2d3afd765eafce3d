#include "models/base/Text.h"
#include "models/floor/Facts.h"
#include "models/network/Cabling.h"
#include "models/network/Segments.h"
#include "models/network/SwitchWork.h"
#include "models/workflows/Steps.h"

// Configuring a switch, and moving a node between VLANs.
namespace fleet::steps {

namespace {

QMap<QString, QStringList> portsBySwitch(const StepContext &context) {
    QMap<QString, QStringList> ports;
    for (const Link &link : managedLinksOf(*context.fleet, *context.settings, context.device)) {
        ports[link.farId].append(link.farPort);
    }
    return ports;
}

const SystemSetting *managerOf(const StepContext &context) {
    return context.settings->systemFor(SystemKind::Ufm, context.siteName);
}

/// Those that have the node at either end, as planned or as found.
QList<CableCheck> checksOf(const StepContext &context, const QList<SwitchState> &states) {
    CableChecker checker(*context.fleet);
    QList<CableCheck> checks;
    for (const SwitchState &state : states) {
        std::ranges::copy_if(
            checker.check(state), std::back_inserter(checks),
            [&id = context.device.id](const CableCheck &check) { return check.wantedId == id || check.foundId == id; });
    }
    return checks;
}

QStringList miswiresOf(const StepContext &context, const QList<CableCheck> &checks) {
    QStringList texts;
    for (const CableCheck &check : checks) {
        if (check.verdict == CableCheck::Verdict::Wrong) {
            texts.append(check.text(*context.fleet));
        }
    }
    return texts;
}

QString recablingRemedy() {
    return Tr::tr("Move the cable, or correct the inventory, and retry.");
}

Result<> movePorts(StepContext &context, const Device &device, const QStringList &ports, const Segment &segment) {
    FLEET_ASSIGN(const auto remote, openSwitch(context.services, *context.fleet, *context.settings, device));
    FLEET_ASSIGN(SwitchState state, readSwitch(*remote, device.id, context.stop));
    // Otherwise somebody else's server would be the one that moves.
    if (const QStringList wrong = miswiresOf(context, checksOf(context, {state})); !wrong.isEmpty()) {
        context.switches.append(state);
        return Error{ErrorKind::Usage, wrong.join(u' '), recablingRemedy()};
    }
    TextMap wanted = declarationsOf(segment);
    for (const QString &port : ports) {
        if (!isPortName(port)) {
            return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not the name of a switch's port.").arg(port.left(60)),
                         recablingRemedy()};
        }
        wanted.insert(configKey(Aspect::Mode, port), number(segment.vlan));
    }
    if (const TextMap changes = changesBetween(state.config, wanted); !changes.isEmpty()) {
        if (const QString threat = threatToManagement(*context.fleet, *context.settings, device, state.config, changes);
            !threat.isEmpty()) {
            return Error{ErrorKind::Refused, threat,
                         Tr::tr("Correct the inventory's cables, or make this change by hand.")};
        }
        FLEET_ASSIGN(state.config,
                     changeSwitch(*remote, device, changes, context.settings->network.rollback, context.stop));
    }
    context.switches.append(state);
    return {};
}

Result<QString> movePartition(const StepContext &context, const Segment &segment) {
    const SystemSetting *manager = managerOf(context);
    if (manager == nullptr) {
        return QString();
    }
    FLEET_ASSIGN(const int ports, context.services.systems.subnetManager(*manager)->assign(
                                      context.device.name, segment.partition, context.stop));
    const auto planned = std::ranges::count(linksOf(*context.fleet, context.device.id), true, &Link::isInfiniband);
    // A port that is down keeps its old partition, and comes back in it.
    if (ports < planned && context.action.kind == ActionKind::Handover) {
        return Error{
            ErrorKind::Usage,
            Tr::tr("%1 sees %2 of its %3 InfiniBand ports.").arg(manager->title(), number(ports), number(planned)),
            recablingRemedy()};
    }
    return ports == 0 ? QString() : Tr::tr("InfiniBand ports: %1").arg(ports);
}

Outcome moveTo(StepContext &context, NetworkUse use, const QString &tenant) {
    const bool isNeeded = context.action.kind == ActionKind::Handover || context.action.kind == ActionKind::MoveNetwork;
    const auto lacking = [isNeeded](const QString &cause, const QString &remedy) {
        return isNeeded ? Outcome(Error{ErrorKind::Usage, cause, remedy}) : StepOutcome::skipped(cause);
    };
    const auto segment = segmentFor(*context.fleet, *context.settings, context.device.siteId, use, tenant);
    const QMap<QString, QStringList> ports = portsBySwitch(context);
    if (!segment) {
        return lacking(Tr::tr("No VLAN is set for \"%1\".").arg(use == NetworkUse::Customer ? tenant : labelOf(use)),
                       Tr::tr("Add a segment under Settings, and retry."));
    }
    if (ports.isEmpty()) {
        return lacking(Tr::tr("The inventory has no cable from it to a switch that we manage."),
                       Tr::tr("Import its cables, and retry."));
    }
    if (context.policy().isReadOnly) {
        return Error{ErrorKind::Refused, Tr::tr("The site %1 is read-only.").arg(context.siteName),
                     Tr::tr("Switch that off in the settings to let us write to its hardware.")};
    }
    if (!context.hookup.isMoving) {
        context.changeHookup([](Hookup &hookup) { hookup.isMoving = true; });
        return StepOutcome::intend(Tr::tr("Moving it to %1.").arg(segmentText(*segment)));
    }
    QStringList places;
    for (auto entry = ports.begin(); entry != ports.end(); ++entry) {
        const Device &device = context.fleet->devices().value(entry.key());
        FLEET_TRY(movePorts(context, device, *entry, *segment));
        places.append(device.label() + u' ' + entry->join(", "));
    }
    FLEET_ASSIGN(places.emplace_back(), movePartition(context, *segment));
    const QString placement = Tr::tr("Read back in %1: %2.").arg(segmentText(*segment), joinFilled(places, "; "));
    context.changeHookup([key = segmentKey(*segment), placement, now = context.now()](Hookup &hookup) {
        hookup.segment = key;
        hookup.placement = placement;
        hookup.placedAt = now;
        hookup.isMoving = false;
    });
    return StepOutcome::done(placement);
}

} // namespace

Outcome configureSwitch(StepContext &context) {
    const Device &device = context.device;
    FLEET_ASSIGN(const auto remote, openSwitch(context.services, *context.fleet, *context.settings, device));
    FLEET_ASSIGN(const TextMap found, remote->readConfig(context.stop));
    const SwitchPlan plan = FabricPlanner(*context.fleet, *context.settings).plan(device, found);
    const QString shown = context.action.facts.value(fact::kDigest);
    Outcome outcome = StepOutcome::done(Tr::tr("It is as planned. Nothing was changed."));
    if (!plan.objection.isEmpty()) {
        outcome = Error{ErrorKind::Refused, plan.objection,
                        Tr::tr("Correct the inventory's cables, or make this change by hand.")};
    } else if (!plan.changes.isEmpty() && !shown.isEmpty() && shown != digestOf(plan.changes)) {
        outcome = Error{ErrorKind::Refused, Tr::tr("The changes are no longer those that were shown."),
                        Tr::tr("Look at the device, and ask again if it is still right.")};
    } else if (context.hookup.switchNumber < plan.number) {
        context.changeHookup([own = plan.number](Hookup &hookup) { hookup.switchNumber = own; });
        return StepOutcome::intend(Tr::tr("About to send the command."));
    } else if (!plan.changes.isEmpty()) {
        FLEET_TRY(changeSwitch(*remote, device, plan.changes, context.settings->network.rollback, context.stop));
        outcome = StepOutcome::done(Tr::tr("Applied, read back and confirmed. Changes: %1.").arg(plan.changes.size()));
    }
    if (const auto state = readSwitch(*remote, device.id, context.stop)) {
        context.switches.append(*state);
    }
    return outcome;
}

Outcome checkCabling(StepContext &context) {
    const FleetState &fleet = *context.fleet;
    QList<SwitchState> states;
    for (const QString &id : portsBySwitch(context).keys()) {
        if (const Action *change = fleet.latestOfKind(id, ActionKind::ConfigureSwitch);
            change != nullptr && change->isOpen()) {
            return StepOutcome::wait(Tr::tr("Waiting for %1").arg(fleet.devices().value(id).label()));
        }
        FLEET_ASSIGN(const auto remote,
                     openSwitch(context.services, fleet, *context.settings, fleet.devices().value(id)));
        FLEET_ASSIGN(states.emplace_back(), readSwitch(*remote, id, context.stop));
    }
    if (const SystemSetting *manager = managerOf(context);
        manager != nullptr && std::ranges::any_of(linksOf(fleet, context.device.id), &Link::isInfiniband)) {
        FLEET_ASSIGN(const auto links, context.services.systems.subnetManager(*manager)->links(context.stop));
        states += statesOf(links, fleet, *manager);
    }
    context.switches = states;
    const QList<CableCheck> checks = checksOf(context, states);
    if (const QStringList wrong = miswiresOf(context, checks); !wrong.isEmpty()) {
        return StepOutcome::abort({ErrorKind::Mismatch, wrong.join(u' '), recablingRemedy()});
    }
    const auto right = std::ranges::count(checks, CableCheck::Verdict::Right, &CableCheck::verdict);
    const QString note = Tr::tr("Cables heard as planned: %1. Silent, and so not checked: %2.")
                             .arg(number(right), number(checks.size() - right));
    return right == 0 ? StepOutcome::skipped(note) : StepOutcome::done(note);
}

Outcome moveAsCalledFor(StepContext &context) {
    const auto use = useCalledFor(context.device, context.hookup);
    if (!use && context.action.kind != ActionKind::MoveNetwork) {
        return StepOutcome::skipped(Tr::tr("It stays in the VLAN that it was found in."));
    }
    return moveTo(context, use.value_or(context.device.isWithCustomer() ? NetworkUse::Customer : NetworkUse::Testing),
                  context.device.tenant);
}

Outcome moveToProvisioning(StepContext &context) {
    return moveTo(context, NetworkUse::Provisioning, {});
}

Outcome moveToTenant(StepContext &context) {
    return moveTo(context, NetworkUse::Customer,
                  context.device.tenant.isEmpty() ? context.action.argument : context.device.tenant);
}

} // namespace fleet::steps
