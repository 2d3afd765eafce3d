#pragma once

#include "models/judges/Judges.h"
#include "models/sweep/Thermal.h"

namespace fleet {

enum class TestScope { Node, Pair, Rack, Cluster };
enum class TestNeed { Gpus, Rdma };
std::span<const EnumEntry<TestScope>> entriesOf(TestScope tag);
std::span<const EnumEntry<TestNeed>> entriesOf(TestNeed tag);

/// A fixed pass mark for every sample of a figure.
struct Limit {
    QString figure;
    std::optional<double> min;
    std::optional<double> max;
    QStringList gpuModels;   ///< Wildcards. With none, it holds for every node.
    std::optional<int> gpus; ///< It holds only for nodes with this many.

    bool operator==(const Limit &) const = default;
    static void fields(auto &self, auto &&field) {
        field("figure", self.figure);
        field("min", self.min);
        field("max", self.max);
        field("gpu", self.gpuModels);
        field("gpus", self.gpus);
    }
};

using Figures = QMap<QString, double>;

struct PlannedTest {
    static constexpr auto kOpeningSweep = "sweep";
    static constexpr auto kClosingSweep = "final-sweep";
    static constexpr auto kPatternJudge = "patterns";

    QString name;
    QString title;
    TestScope scope = TestScope::Node;
    QList<TestNeed> needs;
    QString command;
    QString partner; ///< Started on the group's other nodes before `command` is on the first.
    QString judge;
    Patterns patterns;
    Duration duration{};
    Duration timeout{};
    QList<Limit> limits;
    Figures compare; ///< By figure, how many per cent under its peers a sample may be.
    std::optional<ThermalLimits> thermal;

    [[nodiscard]] QString label() const;
    [[nodiscard]] bool isSweep() const { return name == kOpeningSweep || name == kClosingSweep; }
    /// `timeout`, or with none, twice the duration and ten minutes.
    [[nodiscard]] Duration timeLimit() const { return timeout > 0s ? timeout : (2 * duration) + 10min; }

    bool operator==(const PlannedTest &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("title", self.title);
        field("scope", self.scope);
        field("needs", self.needs);
        field("command", self.command);
        field("partner", self.partner);
        field("judge", self.judge);
        field("patterns", self.patterns);
        field("duration", self.duration);
        field("timeout", self.timeout);
        field("limits", self.limits);
        field("compare", self.compare);
        field("thermal", self.thermal);
    }
};

/// A plan as it is run: its tests between the two sweeps.
struct Plan {
    /// In place of a plan's name: the node's last plan again, less the tests that it passed.
    static constexpr auto kFailedOnly = "failed";

    QString name;
    QString description;
    QList<PlannedTest> tests;

    [[nodiscard]] const PlannedTest *test(const QString &testName) const;
    [[nodiscard]] Duration duration() const;

    bool operator==(const Plan &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("description", self.description);
        field("tests", self.tests);
    }
};

/// A plan as it is written.
struct PlanFile {
    QString description;
    QString base;
    QStringList skip;
    QMap<QString, Duration> durations;
    QList<PlannedTest> tests; ///< One that has the name of a test of the base takes its place.

    static void fields(auto &self, auto &&field) {
        field("description", self.description);
        field("extends", self.base);
        field("skip", self.skip);
        field("durations", self.durations);
        field("tests", self.tests);
    }
};

/// Letters, digits, hyphens, underscores and inner dots: safe in a file's name and in a record's id.
bool isPlanName(const QString &name);
/// Lays the file over its base, and checks what its shape cannot show.
Result<Plan> makePlan(const QString &name, const PlanFile &file, const Plan &base = {});

} // namespace fleet
