#include "models/burnin/GroupTest.h"

#include "models/burnin/GroupTrials.h"

#include <algorithm>

namespace fleet {
namespace {

/// Among how many suspects pairs are tried, when no node is known to be healthy.
constexpr int kMaxTriedBlindly = 6;

QList<QStringList> pairsOf(const QStringList &ids) {
    QList<QStringList> pairs;
    for (qsizetype first = 0; first < ids.size(); ++first) {
        for (qsizetype second = first + 1; second < ids.size(); ++second) {
            pairs.append({ids[first], ids[second]});
        }
    }
    return pairs;
}

class Inquiry {
public:
    Inquiry(const TestBatch &batch, const PlannedTest &test, GroupTrials &trials)
        : m_batch(batch), m_test(test), m_trials(trials) {}

    /// True once every entrant has its result.
    bool run() {
        for (const QStringList &group : m_trials.groups()) {
            if (group.size() > 1) {
                isGood(TrialPurpose::First, group);
            }
        }
        if (m_isPending) { // What counts as slow depends on every group.
            return false;
        }
        pursueAll();
        if (!m_isPending && !m_helpless.isEmpty() && !lookForHealthyPair()) {
            m_isHopeless = true;
            pursueAll();
        }
        return !m_isPending;
    }

    [[nodiscard]] TestResult resultOf(const QString &id) const { return m_results.value(id); }

private:
    /// False also while the answer is to come.
    bool isGood(TrialPurpose purpose, const QStringList &ids) {
        return note(m_trials.ask(purpose, ids)) == Showing::Good;
    }

    Showing note(Showing showing) {
        m_isPending = m_isPending || showing == Showing::Pending;
        return showing;
    }

    [[nodiscard]] QString nameOf(const QString &id) const {
        const TestSheet *sheet = m_trials.entrant(id);
        return sheet != nullptr ? sheet->name : Tr::tr("a node that has left");
    }

    void pursueAll() {
        m_results.clear();
        for (const QStringList &group : m_trials.groups()) {
            if (group.size() == 1) {
                placeLoner(group.first());
            } else {
                pursue(group);
            }
        }
    }

    /// Takes out what is at fault, and tries the rest again, until they do well.
    void pursue(const QStringList &group) {
        QStringList ids = m_trials.stillIn(group);
        Attempts attempts = m_trials.attempts(TrialPurpose::First, group);
        while (!m_trials.resultOf(attempts).hasPassed() && !attempts.isVoid()) {
            if (!narrowDown(ids, attempts)) {
                return;
            }
            const bool foundNothing = ids.removeIf([this](const QString &id) { return m_results.contains(id); }) == 0;
            if (ids.size() < 2) {
                const Attempts *proof = m_trials.proofOf(ids.value(0));
                attempts = proof != nullptr ? *proof : attempts;
                break;
            }
            const TrialPurpose purpose = foundNothing ? TrialPurpose::Repeat : TrialPurpose::Split;
            if (note(m_trials.ask(purpose, ids)) == Showing::Pending) {
                return;
            }
            attempts = m_trials.attempts(purpose, ids);
            if (foundNothing && !m_trials.resultOf(attempts).hasPassed()) {
                giveUp(ids, attempts,
                       Tr::tr("The %1 nodes do badly together, and well in smaller groups.").arg(ids.size()),
                       Tr::tr("Look at the switches and cables that they share, and re-run the test."));
                return;
            }
        }
        for (const QString &id : std::as_const(ids)) {
            m_results.insert(id, m_trials.resultOf(attempts));
        }
    }

    /// False while it must wait.
    bool narrowDown(const QStringList &ids, const Attempts &evidence) {
        const Narrowing found =
            narrow(ids, [this](const QStringList &part) { return note(m_trials.ask(TrialPurpose::Split, part)); });
        bool isDone = !found.isPending;
        for (const QStringList &suspects : found.suspects) {
            isDone = examine(suspects, evidence) && isDone;
        }
        return isDone;
    }

    /// Gives a result to each of the suspects that is at fault. False while it must wait.
    bool examine(const QStringList &suspects, const Attempts &evidence) {
        bool isDone = true;
        bool areAllHealthy = true;
        for (const QString &id : suspects) {
            if (m_trials.proofOf(id) != nullptr) {
                continue;
            }
            areAllHealthy = false;
            const auto showing = m_trials.check(id, id == suspects.first());
            if (showing) {
                isDone = note(*showing) != Showing::Pending && isDone;
                blameIfChecked(id);
            } else if (m_isHopeless) {
                giveUp({id}, evidence,
                       Tr::tr("Its group did badly, and there is no healthy partner to show which node is at fault."),
                       Tr::tr("Check the fabric and the plan's limits, or re-run it in a batch with healthy nodes."));
            } else {
                m_helpless.append(id);
                isDone = false;
            }
        }
        return areAllHealthy ? examineLinks(suspects) : isDone;
    }

    void blameIfChecked(const QString &id) {
        const Attempts check = m_trials.attempts(TrialPurpose::Check, {id});
        if (!check.isFinal) {
            return;
        }
        QStringList others = check.trials.last()->deviceIds;
        others.removeOne(id);
        TestResult result = m_trials.resultOf(check);
        for (TestFinding &finding : result.findings) {
            finding.text =
                Tr::tr("Beside %1, which did well with others: %2").arg(nameOf(others.value(0)), finding.text);
        }
        m_results.insert(id, result);
    }

