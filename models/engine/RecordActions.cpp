#include "models/engine/RecordActions.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"
#include "models/engine/Replacement.h"
#include "models/engine/Tenancy.h"
#include "models/firmware/Campaigns.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/health/IncidentActions.h"
#include "models/inventory/ImportPlan.h"
#include "models/inventory/QueuedImport.h"
#include "models/standup/Deployment.h"
#include "models/standup/Ownership.h"

namespace fleet {
namespace {

Trigger releaseTo(Custody before) {
    if (before == Custody::Customer) {
        return Trigger::ReleasedToCustomer;
    }
    return before == Custody::Reclaim ? Trigger::ReleasedToReclaim : Trigger::ReleasedToProvider;
}

void trust(Device &device, const QString &fingerprint) {
    device.bmc.pin = fingerprint;
    device.bmc.offeredPin.clear();
}

/// A function of its own, so that the rows are freed before the events are made.
Result<ImportPlan> planOf(const Ledger &ledger, const Action &action) {
    FLEET_ASSIGN(const QByteArray attachment, ledger.store().attachment(action.id));
    const auto request = readQueuedImport(attachment);
    return planImport(ledger.fleet(), request);
}

Result<> applyImport(Ledger &ledger, const Action &action) {
    FLEET_ASSIGN(const ImportPlan plan, planOf(ledger, action));
    journalImport(ledger, plan, action.actor, action.argument);
    ledger.setLocalValue(importReportKey(action.id), json::encode(plan.report));
    ledger.finish(action, ActionStatus::Done, plan.report.summary());
    return {};
}

void resetBreaker(Ledger &ledger, const Action &action) {
    Site site = ledger.fleet().sites.value(action.siteId);
    ledger.finish(action, ActionStatus::Done);
    if (site.isBreakerTripped()) {
        site.breakerTrippedAt = {};
        site.disruptions.clear();
        ledger.put(site);
    }
}

Result<> cancel(Ledger &ledger, const Action &request, Action target, const Settings &settings) {
    if (!target.isOpen()) {
        return Error{ErrorKind::Refused, Tr::tr("The action has already ended: %1.").arg(labelOf(target.status)), {}};
    }
    if (request.actor != target.actor && settings.roleOf(request.actor) < Role::Operator) {
        return Error{ErrorKind::Refused, Tr::tr("The action belongs to %1.").arg(target.actor),
                     Tr::tr("Ask them, or an operator.")};
    }
    target.cancelledBy = request.actor;
    if (target.hasStarted()) { // The runner ends it once the step in flight has come back.
        ledger.record(target, "cancelling", Tr::tr("%1 asked to cancel.").arg(request.actor));
    } else {
        ledger.finish(target, ActionStatus::Cancelled, Tr::tr("Cancelled by %1.").arg(request.actor));
    }
    return {};
}

Result<> approve(Ledger &ledger, const Action &request, Action target, const Settings &settings) {
    if (!target.awaitsApproval()) {
        return Error{ErrorKind::Refused, Tr::tr("The action is not waiting for approval."), {}};
    }
    const bool isForCertificate = target.guard == Guard::Certificate;
    if (const Role needed = isForCertificate ? Role::Operator : Role::Lead; settings.roleOf(request.actor) < needed) {
        return Error{ErrorKind::Refused, Tr::tr("Approving this needs the role %1.").arg(nameOf(needed)),
                     Tr::tr("Ask somebody with that role.")};
    }
    if (isForCertificate) {
        Device device = ledger.fleet().devices().value(target.deviceId);
        if (device.bmc.offeredPin.isEmpty()) {
            return {};
        }
        ledger.begin("device.trusted", device.siteId, device.id, request.actor,
                     Tr::tr("Trusted the certificate %1.").arg(device.bmc.offeredPin));
        trust(device, QString(device.bmc.offeredPin));
        ledger.update(device);
        return {};
    }
    if (request.actor == target.actor) {
        return Error{ErrorKind::Refused, Tr::tr("Nobody approves their own request."), Tr::tr("Ask another lead.")};
    }
    target.approvedBy = request.actor;
    target.status = ActionStatus::Queued;
    target.guard = Guard::None;
    target.cause.clear();
    target.remedy.clear();
    ledger.record(target, "approved", Tr::tr("Approved by %1.").arg(request.actor));
    return {};
}

void applyToAction(Ledger &ledger, const Action &request, const Settings &settings) {
    const Action *target = ledger.fleet().actions().find(request.argument);
    Result<> outcome = Error{ErrorKind::Refused, Tr::tr("There is no such action."), {}};
    if (target != nullptr) {
        outcome = (request.kind == ActionKind::Cancel ? cancel : approve)(ledger, request, *target, settings);
    }
    if (outcome) {
        ledger.finish(request, ActionStatus::Done);
    } else {
        ledger.finish(request, ActionStatus::Refused, outcome.error().cause, outcome.error().remedy);
    }
}

void switchAutomation(Ledger &ledger, const Action &action) {
    ledger.finish(action, ActionStatus::Done);
    Automation next = action.kind == ActionKind::PauseAutomation
                          ? Automation{.pausedBy = action.actor, .reason = action.reason, .pausedAt = ledger.now()}
                          : Automation{};
    next.racks = ledger.fleet().automation.racks;
    ledger.put(next);
}

void pauseRack(Ledger &ledger, const Action &action) {
    const Rack rack = ledger.fleet().racks.value(action.facts.value(fact::kRack));
    const auto length = parseDuration(action.argument);
    if (rack.id.isEmpty() || !length || *length > 24h * 7) {
        ledger.finish(action, ActionStatus::Refused, Tr::tr("A pause needs a rack, and an end at most a week away."),
                      Tr::tr("Give a duration such as 4h."));
        return;
    }
    Automation next = ledger.fleet().automation;
    next.racks.insert(rack.id, {action.actor, action.reason, ledger.now() + *length});
    next.racks.removeIf([now = ledger.now()](const auto &pause) { return pause.value().until <= now; });
    ledger.finish(action, ActionStatus::Done, Tr::tr("%1: %2").arg(rack.name, action.argument));
    ledger.begin("automation.changed", {}, {}, action.actor, {}); // Every console follows the journal of no site.
    ledger.put(next);
}

Result<> setTenant(Ledger &ledger, const Action &action) {
    FLEET_ASSIGN(const QByteArray attachment, ledger.store().attachment(action.id));
    auto tenant = json::decodeBytes<Tenant>(attachment);
    tenant.name = tenant.name.simplified();
    tenant.id = Tenant::idOf(tenant.name);
    if (tenant.id.isEmpty() || tenant.sla < 0s) {
        ledger.finish(action, ActionStatus::Refused, Tr::tr("A tenant needs a name, and its SLA cannot be negative."),
                      Tr::tr("Give the name that its devices have in the inventory."));
        return {};
    }
    ledger.finish(action, ActionStatus::Done, Tr::tr("%1 has the policy %2.").arg(tenant.name, nameOf(tenant.policy)));
    ledger.put(tenant);
    return {};
}

Device changedDevice(Device device, const Action &action, const Settings &settings, Instant now) {
    const auto lift = [&](HoldKind kind) {
        device.holds.removeIf([&](const Hold &hold) { return hold.kind == kind && hold.owner == holdOwnerOf(action); });
    };
    switch (action.kind) {
    case ActionKind::Cordon:
        lift(HoldKind::Cordon);
        device.holds.append({HoldKind::Cordon, action.actor, action.reason, now});
        break;
    case ActionKind::Uncordon:
        lift(HoldKind::Cordon);
        break;
    case ActionKind::Permit:
        device.holds.append({HoldKind::Permit, action.actor, action.reason, now, now + settings.floor.permitLength});
        break;
    case ActionKind::EndPermit:
        lift(HoldKind::Permit);
        break;
    case ActionKind::ClearInspection:
        device.holds.removeIf(
            [](const Hold &hold) { return hold.kind == HoldKind::Inspection || hold.kind == HoldKind::Leak; });
        break;
    case ActionKind::TrustCertificate:
        trust(device, action.argument);
        break;
    case ActionKind::Quarantine:
        device.custodyBeforeQuarantine = device.custody;
        device.custody = stateAfter(device.custody, Trigger::Quarantined).value_or(device.custody);
        device.holds.append({HoldKind::Quarantine, action.actor, action.reason, now});
        break;
    case ActionKind::Release:
        device.custody = stateAfter(device.custody, releaseTo(device.custodyBeforeQuarantine)).value_or(device.custody);
        device.holds.removeIf([](const Hold &hold) { return hold.kind == HoldKind::Quarantine; });
        break;
    case ActionKind::Retire:
        device.lifecycle = stateAfter(device.lifecycle, Trigger::Retired).value_or(device.lifecycle);
        break;
    default:
        break; // Revealing a password changes nothing: the point is that it is journalled.
    }
    return device;
}

} // namespace

void journalImport(Ledger &ledger, const ImportPlan &plan, const QString &actor, const QString &source) {
    const auto put = [&](const auto &record, const QString &siteId) {
        ledger.begin(QString(record.kRecordKind) + ".imported", siteId, {}, actor, {});
        ledger.put(record);
    };
    for (const Site &site : plan.sites) {
        put(site, site.id);
    }
    for (const DeviceType &type : plan.types) {
        put(type, {});
    }
    for (const Rack &rack : plan.racks) {
        put(rack, rack.siteId);
    }
    const QString created = Tr::tr("Imported from %1.").arg(source);
    for (const auto &[device, difference] : plan.devices) {
        ledger.begin(QStringLiteral("device.imported"), device->siteId, device->id, actor,
                     difference.isEmpty() ? created : Tr::tr("Updated from %1. %2").arg(source, difference));
        const Device *before = ledger.fleet().devices().find(device->id);
        if (before != nullptr && !before->isWithCustomer() && device->isWithCustomer()) {
            Device given = *device;
            given.clearance.handedOverAt = ledger.now();
            ledger.update(given);
        } else {
            ledger.put(device);
        }
    }
    for (const Cable &cable : plan.cables) {
        put(cable, cable.siteId);
    }
}

void changeRecords(Ledger &ledger, const Action &action, const Settings &settings) {
    if (action.kind == ActionKind::Replace) {
        sendToRepair(ledger, action, settings);
    } else {
        const Device before = ledger.fleet().devices().value(action.deviceId);
        ledger.update(changedDevice(before, action, settings, ledger.now()));
        // Only its holder knows that the machine is closed and may be powered.
        if (action.kind == ActionKind::EndPermit && isHeldBy(before, action.actor, HoldKind::Permit)) {
            queueRetest(ledger, action.deviceId, settings);
        }
    }
}

Result<> applyRecordAction(Ledger &ledger, const Action &action, const Settings &settings) {
    if (isAboutIncident(action.kind)) {
        return applyToIncident(ledger, action, settings);
    }
    if (isAboutTenancy(action.kind)) {
        applyTenancy(ledger, action, settings);
        return {};
    }
    if (isFloorFact(action.kind)) {
        return applyFloorFact(ledger, action, settings);
    }
    switch (action.kind) {
    case ActionKind::Import:
        return applyImport(ledger, action);
    case ActionKind::ResetBreaker:
        resetBreaker(ledger, action);
        break;
    case ActionKind::Cancel:
    case ActionKind::Approve:
        applyToAction(ledger, action, settings);
        break;
    case ActionKind::PauseAutomation:
    case ActionKind::ResumeAutomation:
        switchAutomation(ledger, action);
        break;
    case ActionKind::PauseRack:
        pauseRack(ledger, action);
        break;
    case ActionKind::SettleDrift:
        settleDrift(ledger, action);
        break;
    case ActionKind::ApplyPlan:
    case ActionKind::StopPlan:
        changePlan(ledger, action, settings);
        break;
    case ActionKind::StartCampaign:
        startCampaign(ledger, action, settings);
        break;
    case ActionKind::StopCampaign:
        stopCampaign(ledger, action);
        break;
    case ActionKind::SetTenant:
        return setTenant(ledger, action);
    default:
        ledger.finish(action, ActionStatus::Done, action.argument);
        changeRecords(ledger, action, settings);
    }
    return {};
}

} // namespace fleet
