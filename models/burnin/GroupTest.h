#pragma once

#include "models/burnin/TestBatch.h"
#include "models/burnin/TrialBook.h"

namespace fleet {

/// Appends its result in a test of several nodes to each entrant, and the trials that are still wanted to `requests`.
/// A group that does badly is bisected, and a node is failed only once it has done badly beside a partner that has done
/// well with another. All the results are settled together, when nothing more is to be learnt.
void assessGroupTest(const TestBatch &batch, const PlannedTest &test, const TrialBook &book,
                     const QList<TestSheet *> &entrants, QList<TrialRequest> &requests);

/// The floors of the node's earlier run stand where they are higher: a few repaired nodes are poor peers for each
/// other.
Figures withEarlierFloors(Figures floors, const TestSheet &sheet, const QString &test);

} // namespace fleet
