#pragma once

#include "models/telemetry/Signals.h"

namespace fleet::test {

/// Each like "GPU 0 gpu-temperature=41".
inline QStringList readingsOf(const SignalReport &report) {
    QStringList readings;
    for (const Measure &measure : report.measures) {
        readings.append((report.parts.value(measure.part).label + u' ' + nameOf(measure.metric) + u'=' +
                         QString::number(measure.value))
                            .trimmed());
    }
    return readings;
}

} // namespace fleet::test
