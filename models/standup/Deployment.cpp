#include "models/standup/Deployment.h"

#include "models/base/Text.h"
#include "models/custody/CustodyRules.h"
#include "models/engine/Guards.h"
#include "models/engine/Preconditions.h"
#include "models/firmware/Campaigns.h"
#include "models/fleet/Identifiers.h"
#include "models/floor/Facts.h"
#include "models/network/Segments.h"
#include "models/standup/StandUpRules.h"
#include "models/workflows/Catalogue.h"

namespace fleet {

/// One rack's way through the stages.
class Surveyor::Walk {
public:
    Walk(Surveyor &surveyor, const RackPlan &plan)
        : m_own(surveyor), m_fleet(surveyor.m_fleet), m_settings(surveyor.m_settings), m_plan(plan) {}

    RackProgress through(const Rack &rack) {
        QList<const Device *> devices = m_fleet.devicesIn(rack.id);
        devices.removeIf([](const Device *device) { return device->lifecycle == Lifecycle::Retired; });
        for (const Device *device : switchesOf(devices)) {
            checkSwitch(*device);
        }
        for (const Device *device : std::as_const(devices)) {
            if (device->isServer()) {
                checkListing(*device);
                checkCables(*device);
                checkBurnIn(*device);
                checkHandover(*device);
            }
            if (device->isServer() || !device->bmc.address.isEmpty() || !device->bmc.mac.isEmpty()) {
                checkEnrolment(*device);
            }
        }
        return m_progress;
    }

private:
    /// With no blocker it has passed. What needs a person is shown before what only needs time.
    void count(Stage stage, const Device &device, const QString &blocker, bool isStuck = false) {
        StageCheck &check = m_progress.stages.at(static_cast<size_t>(stage));
        ++check.total;
        check.done += blocker.isEmpty() ? 1 : 0;
        if (!blocker.isEmpty() && (check.blocker.isEmpty() || (isStuck && !check.isStuck))) {
            check = {check.done, check.total, Tr::tr("%1: %2").arg(device.label(), blocker), device.id, isStuck};
        }
    }

    void countBy(Stage stage, const Device &device, const Action *last, const QString &otherwise) {
        if (last == nullptr || last->status == ActionStatus::Done) {
            count(stage, device, otherwise);
            return;
        }
        const StepRecord *step = last->currentStep();
        const QString doing =
            step != nullptr ? joinFilled({stepLabel(step->id) + u'.', step->note}, " ") : Tr::tr("Queued.");
        count(stage, device, last->cause.isEmpty() ? doing : last->cause, !last->isOpen() || last->awaitsApproval());
    }

    void ask(ActionKind kind, const Device &device) {
        if (mayAskAgain(m_fleet.latestOfKind(device.id, kind), m_own.m_now)) {
            m_progress.due.append({kind, device.id});
        }
    }

    /// Those in the rack, those that its devices are cabled to, and the spines above them.
    [[nodiscard]] QList<const Device *> switchesOf(QList<const Device *> devices) const {
        const auto isManaged = [this](const Device *device) {
            return switchSystemOf(m_fleet, m_settings, *device) != nullptr;
        };
        QList<const Device *> switches;
        for (int hop = 0; hop < 2; ++hop) {
            for (const Device *device : std::as_const(devices)) {
                QList<const Device *> near{device};
                for (const Link &link : hop == 0 && isManaged(device) ? QList<Link>() : linksOf(m_fleet, device->id)) {
                    near.append(&m_fleet.devices().value(link.farId));
                }
                std::ranges::copy_if(near, std::back_inserter(switches),
                                     [&](const Device *one) { return !switches.contains(one) && isManaged(one); });
            }
            devices = switches;
        }
        return switches;
    }

