#include "models/operations/StandUp.h"

#include "models/base/Text.h"
#include "models/floor/Facts.h"
#include "models/network/SwitchWork.h"
#include "models/operations/Intents.h"

namespace fleet {
namespace {

Result<QString> describeSystem(const Services &services, const FleetState &fleet, const Settings &settings,
                               const SystemSetting &system, Stop stop) {
    FLEET_TRY(settings.validate());
    if (!system.isForSwitches() || services.systems.isRelayed()) {
        return services.systems.describe(settings, system, stop);
    }
    for (const Device *device : managedSwitches(fleet, settings)) {
        if (switchSystemOf(fleet, settings, *device)->name == system.name) {
            FLEET_ASSIGN(const auto remote, openSwitch(services, fleet, settings, *device));
            FLEET_ASSIGN(const QString described, remote->describe(stop));
            return Tr::tr("%1: %2").arg(device->label(), described);
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("No switch in the inventory fits %1.").arg(system.title()),
                 Tr::tr("Give wildcards on their names or models as its \"match\".")};
}

} // namespace

Result<QString> testSystem(const Services &services, const FleetState &fleet, const Settings &settings,
                           const SystemSetting &system, Stop stop, const Secret &typed) {
    if (!typed.isEmpty() && !services.systems.isRelayed()) {
        const QString name = "trial/" + system.name;
        Settings trial = settings;
        SystemSetting tried = system;
        tried.secret = "store:" + name;
        std::ranges::replace(trial.systems, system, tried);
        FLEET_TRY(services.secrets.put({{name, typed}}));
        auto answer = describeSystem(services, fleet, trial, tried, stop);
        FLEET_TRY(services.secrets.put({{name, {}}}));
        return answer;
    }
    return describeSystem(services, fleet, settings, system, stop);
}

Result<Action> siteIntent(const Workspace &workspace, const QString &siteId, ActionRequest request) {
    request.actor = workspace.actor();
    FLEET_ASSIGN(request, checkedRequest(request));
    Action intent = makeIntent(request, nullptr, workspace.services().clock.now());
    intent.siteId = siteId;
    return intent;
}

Result<QList<Action>> syncIntents(const Workspace &workspace, const FleetState &fleet, const Settings &settings,
                                  const QString &which) {
    const QStringList wanted = which.split(u',', Qt::SkipEmptyParts);
    QMap<QString, QStringList> namesBySite;
    for (const SystemSetting &system : settings.systems) {
        const auto site =
            std::ranges::find_if(fleet.sites, [&system](const auto &one) { return system.serves(one->name); });
        if (wanted.isEmpty() || wanted.contains(system.name) || wanted.contains(nameOf(system.kind))) {
            namesBySite[workspace.hub() != nullptr && site != fleet.sites.end() ? (*site)->id : QString()].append(
                system.name);
        }
    }
    if (namesBySite.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No such system is set up."),
                     Tr::tr("Add it under Settings, and retry.")};
    }
    QList<Action> intents;
    for (auto entry = namesBySite.begin(); entry != namesBySite.end(); ++entry) {
        FLEET_ASSIGN(
            intents.emplace_back(),
            siteIntent(workspace, entry.key(), {.kind = ActionKind::SyncSystems, .argument = entry->join(u',')}));
    }
    return intents;
}

Result<Action> decideForSite(Workspace &workspace, const QString &siteId, const ActionRequest &request) {
    FLEET_ASSIGN(const Action intent, siteIntent(workspace, siteId, request));
    FLEET_ASSIGN(const QList<Action> decided, workspace.decide({intent}, {}));
    if (const Action &action = decided.front(); !action.isOpen() && action.status != ActionStatus::Done) {
        return Error{ErrorKind::Refused, action.cause, action.remedy};
    }
    return decided.front();
}

ActionRequest planRequest(ActionKind kind, const QString &racks, const QString &tenant) {
    return {.kind = kind, .argument = tenant.simplified().left(100), .facts = {{fact::kRacks, racks}}};
}

Result<ActionRequest> sweepRequest(const QString &range, const QString &port) {
    const int chosen = port.trimmed().isEmpty() ? 443 : port.toInt();
    if (chosen < 1 || chosen > 65535) {
        return Error{ErrorKind::Usage, Tr::tr("%1 is \"%2\".").arg(Tr::tr("Port"), port),
                     Tr::tr("Give a value from %1 to %2.").arg("1", "65535")};
    }
    return ActionRequest{.kind = ActionKind::Sweep,
                         .argument = range.simplified().remove(u' ') + u' ' + number(chosen)};
}

} // namespace fleet
