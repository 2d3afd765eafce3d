#pragma once

#include "models/burnin/Plan.h"
#include "models/burnin/Trial.h"

namespace fleet {

struct TrialEvidence {
    QByteArray output;
    QByteArray openingSweep; ///< For the final sweep.
    SweepExpectation expected;
    QList<HostFacts> nodes;
};

/// The trial with what its output shows: the tool's own verdict, the way that it ended, the plan's fixed limits and
/// the temperatures. Peers are compared later.
Trial judgeTrial(Trial trial, const PlannedTest &test, const TrialEvidence &evidence);

} // namespace fleet
