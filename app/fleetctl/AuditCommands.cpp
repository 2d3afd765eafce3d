#include "app/fleetctl/Documents.h"
#include "models/audit/Audit.h"
#include "models/audit/Inquiry.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "ui/print/Papers.h"

namespace fleet::cli {

namespace {

/// The audit that the store keeps. Nothing here syncs.
struct Desk {
    LocalWorkspace &workspace;
    AuditDesk desk;
    Audit audit;

    static Result<Desk> of(Context &context, bool needsPack = true) {
        FLEET_ASSIGN(LocalWorkspace *const workspace, context.unsyncedWorkspace());
        FLEET_ASSIGN(const Audit audit, AuditDesk(*workspace).resume());
        if (needsPack && !audit.pack) {
            return Error{ErrorKind::Usage, Tr::tr("No pack is open."),
                         Tr::tr("Open one with \"fleetctl audit open\".")};
        }
        return Desk{*workspace, AuditDesk(*workspace), audit};
    }

    [[nodiscard]] Result<Past> stateAt(Instant moment) const {
        return Past::replay(audit.pack ? audit.pack->events() : eventsOf(workspace.services().store), moment);
    }
};

Status makePack(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    FLEET_ASSIGN(const QByteArray file, Pack::fetch(opened.workspace, opened.fleet(), site));
    FLEET_ASSIGN(const Pack pack, Pack::read(file, opened.workspace.services().notary));
    FLEET_TRY(opened.workspace.writeBytes(file, context.arguments.value("FILE")));
    return printDocument(context, {Tr::tr("Audit pack"), pack.facts() << verdictOf(pack.problem)});
}

Status open(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.unsyncedWorkspace());
    FLEET_ASSIGN(const QByteArray file, workspace->readBytes(context.arguments.value("FILE"), Pack::kMaxBytes));
    const auto audit = AuditDesk(*workspace).open(file, context.arguments.value("--fingerprint"));
    return audit ? printDocument(context, {Tr::tr("Audit pack"), audit->pack->facts()})
                 : printDone(context, audit.error());
}

Status verifyAudit(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.unsyncedWorkspace());
    FLEET_ASSIGN(const Document verdict,
                 AuditDesk(*workspace)
                     .verify(given.value("FILE"), {given.value("--fingerprint"), given.value("--checkpoint")},
                             given.value("--auditor")));
    FLEET_TRY(printDocument(context, verdict));
    return verdict.facts.first().value.json.toBool() ? 0 : 1;
}

Status showRack(Context &context, const Audit &audit, const QString &rackId) {
    return printSection(context, audit.walk().list(rackId, context.arguments.has("--blind")));
}

Status scanAudit(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(Desk open, Desk::of(context));
    FLEET_ASSIGN(QStringList scans, scansOf(context, open.workspace));
    FLEET_ASSIGN(const QByteArray photo,
                 given.has("--photo") ? ui::readPhoto(open.workspace, given.value("--photo")) : Result<QByteArray>());
    if (given.has("--unit") && !parseDecimal(given.value("--unit"))) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a number.").arg(given.value("--unit")), {}};
    }
    if (given.has("--unreadable")) {
        scans.append(QString());
    }
    const QString me = open.workspace.actor();
    for (const QString &text : std::as_const(scans)) {
        Sighting sighting = Walk::sightingOf(open.audit.fleet(), open.audit.currentRack(me), text,
                                             open.audit.pack->statement.labelPrefixes);
        sighting.kind = text.isEmpty() ? SightingKind::Unreadable : sighting.kind;
        sighting.position = parseDecimal(given.value("--unit"));
        sighting.note = given.value("--note");
        FLEET_ASSIGN(open.audit, open.desk.record(open.audit, sighting,
                                                  sighting.kind == SightingKind::Rack ? QByteArray() : photo));
    }
    const QString rackId = open.audit.currentRack(me);
    if (given.has("--finish")) {
        FLEET_ASSIGN(open.audit, open.desk.record(open.audit, {.kind = SightingKind::Finish, .rackId = rackId}));
    }
    return showRack(context, open.audit, rackId);
}

Status withdraw(Context &context) {
    FLEET_ASSIGN(Desk open, Desk::of(context));
    FLEET_TRY(open.desk.record(open.audit, {.kind = SightingKind::Withdrawal,
                                            .note = context.arguments.value("--reason"),
                                            .withdraws = context.arguments.value("ID")}));
    return printDone(context, {});
}

Status findings(Context &context) {
    FLEET_ASSIGN(const Desk open, Desk::of(context));
    return printDocument(context, open.audit.findings(context.arguments.has("--differences")));
}

Status merge(Context &context) {
    FLEET_ASSIGN(Desk open, Desk::of(context));
    const qsizetype before = open.audit.sightings.size();
    for (const QString &path : context.arguments.all("FILE")) {
        const auto merged = open.desk.merge(open.audit, path);
        if (!merged) {
            return printDone(context, merged.error());
        }
        open.audit = *merged;
    }
    const qsizetype added = open.audit.sightings.size() - before;
    return printDone(context, {}, {{"added", added}}, Tr::tr("New entries: %1.").arg(added));
}

Status bundle(Context &context) {
    FLEET_ASSIGN(Desk open, Desk::of(context));
    const QString path = context.arguments.value("--output");
    FLEET_TRY(open.desk.writeBundle(open.audit, ui::pdfOf(open.audit.findings()), path));
    FLEET_ASSIGN(const SignedText own, open.workspace.services().notary.sign("fleet-key-1", {}));
    return printDone(context, {}, {{"output", path}, {"bundle_fingerprint", own.fingerprint()}},
                     Tr::tr("Saved %1.").arg(path) + u'\n' +
                         Tr::tr("%1: %2").arg(Tr::tr("The bundle's key"), own.fingerprint()));
}

