#pragma once

#include "models/engine/Step.h"

// How a step gets its login.
//
// A new password is stored as pending before it is sent, and becomes the device's own only when a login with it has
// worked. So at every moment one of two stored passwords is right, whenever the process dies.

namespace fleet {

/// The run's connection, signed in with full rights.
Result<BmcConnection *> signIn(StepContext &context);

/// The same, but also content with a login that may do nothing except change its password.
Result<LoginState> signInAnyhow(StepContext &context);

/// The account that we use on the device, and the last password known to work.
Result<Credential> knownCredential(const Services &services, const Settings &settings, const Device &device,
                                   const DeviceType &type, const QString &siteName);

QString pendingPasswordName(const QString &deviceId);
/// The note of which password to try first. Remove it whenever the pending one may have become live.
QString passwordOrderName(const QString &deviceId);
/// The note that the pending one has been sent to the BMC, which has not refused it.
QString sentPasswordMarkName(const QString &deviceId);
/// The changes that make `password` the device's own, and drop the pending one with its notes.
QMap<QString, Secret> passwordSettledAs(const QString &deviceId, const Secret &password);

/// Within the BMC's limits, and with every class of character that a BMC may ask for.
Secret generatePassword(const PasswordPolicy &policy);

} // namespace fleet
