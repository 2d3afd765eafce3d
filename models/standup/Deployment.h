#pragma once

#include "models/engine/Ledger.h"
#include "models/network/Cabling.h"
#include "models/network/SwitchPlan.h"

#include <array>

namespace fleet {

enum class Stage { Inventory, OutOfBand, Enrolment, Fabric, BurnIn, Handover };
std::span<const EnumEntry<Stage>> entriesOf(Stage tag);

/// A stage's exit check.
struct StageCheck {
    int done = 0;
    int total = 0;
    QString blocker; ///< Of the first device that has not passed.
    QString deviceId;
    bool isStuck = false; ///< It will not pass without a person.

    [[nodiscard]] bool hasPassed() const { return done == total; }
};

struct RackProgress {
    std::array<StageCheck, 6> stages;
    /// What a plan would ask for now.
    QList<std::pair<ActionKind, QString>> due;

    [[nodiscard]] const StageCheck &at(Stage stage) const { return stages.at(static_cast<size_t>(stage)); }
    /// Nothing once all have passed.
    [[nodiscard]] std::optional<Stage> stage() const;
};

/// Pure, so it is also the preview.
class Surveyor {
public:
    Surveyor(const FleetState &fleet, const Settings &settings, Instant now);

    RackProgress progressOf(const Rack &rack, const RackPlan &plan);

private:
    class Walk;

    const FleetState &m_fleet;
    const Settings &m_settings;
    Instant m_now;
    FabricPlanner m_planner;
    QList<CableCheck> m_miswires;
};

/// For `apply-plan` and `stop-plan`. Applying a plan that is in force, or has been met, changes nothing.
void changePlan(Ledger &ledger, const Action &action, const Settings &settings);
void advancePlans(Ledger &ledger, const Settings &settings);

/// The last is over, and if it did not work, long enough ago. A person's cancel stands for a day.
bool mayAskAgain(const Action *last, Instant now);

} // namespace fleet
