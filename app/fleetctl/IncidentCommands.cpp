#include "app/fleetctl/IncidentCommands.h"

#include "app/common/Process.h"
#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/IncidentFiles.h"
#include "models/operations/IncidentWork.h"
#include "models/operations/SchedulerQueries.h"
#include "models/views/IncidentText.h"

namespace fleet::cli {
namespace {

Result<Incident> namedIncident(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Incident *const incident, fleet.findIncident(context.arguments.value("ID")));
    return *incident;
}

Status listIncidents(Context &context) {
    const Arguments &arguments = context.arguments;
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    IncidentFilter filter{.text = arguments.value("--filter"), .me = workspace->actor()};
    if (arguments.has("--only")) {
        FLEET_ASSIGN(filter.kind, choice<IncidentFilter::Kind>(arguments.value("--only")));
    }
    const bool wantsShelf = arguments.has("--all") || arguments.has("--shelved");
    const bool wantsHistory = arguments.has("--all") || arguments.has("--resolved");
    const QList<QueueEntry> shelf = entriesIn(snapshot.fleet, QueuePart::Shelf, snapshot.now);
    QList<QueueEntry> entries;
    if (arguments.has("--all") || (!wantsShelf && !wantsHistory)) {
        entries = entriesIn(snapshot.fleet, QueuePart::Queue, snapshot.now);
    }
    if (wantsShelf) {
        entries += shelf;
    }
    if (wantsHistory) {
        entries += entriesIn(snapshot.fleet, QueuePart::Resolved, snapshot.now);
    }
    entries.removeIf([&](const QueueEntry &entry) { return !filter.accepts(snapshot.fleet, entry); });

    QJsonArray json;
    for (const QueueEntry &entry : std::as_const(entries)) {
        json.append(incidentJson(snapshot, entry));
    }
    QString text = incidentTable(snapshot, entries);
    if (!wantsShelf && !shelf.isEmpty()) {
        text += Tr::tr("%1 more on the shelf: see --shelved.").arg(shelf.size()) + u'\n';
    }
    context.print(json, text);
    if (snapshot.settings->telemetry.isOn() && !snapshot.fleet.isWatchedAt(snapshot.now)) {
        printErr(Tr::tr("Nobody is watching, so new faults are not found. Open a console, or start \"fleetctl run\".") +
                 u'\n');
    }
    return 0;
}

Status showIncident(Context &context) {
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    context.print(wholeIncidentJson(snapshot, incident), wholeIncidentText(snapshot, incident));
    return 0;
}

Status concludeIncident(Context &context, const QString &incidentId, const Result<> &answer) {
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    const Incident &incident = snapshot.fleet.incidents().value(incidentId);
    return printAnswer(context, answer, wholeIncidentJson(snapshot, incident),
                       incidentTable(snapshot, {QueueEntry::of(snapshot.fleet, incident)}));
}

Status handle(Context &context, const IncidentRequest &request) {
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    return concludeIncident(context, incident.id, handleIncident(*workspace, incident.id, request));
}

Status acknowledge(Context &context) {
    return handle(context, {.kind = ActionKind::Acknowledge});
}

Status assignIncident(Context &context) {
    const QString user = context.arguments.value("USER").trimmed();
    if (user.isEmpty() != context.arguments.has("--nobody")) {
        return Error{ErrorKind::Usage, Tr::tr("Say to whom."), Tr::tr("Either name a user, or give --nobody.")};
    }
    return handle(context, {.kind = ActionKind::Assign, .value = user});
}

Status noteIncident(Context &context) {
    const Arguments &arguments = context.arguments;
    if (!arguments.has("--attach")) {
        if (arguments.value("TEXT").trimmed().isEmpty()) {
            return Error{ErrorKind::Usage, Tr::tr("The note is empty."), Tr::tr("Give its text, or --attach a file.")};
        }
        return handle(context, {.kind = ActionKind::Note, .text = arguments.value("TEXT")});
    }
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    return concludeIncident(context, incident.id,
                            attachFile(*workspace, incident.id, arguments.value("--attach"), arguments.value("TEXT")));
}

Status snooze(Context &context) {
    FLEET_ASSIGN(const Duration duration, parseDuration(context.arguments.value("--for")));
    const QString reason = context.arguments.value("--reason");
    return handle(context, {.kind = ActionKind::Snooze,
                            .text = duration == 0s && reason.isEmpty() ? Tr::tr("Taken off the shelf.") : reason,
                            .value = durationText(duration)});
}

Status approve(Context &context) {
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(const Snapshot shown, snapshotOf(context));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    if (incident.awaitsApproval() && !context.arguments.has("--yes")) {
        const QString consequences = approvalText(shown.fleet, incident);
        const QStringList ids = canAsk() ? approvedDevices(shown.fleet, incident) : QStringList();
        const WorkByDevice work = surveyWork(workspace->services(), *shown.settings, shown.fleet, ids, {});
        QList<QStringList> rows{{Tr::tr("NODE"), Tr::tr("TENANT"), Tr::tr("RUNNING ON IT")}};
        for (const QString &id : ids) {
            const Device &device = shown.fleet.devices().value(id);
            rows.append({device.label(), device.tenant, work.value(id).text()});
        }
        FLEET_TRY(context.confirm(tableText(rows) + printable(consequences), "yes"));
        FLEET_ASSIGN(const FleetState fleet, context.fleet());
        if (approvalText(fleet, fleet.incidents().value(incident.id)) != consequences) {
            return concludeIncident(context, incident.id,
                                    Error{ErrorKind::Refused,
                                          Tr::tr("The incident has moved on, so nothing was approved."),
                                          Tr::tr("Look at it again.")});
        }
    }
    return handle(context, {.kind = ActionKind::ApproveRemedy, .text = context.arguments.value("--reason")});
}

Status resolve(Context &context) {
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_TRY(context.confirm(printable(resolutionText(fleet, incident)), "yes"));
    return handle(context, {.kind = ActionKind::Resolve, .text = context.arguments.value("--reason")});
}

Status evidence(Context &context) {
    FLEET_ASSIGN(const Incident incident, namedIncident(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const QStringList ids = evidenceIdsOf(incident);
    if (context.arguments.has("NUMBER")) {
        const QString id = ids.value(context.arguments.value("NUMBER").toInt() - 1);
        if (id.isEmpty()) {
            return Error{ErrorKind::Usage,
                         Tr::tr("The incident has no evidence \"%1\".").arg(context.arguments.value("NUMBER")),
                         Tr::tr("See \"fleetctl incident evidence %1\".").arg(shortId(incident.id))};
        }
        FLEET_ASSIGN(const IncidentEvidence piece, readEvidence(*workspace, id));
        context.print(QJsonObject{{"id", piece.id}, {"name", piece.name}, {"text", piece.text}},
                      printableLines({piece.text.endsWith(u'\n') ? piece.text.chopped(1) : piece.text}));
        return 0;
    }
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("NUMBER"), Tr::tr("BYTES"), Tr::tr("NAME")}};
    for (const QString &id : ids) {
        FLEET_ASSIGN(const IncidentEvidence piece, readEvidence(*workspace, id));
        const qsizetype bytes = piece.text.toUtf8().size();
        json.append(QJsonObject{{"number", rows.size()}, {"id", id}, {"name", piece.name}, {"bytes", bytes}});
        rows.append({number(rows.size()), number(bytes), piece.name});
    }
    context.print(json, ids.isEmpty() ? Tr::tr("No evidence.") : tableText(rows));
    return 0;
}

Status why(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Action *const action, fleet.findAction(context.arguments.value("ID")));
    QJsonObject json = actionJson(fleet, *action);
    json.insert("automatic", action->isAutomatic());
    json.insert("incident", jsonOf(action->incidentId));
    json.insert("why", QJsonArray::fromStringList(whyLines(*action)));
    context.print(json, actionTable(fleet, {*action}) + u'\n' + printableLines(whyLines(*action)));
    return 0;
}

} // namespace

