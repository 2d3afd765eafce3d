#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Guards.h"
#include "models/engine/Remedial.h"

// The guards that bound how much is disturbed at once: budgets, the breaker and the switch.

namespace fleet {

bool Guards::disruptsService(const Action &action, const Device &device) {
    return traitsOf(action.kind).reach == Reach::Disruptive && device.mayBeInService() && !isPassiveDrain(action);
}

bool Guards::countsForBreaker(const Action &action, const Device &device) {
    return isRemedial(action)
               ? action.kind == ActionKind::Cordon && device.mayBeInService() && !isHeldBy(device, action.actor)
               : disruptsService(action, device);
}

Ruling Guards::checkSwitch(const Action &action, const FleetState &fleet, Instant now) {
    // Telling the scheduler of a hold that is already in force decides nothing.
    if (!action.isAutomatic() || action.kind == ActionKind::TellScheduler) {
        return {};
    }
    if (const RackPause pause = fleet.automation.racks.value(fleet.devices().value(action.deviceId).place.rackId);
        pause.until > now) {
        return {Verdict::Wait, Guard::Paused,
                Tr::tr("%1 has paused automation in its rack (%2).").arg(pause.by, pause.reason),
                Tr::tr("It goes on at %1.").arg(localTimeText(pause.until))};
    }
    if (!fleet.automation.isPaused()) {
        return {};
    }
    return {Verdict::Wait, Guard::Paused,
            Tr::tr("%1 has paused automation (%2).").arg(fleet.automation.pausedBy, fleet.automation.reason),
            Tr::tr("It goes on when a lead resumes automation.")};
}

QList<BudgetUse> Guards::budgetsOf(const Device &device) const {
    QList<BudgetUse> budgets;
    if (!device.place.rackId.isEmpty()) {
        budgets.append(
            {device.place.rackId, Tr::tr("rack %1").arg(m_fleet.rackOf(device).name), m_settings.budgets.rack});
    }
    if (!device.nvlinkDomain.isEmpty()) {
        budgets.append({device.siteId + "/domain/" + device.nvlinkDomain,
                        Tr::tr("NVLink domain %1").arg(device.nvlinkDomain), m_settings.budgets.nvlinkDomain});
    }
    if (!device.cluster.isEmpty()) {
        budgets.append(
            {"cluster/" + device.cluster, Tr::tr("cluster %1").arg(device.cluster), m_settings.budgets.cluster});
    }
    for (BudgetUse &budget : budgets) {
        budget.used = m_spent.value(budget.key);
    }
    return budgets;
}

void Guards::spend(const Device &device) {
    if (m_spenders.contains(device.id)) {
        return;
    }
    m_spenders.insert(device.id);
    for (const BudgetUse &budget : budgetsOf(device)) {
        ++m_spent[budget.key];
    }
}

int Guards::recentDisruptions(const Site &site) const {
    const auto isRecent = [this](Instant then) { return m_now - then < m_settings.breaker.window; };
    return static_cast<int>(std::ranges::count_if(site.disruptions, isRecent)) + m_newDisruptions.value(site.id);
}

int Guards::mostOutAt(const Site &site) const {
    if (m_serversBySite.isEmpty()) {
        for (const auto &device : m_fleet.devices()) {
            if (device->lifecycle != Lifecycle::Planned && device->lifecycle != Lifecycle::Retired &&
                device->isServer()) {
                ++m_serversBySite[device->siteId];
            }
        }
    }
    return std::max(m_settings.breaker.minOut, m_serversBySite.value(site.id) * m_settings.breaker.maxOutPercent / 100);
}

Ruling Guards::checkBudgets(const Action &action, const Device &device) const {
    if (!disruptsService(action, device) || m_spenders.contains(device.id)) {
        return {};
    }
    for (const BudgetUse &budget : budgetsOf(device)) {
        if (budget.used >= budget.limit) {
            return {Verdict::Wait, Guard::Budget,
                    Tr::tr("The budget of %1 is spent: %2 in service may be disrupted at once.")
                        .arg(budget.name, number(budget.limit)),
                    Tr::tr("This starts when another has ended.")};
        }
    }
    return {};
}

Ruling Guards::checkBreaker(const Action &action, const Device &device) const {
    const Site &site = m_fleet.siteOf(device);
    const BreakerSettings &breaker = m_settings.breaker;
    const QString review = Tr::tr("A lead must review what has happened, and reset it.");
    const bool counts = countsForBreaker(action, device);
    if (site.isBreakerTripped()) {
        const bool isStopped =
            counts || disruptsService(action, device) || (isRemedial(action) && action.kind == ActionKind::Replace);
        return isStopped ? Ruling{Verdict::Wait, Guard::Breaker,
                                  Tr::tr("The circuit breaker of %1 has tripped.").arg(site.name), review}
                         : Ruling{};
    }
    if (!counts) {
        return {};
    }
    if (const int out = m_outBySite.value(site.id);
        isRemedial(action) && out >= breaker.minOut && out >= mostOutAt(site)) {
        // One that was waiting when a lead reset the breaker has been reviewed, and would only trip it again.
        const bool isReviewed = action.guard == Guard::Breaker || action.guard == Guard::Budget;
        return {Verdict::Wait, isReviewed ? Guard::Budget : Guard::Breaker,
                Tr::tr("Rules may hold %1 nodes of %2 out of service, and that has been reached.")
                    .arg(number(mostOutAt(site)), site.name),
                isReviewed ? Tr::tr("This starts when another is back. Cordon it by hand if it cannot wait.") : review};
    }
    if (recentDisruptions(site) >= breaker.limit) {
        return {Verdict::Wait, Guard::Breaker,
                Tr::tr("The circuit breaker of %1 allows %2 disruptions in %3, and that has been reached.")
                    .arg(site.name, number(breaker.limit), roughDurationText(breaker.window)),
                review};
    }
    return {};
}

Ruling Guards::checkLimits(const Action &action, const Device &device) const {
    // What waits for a budget has not yet asked anything of the breaker.
    const Ruling budgets = checkBudgets(action, device);
    return budgets.allows() || m_fleet.siteOf(device).isBreakerTripped() ? checkBreaker(action, device) : budgets;
}

QStringList Guards::account(const Action &action) const {
    const Device &device = m_fleet.devices().value(action.deviceId);
    const Site &site = m_fleet.siteOf(device);
    QStringList lines;
    if (isApprovedByPolicy(action)) {
        lines.append(Tr::tr("Custody: the policy of %1 allows it (%2).")
                         .arg(device.tenant, nameOf(m_fleet.tenantOf(device).policy)));
    } else if (!action.approvedBy.isEmpty()) {
        lines.append(Tr::tr("Approval: given by %1.").arg(action.approvedBy));
    } else {
        lines.append(Tr::tr("Custody: %1.").arg(joinFilled({labelOf(device.custody), device.tenant}, ", ")));
    }
    if (disruptsService(action, device)) {
        const int own = m_spenders.contains(device.id) ? 0 : 1;
        for (const BudgetUse &budget : budgetsOf(device)) {
            lines.append(Tr::tr("Budget of %1: %2 of %3, with this node.")
                             .arg(budget.name, number(budget.used + own), number(budget.limit)));
        }
    }
    if (countsForBreaker(action, device)) {
        lines.append(Tr::tr("Circuit breaker of %1: %2 of %3 in %4, with this node.")
                         .arg(site.name, number(recentDisruptions(site) + 1), number(m_settings.breaker.limit),
                              roughDurationText(m_settings.breaker.window)));
    } else if (!site.isBreakerTripped()) {
        lines.append(Tr::tr("Circuit breaker of %1: closed.").arg(site.name));
    }
    return lines;
}

} // namespace fleet
