#include "models/burnin/TrialJudging.h"

#include "models/base/TimeText.h"
#include "models/burnin/Payload.h"
#include "models/burnin/Peers.h"
#include "models/judges/ToolText.h"

namespace fleet {
namespace {

// The exit statuses of timeout(1) and of the shell.
constexpr int kTimedOut = 124;
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;

QString lastLine(const QByteArray &output) {
    return cleanToolOutput(output.right(2000)).trimmed().section(u'\n', -1).simplified().left(200);
}

Judgement judgeTool(const PlannedTest &test, const QByteArray &output) {
    if (test.judge == PlannedTest::kPatternJudge) {
        return judgeByPatterns(output, test.patterns);
    }
    const auto judged = judgeOutput(output, test.judge);
    return judged ? *judged
                  : Judgement{.findings = {{TestVerdict::Incomplete, {}, judged.error().cause, judged.error().remedy}}};
}

/// Adds what the way that the command ended has to say, ahead of the judge's own findings.
Blame judgeEnding(Judgement &judgement, const PlannedTest &test, const PayloadOutput &output) {
    const TestVerdict said = judgement.verdict();
    const auto note = [&judgement](TestVerdict verdict, const QString &text, const QString &remedy) {
        judgement.findings.prepend({verdict, {}, text, remedy});
    };
    if (said == TestVerdict::Fail) {
        return Blame::Unclear;
    }
    if (!output.exitStatus) {
        note(TestVerdict::Incomplete, Tr::tr("Its output ends before the test did."),
             Tr::tr("Check that the node's work folder has room, and that the test prints less than 30 MiB."));
        return Blame::Unclear;
    }
    const int status = *output.exitStatus;
    const QString line = lastLine(output.tool);
    if (status == kTimedOut) {
        note(TestVerdict::Incomplete,
             Tr::tr("It hung, and was ended after %1.").arg(roughDurationText(test.timeLimit())),
             Tr::tr("Look at the node's kernel log, or raise the test's timeout."));
        return Blame::Node;
    }
    // In a pipeline the status is the last program's, and only the shell's message tells.
    if (status == kNotFound || status == kNotExecutable ||
        (said == TestVerdict::Incomplete && line.endsWith(u"not found"))) {
        note(TestVerdict::Incomplete, Tr::tr("Its program could not be started: %1").arg(line),
             Tr::tr("Install it on the node, or correct the plan."));
        return Blame::Surroundings;
    }
    if (status != 0) {
        // A tool without a judge of its own has only its exit status to say that it found something.
        const bool isFailure = test.judge == PlannedTest::kPatternJudge && status < 128;
        note(isFailure ? TestVerdict::Fail : TestVerdict::Incomplete,
             Tr::tr("It ended with the exit status %1. %2").arg(status).arg(line).trimmed(),
             Tr::tr("Look at its output."));
    }
    return said == TestVerdict::Application ? Blame::Surroundings : Blame::Unclear;
}

} // namespace

Trial judgeTrial(Trial trial, const PlannedTest &test, const TrialEvidence &evidence) {
    const PayloadOutput output = splitPayloadOutput(evidence.output);
    Judgement judgement;
    if (test.isSweep()) {
        const SweepResult swept =
            judgeSweep(output.tool, evidence.expected, splitPayloadOutput(evidence.openingSweep).tool);
        judgement = swept.judgement;
        trial.facts = swept.facts;
    } else {
        judgement = judgeTool(test, output.tool);
    }
    trial.blame = judgeEnding(judgement, test, output);
    const bool hasRunWell = worse(judgement.verdict(), TestVerdict::Warn) == TestVerdict::Warn &&
                            judgement.verdict() != TestVerdict::Application;
    if (test.thermal && (hasRunWell || !output.samples.isEmpty())) {
        const Judgement thermal =
            judgeThermal(output.samples, *test.thermal, test.duration, evidence.nodes.value(0).gpus);
        if (hasRunWell) {
            judgement.findings += thermal.findings;
        }
        judgement.samples += thermal.samples;
    }
    if (hasRunWell) {
        checkLimits(judgement, test.limits, evidence.nodes);
    }
    trial.findings = judgement.findings;
    trial.samples = judgement.samples;
    return trial;
}

} // namespace fleet
