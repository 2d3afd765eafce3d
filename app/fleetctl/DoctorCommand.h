#pragma once

#include "app/fleetctl/CommandLine.h"

namespace fleet::cli {

Command doctorCommand();

} // namespace fleet::cli
