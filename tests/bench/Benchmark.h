#pragma once

#include "models/base/Result.h"

#include <QElapsedTimer>
#include <QMap>

#include <functional>

namespace fleet {
struct Settings;
}

namespace fleet::bench {

/// Ours and the baseline on the same work.
struct Measurement {
    double ours = 0;
    double baseline = 0;
    QString baselineName;
    QString work;
    QString unit = "s";
    bool isMoreBetter = false; ///< As of a rate.
    QMap<QString, double> details;
};

inline double secondsOf(const QElapsedTimer &timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

inline double millisecondsOf(const QElapsedTimer &timer) {
    return secondsOf(timer) * 1000;
}

/// Runs the two in turn, several times, and gives the median of each. Each returns the seconds that it measured.
Result<Measurement> compare(const std::function<Result<double>()> &ours,
                            const std::function<Result<double>()> &baseline);

/// The full size of some work, or with --tenth a tenth of it.
int sized(int full);

/// So that the limits on automation let every fault through.
void liftLimits(Settings &settings);

struct Finished {
    double seconds = 0;
    QByteArray output;
};
/// Fails unless the program exits with 0.
Result<Finished> runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {});

/// 100,000 devices in NetBox's import form: 10 sites, 10,000 racks, and serials in no order.
QByteArray largeInventory();

Result<Measurement> measureFirstSync();
Result<Measurement> measureFanOut();
Result<Measurement> measureBurnIn();
Result<Measurement> measureChartFrame();
Result<Measurement> measureFaultToCordon();
Result<Measurement> measureIngest();
Result<Measurement> measureRules();
Result<Measurement> measureImport();
Result<Measurement> measureInspect();
Result<Measurement> measurePostgresCommit();
Result<Measurement> measureFailover();
Result<Measurement> measureCatchUp();
Result<Measurement> measureTemporal();
Result<Measurement> measureFilter();
Result<Measurement> measureHallPan();
Result<Measurement> measureReports();
Result<Measurement> measureStartup();
Result<Measurement> measureConsoleAtRest();
Result<Measurement> measureHubAtRest();
Result<Measurement> measureStalls();
Result<Measurement> measureSoak();
Result<Measurement> measureEnrolment();
Result<Measurement> measureIngestMemory();

} // namespace fleet::bench
