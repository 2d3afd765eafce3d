#include "app/sim/tools/Loads.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fleet::sim {

CommandResult stressNg(const Load &load) {
    const Machine &machine = load.machine;
    const bool fails = machine.has(Fault::StressFailure);
    const int cpus = machine.unit.model->isGrace() ? 144 : 224;
    const double seconds = std::max(load.seconds, 1) + 0.04;
    QString text;
    const auto say = [&text](const char *level, const QString &message) {
        text += QString::asprintf("stress-ng: %-6s [5120] ", level) + message + u'\n';
    };
    const auto metrics = [&](const char *name, int workers, double rate) {
        const double total = machine.about(rate * workers, name);
        say("metrc:",
            QString::asprintf("%-13s %9.0f %9.2f %9.2f %9.2f %12.2f %14.2f", name, total * seconds, seconds,
                              seconds * workers * 0.96, seconds * workers * 0.01, total, total / workers / 0.97));
    };
    say("info:", QString("setting to a %1 secs run per stressor").arg(load.seconds));
    say("info:", QString("dispatching hogs: %1 cpu, 8 vm").arg(cpus));
    if (fails) {
        say("fail:", "vm: detected 3 bit errors while stressing memory");
        say("error:", "vm: [5347] terminated with an error, exit status=2 (stressor failed)");
    }
    say("metrc:", "stressor       bogo ops real time  usr time  sys time   bogo ops/s     bogo ops/s");
    say("metrc:", "                          (secs)    (secs)    (secs)   (real time) (usr+sys time)");
    metrics("cpu", cpus, 1410);
    metrics("vm", 8, 61'000);
    say("info:", "skipped: 0");
    say("info:", QString("passed: %1: cpu (%2) vm (%3)").arg(cpus + (fails ? 7 : 8)).arg(cpus).arg(fails ? 7 : 8));
    say("info:", fails ? "failed: 1: vm (1)" : "failed: 0");
    say("info:", "metrics untrustworthy: 0");
    say("info:", QString::asprintf("%s run completed in %.2f secs", fails ? "unsuccessful" : "successful", seconds));
    return {fails ? 2 : 0, text};
}

CommandResult fio(const Load &load) {
    constexpr qint64 kFileBytes = 16LL << 30U;
    constexpr int kBlockBytes = 128 << 10;
    constexpr int kIllegalSequence = 84; // The errno that fio gives a block that does not verify.
    const Machine &machine = load.machine;
    const bool fails = machine.has(Fault::FioFailure);
    const auto direction = [&machine](const char *name, double mibPerSecond, qint64 bytes) {
        const double rate = machine.about(mibPerSecond * 1'048'576, name);
        return QJsonObject{{"io_bytes", bytes},
                           {"io_kbytes", bytes / 1024},
                           {"bw_bytes", qRound64(rate)},
                           {"bw", qRound64(rate / 1024)},
                           {"iops", rate / kBlockBytes},
                           {"runtime", qRound64(static_cast<double>(bytes) * 1000 / rate)},
                           {"total_ios", bytes / kBlockBytes},
                           {"short_ios", 0},
                           {"drop_ios", 0}};
    };
    const qint64 verified = fails ? kFileBytes / 4 : kFileBytes;
    const QJsonObject job{
        {"jobname", "verify"},
        {"groupid", 0},
        {"error", fails ? kIllegalSequence : 0},
        {"eta", 0},
        {"elapsed", load.seconds},
        {"job options", QJsonObject{{"name", "verify"}, {"rw", "randwrite"}, {"bs", "128k"}, {"verify", "crc32c"}}},
        {"read", direction("read", 6300, verified)},
        {"write", direction("write", 3750, kFileBytes)}};
    const QJsonObject report{{"fio version", "fio-3.36"},
                             {"timestamp", machine.time(load.seconds).toSecsSinceEpoch()},
                             {"jobs", QJsonArray{job}}};
    const QString complaint =
        QString("crc32c: verify failed at file fio.scratch offset %1, length %2 (requested block: offset=%1, "
                "length=%2, flags=88)\n       Expected CRC: 5c1e07b2\n       Received CRC: 9ad4e361\n")
            .arg(verified)
            .arg(kBlockBytes);
    return {fails ? 1 : 0, (fails ? complaint : QString()) + QJsonDocument(report).toJson().replace("\": ", "\" : ")};
}

} // namespace fleet::sim
