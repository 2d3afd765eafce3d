#pragma once

#include "models/fleet/FleetState.h"
#include "models/ports/SettingsSource.h"

namespace fleet {

/// A device whose signals are wanted: it is in service, or has been.
struct WatchTarget {
    QString id;
    std::shared_ptr<const Device> device;
    DeviceType type;
    QString siteName;
    QString hostAddress; ///< `host[:port]`. Empty for equipment, and for a server that has no name or address.
    bool isServer = false;
};

/// Immutable, so any thread may keep it. The engine makes a new one when a target or the settings change.
class WatchList {
public:
    WatchList(const FleetState &fleet, SettingsPointer settings);

    static bool isWanted(const Device &device);

    [[nodiscard]] const Settings &settings() const { return *m_settings; }
    [[nodiscard]] const QList<WatchTarget> &targets() const { return m_targets; }
    [[nodiscard]] const WatchTarget *find(const QString &deviceId) const;
    /// By a name or a host address, in any case, with or without a domain or a port. None if two devices fit.
    [[nodiscard]] const WatchTarget *named(const QString &name) const;
    /// False once something that collectors rely on has changed. Holds and health are no such thing.
    /// Devices that are still as in `checked`, of which it was true, are not looked at.
    [[nodiscard]] bool describes(const FleetState &fleet, const SettingsPointer &settings,
                                 const RecordTable<Device> &checked = {}) const;

private:
    SettingsPointer m_settings;
    QList<WatchTarget> m_targets;
    QHash<QString, int> m_rowById;
    QHash<QString, int> m_rowByName;
};

using WatchListPointer = std::shared_ptr<const WatchList>;

} // namespace fleet
