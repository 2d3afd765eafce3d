#include "models/base/Text.h"
#include "models/ports/History.h"

namespace fleet {

QList<LogLine> tidied(QList<LogLine> lines, Instant from, Instant to) {
    lines.removeIf([&](const LogLine &line) { return line.at < from || line.at > to; });
    std::ranges::sort(lines, {}, [](const LogLine &line) { return std::tie(line.at, line.source, line.text); });
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    const qsizetype middle =
        std::ranges::lower_bound(lines, from + ((to - from) / 2), {}, &LogLine::at) - lines.begin();
    const qsizetype latestStart = std::max<qsizetype>(lines.size() - LogLine::kMost, 0);
    return lines.mid(std::clamp<qsizetype>(middle - (LogLine::kMost / 2), 0, latestStart), LogLine::kMost);
}

LogLine logLineOf(SignalSource source, const SignalLine &line) {
    return {line.at, nameOf(source),
            joinFilled({line.code, line.part, line.text, line.count > 1 ? QString("(×%1)").arg(line.count) : QString()},
                       " ")};
}

} // namespace fleet
