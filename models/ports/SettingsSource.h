#pragma once

#include "models/settings/Settings.h"

#include <memory>

namespace fleet {

using SettingsPointer = std::shared_ptr<const Settings>;

struct Plan;

/// All calls block, and may come from any thread.
class SettingsSource {
public:
    virtual ~SettingsSource() = default;
    /// Cheap, and the same pointer, while nothing has changed.
    virtual Result<SettingsPointer> load() = 0;
    virtual Result<> save(const Settings &settings) = 0;

    /// Burn-in plans: the built-in ones, and the site's own.
    virtual QStringList planNames() = 0;
    virtual Result<Plan> plan(const QString &name) = 0;
};

} // namespace fleet
