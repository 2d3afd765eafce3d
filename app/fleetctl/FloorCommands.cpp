#include "app/common/Process.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Submitting.h"
#include "app/fleetctl/Terminal.h"
#include "models/audit/Walk.h"
#include "models/base/Ids.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/floor/Scans.h"
#include "models/floor/Swaps.h"
#include "models/floor/WorkList.h"
#include "models/operations/FloorWork.h"
#include "ui/print/Papers.h"

#include <QFileInfo>
#include <QJsonArray>

namespace fleet::cli {

namespace {

Status listWork(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, workList(opened.snapshot, repairsOf(opened.snapshot, PartLedger(opened.fleet())),
                                          context.arguments.has("--all") ? QString() : opened.workspace.actor()));
}

Status recordScan(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const ScanVerdict verdict = judgeScan(opened.snapshot, opened.workspace.actor(), context.arguments.value("LABEL"),
                                          context.arguments.has("--typed"));
    if (verdict.record) {
        FLEET_TRY(recordFact(opened.workspace, *verdict.record, verdict.device));
    }
    context.print(
        QJsonObject{{"accepted", verdict.isAccepted}, {"headline", verdict.headline}, {"detail", verdict.detail}},
        printable(verdict.headline) + u'\n' + printable(verdict.detail));
    return verdict.isAccepted ? 0 : 1;
}

Status scanOut(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const Scanned scanned =
        identifyScan(opened.fleet(), context.arguments.value("LABEL"), opened.snapshot.settings->floor.labelPrefixes);
    const Hold *permit = scanned.device != nullptr ? scanned.device->hold(HoldKind::Permit) : nullptr;
    if (permit == nullptr || permit->owner != opened.workspace.actor()) {
        return printDone(context, Error{ErrorKind::Refused, Tr::tr("You hold no permit for \"%1\".").arg(scanned.text),
                                        scanned.problem});
    }
    return printRecorded(context, recordFact(opened.workspace, scanOutOf(*permit), scanned.device));
}

Status listSlots(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const QList<Slot> all, slotsOf(opened.workspace.services(), opened.fleet(), opened.device->id));
    if (const auto slot = std::ranges::find(all, context.arguments.value("--slot"), &Slot::name); slot != all.end()) {
        const Section history = slotHistory(opened.fleet(), PartLedger(opened.fleet()), opened.device->id, *slot);
        return printDocument(context,
                             {slot->text(), {{"finding", Tr::tr("Finding"), history.definition}}, {}, {history}});
    }
    Section section{"slots",
                    Tr::tr("Parts"),
                    {{"slot", Tr::tr("Slot")},
                     {"kind", Tr::tr("Kind")},
                     {"model", Tr::tr("Model")},
                     {"serial", Tr::tr("Serial")},
                     {"pci", Tr::tr("PCI address")},
                     {"uuid", Tr::tr("UUID")},
                     {"fault", Tr::tr("Fault")}},
                    Tr::tr("Its BMC has not been read.")};
    for (const Slot &slot : all) {
        section.rows.append({{slot.name, slot.kind, slot.model, slot.serial, slot.pciAddress, slot.uuid, slot.fault}});
    }
    return printSection(context, section);
}

Status recordSwap(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const QList<Slot> all, slotsOf(opened.workspace.services(), opened.fleet(), opened.device->id));
    const QStringList &prefixes = opened.snapshot.settings->floor.labelPrefixes;
    Swap asked{opened.device->id,
               {given.value("--slot"), given.value("--kind")},
               cleanScan(given.value("--old"), prefixes),
               cleanScan(given.value("--new"), prefixes)};
    for (const Slot &slot : all) {
        if (given.has("--slot")
                ? slot.name == given.value("--slot")
                : !slot.serial.isEmpty() && slot.serial.compare(asked.oldSerial, Qt::CaseInsensitive) == 0) {
            asked.slot = slot;
        }
    }
    FLEET_ASSIGN(asked.oldPlace, choice<PartPlace>(given.has("--old-to") ? given.value("--old-to") : "removed"));
    FLEET_ASSIGN(const CheckedSwap checked, checkSwap(opened.workspace, opened.fleet(), asked));
    for (const QString &warning : checked.warnings) {
        printErr(printable(warning) + u'\n');
    }
    FLEET_TRY(checked.warnings.isEmpty() ? Result<>()
                                         : context.confirm(Tr::tr("Record it all the same") + u'?', "yes"));
    const auto recorded = recordFact(opened.workspace, checked.request, opened.device);
    return printDone(context, recorded ? Result<>() : recorded.error(),
                     {{"slot", asked.slot.name}, {"warnings", QJsonArray::fromStringList(checked.warnings)}});
}

