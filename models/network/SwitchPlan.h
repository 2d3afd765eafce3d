#pragma once

#include "models/network/SwitchConfig.h"
#include "models/network/Wiring.h"

namespace fleet {

/// What a switch should have, from the inventory's cables.
struct SwitchPlan {
    TextMap wanted;
    TextMap changes; ///< Of `wanted`, what it lacks.
    int number = 0;  ///< Added to the first ASN and loopback. 0 for a switch that routes nothing.
    /// Why the changes may not be made. Empty if they may.
    QString objection;
};

/// Pure, so it is also the preview.
class FabricPlanner {
public:
    FabricPlanner(const FleetState &fleet, const Settings &settings) : m_fleet(fleet), m_settings(settings) {}

    /// `found` is the configuration that the switch has.
    SwitchPlan plan(const Device &device, const TextMap &found);
    /// Against its last reading.
    SwitchPlan plan(const Device &device);

private:
    int numberOf(const Device &device);

    const FleetState &m_fleet;
    const Settings &m_settings;
    QHash<QString, int> m_numbers;
    QHash<QString, SwitchPlan> m_plans;
};

/// Its cables lead only to BMCs and other switches.
bool isOutOfBand(const FleetState &fleet, const Device &device);

/// Why these changes would cut the way by which we reach this switch, another switch or a BMC. Empty if they would not.
QString threatToManagement(const FleetState &fleet, const Settings &settings, const Device &device,
                           const TextMap &found, const TextMap &changes);

/// The switches that we manage, by name. With no site, everywhere.
QList<const Device *> managedSwitches(const FleetState &fleet, const Settings &settings, const QString &siteId = {});

} // namespace fleet
