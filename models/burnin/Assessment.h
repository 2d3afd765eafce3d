#pragma once

#include "models/burnin/TestBatch.h"
#include "models/burnin/TrialBook.h"

namespace fleet {

struct Assessment {
    QList<TestSheet> sheets; ///< In the order given, each with a result for every test.
    QList<TrialRequest> requests;
};

/// Where every node of a batch stands and what should run next, from its stored records alone. The engine, the console
/// and fleetctl all call it, so a restart needs nothing but the records.
///
/// Each node goes through its own tests at its own pace, and stops at the first that it does not pass. Peers are
/// compared when all have finished a test. A test of several nodes begins when all have reached it.
Assessment assess(const TestBatch &batch, const QList<TestSheet> &sheets, const QList<Trial> &trials);

/// What makes nodes each other's peers in a test: their GPUs where it uses them, and otherwise their model.
QString peerKind(const PlannedTest &test, const TestSheet &sheet);

/// What a burn-in's steps are told.
struct TestProgress {
    Plan plan;
    TestSheet sheet;
};

} // namespace fleet
