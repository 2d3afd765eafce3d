#include "app/sim/tools/Loads.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace fleet::sim {
namespace {

struct DcgmTest {
    const char *category;
    const char *name;
    int level;
};

constexpr DcgmTest kDcgmTests[] = {{"Deployment", "software", 1},     {"Hardware", "memory", 2},
                                   {"Hardware", "diagnostic", 3},     {"Hardware", "nvbandwidth", 3},
                                   {"Hardware", "pulse_test", 4},     {"Integration", "pcie", 2},
                                   {"Stress", "memory_bandwidth", 3}, {"Stress", "memtest", 4},
                                   {"Stress", "targeted_stress", 3},  {"Stress", "targeted_power", 3}};

/// In DCGM 4's layout.
QJsonObject dcgmTest(const Machine &machine, const QString &name, bool fails) {
    QJsonArray results;
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        QJsonObject result{{"entity_group", "GPU"}, {"entity_group_id", 1}, {"entity_id", gpu}, {"status", "Pass"}};
        if (fails && gpu == machine.unit.faultySlot) {
            result["status"] = "Fail";
            result["warnings"] = QJsonArray{QJsonObject{
                {"error_category", 10},
                {"error_id", 34},
                {"error_severity", 2},
                {"warning",
                 QString("A memory mismatch was detected on GPU %1, but no error was reported by CUDA or NVML. "
                         "Run a field diagnostic on the GPU.")
                     .arg(gpu)}}};
        }
        results.append(result);
    }
    return {{"name", name}, {"results", results}, {"test_summary", QJsonObject{{"status", fails ? "Fail" : "Pass"}}}};
}

QString matrix(const QString &name, const QString &title, int rows, int columns,
               const std::function<std::optional<double>(int row, int column)> &cell) {
    QString text = QString("Running %1.\nmemcpy CE %2 bandwidth (GB/s)\n  ").arg(name, title);
    for (int column = 0; column < columns; ++column) {
        text += QString::asprintf("%10d", column);
    }
    double sum = 0;
    for (int row = 0; row < rows; ++row) {
        text += QString::asprintf("\n%2d", row);
        for (int column = 0; column < columns; ++column) {
            const auto value = cell(row, column);
            text += value ? QString::asprintf("%10.2f", *value) : "       N/A";
            sum += value.value_or(0);
        }
    }
    return text + QString("\n\nSUM %1 %2\n\n").arg(name, QString::number(sum, 'f', 2));
}

} // namespace

CommandResult dcgmDiagnostics(const Load &load) {
    const Machine &machine = load.machine;
    const int level = std::max(load.argument("-r").toInt(), 1);
    bool hasFailed = false;
    QJsonArray categories;
    for (const QString category : {"Deployment", "Hardware", "Integration", "Stress"}) {
        QJsonArray tests;
        for (const DcgmTest &test : kDcgmTests) {
            if (category == test.category && test.level <= level) {
                const bool fails = machine.has(Fault::DcgmMemory) && qstrcmp(test.name, "memory") == 0;
                hasFailed = hasFailed || fails;
                tests.append(dcgmTest(machine, test.name, fails));
            }
        }
        if (!tests.isEmpty()) {
            categories.append(QJsonObject{{"category", category}, {"tests", tests}});
        }
    }
    QJsonArray gpus;
    for (int gpu = 0; gpu < machine.gpus(); ++gpu) {
        gpus.append(QJsonObject{{"device_id", machine.kind().pciDeviceId}, {"entity_id", gpu}});
    }
    const QJsonObject report{
        {"DCGM Diagnostic", QJsonObject{{"test_categories", categories}}},
        {"entity_groups", QJsonArray{QJsonObject{{"entities", gpus}, {"entity_group", "GPU"}, {"entity_group_id", 1}}}},
        {"metadata", QJsonObject{{"Driver Version Detected", machine.driver()}, {"version", "4.2.3"}}}};
    return {hasFailed ? 226 : 0, QJsonDocument(report).toJson().replace("    ", "\t")};
}

