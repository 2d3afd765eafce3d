#include "models/health/SchedulerView.h"

#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

/// So that we do not fight, many times a minute, with whatever keeps lifting the cordon.
constexpr Duration kTellAgainAfter = 5min;
constexpr int kMaxReasonLength = 400;

void followOutsideCordon(const Round &round, Device device, const QString &owner, const QString &reason) {
    const Hold *known = device.hold(HoldKind::Outside);
    if ((known != nullptr ? known->reason : QString()) == reason) {
        return;
    }
    device.holds.removeIf([](const Hold &hold) { return hold.kind == HoldKind::Outside; });
    if (!reason.isEmpty()) {
        device.holds.append({HoldKind::Outside, owner, reason, round.now});
    }
    round.ledger.begin(reason.isEmpty() ? "device.released-outside" : "device.held-outside", device.siteId, device.id,
                       owner,
                       reason.isEmpty() ? Tr::tr("Somebody else's cordon has been lifted.")
                                        : Tr::tr("Somebody else has cordoned it: %1").arg(reason));
    round.ledger.update(device);
}

} // namespace

void SchedulerView::noteRuns(const Round &round) {
    for (const Action *action : round.fleet().openActions()) {
        if (action->kind == ActionKind::TellScheduler ||
            (action->hasStarted() && (bearsOnScheduling(action->kind) || action->kind == ActionKind::BurnIn))) {
            m_touchedAt.insert(action->deviceId, round.now);
        }
    }
}

void SchedulerView::take(const Round &round, const SchedulerReport &report) {
    for (const SchedulerReport::Node &node : report.nodes) {
        const Device *known = round.fleet().devices().find(node.deviceId);
        if (known == nullptr || m_touchedAt.value(node.deviceId) >= report.askedAt) {
            continue;
        }
        const Device device = *known;
        followOutsideCordon(round, device, "scheduler:" + report.scheduler, node.otherCordon.left(kMaxReasonLength));
        const bool isHeld = std::ranges::any_of(device.holds, [&report](const Hold &hold) {
            return hold.kind != HoldKind::Outside && hold.kind != HoldKind::BurnIn && hold.since < report.askedAt;
        });
        if (isHeld && !node.isCordonedByUs && node.otherCordon.isEmpty() &&
            round.now - m_toldAt.value(device.id) >= kTellAgainAfter) {
            m_toldAt.insert(device.id, round.now);
            tellScheduler(round.ledger, round.settings, device, "rule:held-node",
                          Tr::tr("It is held here, and %1 would give it work.").arg(report.scheduler));
        }
    }
}

} // namespace fleet
