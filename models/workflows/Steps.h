#pragma once

#include "models/engine/Step.h"

// Every step is safe to run again after a crash: it reads first, and writes only what differs.

namespace fleet::steps {

using Outcome = Result<StepOutcome>;

// ContactSteps.cpp
Outcome reach(StepContext &context);
Outcome checkIdentity(StepContext &context);

// PasswordSteps.cpp
Outcome firstLogin(StepContext &context);
Outcome replaceFactoryPassword(StepContext &context);
Outcome rotatePassword(StepContext &context);
Outcome createAccount(StepContext &context);

// SettingSteps.cpp
Outcome setNetwork(StepContext &context);
Outcome stageProfileBios(StepContext &context);
Outcome stageOneBiosAttribute(StepContext &context);
Outcome setBootOnce(StepContext &context);
Outcome setLocator(StepContext &context);

// PowerSteps.cpp
Outcome rebootIfNeeded(StepContext &context);
Outcome changePower(StepContext &context);
Outcome bringPowerTo(StepContext &context, PowerCommand command);

// InventorySteps.cpp
Outcome recordInventory(StepContext &context);
Outcome requireProfile(StepContext &context);
Outcome noteProfile(StepContext &context);
Outcome handOn(StepContext &context);
Outcome markAdopted(StepContext &context);

// DrainSteps.cpp
Outcome tellScheduler(StepContext &context);
Outcome cordonForDrain(StepContext &context);
Outcome cordonForTests(StepContext &context);
Outcome cordonInOwnName(StepContext &context);
/// Turns the cordon that this run placed into a hold that only a passed burn-in lifts.
void keepOutUnder(StepContext &context, HoldKind kind);
Outcome moveWorkOff(StepContext &context);

// HostSteps.cpp
Outcome captureEvidence(StepContext &context);
Outcome resetGpus(StepContext &context);
Outcome rebootHost(StepContext &context);

// BurnInSteps.cpp
Outcome checkPlan(StepContext &context);
Outcome takeOutOfService(StepContext &context);
Outcome reserveForTests(StepContext &context);
Outcome awaitSweep(StepContext &context);
Outcome awaitBurnIn(StepContext &context);
Outcome releaseFromTests(StepContext &context);

// CustodySteps.cpp
Outcome certifyHandover(StepContext &context);
Outcome takeBack(StepContext &context);
Outcome eraseDisks(StepContext &context);
Outcome markReclaimed(StepContext &context);

// NetworkSteps.cpp
Outcome configureSwitch(StepContext &context);
Outcome checkCabling(StepContext &context);
Outcome moveAsCalledFor(StepContext &context);
Outcome moveToProvisioning(StepContext &context);
Outcome moveToTenant(StepContext &context);

// ProvisionSteps.cpp
Outcome askOpenStack(StepContext &context);
Outcome registerInIronic(StepContext &context);
Outcome inspectInIronic(StepContext &context);
Outcome cleanInIronic(StepContext &context);
Outcome provideInIronic(StepContext &context);
Outcome deployInIronic(StepContext &context);
Outcome setBootImage(StepContext &context);
Outcome setMaintenanceImage(StepContext &context);
Outcome restartNode(StepContext &context);
Outcome awaitHost(StepContext &context);

// FirmwareSteps.cpp
Outcome checkImage(StepContext &context);
Outcome flashImage(StepContext &context);
Outcome installDriver(StepContext &context);
Outcome restartBmcIfNeeded(StepContext &context);
Outcome verifyVersion(StepContext &context);
Outcome noteDriver(StepContext &context);
Outcome liftOwnCordon(StepContext &context);

// FloorSteps.cpp
Outcome holdForWork(StepContext &context);
Outcome powerForWork(StepContext &context);
Outcome powerAfterWork(StepContext &context);
Outcome tryLocator(StepContext &context);
Outcome grantPermit(StepContext &context);
Outcome checkSwaps(StepContext &context);
Outcome takeNewBoard(StepContext &context);

} // namespace fleet::steps
