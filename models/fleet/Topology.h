#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

/// Something that servers share, and that can fail for all of them at once.
struct Scope {
    enum class Kind { Rack, NvlinkDomain, Switch, PowerFeed, CoolingLoop, Site };

    Kind kind = Kind::Rack;
    QString key;
    QString name;          ///< "rack A03", "switch leaf-a03".
    QStringList deviceIds; ///< Its servers, less the planned and the retired.
};

/// One pass over the inventory, its cables and `racks` in the settings.
class Topology {
public:
    Topology(const FleetState &fleet, const Settings &settings);

    [[nodiscard]] const Scope *find(const QString &key) const;
    /// Those that serve the device, in the order of Kind.
    [[nodiscard]] QList<const Scope *> scopesOf(const QString &deviceId) const;
    /// Those that serve every one of the devices.
    [[nodiscard]] QList<const Scope *> sharedBy(const QStringList &deviceIds) const;

private:
    void add(Scope::Kind kind, const QString &key, const QString &name, const Device &server);

    QList<Scope> m_scopes;
    QHash<QString, int> m_rowByKey;
    QHash<QString, QList<int>> m_rowsByDevice;
};

/// The loop that `racks` in the settings names for the rack, or else its own if a cooling unit stands in it.
QString coolingLoopOf(const FleetState &fleet, const Settings &settings, const Rack &rack);
/// The servers that a leak at the device may reach: itself, those below it, and those on its loop.
QStringList exposedToLeakAt(const FleetState &fleet, const Settings &settings, const Device &device);

} // namespace fleet
