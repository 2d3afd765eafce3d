#pragma once

#include "models/base/Clock.h"
#include "models/judges/Judgement.h"

namespace fleet {

/// What a GPU is held to under a sustained load.
struct ThermalLimits {
    /// Equilibrium: over the last third of the load, its temperature rises by no more than this.
    double maxRiseCelsius = 3;
    std::optional<double> maxCelsius;

    bool operator==(const ThermalLimits &) const = default;
    static void fields(auto &self, auto &&field) {
        field("max_rise_c", self.maxRiseCelsius);
        field("max_c", self.maxCelsius);
    }
};

struct GpuReading {
    double seconds = 0; ///< Since the first reading.
    std::optional<double> celsius;
    std::optional<double> clockMhz;
    std::optional<double> watts;
    quint64 clockEvents = 0;
};

/// By GPU index, from the samples that resources/burnin/payload.sh takes.
QMap<int, QList<GpuReading>> readGpuReadings(const QByteArray &samples);

/// Fails a GPU that throttles or never settles. Too few readings, or readings that cover too little of `duration`, are
/// incomplete. Its samples, for each GPU, are `steady_temp_c`, `steady_clock_mhz` and `steady_power_watts`.
Judgement judgeThermal(const QByteArray &samples, const ThermalLimits &limits, Duration duration, int gpus);

} // namespace fleet
