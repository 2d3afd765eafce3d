#pragma once

#include "app/sim/slurm/Controller.h"

namespace fleet::sim {

/// Runs shell text on the control host, which has `scontrol requeue`. `controller` is null while Slurm is down.
CommandResult runOnControlHost(const QString &text, SlurmController *controller);

} // namespace fleet::sim
