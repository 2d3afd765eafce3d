#include "models/burnin/Assessment.h"

#include "models/burnin/GroupTest.h"
#include "models/burnin/Peers.h"

#include <algorithm>

namespace fleet {
namespace {

bool isNeeded(const PlannedTest &test, const HostFacts &facts) {
    return (!test.needs.contains(TestNeed::Gpus) || facts.gpus > 0) &&
           (!test.needs.contains(TestNeed::Rdma) || facts.rdmaPorts > 0);
}

bool hasStopped(const TestSheet &sheet) {
    return sheet.isWithdrawn || std::ranges::any_of(sheet.results, &TestResult::stopsNode);
}

bool isAtWork(const TestResult &result) {
    return result.state == TestState::Waiting || result.state == TestState::Running;
}

class Assessor {
public:
    Assessor(const TestBatch &batch, const QList<TestSheet> &sheets, const QList<Trial> &trials)
        : m_batch(batch), m_stored(sheets), m_book(trials, batch.attempts), m_out{sheets} {
        for (TestSheet &sheet : m_out.sheets) {
            if (!sheet.isOver()) {
                sheet.results.clear();
            }
        }
    }

    Assessment run() {
        for (const PlannedTest &test : m_batch.plan.tests) {
            assessTest(test);
        }
        return m_out;
    }

private:
    /// The result of a node that does not run the test now, or nothing for one that does.
    [[nodiscard]] std::optional<TestResult> withoutRunning(const PlannedTest &test, qsizetype row) const {
        const TestSheet &sheet = m_out.sheets.at(row);
        if (const TestResult *stored = m_stored[row].result(test.name); stored != nullptr && stored->isSettled) {
            return *stored;
        }
        if (hasStopped(sheet)) {
            const Attempts own = m_book.find({test.name, TrialPurpose::First, {sheet.deviceId}});
            return own.isFinal ? own.result(test.name) : TestResult{test.name, TestState::NotRun};
        }
        if (std::ranges::any_of(sheet.results, isAtWork)) {
            return TestResult{test.name};
        }
        if (!isNeeded(test, sheet.facts)) {
            return TestResult{test.name, TestState::NotNeeded, true};
        }
        const TestResult *earlier = sheet.earlierResult(test.name);
        return earlier != nullptr && earlier->isCarried ? std::optional(*earlier) : std::nullopt;
    }

    void assessTest(const PlannedTest &test) {
        QList<TestSheet *> entrants;
        bool areAllHere = m_batch.isSealed();
        bool isAllBeforeSettled = true;
        for (qsizetype row = 0; row < m_out.sheets.size(); ++row) {
            TestSheet &sheet = m_out.sheets[row];
            if (sheet.isOver()) {
                continue;
            }
            isAllBeforeSettled =
                isAllBeforeSettled && (hasStopped(sheet) || std::ranges::all_of(sheet.results, &TestResult::isSettled));
            if (const auto result = withoutRunning(test, row)) {
                areAllHere = areAllHere && result->state != TestState::Waiting;
                sheet.results.append(*result);
            } else {
                entrants.append(&sheet);
            }
        }
        if (test.scope == TestScope::Node) {
            assessNodeTest(test, entrants, areAllHere);
        } else if (areAllHere && isAllBeforeSettled) {
            assessGroupTest(m_batch, test, m_book, entrants, m_out.requests);
        } else {
            for (TestSheet *sheet : std::as_const(entrants)) {
                sheet->results.append({.test = test.name, .note = Tr::tr("Waiting for the rest of the batch.")});
            }
        }
    }

    void assessNodeTest(const PlannedTest &test, const QList<TestSheet *> &entrants, bool areAllHere) {
        bool haveAllFinished = areAllHere;
        for (TestSheet *sheet : entrants) {
            const TrialRequest question{test.name, TrialPurpose::First, {sheet->deviceId}};
            const Attempts attempts = m_book.find(question);
            if (attempts.isDue()) {
                m_out.requests.append(question);
            }
            haveAllFinished = haveAllFinished && attempts.isFinal;
            if (attempts.isFinal && test.name == PlannedTest::kOpeningSweep) {
                sheet->facts = attempts.trials.last()->facts.value_or(HostFacts{});
            }
            TestResult &result = sheet->results.emplace_back(attempts.result(test.name));
            result.isSettled = attempts.isFinal && (test.compare.isEmpty() || result.stopsNode());
        }
        if (haveAllFinished && !test.compare.isEmpty() && !entrants.isEmpty()) {
            compareWithPeers(test, entrants);
        }
    }

    void compareWithPeers(const PlannedTest &test, const QList<TestSheet *> &entrants) const {
        // Nodes that have since left the batch still count, so that the floors stay as they were.
        QHash<QString, QList<Sample>> peers;
        for (const TestSheet &sheet : m_out.sheets) {
            const Attempts attempts = m_book.find({test.name, TrialPurpose::First, {sheet.deviceId}});
            if (attempts.isFinal && attempts.result(test.name).hasPassed()) {
                peers[peerKind(test, sheet)] += attempts.trials.last()->samples;
            }
        }
        QHash<QString, Figures> floors;
        for (auto kind = peers.cbegin(); kind != peers.cend(); ++kind) {
            floors.insert(kind.key(), peerFloors(test, *kind));
        }
        for (TestSheet *sheet : entrants) {
            TestResult &result = sheet->results.last();
            result.floors = withEarlierFloors(floors.value(peerKind(test, *sheet)), *sheet, test.name);
            if (result.hasPassed()) {
                result.findings += findOutliers(result.samples, result.floors);
            }
            result.isSettled = true;
        }
    }

    const TestBatch &m_batch;
    const QList<TestSheet> &m_stored;
    TrialBook m_book;
    Assessment m_out;
};

} // namespace

QString peerKind(const PlannedTest &test, const TestSheet &sheet) {
    return test.needs.contains(TestNeed::Gpus) ? QString("%1 × %2").arg(sheet.facts.gpus).arg(sheet.facts.gpuModel)
                                               : sheet.typeId;
}

Assessment assess(const TestBatch &batch, const QList<TestSheet> &sheets, const QList<Trial> &trials) {
    return Assessor(batch, sheets, trials).run();
}

} // namespace fleet
