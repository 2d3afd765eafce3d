#include "models/health/IncidentBook.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet {
namespace {

constexpr qsizetype kMaxNotes = 100;
constexpr qsizetype kMaxSymptomsInGrounds = 4;

void refreshHealth(Ledger &ledger, const QString &deviceId) {
    const Device *known = ledger.fleet().devices().find(deviceId);
    if (known == nullptr) {
        return;
    }
    Device device = *known;
    device.watch.health = Health::Unknown;
    device.watch.concern.clear();
    for (const Incident *incident : ledger.fleet().openIncidentsOn(deviceId)) {
        const RuleTerms &rule = incident->lead().rule;
        const Health health = rule.severity == Severity::Critical ? Health::Failed : Health::Degraded;
        if ((rule.subject == RuleSubject::Hardware || rule.subject == RuleSubject::Leak) &&
            rule.severity != Severity::Info && health > device.watch.health) {
            device.watch.health = health;
            device.watch.concern = incident->title;
        }
    }
    ledger.update(device);
}

QStringList groundsOf(const Incident &incident) {
    QStringList lines;
    for (const Symptom &symptom : incident.symptoms.mid(0, kMaxSymptomsInGrounds)) {
        lines.append(Tr::tr("Rule %1, version %2: %3")
                         .arg(symptom.rule.name, symptom.rule.version, joinFilled({symptom.part, symptom.text}, ": ")));
        if (!symptom.reading.isEmpty()) {
            lines.append(Tr::tr("Reading at %1: %2").arg(localTimeText(symptom.firstAt), symptom.reading));
        }
    }
    return lines;
}

} // namespace

const Incident *findLadderOn(const FleetState &fleet, const QString &deviceId) {
    const QList<const Incident *> open = fleet.openIncidentsOn(deviceId);
    const auto found = std::ranges::find_if(open, &Incident::hasLadder);
    return found == open.end() ? nullptr : *found;
}

const Symptom *stillHolding(const Incident &incident, const Settings &settings, Instant now) {
    const Duration patience = 3 * std::max(settings.telemetry.interval, settings.telemetry.bmcInterval);
    const auto found = std::ranges::find_if(incident.symptoms, [&](const Symptom &symptom) {
        return symptom.isOngoing && now - symptom.lastAt < patience;
    });
    return found == incident.symptoms.end() ? nullptr : &*found;
}

Duration slaOf(const Tenant &tenant, const Settings &settings) {
    return tenant.sla > 0s ? tenant.sla : settings.remediation.sla;
}

void save(Ledger &ledger, const Incident &incident, const QString &kind, const QString &actor, const QString &text) {
    const QString deviceId = incident.deviceId; // The incident may be the fleet's own, which put() replaces.
    ledger.begin("incident." + kind, incident.siteId, deviceId, actor, Tr::tr("%1: %2").arg(incident.title, text));
    ledger.put(incident);
    refreshHealth(ledger, deviceId);
}

void addNote(Incident &incident, IncidentNote note, Instant now) {
    note.at = now;
    incident.notes.append(note);
    if (incident.notes.size() > kMaxNotes) { // People's words outlast automation's.
        const auto automatic = std::ranges::find_if(incident.notes, [](const IncidentNote &old) {
            return old.actor.startsWith(u"rule:") && old.evidenceId.isEmpty();
        });
        incident.notes.removeAt(automatic >= incident.notes.end() - 1 ? 0 : automatic - incident.notes.begin());
    }
}

void noteAndSave(Ledger &ledger, Incident incident, const QString &kind, const IncidentNote &note) {
    addNote(incident, note, ledger.now());
    save(ledger, incident, kind, note.actor, note.text);
}

void attachEvidence(Ledger &ledger, const Incident &incident, IncidentNote note, IncidentEvidence evidence) {
    evidence.id = note.evidenceId = newId();
    noteAndSave(ledger, incident, "evidence", note);
    ledger.put(evidence);
}

void resolve(Ledger &ledger, Incident incident, const QString &actor, const QString &outcome) {
    if (const Action *action = ledger.fleet().actions().find(incident.ladder.actionId)) {
        withdraw(ledger, *action, Tr::tr("Its incident is over."));
    }
    incident.stage = IncidentStage::Resolved;
    incident.resolvedAt = ledger.now();
    incident.outcome = outcome;
    incident.next.clear();
    incident.nextAt = {};
    incident.ladder.actionId.clear();
    incident.ladder.isOut = false;
    noteAndSave(ledger, incident, "resolved", {.actor = actor, .text = Tr::tr("Resolved. %1").arg(outcome)});
}

Action remedialAction(const Incident &incident, ActionKind kind, const Device &device, Instant now) {
    const QString reason = joinFilled({incident.title, incident.lead().part}, ": ");
    Action action =
        makeIntent({.kind = kind, .actor = incident.actor, .reason = reason, .expiresAfter = 24h}, &device, now);
    action.incidentId = incident.id;
    action.grounds = groundsOf(incident);
    return action;
}

void withdraw(Ledger &ledger, Action action, const QString &why) {
    if (!action.isOpen() || !action.cancelledBy.isEmpty()) {
        return;
    }
    action.cancelledBy = action.actor;
    if (action.hasStarted()) {
        ledger.record(action, "cancelling", why);
    } else {
        ledger.finish(action, ActionStatus::Cancelled, why);
    }
}

void tellScheduler(Ledger &ledger, const Settings &settings, const Device &device, const QString &actor,
                   const QString &why) {
    const QString &site = ledger.fleet().siteOf(device).name;
    if (settings.schedulerFor(site, device) == nullptr || settings.policyAt(site).isReadOnly) {
        return;
    }
    Action action = makeIntent({.kind = ActionKind::TellScheduler, .actor = actor, .reason = why, .expiresAfter = 24h},
                               &device, ledger.now());
    action.grounds = {why};
    ledger.record(action, "queued", Tr::tr("Queued."));
}

} // namespace fleet
