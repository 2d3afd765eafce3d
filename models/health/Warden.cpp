#include "models/health/Warden.h"

#include "models/base/TimeText.h"
#include "models/health/IncidentBook.h"
#include "models/health/Leaks.h"
#include "models/health/Remediation.h"

namespace fleet {
namespace {

/// With more than these open, a round looks only at those whose devices have news, and at all of them once in a while.
constexpr qsizetype kFewIncidents = 200;
constexpr Duration kWholeRoundPause = 1s;

/// For an incident that automation does nothing about.
void advanceReport(Round &round, Incident incident) {
    const auto due = round.clearsAt(incident.symptoms, round.deviceOf(incident));
    if (due && *due <= round.now) {
        resolve(round.ledger, incident, incident.actor, Tr::tr("It ended by itself."));
        return;
    }
    if (!round.sight.since) {
        return;
    }
    const RuleTerms &rule = incident.lead().rule;
    incident.stage = due ? IncidentStage::Settling : IncidentStage::Open;
    incident.nextAt = due.value_or(Instant{});
    if (due) {
        incident.next = Tr::tr("It ends by itself if nothing more happens.");
    } else if (rule.mode == RuleMode::Observe) {
        incident.next = Tr::tr("Nothing: its rule only observes.");
    } else {
        incident.next =
            rule.clearsAfter > 0s
                ? Tr::tr("It ends by itself once it has been well for %1.").arg(roughDurationText(rule.clearsAfter))
                : Tr::tr("Nothing: it is for a person to deal with.");
    }
    round.wakeAt(incident.nextAt);
    round.update(incident);
}

void escalate(Round &round, const Incident &incident) {
    if (!incident.isOpen() || incident.severity() != Severity::Critical || !incident.parentId.isEmpty() ||
        !incident.handling.acknowledgedBy.isEmpty() || incident.handling.escalatedAt != Instant{}) {
        return;
    }
    const Duration patience = round.settings.remediation.escalateAfter;
    const Instant due = std::max(incident.openedAt + patience, incident.handling.snoozedUntil);
    round.wakeAt(due);
    if (due <= round.now) {
        Incident escalated = incident;
        escalated.handling.escalatedAt = round.now;
        noteAndSave(round.ledger, escalated, "escalated",
                    {.actor = incident.actor,
                     .text = Tr::tr("Nobody has acknowledged it in %1.").arg(roughDurationText(patience))});
    }
}

Result<> advanceIncident(Round &round, const Incident &incident) {
    if (round.deviceOf(incident).lifecycle == Lifecycle::Retired && !incident.isLeak()) {
        resolve(round.ledger, incident, incident.actor, Tr::tr("The device has been retired."));
    } else if (incident.isShared()) {
        advanceSharedCause(round, incident);
    } else if (incident.hasLadder()) {
        return advanceLadder(round, incident);
    } else if (incident.isLeak()) {
        advanceLeak(round, incident);
    } else {
        advanceReport(round, incident);
    }
    return {};
}

void noteProtection(const Round &round, const QString &deviceId, const QString &text) {
    for (const Incident *open : round.fleet().openIncidentsOn(deviceId)) {
        if (open->isLeak() && open->protection != text) {
            Incident incident = *open;
            incident.protection = text;
            noteAndSave(round.ledger, incident, "updated",
                        {.actor = incident.actor, .text = Tr::tr("Its own protection reports: %1").arg(text)});
        }
    }
}

} // namespace

void Warden::see(const Round &round, const Visibility &visibility) {
    const Device *known = round.fleet().devices().find(visibility.deviceId);
    if (known == nullptr || !round.settings.telemetry.isOn()) {
        return;
    }
    Device device = *known;
    if (device.watch.isWatched && device.watch.isSeen == visibility.isSeen) {
        return;
    }
    if (visibility.isSeen) {
        m_sight.regainedAt.insert(device.id, round.now);
    }
    if (!std::exchange(device.watch.isWatched, true)) {
        device.watch.since = round.now;
    }
    device.watch.isSeen = visibility.isSeen;
    device.watch.blindness = visibility.cause;
    m_ledger.begin(visibility.isSeen ? "device.seen" : "device.unseen", device.siteId, device.id, "rule:watch",
                   visibility.isSeen ? Tr::tr("Its signals are coming in.") : visibility.cause);
    m_ledger.update(device);
}

void Warden::take(Round &round, const MonitorNews &news) {
    if (!m_sight.since) { // A restart so short that the last engine's word still stands is no break.
        m_sight.since = round.fleet().isWatchedAt(round.now) ? Instant{} : round.now;
    }
    for (const Visibility &visibility : news.visibility) {
        see(round, visibility);
    }
    for (const SchedulerReport &report : news.schedulers) {
        m_schedulers.take(round, report);
        m_sharedCauses.noteJobs(round, report.jobs);
    }
    m_sharedCauses.gather(round, m_triage.take(round, news.detections));
    for (auto response = news.leakResponses.begin(); response != news.leakResponses.end(); ++response) {
        noteProtection(round, response.key(), *response);
    }
}

QStringList Warden::dueIncidents(Round &round, const SettingsPointer &settings, const RulesPointer &rules) {
    const QList<const Incident *> open = round.fleet().openIncidents();
    const QSet<QString> touched = m_ledger.takeTouchedDevices();
    const bool isWhole = open.size() <= kFewIncidents || settings != m_settings || rules != m_rules ||
                         std::chrono::abs(round.now - m_wholeRoundAt) >= kWholeRoundPause;
    if (isWhole) {
        m_settings = settings;
        m_rules = rules;
        m_wholeRoundAt = round.now;
    } else {
        round.wakeAt(m_wholeRoundAt + kWholeRoundPause);
    }
    QStringList ids;
    QStringList sharedIds;
    for (const Incident *incident : open) {
        if (isWhole || incident->deviceId.isEmpty() || touched.contains(incident->deviceId)) {
            (incident->isShared() ? sharedIds : ids).append(incident->id);
        }
    }
    return ids + sharedIds;
}

Result<> Warden::advance(const SettingsPointer &settings, const RulesPointer &rules, const MonitorNews *news) {
    Round round{m_ledger, *settings, *rules, m_sight, m_ledger.now()};
    if (news != nullptr) {
        m_schedulers.noteRuns(round);
        take(round, *news);
    }
    for (const QString &id : dueIncidents(round, settings, rules)) {
        FLEET_TRY(advanceIncident(round, round.fleet().incidents().value(id)));
        escalate(round, round.fleet().incidents().value(id));
    }
    m_nextWake = round.wake;
    return {};
}

bool Warden::hasNews() const {
    const FleetState &fleet = m_ledger.fleet();
    return std::ranges::any_of(fleet.openIncidents(), [&fleet](const Incident *incident) {
        const Action *action = fleet.actions().find(incident->ladder.actionId);
        return action != nullptr && !action->isOpen();
    });
}

} // namespace fleet
