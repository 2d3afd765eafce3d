// Every step that a workflow can have.
#include "models/workflows/Catalogue.h"
#include "models/workflows/Steps.h"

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
    bool commits = false;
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
    {"configure-switch", QT_TRANSLATE_NOOP("Fleet", "Apply the changes and read them back"), steps::configureSwitch,
     true, kUnhurried},
    {"cabling", QT_TRANSLATE_NOOP("Fleet", "Check its cabling"), steps::checkCabling, false, kUnhurried},
    {"to-vlan", QT_TRANSLATE_NOOP("Fleet", "Move to its VLAN"), steps::moveAsCalledFor, true, kUnhurried},
    {"to-provisioning", QT_TRANSLATE_NOOP("Fleet", "Move to the provisioning VLAN"), steps::moveToProvisioning, true,
     kUnhurried},
    {"to-tenant", QT_TRANSLATE_NOOP("Fleet", "Move to the tenant's VLAN"), steps::moveToTenant, true, kUnhurried},
    {"openstack", QT_TRANSLATE_NOOP("Fleet", "Ask OpenStack for instances"), steps::askOpenStack, true, kUnhurried},
    {"ironic-register", QT_TRANSLATE_NOOP("Fleet", "Register in Ironic"), steps::registerInIronic, true, kUnhurried},
    {"ironic-inspect", QT_TRANSLATE_NOOP("Fleet", "Inspect through Ironic"), steps::inspectInIronic, true, kUnhurried},
    {"ironic-clean", QT_TRANSLATE_NOOP("Fleet", "Clean through Ironic"), steps::cleanInIronic, true, kUnhurried},
    {"ironic-provide", QT_TRANSLATE_NOOP("Fleet", "Make it available in Ironic"), steps::provideInIronic, true,
     kUnhurried},
    {"ironic-deploy", QT_TRANSLATE_NOOP("Fleet", "Deploy through Ironic"), steps::deployInIronic, true, kUnhurried},
    {"boot-image", QT_TRANSLATE_NOOP("Fleet", "Set the boot image"), steps::setBootImage, true},
    {"maintenance-image", QT_TRANSLATE_NOOP("Fleet", "Set the boot image"), steps::setMaintenanceImage, true},
    {"restart", QT_TRANSLATE_NOOP("Fleet", "Change power and read it back"), steps::restartNode, true, 1h},
    {"await-host", QT_TRANSLATE_NOOP("Fleet", "Wait for its system"), steps::awaitHost, false, kUnhurried},
    {"check-image", QT_TRANSLATE_NOOP("Fleet", "Check the image"), steps::checkImage, false, 2h},
    {"flash", QT_TRANSLATE_NOOP("Fleet", "Write the image"), steps::flashImage, true, kUnhurried, false, false, true},
    {"install-driver", QT_TRANSLATE_NOOP("Fleet", "Install the driver"), steps::installDriver, true, kUnhurried, false,
     false, true},
    {"restart-bmc", QT_TRANSLATE_NOOP("Fleet", "Restart the BMC if needed"), steps::restartBmcIfNeeded, true},
    {"verify-version", QT_TRANSLATE_NOOP("Fleet", "Read the version back"), steps::verifyVersion, false, kUnhurried},
    {"driver", QT_TRANSLATE_NOOP("Fleet", "Read the driver's version"), steps::noteDriver},
    {"lift-cordon", QT_TRANSLATE_NOOP("Fleet", "Tell the scheduler"), steps::liftOwnCordon, false, 30min, true, true},
};

const StepEntry *findStep(const QString &id) {
    const auto *found =
        std::ranges::find_if(kSteps, [&id](const StepEntry &entry) { return id == QLatin1String(entry.id); });
    return found == std::end(kSteps) ? nullptr : found;
}

} // namespace

Workflow withSteps(Workflow workflow, const QStringList &stepIds) {
    workflow.steps.clear();
    for (const QString &id : stepIds) {
        const StepEntry &entry = *findStep(id);
        workflow.steps.append({.id = id,
                               .writes = entry.writes,
                               .deadline = entry.deadline,
                               .usesScheduler = entry.usesScheduler,
                               .isCleanUp = entry.isCleanUp,
                               .commits = entry.commits});
    }
    return workflow.sealed();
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
    return stepId.startsWith(u"to-") ||
           QStringList{"certify", "check-swaps", "cabling", "configure-switch"}.contains(stepId);
}

QString stepLabel(const QString &stepId) {
    const StepEntry *entry = findStep(stepId);
    return entry != nullptr ? Tr::tr(entry->label) : stepId;
}

} // namespace fleet
