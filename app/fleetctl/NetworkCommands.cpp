#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Submitting.h"
#include "app/fleetctl/Terminal.h"
#include "models/floor/Facts.h"
#include "models/network/NetworkDocuments.h"
#include "models/network/SwitchConfig.h"
#include "models/network/Wiring.h"

namespace fleet::cli {

namespace {

Result<SwitchPlan> planOf(const Opened &opened) {
    if (switchSystemOf(opened.fleet(), *opened.snapshot.settings, *opened.device) == nullptr) {
        return Error{ErrorKind::Usage,
                     Tr::tr("%1: %2").arg(opened.device->label(), Tr::tr("No system in the settings manages it.")),
                     Tr::tr("Give wildcards on their names or models as its \"match\".")};
    }
    return FabricPlanner(opened.fleet(), *opened.snapshot.settings).plan(*opened.device);
}

Document differenceOf(const Opened &opened, const SwitchPlan &plan) {
    return {opened.device->label(),
            {{"digest", Tr::tr("Digest"), digestOf(plan.changes)}, {"objection", Tr::tr("Refused"), plan.objection}},
            {},
            {changeTable(opened.snapshot, *opened.device, plan)}};
}

Status switches(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, switchTable(opened.snapshot));
}

Status diff(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const SwitchPlan plan, planOf(opened));
    return printDocument(context, differenceOf(opened, plan));
}

Status applyNetwork(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const SwitchPlan plan, planOf(opened));
    if (!given.has("--yes")) {
        printErr(documentText(differenceOf(opened, plan)) + "\n\n");
    }
    return confirmAndSubmit(
        context,
        {.kind = ActionKind::ConfigureSwitch,
         .actor = opened.workspace.actor(),
         .reason = given.value("--reason"),
         .facts = {{fact::kDigest, given.has("--digest") ? given.value("--digest") : digestOf(plan.changes)}}},
        {opened.device->id});
}

Status frr(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const SwitchPlan plan, planOf(opened));
    const QString text = frrConfig(opened.device->name, plan.wanted);
    context.print(QJsonObject{{"frr", text}}, text.trimmed());
    return 0;
}

Status cabling(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const Section cables = cablingTable(opened.snapshot, !context.arguments.has("--all"));
    FLEET_TRY(printSection(context, cables));
    return cablingTable(opened.snapshot, true).rows.isEmpty() ? 0 : 1;
}

Status vlans(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, placementTable(opened.snapshot));
}

} // namespace

QList<Command> networkCommands() {
    const Option node{"NODE", Tr::tr("A name, serial or id"), Form::Value, true};
    return {
        {"network", Tr::tr("Switches, cables and VLANs, as they were last read")},
        {"network switches",
         Tr::tr("List the switches, and how far each is from its plan"),
         {outputOption()},
         switches},
        {"network diff", Tr::tr("Show what a switch lacks of its plan"), {node, outputOption()}, diff},
        {"network apply",
         Tr::tr("Make those changes under a rollback timer, and read them back"),
         {node,
          {"--digest", Tr::tr("Only if the changes are still those that \"network diff\" showed")},
          {"--reason", Tr::tr("Why, for the journal")},
          {"--yes", Tr::tr("Do not ask"), Form::Flag},
          {"--wait", Tr::tr("Follow it to its end"), Form::Flag}},
         applyNetwork},
        {"network frr", Tr::tr("Print a switch's planned routing as frr.conf"), {node}, frr},
        {"network cabling",
         Tr::tr("List the cables that end in the wrong place; the status is 1 if there are any"),
         {{"--all", Tr::tr("Every cable"), Form::Flag}, outputOption()},
         cabling},
        {"network vlans", Tr::tr("List where each server belongs, and where its ports are"), {outputOption()}, vlans}};
}

} // namespace fleet::cli
