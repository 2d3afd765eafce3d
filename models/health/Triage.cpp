#include "models/health/Triage.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Remedial.h"
#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

constexpr qsizetype kMaxSymptoms = 32;

bool needsLadder(const RuleTerms &rule, const Device &device) {
    return rule.isRemedial() && device.isServer();
}

qsizetype indexOf(const Incident &incident, const Symptom &symptom) {
    const auto found =
        std::ranges::find_if(incident.symptoms, [&symptom](const Symptom &one) { return one.isSameAs(symptom); });
    return found == incident.symptoms.end() ? -1 : found - incident.symptoms.begin();
}

const Incident *findOpen(const Round &round, const QString &deviceId, const auto &fits) {
    for (const Incident *incident : round.fleet().openIncidentsOn(deviceId)) {
        if (!incident->isShared() && fits(*incident)) {
            return incident;
        }
    }
    return nullptr;
}

/// The incident that a symptom belongs in, though it is new.
const Incident *findKin(const Round &round, const Device &device, const RuleTerms &rule) {
    // Jobs die when their GPU does, so their faults are part of its story.
    const bool isOfJob = rule.subject == RuleSubject::Application;
    if (const Incident *ladder = findLadderOn(round.fleet(), device.id);
        needsLadder(rule, device) || (isOfJob && ladder != nullptr)) {
        return ladder;
    }
    return findOpen(round, device.id, [&](const Incident &incident) {
        const RuleTerms &lead = incident.lead().rule;
        return !incident.hasLadder() && (lead.name == rule.name || (isOfJob && lead.subject == rule.subject));
    });
}

bool isCovered(const Symptom &event, const Watch &watch) {
    if (event.rule.remedy == Remedy::Repair) {
        return !watch.repairs.isEmpty() && event.lastAt <= watch.repairs.last();
    }
    const Remedy reach = watch.lastRemedyAt == watch.resetAt ? watch.lastRemedy : Remedy::PowerCycle;
    return event.lastAt <= watch.resetAt && event.rule.remedy >= Remedy::GpuReset && event.rule.remedy <= reach;
}

/// Nobody expects to hear from a machine that is off, starting, or being worked on.
bool isSilenceExpected(const Round &round, const Device &device) {
    const Action *run = round.fleet().openRun(device.id);
    const Incident *ladder = findLadderOn(round.fleet(), device.id);
    return !device.mayBeInService() || device.hold(HoldKind::Permit) != nullptr ||
           device.hold(HoldKind::Work) != nullptr || device.observed.power == PowerState::Off ||
           round.now - device.watch.resetAt < round.settings.bmc.bootTimeout ||
           (run != nullptr && endsWork(run->kind)) || (ladder != nullptr && ladder->ladder.rung >= Remedy::GpuReset);
}

QString sentenceOf(const Symptom &symptom) {
    return joinFilled({symptom.part, symptom.text}, ": ");
}

/// What hands set off in an emptied node is kept, and blames no part. Its re-test shows whatever is really wrong.
void fileUnderPermit(Symptom &found, const Device &device, const Incident *home) {
    const Hold *permit = device.hold(HoldKind::Permit);
    if (permit != nullptr && device.hold(HoldKind::Work) != nullptr && found.rule.subject == RuleSubject::Hardware &&
        (home != nullptr ? !home->permitHolder.isEmpty() : found.firstAt >= permit->since)) {
        found.rule.severity = Severity::Info;
        found.rule.remedy = Remedy::None;
        found.rule.clearsAfter = 10min;
    }
}

/// A fault that comes after a person has taken the node back is a new reason to act.
void reopenIfReleased(Incident &incident, const Device &device, const Symptom &found) {
    if (incident.stage == IncidentStage::Stuck && found.rule.isRemedial() && !isHeldBy(device, incident.actor)) {
        incident.stage = IncidentStage::Open;
        incident.ladder.failures = 0;
    }
}

QString open(const Round &round, const Device &device, const Symptom &found) {
    Incident incident{.id = newId(),
                      .siteId = device.siteId,
                      .deviceId = device.id,
                      .title = found.rule.title,
                      .actor = "rule:" + found.rule.name,
                      .symptoms = {found},
                      .tenant = device.tenant,
                      .openedAt = round.now,
                      .dueAt = found.rule.severity == Severity::Info
                                   ? Instant{}
                                   : round.now + slaOf(round.fleet().tenantOf(device), round.settings)};
    // Hands in a machine raise alarms of their own. A leak is never put down to them.
    if (const Hold *permit = device.hold(HoldKind::Permit);
        permit != nullptr && !incident.isLeak() && found.firstAt >= permit->since) {
        incident.permitHolder = permit->owner;
        incident.handling.acknowledgedBy = permit->owner;
        incident.handling.acknowledgedAt = round.now;
        addNote(incident, {.actor = incident.actor, .text = Tr::tr("Filed under the permit of %1.").arg(permit->owner)},
                round.now);
    }
    if (needsLadder(found.rule, device)) {
        incident.ladder.rung = found.rule.remedy;
    }
    noteAndSave(round.ledger, incident, "opened", {.actor = incident.actor, .text = sentenceOf(found)});
    return incident.id;
}

