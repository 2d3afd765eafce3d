#include "models/telemetry/PageReader.h"

#include <charconv>

namespace fleet {
namespace {

constexpr size_t kMaxKnownLabels = 64;
constexpr size_t kMaxKnownLength = 1024;

bool isBlank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r';
}

void skipBlanks(std::string_view &text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
}

/// Each of these takes from the front of `text`, with the blanks that follow.
std::string_view takeUntil(std::string_view &text, char mark) {
    const char *const start = text.data();
    const char *const end = start + text.size();
    const char *at = start;
    while (at != end && *at != mark && static_cast<unsigned char>(*at) > ' ') {
        ++at;
    }
    text = {at, end};
    skipBlanks(text);
    return {start, at};
}

bool take(std::string_view &text, char mark) {
    const bool isThere = text.starts_with(mark);
    text.remove_prefix(isThere ? 1 : 0);
    skipBlanks(text);
    return isThere;
}

/// A value with escapes is written to the end of `spare`, which must have the room already.
std::optional<std::string_view> takeQuoted(std::string_view &text, std::string &spare) {
    if (!text.starts_with('"')) {
        return std::nullopt;
    }
    size_t end = 1;
    while (end < text.size() && text[end] != '"') {
        end += text[end] == '\\' ? 2 : 1;
    }
    if (end >= text.size()) {
        return std::nullopt;
    }
    const std::string_view value = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    skipBlanks(text);
    if (value.find('\\') == std::string_view::npos) {
        return value;
    }
    const size_t start = spare.size();
    for (size_t at = 0; at < value.size(); ++at) {
        const bool isEscape = value[at] == '\\';
        at += isEscape ? 1 : 0;
        spare += isEscape && value[at] == 'n' ? '\n' : value[at];
    }
    return std::string_view(spare).substr(start);
}

std::optional<double> takeNumber(std::string_view &text) {
    std::string_view word = takeUntil(text, ' ');
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    double value = NAN; // It stays so if the number is too large.
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error != std::errc::invalid_argument && end == word.data() + word.size() ? std::optional(value)
                                                                                    : std::nullopt;
}

/// The text format counts milliseconds, and OpenMetrics seconds.
Instant instantOf(double stamp) {
    constexpr double kLatestInSeconds = 1e11;
    constexpr double kLatest = 1e15;
    if (!(std::abs(stamp) < kLatest)) {
        return {};
    }
    return Instant(Duration(std::llround(std::abs(stamp) < kLatestInSeconds ? stamp * 1000 : stamp)));
}

} // namespace

void PageReader::feed(QByteArrayView bytes) {
    // One byte past the limit is kept, to show that the line is too long.
    const auto keep = [this](std::string_view piece) {
        m_unfinished += piece.substr(0, kMaxLineLength + 1 - m_unfinished.size());
    };
    std::string_view rest(bytes.data(), bytes.size());
    for (size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        if (m_unfinished.empty()) {
            readLine(rest.substr(0, end));
        } else {
            keep(rest.substr(0, end));
            readLine(m_unfinished);
            m_unfinished.clear();
        }
        rest.remove_prefix(end + 1);
    }
    keep(rest);
}

SignalReport PageReader::finish(Instant at) {
    readLine(std::exchange(m_unfinished, {}));
    SignalReport report = m_builder.report(at);
    if (report.parts.isEmpty() && report.measures.isEmpty()) {
        report.failure = m_source == SignalSource::GpuExporter
                             ? Tr::tr("The page holds no series of a GPU. Check that it is dcgm-exporter's, that the "
                                      "exporter reaches DCGM's host engine, and that the driver is loaded.")
                             : Tr::tr("The page holds none of node_exporter's series. Check its url.");
    }
    return report;
}

void PageReader::readLine(std::string_view line) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (line.empty() || line.front() == '#' || line.size() > kMaxLineLength) {
        return;
    }
    line.remove_prefix(line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    skipBlanks(line);
    const ExporterSeries *series = findExporterSeries(takeUntil(line, '{'));
    if (series == nullptr || series->source() != m_source) {
        return;
    }
    const auto place =
        line.starts_with('{') ? takeLabels(series->subject, line) : m_builder.placeOf(series->subject, {});
    skipBlanks(line);
    const auto value = place ? takeNumber(line) : std::nullopt;
    // OpenMetrics puts an exemplar after a '#'.
    const auto stamp = !value || line.empty() || line.front() == '#' ? std::optional(0.0) : takeNumber(line);
    if (place && value && stamp) {
        m_builder.add(*series, *place, {*value, instantOf(*stamp)});
    }
}

std::optional<ReportBuilder::Place> PageReader::takeLabels(SeriesSubject subject, std::string_view &rest) {
    // Parts come in the same order each time, so the next one is tried first.
    for (size_t tried = 1; tried <= m_known.size(); ++tried) {
        const size_t index = (m_lastKnown + tried) % m_known.size();
        if (const KnownLabels &known = m_known[index]; known.subject == subject && rest.starts_with(known.text)) {
            m_lastKnown = index;
            rest.remove_prefix(known.text.size());
            return known.place;
        }
    }

    const std::string_view whole = rest;
    m_unescaped.clear();
    m_unescaped.reserve(whole.size());
    PartLabels labels;
    take(rest, '{');
    while (!rest.starts_with('}')) {
        const auto name = rest.starts_with('"') ? takeQuoted(rest, m_unescaped) : takeUntil(rest, '=');
        const auto value = name && take(rest, '=') ? takeQuoted(rest, m_unescaped) : std::nullopt;
        if (!name || !value || (!take(rest, ',') && !rest.starts_with('}'))) {
            return std::nullopt;
        }
        labels.offer(subject, *name, *value);
    }
    rest.remove_prefix(1);

    const auto place = m_builder.placeOf(subject, labels);
    if (const size_t length = whole.size() - rest.size();
        m_known.size() < kMaxKnownLabels && length <= kMaxKnownLength) {
        m_lastKnown = m_known.size();
        m_known.push_back({std::string(whole.substr(0, length)), subject, place});
    }
    return place;
}

} // namespace fleet