CommandResult nvbandwidth(const Load &load) {
    const Machine &machine = load.machine;
    const int gpus = machine.gpus();
    QString text = QString("nvbandwidth Version: v0.8\nBuilt from Git version: v0.8\n\nCUDA Runtime Version: 12080\n"
                           "CUDA Driver Version: 12080\nDriver Version: %1\n\n%2\n")
                       .arg(machine.driver(), machine.unit.name);
    for (int gpu = 0; gpu < gpus; ++gpu) {
        text +=
            QString::asprintf("Device %d: %s (00000000:%02x:00)\n", gpu, machine.kind().name, machine.busOfGpu(gpu));
    }
    text += u'\n';
    const auto hostCopy = [&machine](const char *direction, int gpu) {
        return machine.about(machine.kind().hostCopyGbps, direction, gpu) * machine.pcieWidth(gpu) / 16;
    };
    const auto isWanted = [&load](QStringView name) {
        return load.command.contains(name) || !load.command.contains(u"_memcpy_");
    };
    if (const QString name = "host_to_device_memcpy_ce"; isWanted(name)) {
        text += matrix(name, "CPU(row) -> GPU(column)", 1, gpus, [&](int /*cpu*/, int gpu) {
            return hostCopy("to device", gpu) * (machine.has(Fault::SlowHostCopy, gpu) ? 0.48 : 1);
        });
    }
    if (const QString name = "device_to_host_memcpy_ce"; isWanted(name)) {
        text += matrix(name, "CPU(row) <- GPU(column)", 1, gpus,
                       [&](int /*cpu*/, int gpu) { return hostCopy("to host", gpu); });
    }
    if (const QString name = "device_to_device_memcpy_read_ce"; isWanted(name)) {
        text += matrix(name, "GPU(row) -> GPU(column)", gpus, gpus, [&](int from, int to) {
            return from == to ? std::nullopt
                              : std::optional(machine.about(machine.kind().peerCopyGbps, "peer", (from * gpus) + to));
        });
    }
    return {0, text + "NOTE: The reported results may not reflect the full capabilities of the platform.\n"};
}

CommandResult hpl(const Load &load) {
    const Machine &machine = load.machine;
    const bool fails = machine.has(Fault::HplResidual);
    const int gpus = machine.gpus();
    const int order = static_cast<int>(std::sqrt(machine.kind().memoryMib * 131'072.0 * gpus * 0.8) / 1024) * 1024;
    const int rows = gpus % 2 == 0 ? 2 : 1;
    const double gflops = machine.about(machine.kind().hplGflops * gpus, "hpl");
    const double seconds = 2 * std::pow(order, 3) / 3 / (gflops * 1e9);
    const QString thick = QString(80, u'=') + u'\n';
    const QString thin = QString(80, u'-') + u'\n';
    const QString text =
        thick + "HPL-NVIDIA 25.2.0  -- NVIDIA accelerated HPL benchmark -- NVIDIA\n" + thick +
        "HPLinpack 2.1  --  High-Performance Linpack benchmark  --   October 26, 2012\n" + thick +
        QString::asprintf("\nThe following parameter values will be used:\n\nN      : %7d\nNB     :    1024\nP      : "
                          "%7d\nQ      : %7d\n\n",
                          order, rows, gpus / rows) +
        thick + "T/V                N    NB     P     Q         Time          Gflops (   per GPU)\n" + thin +
        QString::asprintf("WC0          %7d  1024 %5d %5d %12.2f %15.3e ( %.3e)\n", order, rows, gpus / rows, seconds,
                          gflops, gflops / gpus) +
        thin +
        QString::asprintf("||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)= %16.12f ...... %s\n",
                          machine.about(fails ? 48'113 : 0.00031, "residual"), fails ? "FAILED" : "PASSED") +
        thick +
        QString::asprintf("\nFinished      1 tests with the following results:\n"
                          "              %d tests completed and passed residual checks,\n"
                          "              %d tests completed and failed residual checks,\n"
                          "              0 tests skipped because of illegal input values.\n",
                          fails ? 0 : 1, fails ? 1 : 0) +
        thin + "\nEnd of Tests.\n" + thick;
    return {0, text}; // HPL's exit status says nothing of its residuals.
}

} // namespace fleet::sim
