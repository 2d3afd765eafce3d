#include "app/fleetctl/IncidentPrinting.h"

#include "app/common/Process.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/views/AutomationText.h"
#include "models/views/IncidentText.h"
#include "models/views/LadderSteps.h"

#include <QJsonArray>

namespace fleet::cli {
namespace {

QJsonArray namesJson(const FleetState &fleet, const QStringList &deviceIds) {
    QJsonArray names;
    for (const QString &id : deviceIds) {
        names.append(jsonOf(fleet.devices().value(id).name));
    }
    return names;
}

QJsonObject symptomJson(const Symptom &symptom) {
    return {{"rule", symptom.rule.name},
            {"rule_version", jsonOf(symptom.rule.version)},
            {"mode", nameOf(symptom.rule.mode)},
            {"severity", nameOf(symptom.rule.severity)},
            {"part", jsonOf(symptom.part)},
            {"text", symptom.text},
            {"reading", jsonOf(symptom.reading)},
            {"count", symptom.count},
            {"first", timeJson(symptom.firstAt)},
            {"last", timeJson(symptom.lastAt)},
            {"ongoing", symptom.isOngoing},
            {"undated", symptom.isUndated},
            {"runbook", jsonOf(symptom.rule.runbook)}};
}

QList<QueueEntry> childEntries(const FleetState &fleet, const Incident &incident) {
    QList<QueueEntry> entries;
    for (const Incident *child : fleet.childrenOf(incident)) {
        entries.append(QueueEntry::of(fleet, *child));
    }
    return entries;
}

QStringList summaryLines(const Snapshot &snapshot, const Incident &incident) {
    const FleetState &fleet = snapshot.fleet;
    const QueueEntry entry = QueueEntry::of(fleet, incident);
    const QString sla = slaBadge(incident, snapshot.now).text;
    QStringList lines{Tr::tr("%1: %2").arg(subjectText(fleet, incident), incident.title),
                      joinFilled({shortId(incident.id), labelOf(incident.severity()), stageBadge(incident).text,
                                  fleet.whereIs(fleet.devices().value(incident.deviceId)), costText(entry),
                                  entry.tenants.join(", "), sla.isEmpty() ? sla : Tr::tr("SLA: %1").arg(sla)},
                                 " · ")};
    lines += handlingLines(incident, snapshot.now);
    if (!incident.shared.isEmpty()) {
        lines.append(Tr::tr("They share: %1").arg(incident.shared.join(", ")));
    }
    if (const Incident *cause = causeOf(fleet, incident)) {
        lines.append(Tr::tr("Part of %1: %2").arg(shortId(cause->id), cause->title));
    }
    if (incident.isLeak() && incident.isOpen()) {
        lines += leakLines(snapshot, incident);
    }
    return lines;
}

} // namespace

QJsonValue timeJson(Instant instant) {
    return instant == Instant{} ? QJsonValue() : QJsonValue(isoTimeText(instant));
}

QString printableLines(const QStringList &lines) {
    QString text;
    for (const QString &line : lines.join(u'\n').split(u'\n')) {
        text += printable(line) + u'\n';
    }
    return text;
}

QJsonObject incidentJson(const Snapshot &snapshot, const QueueEntry &entry) {
    const FleetState &fleet = snapshot.fleet;
    const Incident &incident = *entry.incident;
    const Handling &handling = incident.handling;
    const bool isShelved = partOf(incident, snapshot.now) == QueuePart::Shelf;
    return {{"id", incident.id},
            {"title", incident.title},
            {"rule", incident.lead().rule.name},
            {"about", nameOf(incident.lead().rule.subject)},
            {"severity", nameOf(incident.severity())},
            {"stage", nameOf(incident.stage)},
            {"node", jsonOf(fleet.devices().value(incident.deviceId).name)},
            {"nodes", namesJson(fleet, entry.deviceIds)},
            {"part", jsonOf(incident.lead().part)},
            {"parent", jsonOf(incident.parentId)},
            {"shared", QJsonArray::fromStringList(incident.shared)},
            {"gpus_lost", entry.gpusLost},
            {"gpus_unseen", entry.gpusUnseen},
            {"tenants", QJsonArray::fromStringList(entry.tenants)},
            {"owner", jsonOf(incident.owner())},
            {"acknowledged_by", jsonOf(handling.acknowledgedBy)},
            {"assignee", jsonOf(handling.assignee)},
            {"escalated", timeJson(handling.escalatedAt)},
            {"snooze", isShelved ? QJsonValue(QJsonObject{{"by", handling.snoozedBy},
                                                          {"reason", handling.snoozeReason},
                                                          {"until", timeJson(handling.snoozedUntil)}})
                                 : QJsonValue()},
            {"next", jsonOf(incident.next)},
            {"next_at", timeJson(incident.nextAt)},
            {"opened", timeJson(incident.openedAt)},
            {"due", timeJson(incident.dueAt)},
            {"resolved", timeJson(incident.resolvedAt)},
            {"outcome", jsonOf(incident.outcome)}};
}

QString incidentTable(const Snapshot &snapshot, const QList<QueueEntry> &entries) {
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("SEVERITY"), Tr::tr("WHERE"), Tr::tr("GPUS LOST"), Tr::tr("TENANT"),
                             Tr::tr("SLA"), Tr::tr("STAGE"), Tr::tr("OWNER"), Tr::tr("INCIDENT")}};
    for (const QueueEntry &entry : entries) {
        const Incident &incident = *entry.incident;
        const bool isUnseen = entry.gpusLost == 0 && entry.gpusUnseen > 0;
        const bool isShelved = partOf(incident, snapshot.now) == QueuePart::Shelf;
        rows.append({shortId(incident.id), nameOf(incident.severity()), subjectText(snapshot.fleet, incident),
                     isUnseen ? number(entry.gpusUnseen) + u'?' : number(entry.gpusLost), entry.tenants.join(", "),
                     slaBadge(incident, snapshot.now).text,
                     isShelved ? Tr::tr("%1, shelved").arg(nameOf(incident.stage)) : nameOf(incident.stage),
                     incident.owner(), incident.title});
    }
    return entries.isEmpty() ? Tr::tr("No incidents.") + u'\n' : tableText(rows);
}

