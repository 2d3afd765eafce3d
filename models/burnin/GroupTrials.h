#pragma once

#include "models/burnin/Bisection.h"
#include "models/burnin/TrialBook.h"

#include <QSet>

namespace fleet {

/// The trials of one test of several nodes: what they have shown, and which more are asked for.
class GroupTrials {
public:
    GroupTrials(const PlannedTest &test, const TrialBook &book, const QList<TestSheet *> &entrants);

    /// The groups that the plan asks for. A group of one has found no partner.
    [[nodiscard]] const QList<QStringList> &groups() const { return m_groups; }
    [[nodiscard]] const TestSheet *entrant(const QString &id) const { return m_entrants.value(id); }
    [[nodiscard]] QStringList stillIn(QStringList ids) const;
    /// Nodes can share a trial only if they have as many GPUs.
    [[nodiscard]] int sizeOf(const QString &id) const { return entrant(id)->facts.gpus; }

    /// Asks for the trial if it is due.
    Showing ask(TrialPurpose purpose, const QStringList &ids);
    /// The same for a suspect with a healthy partner. Nothing if no node has yet shown itself healthy.
    std::optional<Showing> check(const QString &id, bool runsCommand);
    [[nodiscard]] Attempts attempts(TrialPurpose purpose, const QStringList &ids) const;
    /// With what is too slow beside the groups of the first round.
    [[nodiscard]] TestResult resultOf(const Attempts &attempts) const;

    /// A trial in which the node did well, if there is one.
    [[nodiscard]] const Attempts *proofOf(const QString &id) const;
    /// All that the node has been in.
    [[nodiscard]] QStringList trialIdsOf(const QString &id) const { return m_trialIds.value(id); }
    [[nodiscard]] const Attempts *runningFor(const QString &id) const;
    [[nodiscard]] const QList<TrialRequest> &requests() const { return m_requests; }

private:
    void formGroups(const QList<TestSheet *> &entrants, const QList<Attempts> &all);
    void setFloors();
    Showing showingOf(const Attempts &attempts, const TrialRequest &question);

    const PlannedTest &m_test;
    const TrialBook &m_book;
    QHash<QString, const TestSheet *> m_entrants;
    QList<QStringList> m_groups;
    QHash<QString, Figures> m_floors;
    QMap<QString, Attempts> m_proofs;
    QHash<QString, Attempts> m_running;
    QHash<QString, QStringList> m_trialIds;
    QSet<QString> m_claimed;
    QList<TrialRequest> m_requests;
};

} // namespace fleet
