#include "models/base/PrometheusText.h"

#include <algorithm>

namespace fleet {
namespace {

constexpr int kMaxLabels = 256;

/// Each of these takes from the front of `text`, with the spaces that follow.
QStringView takeWhile(QStringView &text, bool (*belongs)(QChar)) {
    const QStringView taken = text.first(std::ranges::find_if_not(text, belongs) - text.begin());
    text = text.sliced(taken.size()).trimmed();
    return taken;
}

QStringView takeName(QStringView &text) {
    return takeWhile(text, [](QChar one) { return one.isLetterOrNumber() || one == u'_' || one == u':'; });
}

QStringView takeWord(QStringView &text) {
    return takeWhile(text, [](QChar one) { return !one.isSpace(); });
}

bool take(QStringView &text, QChar mark) {
    const bool isThere = text.startsWith(mark);
    text = text.sliced(isThere ? 1 : 0).trimmed();
    return isThere;
}

std::optional<QString> takeQuoted(QStringView &text) {
    if (!text.startsWith(u'"')) {
        return std::nullopt;
    }
    QString value;
    for (qsizetype at = 1; at < text.size(); ++at) {
        if (text[at] == u'"') {
            text = text.sliced(at + 1).trimmed();
            return value;
        }
        const bool isEscape = text[at] == u'\\' && at + 1 < text.size();
        at += isEscape ? 1 : 0;
        value += isEscape && text[at] == u'n' ? QChar(u'\n') : text[at];
    }
    return std::nullopt;
}

bool takeLabels(QStringView &text, QMap<QString, QString> &labels) {
    while (!take(text, u'}')) {
        const QStringView name = takeName(text);
        const auto value = !name.isEmpty() && take(text, u'=') ? takeQuoted(text) : std::nullopt;
        if (!value || labels.size() == kMaxLabels || (!take(text, u',') && !text.startsWith(u'}'))) {
            return false;
        }
        labels.insert(name.toString(), *value);
    }
    return true;
}

} // namespace

std::optional<MetricSeries> parseMetricLine(QStringView line) {
    line = line.trimmed();
    MetricSeries series{.name = takeName(line).toString()};
    if (series.name.isEmpty() || series.name.front().isDigit() ||
        (take(line, u'{') && !takeLabels(line, series.labels))) {
        return std::nullopt;
    }
    bool isValid = false;
    series.value = takeWord(line).toDouble(&isValid);
    if (isValid && !line.isEmpty() && !line.startsWith(u'#')) { // OpenMetrics puts an exemplar after a '#'.
        series.timeMs = takeWord(line).toLongLong(&isValid);
    }
    return isValid ? std::optional(series) : std::nullopt;
}

} // namespace fleet