    void checkSwitch(const Device &device) {
        const Stage stage = isOutOfBand(m_fleet, device) ? Stage::OutOfBand : Stage::Fabric;
        const SwitchState &state = m_fleet.switches.value(device.id);
        const SwitchPlan plan = m_own.m_planner.plan(device);
        const Action *last = m_fleet.latestOfKind(device.id, ActionKind::ConfigureSwitch);
        if (!state.problem.isEmpty() || !state.hasBeenRead()) {
            count(stage, device, state.problem.isEmpty() ? Tr::tr("It has not been read yet.") : state.problem,
                  !device.bmc.offeredPin.isEmpty());
        } else if (!plan.objection.isEmpty()) {
            count(stage, device, plan.objection, true);
        } else if (!plan.changes.isEmpty()) {
            countBy(stage, device, last, Tr::tr("Changes to make: %1.").arg(plan.changes.size()));
            if (last == nullptr || last->status != ActionStatus::Done ||
                last->facts.value(fact::kItem) != digestOf(plan.changes)) {
                ask(ActionKind::ConfigureSwitch, device);
            }
        } else {
            QString blocker;
            for (const ConfigLine &line : linesOf(plan.wanted)) {
                // A spine's sessions to other racks are those racks' business.
                if (line.aspect == Aspect::Peer && state.sessions.value(line.peer()) != u"up" &&
                    device.place.rackId == m_plan.id) {
                    blocker = Tr::tr("Its BGP session with %1 is down.").arg(line.peer());
                }
            }
            count(stage, device, blocker);
        }
    }

    void checkListing(const Device &device) {
        QString lack;
        if (device.typeId.isEmpty()) {
            lack = Tr::tr("The inventory gives no model.");
        } else if (device.bmc.address.isEmpty() && device.bmc.mac.isEmpty() && !isRealSerial(device.serial)) {
            lack = Tr::tr("The inventory gives no BMC address, BMC MAC or serial to know it by.");
        } else if (hasSegments(m_settings, m_fleet.siteOf(device).name) &&
                   managedLinksOf(m_fleet, m_settings, device).isEmpty()) {
            lack = Tr::tr("The inventory has no cable from it to a switch that we manage.");
        }
        count(Stage::Inventory, device, lack, true);
    }

    void checkEnrolment(const Device &device) {
        count(Stage::OutOfBand, device,
              device.bmc.address.isEmpty() ? Tr::tr("Its BMC has not asked for an address.") : QString());
        const Action *last = m_fleet.latestOfKind(device.id, ActionKind::Enrol);
        const Action *begun = m_fleet.latestEnrolment(device.id);
        if (device.lifecycle >= Lifecycle::Validating && (begun == nullptr || begun->status == ActionStatus::Done)) {
            count(Stage::Enrolment, device, {});
            return;
        }
        countBy(Stage::Enrolment, device, last,
                device.wasRunning ? Tr::tr("It is running, and has not been adopted.")
                                  : Tr::tr("It has not been enrolled."));
        if (device.lifecycle == Lifecycle::Planned && !device.bmc.address.isEmpty()) {
            ask(ActionKind::Enrol, device);
        }
    }

    void checkCables(const Device &device) {
        if (managedLinksOf(m_fleet, m_settings, device).isEmpty()) {
            return;
        }
        const auto wrong = std::ranges::find(m_own.m_miswires, device.id, &CableCheck::wantedId);
        count(Stage::Fabric, device, wrong == m_own.m_miswires.end() ? QString() : wrong->text(m_fleet), true);
    }

    void checkBurnIn(const Device &device) {
        const Action *last = m_fleet.latestBurnIn(device.id);
        if (device.lifecycle == Lifecycle::Available || device.isWithCustomer()) {
            count(Stage::BurnIn, device, {});
        } else if (last == nullptr && device.lifecycle == Lifecycle::Validating &&
                   !canRunTests(m_settings, m_fleet.siteOf(device).name, device)) {
            count(Stage::BurnIn, device, Tr::tr("There is no way to reach its system."), true);
        } else {
            countBy(Stage::BurnIn, device, last, Tr::tr("It has not passed a burn-in."));
            if (last == nullptr && device.lifecycle == Lifecycle::Validating) {
                m_progress.due.append({ActionKind::BurnIn, device.id});
            }
        }
    }

