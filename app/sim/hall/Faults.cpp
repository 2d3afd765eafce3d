#include "app/sim/hall/Faults.h"

#include <iterator>

namespace fleet::sim {

const FaultTraits &traitsOf(Fault fault) {
    using enum FaultyPart;
    static constexpr FaultTraits kTraits[] = {
        {"none"},
        {"missing-gpu"},
        {"wrong-serial"},
        {"old-firmware"},
        {"slow-bmc"},
        {"dead-bmc"},
        {"failed-gpu"},
        {"weak-psu"},
        {"dimm-errors", Dimm},
        {"row-remap", Gpu},
        {"narrow-pcie", Gpu},
        {"nvlink-down", Gpu},
        {"infiniband-down", Adapter},
        {"failing-drive", Drive},
        {"weak-optic", Adapter},
        {"old-driver"},
        {"flapping-link", Adapter},
        {"xid-under-load", Gpu},
        {"dcgm-memory", Gpu},
        {"gemm-errors", Gpu},
        {.name = "slow-gpu", .part = Gpu, .needsPeers = true},
        {"throttling", Gpu},
        {"never-settles", Gpu},
        {"hpl-residual"},
        {.name = "slow-host-copy", .part = Gpu, .needsPeers = true},
        {"nccl-wrong-values"},
        {"stress-failure"},
        {"fio-failure"},
        {"restarts-under-load"},
        {.name = "slow-infiniband", .part = Adapter, .needsPeers = true, .needsPartners = true},
        {.name = "dead-ethernet", .needsPartners = true},
        {.name = "slow-fabric", .needsPartners = true},
    };
    static_assert(std::ssize(kTraits) == static_cast<int>(Fault::SlowFabric) + 1);
    return kTraits[static_cast<int>(fault)];
}

const char *faultName(Fault fault) {
    return traitsOf(fault).name;
}

} // namespace fleet::sim