QJsonObject wholeIncidentJson(const Snapshot &snapshot, const Incident &incident) {
    const FleetState &fleet = snapshot.fleet;
    QJsonArray symptoms;
    for (const Symptom &symptom : incident.symptoms) {
        symptoms.append(symptomJson(symptom));
    }
    QJsonArray ladder;
    for (const LadderStep &step : ladderOf(fleet, incident)) {
        ladder.append(QJsonObject{{"kind", nameOf(step.kind)},
                                  {"state", nameOf(step.state)},
                                  {"time", timeJson(step.at)},
                                  {"note", jsonOf(step.note)},
                                  {"action", jsonOf(step.actionId)}});
    }
    QJsonArray timeline;
    for (const IncidentNote &note : incident.notes) {
        timeline.append(QJsonObject{{"time", timeJson(note.at)},
                                    {"actor", note.actor},
                                    {"text", note.text},
                                    {"action", jsonOf(note.actionId)},
                                    {"evidence", jsonOf(note.evidenceId)}});
    }
    QJsonArray children;
    for (const QueueEntry &child : childEntries(fleet, incident)) {
        children.append(incidentJson(snapshot, child));
    }
    QJsonObject json = incidentJson(snapshot, QueueEntry::of(fleet, incident));
    json.insert("symptoms", symptoms);
    json.insert("ladder", ladder);
    json.insert("timeline", timeline);
    json.insert("children", children);
    json.insert("exposed", namesJson(fleet, incident.exposed));
    json.insert("protection", jsonOf(incident.protection));
    json.insert("spare", jsonOf(fleet.devices().value(incident.spareId).name));
    json.insert("retirement_proposed", incident.isRetirementProposed);
    json.insert("approval", incident.awaitsApproval() ? QJsonValue(approvalText(fleet, incident)) : QJsonValue());
    return json;
}

QString wholeIncidentText(const Snapshot &snapshot, const Incident &incident) {
    const FleetState &fleet = snapshot.fleet;
    QStringList blocks{printableLines(summaryLines(snapshot, incident))};
    for (const Symptom &symptom : incident.symptoms) {
        QStringList lines{symptom.text, symptom.part, symptom.reading, countText(symptom, snapshot.now),
                          Tr::tr("Rule %1, version %2").arg(symptom.rule.name, symptom.rule.version)};
        lines.removeAll(QString());
        blocks.append(printableLines({lines.join("\n  ")}));
    }
    if (incident.isShared()) {
        blocks.append(incidentTable(snapshot, childEntries(fleet, incident)));
    }
    QList<QStringList> steps;
    for (const LadderStep &step : ladderOf(fleet, incident)) {
        steps.append({labelOf(step.state), step.title,
                      step.at == Instant{} ? QString() : clockText(step.at, snapshot.now), shortId(step.actionId),
                      step.note});
    }
    const QString next = nextText(incident, snapshot.now);
    blocks.append(tableText(steps) +
                  printableLines(QStringList{incident.isOpen() ? Tr::tr("Next: %1").arg(next) : next} +
                                 repairLines(fleet, incident)));
    if (const QString &runbook = incident.lead().rule.runbook; !runbook.isEmpty()) {
        blocks.append(printableLines({Tr::tr("Runbook: %1").arg(runbook.trimmed())}));
    }
    QList<QStringList> notes;
    for (const IncidentNote &note : incident.notes) {
        notes.append({clockText(note.at, snapshot.now), note.actor,
                      note.evidenceId.isEmpty() ? note.text : Tr::tr("%1 (with evidence)").arg(note.text)});
    }
    return joinFilled(blocks << tableText(notes), "\n");
}

} // namespace fleet::cli
