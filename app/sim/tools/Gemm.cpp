#include "app/sim/tools/Loads.h"

#include <cmath>

namespace fleet::sim {
namespace {

constexpr int kProgressLines = 20;
constexpr int kMaxSamples = 200;
constexpr double kSlowdownCelsius = 88;
/// gpu-burn multiplies matrices of 8192 by 8192.
constexpr double kGflopEach = 2.0 * 8192 * 8192 * 8192 / 1e9;

/// `progress` runs from 0 to 1.
double celsiusAt(const Machine &machine, int gpu, double progress) {
    const double idle = machine.idleCelsius(gpu);
    const double warmed = 1 - std::exp(-progress * 20);
    if (machine.has(Fault::NeverSettles, gpu)) {
        return idle + ((50 - idle) * warmed) + (34 * progress);
    }
    const double plateau =
        machine.has(Fault::Throttling, gpu) ? kSlowdownCelsius + 1 : 67 + (4 * machine.noise("plateau", gpu));
    return idle + ((plateau - idle) * warmed);
}

bool isThrottled(const Machine &machine, int gpu, double progress) {
    return celsiusAt(machine, gpu, progress) >= kSlowdownCelsius;
}

/// The share of its healthy speed that the GPU reaches.
double paceAt(const Machine &machine, int gpu, double progress) {
    if (isThrottled(machine, gpu, progress)) {
        return 0.7;
    }
    return machine.has(Fault::SlowGpu, gpu) ? 0.92 : 1;
}

QString progressLine(const Load &load, int line) {
    const Machine &machine = load.machine;
    const double progress = static_cast<double>(line) / kProgressLines;
    QStringList work;
    QStringList errors;
    QStringList temperatures;
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        const double gflops = machine.about(machine.kind().gemmGflops, "gemm", gpu) * paceAt(machine, gpu, progress);
        work.append(QString::asprintf("%.0f (%.0f Gflop/s)", gflops * load.seconds * progress / kGflopEach, gflops));
        errors.append(machine.has(Fault::GemmErrors, gpu) && progress > 0.3 ? QString("%1  (WARNING!)").arg(line * 37)
                                                                            : "0");
        temperatures.append(QString::asprintf("%.0f C", celsiusAt(machine, gpu, progress)));
    }
    return QString::asprintf("%.1f%%  proc'd: ", progress * 100) + work.join(" - ") +
           "   errors: " + errors.join(" - ") + "   temps: " + temperatures.join(" - ") + " \n";
}

} // namespace

CommandResult gpuBurn(const Load &load) {
    const Machine &machine = load.machine;
    const int memory = machine.kind().memoryMib;
    QString text = QString("Using compare file: compare.ptx\nBurning for %1 seconds.\n").arg(load.seconds);
    QString verdicts;
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        text += QString("GPU %1: %2 (UUID: %3)\n").arg(QString::number(gpu), machine.kind().name, machine.gpuUuid(gpu));
        verdicts += QString::asprintf("\tGPU %d: %s\n", gpu, machine.has(Fault::GemmErrors, gpu) ? "FAULTY" : "OK");
    }
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        text += QString::asprintf(
            "Initialized device %d with %d MB of memory (%d MB available, using %d MB of it), using FLOATS, "
            "using Tensor Cores\n",
            gpu, memory, memory - 620, (memory - 620) * 9 / 10);
    }
    for (int line = 1; line <= kProgressLines; ++line) {
        text += progressLine(load, line);
        if (line % 4 == 0) {
            text += "\tSummary at:   " +
                    machine.time(1.0 * load.seconds * line / kProgressLines).toString("ddd MMM d HH:mm:ss 'UTC' yyyy") +
                    "\n\n";
        }
    }
    return {
        0, text + QString("Killing processes with SIGTERM (soft kill)\ndone\n\nTested %1 GPUs:\n").arg(machine.gpus()) +
               verdicts};
}

QString gpuSamples(const Load &load, int everySeconds) {
    const Machine &machine = load.machine;
    const int seconds = std::max(load.seconds, 1);
    const int step = std::max({everySeconds, 1, (seconds + kMaxSamples - 1) / kMaxSamples});
    QString text;
    for (int second = 0; second <= seconds; second += step) {
        const QByteArray time = machine.time(second).toString("yyyy/MM/dd HH:mm:ss.zzz").toLatin1();
        const double progress = static_cast<double>(second) / seconds;
        for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
            const double jitter = machine.noise("sample", (second * 8) + gpu);
            const double pace = paceAt(machine, gpu, progress);
            const bool isIdle = second == 0;
            // Under load a healthy GPU sits at its power cap. 0x48 is the hardware's thermal slowdown.
            const int busyEvents = isThrottled(machine, gpu, progress) ? 0x48 : 0x4;
            const double clock = machine.about(machine.kind().clockMhz * 0.86, "gemm", gpu) * pace;
            text += QString::asprintf(
                "%s, %d, %d, %d, %.2f, 0x%016X\n", time.constData(), gpu,
                qRound(celsiusAt(machine, gpu, progress) + (0.4 * jitter)), isIdle ? 345 : qRound(clock + (8 * jitter)),
                isIdle ? machine.idleWatts(gpu) : (machine.kind().limitWatts * 0.99 * pace) + (4 * jitter),
                isIdle ? 0x1 : busyEvents);
        }
    }
    return text;
}

} // namespace fleet::sim
