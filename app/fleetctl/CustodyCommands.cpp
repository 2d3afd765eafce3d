#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Submitting.h"
#include "models/custody/CustodyDocuments.h"
#include "models/custody/CustodyRules.h"

namespace fleet::cli {

namespace {

Status transit(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, inTransit(opened.snapshot));
}

Status allocate(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, given.has("--site") ? opened.site(context) : Result<Site>());
    const auto ids = chooseForAllocation(opened.fleet(), {given.value("--nodes").toInt(), given.has("--whole-domains"),
                                                          given.value("--model"), site.id});
    if (!ids) {
        return printDone(context, ids.error());
    }
    return confirmAndSubmit(
        context, {ActionKind::Allocate, opened.workspace.actor(), given.value("--reason"), given.value("TENANT")},
        *ids);
}

Status chain(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Section links,
                 chainOfCustody(opened.workspace.services().store, opened.fleet(), *opened.device));
    return printDocument(context, {links.title,
                                   {{"node", Tr::tr("Node"), opened.device->label()},
                                    {"serial", Tr::tr("Serial"), opened.device->serial}},
                                   {},
                                   {links, evidenceList(opened.fleet(), *opened.device)}});
}

Status certificate(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    QString id = opened.device->clearance.erasureId;
    if (!context.arguments.has("--erasure")) {
        id.clear();
        for (const Action *action : opened.fleet().actionsOn(opened.device->id)) {
            id = action->kind == ActionKind::Handover && action->status == ActionStatus::Done ? action->id : id;
        }
    }
    const Services &services = opened.workspace.services();
    FLEET_ASSIGN(const SignedText sealed, readAttestation(services.store, id));
    if (context.arguments.has("--signed")) {
        FLEET_TRY(opened.workspace.writeBytes(json::encode(sealed) + '\n', context.arguments.value("--signed")));
    }
    return printDocument(context, certificateOf(sealed, services.notary.isGenuine(sealed)));
}

} // namespace

QList<Command> custodyCommands() {
    const Option node{"NODE", Tr::tr("A name, serial or id"), Form::Value, true};
    return {{"custody", Tr::tr("Who holds what. To hand over, reclaim, erase or retire, use \"action submit\"")},
            {"custody transit",
             Tr::tr("List what is on its way to a tenant or back, and what it waits for"),
             {outputOption()},
             transit},
            {"custody allocate",
             Tr::tr("Pick free servers, and set them aside for a tenant"),
             {{"TENANT", Tr::tr("Tenant"), Form::Value, true},
              {"--nodes", Tr::tr("How many"), Form::Value, true},
              {"--whole-domains", Tr::tr("Take only whole NVLink domains"), Form::Flag},
              {"--model", Tr::tr("Any; or such as *H100*")},
              {"--site", Tr::tr("Site")},
              {"--reason", Tr::tr("Why, for the journal")},
              {"--yes", Tr::tr("Do not ask"), Form::Flag},
              {"--wait", Tr::tr("Follow it to its end"), Form::Flag}},
             allocate},
            {"custody chain",
             Tr::tr("Show a device's chain of custody, and its evidence for a handover"),
             {node, outputOption()},
             chain},
            {"custody certificate",
             Tr::tr("Show its latest handover certificate"),
             {node,
              {"--erasure", Tr::tr("Its sanitisation record instead"), Form::Flag},
              {"--signed", Tr::tr("Also write the signed file, which \"audit verify\" checks")},
              outputOption()},
             certificate}};
}

} // namespace fleet::cli
