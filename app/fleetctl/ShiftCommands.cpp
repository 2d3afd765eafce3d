#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Terminal.h"
#include "models/operations/FloorWork.h"
#include "models/operations/ShiftWork.h"
#include "models/shift/Checklists.h"
#include "models/shift/Disputes.h"
#include "models/shift/RepeatOffenders.h"
#include "models/shift/ShiftHandover.h"
#include "models/shift/ShiftLists.h"

namespace fleet::cli {

namespace {

template <Section (*Make)(const Opened &, const PartLedger &)>
Status showShift(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, Make(opened, PartLedger(opened.fleet())));
}

Section queue(const Opened &opened, const PartLedger &parts) {
    const TicketStatus tickets = TicketStatus::fetch(opened.workspace, opened.fleet(), {});
    if (tickets.waiting > 0) {
        printErr(tickets.text(opened.snapshot.now) + u'\n');
    }
    return repairQueue(opened.snapshot, repairsOf(opened.snapshot, parts), tickets.numbers);
}

Section load(const Opened &opened, const PartLedger &parts) {
    return workload(opened.snapshot, repairsOf(opened.snapshot, parts));
}

Section waiting(const Opened &opened, const PartLedger & /*parts*/) {
    return approvals(opened.snapshot);
}

Section holds(const Opened &opened, const PartLedger &parts) {
    return permitsAndHolds(opened.snapshot, repairsOf(opened.snapshot, parts));
}

Section repeats(const Opened &opened, const PartLedger &parts) {
    return repeatOffenders(opened.snapshot, parts);
}

Section conflicts(const Opened &opened, const PartLedger &parts) {
    return disputeList(disputesOf(opened.snapshot, parts));
}

Section checks(const Opened &opened, const PartLedger & /*parts*/) {
    Section section = checklist(checksOf(opened.snapshot));
    section.headings.prepend({"name", Tr::tr("Name"), 90});
    for (Row &row : section.rows) {
        row.values.prepend(row.key);
    }
    return section;
}

Section windows(const Opened &opened, const PartLedger & /*parts*/) {
    return maintenanceWindows(opened.snapshot);
}

Status record(Context &context, const Opened &opened, const ActionRequest &request, const QString &deviceId = {}) {
    return printRecorded(context, recordFact(opened.workspace, request, opened.fleet().devices().find(deviceId),
                                             homeSiteOf(opened.workspace, opened.fleet())));
}

Status settle(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const auto side = QStringList{"first", "second"}.indexOf(given.value("SIDE"));
    for (const Dispute &dispute : disputesOf(opened.snapshot, PartLedger(opened.fleet()))) {
        if (side >= 0 && given.value("ID").size() >= 6 && dispute.sides[0].second.endsWith(given.value("ID"))) {
            return record(context, opened, dispute.settlement(static_cast<int>(side), given.value("--reason")),
                          dispute.deviceId);
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("There is no such conflict, or no such side."),
                 Tr::tr("See \"fleetctl shift conflicts --json\", and choose first or second.")};
}

Status signOff(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    for (const Check &check : checksOf(opened.snapshot)) {
        if (check.item.name == context.arguments.value("NAME")) {
            return record(context, opened, check.signOff(context.arguments.value("--note")));
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("The checklists have no such item."),
                 Tr::tr("See \"fleetctl shift checklist\".")};
}

Status handover(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printDocument(context, shiftHandover(opened.snapshot));
}

Status noteShift(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return record(context, opened, {.kind = ActionKind::ShiftNote, .reason = context.arguments.value("TEXT")});
}

Status accept(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printDone(context, acceptShift(opened.workspace, opened.snapshot,
                                          context.arguments.all("--crew").join(u',').split(u','),
                                          context.arguments.value("--note")));
}

Status pause(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Rack rack, namedRack(context, opened.fleet(), context.arguments.value("RACK")));
    return printDone(
        context,
        pauseRack(opened.workspace, rack, context.arguments.value("--for"), context.arguments.value("--reason")),
        {{"rack", rack.name}});
}

Status breaker(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    if (!context.arguments.has("--reset")) {
        return printSection(context, heldByBreaker(opened.snapshot, site.id));
    }
    QStringList released;
    for (const QString &id : context.arguments.all("--release")) {
        FLEET_ASSIGN(const Action *const action, opened.fleet().findAction(id));
        released.append(action->id);
    }
    return printDone(context, reviewBreaker(opened.workspace, opened.snapshot, site.id, released,
                                            context.arguments.value("--reason")));
}

} // namespace

QList<Command> shiftCommands() {
    const Option reason{"--reason", Tr::tr("Why, for the journal"), Form::Value, true};
    const Option remark{"--note", Tr::tr("Note")};
    const QList<Option> output{outputOption()};
    return {
        {"shift", Tr::tr("A shift lead's lists, and the handover")},
        {"shift queue", Tr::tr("List the repairs by the time left to their SLA"), output, showShift<queue>},
        {"shift workload", Tr::tr("List what each person has in hand"), output, showShift<load>},
        {"shift approvals", Tr::tr("List what waits for a second person"), output, showShift<waiting>},
        {"shift holds", Tr::tr("List permits and holds, with their ages"), output, showShift<holds>},
        {"shift repeats", Tr::tr("List nodes, slots and parts that failed again after a repair"), output,
         showShift<repeats>},
        {"shift conflicts", Tr::tr("List observations that a lead must choose between"), output, showShift<conflicts>},
        {"shift settle",
         labelOf(ActionKind::Settle),
         {{"ID", Tr::tr("The conflict's id"), Form::Value, true}, {"SIDE", "first, second", Form::Value, true}, reason},
         settle},
        {"shift checklist", Tr::tr("Show the daily, weekly and monthly checks"), output, showShift<checks>},
        {"shift check", Tr::tr("Sign off one of them"), {{"NAME", Tr::tr("Name"), Form::Value, true}, remark}, signOff},
        {"shift windows", Tr::tr("List the maintenance windows that have not ended"), output, showShift<windows>},
        {"shift handover", Tr::tr("Show all that is open, and the last shift's notes"), output, handover},
        {"shift note", labelOf(ActionKind::ShiftNote), {{"TEXT", Tr::tr("Note"), Form::Value, true}}, noteShift},
        {"shift accept",
         labelOf(ActionKind::AcceptShift),
         {{"--crew", Tr::tr("Their names, with commas between"), Form::Values}, remark},
         accept},
        {"shift pause",
         labelOf(ActionKind::PauseRack),
         {{"RACK", Tr::tr("Rack"), Form::Value, true},
          {"--for", Tr::tr("Such as 1h; 0s ends a pause"), Form::Value, true},
          {"--site", Tr::tr("Site")},
          reason},
         pause},
        {"shift breaker",
         Tr::tr("List what a tripped breaker holds, each checked again"),
         {{"--site", Tr::tr("Site")},
          {"--reset", Tr::tr("Drop all that is not released, and reset it"), Form::Flag},
          {"--release", Tr::tr("An action's id; repeat it for more"), Form::Values},
          {"--reason", reason.help}},
         breaker}};
}

} // namespace fleet::cli
