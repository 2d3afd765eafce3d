#include "models/rules/RuleEntry.h"

#include "models/base/Digest.h"
#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/burnin/Plan.h"

#include <QRegularExpression>

namespace fleet {
namespace {

constexpr int kMaxPatternLength = 1000;
constexpr int kMaxListLength = 200;
constexpr int kMaxTitleLength = 120;
constexpr int kMaxRunbookLength = 4000;

Error fault(const QString &cause, const QString &remedy) {
    return {ErrorKind::Input, cause, remedy};
}

Result<> checkPattern(const QString &pattern) {
    if (pattern.size() > kMaxPatternLength) {
        return fault(Tr::tr("A pattern is longer than %1 characters.").arg(kMaxPatternLength),
                     Tr::tr("Split it over several conditions."));
    }
    if (const QRegularExpression compiled(pattern); !compiled.isValid()) {
        return fault(Tr::tr("\"%1\" is not a regular expression: %2.").arg(pattern, compiled.errorString()),
                     Tr::tr("Put a backslash before a bracket that is meant as itself."));
    }
    return {};
}

/// The names of the members that differ from their defaults.
QStringList keysGiven(const Condition &condition) {
    const auto encoded = [](const Condition &source) { return QJsonDocument::fromJson(json::encode(source)).object(); };
    const QJsonObject usual = encoded({});
    const QJsonObject given = encoded(condition);
    QStringList keys = given.keys();
    keys.removeIf([&](const QString &key) { return given[key] == usual[key]; });
    return keys;
}

QStringList keysThatFit(const Condition &condition) {
    const QStringList counting{"times", "within", "apart"};
    if (condition.metric) {
        switch (traitsOf(*condition.metric).kind) {
        case MetricKind::Counter:
            return counting + QStringList{"past"};
        case MetricKind::Gauge:
            return {"above", "below", "below_best", "under_load", "was_well", "for"};
        case MetricKind::Bits:
            return {"reasons", "without", "under_load", "was_well", "for"};
        default:
            return {"under_load", "was_well", "for"};
        }
    }
    if (!condition.alerts.isEmpty()) {
        return {"level", "text"};
    }
    if (!condition.bmcEvents.isEmpty()) {
        return counting + QStringList{"level", "text"};
    }
    return counting +
           (condition.xids.isEmpty() && condition.sxids.isEmpty() ? QStringList{"text"} : QStringList{"fatal", "text"});
}

Result<> checkKeys(const Condition &condition) {
    const QStringList signalKeys{"metric", "xid", "sxid", "fault", "kernel", "bmc", "alert"};
    QStringList keys = keysGiven(condition);
    if (const qsizetype count = keys.removeIf([&](const QString &key) { return signalKeys.contains(key); });
        count != 1) {
        return fault(Tr::tr("A condition names %1 signals.").arg(count),
                     Tr::tr("Give each exactly one of: %1.").arg(signalKeys.join(", ")));
    }
    const QStringList fitting = keysThatFit(condition);
    for (const QString &key : keys) {
        if (!fitting.contains(key)) {
            return fault(Tr::tr("\"%1\" means nothing for this signal.").arg(key),
                         Tr::tr("It takes: %1.").arg(fitting.join(", ")));
        }
    }
    return {};
}

Result<> checkMetric(const Condition &condition, Metric metric) {
    const MetricKind kind = traitsOf(metric).kind;
    if (kind == MetricKind::Code) {
        return fault(Tr::tr("%1 holds the last code, and is no measure.").arg(nameOf(metric)),
                     Tr::tr("Write \"xid: [48]\", which reads both it and the kernel log."));
    }
    if (kind == MetricKind::Gauge && !condition.above && !condition.below && !condition.isBelowBest) {
        return fault(Tr::tr("%1 has no limit.").arg(nameOf(metric)), Tr::tr("Add above, below or below_best."));
    }
    if (condition.above && condition.below && *condition.below > *condition.above) {
        return fault(
            Tr::tr("Every reading is either above %1 or below %2.").arg(*condition.above).arg(*condition.below),
            Tr::tr("Make below the lower limit and above the upper."));
    }
    if (kind == MetricKind::Bits && condition.reasons.isEmpty()) {
        return fault(Tr::tr("%1 has no reasons.").arg(nameOf(metric)),
                     Tr::tr("List some of: %1.").arg(namesOf<ThrottleReason>().join(", ")));
    }
    return {};
}

Result<> checkRule(const Rule &rule) {
    const RuleTerms &terms = rule.terms;
    if (rule.conditions.isEmpty() || rule.conditions.size() > kMaxConditions) {
        return fault(Tr::tr("It has %1 conditions.").arg(rule.conditions.size()),
                     Tr::tr("List from 1 to %1 under \"when\".").arg(kMaxConditions));
    }
    if (terms.title.size() > kMaxTitleLength || terms.runbook.size() > kMaxRunbookLength) {
        return fault(Tr::tr("Its title or its runbook is too long."),
                     Tr::tr("Keep them to %1 and %2 characters.").arg(kMaxTitleLength).arg(kMaxRunbookLength));
    }
    if (terms.remedy != Remedy::None &&
        (terms.subject == RuleSubject::Application || terms.subject == RuleSubject::Monitoring)) {
        return fault(Tr::tr("It is about %1, for which no node is disturbed.").arg(nameOf(terms.subject)),
                     Tr::tr("Write \"remedy: none\", or \"about: hardware\"."));
    }
    if (terms.subject == RuleSubject::Leak && terms.remedy > Remedy::Drain) {
        return fault(Tr::tr("A machine that may be wet is never reset or powered."),
                     Tr::tr("Write \"remedy: drain\"."));
    }
    if (!terms.proof.isEmpty() && terms.plan.isEmpty()) {
        return fault(Tr::tr("It has a proof and no plan."), Tr::tr("Name the plan that has those tests."));
    }
    return {};
}

Result<RuleMode> modeOf(const QString &text) {
    if (const auto mode = parseYesNo(text) == false ? RuleMode::Off : parseEnum<RuleMode>(text)) {
        return *mode;
    }
    return fault(Tr::tr("\"%1\" is not a mode.").arg(text),
                 Tr::tr("Use one of: %1.").arg(namesOf<RuleMode>().join(", ")));
}

QString versionOf(Rule rule) {
    rule.terms.version.clear();
    const QByteArray whole = json::encode(rule.terms) + json::encode(rule.conditions);
    return QString::fromLatin1(sha256Hex(whole).left(8));
}

Result<Rule> merged(Rule rule, const RuleEntry &entry) {
    RuleTerms &terms = rule.terms;
    if (entry.mode) {
        FLEET_ASSIGN(terms.mode, modeOf(*entry.mode));
    }
    terms.title = entry.title.value_or(terms.title).simplified();
    terms.title = terms.title.isEmpty() ? terms.name : terms.title;
    terms.subject = entry.subject.value_or(terms.subject);
    terms.severity = entry.severity.value_or(terms.severity);
    terms.remedy = entry.remedy.value_or(terms.remedy);
    terms.clearsAfter = entry.clearsAfter.value_or(terms.clearsAfter);
    terms.plan = entry.plan.value_or(terms.plan);
    terms.proof = entry.proof.value_or(terms.proof);
    terms.runbook = entry.runbook.value_or(terms.runbook);
    rule.conditions = entry.conditions.value_or(rule.conditions);
    if (terms.remedy >= Remedy::GpuReset && terms.plan.isEmpty() && terms.proof.isEmpty()) {
        const bool isOfGpus =
            terms.remedy == Remedy::GpuReset || std::ranges::any_of(rule.conditions, [](const Condition &condition) {
                return condition.metric ? isOfGpu(*condition.metric) : !(condition.xids + condition.sxids).isEmpty();
            });
        terms.plan = isOfGpus ? "gpu-retest" : "host-retest";
        terms.proof = QStringList{isOfGpus ? "gemm" : "stress"};
    }
    FLEET_TRY(checkRule(rule));
    terms.version = versionOf(rule);
    return rule;
}

} // namespace

std::optional<CodeRange> parseCodeRange(const QString &text) {
    static const QRegularExpression kRange(R"(\A([1-9]\d{0,5})(?: ?- ?([1-9]\d{0,5}))?\z)");
    const auto match = kRange.match(text);
    const CodeRange range{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    return match.hasMatch() && range.first <= range.last ? std::optional(range) : std::nullopt;
}

Result<> checkCondition(const Condition &condition) {
    FLEET_TRY(checkKeys(condition));
    FLEET_TRY(checkPattern(condition.kernel));
    FLEET_TRY(checkPattern(condition.text));
    if ((condition.xids + condition.sxids + condition.bmcEvents + condition.alerts).size() > kMaxListLength) {
        return fault(Tr::tr("A condition lists more than %1 codes or names.").arg(kMaxListLength),
                     Tr::tr("Use ranges or wildcards."));
    }
    for (const QString &code : condition.xids + condition.sxids) {
        if (code != Condition::kOther && code != Condition::kAny && !parseCodeRange(code)) {
            return fault(Tr::tr("\"%1\" is not a code.").arg(code),
                         Tr::tr("Write a list such as [48, 144-150], or other, or any."));
        }
    }
    if (condition.times < 1 || (condition.times > 1) != (condition.within > 0s)) {
        return fault(Tr::tr("\"times\" and \"within\" go together, and times is at least 2."),
                     Tr::tr("Write both, as in \"times: 3, within: 1h\", or neither."));
    }
    return condition.metric ? checkMetric(condition, *condition.metric) : Result<>();
}

Result<> layOver(RuleSet &set, const RuleEntry &entry, bool isBuiltIn) {
    if (!isPlanName(entry.name)) {
        return fault(Tr::tr("\"%1\" is not a rule's name.").arg(entry.name),
                     Tr::tr("Give it a \"name\" of up to 40 letters, digits and hyphens."));
    }
    const auto known = std::ranges::find(set.rules, entry.name, [](const Rule &rule) { return rule.terms.name; });
    const bool isNew = known == set.rules.end();
    if (isNew && !entry.conditions) {
        QStringList names;
        for (const Rule &rule : set.rules) {
            names.append(rule.terms.name);
        }
        return fault(Tr::tr("There is no rule \"%1\" to change.").arg(entry.name),
                     Tr::tr("Did you mean \"%1\"? A new rule needs \"when\".").arg(nearestWord(entry.name, names)));
    }
    if (isNew && set.rules.size() >= kMaxRules) {
        return fault(Tr::tr("There are more than %1 rules.").arg(kMaxRules), Tr::tr("Join some, or remove them."));
    }
    const Rule fresh{.terms = {.name = entry.name}, .origin = isBuiltIn ? RuleOrigin::BuiltIn : RuleOrigin::Site};
    auto rule = merged(isNew ? fresh : *known, entry);
    if (!rule) {
        return fault(Tr::tr("The rule \"%1\": %2").arg(entry.name, rule.error().cause), rule.error().remedy);
    }
    if (isNew) {
        set.rules.append(*rule);
    } else if (rule->terms.version != known->terms.version) {
        *known = *rule;
        known->origin = RuleOrigin::Changed;
    }
    return {};
}

} // namespace fleet