    bool examineLinks(const QStringList &suspects) {
        bool isDone = true;
        for (const QStringList &pair : pairsOf(suspects)) {
            const Showing showing = note(m_trials.ask(TrialPurpose::Repeat, pair));
            isDone = isDone && showing != Showing::Pending;
            if (showing != Showing::Bad) {
                continue;
            }
            TestResult result = m_trials.resultOf(m_trials.attempts(TrialPurpose::Repeat, pair));
            const QString link = Tr::tr("%1 to %2").arg(nameOf(pair.first()), nameOf(pair.last()));
            result.findings.prepend(
                {result.verdict(), link,
                 Tr::tr("The link from %1 is at fault: each of the two does well with others.").arg(link),
                 Tr::tr("Check the cables and switch ports between them, and re-run both together.")});
            m_results.insert(pair.first(), result);
            m_results.insert(pair.last(), result);
        }
        return isDone;
    }

    void placeLoner(const QString &id) {
        if (const Attempts *proof = m_trials.proofOf(id)) {
            m_results.insert(id, m_trials.resultOf(*proof));
        } else if (const auto showing = m_trials.check(id, true)) {
            note(*showing);
            blameIfChecked(id);
        } else if (!m_isHopeless) {
            m_helpless.append(id);
        } else {
            const TestResult *earlier = m_trials.entrant(id)->earlierResult(m_test.name);
            const bool isOwed = m_batch.requiresPartners || (earlier != nullptr && earlier->stopsNode()) ||
                                !m_trials.trialIdsOf(id).isEmpty();
            m_results.insert(id,
                             {.test = m_test.name,
                              .state = TestState::NotRun,
                              .findings = {{isOwed ? TestVerdict::Incomplete : TestVerdict::Warn,
                                            {},
                                            Tr::tr("It was not run: the batch has no healthy partner for it."),
                                            Tr::tr("Burn it in together with other nodes that have as many GPUs.")}}});
        }
    }

    /// With no node known to be healthy, any pair that does well gives two. False when there is none left to try.
    bool lookForHealthyPair() {
        QMap<int, QStringList> bySize;
        for (const QString &id : std::as_const(m_helpless)) {
            bySize[m_trials.sizeOf(id)].append(id);
        }
        for (const QStringList &ids : std::as_const(bySize)) {
            for (const QStringList &pair : pairsOf(ids.mid(0, kMaxTriedBlindly))) {
                if (!m_trials.attempts(TrialPurpose::First, pair).isFinal) {
                    isGood(TrialPurpose::Split, pair);
                }
            }
        }
        return m_isPending;
    }

    /// No one node can be blamed, so none goes to repair, and none passes.
    void giveUp(const QStringList &ids, const Attempts &evidence, const QString &cause, const QString &remedy) {
        TestResult result = m_trials.resultOf(evidence);
        result.findings = {{TestVerdict::Incomplete, {}, cause + u' ' + result.findings.value(0).text, remedy}};
        for (const QString &id : ids) {
            m_results.insert(id, result);
        }
    }

    const TestBatch &m_batch;
    const PlannedTest &m_test;
    GroupTrials &m_trials;
    QHash<QString, TestResult> m_results;
    QStringList m_helpless; ///< They need a healthy partner, and there is none yet.
    bool m_isHopeless = false;
    bool m_isPending = false;
};

TestResult interimResult(const PlannedTest &test, const GroupTrials &trials, const QString &id) {
    if (const Attempts *running = trials.runningFor(id)) {
        TestResult result = trials.resultOf(*running);
        const Trial &trial = *running->trials.last();
        if (result.note.isEmpty() && trial.purpose != TrialPurpose::First) {
            result.note = Tr::tr("%1, on %2 nodes.").arg(labelOf(trial.purpose)).arg(trial.deviceIds.size());
        }
        return result;
    }
    // Its own part may be over, but it can still be needed as a partner.
    const bool hasBegun = !trials.trialIdsOf(id).isEmpty();
    return {.test = test.name,
            .state = hasBegun ? TestState::Running : TestState::Waiting,
            .note = Tr::tr("Waiting for the other groups.")};
}

} // namespace

void assessGroupTest(const TestBatch &batch, const PlannedTest &test, const TrialBook &book,
                     const QList<TestSheet *> &entrants, QList<TrialRequest> &requests) {
    if (entrants.isEmpty()) {
        return;
    }
    GroupTrials trials(test, book, entrants);
    Inquiry inquiry(batch, test, trials);
    const bool isSettled = inquiry.run();
    for (TestSheet *sheet : entrants) {
        TestResult result =
            isSettled ? inquiry.resultOf(sheet->deviceId) : interimResult(test, trials, sheet->deviceId);
        const QStringList deciding = result.trialIds;
        result.trialIds = trials.trialIdsOf(sheet->deviceId);
        result.trialIds.removeIf([&deciding](const QString &id) { return deciding.contains(id); });
        result.trialIds += deciding;
        result.isSettled = isSettled;
        sheet->results.append(result);
    }
    requests += trials.requests();
}

Figures withEarlierFloors(Figures floors, const TestSheet &sheet, const QString &test) {
    if (const TestResult *earlier = sheet.earlierResult(test)) {
        for (auto floor = earlier->floors.begin(); floor != earlier->floors.end(); ++floor) {
            floors.insert(floor.key(), std::max(*floor, floors.value(floor.key())));
        }
    }
    return floors;
}

} // namespace fleet
