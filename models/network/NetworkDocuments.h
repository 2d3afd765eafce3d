#pragma once

#include "models/network/Cabling.h"
#include "models/network/SwitchPlan.h"
#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

Section switchTable(const Snapshot &snapshot);
/// The difference between a switch as it was last read and its plan.
Section changeTable(const Snapshot &snapshot, const Device &device, const SwitchPlan &plan);
/// The wrong ones first. Each row's key is the switch's id, a space and the port.
Section cablingTable(const Snapshot &snapshot, bool isWrongOnly);
/// Each server's segment, beside the VLANs that its ports were last read in.
Section placementTable(const Snapshot &snapshot);

} // namespace fleet