Status noteFloorWork(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    ActionRequest request{.kind = given.has("--without-permit") ? ActionKind::UnpermittedWork : ActionKind::FloorNote,
                          .reason = given.value("TEXT")};
    FLEET_ASSIGN(const QByteArray photo,
                 given.has("--photo") ? ui::readPhoto(opened.workspace, given.value("--photo")) : Result<QByteArray>());
    if (!photo.isEmpty()) {
        request.facts.insert(fact::kPhoto, QFileInfo(given.value("--photo")).fileName());
    }
    return printRecorded(context, recordFact(opened.workspace, request, opened.device, {}, photo));
}

Status assignWork(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    for (const Repair &repair : repairsOf(opened.snapshot, PartLedger(opened.fleet()))) {
        if (repair.device == opened.device && repair.incident == nullptr) {
            return printRecorded(
                context, recordFact(opened.workspace, assignmentTo(context.arguments.value("PERSON")), opened.device));
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("It is not in repair, or its repair has an incident."),
                 Tr::tr("Assign an incident with \"fleetctl incident assign\".")};
}

Status photo(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Action *const action, opened.fleet().findAction(context.arguments.value("ID")));
    FLEET_ASSIGN(const QByteArray jpeg, photoOf(opened.workspace.services().store, action->id));
    if (jpeg.isEmpty() || !action->facts.contains(fact::kPhoto)) {
        return Error{ErrorKind::Usage, Tr::tr("That action has no photo."), Tr::tr("See \"fleetctl action list\".")};
    }
    const QString path = context.arguments.value("--output");
    return printDone(context, opened.workspace.writeBytes(jpeg, path), {{"output", path}},
                     Tr::tr("Saved %1.").arg(path));
}

Status board(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printRecorded(
        context, submitNewBoard(opened.workspace, *opened.device,
                                {given.value("--address"), given.value("--serial"), given.value("--fingerprint")}));
}

Status retest(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return confirmAndSubmit(context, retestOf(opened.fleet(), *opened.device, opened.workspace.actor()),
                            {opened.device->id});
}

Status receive(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Rack rack, namedRack(context, opened.fleet(), context.arguments.value("RACK")));
    FLEET_ASSIGN(const QStringList scans, scansOf(context, opened.workspace));
    for (const QString &text : scans) {
        Sighting sighting =
            Walk::sightingOf(opened.fleet(), rack.id, text, opened.snapshot.settings->floor.labelPrefixes);
        sighting.id = newId();
        sighting.by = opened.workspace.actor();
        sighting.at = opened.snapshot.now;
        FLEET_TRY(recordFact(
            opened.workspace,
            {.kind = ActionKind::Sighting, .facts = {{fact::kSighting, QString::fromUtf8(json::encode(sighting))}}},
            opened.fleet().devices().find(sighting.deviceId), rack.siteId));
    }
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    return printSection(context, Walk(fleet, receivedSightings(fleet, rack.id), true).list(rack.id, false));
}

