#pragma once

#include "models/engine/Step.h"

namespace fleet {

/// Saves the settings. `passwords`, by the name of their credential, go to the secret store and are referred to.
Result<> saveSettings(const Services &services, Settings settings, const QMap<QString, Secret> &passwords,
                      const QMap<QString, Secret> &systemSecrets = {});

/// For a BMC whose password was changed or reset behind our back. A typing error loses nothing.
Result<> correctBmcPassword(const Services &services, const QString &deviceId, const Secret &password);

} // namespace fleet
