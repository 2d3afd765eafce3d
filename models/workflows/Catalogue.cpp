#include "models/workflows/Catalogue.h"

#include "models/engine/Remedial.h"
#include "models/floor/Facts.h"
#include "models/workflows/Steps.h"

#include <algorithm>
#include <map>

namespace fleet {
namespace {

struct StepEntry {
    const char *id; ///< Stored in runs, so it never changes.
    const char *label;
    StepFunction function;
    bool writes = false;
    Duration deadline = 30min;
    bool usesScheduler = false;
    bool isCleanUp = false;
};

/// For steps whose waits have limits of their own, in the settings or the plan.
constexpr Duration kUnhurried = 24h * 365;

constexpr StepEntry kSteps[] = {
    {"reach", QT_TRANSLATE_NOOP("Fleet", "Reach the BMC"), steps::reach},
    {"first-login", QT_TRANSLATE_NOOP("Fleet", "Sign in"), steps::firstLogin, true},
    {"identity", QT_TRANSLATE_NOOP("Fleet", "Check the serial"), steps::checkIdentity},
    {"password", QT_TRANSLATE_NOOP("Fleet", "Replace the factory password"), steps::replaceFactoryPassword, true},
    {"network", QT_TRANSLATE_NOOP("Fleet", "Set host name and NTP"), steps::setNetwork, true},
    {"bios", QT_TRANSLATE_NOOP("Fleet", "Set BIOS flags"), steps::stageProfileBios, true},
    {"reboot", QT_TRANSLATE_NOOP("Fleet", "Reboot if needed"), steps::rebootIfNeeded, true, 1h},
    {"inventory", QT_TRANSLATE_NOOP("Fleet", "Record parts and firmware"), steps::recordInventory},
    {"require-profile", QT_TRANSLATE_NOOP("Fleet", "Compare with the profile"), steps::requireProfile},
    {"note-profile", QT_TRANSLATE_NOOP("Fleet", "Compare with the profile"), steps::noteProfile},
    {"hand-on", QT_TRANSLATE_NOOP("Fleet", "Hand on to validation"), steps::handOn},
    {"adopt", QT_TRANSLATE_NOOP("Fleet", "Adopt as running"), steps::markAdopted},
    {"power", QT_TRANSLATE_NOOP("Fleet", "Change power and read it back"), steps::changePower, true, 1h},
    {"locator", QT_TRANSLATE_NOOP("Fleet", "Set the locator LED"), steps::setLocator, true},
    {"boot-once", QT_TRANSLATE_NOOP("Fleet", "Set the next boot"), steps::setBootOnce, true},
    {"bios-attribute", QT_TRANSLATE_NOOP("Fleet", "Stage the BIOS attribute"), steps::stageOneBiosAttribute, true},
    {"rotate-password", QT_TRANSLATE_NOOP("Fleet", "Replace the password"), steps::rotatePassword, true},
    {"account", QT_TRANSLATE_NOOP("Fleet", "Add the account"), steps::createAccount, true},
    {"tell-scheduler", QT_TRANSLATE_NOOP("Fleet", "Tell the scheduler"), steps::tellScheduler, false, 30min, true},
    {"cordon-for-drain", QT_TRANSLATE_NOOP("Fleet", "Cordon"), steps::cordonForDrain, true, 30min, true},
    {"cordon-for-tests", QT_TRANSLATE_NOOP("Fleet", "Cordon"), steps::cordonForTests, true, 30min, true},
    {"move-work", QT_TRANSLATE_NOOP("Fleet", "Move its work off"), steps::moveWorkOff, true, kUnhurried, true},
    {"evidence", QT_TRANSLATE_NOOP("Fleet", "Capture evidence"), steps::captureEvidence},
    {"gpu-reset", QT_TRANSLATE_NOOP("Fleet", "Reset the GPUs"), steps::resetGpus, true},
    {"reboot-host", QT_TRANSLATE_NOOP("Fleet", "Reboot and wait for the boot"), steps::rebootHost, true, 1h},
    {"plan", QT_TRANSLATE_NOOP("Fleet", "Read the plan"), steps::checkPlan},
    {"out-of-service", QT_TRANSLATE_NOOP("Fleet", "Take out of service"), steps::takeOutOfService},
    {"reserve", QT_TRANSLATE_NOOP("Fleet", "Reserve for the tests"), steps::reserveForTests, true, 30min, true},
    {"validate", QT_TRANSLATE_NOOP("Fleet", "Validate"), steps::awaitSweep, true, kUnhurried},
    {"burn-in", QT_TRANSLATE_NOOP("Fleet", "Burn in"), steps::awaitBurnIn, true, kUnhurried},
    {"release", QT_TRANSLATE_NOOP("Fleet", "Remove jobs and reservation"), steps::releaseFromTests, false, kUnhurried,
     true, true},
    {"certify", QT_TRANSLATE_NOOP("Fleet", "Sign the certificate"), steps::certifyHandover, true},
    {"cordon", QT_TRANSLATE_NOOP("Fleet", "Cordon"), steps::cordonInOwnName, true, 30min, true},
    {"take-back", QT_TRANSLATE_NOOP("Fleet", "Take out of use"), steps::takeBack, true},
    {"erase", QT_TRANSLATE_NOOP("Fleet", "Erase the disks and read them back"), steps::eraseDisks, true, kUnhurried},
    {"reclaimed", QT_TRANSLATE_NOOP("Fleet", "Hand on to validation"), steps::markReclaimed},
    {"hold-for-work", QT_TRANSLATE_NOOP("Fleet", "Hold until it is re-tested"), steps::holdForWork, true},
    {"power-for-work", QT_TRANSLATE_NOOP("Fleet", "Set power as the job needs"), steps::powerForWork, true, 1h},
    {"power-after-work", QT_TRANSLATE_NOOP("Fleet", "Power on"), steps::powerAfterWork, true, 1h},
    {"try-locator", QT_TRANSLATE_NOOP("Fleet", "Set the locator LED"), steps::tryLocator, true},
    {"grant", QT_TRANSLATE_NOOP("Fleet", "Grant the permit"), steps::grantPermit, true},
    {"check-swaps", QT_TRANSLATE_NOOP("Fleet", "Compare serials with those scanned"), steps::checkSwaps},
    {"new-board", QT_TRANSLATE_NOOP("Fleet", "Take the new address and certificate"), steps::takeNewBoard},
};

const StepEntry *findStep(const QString &id) {
    const auto *found =
        std::ranges::find_if(kSteps, [&id](const StepEntry &entry) { return id == QLatin1String(entry.id); });
    return found == std::end(kSteps) ? nullptr : found;
}

Workflow define(Workflow workflow, const QStringList &stepIds) {
    for (const QString &id : stepIds) {
        const StepEntry &entry = *findStep(id);
        workflow.steps.append({.id = id,
                               .writes = entry.writes,
                               .deadline = entry.deadline,
                               .usesScheduler = entry.usesScheduler,
                               .isCleanUp = entry.isCleanUp});
    }
    return workflow.sealed();
}

/// Nothing is written before the machine behind the address has shown its serial.
Workflow oneWrite(const QString &stepId) {
    return define({.name = stepId}, {"reach", "identity", stepId});
}

Workflow burnIn(const QString &name, const QStringList &firstSteps) {
    return define({.name = name,
                   .onFailure = Trigger::TestsFailed,
                   .onAbandon = Trigger::TestsAbandoned,
                   .recordsFindings = true},
                  firstSteps + QStringList{"reserve", "validate", "burn-in", "release"});
}

/// An incident keeps what its remedy would wipe out, and tests a node without its BMC.
const Workflow *remedialWorkflowFor(ActionKind kind) {
    static const std::map<ActionKind, Workflow> kWorkflows{
        {ActionKind::GpuReset, define({.name = "remedy-gpu-reset"}, {"evidence", "gpu-reset"})},
        {ActionKind::Reboot, define({.name = "remedy-reboot"}, {"evidence", "reboot-host"})},
        {ActionKind::PowerCycle, define({.name = "remedy-power"}, {"evidence", "reach", "identity", "power"})},
        {ActionKind::Replace, define({.name = "remedy-replace"}, {"tell-scheduler", "evidence"})},
        {ActionKind::BurnIn, burnIn("retest", {"plan", "cordon-for-tests", "move-work", "out-of-service"})},
    };
    const auto found = kWorkflows.find(kind);
    return found == kWorkflows.end() ? nullptr : &found->second;
}

} // namespace

const Workflow &workflowFor(const Action &action) {
    static const Workflow kTellScheduler = define({.name = "tell-scheduler"}, {"tell-scheduler"});
    // Enrolment has just read the BMC, and compared it with the profile.
    static const Workflow kFirstBurnIn =
        burnIn("first-burn-in", {"cordon-for-tests", "plan", "move-work", "out-of-service"});
    static const std::map<ActionKind, Workflow> kWorkflows{
        {ActionKind::Enrol, define({.name = "enrol",
                                    .onStart = Trigger::EnrolmentStarted,
                                    .onFailure = Trigger::EnrolmentFailed,
                                    .onAbandon = Trigger::EnrolmentAbandoned,
                                    .recordsFindings = true},
                                   {"reach", "first-login", "identity", "password", "network", "bios", "reboot",
                                    "inventory", "require-profile", "hand-on"})},
        {ActionKind::Adopt, define({.name = "adopt", .recordsFindings = true},
                                   {"reach", "identity", "inventory", "note-profile", "adopt"})},
        {ActionKind::Refresh,
         define({.name = "refresh", .recordsFindings = true}, {"reach", "identity", "inventory", "note-profile"})},
        {ActionKind::BurnIn, burnIn("burn-in", {"plan", "reach", "identity", "cordon-for-tests", "move-work",
                                                "out-of-service", "inventory", "require-profile"})},
        {ActionKind::Drain, define({.name = "drain"}, {"cordon-for-drain", "move-work"})},
        {ActionKind::GpuReset, define({.name = "gpu-reset"}, {"gpu-reset"})},
        {ActionKind::Reboot, define({.name = "reboot"}, {"reboot-host"})},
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
         define({.name = "handover"}, {"reach", "identity", "inventory", "require-profile", "certify"})},
        {ActionKind::Reclaim, define({.name = "reclaim"}, {"reach", "identity", "cordon", "move-work", "take-back",
                                                           "erase", "rotate-password", "reclaimed"})},
        {ActionKind::Erase, define({.name = "erase"}, {"cordon", "move-work", "take-back", "erase"})},
        {ActionKind::PrepareWork,
         define({.name = "prepare"}, {"reach", "identity", "cordon", "move-work", "hold-for-work", "power-for-work",
                                      "try-locator", "grant"})},
        {ActionKind::ReplaceBoard, define({.name = "replace-board"}, {"new-board", "tell-scheduler"})},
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

StepFunction stepFunction(const QString &stepId) {
    if (const StepEntry *entry = findStep(stepId)) {
        return entry->function;
    }
    return [](StepContext &) -> steps::Outcome {
        return Error{ErrorKind::Usage, Tr::tr("The run has a step that this version does not know."),
                     Tr::tr("Use the version that started it, or retry.")};
    };
}

bool needsFleet(const QString &stepId) {
    return stepId == u"certify" || stepId == u"check-swaps";
}

QString stepLabel(const QString &stepId) {
    const StepEntry *entry = findStep(stepId);
    return entry != nullptr ? Tr::tr(entry->label) : stepId;
}

} // namespace fleet