    /// Once only: a node that has been reclaimed since is not handed over again.
    void checkHandover(const Device &device) {
        if (m_plan.tenant.isEmpty()) {
            return;
        }
        const bool isTheirs = Tenant::idOf(device.tenant) == Tenant::idOf(m_plan.tenant);
        if ((device.isWithCustomer() && isTheirs) || device.clearance.handedOverAt >= m_plan.appliedAt) {
            count(Stage::Handover, device, {});
            return;
        }
        const Action *last = m_fleet.latestOfKind(device.id, ActionKind::Handover);
        const Action intent =
            makeIntent({.kind = ActionKind::Handover, .argument = m_plan.tenant}, &device, m_own.m_now);
        Ruling ruling = checkStandUp(intent, device, m_fleet, m_settings);

        const bool isStuck =
            !ruling.allows() || (device.lifecycle == Lifecycle::Available && m_fleet.openRun(device.id) == nullptr);
        ruling = ruling.allows() ? checkCustodyChange(intent, device, m_fleet, m_settings) : ruling;
        if (!ruling.allows()) {
            count(Stage::Handover, device, ruling.cause.remove(Tr::tr("%1: %2").arg(device.label(), QString())),
                  isStuck);
            return;
        }
        countBy(Stage::Handover, device, last, Tr::tr("It is ready to be handed over."));
        ask(ActionKind::Handover, device);
    }

