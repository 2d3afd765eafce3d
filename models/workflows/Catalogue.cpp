#include "models/workflows/Catalogue.h"

#include "models/engine/Remedial.h"
#include "models/floor/Facts.h"
#include "models/standup/StandUpRules.h"

#include <algorithm>
#include <map>

namespace fleet {
namespace {

/// Nothing is written before the machine behind the address has shown its serial.
Workflow oneWrite(const QString &stepId) {
    return withSteps({.name = stepId}, {"reach", "identity", stepId});
}

Workflow burnIn(const QString &name, const QStringList &firstSteps) {
    return withSteps({.name = name,
                      .onFailure = Trigger::TestsFailed,
                      .onAbandon = Trigger::TestsAbandoned,
                      .recordsFindings = true},
                     firstSteps + QStringList{"reserve", "validate", "burn-in", "release"});
}

/// An incident keeps what its remedy would wipe out, and tests a node without its BMC.
const Workflow *remedialWorkflowFor(ActionKind kind) {
    static const std::map<ActionKind, Workflow> kWorkflows{
        {ActionKind::GpuReset, withSteps({.name = "remedy-gpu-reset"}, {"evidence", "gpu-reset"})},
        {ActionKind::Reboot, withSteps({.name = "remedy-reboot"}, {"evidence", "reboot-host"})},
        {ActionKind::PowerCycle, withSteps({.name = "remedy-power"}, {"evidence", "reach", "identity", "power"})},
        {ActionKind::Replace, withSteps({.name = "remedy-replace"}, {"tell-scheduler", "evidence"})},
        {ActionKind::BurnIn, burnIn("retest", {"plan", "cordon-for-tests", "move-work", "out-of-service"})},
    };
    const auto found = kWorkflows.find(kind);
    return found == kWorkflows.end() ? nullptr : &found->second;
}

/// At a site with no other systems.
const Workflow &plainWorkflowFor(const Action &action) {
    static const Workflow kTellScheduler = withSteps({.name = "tell-scheduler"}, {"tell-scheduler"});
    // Enrolment has just read the BMC, and compared it with the profile.
    static const Workflow kFirstBurnIn =
        burnIn("first-burn-in", {"cordon-for-tests", "plan", "move-work", "out-of-service"});
    static const std::map<ActionKind, Workflow> kWorkflows{
        {ActionKind::Enrol, withSteps({.name = "enrol",
                                       .onStart = Trigger::EnrolmentStarted,
                                       .onFailure = Trigger::EnrolmentFailed,
                                       .onAbandon = Trigger::EnrolmentAbandoned,
                                       .recordsFindings = true},
                                      {"reach", "first-login", "identity", "password", "network", "bios", "reboot",
                                       "inventory", "require-profile", "hand-on"})},
        {ActionKind::Adopt, withSteps({.name = "adopt", .recordsFindings = true},
                                      {"reach", "identity", "inventory", "note-profile", "adopt"})},
        {ActionKind::Refresh,
         withSteps({.name = "refresh", .recordsFindings = true}, {"reach", "identity", "inventory", "note-profile"})},
        {ActionKind::BurnIn, burnIn("burn-in", {"plan", "reach", "identity", "cordon-for-tests", "move-work",
                                                "out-of-service", "inventory", "require-profile"})},
        {ActionKind::Drain, withSteps({.name = "drain"}, {"cordon-for-drain", "move-work"})},
        {ActionKind::GpuReset, withSteps({.name = "gpu-reset"}, {"gpu-reset"})},
        {ActionKind::Reboot, withSteps({.name = "reboot"}, {"reboot-host"})},
        {ActionKind::PowerOn, oneWrite("power")},
        {ActionKind::PowerOff, oneWrite("power")},
        {ActionKind::PowerCycle, oneWrite("power")},
        {ActionKind::LocateOn, oneWrite("locator")},
        {ActionKind::LocateOff, oneWrite("locator")},
        {ActionKind::BootOnce, oneWrite("boot-once")},
        {ActionKind::SetBios, oneWrite("bios-attribute")},
        {ActionKind::RotatePassword, oneWrite("rotate-password")},
        {ActionKind::CreateAccount, oneWrite("account")},
        {ActionKind::Handover,
         withSteps({.name = "handover"}, {"reach", "identity", "inventory", "require-profile", "certify"})},
        {ActionKind::Reclaim, withSteps({.name = "reclaim"}, {"reach", "identity", "cordon", "move-work", "take-back",
                                                              "erase", "rotate-password", "reclaimed"})},
        {ActionKind::Erase, withSteps({.name = "erase"}, {"cordon", "move-work", "take-back", "erase"})},
        {ActionKind::PrepareWork,
         withSteps({.name = "prepare"}, {"reach", "identity", "cordon", "move-work", "hold-for-work", "power-for-work",
                                         "try-locator", "grant"})},
        {ActionKind::ReplaceBoard, withSteps({.name = "replace-board"}, {"new-board", "tell-scheduler"})},
        {ActionKind::ConfigureSwitch, withSteps({.name = "configure-switch"}, {"configure-switch"})},
        {ActionKind::MoveNetwork, withSteps({.name = "move-network"}, {"to-vlan"})},
        {ActionKind::Provision,
         withSteps({.name = "provision", .onFailure = Trigger::TestsFailed, .recordsFindings = true},
                   {"reach", "identity", "cordon", "move-work", "hold-for-work", "out-of-service", "lift-cordon"})},
        {ActionKind::UpdateFirmware,
         withSteps({.name = "update-firmware", .onFailure = Trigger::TestsFailed, .recordsFindings = true},
                   {"reach", "identity", "check-image", "cordon", "move-work", "flash", "restart", "verify-version",
                    "inventory", "lift-cordon"})},
    };
    static const QStringList kChecks{"try-locator", "out-of-service", "inventory", "check-swaps", "require-profile"};
    static const Workflow kAfterWork =
        burnIn("after-work",
               QStringList{"plan", "reach", "identity", "cordon-for-tests", "move-work", "power-after-work"} + kChecks);
    static const Workflow kAfterBoard =
        burnIn("after-board", QStringList{"plan", "reach", "first-login", "identity", "password", "network", "bios",
                                          "cordon-for-tests", "move-work", "reboot", "power-after-work"} +
                                  kChecks);
    if (action.kind == ActionKind::BurnIn && action.facts.contains(fact::kAfter)) {
        return action.facts.value(fact::kAfter) == u"board" ? kAfterBoard : kAfterWork;
    }
    if (action.kind == ActionKind::BurnIn && action.actor == kBurnInRule) {
        return kFirstBurnIn;
    }
    if (const Workflow *own = isRemedial(action) ? remedialWorkflowFor(action.kind) : nullptr) {
        return *own;
    }
    return bearsOnScheduling(action.kind) ? kTellScheduler : kWorkflows.at(action.kind);
}

} // namespace

Workflow workflowFor(const Action &action, const FleetState &fleet, const Settings &settings) {
    const Workflow &plain = plainWorkflowFor(action);
    QStringList ids;
    for (const StepDefinition &step : plain.steps) {
        ids.append(step.id);
    }
    const QStringList fitted = fitToSite(ids, action, fleet, settings);
    return fitted == ids ? plain : withSteps(plain, fitted);
}

} // namespace fleet
