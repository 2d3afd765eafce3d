#include "models/views/IncidentText.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/FoldedNames.h"
#include "models/rules/RuleWords.h"

#include <QLocale>

namespace fleet {
namespace {

QString nodeAndTenant(const Device &device) {
    return device.isWithCustomer() && !device.tenant.isEmpty()
               ? Tr::tr("%1 (in the custody of %2)").arg(device.label(), device.tenant)
               : device.label();
}

QString remedyText(Remedy remedy, const QString &node) {
    switch (remedy) {
    case Remedy::None:
    case Remedy::Cordon:
        return Tr::tr("Automation cordons %1. Work that is running there goes on.").arg(node);
    case Remedy::Drain:
        return Tr::tr("Automation cordons and drains %1, which moves or ends the work on it.").arg(node);
    case Remedy::Repair:
        return Tr::tr("Automation cordons and drains %1, which moves or ends the work on it, and sends it to repair.")
            .arg(node);
    default:
        return Tr::tr("Automation cordons and drains %1, which moves or ends the work on it. Then comes this remedy: "
                      "%2. A load test that passes returns it to service; one that fails leads to the next remedy, "
                      "up to a power cycle and repair.")
            .arg(node, labelOf(remedy));
    }
}

Remedy remedyOf(const Incident &incident) {
    return incident.ladder.rung == Remedy::None ? incident.lead().rule.remedy : incident.ladder.rung;
}

} // namespace

Badge titleBadge(const Incident &incident) {
    const QString title = ruleWords(incident.title);
    if (!incident.isOpen()) {
        return {title, Tone::Done};
    }
    if (incident.severity() == Severity::Critical) {
        return {title, Tone::Critical};
    }
    if (incident.lead().rule.subject == RuleSubject::Monitoring) {
        return {title, Tone::Unknown};
    }
    return {title, incident.severity() == Severity::Warning ? Tone::Warning : Tone::Quiet};
}

Badge stageBadge(const Incident &incident) {
    const QString name = labelOf(incident.stage);
    switch (incident.stage) {
    case IncidentStage::Open:
    case IncidentStage::Settling:
        return {name, Tone::Quiet};
    case IncidentStage::Approval:
    case IncidentStage::Repair:
        return {name, Tone::Warning};
    case IncidentStage::Stuck:
        return {name, Tone::Critical};
    case IncidentStage::Resolved:
        return {name, Tone::Done};
    case IncidentStage::Remedy:
        return {labelOf(incident.ladder.rung), Tone::Active};
    default:
        return {name, Tone::Active};
    }
}

Badge slaBadge(const Incident &incident, Instant now) {
    if (incident.dueAt == Instant{}) {
        return {};
    }
    if (!incident.isOpen()) {
        return incident.resolvedAt <= incident.dueAt ? Badge{Tr::tr("Met")} : Badge{Tr::tr("Missed"), Tone::Warning};
    }
    const Duration left = incident.dueAt - now;
    if (left < 0s) {
        return {Tr::tr("%1 over").arg(roughDurationText(-left)), Tone::Critical};
    }
    return {Tr::tr("%1 left").arg(roughDurationText(left)),
            left * 4 < incident.dueAt - incident.openedAt ? Tone::Warning : Tone::None};
}

QString subjectText(const FleetState &fleet, const Incident &incident) {
    if (!incident.deviceId.isEmpty()) {
        return fleet.devices().value(incident.deviceId).label();
    }
    const qsizetype count = fleet.devicesOf(incident).size();
    return count == 0 ? Tr::tr("Monitoring") : Tr::tr("%n node(s)", nullptr, static_cast<int>(count));
}

QString namesText(const FleetState &fleet, const QStringList &deviceIds) {
    QStringList names;
    for (const QString &id : deviceIds) {
        names.append(fleet.devices().value(id).label());
    }
    std::ranges::sort(names,
                      [](const QString &left, const QString &right) { return compareNaturally(left, right) < 0; });
    if (names.size() <= 6) {
        return names.join(", ");
    }
    constexpr qsizetype kMaxLength = 200;
    const QString folded = foldedNames(names);
    return folded.size() > kMaxLength ? folded.left(kMaxLength) + u'…' : folded;
}

QString costText(const QueueEntry &entry) {
    return joinFilled({entry.gpusLost > 0 ? Tr::tr("%n GPU(s) lost", nullptr, entry.gpusLost) : QString(),
                       entry.gpusUnseen > 0 ? Tr::tr("%n GPU(s) unseen", nullptr, entry.gpusUnseen) : QString()},
                      ", ");
}

QString clockText(Instant instant, Instant now) {
    const QString whole = localTimeText(instant);
    return whole.section(u' ', 0, 0) == localTimeText(now).section(u' ', 0, 0) ? whole.section(u' ', 1) : whole;
}

QString countText(const Symptom &symptom, Instant now) {
    const QString first = clockText(symptom.firstAt, now);
    const QString age = ageText(symptom.lastAt, now);
    if (symptom.isUndated) {
        return Tr::tr("Already so when first read, at %1. It may be long past.").arg(first);
    }
    if (symptom.count > 1) {
        const QString times = Tr::tr("%1 times, first at %2, last at %3 (%4)")
                                  .arg(QLocale().toString(symptom.count), first, clockText(symptom.lastAt, now), age);
        return symptom.isOngoing ? Tr::tr("%1, and still so").arg(times) : times;
    }
    return symptom.isOngoing ? Tr::tr("Since %1, and still so").arg(first)
                             : Tr::tr("Once, at %1 (%2)").arg(first, ageText(symptom.firstAt, now));
}

QString nextText(const Incident &incident, Instant now) {
    if (!incident.isOpen()) {
        return joinFilled({Tr::tr("Resolved at %1.").arg(clockText(incident.resolvedAt, now)), incident.outcome}, " ");
    }
    if (incident.next.isEmpty()) {
        return Tr::tr("Automation has nothing to do.");
    }
    return incident.nextAt <= now
               ? incident.next
               : Tr::tr("%1 (at %2, in %3)")
                     .arg(incident.next, clockText(incident.nextAt, now), roughDurationText(incident.nextAt - now));
}

QStringList handlingLines(const Incident &incident, Instant now) {
    const Handling &handling = incident.handling;
    QStringList lines;
    if (!handling.acknowledgedBy.isEmpty()) {
        lines.append(
            Tr::tr("Acknowledged by %1 at %2").arg(handling.acknowledgedBy, clockText(handling.acknowledgedAt, now)));
    } else if (handling.escalatedAt != Instant{}) {
        lines.append(Tr::tr("Not acknowledged, and escalated at %1").arg(clockText(handling.escalatedAt, now)));
    } else if (incident.isOpen()) {
        lines.append(Tr::tr("Not acknowledged"));
    }
    if (!handling.assignee.isEmpty()) {
        lines.append(Tr::tr("Assigned to %1").arg(handling.assignee));
    }
    if (partOf(incident, now) == QueuePart::Shelf) {
        lines.append(Tr::tr("Shelved by %1 until %2: %3")
                         .arg(handling.snoozedBy, clockText(handling.snoozedUntil, now), handling.snoozeReason));
    }
    return lines;
}

QStringList repairLines(const FleetState &fleet, const Incident &incident) {
    QStringList lines;
    if (const Device *spare = fleet.devices().find(incident.spareId)) {
        lines.append(Tr::tr("The spare %1 (%2) takes its place.").arg(spare->label(), fleet.whereIs(*spare)));
    } else if (incident.stage == IncidentStage::Repair) {
        lines.append(Tr::tr("No spare has been allocated."));
    }
    if (incident.isRetirementProposed) {
        lines.append(Tr::tr("It has been in repair too often, and is proposed for retirement."));
    }
    return lines;
}

QStringList approvedDevices(const FleetState &fleet, const Incident &incident) {
    QStringList ids{incident.deviceId};
    for (const Incident *child : fleet.childrenOf(incident)) {
        if (child->isOpen()) {
            ids.append(child->deviceId);
        }
    }
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

QString approvalText(const FleetState &fleet, const Incident &incident) {
    QStringList lines;
    if (incident.isShared()) {
        QMap<Remedy, QStringList> byRemedy;
        for (const Incident *child : fleet.childrenOf(incident)) {
            if (child->isOpen() && remedyOf(*child) != Remedy::None) {
                byRemedy[remedyOf(*child)].append(child->deviceId);
            }
        }
        lines.append(Tr::tr("The nodes are treated one by one again, as if they had no cause in common."));
        for (auto group = byRemedy.cbegin(); group != byRemedy.cend(); ++group) {
            lines.append(remedyText(group.key(), namesText(fleet, *group)));
        }
    } else {
        if (incident.stage == IncidentStage::Stuck) {
            lines.append(Tr::tr("Automation had given up, and tries again."));
        }
        lines.append(remedyText(remedyOf(incident), nodeAndTenant(fleet.devices().value(incident.deviceId))));
    }
    lines.append(Tr::tr("Budgets, the breaker and permits still apply."));
    return lines.join(u' ');
}

QString resolutionText(const FleetState &fleet, const Incident &incident) {
    if (incident.isLeak()) {
        return Tr::tr("The incident ends. Nodes that the leak may have reached stay held until each one's inspection "
                      "is recorded.");
    }
    if (incident.isShared()) {
        return Tr::tr("The shared cause ends, for %1.").arg(subjectText(fleet, incident));
    }
    return incident.ladder.isHeld
               ? Tr::tr("Automation stops and lifts its own cordon from %1, with no load test. Other holds stay, and a "
                        "node in repair stays there. A fault that comes back opens a new incident.")
                     .arg(subjectText(fleet, incident))
               : Tr::tr("The incident ends. A fault that comes back opens a new one.");
}

QStringList whyLines(const Action &action) {
    QStringList lines = action.grounds;
    if (lines.isEmpty()) {
        lines.append(action.reason.isEmpty() ? Tr::tr("Asked by %1.").arg(action.actor)
                                             : Tr::tr("Asked by %1: %2").arg(action.actor, action.reason));
    }
    if (!action.approvedBy.isEmpty()) {
        lines.append(Tr::tr("Approved by %1.").arg(action.approvedBy));
    }
    if (action.guard != Guard::None) {
        lines.append(
            Tr::tr("%1, by the guard \"%2\": %3")
                .arg(labelOf(action.status), labelOf(action.guard), joinFilled({action.cause, action.remedy}, " ")));
    }
    return lines;
}

} // namespace fleet
