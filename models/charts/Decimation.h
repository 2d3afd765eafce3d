#pragma once

#include "models/charts/Plot.h"

namespace fleet {

/// Thins a trace for a plot that is `columns` wide, to at most 12 points a column. What is left is all real readings:
/// each column's lowest and highest, and those on either side of its gaps. No line crosses a gap. One neighbour
/// beyond each end of the span stays, so that the line reaches the edges.
TracePoints decimate(const TracePoints &points, TimeSpan span, int columns);

/// The unbroken stretches of a trace.
std::vector<std::span<const TracePoint>> runsOf(const TracePoints &points);

} // namespace fleet
