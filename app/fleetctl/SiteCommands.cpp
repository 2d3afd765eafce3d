#include "app/common/Process.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Following.h"
#include "app/fleetctl/Submitting.h"
#include "models/firmware/Campaigns.h"
#include "models/operations/StandUp.h"
#include "models/standup/Deployment.h"
#include "models/standup/SiteDocuments.h"

namespace fleet::cli {

namespace {

template <Section (*MakeTable)(const Snapshot &)>
Status listSiteTable(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, MakeTable(opened.snapshot));
}

Status plan(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    FLEET_ASSIGN(const Document preview, planPreview(opened.snapshot, site.id, context.arguments.value("--racks"),
                                                     context.arguments.value("--tenant")));
    return printDocument(context, preview);
}

Status checkStandUp(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    FLEET_ASSIGN(const auto racks, racksNamed(opened.fleet(), site.id, context.arguments.value("--racks")));
    FLEET_TRY(printSection(context, stageTable(opened.snapshot, site.id, racks)));
    Surveyor surveyor(opened.fleet(), *opened.snapshot.settings, opened.snapshot.now);
    return std::ranges::any_of(
               racks,
               [&](const Rack *rack) {
                   return surveyor.progressOf(*rack, opened.fleet().rackPlans.value(rack->id)).stage().has_value();
               })
               ? 1
               : 0;
}

Status applyStandUp(Context &context) {
    const QString racks = context.arguments.value("--racks");
    const QString tenant = context.arguments.value("--tenant");
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    FLEET_ASSIGN(const Document preview, planPreview(opened.snapshot, site.id, racks, tenant));
    FLEET_TRY(context.confirm(documentText(preview) + "\n\n" + labelOf(ActionKind::ApplyPlan) + u'?', "yes"));
    const auto applied = decideForSite(opened.workspace, site.id, planRequest(ActionKind::ApplyPlan, racks, tenant));
    if (!applied || !context.arguments.has("--wait")) {
        return printRecorded(context, applied);
    }
    FLEET_TRY(runOrFollow(opened.workspace, !context.wantsJson(), [&site](const FleetState &fleet, bool) {
        return std::ranges::none_of(fleet.rackPlans, [&](const auto &one) {
            return one->isActive && fleet.racks.value(one->id).siteId == site.id;
        });
    }));
    return checkStandUp(context);
}

Status stopStandUp(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    return printRecorded(context,
                         decideForSite(opened.workspace, site.id,
                                       planRequest(ActionKind::StopPlan, context.arguments.value("--racks"), {})));
}

Status syncThese(Context &context, const QString &which) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const auto intents, syncIntents(opened.workspace, opened.fleet(), *opened.snapshot.settings, which));
    FLEET_TRY(opened.workspace.submit(intents));
    return conclude(context, intents);
}

Status syncNamed(Context &context) {
    return syncThese(context, context.arguments.all("NAME").join(u','));
}

template <SystemKind Kind>
Status syncSystems(Context &context) {
    return syncThese(context, nameOf(Kind));
}

Status sweep(Context &context) {
    FLEET_ASSIGN(const ActionRequest request,
                 sweepRequest(context.arguments.value("RANGE"), context.arguments.value("--port")));
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    FLEET_ASSIGN(const Action intent, siteIntent(opened.workspace, site.id, request));
    FLEET_TRY(opened.workspace.submit({intent}));
    return conclude(context, {intent});
}

Status testOneSystem(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const Settings &settings = *opened.snapshot.settings;
    const QString name = context.arguments.value("NAME");
    const auto system = std::ranges::find(settings.systems, name, &SystemSetting::name);
    if (system == settings.systems.end()) {
        return Error{ErrorKind::Usage, Tr::tr("No such system is set up."),
                     Tr::tr("Add it under Settings, and retry.")};
    }
    const auto answer = testSystem(opened.workspace.services(), opened.fleet(), settings, *system, {});
    return printDone(context, answer ? Result<>() : answer.error(), {{"answer", answer ? *answer : QString()}},
                     answer ? printable(*answer) : QString());
}

} // namespace

QList<Command> siteCommands() {
    const Option site{"--site", Tr::tr("Site")};
    const Option racks{"--racks", Tr::tr("Names with commas between; * stands for any characters")};
    const Option tenant{"--tenant", Tr::tr("Hand them over to this tenant at the end")};
    const Option wait{"--wait", Tr::tr("Follow it to its end"), Form::Flag};
    return {

        {"site plan", Tr::tr("Show what applying the plan would do"), {site, racks, tenant, outputOption()}, plan},
        {"site apply",
         Tr::tr("Apply the plan"),
         {site, racks, tenant, {"--yes", Tr::tr("Do not ask"), Form::Flag}, wait},
         applyStandUp},
        {"site check",
         Tr::tr("Show each rack's exit checks; the status is 1 until all have passed"),
         {site, racks, outputOption()},
         checkStandUp},
        {"site stop", Tr::tr("Stop the plan"), {site, racks}, stopStandUp},
        {"system", Tr::tr("Kea, switches, OpenStack, NetBox and secret stores")},
        {"system list", Tr::tr("List them, and whether each answers"), {outputOption()}, listSiteTable<systemTable>},
        {"system test", Tr::tr("Test connection"), {{"NAME", Tr::tr("Name"), Form::Value, true}}, testOneSystem},
        {"system sync",
         Tr::tr("Sync systems"),
         {{"NAME", Tr::tr("Names or kinds; with none, all"), Form::Values}, wait},
         syncNamed},
        {"dhcp", Tr::tr("Find BMCs by their leases, and reserve their addresses")},
        {"dhcp list",
         Tr::tr("List the BMCs that are awaited, found, or in no plan"),
         {outputOption()},
         listSiteTable<discoveryTable>},
        {"dhcp sync", Tr::tr("Read Kea's leases and write its reservations now"), {wait}, syncSystems<SystemKind::Kea>},
        {"dhcp sweep",
         Tr::tr("Sweep for BMCs"),
         {{"RANGE", Tr::tr("Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90"), Form::Value, true},
          {"--port", Tr::tr("Port")},
          site,
          wait},
         sweep},
        {"netbox", Tr::tr("Keep the inventory and NetBox in step")},
        {"netbox sync", Tr::tr("Pull and push now"), {wait}, syncSystems<SystemKind::NetBox>},
        {"netbox drift",
         Tr::tr("List the fields that were changed on the side that does not own them"),
         {outputOption()},
         listSiteTable<driftTable>},
        {"netbox records", Tr::tr("VLANs, VRFs and feeds"), {outputOption()}, listSiteTable<sourceTable>}};
}

} // namespace fleet::cli
