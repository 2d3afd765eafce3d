#include "models/collectors/Handover.h"

#include <algorithm>

namespace fleet {

void handIn(SignalSink &sink, SignalReport report) {
    QList<SignalLine> lines = std::exchange(report.lines, {});
    std::ranges::stable_sort(lines, {}, &SignalLine::at);
    for (qsizetype from = 0; from == 0 || from < lines.size(); from += SignalReport::kMaxLines) {
        report.lines = lines.mid(from, SignalReport::kMaxLines);
        sink.take(report);
        report.measures.clear();
    }
}

void reportCollector(SignalSink &sink, SignalSource source, Instant now, const QString &failure) {
    sink.take(SignalReport{.source = source, .at = now, .failure = failure});
}

} // namespace fleet
