#include "models/health/Round.h"

#include "models/base/Text.h"
#include "models/health/IncidentBook.h"

namespace fleet {

std::optional<Instant> Round::clearsAt(const Symptom &symptom, const Device &device) const {
    if (symptom.isOngoing || symptom.rule.clearsAfter <= 0s || !sight.since) {
        return std::nullopt;
    }
    if (symptom.rule.subject != RuleSubject::Hardware) {
        return symptom.lastAt + symptom.rule.clearsAfter;
    }
    if (device.watch.isWatched && !device.watch.isSeen) {
        return std::nullopt;
    }
    return std::max({symptom.lastAt, *sight.since, sight.regainedAt.value(device.id)}) + symptom.rule.clearsAfter;
}

std::optional<Instant> Round::clearsAt(const QList<Symptom> &symptoms, const Device &device) const {
    Instant last;
    for (const Symptom &symptom : symptoms) {
        const auto due = clearsAt(symptom, device);
        if (!due) {
            return std::nullopt;
        }
        last = std::max(last, *due);
    }
    return last;
}

void Round::update(Incident incident) const {
    const Incident &stored = fleet().incidents().value(incident.id);
    if (stored.nextAt > now && incident.nextAt > stored.nextAt &&
        incident.nextAt - stored.nextAt < (incident.nextAt - now) / 4) {
        incident.nextAt = stored.nextAt;
    }
    if (incident == stored) {
        return;
    }
    const bool hasNote = incident.notes != stored.notes;
    save(ledger, incident, incident.stage == stored.stage ? "updated" : nameOf(incident.stage), incident.actor,
         hasNote ? incident.notes.constLast().text : joinFilled({labelOf(incident.stage) + u'.', incident.next}, " "));
}

} // namespace fleet
