#include "models/health/IncidentActions.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Remedial.h"
#include "models/health/IncidentBook.h"
#include "models/health/LadderPlan.h"
#include "models/health/Leaks.h"

namespace fleet {
namespace {

constexpr Duration kLongestSnooze = 24h * 7;

Error refusal(const QString &cause, const QString &remedy = {}) {
    return {ErrorKind::Refused, cause, remedy};
}

/// Each function checks everything before it changes anything.
class Handler {
public:
    Handler(Ledger &ledger, const Action &action, const Settings &settings)
        : m_ledger(ledger), m_action(action), m_settings(settings),
          m_incident(ledger.fleet().incidents().value(action.incidentId)) {}

    Result<> apply(const QByteArray &attachment) {
        if (m_incident.id.isEmpty()) {
            return refusal(Tr::tr("There is no such incident."));
        }
        if (m_action.kind == ActionKind::Note) {
            note(attachment);
            return {};
        }
        if (!m_incident.isOpen()) {
            return refusal(Tr::tr("The incident is already resolved. %1").arg(m_incident.outcome));
        }
        switch (m_action.kind) {
        case ActionKind::Acknowledge:
            return acknowledge();
        case ActionKind::Assign:
            m_incident.handling.assignee = m_action.argument;
            tell(m_incident, m_action.argument.isEmpty() ? Tr::tr("Assigned to nobody.")
                                                         : Tr::tr("Assigned to %1.").arg(m_action.argument));
            return {};
        case ActionKind::Snooze:
            return snooze();
        case ActionKind::ApproveRemedy:
            return approve();
        default:
            return resolveAll();
        }
    }

private:
    [[nodiscard]] const FleetState &fleet() const { return m_ledger.fleet(); }
    [[nodiscard]] bool isLead() const { return m_settings.roleOf(m_action.actor) >= Role::Lead; }

    void tell(const Incident &incident, const QString &text) {
        noteAndSave(m_ledger, incident, nameOf(m_action.kind),
                    {.actor = m_action.actor, .text = joinFilled({text, m_action.reason}, " ")});
    }

    /// The incident, or for a shared cause the open ones of its nodes.
    [[nodiscard]] QList<Incident> targets() const {
        QList<Incident> found;
        for (const Incident *incident : m_incident.isShared() ? fleet().childrenOf(m_incident) : QList{&m_incident}) {
            if (incident->isOpen()) {
                found.append(*incident);
            }
        }
        return found;
    }

    void note(const QByteArray &attachment) {
        if (attachment.isEmpty()) {
            tell(m_incident, {});
            return;
        }
        attachEvidence(
            m_ledger, m_incident, {.actor = m_action.actor, .text = m_action.reason},
            {.name = m_action.argument, .text = QString::fromUtf8(attachment.left(IncidentEvidence::kMaxBytes))});
    }

    Result<> acknowledge() {
        if (const QString &first = m_incident.handling.acknowledgedBy; !first.isEmpty()) {
            return first == m_action.actor ? Result<>()
                                           : refusal(Tr::tr("%1 has already acknowledged it.").arg(first),
                                                     Tr::tr("To take it over, assign it to yourself."));
        }
        m_incident.handling.acknowledgedBy = m_action.actor;
        m_incident.handling.acknowledgedAt = m_ledger.now();
        tell(m_incident, Tr::tr("Acknowledged."));
        return {};
    }

    Result<> snooze() {
        if (m_incident.isLeak()) {
            return refusal(Tr::tr("A leak cannot be snoozed."));
        }
        const auto length = parseDuration(m_action.argument);
        if (!length || *length > kLongestSnooze) {
            return refusal(Tr::tr("A snooze needs an end, at most %1 away.").arg(roughDurationText(kLongestSnooze)),
                           Tr::tr("Give a duration such as 4h."));
        }
        Handling &handling = m_incident.handling;
        const bool ends = *length <= 0s;
        handling.snoozedBy = m_action.actor;
        handling.snoozeReason = m_action.reason;
        handling.snoozedUntil = ends ? Instant{} : m_ledger.now() + *length;
        tell(m_incident, ends ? Tr::tr("Its snooze was ended.")
                              : Tr::tr("Snoozed until %1.").arg(localTimeText(handling.snoozedUntil)));
        return {};
    }

