#pragma once

#include "models/network/Wiring.h"

namespace fleet {

/// A switch's port: what the inventory has at its far end, beside what was heard there.
struct CableCheck {
    enum class Verdict {
        Right,
        Silent, ///< Nothing was heard, or nothing that we know. A host that is off is silent.
        Wrong,
    };

    QString switchId;
    QString port;
    QString wantedId; ///< Empty for a port that should have no cable.
    QString wantedPort;
    QString foundId;
    QString foundPort;
    Verdict verdict = Verdict::Silent;

    [[nodiscard]] QString wantedText(const FleetState &fleet) const;
    [[nodiscard]] QString foundText(const FleetState &fleet) const;
    /// For one that is wrong.
    [[nodiscard]] QString text(const FleetState &fleet) const;
};

/// Names the devices that LLDP and the subnet manager report.
class CableChecker {
public:
    explicit CableChecker(const FleetState &fleet) : m_fleet(fleet) {}

    /// Each port that has a cable in the inventory, or a device that we know on it.
    QList<CableCheck> check(const SwitchState &state);
    /// The wrong ones, as the switches were last read.
    QList<CableCheck> wrongOnes();

private:
    const Device *identify(const Neighbour &neighbour, const Device &wanted, const QString &siteId);
    [[nodiscard]] QString portOf(const Neighbour &neighbour, const Device &device) const;

    const FleetState &m_fleet;
    QMultiHash<QString, const Device *> m_byName; ///< And by MAC. Made only once something is not as planned.
};

} // namespace fleet
