#pragma once

#include "models/judges/Judgement.h"

namespace fleet {

/// Adds the findings of perftest's bandwidth tests (ib_write_bw and its kin), and a `bandwidth_gbit` sample for each
/// run. A client's and its server's lines may be mixed. Returns whether the text holds any sign of a run.
bool judgePerftest(QStringView text, Judgement &judgement);

} // namespace fleet
