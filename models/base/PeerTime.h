#pragma once

#include "models/base/Clock.h"

#include <algorithm>

namespace fleet {

/// A time that somebody else has stated, held between 1970 and the year 10000 so that sums with it cannot overflow.
inline Instant plausible(Instant stated) {
    return std::clamp(stated, Instant{}, Instant(std::chrono::years(8030)));
}

} // namespace fleet
