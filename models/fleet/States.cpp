#include "models/fleet/States.h"

namespace fleet {
namespace {

template <typename State>
QString diagram() {
    QString text = "```mermaid\nstateDiagram-v2\n";
    // Mermaid takes no hyphen in a state's id.
    const auto idOf = [](State state) { return nameOf(state).replace(u'-', u'_'); };
    for (const auto &entry : entriesOf(State{})) {
        if (idOf(entry.value) != entry.name) {
            text += QString("    %1: %2\n").arg(idOf(entry.value), entry.name);
        }
    }
    for (const auto &edge : transitionsOf(State{})) {
        text += QString("    %1 --> %2: %3\n").arg(idOf(edge.from), idOf(edge.to), nameOf(edge.trigger));
    }
    return text + "```\n";
}

} // namespace

std::span<const EnumEntry<Lifecycle>> entriesOf(Lifecycle /*tag*/) {
    using enum Lifecycle;
    static constexpr EnumEntry<Lifecycle> kEntries[] = {
        {Planned, "planned", QT_TRANSLATE_NOOP("Fleet", "Planned")},
        {Discovered, "discovered", QT_TRANSLATE_NOOP("Fleet", "Discovered")},
        {Enrolling, "enrolling", QT_TRANSLATE_NOOP("Fleet", "Enrolling")},
        {Validating, "validating", QT_TRANSLATE_NOOP("Fleet", "Validating")},
        {BurnIn, "burn-in", QT_TRANSLATE_NOOP("Fleet", "Burn-in")},
        {Available, "available", QT_TRANSLATE_NOOP("Fleet", "Available")},
        {Repair, "repair", QT_TRANSLATE_NOOP("Fleet", "Repair")},
        {Retired, "retired", QT_TRANSLATE_NOOP("Fleet", "Retired")},
    };
    return kEntries;
}

std::span<const EnumEntry<Health>> entriesOf(Health /*tag*/) {
    static constexpr EnumEntry<Health> kEntries[] = {
        {Health::Unknown, "unknown", QT_TRANSLATE_NOOP("Fleet", "Unknown")},
        {Health::Ok, "ok", QT_TRANSLATE_NOOP("Fleet", "OK")},
        {Health::Degraded, "degraded", QT_TRANSLATE_NOOP("Fleet", "Degraded")},
        {Health::Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")},
    };
    return kEntries;
}

std::span<const EnumEntry<Custody>> entriesOf(Custody /*tag*/) {
    static constexpr EnumEntry<Custody> kEntries[] = {
        {Custody::Provider, "provider", QT_TRANSLATE_NOOP("Fleet", "Provider")},
        {Custody::Customer, "customer", QT_TRANSLATE_NOOP("Fleet", "Customer")},
        {Custody::Reclaim, "reclaim", QT_TRANSLATE_NOOP("Fleet", "Reclaim")},
        {Custody::Quarantine, "quarantine", QT_TRANSLATE_NOOP("Fleet", "Quarantine")},
    };
    return kEntries;
}

std::span<const EnumEntry<HoldKind>> entriesOf(HoldKind /*tag*/) {
    static constexpr EnumEntry<HoldKind> kEntries[] = {
        {HoldKind::Cordon, "cordon", QT_TRANSLATE_NOOP("Fleet", "Cordoned")},
        {HoldKind::Permit, "permit", QT_TRANSLATE_NOOP("Fleet", "Permit to touch")},
        {HoldKind::Inspection, "inspection", QT_TRANSLATE_NOOP("Fleet", "Held for inspection")},
        {HoldKind::Quarantine, "quarantine", QT_TRANSLATE_NOOP("Fleet", "Quarantined")},
        {HoldKind::BurnIn, "burn-in", QT_TRANSLATE_NOOP("Fleet", "Held for burn-in")},
        {HoldKind::Outside, "outside", QT_TRANSLATE_NOOP("Fleet", "Cordoned in its scheduler")},
        {HoldKind::Leak, "leak", QT_TRANSLATE_NOOP("Fleet", "Held after a leak")},
        {HoldKind::Work, "work", QT_TRANSLATE_NOOP("Fleet", "Held for repair work")},
        {HoldKind::Reclaim, "reclaim", QT_TRANSLATE_NOOP("Fleet", "Held until erased and tested")},
    };
    return kEntries;
}

std::span<const EnumEntry<PowerState>> entriesOf(PowerState /*tag*/) {
    using enum PowerState;
    static constexpr EnumEntry<PowerState> kEntries[] = {
        {Unknown, "Unknown", QT_TRANSLATE_NOOP("Fleet", "Unknown")},
        {On, "On", QT_TRANSLATE_NOOP("Fleet", "On")},
        {Off, "Off", QT_TRANSLATE_NOOP("Fleet", "Off")},
        {PoweringOn, "PoweringOn", QT_TRANSLATE_NOOP("Fleet", "Powering on")},
        {PoweringOff, "PoweringOff", QT_TRANSLATE_NOOP("Fleet", "Powering off")},
        {Paused, "Paused", QT_TRANSLATE_NOOP("Fleet", "Paused")},
    };
    return kEntries;
}

std::span<const EnumEntry<Trigger>> entriesOf(Trigger /*tag*/) {
    using enum Trigger;
    static constexpr EnumEntry<Trigger> kEntries[] = {
        {None, "none"},
        {EnrolmentStarted, "enrolment-started"},
        {EnrolmentPassed, "enrolment-passed"},
        {EquipmentEnrolled, "equipment-enrolled"},
        {EnrolmentFailed, "enrolment-failed"},
        {EnrolmentAbandoned, "enrolment-abandoned"},
        {Adopted, "adopted"},
        {ValidationStarted, "validation-started"},
        {ValidationPassed, "validation-passed"},
        {TestsPassed, "tests-passed"},
        {TestsFailed, "tests-failed"},
        {TestsAbandoned, "tests-abandoned"},
        {RemediesFailed, "remedies-failed"},
        {Retired, "retired"},
        {Quarantined, "quarantined"},
        {ReleasedToProvider, "released-to-provider"},
        {ReleasedToCustomer, "released-to-customer"},
        {ReleasedToReclaim, "released-to-reclaim"},
        {HandedOver, "handed-over"},
        {TakenBack, "taken-back"},
        {Revalidated, "erased-and-revalidated"},
    };
    return kEntries;
}

std::span<const Transition<Lifecycle>> transitionsOf(Lifecycle /*tag*/) {
    using enum Lifecycle;
    static constexpr Transition<Lifecycle> kTransitions[] = {
        {Planned, Trigger::EnrolmentStarted, Enrolling},
        {Repair, Trigger::EnrolmentStarted, Enrolling},
        {Enrolling, Trigger::EnrolmentPassed, Validating},
        {Enrolling, Trigger::EquipmentEnrolled, Available},
        {Enrolling, Trigger::EnrolmentFailed, Repair},
        {Enrolling, Trigger::EnrolmentAbandoned, Planned},
        {Available, Trigger::ValidationStarted, Validating},
        {Repair, Trigger::ValidationStarted, Validating},
        {Validating, Trigger::ValidationPassed, BurnIn},
        {Validating, Trigger::TestsFailed, Repair},
        {BurnIn, Trigger::TestsPassed, Available},
        {BurnIn, Trigger::TestsFailed, Repair},
        {BurnIn, Trigger::TestsAbandoned, Validating},
        {Available, Trigger::RemediesFailed, Repair},
        {Validating, Trigger::RemediesFailed, Repair},
        {Planned, Trigger::Adopted, Available},
        {Discovered, Trigger::Adopted, Available},
        {Planned, Trigger::Retired, Retired},
        {Discovered, Trigger::Retired, Retired},
        {Validating, Trigger::Retired, Retired},
        {Available, Trigger::Retired, Retired},
        {Repair, Trigger::Retired, Retired},
    };
    return kTransitions;
}

std::span<const Transition<Custody>> transitionsOf(Custody /*tag*/) {
    using enum Custody;
    static constexpr Transition<Custody> kTransitions[] = {
        {Provider, Trigger::Quarantined, Quarantine},        {Customer, Trigger::Quarantined, Quarantine},
        {Reclaim, Trigger::Quarantined, Quarantine},         {Quarantine, Trigger::ReleasedToProvider, Provider},
        {Quarantine, Trigger::ReleasedToCustomer, Customer}, {Quarantine, Trigger::ReleasedToReclaim, Reclaim},
        {Provider, Trigger::HandedOver, Customer},           {Customer, Trigger::TakenBack, Reclaim},
        {Reclaim, Trigger::Revalidated, Provider},
    };
    return kTransitions;
}

QString stateDiagrams() {
    return "## Lifecycle\n\n" + diagram<Lifecycle>() + "\n## Custody\n\n" + diagram<Custody>();
}

} // namespace fleet
