#include "models/rules/RuleIndex.h"

#include "models/base/Text.h"
#include "models/judges/KernelEvents.h"
#include "models/judges/PciAddress.h"
#include "models/judges/Xids.h"

namespace fleet {
namespace {

using Kind = KernelEvent::Kind;
constexpr int kRecentLines = 1024;
constexpr int kQuotedLength = 200;

bool isOn(const Clause &clause) {
    return clause.rule->terms.mode != RuleMode::Off;
}

std::optional<KernelFault> faultOf(Kind kind) {
    switch (kind) {
    case Kind::LostGpu:
        return KernelFault::LostGpu;
    case Kind::MachineCheck:
        return KernelFault::MachineCheck;
    case Kind::PcieError:
        return KernelFault::FatalPcie;
    default:
        return std::nullopt;
    }
}

QString xidText(int code) {
    return judgeXid(code).value_or(TestFinding{}).text;
}

} // namespace

bool RuleIndex::LineClause::lists(int code) const {
    return std::ranges::any_of(codes, [code](CodeRange range) { return range.first <= code && code <= range.last; });
}

bool RuleIndex::LineClause::accepts(const QString &line) const {
    return isOn(clause) && (clause.condition().text.isEmpty() || line.contains(text));
}

RuleIndex::RuleIndex(RulesPointer rules) : m_rules(std::move(rules)), m_uses(entriesOf(Metric{}).size()) {
    for (const Metric metric : {Metric::GpuXid, Metric::GpuUtilisation, Metric::Leak}) {
        m_uses[static_cast<size_t>(metric)] = {.isKept = true, .isRemembered = metric == Metric::GpuXid};
    }
    for (const Rule &rule : m_rules->rules) {
        for (int index = 0; index < rule.conditions.size(); ++index) {
            const Clause clause{&rule, index};
            const Condition &condition = clause.condition();
            if (condition.metric) {
                MetricUse &use = m_uses[static_cast<size_t>(*condition.metric)];
                use.isKept = true;
                use.isRemembered = use.isRemembered || condition.countsPast;
                use.clauses.append(isOn(clause) ? QList{clause} : QList<Clause>());
                continue;
            }
            QList<CodeRange> codes;
            for (const QString &code : condition.xids + condition.sxids) {
                if (const auto range = parseCodeRange(code)) {
                    codes.append(*range);
                }
            }
            m_lineClauses.append(
                {clause, codes, QRegularExpression(condition.kernel), QRegularExpression(condition.text)});
        }
    }
}

QList<Clause> RuleIndex::clausesOfCode(Listing listing, int code, bool isFatal, const QString &line) const {
    const bool isListed = std::ranges::any_of(m_lineClauses, [&](const LineClause &each) {
        return !(each.clause.condition().*listing).isEmpty() && each.lists(code);
    });
    QList<Clause> clauses;
    for (const LineClause &each : m_lineClauses) {
        const Condition &condition = each.clause.condition();
        const QStringList &listed = condition.*listing;
        if (!listed.isEmpty() && code > 0 && condition.isFatal.value_or(isFatal) == isFatal &&
            (each.lists(code) || listed.contains(Condition::kAny) ||
             (!isListed && listed.contains(Condition::kOther))) &&
            each.accepts(line)) {
            clauses.append(each.clause);
        }
    }
    return clauses;
}

QList<LineMatch> RuleIndex::matchXid(int code, bool isFatal) const {
    QList<LineMatch> matches;
    for (const Clause &clause : clausesOfCode(&Condition::xids, code, isFatal, {})) {
        matches.append({.clause = clause, .text = xidText(code)});
    }
    return matches;
}

QList<LineMatch> RuleIndex::readKernel(const QString &message) const {
    QList<LineMatch> matches;
    const QList<KernelEvent> events = readKernelEvents(message);
    for (const KernelEvent &event : events) {
        if (event.kind == Kind::Xid) {
            for (const Clause &clause : clausesOfCode(&Condition::xids, event.code, !event.isMild, event.line)) {
                matches.append({.clause = clause, .address = event.address, .text = xidText(event.code)});
            }
        } else if (event.kind == Kind::SXid) {
            for (const Clause &clause : clausesOfCode(&Condition::sxids, event.code, !event.isMild, event.line)) {
                matches.append({clause, event.address, "NVSwitch", Tr::tr("SXid %1 was reported.").arg(event.code)});
            }
        }
    }
    for (const LineClause &each : m_lineClauses) {
        const Condition &condition = each.clause.condition();
        for (const KernelEvent &event : events) {
            if (const std::optional<KernelFault> fault = condition.fault;
                fault && condition.fault == faultOf(event.kind) && each.accepts(message)) {
                matches.append({each.clause, event.address, {}, Tr::tr("The kernel logged %1.").arg(labelOf(*fault))});
            }
        }
        if (condition.kernel.isEmpty() || !each.accepts(message)) {
            continue;
        }
        if (const auto found = each.kernel.match(message); found.hasMatch()) {
            const QString part = found.captured("part");
            matches.append({each.clause, findPciAddress(part.isEmpty() ? message : part), part,
                            Tr::tr("The kernel logged: %1").arg(message.simplified().right(kQuotedLength))});
        }
    }
    return matches;
}

QList<LineMatch> RuleIndex::matchKernel(const QString &message) const {
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_recent.constFind(message); known != m_recent.cend()) {
            return *known;
        }
    }
    const QList<LineMatch> matches = readKernel(message);
    const std::scoped_lock lock(m_mutex);
    if (m_recent.size() >= kRecentLines) {
        m_recent.clear();
    }
    m_recent.insert(message, matches);
    return matches;
}

