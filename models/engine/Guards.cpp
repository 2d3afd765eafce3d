#include "models/engine/Guards.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/custody/CustodyRules.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"
#include "models/engine/Tenancy.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/health/IncidentBook.h"
#include "models/standup/StandUpRules.h"

#include <algorithm>

namespace fleet {
namespace {

Ruling checkRole(const Action &action, const Settings &settings) {
    const Role role = settings.roleOf(action.actor);
    const Role needed = traitsOf(action.kind).leastRole;
    if (role >= needed || isScheduledRotation(action)) {
        return {};
    }
    return {Verdict::Refuse, Guard::Role,
            Tr::tr("%1 has the role %2, and this needs %3.").arg(action.actor, nameOf(role), nameOf(needed)),
            Tr::tr("Ask somebody with that role, or have an admin change yours.")};
}

Ruling checkUnmoved(const Action &action, const Device &device) {
    // What only protects a device is welcome whatever has happened to it.
    const bool isProtective = action.kind == ActionKind::Cordon || action.kind == ActionKind::Quarantine ||
                              action.kind == ActionKind::TellScheduler ||
                              (action.kind == ActionKind::EndPermit && action.facts.contains(fact::kPermit));
    if (action.seen.revision == device.revision || isProtective) {
        return {};
    }
    const auto holder = [](Custody custody, const QString &tenant) {
        return joinFilled({labelOf(custody), tenant}, ", ");
    };
    const QString seen = holder(action.seen.custody, action.seen.tenant);
    const QString current = holder(device.custody, device.tenant);
    return {Verdict::Refuse, Guard::Moved,
            seen != current ? Tr::tr("Its custody has changed since this was asked: it was \"%1\" and is now \"%2\".")
                                  .arg(seen, current)
                            : Tr::tr("Its custody, serial or address has changed since this was asked."),
            Tr::tr("Look at the device, and ask again if it is still right.")};
}

Ruling checkWritable(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    const bool writes = traitsOf(action.kind).reach >= Reach::Signals || action.kind == ActionKind::RunCommand ||
                        action.kind == ActionKind::OpenTerminal;
    if (const QString &site = fleet.siteOf(device).name; writes && settings.policyAt(site).isReadOnly) {
        return {Verdict::Refuse, Guard::ReadOnly, Tr::tr("The site %1 is read-only.").arg(site),
                Tr::tr("Switch that off in the settings to let us write to its hardware.")};
    }
    return {};
}

bool mayPowerOn(ActionKind kind) {
    return kind == ActionKind::PowerOn || (traitsOf(kind).reach == Reach::Disruptive && kind != ActionKind::PowerOff &&
                                           kind != ActionKind::Drain && kind != ActionKind::PrepareWork);
}

Ruling checkDry(const Action &action, const FleetState &fleet, const Settings &settings, Instant now) {
    if (action.kind != ActionKind::ClearInspection) {
        return {};
    }
    for (const Incident *incident : fleet.openIncidents()) {
        if (incident->exposed.contains(action.deviceId) && stillHolding(*incident, settings, now) != nullptr) {
            return {Verdict::Refuse, Guard::State,
                    Tr::tr("%1 still reports a leak.").arg(fleet.devices().value(incident->deviceId).label()),
                    Tr::tr("Record the inspection once the sensor reads dry.")};
        }
    }
    return {};
}

/// A remedy is for a node that its incident keeps from work. Once that hold has gone, the node may be in use again.
Ruling checkStillHeld(const Action &action, const Device &device) {
    if (!isRemedial(action) || traitsOf(action.kind).reach != Reach::Disruptive || isHeldBy(device, action.actor) ||
        isHeldBy(device, action.actor, HoldKind::Leak)) {
        return {};
    }
    return {Verdict::Refuse, Guard::State, Tr::tr("The hold of its incident has been lifted."), {}};
}

/// The guards of every write to hardware, at a site that allows them.
Ruling checkWrite(const Action &action, const Device &device, const FleetState &fleet) {
    const Reach reach = traitsOf(action.kind).reach;
    if (reach < Reach::Writes) {
        return {};
    }
    if (const Hold *permit = device.hold(HoldKind::Permit)) {
        return {Verdict::Refuse, Guard::Permit,
                Tr::tr("%1 holds a permit to touch it (%2).").arg(permit->owner, permit->reason),
                Tr::tr("Ask again when the permit has ended.")};
    }
    if (const Hold *inspection = device.hold(HoldKind::Inspection);
        inspection != nullptr && reach == Reach::Disruptive && action.kind != ActionKind::PrepareWork) {
        return {Verdict::Refuse, Guard::State, Tr::tr("It is held for inspection. %1").arg(inspection->reason),
                Tr::tr("Look at the machine, then record the inspection (clear-inspection).")};
    }
    if (const Hold *leak = device.hold(HoldKind::Leak); leak != nullptr && mayPowerOn(action.kind)) {
        return {Verdict::Refuse, Guard::State, Tr::tr("Coolant may have reached it. %1").arg(leak->reason),
                Tr::tr("Look at the machine, then record the inspection (clear-inspection).")};
    }
    if (isApprovedByPolicy(action) && action.approvedBy != approvalByPolicy(fleet.tenantOf(device).policy)) {
        return {Verdict::Refuse, Guard::Moved, Tr::tr("The policy of %1 has changed.").arg(device.tenant), {}};
    }
    if (device.isWithCustomer() && action.approvedBy.isEmpty() && action.kind != ActionKind::Reclaim &&
        !leavesTenantAlone(action, device, fleet)) {
        return {Verdict::Wait, Guard::Custody,
                device.tenant.isEmpty() ? Tr::tr("It is in a customer's custody.")
                                        : Tr::tr("It is in the custody of %1.").arg(device.tenant),
                Tr::tr("A lead other than %1 must approve.").arg(action.actor)};
    }
    return {};
}

Ruling checkSecondPerson(const Action &action) {
    if (action.approvalNeed.isEmpty() || !action.approvedBy.isEmpty()) {
        return {};
    }
    return {Verdict::Wait, Guard::Approval, action.approvalNeed,
            Tr::tr("A lead other than %1 must approve.").arg(action.actor)};
}

/// The first refusal, or else the first wait: nobody should approve what will be refused anyway.
Ruling strictest(std::initializer_list<Ruling> rulings) {
    return std::ranges::max(rulings, {}, &Ruling::verdict);
}

} // namespace

std::span<const EnumEntry<Verdict>> entriesOf(Verdict /*tag*/) {
    static constexpr EnumEntry<Verdict> kEntries[] = {
        {Verdict::Run, "run", QT_TRANSLATE_NOOP("Fleet", "Will run")},
        {Verdict::Wait, "wait", QT_TRANSLATE_NOOP("Fleet", "Will wait")},
        {Verdict::Refuse, "refuse", QT_TRANSLATE_NOOP("Fleet", "Refused")},
    };
    return kEntries;
}

Guards::Guards(const FleetState &fleet, const Settings &settings, Instant now)
    : m_fleet(fleet), m_settings(settings), m_now(now) {
    for (const Action *action : fleet.openActions()) {
        // A remedy that is held back must not keep a person from doing the same by hand.
        if (traitsOf(action->kind).reach == Reach::Records || (isRemedial(*action) && !action->hasStarted())) {
            continue;
        }
        if (const std::pair key(action->deviceId, static_cast<int>(action->kind)); !m_firstOfKind.contains(key)) {
            m_firstOfKind.insert(key, *action);
        }
        if (action->hasStarted()) {
            occupy(*action);
        }
    }
    for (const Incident *incident : fleet.openIncidents()) {
        const Device &device = fleet.devices().value(incident->deviceId);
        if (incident->ladder.isOut) {
            spend(device);
        }
        if (incident->ladder.rung != Remedy::None && isHeldBy(device, incident->actor)) {
            ++m_outBySite[device.siteId];
        }
    }
}

void Guards::occupy(const Action &action) {
    using enum ActionKind;
    if (action.kind == MoveNetwork) { // It may wait for a switch, which a power cycle need not.
        m_moveOnDevice.insert(action.deviceId, action);
        return;
    }
    const bool isLong = QList{BurnIn, Drain, Reclaim, Erase, Provision, UpdateFirmware}.contains(action.kind);
    (isLong ? m_longRunOnDevice : m_runOnDevice).insert(action.deviceId, action);
    if (const Device &device = m_fleet.devices().value(action.deviceId);
        action.hasDisruptedService || disruptsService(action, device)) {
        spend(device);
    }
}

void Guards::reserve(const Action &action) {
    if (traitsOf(action.kind).reach != Reach::Records) {
        occupy(action);
    }
    if (countsForBreaker(action, m_fleet.devices().value(action.deviceId))) {
        ++m_newDisruptions[action.siteId];
        m_outBySite[action.siteId] += isRemedial(action) ? 1 : 0;
    }
}

Ruling Guards::checkOthers(const Action &action) const {
    const auto describe = [](const Action &other) {
        return Tr::tr("%1 has already asked for \"%2\" on it (action %3).")
            .arg(other.actor, labelOf(other.kind), shortId(other.id));
    };
    const auto twin = m_firstOfKind.constFind({action.deviceId, static_cast<int>(action.kind)});
    // A second burn-in, of any plan, would start on a node that the first had just put into service.
    if (twin != m_firstOfKind.cend() && twin->id != action.id && !isRemedial(action) &&
        (twin->argument == action.argument || action.kind == ActionKind::BurnIn)) {
        return {Verdict::Refuse, Guard::Busy, describe(*twin), Tr::tr("Follow that action instead.")};
    }

    if (const auto move = m_moveOnDevice.constFind(action.deviceId);
        move != m_moveOnDevice.cend() && movesNetwork(action)) {
        return {Verdict::Wait, Guard::Busy, describe(*move), Tr::tr("This starts when that has ended.")};
    }
    // Reading the BMC and lighting the locator need not wait hours for a test or a drain.
    const Reach reach = traitsOf(action.kind).reach;
    const bool isHarmless = (reach == Reach::Reads || reach == Reach::Signals) && action.kind != ActionKind::Handover &&
                            action.kind != ActionKind::ReplaceBoard;
    const auto &runs = !isHarmless && m_longRunOnDevice.contains(action.deviceId) ? m_longRunOnDevice : m_runOnDevice;
    const auto run = runs.constFind(action.deviceId);
    if (run == runs.cend()) {
        return {};
    }
    if (reach != Reach::Records || (action.kind == ActionKind::Replace && isRemedial(action))) {
        return {Verdict::Wait, Guard::Busy, describe(*run), Tr::tr("This starts when that has ended.")};
    }
    if (action.kind == ActionKind::Retire || action.kind == ActionKind::Replace ||
        (action.kind == ActionKind::Permit && traitsOf(run->kind).reach >= Reach::Writes)) {
        return {Verdict::Refuse, Guard::Busy, describe(*run), Tr::tr("Ask again when that has ended, or cancel it.")};
    }
    return {};
}

Ruling Guards::judge(const Action &action) const {
    if (m_now >= action.expiresAt) {
        return {Verdict::Refuse, Guard::Expiry,
                Tr::tr("It had not started by %1.").arg(localTimeText(action.expiresAt)),
                Tr::tr("Ask again if it is still wanted.")};
    }
    // What somebody saw or did stays true, whatever has become of the device.
    if ((!traitsOf(action.kind).isOffered && action.deviceId.isEmpty()) || isFloorFact(action.kind)) {
        return strictest({checkRole(action, m_settings), checkSecondPerson(action)});
    }
    const Device *device = m_fleet.devices().find(action.deviceId);
    if (device == nullptr) {
        return {Verdict::Refuse, Guard::State, Tr::tr("The device is not in the inventory."),
                Tr::tr("Import it first.")};
    }
    const Ruling others = checkOthers(action);
    // While another action works on the device, its state says nothing of what this one will meet.
    const bool isAboutToChange = others.guard == Guard::Busy;
    return strictest({checkRole(action, m_settings), checkUnmoved(action, *device),
                      checkWritable(action, *device, m_fleet, m_settings), checkSwitch(action, m_fleet, m_now),
                      isAboutToChange ? others : checkPreconditions(action, *device, m_fleet, m_settings),
                      checkDry(action, m_fleet, m_settings, m_now), checkStillHeld(action, *device),
                      checkTenancy(action, *device, m_now), checkCustodyChange(action, *device, m_fleet, m_settings),
                      checkFloorWork(action, *device, m_fleet, m_settings),
                      isAboutToChange ? Ruling{} : checkStandUp(action, *device, m_fleet, m_settings),
                      checkWrite(action, *device, m_fleet), checkSecondPerson(action), checkLimits(action, *device)});
}

Ruling Guards::recheck(const Action &action, const FleetState &fleet, const Settings &settings) {
    const Device &device = fleet.devices().value(action.deviceId);
    return strictest({checkRole(action, settings), checkUnmoved(action, device),
                      checkWritable(action, device, fleet, settings), checkStillHeld(action, device),
                      checkCustodyChange(action, device, fleet, settings), checkWrite(action, device, fleet)});
}

QList<PreviewRow> preview(const FleetState &fleet, const Settings &settings, const ActionRequest &request,
                          const QStringList &deviceIds, Instant now) {
    Guards guards(fleet, settings, now);
    QList<PreviewRow> rows;
    for (const QString &id : deviceIds) {
        const Action intent = makeIntent(request, fleet.devices().find(id), now);
        rows.append({intent, guards.judge(intent)});
        if (rows.last().ruling.allows()) {
            guards.reserve(intent);
        }
    }
    return rows;
}

} // namespace fleet
