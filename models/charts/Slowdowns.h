#pragma once

#include <QString>

// A GPU's clock event reasons, as DCGM gives them.

namespace fleet {

quint64 throttleBitsOf(double value);
/// Heat or a power brake. The power cap is normal under load, and is not one.
bool isSlowdown(quint64 bits);
/// What holds the clocks down, worst first: "hardware thermal slowdown, power cap". Empty for nothing.
QString slowdownText(quint64 bits);

} // namespace fleet
