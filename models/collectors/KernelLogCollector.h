#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Reads each server's new kernel messages over SSH, and now and then which GPUs it has.
std::unique_ptr<Collector> makeKernelLogCollector(const CollectorContext &context);

/// Why these settings keep it from working. Empty if they do not.
QString kernelLogProblem(const Settings &settings);

} // namespace fleet