Status labels(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    QList<ui::Sticker> stickers;
    for (const QString &name : context.arguments.all("--rack")) {
        FLEET_ASSIGN(const Rack rack, namedRack(context, opened.fleet(), name));
        stickers += ui::stickersOf(opened.fleet(), rack);
    }
    for (const QString &name : context.arguments.all("--node")) {
        FLEET_ASSIGN(const Device *const device, opened.fleet().findDevice(name));
        stickers.append(ui::stickerOf(opened.fleet(), *device));
    }
    for (const QString &serial : context.arguments.all("--part")) {
        stickers.append({labelCodeOfPart(serial), serial});
    }
    if (stickers.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is nothing to label."), Tr::tr("Give --rack, --node or --part.")};
    }
    const QString path = context.arguments.value("--output");
    return printDone(context, opened.workspace.writeBytes(ui::stickerSheets(stickers), path),
                     {{"output", path}, {"labels", stickers.size()}}, Tr::tr("Saved %1.").arg(path));
}

} // namespace

QList<Command> floorCommands() {
    const Option node{"NODE", Tr::tr("A name, serial or id"), Form::Value, true};
    const Option label{"LABEL", Tr::tr("What the scanner read"), Form::Value, true};
    const Option yes{"--yes", Tr::tr("Do not ask"), Form::Flag};
    const Option file{"--output", Tr::tr("The file to write"), Form::Value, true};
    return {{"floor", Tr::tr("A technician's work. Ask for a permit with \"action submit prepare\"")},
            {"floor list",
             Tr::tr("List your jobs in walking order"),
             {{"--all", Tr::tr("Everyone's jobs"), Form::Flag}, outputOption()},
             listWork},
            {"floor scan",
             Tr::tr("Check a node's label against your permit, before you touch it"),
             {label, {"--typed", Tr::tr("Typed, not scanned."), Form::Flag}},
             recordScan},
            {"floor scan-out", Tr::tr("End your permit. The node is then powered on and re-tested"), {label}, scanOut},
            {"floor slots",
             Tr::tr("List a node's slots, or show the history of one"),
             {node, {"--slot", Tr::tr("Slot")}, outputOption()},
             listSlots},
            {"floor swap",
             Tr::tr("Record that a part was replaced"),
             {node,
              {"--old", Tr::tr("Old serial")},
              {"--new", Tr::tr("New serial")},
              {"--slot", Tr::tr("Its slot, if the old serial does not tell")},
              {"--kind", partKinds().join(", ")},
              {"--old-to", "removed, shelf, scrapped"},
              yes},
             recordSwap},
            {"floor assign",
             Tr::tr("Assign a repair that has no incident"),
             {node, {"PERSON", Tr::tr("Give a login, or nothing to leave it with nobody.")}},
             assignWork},
            {"floor note",
             Tr::tr("Add a note or a photo to a node"),
             {node,
              {"TEXT", Tr::tr("Note"), Form::Value, true},
              {"--photo", Tr::tr("Photo")},
              {"--without-permit", Tr::tr("It is of work done without a permit"), Form::Flag}},
             noteFloorWork},
            {"floor photo",
             Tr::tr("Save the photo of a note"),
             {{"ID", Tr::tr("The note's action"), Form::Value, true}, file},
             photo},
            {"floor board",
             labelOf(ActionKind::ReplaceBoard),
             {node,
              {"--address", Tr::tr("BMC address"), Form::Value, true},
              {"--serial", Tr::tr("New serial")},
              {"--fingerprint", Tr::tr("SHA-256 fingerprint")}},
             board},
            {"floor retest",
             Tr::tr("Power a node on and test it after work"),
             {node, yes, {"--wait", Tr::tr("Follow it to its end"), Form::Flag}},
             retest},
            {"floor receive",
             Tr::tr("Check delivered chassis against the plan of their rack"),
             {{"RACK", Tr::tr("Rack"), Form::Value, true},
              {"LABEL", label.help, Form::Values},
              {"--file", Tr::tr("A scanner's list, a label a line")},
              {"--site", Tr::tr("Site")},
              outputOption()},
             receive},
            {"floor labels",
             Tr::tr("Make a PDF of QR labels"),
             {{"--rack", Tr::tr("Rack"), Form::Values},
              {"--node", Tr::tr("Node"), Form::Values},
              {"--part", Tr::tr("Serial"), Form::Values},
              {"--site", Tr::tr("Site")},
              file},
             labels}};
}

} // namespace fleet::cli
