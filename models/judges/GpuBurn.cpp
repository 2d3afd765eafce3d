#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

namespace fleet {
namespace {

using namespace judging;

constexpr int kMaxGpus = 1024;

struct Progress {
    double done = 0;
    std::optional<double> gflops;
};

QString replaceGpuRemedy() {
    return Tr::tr("Check the kernel log for an Xid, reset the GPU and test it again. Replace it if the fault returns.");
}

class BurnReader {
public:
    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            if (line.contains(u"proc'd:")) {
                readProgress(line);
            } else {
                readOther(line);
            }
        }
        if (m_isOpen || m_closings == 0 || m_unlisted > 0) {
            findUnfinished();
        }
        std::optional<double> slowest;
        for (int gpu = 0; gpu < m_last.size(); ++gpu) {
            if (const auto gflops = m_last[gpu].gflops) {
                keepLowest(slowest, gflops);
                m_judgement.samples.append({"gflops", gpuPart(gpu), *gflops});
            }
        }
        m_judgement.figures = {{"gpu_count", countFigure(m_last.size())},
                               {"min_gflops", figureOf(slowest)},
                               {"max_gpu_temp_c", figureOf(m_hottest)},
                               {"faulty_gpus", listFigure(m_faulty)}};
        return m_judgement;
    }

private:
    /// Where carriage returns were lost, one line holds many reports.
    void readProgress(QStringView line) {
        static const QRegularExpression kPercent(R"(([\d.]{1,6})%\s*+$)");
        std::optional<QStringView> before;
        for (const QStringView piece : line.tokenize(u"proc'd:")) {
            if (before) {
                const auto percent = numberOf(kPercent.match(before->right(12)).capturedView(1));
                if (percent && m_percent && *percent < *m_percent) {
                    findUnfinished();
                }
                m_percent = percent ? percent : m_percent;
                readReport(piece);
            }
            before = piece;
        }
        m_isOpen = true;
    }

    void readReport(QStringView report) {
        static const QRegularExpression kWork(R"((-?\d++)K?(?:\s*+\(\s*+(\S++) Gflop/s\))?)");
        static const QRegularExpression kErrors(R"(\d++|\((WARNING|DIED)!\))");
        static const QRegularExpression kTemperature(R"((?<!\d)(\d{1,3}) C\b)");
        const qsizetype errors = report.indexOf(u"errors:");
        if (errors >= 0) { // Without it, the list of GPUs may have been cut.
            m_last.clear();
            m_hasReport = true;
            for (auto work = kWork.globalMatch(report.first(errors)); work.hasNext() && m_last.size() < kMaxGpus;) {
                const auto gpu = work.next();
                m_last.append({gpu.capturedView(1).toDouble(), numberOf(gpu.capturedView(2))});
            }
        }
        if (report.contains(u"!)")) {
            int gpu = -1;
            for (const auto &cell : kErrors.globalMatch(report.sliced(std::max<qsizetype>(errors, 0)))) {
                if (cell.lastCapturedIndex() == 0) {
                    ++gpu;
                } else {
                    findMarked(errors >= 0 && gpu < m_last.size() ? gpu : -1, cell.capturedView(1) == u"DIED");
                }
            }
        }
        if (const qsizetype temperatures = report.indexOf(u"temps:"); temperatures >= 0) {
            for (const auto &temperature : kTemperature.globalMatch(report.sliced(temperatures))) {
                keepHighest(m_hottest, numberOf(temperature.capturedView(1)));
            }
        }
    }

    void readOther(QStringView line) {
        static const QRegularExpression kLine(
            R"(Tested (?<tested>\d++) GPUs?|\bGPU (?<gpu>\d++): (?<result>OK|FAULTY)\b|(?<listing>\bGPU 0: .{1,100}\(UUID))"
            R"(|(?<start>Burning for \d|Using compare file)|(?<error>Couldn't init |No CUDA devices|No clients are alive))");
        const auto match = kLine.match(line);
        if (!match.hasMatch()) {
            return;
        }
        if (match.hasCaptured(u"tested")) {
            close(match.capturedView(u"tested").toInt());
        } else if (match.hasCaptured(u"gpu")) {
            --m_unlisted;
            if (const int gpu = match.capturedView(u"gpu").toInt(); match.capturedView(u"result") == u"FAULTY") {
                m_faulty.insert(gpu);
                m_judgement.find(TestVerdict::Fail, Tr::tr("gpu-burn lists %1 as faulty.").arg(gpuPart(gpu)),
                                 gpuPart(gpu), replaceGpuRemedy());
            }
        } else if (match.hasCaptured(u"start")) {
            m_isOpen = true;
        } else if (match.hasCaptured(u"error")) {
            findNotRun(m_judgement, line);
        } else if (m_hasReport) { // The list of GPUs that opens the next run.
            findUnfinished();
        }
    }

    void close(int tested) {
        if (m_unlisted > 0) {
            findUnfinished();
        }
        const QString remedy = Tr::tr("Run it for longer, and check that nothing else holds the GPU's memory.");
        if (!m_hasReport || tested == 0) {
            m_judgement.find(TestVerdict::Incomplete, Tr::tr("gpu-burn ended without reporting any work."), {}, remedy);
        }
        for (int gpu = 0; m_hasReport && gpu < std::min(tested, kMaxGpus); ++gpu) {
            if (m_last.value(gpu).done == 0) {
                m_judgement.find(TestVerdict::Incomplete, Tr::tr("%1 ended with no work done.").arg(gpuPart(gpu)),
                                 gpuPart(gpu), remedy);
            }
        }
        ++m_closings;
        m_unlisted = tested;
        m_isOpen = false;
        m_hasReport = false;
        m_percent.reset();
    }

    void findMarked(int gpu, bool hasDied) {
        const QString part = gpu < 0 ? QString() : gpuPart(gpu);
        const QString text = hasDied ? Tr::tr("%1 stopped working under load.") : Tr::tr("%1 computed wrong results.");
        m_judgement.find(TestVerdict::Fail, text.arg(gpu < 0 ? Tr::tr("A GPU") : part), part, replaceGpuRemedy());
    }

    void findUnfinished() {
        findCutOff(m_judgement, Tr::tr("A run of gpu-burn has no whole closing list of the GPUs that it tested."));
    }

    Judgement m_judgement;
    QList<Progress> m_last;
    std::optional<double> m_percent;
    std::optional<double> m_hottest;
    std::set<int> m_faulty;
    bool m_isOpen = false;
    bool m_hasReport = false;
    int m_closings = 0;
    int m_unlisted = 0;
};

} // namespace

int scoreGpuBurn(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"(%\s++proc'd:|Tested \d++ GPUs?:|Burning for \d++ seconds|Using compare file|Couldn't init a GPU test)"
        R"(|Initialized device \d++ with \d++ MB|GPU \d++: FAULTY)");
    // gpu-burn opens with the output of nvidia-smi -L.
    static const QRegularExpression kWeak(R"(gpu[_-]burn|Couldn't init CUDA|GPU \d++: .{1,100}\(UUID: GPU-)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeGpuBurn(const QString &text) {
    return BurnReader().judge(text);
}

} // namespace fleet
