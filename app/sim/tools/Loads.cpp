#include "app/sim/tools/Loads.h"

#include <QRegularExpression>

namespace fleet::sim {

QString Load::argument(const QString &option, const QString &fallback) const {
    const QStringList words = command.simplified().split(u' ');
    const qsizetype at = words.lastIndexOf(option);
    return at < 0 ? fallback : words.value(at + 1, fallback);
}

bool Load::anyHas(Fault fault) const {
    return machine.has(fault) ||
           std::ranges::any_of(others, [fault](const Machine &other) { return other.has(fault); });
}

LoadTool toolFor(const QString &command) {
    static const QHash<QString, LoadTool> kTools{{"dcgmi", dcgmDiagnostics},
                                                 {"nvbandwidth", nvbandwidth},
                                                 {"gpu_burn", gpuBurn},
                                                 {"hpl.sh", hpl},
                                                 {"xhpl", hpl},
                                                 {"all_reduce_perf", ncclTest},
                                                 {"all_gather_perf", ncclTest},
                                                 {"ib_write_bw", ibWriteBandwidth},
                                                 {"iperf3", iperf3},
                                                 {"stress-ng", stressNg},
                                                 {"fio", fio}};
    static const QRegularExpression kWord("[\\w.-]+");
    for (auto words = kWord.globalMatch(command); words.hasNext();) {
        if (const LoadTool tool = kTools.value(words.next().captured())) {
            return tool;
        }
    }
    return nullptr;
}

} // namespace fleet::sim