Status handIn(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(Desk open, Desk::of(context, !context.arguments.has("FILE")));
    const auto added = context.arguments.has("FILE") ? open.desk.handIn(opened.fleet(), context.arguments.value("FILE"))
                                                     : open.desk.handIn(opened.fleet(), open.audit);
    const int count = added ? *added : 0;
    return printDone(context, added ? Result<>() : added.error(), {{"added", count}},
                     Tr::tr("New observations handed in: %1.").arg(count));
}

Status handedIn(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, handedInList(opened.fleet()));
}

Status past(Context &context) {
    FLEET_ASSIGN(const Instant moment, parseMoment(context.arguments.value("WHEN")));
    FLEET_ASSIGN(const Desk open, Desk::of(context, false));
    FLEET_ASSIGN(const Past state, open.stateAt(moment));
    Document document{Tr::tr("THE PAST: as it stood at %1").arg(localTimeText(moment)),
                      {{"at", Tr::tr("As of"), Value::time(moment)}},
                      {},
                      {state.devices(context.arguments.value("NAME"))}};
    if (const QList<Row> rows = document.sections.first().rows; rows.size() == 1) {
        document.sections.append(state.partsOf(rows.first().deviceId));
    }
    return printDocument(context, document);
}

Status trail(Context &context) {
    FLEET_ASSIGN(const Desk open, Desk::of(context, false));
    FLEET_ASSIGN(const FleetState fleet, open.audit.pack ? open.audit.fleet() : context.fleet());
    if (context.arguments.has("--action")) {
        FLEET_ASSIGN(const Action *const action, fleet.findAction(context.arguments.value("--action")));
        return printDocument(context, accountOf(fleet, *action));
    }
    FLEET_ASSIGN(const Device *const device, fleet.findDevice(context.arguments.value("DEVICE")));
    return printSection(context, trailOf(fleet, device->id));
}

Status sample(Context &context) {
    FLEET_ASSIGN(const Desk open, Desk::of(context, false));
    FLEET_ASSIGN(const Past state, open.stateAt(Instant::max()));
    return printDocument(
        context,
        sampleOf(state, context.arguments.value("--seed"),
                 context.arguments.has("--size") ? std::max(1, context.arguments.value("--size").toInt()) : 25));
}

} // namespace

QList<Command> auditCommands() {
    const Option file{"FILE", Tr::tr("File"), Form::Value, true};
    const Option key{"--fingerprint", Tr::tr("Of the key that must have signed the pack or certificate")};
    return {
        {"audit", Tr::tr("Check a site against its records, with no network")},
        {"audit pack",
         Tr::tr("Write one site's signed journal to a file"),
         {file, {"--site", Tr::tr("Site")}},
         makePack},
        {"audit open", Tr::tr("Verify a pack, and keep it in this store for a walk"), {file, key}, open},
        {"audit verify",
         Tr::tr("Verify a pack, bundle or certificate"),
         {file,
          key,
          {"--checkpoint", Tr::tr("Last audit's chain head")},
          {"--auditor", Tr::tr("The fingerprint of the key that must have signed a bundle")},
          outputOption()},
         verifyAudit},
        {"audit scan",
         Tr::tr("Record labels: a rack's, and then those of the devices in it"),
         {{"LABEL", Tr::tr("What the scanner read"), Form::Values},
          {"--file", Tr::tr("A scanner's list, a label a line")},
          {"--unit", Tr::tr("Found at U")},
          {"--note", Tr::tr("Note")},
          {"--photo", Tr::tr("Photo")},
          {"--unreadable", labelOf(Presence::Unreadable), Form::Flag},
          {"--finish", Tr::tr("Finish the rack"), Form::Flag},
          {"--blind", Tr::tr("Blind count"), Form::Flag}},
         scanAudit},
        {"audit withdraw",
         Tr::tr("Withdraw a mistaken entry"),
         {{"ID", Tr::tr("The entry's id"), Form::Value, true}, {"--reason", Tr::tr("Reason"), Form::Value, true}},
         withdraw},
        {"audit findings",
         Tr::tr("Show what is found, missing, misplaced and unexpected"),
         {{"--differences", Tr::tr("Differences only"), Form::Flag}, outputOption()},
         findings},
        {"audit merge", Tr::tr("Merge other laptops' bundles"), {{"FILE", Tr::tr("File"), Form::Values, true}}, merge},
        {"audit bundle",
         Tr::tr("Write the pack, the walk and its report as a signed zip archive"),
         {{"--output", Tr::tr("The file to write"), Form::Value, true}},
         bundle},
        {"audit submit",
         Tr::tr("Hand a bundle, or the walk that is kept here, in to this store"),
         {{"FILE", Tr::tr("File")}},
         handIn},
        {"audit submitted",
         Tr::tr("List what has been handed in, beside the records as they are now"),
         {outputOption()},
         handedIn},
        {"audit past",
         Tr::tr("Show the fleet as it stood at a past moment"),
         {{"WHEN", "2027-03-01T14:00Z", Form::Value, true},
          {"NAME", Tr::tr("A rack, or a name or serial that a device has ever had")},
          outputOption()},
         past},
        {"audit trail",
         Tr::tr("List all that was asked of a device, or account for one action"),
         {{"DEVICE", Tr::tr("A name, serial or id")}, {"--action", Tr::tr("Action")}, outputOption()},
         trail},
        {"audit sample",
         Tr::tr("Draw changes of tenant and part swaps, with their evidence"),
         {{"--seed", Tr::tr("A seed: any word or number"), Form::Value, true},
          {"--size", Tr::tr("Size")},
          outputOption()},
         sample}};
}

} // namespace fleet::cli
