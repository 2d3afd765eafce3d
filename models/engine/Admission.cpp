#include "models/engine/Admission.h"

#include "models/engine/Runner.h"
#include "models/engine/Tenancy.h"

namespace fleet {
namespace {

void countDisruption(Ledger &ledger, const Settings &settings, const Action &action) {
    Site site = ledger.fleet().sites.value(action.siteId);
    const Instant now = ledger.now();
    site.disruptions.removeIf([&](Instant then) { return now - then >= settings.breaker.window; });
    site.disruptions.append(now);
    ledger.putInPassing(site);
}

} // namespace

void holdBack(Ledger &ledger, Action action, const Ruling &ruling) {
    const bool isNews = action.status != ActionStatus::Waiting || action.guard != ruling.guard;
    action.guard = ruling.guard;
    if (ruling.verdict == Verdict::Refuse) {
        ledger.finish(action, ruling.guard == Guard::Expiry ? ActionStatus::Expired : ActionStatus::Refused,
                      ruling.cause, ruling.remedy);
    } else if (isNews) {
        action.status = ActionStatus::Waiting;
        action.cause = ruling.cause;
        action.remedy = ruling.remedy;
        ledger.record(action, "waiting", ruling.cause);
    }
    if (Site site = ledger.fleet().sites.value(action.siteId);
        ruling.guard == Guard::Breaker && !site.isBreakerTripped()) {
        site.breakerTrippedAt = ledger.now();
        ledger.begin("site.breaker-tripped", site.id, {}, action.actor, ruling.cause);
        ledger.put(site);
    }
}

Result<> admitQueued(Ledger &ledger, const Settings &settings, int bulkRoom,
                     const std::function<Result<>(const Action &)> &start) {
    QList<Action> candidates;
    for (const Action *action : ledger.fleet().openActions()) {
        if (!action->hasStarted() && !isChore(action->kind) &&
            (bulkRoom > 0 || Runner::laneOf(action->kind) != Lane::Bulk)) {
            candidates.append(*action);
        }
    }
    if (candidates.isEmpty()) {
        return {};
    }

    // The guards count admissions themselves, so they read the fleet as it was before any.
    const FleetState before = ledger.fleet();
    Guards guards(before, settings, ledger.now());
    for (Action &action : candidates) {
        const bool isBulk = Runner::laneOf(action.kind) == Lane::Bulk;
        if (isBulk && bulkRoom <= 0) {
            continue;
        }
        Ruling ruling = guards.judge(action);
        if (ruling.guard == Guard::Custody && ruling.verdict == Verdict::Wait && action.approvalNeed.isEmpty()) {
            // Only if it starts now: the approval must not outlast its window.
            Action inWindow = action;
            inWindow.approvedBy = windowApprover(before, before.devices().value(action.deviceId), ledger.now());
            if (!inWindow.approvedBy.isEmpty() && guards.judge(inWindow).allows()) {
                action = inWindow;
                ruling = {};
            }
        }
        if (!ruling.allows()) {
            holdBack(ledger, action, ruling);
            continue;
        }
        bulkRoom -= isBulk ? 1 : 0;
        if (action.isAutomatic()) {
            action.grounds += guards.account(action);
        }
        guards.reserve(action);
        const Device &device = before.devices().value(action.deviceId);
        action.hasDisruptedService = Guards::disruptsService(action, device);
        FLEET_TRY(start(action));
        if (Guards::countsForBreaker(action, device)) {
            countDisruption(ledger, settings, action);
        }
    }
    return {};
}

} // namespace fleet
