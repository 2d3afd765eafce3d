#include "app/common/Process.h"
#include "tests/bench/LargeFleet.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <iostream>

namespace fleet::bench {

int sized(int full) {
    return QCoreApplication::arguments().contains(u"--tenth") ? full / 10 : full;
}

Result<Measurement> compare(const std::function<Result<double>()> &ours,
                            const std::function<Result<double>()> &baseline) {
    constexpr int kRounds = 5;
    std::array<double, kRounds> own{};
    std::array<double, kRounds> theirs{};
    for (int round = 0; round < kRounds; ++round) {
        FLEET_ASSIGN(own.at(round), ours());
        FLEET_ASSIGN(theirs.at(round), baseline());
    }
    std::ranges::sort(own);
    std::ranges::sort(theirs);
    return Measurement{own[kRounds / 2], theirs[kRounds / 2]};
}

Result<Finished> runProgram(const QString &program, const QStringList &arguments, const QByteArray &input) {
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(600'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return Error{ErrorKind::Usage,
                     Tr::tr("%1 failed: %2")
                         .arg(program, QString::fromUtf8(process.readAllStandardError()).trimmed().right(400)),
                     Tr::tr("The baselines need what \"installer/packages bench\" installs.")};
    }
    return Finished{secondsOf(timer), process.readAllStandardOutput()};
}

namespace {

Result<> run(const QStringList &names, bool wantsJson) {
    const QMap<QString, Result<Measurement> (*)()> benchmarks{{"burn-in-64", measureBurnIn},
                                                              {"chart-frame", measureChartFrame},
                                                              {"fault-to-cordon", measureFaultToCordon},
                                                              {"hub-fanout", measureFanOut},
                                                              {"sync-first", measureFirstSync},
                                                              {"ingest", measureIngest},
                                                              {"rules", measureRules},
                                                              {"import-100k", measureImport},
                                                              {"redfish-inspect", measureInspect},
                                                              {"postgres-commit", measurePostgresCommit},
                                                              {"hub-failover", measureFailover},
                                                              {"satellite-catch-up", measureCatchUp},
                                                              {"temporal-enrol", measureTemporal},
                                                              {"filter-100k", measureFilter},
                                                              {"hall-pan", measureHallPan},
                                                              {"reports-year", measureReports},
                                                              {"startup-100k", measureStartup},
                                                              {"console-100k", measureConsoleAtRest},
                                                              {"hub-100k", measureHubAtRest},
                                                              {"stalls", measureStalls},
                                                              {"soak", measureSoak},
                                                              {"enroll-1000", measureEnrolment},
                                                              {"ingest-memory", measureIngestMemory}};
    for (const QString &name : names) {
        if (!benchmarks.contains(name)) {
            return Error{ErrorKind::Usage, Tr::tr("There is no benchmark \"%1\".").arg(name),
                         Tr::tr("Usage: fleet-bench [NAME...] [--json] [--tenth], with any of: %1.")
                             .arg(benchmarks.keys().join(", "))};
        }
    }
    QStringList usual = benchmarks.keys();
    usual.removeOne("soak"); // It takes an hour.
    QJsonArray results;
    for (const QString &name : names.isEmpty() ? usual : names) {
        FLEET_ASSIGN(const Measurement result, benchmarks[name]());
        const double ratio = result.isMoreBetter ? result.ours / result.baseline : result.baseline / result.ours;
        QJsonObject row{{"name", name},
                        {"unit", result.unit},
                        {"ours", result.ours},
                        {"baseline", result.baseline},
                        {"baseline_name", result.baselineName},
                        {"ratio", ratio},
                        {"work", result.work}};
        QString details;
        for (auto detail = result.details.begin(); detail != result.details.end(); ++detail) {
            row.insert(detail.key(), *detail);
            details += QString("; %1 %2").arg(detail.key(), QString::number(*detail, 'g', 4));
        }
        results.append(row);
        if (!wantsJson) {
            std::cout << Tr::tr("%1 (%2): %3 %7; %4: %5 %7; ratio %6%8\n")
                             .arg(name, result.work, QString::number(result.ours, 'g', 4), result.baselineName,
                                  QString::number(result.baseline, 'g', 4), QString::number(ratio, 'f', 2), result.unit,
                                  details)
                             .toStdString()
                      << std::flush;
        }
    }
    if (wantsJson) {
        std::cout << QJsonDocument(results).toJson().toStdString();
    }
    return {};
}

} // namespace
} // namespace fleet::bench

int main(int argc, char **argv) try {
    using namespace fleet;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    prepareProcess();
    QStringList names = QCoreApplication::arguments().sliced(1);
    const bool wantsJson = names.removeAll("--json") > 0;
    names.removeAll("--tenth");
    const auto ran = names.value(0) == u"--console" ? bench::serveConsole(names.value(1), names.value(2) == u"engine")
                                                    : bench::run(names, wantsJson);
    if (!ran && wantsJson) {
        std::cout << QJsonDocument(errorJson(ran.error())).toJson().toStdString();
    }
    return ran ? 0 : reportError(ran.error());
} catch (const std::exception &problem) {
    return fleet::reportCrash(problem);
}
