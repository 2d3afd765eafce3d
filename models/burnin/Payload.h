#pragma once

#include "models/burnin/TestSheet.h"

// What is sent to a node for one test, and what comes back.

namespace fleet {

/// The script for one of `nodes`: the first runs the test's command, and the others its partner command.
/// Names and addresses reach the command as variables, and are never written into it.
QString payloadFor(const PlannedTest &test, const QList<TestSheet> &nodes, qsizetype index);

struct PayloadOutput {
    QByteArray tool;
    QByteArray samples;
    /// None if the output ends before the script did.
    std::optional<int> exitStatus;
};

PayloadOutput splitPayloadOutput(const QByteArray &output);

} // namespace fleet