    Result<> approve() {
        QList<Incident> waiting = targets();
        waiting.removeIf([](const Incident &incident) { return !incident.awaitsApproval(); });
        if (waiting.isEmpty()) {
            return refusal(Tr::tr("The incident is not waiting for approval."));
        }
        for (const Incident &incident : std::as_const(waiting)) {
            const Device &device = fleet().devices().value(incident.deviceId);
            if (!isLead() &&
                (device.isWithCustomer() || device.custody == Custody::Quarantine || !incident.parentId.isEmpty())) {
                return refusal(
                    Tr::tr("Approving for a customer's node, one in quarantine or a shared cause needs the role lead."),
                    Tr::tr("Ask a lead."));
            }
        }
        for (Incident &incident : waiting) {
            Ladder &ladder = incident.ladder;
            const Device &device = fleet().devices().value(incident.deviceId);
            const bool isEmptied =
                ladder.isHeld && (ladder.isDrained || ladder.rung < Remedy::Drain ||
                                  m_settings.schedulerFor(fleet().siteOf(device).name, device) == nullptr);
            ladder.needsTest = ladder.needsTest || (awaitsDiagnosis(incident) && isEmptied);
            ladder.approvedBy = m_action.actor;
            ladder.approvedRevision = device.revision;
            ladder.failures = 0;
            incident.stage = IncidentStage::Open;
            incident.next = Tr::tr("It is approved, and goes on when the engine runs.");
            tell(incident, Tr::tr("Approved."));
        }
        if (m_incident.isShared()) {
            m_incident.stage = IncidentStage::Open;
            tell(m_incident, Tr::tr("Approved for %n node(s).", nullptr, static_cast<int>(waiting.size())));
        }
        return {};
    }

    [[nodiscard]] Result<> checkResolvable(const Incident &incident) const {
        const Device &device = fleet().devices().value(incident.deviceId);
        if (const Symptom *holding = stillHolding(incident, m_settings, m_ledger.now())) {
            return refusal(
                Tr::tr("The fault is still there. %1")
                    .arg(joinFilled({device.id.isEmpty() ? QString() : device.label(), holding->text}, ": ")),
                Tr::tr("It would open again at once. Mend it, snooze it, or change its rule."));
        }
        if (const Action *action = fleet().actions().find(incident.ladder.actionId);
            action != nullptr && action->isOpen() && action->hasStarted() && action->kind != ActionKind::Drain) {
            return refusal(Tr::tr("\"%1\" is running on %2.").arg(labelOf(action->kind), device.label()),
                           Tr::tr("Wait for it, or cancel it."));
        }
        if (const int left = static_cast<int>(uninspected(fleet(), incident).size()); left > 0) {
            return refusal(Tr::tr("%n node(s) have not been inspected.", nullptr, left),
                           Tr::tr("Record each inspection (clear-inspection)."));
        }
        if (incident.hasLadder() && isHeldBy(device, incident.actor) && !isLead()) {
            return refusal(Tr::tr("That would lift the cordon on %1 without a load test, which needs the role lead.")
                               .arg(device.label()),
                           Tr::tr("Ask a lead, or approve the remedy."));
        }
        return {};
    }

    Result<> resolveAll() {
        const QList<Incident> all = targets();
        for (const Incident &incident : all) {
            FLEET_TRY(checkResolvable(incident));
        }
        for (const Incident &incident : all) {
            resolve(m_ledger, incident, m_action.actor, m_action.reason);
            if (Device device = fleet().devices().value(incident.deviceId);
                incident.hasLadder() && isHeldBy(device, incident.actor)) {
                device.holds.removeIf([&incident](const Hold &hold) {
                    return hold.kind == HoldKind::Cordon && hold.owner == incident.actor;
                });
                m_ledger.update(device);
                tellScheduler(m_ledger, m_settings, device, m_action.actor, m_action.reason);
            }
        }
        if (m_incident.isShared()) {
            resolve(m_ledger, m_incident, m_action.actor, m_action.reason);
        }
        return {};
    }

    Ledger &m_ledger;
    const Action &m_action;
    const Settings &m_settings;
    Incident m_incident;
};

} // namespace

Result<> applyToIncident(Ledger &ledger, const Action &action, const Settings &settings) {
    FLEET_ASSIGN(const QByteArray attachment,
                 action.kind == ActionKind::Note ? ledger.store().attachment(action.id) : Result<QByteArray>());
    if (const auto outcome = Handler(ledger, action, settings).apply(attachment)) {
        ledger.finish(action, ActionStatus::Done);
    } else {
        ledger.finish(action, ActionStatus::Refused, outcome.error().cause, outcome.error().remedy);
    }
    return {};
}

} // namespace fleet
