#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Following.h"
#include "models/firmware/Campaigns.h"
#include "models/firmware/FirmwareDocuments.h"
#include "models/floor/Facts.h"
#include "models/operations/StandUp.h"

namespace fleet::cli {

namespace {

Result<Campaign> namedCampaign(const Context &context, const FleetState &fleet) {
    FLEET_ASSIGN(const Action *const start, fleet.findAction(context.arguments.value("ID")));
    if (fleet.campaigns.find(start->id) == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("That is not the id of a campaign."),
                     Tr::tr("\"fleetctl firmware campaigns\" lists them.")};
    }
    return fleet.campaigns.value(start->id);
}

Status matrix(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, context.arguments.has("--nodes") ? complianceByNode(opened.snapshot)
                                                                  : complianceByModel(opened.snapshot));
}

Status followCampaign(Context &context, LocalWorkspace &workspace, const QString &id) {
    FLEET_ASSIGN(
        const FleetState fleet, runOrFollow(workspace, !context.wantsJson(), [&id](const FleetState &now, bool) {
            return !now.actions().value(id).isOpen() &&
                   (now.campaigns.find(id) == nullptr || now.campaigns.value(id).state != CampaignState::Running);
        }));
    FLEET_TRY(printDocument(context, campaignDocument(fleet, fleet.campaigns.value(id))));
    return fleet.campaigns.value(id).state == CampaignState::Done ? 0 : 1;
}

template <bool IsDryRun>
Status rollOut(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    const CampaignRequest request{site.id, given.value("IMAGE"), given.value("--racks"), given.value("--window")};
    FLEET_ASSIGN(const Campaign plan,
                 planCampaign(opened.fleet(), *opened.snapshot.settings, request, opened.snapshot.now));
    const Document dryRun = campaignDocument(opened.fleet(), plan);
    if (IsDryRun) {
        return printDocument(context, dryRun);
    }
    ActionRequest start = requestToStart(plan, request);
    start.reason = given.value("--reason");
    FLEET_TRY(
        context.confirm(documentText(dryRun) + "\n\n" + labelOf(start.kind) + u'?', start.facts.value(fact::kNodes)));
    const auto started = decideForSite(opened.workspace, site.id, start);
    return started && given.has("--wait") ? followCampaign(context, opened.workspace, started->id)
                                          : printRecorded(context, started);
}

Status campaigns(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, campaignTable(opened.snapshot));
}

Status showCampaign(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Campaign campaign, namedCampaign(context, opened.fleet()));
    return printDocument(context, campaignDocument(opened.fleet(), campaign));
}

Status stopCampaign(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Campaign campaign, namedCampaign(context, opened.fleet()));
    return printRecorded(context, decideForSite(opened.workspace, campaign.siteId,
                                                {.kind = ActionKind::StopCampaign, .argument = campaign.id}));
}

} // namespace

QList<Command> firmwareCommands() {
    const Option id{"ID", Tr::tr("An action's id, or its last characters"), Form::Value, true};
    const QList<Option> scope{{"IMAGE", Tr::tr("Image"), Form::Value, true},
                              {"--window", Tr::tr("Such as 2027-03-01 02:00/4h, or now/4h"), Form::Value, true},
                              {"--racks", Tr::tr("Names with commas between; * stands for any characters")},
                              {"--site", Tr::tr("Site")}};
    return {{"firmware", Tr::tr("Versions against their baselines, and rolling updates")},
            {"firmware matrix",
             Tr::tr("Show how many of each model are behind"),
             {{"--nodes", Tr::tr("A row a server"), Form::Flag}, outputOption()},
             matrix},
            {"firmware plan", Tr::tr("Show a campaign's canary and waves, and who is left out"),
             scope + QList{outputOption()}, rollOut<true>},
            {"firmware start", Tr::tr("Start a campaign"),
             scope + QList<Option>{{"--reason", Tr::tr("Why, for the journal"), Form::Value, true},
                                   {"--yes", Tr::tr("Do not ask"), Form::Flag},
                                   {"--wait", Tr::tr("Follow it to its end"), Form::Flag}},
             rollOut<false>},
            {"firmware campaigns", Tr::tr("List the campaigns"), {outputOption()}, campaigns},
            {"firmware show", Tr::tr("Show a campaign, node by node"), {id, outputOption()}, showCampaign},
            {"firmware stop", Tr::tr("Stop the campaign"), {id}, stopCampaign}};
}

} // namespace fleet::cli
