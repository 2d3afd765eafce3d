#include "models/base/Tr.h"
#include "models/judges/DcgmiRuns.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <QSet>

namespace fleet {
namespace {

using namespace judging;
using Status = DiagResult::Status;

/// DCGM 4 gives a summary too, which says less than the GPUs' own results.
bool isSkipped(const DiagTest &test) {
    const bool hasParts = std::ranges::any_of(test.results, [](const DiagResult &one) { return !one.parts.isEmpty(); });
    return !test.results.isEmpty() && std::ranges::all_of(test.results, [hasParts](const DiagResult &result) {
        return result.status == Status::Skip || (result.status == Status::Pass && hasParts && result.parts.isEmpty());
    });
}

void findResult(Judgement &judgement, const DiagTest &test, const DiagResult &result, const QString &part) {
    const bool hasFailed = result.status == Status::Fail;
    QString text = (hasFailed ? Tr::tr("The %1 test failed.") : Tr::tr("The %1 test gave a warning.")).arg(test.name);
    if (!part.isEmpty()) {
        text = (hasFailed ? Tr::tr("The %1 test failed on %2.") : Tr::tr("The %1 test gave a warning on %2."))
                   .arg(test.name, part);
    }
    if (const QString message = result.message.isEmpty() ? test.message : result.message; !message.isEmpty()) {
        text += u' ' + Tr::tr("DCGM says: %1.").arg(inQuotes(message));
    }
    judgement.find(hasFailed ? TestVerdict::Fail : TestVerdict::Warn, text, part,
                   test.isDeployment ? Tr::tr("Mend the driver or the setting that the test names, then run it again.")
                                     : Tr::tr("Follow DCGM's advice, reset the GPU and run the test again. Replace the "
                                              "part if the fault returns."));
}

/// Returns whether it failed.
bool judgeTest(Judgement &judgement, const DiagTest &test, std::set<int> &failedGpus) {
    std::set<Status> named;
    for (const DiagResult &result : test.results) {
        if (!result.parts.isEmpty()) {
            named.insert(result.status);
        }
    }
    bool hasFailed = false;
    for (const DiagResult &result : test.results) {
        hasFailed = hasFailed || result.status == Status::Fail;
        if (result.status != Status::Fail && result.status != Status::Warn) {
            continue;
        }
        if (!named.contains(result.status)) {
            findResult(judgement, test, result, {});
        }
        for (const QString &part : result.parts) {
            findResult(judgement, test, result, part);
            if (result.status == Status::Fail && part.startsWith(u"GPU ")) {
                failedGpus.insert(QStringView(part).sliced(4).toInt());
            }
        }
    }
    if (test.results.isEmpty() ||
        std::ranges::find(test.results, Status::Unknown, &DiagResult::status) != test.results.end()) {
        findCutOff(judgement, Tr::tr("The %1 test has no result that can be read.").arg(test.name));
    }
    return hasFailed;
}

void judgeRun(Judgement &judgement, const DiagRun &run) {
    for (const QString &error : run.errorRows) {
        judgement.find(TestVerdict::Fail, Tr::tr("The diagnostic reports an error: %1.").arg(inQuotes(error)), {},
                       Tr::tr("Mend the cause, then run it again."));
    }
    const bool goesBeyond = !std::ranges::all_of(run.tests, &DiagTest::isDeployment);
    if (!run.notRun.isEmpty()) {
        findNotRun(judgement, run.notRun);
    } else if (!run.isWhole || run.tests.isEmpty()) {
        findCutOff(judgement, Tr::tr("The diagnostic's report is not whole."));
    } else if (std::ranges::all_of(run.tests, [goesBeyond](const DiagTest &test) {
                   return isSkipped(test) || (goesBeyond && test.isDeployment);
               })) {
        judgement.find(
            TestVerdict::Incomplete, Tr::tr("The diagnostic skipped every test of the hardware."), {},
            Tr::tr("Check that this version of DCGM supports the GPUs, and that its plugins are installed."));
    }
}

} // namespace

int scoreDcgmiDiag(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"("DCGM (?:GPU )?Diagnostic"|Successfully ran diagnostic|\|\s*+Diagnostic\s*+\|\s*+Result|Unable to complete diagnostic)"
        R"(|Error: Diagnostic c|\|\s*+(?:(?:Pass|Fail|Skip|Warn) - (?:All|GPU)|GPU\d++: (?:Pass|Fail|Skip))|-\s++Deployment\s++-)"
        R"(|\|\s*+(?:Persistence Mode|Page Retirement[\w/ ]*+|Inforom|NVML Library|software)\s*+\|\s*+(?:Pass|Fail))");
    static const QRegularExpression kWeak(
        R"(dcgmi\b|"DCGM |Successfully ran|"test_categories"|(?i:connect to host engine)|unsupported Cuda version)"
        R"(|unable to establish a connection to the specified host)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeDcgmiDiag(const QString &text) {
    Judgement judgement;
    QSet<QString> tests;
    QSet<QString> failed;
    QSet<QString> tried;
    std::set<int> failedGpus;
    const QList<DiagRun> runs = readDiagJson(text) + readDiagTables(text);
    for (const DiagRun &run : runs) {
        for (const DiagTest &test : run.tests) {
            tests.insert(test.name);
            if (judgeTest(judgement, test, failedGpus)) {
                failed.insert(test.name);
            }
            if (!isSkipped(test)) {
                tried.insert(test.name);
            }
        }
        judgeRun(judgement, run);
    }
    if (runs.isEmpty()) {
        findCutOff(judgement, Tr::tr("The output holds no report of a DCGM diagnostic."));
    }
    const auto count = [&tests](qint64 number) { return tests.isEmpty() ? QJsonValue() : QJsonValue(number); };
    judgement.figures = {{"tests", count(tests.size())},
                         {"tests_failed", count(failed.size())},
                         {"tests_skipped", count(tests.size() - tried.size())},
                         {"failed_gpus", listFigure(failedGpus)}};
    return judgement;
}

} // namespace fleet
