#pragma once

#include "models/base/EnumNames.h"

#include <span>

namespace fleet {

enum class Lifecycle { Planned, Discovered, Enrolling, Validating, BurnIn, Available, Repair, Retired };
enum class Health { Unknown, Ok, Degraded, Failed };
enum class Custody { Provider, Customer, Reclaim, Quarantine };
enum class HoldKind {
    Cordon,
    Permit,     ///< A technician has hands in the machine.
    Inspection, ///< A write's outcome could not be read back.
    Quarantine,
    BurnIn,  ///< It is being emptied for its tests.
    Outside, ///< Somebody else's cordon or drain, found in its scheduler.
    Leak,    ///< Coolant may have reached it. It stays off until a person has inspected it.
    Work,    ///< It is being worked on. It stays out until it has passed its tests again.
    Reclaim, ///< A tenant's data may be on it.
};
enum class PowerState { Unknown, On, Off, PoweringOn, PoweringOff, Paused };

enum class Trigger {
    None,
    EnrolmentStarted,
    EnrolmentPassed,
    EquipmentEnrolled,
    EnrolmentFailed,
    EnrolmentAbandoned,
    Adopted,
    ValidationStarted,
    ValidationPassed,
    TestsPassed,
    TestsFailed,
    TestsAbandoned,
    RemediesFailed,
    Retired,
    Quarantined,
    ReleasedToProvider,
    ReleasedToCustomer,
    ReleasedToReclaim,
    HandedOver,
    TakenBack,
    Revalidated,
};

std::span<const EnumEntry<Lifecycle>> entriesOf(Lifecycle tag);
std::span<const EnumEntry<Health>> entriesOf(Health tag);
std::span<const EnumEntry<Custody>> entriesOf(Custody tag);
std::span<const EnumEntry<HoldKind>> entriesOf(HoldKind tag);
std::span<const EnumEntry<PowerState>> entriesOf(PowerState tag);
std::span<const EnumEntry<Trigger>> entriesOf(Trigger tag);

template <typename State>
struct Transition {
    State from;
    Trigger trigger;
    State to;
};

std::span<const Transition<Lifecycle>> transitionsOf(Lifecycle tag);
std::span<const Transition<Custody>> transitionsOf(Custody tag);

/// Where `trigger` leads from `from`, or nothing if the table has no such edge.
template <typename State>
std::optional<State> stateAfter(State from, Trigger trigger) {
    for (const auto &transition : transitionsOf(from)) {
        if (transition.from == from && transition.trigger == trigger) {
            return transition.to;
        }
    }
    return std::nullopt;
}

/// Both tables as Mermaid diagrams in Markdown: the text of docs/states.md.
QString stateDiagrams();

} // namespace fleet
