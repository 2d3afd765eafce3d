#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/operations/SchedulerQueries.h"

namespace fleet::cli {
namespace {

Status testScheduler(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const std::stop_token stop = watchForInterrupt();
    QJsonArray json;
    QList<QStringList> rows;
    for (const SchedulerSetting &setting : settings->schedulers) {
        if (context.arguments.has("NAME") && context.arguments.value("NAME") != setting.name) {
            continue;
        }
        const auto answer = workspace->services().hosts.scheduler(setting, settings->ssh)->describe(stop);
        FLEET_TRY(answer);
        json.append(QJsonObject{{"name", setting.name}, {"kind", nameOf(setting.kind)}, {"answer", *answer}});
        rows.append({setting.name, *answer});
    }
    if (rows.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is no such scheduler."),
                     Tr::tr("Add one with \"fleetctl scheduler add\".")};
    }
    context.print(json, tableText(rows));
    return 0;
}

Status showSchedulersNode(Context &context) {
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const Device &device = fleet.devices().value(ids.first());
    FLEET_ASSIGN(const NodeWork work,
                 readNodeWork(workspace->services(), *settings, fleet, device, watchForInterrupt()));
    const auto yesNo = [](bool isSo) { return isSo ? Tr::tr("yes") : Tr::tr("no"); };
    QList<QStringList> rows{{Tr::tr("Scheduler"), work.scheduler},
                            {Tr::tr("Cordoned by us"), yesNo(work.standing.isCordonedByUs)},
                            {Tr::tr("Cordoned by another"), work.standing.otherCordon},
                            {Tr::tr("Reserved for tests"), yesNo(work.standing.isReserved)}};
    QJsonArray workloads;
    for (const Workload &workload : work.workloads) {
        workloads.append(
            QJsonObject{{"id", workload.id}, {"label", workload.label}, {"obstacle", jsonOf(workload.obstacle)}});
        rows.append({Tr::tr("Running"), joinFilled({workload.label, workload.obstacle}, ": ")});
    }
    context.print(QJsonObject{{"node", device.name},
                              {"scheduler", work.scheduler},
                              {"cordoned", work.standing.isCordonedByUs},
                              {"other_cordon", jsonOf(work.standing.otherCordon)},
                              {"reserved", work.standing.isReserved},
                              {"workloads", workloads}},
                  tableText(rows));
    return 0;
}

Status addScheduler(Context &context) {
    FLEET_ASSIGN(const SettingsPointer current, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const QString name = context.arguments.value("NAME");
    QJsonObject entry{{"name", name}};
    for (const QString &pair : context.arguments.all("SETTING")) {
        if (pair.indexOf(u'=') < 1) { // Not echoed: it may be a token.
            return Error{ErrorKind::Usage, Tr::tr("A setting has no name."), Tr::tr("Write each as KEY=VALUE.")};
        }
        entry.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    Settings settings = *current;
    settings.schedulers.removeIf([&name](const SchedulerSetting &old) { return old.name == name; });
    if (const auto merged = mergeSettings(settings, name, QJsonDocument(QJsonObject{{"schedulers", entry}}).toJson());
        !merged) {
        return Error{ErrorKind::Usage, merged.error().cause.section(": ", 1),
                     Tr::tr("docs/schedulers.md lists the settings.")};
    }
    FLEET_TRY(workspace->services().settings.save(settings));
    context.print(QJsonObject{{"name", name}}, Tr::tr("Saved."));
    return 0;
}

Status remove(Context &context) {
    FLEET_ASSIGN(const SettingsPointer current, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const QString name = context.arguments.value("NAME");
    Settings settings = *current;
    if (settings.schedulers.removeIf([&name](const SchedulerSetting &old) { return old.name == name; }) == 0) {
        return Error{ErrorKind::Usage, Tr::tr("There is no such scheduler."),
                     Tr::tr("See \"fleetctl settings show\".")};
    }
    FLEET_TRY(workspace->services().settings.save(settings));
    context.print(QJsonObject{{"name", name}}, Tr::tr("Removed."));
    return 0;
}

} // namespace

QList<Command> schedulerCommands() {
    const Option name{"NAME", Tr::tr("The scheduler's name"), Form::Value, true};
    return {
        {"scheduler", Tr::tr("Slurm and Kubernetes")},
        {"scheduler add",
         Tr::tr("Add or replace one"),
         {name, {"SETTING", Tr::tr("Such as kind=slurm url=https://HOST:6820 token=file:PATH"), Form::Values, true}},
         addScheduler},
        {"scheduler remove", Tr::tr("Remove one"), {name}, remove},
        {"scheduler test",
         Tr::tr("Check the address and the token of one, or of all"),
         {{"NAME", name.help}},
         testScheduler},
        {"scheduler node",
         Tr::tr("Show a node's cordon and work, as its scheduler has them"),
         {{"NODE", Tr::tr("An id, a unique name or a serial"), Form::Value, true}},
         showSchedulersNode},
    };
}

} // namespace fleet::cli
