#include "models/sync/Intake.h"

#include "models/base/PeerTime.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/operations/Intents.h"

namespace fleet {
namespace {

constexpr int kRecentActions = 50'000;
constexpr Duration kLongestExpiry = 24h * 7;
/// Whatever its expiry, what ends work is not taken later than this after it was asked for.
constexpr Duration kOldestDisruption = 1h;

Ruling refuse(Guard guard, const QString &cause, const QString &remedy = Tr::tr("Ask again if it is still wanted.")) {
    return {Verdict::Refuse, guard, cause, remedy};
}

bool isAboutDevice(ActionKind kind) {
    return traitsOf(kind).isOffered || kind == ActionKind::TellScheduler || kind == ActionKind::AnswerMaintenance ||
           kind == ActionKind::ReplaceBoard || kind == ActionKind::OpenTerminal || isFloorFact(kind);
}

bool isDestructive(ActionKind kind) {
    using enum ActionKind;
    return endsWork(kind) || kind == Drain || kind == Replace || kind == Retire || kind == BurnIn || kind == Reclaim ||
           kind == Erase || kind == PrepareWork || kind == Provision || kind == UpdateFirmware || kind == MoveNetwork;
}

} // namespace

bool isProtective(ActionKind kind) {
    using enum ActionKind;
    return isObservation(kind) || kind == Cordon || kind == Quarantine || kind == Permit || kind == PauseAutomation;
}

std::span<const EnumEntry<Doubt>> entriesOf(Doubt /*tag*/) {
    static constexpr EnumEntry<Doubt> kEntries[] = {
        {Doubt::None, "none"}, {Doubt::Clock, "clock"}, {Doubt::Older, "older"}, {Doubt::Forgotten, "forgotten"}};
    return kEntries;
}

void Intake::noteRecent() {
    const RecordTable<Action> &known = m_fleet.actions();
    for (int row = std::max(0, known.size() - kRecentActions); row < known.size(); ++row) {
        if (const Action &action = known.at(row);
            action.isOpen() || action.hasStarted() || action.status == ActionStatus::Done) {
            m_recent.append(&action);
            m_recentByDevice.insert(action.deviceId, &action);
        }
    }
}

QList<Action> Intake::readmit(const QList<SentIntent> &arrivals) {
    noteRecent();
    QList<Action> actions;
    for (const SentIntent &sent : arrivals) {
        Action action = sent.intent;
        if (isObservation(action.kind) || action.kind == ActionKind::Cancel) { // It must outlast what it cancels.
            action.expiresAt = m_now + defaultExpiry(action.kind);
        }
        actions.append(ruled(sent, action, {}));
    }
    return actions;
}

QList<Action> Intake::admit(const QList<SentIntent> &arrivals) {
    noteRecent();
    QList<Action> actions;
    for (const SentIntent &sent : arrivals) {
        actions.append(admitOne(sent));
        m_arrived.insert(sent.intent.id);
    }
    askForSecondPerson(actions);
    return actions;
}

Action Intake::admitOne(const SentIntent &sent) {
    const Action &asked = sent.intent;
    Action action{.id = asked.id,
                  .kind = asked.kind,
                  .siteId = asked.siteId,
                  .deviceId = isAboutDevice(asked.kind) ? asked.deviceId : QString(),
                  .argument = asked.argument.left(1000),
                  .actor = m_grant.actor(),
                  .reason = asked.reason.left(2000),
                  .createdAt = std::min(plausible(asked.createdAt), m_now),
                  .seen = asked.seen,
                  .facts = asked.facts,
                  .incidentId = asked.incidentId};
    const Duration patience = std::min(plausible(asked.expiresAt) - plausible(asked.createdAt), kLongestExpiry);
    action.expiresAt = isObservation(action.kind) ? m_now + defaultExpiry(action.kind) : action.createdAt + patience;

    Ruling ruling = checkReach(action);
    if (ruling.allows() && !asked.actor.isEmpty() && asked.actor != action.actor) {
        ruling = refuse(Guard::Role,
                        Tr::tr("%1 asked for it, and somebody else has signed in since.").arg(asked.actor.left(100)));
    }
    if (ruling.allows() && asked.status == ActionStatus::Cancelled && sent.doubt != Doubt::Forgotten) {
        action.status = ActionStatus::Cancelled;
        action.cancelledBy = action.actor;
        action.cause = Tr::tr("Cancelled by %1 before it was sent.").arg(action.actor);
        return action;
    }
    return ruled(sent, action, ruling);
}

Action Intake::ruled(const SentIntent &sent, Action action, Ruling ruling) const {
    ruling = ruling.allows() ? checkAge(sent, action) : ruling;
    ruling = ruling.allows() ? checkRivals(sent, action) : ruling;
    if (!ruling.allows()) {
        action.status = ruling.guard == Guard::Expiry ? ActionStatus::Expired : ActionStatus::Refused;
        action.guard = ruling.guard;
        action.cause = ruling.cause;
        action.remedy = ruling.remedy;
    }
    return action;
}

Ruling Intake::checkReach(Action &action) const {
    using enum ActionKind;
    const ActionKind kind = action.kind;
    if (kind == PauseRack) {
        action.siteId = m_fleet.racks.value(action.facts.value(fact::kRack)).siteId;
    } else if (isFloorFact(kind) && action.deviceId.isEmpty()) {
        action.siteId = m_fleet.sites.value(action.siteId).id;
    } else if (isAboutDevice(kind)) {
        action.siteId = m_fleet.devices().value(action.deviceId).siteId;
    } else if (isAboutIncident(kind)) {
        action.siteId = m_fleet.incidents().value(action.incidentId).siteId;
    } else if (kind == Cancel || kind == Approve) {
        action.siteId = m_fleet.actions().value(action.argument).siteId;
    } else if (!isAboutSite(kind) || m_fleet.sites.find(action.siteId) == nullptr) {
        action.siteId.clear();
    }
    const bool isOfOwnBatch = kind == Cancel && action.siteId.isEmpty() && m_arrived.contains(action.argument);
    if (!m_grant.sites.isEmpty() && !isOfOwnBatch &&
        (action.siteId.isEmpty() || !m_grant.covers(m_fleet, action.siteId))) {
        // Its author follows no journal of that site, and would never see the refusal there.
        action.siteId.clear();
        action.deviceId.clear();
        return refuse(Guard::Role, Tr::tr("%1 may act only at: %2.").arg(action.actor, m_grant.sites.join(", ")),
                      Tr::tr("Ask somebody whose token has that site, or every site."));
    }
    if (kind == RevealPassword || kind == RunCommand || kind == TrustHostKey) {
        return refuse(Guard::Role, Tr::tr("The hub's passwords and keys stay on the hub."),
                      Tr::tr("Use fleetctl on the hub's own machine."));
    }
    if (const Role needed = traitsOf(kind).leastRole;
        m_grant.isTenant() ? kind != ReportFault && kind != AnswerMaintenance : m_grant.role < needed) {
        return refuse(
            Guard::Role,
            Tr::tr("%1 has the role %2, and this needs %3.").arg(action.actor, m_grant.roleName(), nameOf(needed)),
            Tr::tr("Ask somebody with that role, or have an admin change yours."));
    }
    const auto checked =
        checkedRequest({.kind = kind, .reason = action.reason, .argument = action.argument, .facts = action.facts});
    if (!checked) {
        action.facts.clear();
        return refuse(Guard::State, checked.error().cause, checked.error().remedy);
    }
    action.argument = checked->argument;
    return {};
}

Ruling Intake::checkAge(const SentIntent &sent, Action &action) const {
    const Action &asked = sent.intent;
    if (sent.doubt == Doubt::Forgotten) {
        if (isProtective(action.kind) && (asked.isOpen() || asked.status == ActionStatus::Done)) {
            action.expiresAt = m_now + defaultExpiry(action.kind);
            return {};
        }
        return refuse(Guard::Moved,
                      Tr::tr("The hub was restored from a backup older than this action, which then stood as \"%1\". "
                             "It is not carried out again.")
                          .arg(nameOf(asked.status)),
                      Tr::tr("Look at how things are now, and ask again if need be."));
    }
    if (sent.doubt == Doubt::Older && !isProtective(action.kind)) {
        return refuse(Guard::Moved, Tr::tr("It was asked for before the hub was restored or moved."));
    }
    if (sent.doubt == Doubt::Clock && !isProtective(action.kind)) {
        return refuse(Guard::Expiry, Tr::tr("The console's clock has jumped, so the age of this action is not known."));
    }
    if (m_now >= action.expiresAt) {
        return refuse(Guard::Expiry, Tr::tr("It had not reached the hub by %1.").arg(localTimeText(action.expiresAt)));
    }
    if (endsWork(action.kind) && m_now - action.createdAt > kOldestDisruption) {
        return refuse(
            Guard::Expiry,
            Tr::tr("It reached the hub %1 after it was asked for.").arg(roughDurationText(m_now - action.createdAt)));
    }
    return {};
}

Ruling Intake::checkRivals(const SentIntent &sent, const Action &action) const {
    if (traitsOf(action.kind).reach < Reach::Writes) {
        return {};
    }
    for (const Action *other : m_recentByDevice.values(action.deviceId)) {
        const bool isAlike = other->kind == action.kind || (endsWork(other->kind) && endsWork(action.kind));
        if (isAlike && other->actor != action.actor && other->hasStarted() && other->startedAt > sent.knownUntil) {
            return refuse(Guard::Busy,
                          Tr::tr("%1 got there first, with \"%2\" at %3.")
                              .arg(other->actor, labelOf(other->kind), localTimeText(other->startedAt)),
                          Tr::tr("Look at the device, and ask again if it is still right."));
        }
    }
    return {};
}

void Intake::askForSecondPerson(QList<Action> &actions) const {
    const auto counts = [](const Action &action) { return isDestructive(action.kind) && !action.deviceId.isEmpty(); };
    // Over a stretch of time, so that sending them one by one changes nothing.
    QSet<QString> devices;
    for (const Action *action : m_recent) {
        if (counts(*action) && action->actor == m_grant.actor() && m_now - action->createdAt < m_policy.window) {
            devices.insert(action->deviceId);
        }
    }
    for (const Action &action : std::as_const(actions)) {
        if (counts(action) && action.isOpen()) {
            devices.insert(action.deviceId);
        }
    }
    for (Action &action : actions) {
        const ActionTraits &traits = traitsOf(action.kind);
        const bool isHarmless = traits.reach == Reach::Reads || traits.reach == Reach::Signals ||
                                isProtective(action.kind) || action.kind == ActionKind::PlanMaintenance ||
                                (action.kind == ActionKind::EndPermit && action.argument.isEmpty());
        if (m_policy.bulk > 0 && devices.size() >= m_policy.bulk && counts(action)) {
            action.approvalNeed =
                Tr::tr("It is one of %1 devices that %2 would disrupt.").arg(devices.size()).arg(action.actor);
        } else if (const int nodes = action.facts.value(fact::kNodes).toInt();
                   m_policy.bulk > 0 && nodes >= m_policy.bulk && action.kind == ActionKind::StartCampaign) {
            action.approvalNeed = Tr::tr("It would update %1 nodes.").arg(nodes);
        } else if (m_policy.coversCustomers && traits.isOffered && !isHarmless &&
                   m_fleet.devices().value(action.deviceId).isWithCustomer()) {
            action.approvalNeed = Tr::tr("It is in a customer's custody.");
        }
    }
}

} // namespace fleet
