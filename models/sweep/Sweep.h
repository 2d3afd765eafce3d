#pragma once

#include "models/judges/Judgement.h"
#include "models/settings/Settings.h"

namespace fleet {

/// What a sweep learnt of a node, which later tests rely on.
struct HostFacts {
    int gpus = 0;
    QString gpuModel;
    int rdmaPorts = 0; ///< Active ones.
    /// Tells a technician which part is meant: "GPU 3" to "PCI 0000:61:00.0, serial 1652923".
    TextMap partDetails;

    bool operator==(const HostFacts &) const = default;
    static void fields(auto &self, auto &&field) {
        field("gpus", self.gpus);
        field("gpu_model", self.gpuModel);
        field("rdma_ports", self.rdmaPorts);
        field("parts", self.partDetails);
    }
};

struct SweepExpectation {
    Profile profile;
    /// The device's serial. A system that shows only others is another machine, and its sweep is incomplete.
    QString serial;
    /// What its BMC counted, for a profile that does not say.
    std::optional<int> gpus;
};

struct SweepResult {
    Judgement judgement;
    HostFacts facts;
};

/// Judges the output of resources/burnin/sweep.sh. With `opening`, the output of the sweep before the load, it also
/// judges what has grown or appeared since.
SweepResult judgeSweep(const QByteArray &output, const SweepExpectation &expected, const QByteArray &opening = {});

} // namespace fleet
