#include "models/health/Leaks.h"

#include "models/engine/Remedial.h"
#include "models/fleet/Topology.h"
#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

void hold(const Round &round, const Incident &incident, Device device) {
    const QString reason = Tr::tr("%1 at %2.").arg(incident.title, round.deviceOf(incident).label());
    device.holds.append({HoldKind::Leak, incident.actor, reason, round.now});
    round.ledger.begin("device.held", device.siteId, device.id, incident.actor, reason);
    round.ledger.update(device);
    tellScheduler(round.ledger, round.settings, device, incident.actor, reason);

    const RuleTerms &rule = incident.lead().rule;
    const QString &site = round.fleet().siteOf(device).name;
    if (rule.mode != RuleMode::Automatic || rule.remedy < Remedy::Drain || incident.lead().isUndated ||
        !device.mayBeInService() || round.settings.schedulerFor(site, device) == nullptr) {
        return;
    }
    Action drain = remedialAction(incident, ActionKind::Drain, device, round.now);
    if (const TenantPolicy policy = round.fleet().tenantOf(device).policy;
        device.isWithCustomer() && policy != TenantPolicy::Ask) {
        drain.approvedBy = approvalByPolicy(policy);
    }
    round.ledger.record(drain, "queued", Tr::tr("Queued."));
}

} // namespace

QStringList uninspected(const FleetState &fleet, const Incident &incident) {
    QStringList ids = incident.exposed;
    ids.removeIf(
        [&](const QString &id) { return !isHeldBy(fleet.devices().value(id), incident.actor, HoldKind::Leak); });
    return ids;
}

void advanceLeak(Round &round, Incident incident) {
    const bool acts = incident.lead().rule.mode >= RuleMode::Ask;
    // Each new report of the leak takes this flag down, so that a node inspected in between is held again.
    if (!std::exchange(incident.ladder.isHeld, true)) {
        incident.exposed = exposedToLeakAt(round.fleet(), round.settings, round.deviceOf(incident));
        for (const QString &id : acts ? incident.exposed : QStringList()) {
            if (const Device &device = round.fleet().devices().value(id);
                !isHeldBy(device, incident.actor, HoldKind::Leak)) {
                hold(round, incident, device);
            }
        }
    }
    const bool isWet = std::ranges::any_of(incident.symptoms, &Symptom::isOngoing);
    const int left = static_cast<int>(uninspected(round.fleet(), incident).size());
    if (!isWet && left == 0 && acts && !incident.exposed.isEmpty()) {
        resolve(round.ledger, incident, incident.actor,
                Tr::tr("It is dry, and every node that it could reach has been inspected."));
        return;
    }
    incident.stage = left > 0 ? IncidentStage::Repair : IncidentStage::Open;
    const QString whileHeld =
        isWet ? Tr::tr("Stop the leak. %n node(s) stay held until each has been inspected.", nullptr, left)
              : Tr::tr("No leak is reported now. %n node(s) stay held until each has been inspected.", nullptr, left);
    incident.next = left == 0 ? Tr::tr("Have somebody look at the place, then resolve this.") : whileHeld;
    round.update(incident);
}

} // namespace fleet
