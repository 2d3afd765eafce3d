#include "models/burnin/Plan.h"

#include "models/base/Text.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

constexpr int kMaxTests = 100;
constexpr int kMaxCommandLength = 16'000;

Result<> checkJudging(const PlannedTest &test) {
    const QStringList judges = judgedTools() + QStringList{PlannedTest::kPatternJudge};
    if (!judges.contains(test.judge)) {
        return Error{ErrorKind::Input,
                     test.judge.isEmpty() ? Tr::tr("It has no judge.")
                                          : Tr::tr("There is no judge \"%1\".").arg(test.judge),
                     Tr::tr("Use one of: %1.").arg(judges.join(", "))};
    }
    if (test.judge != PlannedTest::kPatternJudge && test.patterns != Patterns{}) {
        return Error{ErrorKind::Input, Tr::tr("Its patterns would not be used."), Tr::tr("Write \"judge: patterns\".")};
    }
    FLEET_TRY(checkPatterns(test.patterns));
    for (const Limit &limit : test.limits) {
        if (limit.figure.isEmpty() || (!limit.min && !limit.max)) {
            return Error{ErrorKind::Input, Tr::tr("One of its limits is not whole."),
                         Tr::tr("Give each a figure, and a min or a max.")};
        }
    }
    if (std::ranges::any_of(test.compare, [](double percent) { return percent < 1 || percent > 99; })) {
        return Error{ErrorKind::Input, Tr::tr("A value under compare is out of range."),
                     Tr::tr("Give per cent, from 1 to 99.")};
    }
    return {};
}

Result<> checkTest(const PlannedTest &test) {
    if (!isPlanName(test.name) || test.isSweep()) {
        return Error{ErrorKind::Input, Tr::tr("Its name cannot be used."),
                     Tr::tr("Use up to 40 letters, digits and hyphens, other than sweep and final-sweep.")};
    }
    if (test.command.trimmed().isEmpty() || std::max(test.command.size(), test.partner.size()) > kMaxCommandLength) {
        return Error{ErrorKind::Input, Tr::tr("Its command is missing or too long."),
                     Tr::tr("Give one of at most %1 characters.").arg(kMaxCommandLength)};
    }
    if (test.duration < 1s || test.timeLimit() <= test.duration || test.timeLimit() > 24h * 28) {
        return Error{ErrorKind::Input, Tr::tr("Its duration is missing, or does not fit its timeout."),
                     Tr::tr("Give a duration from 1s up, and a longer timeout of at most 28d, or none.")};
    }
    if (test.scope == TestScope::Node && !test.partner.isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("It has a partner, and runs on one node."),
                     Tr::tr("Give it the scope pair, rack or cluster.")};
    }
    if (test.scope != TestScope::Node && test.thermal) {
        return Error{ErrorKind::Input, Tr::tr("Temperatures are recorded only for a test on one node."),
                     Tr::tr("Remove thermal, or give it the scope node.")};
    }
    return checkJudging(test);
}

Result<QList<PlannedTest>> mergedTests(const PlanFile &file, const Plan &base) {
    QList<PlannedTest> tests = base.tests;
    tests.removeIf([](const PlannedTest &test) { return test.isSweep(); });
    QSet<QString> written;
    for (const PlannedTest &test : file.tests) {
        if (written.contains(test.name)) {
            return Error{ErrorKind::Input, Tr::tr("Two tests are called \"%1\".").arg(test.name),
                         Tr::tr("Rename one.")};
        }
        written.insert(test.name);
        const auto same = std::ranges::find(tests, test.name, &PlannedTest::name);
        (same != tests.end() ? *same : tests.emplace_back()) = test;
    }
    QStringList names;
    std::ranges::transform(tests, std::back_inserter(names), &PlannedTest::name);
    for (const QString &name : file.skip + file.durations.keys()) {
        if (!names.contains(name)) {
            return Error{ErrorKind::Input, Tr::tr("There is no test \"%1\" to skip or to time.").arg(name),
                         Tr::tr("The tests are: %1.").arg(names.join(", "))};
        }
    }
    tests.removeIf([&file](const PlannedTest &test) { return file.skip.contains(test.name); });
    for (PlannedTest &test : tests) {
        test.duration = file.durations.value(test.name, test.duration);
    }
    return tests;
}

} // namespace

std::span<const EnumEntry<TestScope>> entriesOf(TestScope /*tag*/) {
    using enum TestScope;
    static constexpr EnumEntry<TestScope> kEntries[] = {
        {Node, "node"}, {Pair, "pair"}, {Rack, "rack"}, {Cluster, "cluster"}};
    return kEntries;
}

std::span<const EnumEntry<TestNeed>> entriesOf(TestNeed /*tag*/) {
    static constexpr EnumEntry<TestNeed> kEntries[] = {{TestNeed::Gpus, "gpus"}, {TestNeed::Rdma, "rdma"}};
    return kEntries;
}

QString PlannedTest::label() const {
    if (isSweep()) {
        return name == kOpeningSweep ? Tr::tr("Validation sweep") : Tr::tr("Final sweep");
    }
    return title.isEmpty() ? name : title;
}

const PlannedTest *Plan::test(const QString &testName) const {
    const auto found = std::ranges::find(tests, testName, &PlannedTest::name);
    return found == tests.end() ? nullptr : &*found;
}

Duration Plan::duration() const {
    Duration total{};
    for (const PlannedTest &test : tests) {
        total += test.duration;
    }
    return total;
}

bool isPlanName(const QString &name) {
    static const QRegularExpression kName(R"(\A[A-Za-z0-9][A-Za-z0-9._-]{0,39}\z)");
    return kName.match(name).hasMatch();
}

Result<Plan> makePlan(const QString &name, const PlanFile &file, const Plan &base) {
    FLEET_ASSIGN(const QList<PlannedTest> tests, mergedTests(file, base));
    if (tests.isEmpty() || tests.size() > kMaxTests) {
        return Error{ErrorKind::Input, Tr::tr("It has %1 tests.").arg(tests.size()),
                     Tr::tr("List from 1 to %1 under \"tests\".").arg(kMaxTests)};
    }
    for (const PlannedTest &test : tests) {
        if (const auto checked = checkTest(test); !checked) {
            return Error{ErrorKind::Input, Tr::tr("The test \"%1\": %2").arg(test.name, checked.error().cause),
                         checked.error().remedy};
        }
    }
    const auto sweep = [](const char *sweepName) {
        return QList<PlannedTest>{{.name = sweepName, .duration = 30s, .timeout = 30min}};
    };
    return Plan{name, file.description, sweep(PlannedTest::kOpeningSweep) + tests + sweep(PlannedTest::kClosingSweep)};
}

} // namespace fleet
