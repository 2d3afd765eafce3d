#pragma once

#include "models/fleet/Hardware.h"
#include "models/settings/Settings.h"

namespace fleet {

/// Where a machine departs from its profile's bill of materials and firmware baseline.
/// What the BMC does not report cannot be confirmed, so it is a finding too.
QList<Finding> compareWithProfile(const Profile &profile, const Hardware &hardware, const Observed &observed);

/// "GPU_SXM_4", or "Drive Bay.2" where the slot alone does not say what it is.
QString partName(const Part &part);

/// The entries of `wanted` that `found` lacks or has otherwise.
TextMap differingAttributes(const TextMap &wanted, const TextMap &found);
/// "Name is X, wanted Y" for each of `wanted`.
QString describeAttributes(const TextMap &wanted, const TextMap &found);

} // namespace fleet