QList<LineMatch> RuleIndex::matchNamed(Listing listing, const SignalLine &line) const {
    const bool isAlert = listing == &Condition::alerts;
    const bool isOk = line.level == u"ok";
    const Severity level = parseEnum<Severity>(line.level).value_or(Severity::Warning);
    const auto names = [&](const LineClause &each) {
        return std::ranges::any_of(each.clause.condition().*listing,
                                   [&](const QString &name) { return matchesWildcard(line.code, name); });
    };
    const bool isListed = std::ranges::any_of(m_lineClauses, names);
    const QString summary = joinFilled({line.code, line.text.simplified()}, ": ").left(kQuotedLength);
    QList<LineMatch> matches;
    for (const LineClause &each : m_lineClauses) {
        const Condition &condition = each.clause.condition();
        const QStringList &listed = condition.*listing;
        if (!names(each) && !listed.contains(Condition::kAny) && (isListed || !listed.contains(Condition::kOther))) {
            continue;
        }
        const bool isMet = !isOk && condition.level.value_or(level) == level && each.accepts(line.text);
        if (isAlert && (isMet || (isOk && isOn(each.clause)))) { // Each alert begins and ends by itself.
            matches.append({each.clause, {}, joinFilled({line.code, line.part}, ", "), summary, isOk});
        } else if (isMet) {
            matches.append({each.clause, {}, line.part, summary});
        }
    }
    return matches;
}

QList<QList<LineMatch>> RuleIndex::matchLines(const SignalReport &report) const {
    QList<QList<LineMatch>> matches;
    QString opening; // Of a message that was cut into lines, whose last line says what happened.
    for (const SignalLine &line : report.lines) {
        if (report.source != SignalSource::KernelLog) {
            const bool isAlert = report.source == SignalSource::Alerts;
            matches.append(matchNamed(isAlert ? &Condition::alerts : &Condition::bmcEvents, line));
            continue;
        }
        const bool isEnding =
            !opening.isEmpty() && (line.text.contains(u"section_type: ") || line.text.contains(u"NVRM: fallen off"));
        matches.append(matchKernel(isEnding ? opening + u'\n' + line.text : line.text));
        if (line.text.contains(u"event severity: ") || line.text.contains(u"NVRM: The NVIDIA GPU")) {
            opening = matches.last().isEmpty() ? line.text : QString();
        }
    }
    return matches;
}

} // namespace fleet