Result<Snapshot> snapshotOf(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    return Snapshot{fleet, settings, systemClock().now()};
}

Status printAnswer(const Context &context, const Result<> &answer, QJsonObject json, const QString &text) {
    if (answer) {
        context.print(json, text);
        return 0;
    }
    if (!answer.failedWith(ErrorKind::Refused)) {
        return answer.error();
    }
    json.insert("refused", QJsonObject{{"cause", answer.error().cause}, {"remedy", answer.error().remedy}});
    context.print(json, {});
    return reportError(answer.error());
}

QList<Command> incidentCommands() {
    const Option id{"ID", Tr::tr("An incident's id, or its last six or more characters"), Form::Value, true};
    const Option yes{"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag};
    const Option reason{"--reason", Tr::tr("Why, for the journal")};
    return QList<Command>{
               {"incident", Tr::tr("The break-fix queue")},
               {"incident list",
                Tr::tr("List open incidents, worst first"),
                {{"--shelved", Tr::tr("Those that are snoozed"), Form::Flag},
                 {"--resolved", Tr::tr("Those that have ended, newest first"), Form::Flag},
                 {"--all", Tr::tr("Open, shelved and resolved"), Form::Flag},
                 {"--only", namesOf<IncidentFilter::Kind>().join(", ")},
                 {"--filter", Tr::tr("Words of a title, rule, part, node, rack, tenant or owner")}},
                listIncidents},
               {"incident show", Tr::tr("Show what was found, what was done, and what comes next"), {id}, showIncident},
               {"incident ack", Tr::tr("Say that you have seen it. The fault stays"), {id}, acknowledge},
               {"incident assign",
                Tr::tr("Give it to a person"),
                {id, {"USER", Tr::tr("A login")}, {"--nobody", Tr::tr("Take it from its assignee"), Form::Flag}},
                assignIncident},
               {"incident note",
                Tr::tr("Add to its timeline"),
                {id, {"TEXT", Tr::tr("The note")}, {"--attach", Tr::tr("A text file to keep as evidence")}},
                noteIncident},
               {"incident snooze",
                Tr::tr("Put it on the shelf for a time"),
                {id, {"--for", Tr::tr("Up to 7d; 0s takes it off the shelf"), Form::Value, true}, reason},
                snooze},
               {"incident approve", Tr::tr("Let its remedy go on"), {id, reason, yes}, approve},
               {"incident resolve",
                Tr::tr("End it by hand"),
                {id, {"--reason", reason.help, Form::Value, true}, yes},
                resolve},
               {"incident evidence",
                Tr::tr("List its evidence, or print one piece"),
                {id, {"NUMBER", Tr::tr("As in the list")}},
                evidence},
               {"action why",
                Tr::tr("Show the rule, the readings and the guards behind an action"),
                {{"ID", Tr::tr("An action's id, or its last characters"), Form::Value, true}},
                why},
           } +
           automationCommands();
}

} // namespace fleet::cli
