#include "models/judges/Judges.h"

#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/ToolText.h"
#include "models/judges/Tools.h"

namespace fleet {
namespace {

struct Tool {
    /// Job scripts print the state of their node around a test, so among sure signs a test's come first.
    enum class Kind { NodeState, Either, Test };

    const char *name;
    Kind kind;
    int (*score)(const QString &);
    Judgement (*judge)(const QString &);

    [[nodiscard]] bool isKernelLog() const { return judge == judgeKernelLog; }
};

constexpr Tool kTools[] = {
    {"nccl-tests", Tool::Kind::Test, scoreNcclTests, judgeNcclTests},
    {"dcgmi-diag", Tool::Kind::Test, scoreDcgmiDiag, judgeDcgmiDiag},
    {"nvidia-smi", Tool::Kind::NodeState, scoreNvidiaSmi, judgeNvidiaSmi},
    {"kernel-log", Tool::Kind::NodeState, scoreKernelLog, judgeKernelLog},
    {"dcgm-exporter", Tool::Kind::Either, scoreDcgmExporter, judgeDcgmExporter},
    {"hpl", Tool::Kind::Test, scoreHpl, judgeHpl},
    {"gpu-burn", Tool::Kind::Test, scoreGpuBurn, judgeGpuBurn},
    {"nvbandwidth", Tool::Kind::Test, scoreNvbandwidth, judgeNvbandwidth},
    {"infiniband", Tool::Kind::Either, scoreInfiniband, judgeInfiniband},
    {"fio", Tool::Kind::Test, scoreFio, judgeFio},
    {"iperf3", Tool::Kind::Test, scoreIperf3, judgeIperf3},
    {"stress-ng", Tool::Kind::Test, scoreStressNg, judgeStressNg},
};

class Output {
public:
    explicit Output(const QByteArray &bytes) : m_clean(cleanToolOutput(bytes)), m_bare(withoutLogPrefixes(m_clean)) {}

    [[nodiscard]] bool isEmpty() const { return QStringView(m_clean).trimmed().isEmpty(); }
    [[nodiscard]] const QString &textFor(const Tool &tool) const {
        // A kernel log's times are its own, unless it reads better without what stands before its lines.
        const bool keepsPrefixes = tool.isKernelLog() && tool.score(m_clean) >= tool.score(m_bare);
        return keepsPrefixes ? m_clean : m_bare;
    }

    [[nodiscard]] const Tool *recognise() const {
        constexpr int kSure = 50;
        const Tool *best = nullptr;
        int bestRank = 0;
        for (const Tool &tool : kTools) {
            const int score = tool.score(textFor(tool));
            if (const int rank = score + (score >= kSure ? 100 * static_cast<int>(tool.kind) : 0); rank > bestRank) {
                best = &tool;
                bestRank = rank;
            }
        }
        return best;
    }

private:
    QString m_clean;
    QString m_bare;
};

Judgement judgeAs(const Tool &tool, const Output &output) {
    Judgement judgement = tool.judge(output.textFor(tool));
    judgement.tool = tool.name;
    return judgement;
}

Judgement judgeAsNamed(const Tool &tool, const Output &output) {
    Judgement judgement = judgeAs(tool, output);
    if (tool.score(output.textFor(tool)) > 0) {
        return judgement;
    }
    const QString remedy = Tr::tr("Check that the tool is installed, and that this is the right output.");
    if (const Tool *other = output.recognise()) {
        judgement.find(TestVerdict::Incomplete,
                       Tr::tr("This is the output of %1, not of %2.").arg(other->name, tool.name), {}, remedy);
    } else if (!tool.isKernelLog()) { // Any text can be a quiet kernel log.
        judgement.find(TestVerdict::Incomplete,
                       Tr::tr("This is not the output of %1. It begins: %2.")
                           .arg(tool.name, judging::inQuotes(QStringView(output.textFor(tool)).trimmed().left(200))),
                       {}, remedy);
    }
    return judgement;
}

} // namespace

QStringList judgedTools() {
    QStringList names;
    for (const Tool &tool : kTools) {
        names.append(tool.name);
    }
    return names;
}

QString recogniseTool(const QByteArray &output) {
    const Tool *tool = output.size() > kMaxToolOutputBytes ? nullptr : Output(output).recognise();
    return tool == nullptr ? QString() : QString(tool->name);
}

Result<Judgement> judgeOutput(const QByteArray &output, const QString &tool) {
    const Tool *named = std::ranges::find_if(kTools, [&tool](const Tool &known) { return tool == known.name; });
    if (named == std::end(kTools) && !tool.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is no judge for \"%1\".").arg(tool),
                     Tr::tr("Use one of: %1.").arg(judgedTools().join(", "))};
    }
    if (output.size() > kMaxToolOutputBytes) {
        return Error{ErrorKind::Input,
                     Tr::tr("The output is larger than the limit of %1 MiB.").arg(number(kMaxToolOutputBytes >> 20)),
                     Tr::tr("Split it, one run a file.")};
    }
    const Output text(output);
    if (text.isEmpty()) {
        Judgement judgement = tool.isEmpty() ? Judgement() : judgeAs(*named, text);
        judgement.findings.clear();
        judging::findCutOff(judgement, Tr::tr("The output is empty."));
        return judgement;
    }
    if (!tool.isEmpty()) {
        return judgeAsNamed(*named, text);
    }
    if (const Tool *recognised = text.recognise()) {
        return judgeAs(*recognised, text);
    }
    return Error{ErrorKind::Input, Tr::tr("This is not the output of a tool that can be judged."),
                 Tr::tr("The tools are: %1.").arg(judgedTools().join(", "))};
}

} // namespace fleet
