#pragma once

#include "app/sim/server/SshServer.h"
#include "app/sim/tools/Machine.h"

// The programs that burn a machine in. Each gives at once all that it would print, with both streams in `out`.

namespace fleet::sim {

struct Load {
    Machine machine;
    QString command;
    /// How long it claims to have run.
    int seconds = 0;
    /// The test's other nodes.
    QList<Machine> others;
    /// One of them that does not answer.
    QString lostNode;
    /// Two of the test's nodes have a bad link between them.
    bool crossesBadLink = false;

    /// The word after the last `option` in the command.
    [[nodiscard]] QString argument(const QString &option, const QString &fallback = {}) const;
    [[nodiscard]] bool anyHas(Fault fault) const;
};

using LoadTool = CommandResult (*)(const Load &load);

// Loads.cpp
/// The tool whose program the command names, if any.
LoadTool toolFor(const QString &command);

// GpuLoads.cpp
CommandResult dcgmDiagnostics(const Load &load);
CommandResult nvbandwidth(const Load &load);
CommandResult hpl(const Load &load);

// Gemm.cpp
CommandResult gpuBurn(const Load &load);
/// The CSV that resources/burnin/payload.sh collects beside a test.
QString gpuSamples(const Load &load, int everySeconds);

// NetworkLoads.cpp
CommandResult ncclTest(const Load &load);
CommandResult ibWriteBandwidth(const Load &load);
CommandResult iperf3(const Load &load);

// SystemLoads.cpp
CommandResult stressNg(const Load &load);
CommandResult fio(const Load &load);

} // namespace fleet::sim
