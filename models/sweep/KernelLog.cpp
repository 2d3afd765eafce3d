#include "models/judges/KernelEvents.h"
#include "models/sweep/Examination.h"

#include <QStringTokenizer>

namespace fleet {

void examineKernelLog(Examination &exam) {
    const SweepSection section = exam.now["kernel"];
    const SweepSection opening = exam.opening["kernel"];
    const auto isReadable = [](const SweepSection &log) { return log.missingTool.isEmpty() && log.status == 0; };
    if (!isReadable(section)) {
        exam.unreadable(false, Tr::tr("The kernel log"), section);
        return;
    }
    // Each line of the opening sweep's log accounts for one line of this one.
    QHash<QStringView, int> known;
    for (const QStringView line : qTokenize(opening.text, u'\n')) {
        ++known[line];
    }
    const bool canTellNew = exam.isClosing() && isReadable(opening);
    QString older;
    QString newer;
    for (const QStringView line : qTokenize(section.text, u'\n')) {
        (canTellNew && known[line]-- <= 0 ? newer : older).append(line).append(u'\n');
    }
    for (const TestFinding &finding : judgeKernelEvents(readKernelEvents(newer), exam.gpuByAddress)) {
        exam.judgement.find(finding.verdict, finding.text, finding.part, finding.remedy);
    }
    for (const TestFinding &finding : judgeKernelEvents(readKernelEvents(older), exam.gpuByAddress)) {
        exam.warn(finding.part, Tr::tr("From before the test: %1").arg(finding.text),
                  Tr::tr("It may have been mended since. It counts if it happens again under test."));
    }
}

} // namespace fleet
