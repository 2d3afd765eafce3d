#pragma once

#include "models/burnin/TestSheet.h"
#include "models/burnin/Trial.h"

#include <QHash>

namespace fleet {

/// A trial that should be started as soon as its nodes are free.
struct TrialRequest {
    QString test;
    TrialPurpose purpose = TrialPurpose::First;
    QStringList deviceIds;
    QString subjectId;
};

/// The attempts at one question: this test, on these nodes, for this purpose.
struct Attempts {
    QList<const Trial *> trials;
    /// The last has proved something, or there may be no more.
    bool isFinal = false;

    [[nodiscard]] bool isRunning() const { return !trials.isEmpty() && trials.last()->status == TrialStatus::Running; }
    [[nodiscard]] bool isDue() const { return !isFinal && !isRunning(); }
    /// It proved nothing, for a reason that lies outside the nodes.
    [[nodiscard]] bool isVoid() const;
    /// As they stand, before any comparison with peers.
    [[nodiscard]] TestResult result(const QString &test) const;
};

/// A batch's trials, by the question that each was to answer. It points into the list that it was made from.
class TrialBook {
public:
    TrialBook(const QList<Trial> &trials, int attempts);

    /// A check is known by its subject alone, whoever the partner was.
    [[nodiscard]] Attempts find(const TrialRequest &question) const;
    /// In the order that they began.
    [[nodiscard]] QList<Attempts> of(const QString &test) const;

private:
    QList<Attempts> m_attempts;
    QHash<QString, int> m_rowByQuestion;
    QHash<QString, QList<int>> m_rowsByTest;
};

} // namespace fleet
