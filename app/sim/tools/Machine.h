#pragma once

#include "app/sim/hall/Hall.h"
#include "app/sim/hall/LiveFaults.h"
#include "models/base/Clock.h"

#include <QDateTime>

namespace fleet::sim {

struct KernelLine {
    double seconds = 0;
    QString text;
    qint64 count = 1;
};

/// A server's system at one moment: all that a tool can see.
struct Machine {
    Unit unit;
    Instant now;
    int boot = 0;
    /// With the full length of every test that it has claimed to run.
    double uptimeSeconds = 0;
    /// The uptime at the start of each test since the boot.
    QList<double> loads;
    Instant bootedAt;
    Instant gpusResetAt;
    Ailments ailments;
    QList<KernelLine> kernelLines; ///< Those of its live faults.
    QMap<int, int> lastXids;       ///< By slot.

    [[nodiscard]] const GpuKind &kind() const { return *unit.model->gpuKind; }
    [[nodiscard]] bool has(Fault fault) const { return unit.fault == fault; }
    [[nodiscard]] bool has(Fault fault, int slot) const { return has(fault) && unit.faultySlot == slot; }
    /// Those that the driver finds.
    [[nodiscard]] int gpus() const {
        return unit.model->gpus - (has(Fault::MissingGpu) || has(Fault::FailedGpu) ? 1 : 0);
    }
    [[nodiscard]] QString driver() const {
        if (!unit.driver.isEmpty()) {
            return unit.driver;
        }
        return has(Fault::OldDriver) ? "535.104.05" : kDriverVersion;
    }
    [[nodiscard]] QDateTime time(double secondsLater = 0) const;

    // These follow from the unit's seed, so they are the same at every call.
    [[nodiscard]] quint64 bits(QByteArrayView what, int index = 0) const;
    /// Evenly from -1 to 1.
    [[nodiscard]] double noise(QByteArrayView what, int index = 0) const;
    /// Within 1% of `value`.
    [[nodiscard]] double about(double value, QByteArrayView what, int index = 0) const;
    [[nodiscard]] QString uuid(QByteArrayView what, int index) const;
    /// The same as its BMC gives.
    [[nodiscard]] QString gpuSerial(int slot) const;

    [[nodiscard]] QString gpuUuid(int gpu) const { return "GPU-" + uuid("gpu", slotOfGpu(gpu)); }
    /// The PCI bus of the GPU in a slot, or of the driver's GPU number `gpu`.
    static int busOfSlot(int slot);
    [[nodiscard]] int busOfGpu(int gpu) const { return busOfSlot(slotOfGpu(gpu)); }
    [[nodiscard]] int slotOfGpu(int gpu) const;
    [[nodiscard]] int idleCelsius(int gpu) const { return 31 + qRound(3 * noise("idle", gpu)); }
    [[nodiscard]] double idleWatts(int gpu) const { return about(kind().limitWatts * 0.11, "idle watts", gpu); }
    [[nodiscard]] int pcieWidth(int gpu) const { return has(Fault::NarrowPcie, gpu) ? 8 : 16; }
};

} // namespace fleet::sim
