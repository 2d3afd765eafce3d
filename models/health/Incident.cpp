#include "models/health/Incident.h"

namespace fleet {

std::span<const EnumEntry<Severity>> entriesOf(Severity /*tag*/) {
    static constexpr EnumEntry<Severity> kEntries[] = {
        {Severity::Info, "info", QT_TRANSLATE_NOOP("Fleet", "Information")},
        {Severity::Warning, "warning", QT_TRANSLATE_NOOP("Fleet", "Warning")},
        {Severity::Critical, "critical", QT_TRANSLATE_NOOP("Fleet", "Critical")},
    };
    return kEntries;
}

std::span<const EnumEntry<RuleMode>> entriesOf(RuleMode /*tag*/) {
    static constexpr EnumEntry<RuleMode> kEntries[] = {
        {RuleMode::Off, "off", QT_TRANSLATE_NOOP("Fleet", "Off")},
        {RuleMode::Observe, "observe", QT_TRANSLATE_NOOP("Fleet", "Observing")},
        {RuleMode::Ask, "ask", QT_TRANSLATE_NOOP("Fleet", "Asks for approval")},
        {RuleMode::Automatic, "automatic", QT_TRANSLATE_NOOP("Fleet", "Automatic")},
    };
    return kEntries;
}

std::span<const EnumEntry<Remedy>> entriesOf(Remedy /*tag*/) {
    static constexpr EnumEntry<Remedy> kEntries[] = {
        {Remedy::None, "none", QT_TRANSLATE_NOOP("Fleet", "Report only")},
        {Remedy::Cordon, "cordon", QT_TRANSLATE_NOOP("Fleet", "Cordon")},
        {Remedy::Drain, "drain", QT_TRANSLATE_NOOP("Fleet", "Drain")},
        {Remedy::GpuReset, "gpu-reset", QT_TRANSLATE_NOOP("Fleet", "GPU reset")},
        {Remedy::Reboot, "reboot", QT_TRANSLATE_NOOP("Fleet", "Reboot")},
        {Remedy::PowerCycle, "power-cycle", QT_TRANSLATE_NOOP("Fleet", "Power cycle")},
        {Remedy::Repair, "repair", QT_TRANSLATE_NOOP("Fleet", "Repair")},
    };
    return kEntries;
}

std::span<const EnumEntry<RuleSubject>> entriesOf(RuleSubject /*tag*/) {
    static constexpr EnumEntry<RuleSubject> kEntries[] = {
        {RuleSubject::Hardware, "hardware", QT_TRANSLATE_NOOP("Fleet", "Hardware")},
        {RuleSubject::Application, "application", QT_TRANSLATE_NOOP("Fleet", "Application")},
        {RuleSubject::Monitoring, "monitoring", QT_TRANSLATE_NOOP("Fleet", "Monitoring")},
        {RuleSubject::Leak, "leak", QT_TRANSLATE_NOOP("Fleet", "Leak")},
    };
    return kEntries;
}

std::span<const EnumEntry<IncidentStage>> entriesOf(IncidentStage /*tag*/) {
    using Stage = IncidentStage;
    static constexpr EnumEntry<IncidentStage> kEntries[] = {
        {Stage::Open, "open", QT_TRANSLATE_NOOP("Fleet", "Open")},
        {Stage::Approval, "approval", QT_TRANSLATE_NOOP("Fleet", "Needs approval")},
        {Stage::Cordon, "cordon", QT_TRANSLATE_NOOP("Fleet", "Cordoning")},
        {Stage::Drain, "drain", QT_TRANSLATE_NOOP("Fleet", "Draining")},
        {Stage::Remedy, "remedy", QT_TRANSLATE_NOOP("Fleet", "Remedying")},
        {Stage::Test, "test", QT_TRANSLATE_NOOP("Fleet", "Load test")},
        {Stage::Settling, "settling", QT_TRANSLATE_NOOP("Fleet", "Settling")},
        {Stage::Repair, "repair", QT_TRANSLATE_NOOP("Fleet", "Needs repair")},
        {Stage::Stuck, "stuck", QT_TRANSLATE_NOOP("Fleet", "Needs a person")},
        {Stage::Resolved, "resolved", QT_TRANSLATE_NOOP("Fleet", "Resolved")},
    };
    return kEntries;
}

const Symptom &Incident::lead() const {
    static const Symptom kNone;
    return symptoms.isEmpty() ? kNone : symptoms.constFirst();
}

QString Incident::owner() const {
    return handling.assignee.isEmpty() ? handling.acknowledgedBy : handling.assignee;
}

} // namespace fleet
