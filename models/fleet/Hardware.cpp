#include "models/fleet/Hardware.h"

namespace fleet {

std::span<const EnumEntry<PartKind>> entriesOf(PartKind /*tag*/) {
    static constexpr EnumEntry<PartKind> kEntries[] = {
        {PartKind::Cpu, "cpu", QT_TRANSLATE_NOOP("Fleet", "CPU")},
        {PartKind::Dimm, "dimm", QT_TRANSLATE_NOOP("Fleet", "DIMM")},
        {PartKind::Gpu, "gpu", QT_TRANSLATE_NOOP("Fleet", "GPU")},
        {PartKind::Nic, "nic", QT_TRANSLATE_NOOP("Fleet", "NIC")},
        {PartKind::Drive, "drive", QT_TRANSLATE_NOOP("Fleet", "Drive")},
        {PartKind::Psu, "psu", QT_TRANSLATE_NOOP("Fleet", "PSU")},
    };
    return kEntries;
}

} // namespace fleet
