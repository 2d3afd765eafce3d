#pragma once

#include "models/base/Result.h"
#include "models/health/RuleTerms.h"
#include "models/telemetry/Metric.h"

namespace fleet {

/// Faults that the kernel words in too many ways for one pattern.
enum class KernelFault { LostGpu, MachineCheck, FatalPcie };
/// The values are the driver's bits.
enum class ThrottleReason {
    None = 0,
    PowerCap = 0x4,
    Slowdown = 0x8,
    SoftThermal = 0x20,
    HardThermal = 0x40,
    PowerBrake = 0x80
};
std::span<const EnumEntry<KernelFault>> entriesOf(KernelFault tag);
std::span<const EnumEntry<ThrottleReason>> entriesOf(ThrottleReason tag);

/// One way that a rule's fault shows. docs/rules.md explains each member.
struct Condition {
    /// In place of a code or a name: whatever no rule lists, not even one that is off.
    static constexpr auto kOther = "other";
    static constexpr auto kAny = "any";

    // The signal: exactly one of these.
    std::optional<Metric> metric;
    QStringList xids; ///< Codes, and ranges such as `144-150`.
    QStringList sxids;
    std::optional<KernelFault> fault;
    QString kernel;        ///< A pattern.
    QStringList bmcEvents; ///< Wildcards on a MessageId.
    QStringList alerts;    ///< Wildcards on a name.

    // For a metric that is no counter.
    std::optional<double> above;
    std::optional<double> below;
    QList<ThrottleReason> reasons;
    QList<ThrottleReason> withoutReasons;
    bool isBelowBest = false;
    bool needsLoad = false;
    bool needsChange = false;
    Duration lasting{};

    // For a line.
    std::optional<bool> isFatal;
    QString text; ///< A pattern.
    std::optional<Severity> level;

    // For a counter or a line.
    int times = 1;
    Duration within{};
    Duration apart{};
    bool countsPast = false;

    /// It begins and ends, where the others only happen.
    [[nodiscard]] bool isState() const {
        return metric ? traitsOf(*metric).kind != MetricKind::Counter : !alerts.isEmpty();
    }

    bool operator==(const Condition &) const = default;
    static void fields(auto &self, auto &&field) {
        field("metric", self.metric);
        field("xid", self.xids);
        field("sxid", self.sxids);
        field("fault", self.fault);
        field("kernel", self.kernel);
        field("bmc", self.bmcEvents);
        field("alert", self.alerts);
        field("above", self.above);
        field("below", self.below);
        field("reasons", self.reasons);
        field("without", self.withoutReasons);
        field("below_best", self.isBelowBest);
        field("under_load", self.needsLoad);
        field("was_well", self.needsChange);
        field("for", self.lasting);
        field("fatal", self.isFatal);
        field("text", self.text);
        field("level", self.level);
        field("times", self.times);
        field("within", self.within);
        field("apart", self.apart);
        field("past", self.countsPast);
    }
};

enum class RuleOrigin { BuiltIn, Changed, Site };
std::span<const EnumEntry<RuleOrigin>> entriesOf(RuleOrigin tag);

struct Rule {
    RuleTerms terms;
    QList<Condition> conditions; ///< Any one is enough.
    RuleOrigin origin = RuleOrigin::BuiltIn;
};

/// The rules in force: the built-in ones, with the site's laid over them.
struct RuleSet {
    QList<Rule> rules;
    /// The site's rules.yaml, as it is journalled.
    QString siteText;

    [[nodiscard]] const Rule *find(const QString &name) const {
        const auto found = std::ranges::find(rules, name, [](const Rule &rule) { return rule.terms.name; });
        return found == rules.end() ? nullptr : &*found;
    }
    /// The same, with an error that suggests the nearest name.
    [[nodiscard]] Result<const Rule *> named(const QString &name) const;
};

} // namespace fleet
