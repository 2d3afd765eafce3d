#include "models/health/Rules.h"
#include "models/base/Text.h"

namespace fleet {

std::span<const EnumEntry<KernelFault>> entriesOf(KernelFault /*tag*/) {
    static constexpr EnumEntry<KernelFault> kEntries[] = {
        {KernelFault::LostGpu, "lost-gpu", QT_TRANSLATE_NOOP("Fleet", "a GPU that has fallen off the bus")},
        {KernelFault::MachineCheck, "machine-check", QT_TRANSLATE_NOOP("Fleet", "an uncorrected machine check")},
        {KernelFault::FatalPcie, "fatal-pcie", QT_TRANSLATE_NOOP("Fleet", "a fatal PCIe error")},
    };
    return kEntries;
}

std::span<const EnumEntry<ThrottleReason>> entriesOf(ThrottleReason /*tag*/) {
    using enum ThrottleReason;
    static constexpr EnumEntry<ThrottleReason> kEntries[] = {
        {PowerCap, "power-cap", QT_TRANSLATE_NOOP("Fleet", "power cap")},
        {Slowdown, "hw-slowdown", QT_TRANSLATE_NOOP("Fleet", "hardware slowdown")},
        {SoftThermal, "sw-thermal", QT_TRANSLATE_NOOP("Fleet", "software thermal slowdown")},
        {HardThermal, "hw-thermal", QT_TRANSLATE_NOOP("Fleet", "hardware thermal slowdown")},
        {PowerBrake, "power-brake", QT_TRANSLATE_NOOP("Fleet", "power brake")},
    };
    return kEntries;
}

std::span<const EnumEntry<RuleOrigin>> entriesOf(RuleOrigin /*tag*/) {
    static constexpr EnumEntry<RuleOrigin> kEntries[] = {
        {RuleOrigin::BuiltIn, "built-in", QT_TRANSLATE_NOOP("Fleet", "Built in")},
        {RuleOrigin::Changed, "changed", QT_TRANSLATE_NOOP("Fleet", "Changed here")},
        {RuleOrigin::Site, "site", QT_TRANSLATE_NOOP("Fleet", "This site's own")},
    };
    return kEntries;
}

Result<const Rule *> RuleSet::named(const QString &name) const {
    if (const Rule *rule = find(name)) {
        return rule;
    }
    QStringList names;
    for (const Rule &rule : rules) {
        names.append(rule.terms.name);
    }
    return Error{ErrorKind::Usage, Tr::tr("There is no rule \"%1\".").arg(name),
                 Tr::tr("Did you mean \"%1\"?").arg(nearestWord(name, names))};
}

} // namespace fleet
