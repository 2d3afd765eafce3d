#pragma once

#include <QtGlobal>

namespace fleet::sim {

enum class Fault {
    None,
    // The BMC shows these.
    MissingGpu,
    WrongSerial,
    OldFirmware,
    SlowBmc,
    DeadBmc,
    FailedGpu,
    WeakPsu,
    // The sweep shows these.
    DimmErrors,
    RowRemap,
    NarrowPcie,
    NvlinkDown,
    InfinibandDown,
    FailingDrive,
    WeakOptic,
    OldDriver,
    // The sweep shows these after a load.
    FlappingLink,
    XidUnderLoad,
    // A test of the node alone shows these.
    DcgmMemory,
    GemmErrors,
    SlowGpu,
    Throttling,
    NeverSettles,
    HplResidual,
    SlowHostCopy,
    NcclWrongValues,
    StressFailure,
    FioFailure,
    RestartsUnderLoad,
    // A test of any pair or group that the node is in shows these.
    SlowInfiniband,
    DeadEthernet,
    SlowFabric,
};

enum class FaultyPart { None, Gpu, Adapter, Drive, Dimm };

struct FaultTraits {
    const char *name;
    FaultyPart part = FaultyPart::None;
    /// It breaks no fixed limit on some GPU, so it shows only beside healthy ones of the same kind.
    bool needsPeers = false;
    /// It spoils its partners' results too, so they must be tried with others.
    bool needsPartners = false;
};

const FaultTraits &traitsOf(Fault fault);
const char *faultName(Fault fault);

/// Host faults are those that enrolment does not see.
inline constexpr int kHostFaults = static_cast<int>(Fault::SlowFabric) - static_cast<int>(Fault::WeakPsu);
constexpr bool isHostFault(Fault fault) {
    return fault > Fault::WeakPsu;
}
/// Counts round and round.
constexpr Fault hostFault(quint64 index) {
    return static_cast<Fault>(static_cast<int>(Fault::DimmErrors) + static_cast<int>(index % kHostFaults));
}

} // namespace fleet::sim