    Surveyor &m_own;
    const FleetState &m_fleet;
    const Settings &m_settings;
    const RackPlan &m_plan;
    RackProgress m_progress;
};

namespace {

void queueDue(Ledger &ledger, const RackPlan &plan, const RackProgress &progress, FabricPlanner &planner, Instant now) {
    for (const auto &[kind, deviceId] : progress.due) {
        // Racks share spines.
        if (kind != ActionKind::BurnIn && !mayAskAgain(ledger.fleet().latestOfKind(deviceId, kind), now)) {
            continue;
        }
        const Device device = ledger.fleet().devices().value(deviceId);
        ActionRequest request{kind, kind == ActionKind::BurnIn ? kBurnInRule : "rule:deployment",
                              Tr::tr("The plan that %1 applied").arg(plan.appliedBy)};
        if (kind == ActionKind::Handover) { // Only a lead hands over, so it is in the name of the one who asked for it.
            request.actor = plan.appliedBy;
            request.argument = plan.tenant;
        } else if (kind == ActionKind::ConfigureSwitch) {
            request.facts = {{fact::kItem, digestOf(planner.plan(device).changes)}};
        }
        ledger.record(makeIntent(request, &device, now), "queued", Tr::tr("Queued."));
    }
}

} // namespace

std::span<const EnumEntry<Stage>> entriesOf(Stage /*tag*/) {
    using enum Stage;
    static constexpr EnumEntry<Stage> kEntries[] = {
        {Inventory, "inventory", QT_TRANSLATE_NOOP("Fleet", "Inventory")},
        {OutOfBand, "out_of_band", QT_TRANSLATE_NOOP("Fleet", "Out-of-band")},
        {Enrolment, "enrolment", QT_TRANSLATE_NOOP("Fleet", "Enrolment")},
        {Fabric, "fabric", QT_TRANSLATE_NOOP("Fleet", "Fabric")},
        {BurnIn, "burn_in", QT_TRANSLATE_NOOP("Fleet", "Burn-in")},
        {Handover, "handover", QT_TRANSLATE_NOOP("Fleet", "Handover")}};
    return kEntries;
}

std::optional<Stage> RackProgress::stage() const {
    const auto *open = std::ranges::find_if_not(stages, &StageCheck::hasPassed);
    return open == stages.end() ? std::nullopt : std::optional(static_cast<Stage>(open - stages.begin()));
}

Surveyor::Surveyor(const FleetState &fleet, const Settings &settings, Instant now)
    : m_fleet(fleet), m_settings(settings), m_now(now), m_planner(fleet, settings),
      m_miswires(CableChecker(fleet).wrongOnes()) {}

RackProgress Surveyor::progressOf(const Rack &rack, const RackPlan &plan) {
    RackPlan own = plan;
    own.id = rack.id;
    own.appliedAt = plan.appliedAt == Instant{} ? m_now : plan.appliedAt;
    return Walk(*this, own).through(rack);
}

bool mayAskAgain(const Action *last, Instant now) {
    if (last == nullptr || last->status == ActionStatus::Done) {
        return true;
    }
    return !last->isOpen() &&
           now - last->endedAt >= (last->status == ActionStatus::Cancelled ? Duration(24h) : Duration(15min));
}

void changePlan(Ledger &ledger, const Action &action, const Settings &settings) {
    const FleetState fleet = ledger.fleet();
    const QString patterns = action.facts.value(fact::kRacks);
    auto racks = racksNamed(fleet, action.siteId, patterns);
    if (!action.argument.isEmpty() && patterns.trimmed().isEmpty()) {
        racks = Error{ErrorKind::Usage, Tr::tr("A plan that hands over must name its racks."),
                      Tr::tr("Give their names with commas between; * stands for any characters.")};
    }
    if (!racks) {
        ledger.finish(action, ActionStatus::Refused, racks.error().cause, racks.error().remedy);
        return;
    }
    Surveyor surveyor(fleet, settings, ledger.now());
    const bool isApplied = action.kind == ActionKind::ApplyPlan;
    QList<RackPlan> changed;
    for (const Rack *rack : std::as_const(*racks)) {
        RackPlan plan = fleet.rackPlans.value(rack->id);
        const RackPlan wanted{rack->id, action.argument.simplified(), action.actor, ledger.now(), true};
        const bool isInForce = plan.isActive && Tenant::idOf(plan.tenant) == Tenant::idOf(wanted.tenant);
        if (isApplied ? !isInForce && surveyor.progressOf(*rack, wanted).stage().has_value() : plan.isActive) {
            plan.isActive = false;
            changed.append(isApplied ? wanted : plan);
        }
    }
    ledger.finish(action, ActionStatus::Done,
                  changed.isEmpty() ? Tr::tr("Nothing had to be changed.") : Tr::tr("Racks: %1.").arg(changed.size()));
    for (const RackPlan &plan : std::as_const(changed)) {
        ledger.put(plan);
    }
}

void advancePlans(Ledger &ledger, const Settings &settings) {
    if (ledger.fleet().automation.isPaused() ||
        std::ranges::none_of(ledger.fleet().rackPlans, [](const auto &plan) { return plan->isActive; })) {
        return;
    }
    const FleetState fleet = ledger.fleet();
    Surveyor surveyor(fleet, settings, ledger.now());
    FabricPlanner planner(fleet, settings);
    for (const auto &plan : fleet.rackPlans) {
        const Rack &rack = fleet.racks.value(plan->id);
        if (!plan->isActive || fleet.automation.racks.value(rack.id).until > ledger.now() ||
            settings.policyAt(fleet.sites.value(rack.siteId).name).isReadOnly) {
            continue;
        }
        const RackProgress progress = surveyor.progressOf(rack, *plan);
        queueDue(ledger, *plan, progress, planner, ledger.now());
        if (!progress.stage()) {
            RackPlan met = *plan;
            met.isActive = false;
            ledger.begin("rack.stood-up", rack.siteId, {}, "rule:deployment",
                         Tr::tr("%1 has passed every stage.").arg(rack.name));
            ledger.put(met);
        }
    }
}

} // namespace fleet
