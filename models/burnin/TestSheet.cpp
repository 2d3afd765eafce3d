#include "models/burnin/TestSheet.h"

#include <algorithm>

namespace fleet {
namespace {

const TestResult *named(const QList<TestResult> &results, const QString &test) {
    const auto found = std::ranges::find(results, test, &TestResult::test);
    return found == results.end() ? nullptr : &*found;
}

} // namespace

std::span<const EnumEntry<TestState>> entriesOf(TestState /*tag*/) {
    using enum TestState;
    static constexpr EnumEntry<TestState> kEntries[] = {
        {Waiting, "waiting", QT_TRANSLATE_NOOP("Fleet", "Waiting")},
        {Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {Judged, "judged"},
        {NotNeeded, "not-needed", QT_TRANSLATE_NOOP("Fleet", "Not needed")},
        {NotRun, "not-run", QT_TRANSLATE_NOOP("Fleet", "Not run")},
    };
    return kEntries;
}

const TestResult *TestSheet::result(const QString &test) const {
    return named(results, test);
}

const TestResult *TestSheet::earlierResult(const QString &test) const {
    return named(earlier, test);
}

bool TestSheet::isDecided() const {
    return std::ranges::any_of(results, &TestResult::stopsNode) ||
           (!results.isEmpty() && std::ranges::all_of(results, &TestResult::isSettled));
}

TestVerdict TestSheet::verdict() const {
    TestVerdict worst = isDecided() && !isWithdrawn ? TestVerdict::Pass : TestVerdict::Incomplete;
    for (const TestResult &result : results) {
        // A test that failed by its own doing has proved nothing about the node.
        worst = worse(worst, result.verdict() == TestVerdict::Application ? TestVerdict::Incomplete : result.verdict());
    }
    return worst;
}

Duration TestSheet::timeLeft(const Plan &plan, Instant now) const {
    Duration left{};
    for (const PlannedTest &test : plan.tests) {
        const TestResult *cell = result(test.name);
        if (cell == nullptr || cell->state == TestState::Waiting) {
            left += test.duration;
        } else if (cell->state == TestState::Running) {
            left += std::max(Duration{}, test.duration - (now - cell->startedAt));
        }
    }
    return isOver() ? Duration{} : left;
}

TestFinding TestSheet::withPartDetails(TestFinding finding) const {
    if (const QString details = facts.partDetails.value(finding.part); !details.isEmpty()) {
        finding.text += u' ' + Tr::tr("%1: %2.").arg(finding.part, details);
    }
    return finding;
}

QList<TestFinding> TestSheet::findings(const Plan &plan) const {
    QList<TestFinding> all;
    for (const TestResult &result : results) {
        const PlannedTest *test = plan.test(result.test);
        for (TestFinding finding : result.findings) {
            finding.text = Tr::tr("%1: %2").arg(test != nullptr ? test->label() : result.test, finding.text);
            all.append(withPartDetails(finding));
        }
    }
    std::ranges::stable_sort(all, [](const TestFinding &left, const TestFinding &right) {
        return worse(right.verdict, left.verdict) != right.verdict;
    });
    return all;
}

QList<TestResult> inheritance(const TestSheet &last, const Plan &lastPlan, const Plan &plan, bool carriesPasses) {
    QList<TestResult> inherited;
    for (const PlannedTest &test : plan.tests) {
        const TestResult *result = last.result(test.name);
        const bool hasSpoken = result != nullptr && (result->state == TestState::Judged || result->stopsNode());
        // What an older run found still counts, until the test has been run again.
        result = hasSpoken ? result : last.earlierResult(test.name);
        if (result == nullptr || test.isSweep()) {
            continue;
        }
        const PlannedTest *before = lastPlan.test(test.name);
        const bool isSame = before != nullptr && *before == test;
        if (carriesPasses && isSame && result->hasPassed() && result->isSettled) {
            inherited.emplace_back(*result).isCarried = true;
        } else if (result->stopsNode() || (isSame && !result->floors.isEmpty())) {
            inherited.append({.test = test.name,
                              .findings = result->stopsNode() ? result->findings : QList<TestFinding>(),
                              .floors = isSame ? result->floors : Figures()});
        }
    }
    return inherited;
}

} // namespace fleet
