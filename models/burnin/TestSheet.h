#pragma once

#include "models/burnin/Plan.h"
#include "models/sweep/Sweep.h"

namespace fleet {

enum class TestState {
    Waiting,
    Running,
    Judged,
    NotNeeded, ///< The node lacks what the test is for.
    NotRun,    ///< The node had stopped by then, or had no partner.
};
std::span<const EnumEntry<TestState>> entriesOf(TestState tag);

/// One test on one node: a cell of the grid.
struct TestResult {
    QString test;
    TestState state = TestState::Waiting;
    /// Its peers have been compared, and nothing will change it.
    bool isSettled = false;
    bool isCarried = false; ///< From the node's run before.
    QString note;           ///< What it is waiting for.
    Instant startedAt;
    QList<TestFinding> findings;
    QList<Sample> samples;
    Figures floors;       ///< By figure, the least that its peers made acceptable.
    QStringList trialIds; ///< Its evidence. The one that decided comes last.

    [[nodiscard]] TestVerdict verdict() const { return verdictOf(findings); }
    [[nodiscard]] bool hasPassed() const { return state == TestState::Judged && !stopsNode(); }
    [[nodiscard]] bool stopsNode() const { return verdict() != TestVerdict::Pass && verdict() != TestVerdict::Warn; }

    static void fields(auto &self, auto &&field) {
        field("test", self.test);
        field("state", self.state);
        field("settled", self.isSettled);
        field("carried", self.isCarried);
        field("note", self.note);
        field("started_at", self.startedAt);
        field("findings", self.findings);
        field("samples", self.samples);
        field("floors", self.floors);
        field("trials", self.trialIds);
    }
};

/// One node's part in a batch. It is stored when the node joins, after each test that it shares with other nodes, and
/// at its end; in between, assess() works its results out from the trials.
struct TestSheet {
    static constexpr const char *kRecordKind = "test-sheet";

    QString id;
    QString actionId;
    QString deviceId;
    QString name;
    QString hostAddress;
    QString scheduler; ///< Empty for plain SSH.
    QString rackId;
    QString cluster;
    QString typeId;
    /// From its run before: the passes to carry over, and the failures and floors that still count.
    QList<TestResult> earlier;

    HostFacts facts;
    QList<TestResult> results;
    bool isWithdrawn = false;
    Instant endedAt;

    [[nodiscard]] bool isOver() const { return endedAt != Instant{}; }
    [[nodiscard]] const TestResult *result(const QString &test) const;
    [[nodiscard]] const TestResult *earlierResult(const QString &test) const;
    /// Every result is in, or one has stopped the node.
    [[nodiscard]] bool isDecided() const;
    /// Incomplete until it is decided.
    [[nodiscard]] TestVerdict verdict() const;
    [[nodiscard]] bool hasPassed() const { return verdict() == TestVerdict::Pass || verdict() == TestVerdict::Warn; }
    /// By the plan's durations.
    [[nodiscard]] Duration timeLeft(const Plan &plan, Instant now) const;
    /// With where its part is, and that part's serial.
    [[nodiscard]] TestFinding withPartDetails(TestFinding finding) const;
    /// Worst first, each with its test's title and its part's details.
    [[nodiscard]] QList<TestFinding> findings(const Plan &plan) const;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("action", self.actionId);
        field("device", self.deviceId);
        field("name", self.name);
        field("host_address", self.hostAddress);
        field("scheduler", self.scheduler);
        field("rack", self.rackId);
        field("cluster", self.cluster);
        field("type", self.typeId);
        field("earlier", self.earlier);
        field("facts", self.facts);
        field("results", self.results);
        field("withdrawn", self.isWithdrawn);
        field("ended_at", self.endedAt);
    }
};

/// What a node's next run under `plan` inherits from its last. With `carriesPasses`, that includes each pass of a test
/// that has not been edited since.
QList<TestResult> inheritance(const TestSheet &last, const Plan &lastPlan, const Plan &plan, bool carriesPasses);

} // namespace fleet