void addSymptom(const Round &round, Incident incident, const Device &device, const Symptom &found) {
    const auto weight = [](const Symptom &symptom) {
        return std::tuple(symptom.rule.isRemedial(), symptom.rule.severity, symptom.rule.remedy);
    };
    if (incident.symptoms.size() >= kMaxSymptoms) {
        if (weight(found) <= weight(incident.symptoms.constLast())) {
            return;
        }
        incident.symptoms.removeLast();
    }
    incident.symptoms.append(found);
    std::ranges::stable_sort(incident.symptoms, std::greater(), weight);
    incident.title = incident.lead().rule.title;
    incident.handling.snoozedUntil = {};
    incident.ladder.isHeld = incident.ladder.isHeld && !incident.isLeak();
    reopenIfReleased(incident, device, found);
    noteAndSave(round.ledger, incident, "symptom", {.actor = "rule:" + found.rule.name, .text = sentenceOf(found)});
}

void endState(const Round &round, Incident incident, const Symptom &ended) {
    Symptom &symptom = incident.symptoms[indexOf(incident, ended)];
    if (!std::exchange(symptom.isOngoing, false)) {
        return;
    }
    symptom.lastAt = std::max(symptom.lastAt, ended.lastAt);
    const QString text = Tr::tr("No longer reported: %1").arg(joinFilled({symptom.rule.title, symptom.part}, ", "));
    noteAndSave(round.ledger, incident, "cleared", {.actor = "rule:" + symptom.rule.name, .text = text + u'.'});
}

} // namespace

void Triage::noteCovered(const Round &round, const Device &device, const Symptom &symptom) {
    const Instant coveredAt =
        std::max(device.watch.resetAt, device.watch.repairs.value(device.watch.repairs.size() - 1));
    if (std::exchange(m_coveredAt[{device.id, symptom.rule.name}], coveredAt) != coveredAt) {
        round.ledger.begin("signal.covered", device.siteId, device.id, "rule:" + symptom.rule.name,
                           Tr::tr("%1 That was at %2, so the remedy of %3 has covered it.")
                               .arg(sentenceOf(symptom), localTimeText(symptom.lastAt), localTimeText(coveredAt)));
    }
}

void Triage::repeat(const Round &round, Incident incident, const Symptom &found) {
    Symptom &symptom = incident.symptoms[indexOf(incident, found)];
    const bool begins = found.isOngoing && !symptom.isOngoing;
    const bool isDatedNow = symptom.isUndated && !found.isUndated && (begins || found.count > 0);
    const bool hasNewTerms = symptom.rule != found.rule;
    symptom.rule = found.rule;
    symptom.count += found.count;
    symptom.lastAt = std::max(symptom.lastAt, found.lastAt);
    symptom.isOngoing = symptom.isOngoing || found.isOngoing;
    symptom.isUndated = symptom.isUndated && !isDatedNow;
    const IncidentStage stage = incident.stage;
    if (begins || (found.count > 0 && !found.isOngoing)) {
        symptom.raisedAt = std::max(symptom.raisedAt, found.raisedAt);
        incident.ladder.isHeld = incident.ladder.isHeld && !incident.isLeak();
        reopenIfReleased(incident, round.deviceOf(incident), found);
    }
    if (begins || isDatedNow || hasNewTerms || stage != incident.stage) {
        noteAndSave(round.ledger, incident, "repeated",
                    {.actor = "rule:" + found.rule.name, .text = Tr::tr("Again: %1").arg(sentenceOf(found))});
    } else {
        m_hasTallied = m_hasTallied || found.count > 0;
        round.ledger.putQuietly(std::move(incident));
    }
}

QStringList Triage::take(Round &round, const QList<Detection> &detections) {
    QStringList opened;
    for (const Detection &detection : detections) {
        const Device device = round.fleet().devices().value(detection.deviceId);
        Symptom found = detection.symptom;
        found.raisedAt = found.isOngoing ? found.firstAt : found.lastAt;
        const Incident *home =
            findOpen(round, device.id, [&found](const Incident &incident) { return indexOf(incident, found) >= 0; });
        if (detection.hasEnded) {
            if (home != nullptr) {
                endState(round, *home, found);
            }
            continue;
        }
        fileUnderPermit(found, device, home);
        const bool isEvent = !found.isOngoing && found.rule.subject == RuleSubject::Hardware;
        if (home != nullptr && !home->hasLadder() && needsLadder(found.rule, device)) {
            resolve(round.ledger, *home, home->actor, Tr::tr("Its rule now acts, in an incident of its own."));
            home = nullptr;
        }
        if (home != nullptr) {
            repeat(round, *home, found);
        } else if (isEvent && isCovered(found, device.watch)) {
            noteCovered(round, device, found);
        } else if (found.rule.subject != RuleSubject::Monitoring || !found.partId.isEmpty() ||
                   !isSilenceExpected(round, device)) {
            found.count = std::max<qint64>(found.count, 1);
            if (const Incident *kin = findKin(round, device, found.rule)) {
                addSymptom(round, *kin, device, found);
            } else {
                // A reset too light to cover it has come since, and the node may be at work again.
                found.isUndated = found.isUndated || (isEvent && found.lastAt <= device.watch.resetAt);
                opened.append(open(round, device, found));
            }
        }
    }
    return opened;
}

} // namespace fleet
