#include "models/engine/Tenancy.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

QString valueOrNone(const Action &action) {
    return equalsIgnoringCase(action.argument, u"none") ? QString() : action.argument;
}

bool isTenantsOwn(const Action &action) {
    return action.actor.startsWith(u"tenant:");
}

RuleTerms termsOfReport(bool asksForRepair) {
    return {.name = asksForRepair ? "repair-request" : "reported-fault",
            .title = asksForRepair ? Tr::tr("A repair was asked for") : Tr::tr("A fault was reported"),
            .mode = RuleMode::Ask,
            .remedy = asksForRepair ? Remedy::Repair : Remedy::None,
            .runbook = Tr::tr("A person reported this, and no reading confirms it yet. Look at the node's charts and "
                              "logs before you act.")};
}

void report(Ledger &ledger, Action action, const Device &device, const Settings &settings) {
    const Instant now = ledger.now();
    const RuleTerms terms = termsOfReport(action.argument == u"repair");
    Incident incident;
    for (const Incident *open : ledger.fleet().openIncidentsOn(device.id)) {
        if (open->hasLadder() || open->lead().rule.name == terms.name) {
            incident = *open;
        }
    }
    const bool isNew = incident.id.isEmpty();
    if (isNew) {
        incident = {
            .id = newId(),
            .siteId = device.siteId,
            .deviceId = device.id,
            .title = terms.title,
            .actor = "rule:" + terms.name,
            .symptoms =
                {{.rule = terms, .text = action.reason, .firstAt = now, .lastAt = now, .raisedAt = now, .count = 1}},
            .tenant = device.tenant,
            .openedAt = now,
            .dueAt = now + slaOf(ledger.fleet().tenantOf(device), settings),
            .ladder = {.rung = terms.remedy}};
    }
    action.incidentId = incident.id;
    ledger.finish(action, ActionStatus::Done);
    noteAndSave(ledger, incident, isNew ? "opened" : "note",
                {.actor = action.actor, .text = Tr::tr("%1: %2").arg(terms.title, action.reason)});
}

void answer(Ledger &ledger, const Action &action) {
    Maintenance window = ledger.fleet().maintenance.value(action.argument.section(u' ', 0, 0));
    const auto state =
        parseEnum<MaintenanceState>(action.argument.section(u' ', 1)).value_or(MaintenanceState::Planned);
    QString objection;
    if (window.deviceId != action.deviceId || window.id.isEmpty() || state == MaintenanceState::Planned) {
        objection = Tr::tr("There is no such window.");
    } else if (window.state == MaintenanceState::Cancelled || window.to <= ledger.now()) {
        objection = Tr::tr("The window is over.");
    } else if (isTenantsOwn(action) == (state == MaintenanceState::Cancelled)) {
        objection = Tr::tr("The tenant approves or declines a window, and the provider cancels it.");
    }
    ledger.finish(action, objection.isEmpty() ? ActionStatus::Done : ActionStatus::Refused, objection);
    if (objection.isEmpty()) {
        window.state = state;
        window.answeredBy = action.actor;
        ledger.put(window);
    }
}

} // namespace

bool isAboutTenancy(ActionKind kind) {
    return kind >= ActionKind::Allocate && kind <= ActionKind::AnswerMaintenance;
}

Ruling checkTenancy(const Action &action, const Device &device, Instant now) {
    const auto refuse = [](Guard guard, const QString &cause, const QString &remedy) {
        return Ruling{Verdict::Refuse, guard, cause, remedy};
    };
    switch (action.kind) {
    case ActionKind::Allocate:
        if (device.custody != Custody::Provider) {
            return refuse(Guard::Custody, Tr::tr("Its custody is \"%1\".").arg(labelOf(device.custody)),
                          Tr::tr("Only a device in our own custody is allocated or freed."));
        }
        if (const QString wanted = Tenant::idOf(valueOrNone(action));
            !wanted.isEmpty() && !device.tenant.isEmpty() && wanted != Tenant::idOf(device.tenant)) {
            return refuse(Guard::State, Tr::tr("It is allocated to %1.").arg(device.tenant),
                          Tr::tr("Free it first, by allocating it to \"none\"."));
        }
        return {};
    case ActionKind::SetCluster:
        // The cluster chooses its scheduler, which would no longer be the one that runs its work.
        return device.isWithCustomer() ? refuse(Guard::Custody, Tr::tr("It is in a customer's custody."), {})
                                       : Ruling{};
    case ActionKind::PlanMaintenance:
        if (!device.isWithCustomer() || device.tenant.isEmpty()) {
            return refuse(Guard::Custody, Tr::tr("No tenant has it, so there is nobody to ask."), {});
        }
        if (const auto window = TimeWindow::parse(action.argument); window && window->to <= now) {
            return refuse(Guard::State, Tr::tr("The window is over."), Tr::tr("Give a later one."));
        }
        return {};
    case ActionKind::ReportFault:
        return device.isServer() && device.lifecycle != Lifecycle::Retired
                   ? Ruling{}
                   : refuse(Guard::State, Tr::tr("It is not a server in use."), {});
    default:
        return {};
    }
}

void applyTenancy(Ledger &ledger, Action action, const Settings &settings) {
    Device device = ledger.fleet().devices().value(action.deviceId);
    if (action.kind == ActionKind::ReportFault) {
        report(ledger, std::move(action), device, settings);
    } else if (action.kind == ActionKind::AnswerMaintenance) {
        answer(ledger, action);
    } else if (action.kind != ActionKind::PlanMaintenance) {
        (action.kind == ActionKind::Allocate ? device.tenant : device.cluster) = valueOrNone(action);
        ledger.finish(action, ActionStatus::Done, action.argument);
        ledger.update(device);
    } else if (const auto window = TimeWindow::parse(action.argument)) {
        ledger.finish(action, ActionStatus::Done, action.argument);
        ledger.put(Maintenance{action.id, device.siteId, device.id, device.tenant, window->from, window->to,
                               action.reason, action.actor});
    } else {
        ledger.finish(action, ActionStatus::Refused, window.error().cause, window.error().remedy);
    }
}

QString windowApprover(const FleetState &fleet, const Device &device, Instant now) {
    for (const auto &window : fleet.maintenance) {
        if (window->deviceId == device.id && window->state == MaintenanceState::Approved && window->from <= now &&
            now < window->to && Tenant::idOf(window->tenant) == Tenant::idOf(device.tenant)) {
            return window->answeredBy;
        }
    }
    return {};
}

} // namespace fleet
