#pragma once

#include "app/sim/tools/Machine.h"

// The pages of dcgm-exporter and of node_exporter, in Prometheus's text format.

namespace fleet::sim {

/// `job` is the id of the job that runs there, or 0. Its nodes pause for their checkpoints together.
QByteArray gpuExporterPage(const Machine &machine, int job);
/// With the series of smartctl_exporter and transceiver-exporter, as a textfile collector would add them.
QByteArray nodeExporterPage(const Machine &machine, int job);

/// How hard a job works at this moment, from 0 to 1.
double effortOf(int job, Instant now);

} // namespace fleet::sim
