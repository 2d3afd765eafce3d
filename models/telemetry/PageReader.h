#pragma once

#include "models/telemetry/ReportBuilder.h"

namespace fleet {

/// Reads an exporter's page, in Prometheus's text format or OpenMetrics, as it arrives. It keeps no more of the page
/// than one line. A line that breaks the format or is too long is passed over, and the rest still count.
class PageReader {
public:
    static constexpr size_t kMaxLineLength = size_t{16} << 10;

    /// Series of the other exporter are passed over.
    explicit PageReader(SignalSource source) : m_source(source), m_builder(source) {}

    /// The page may be cut into pieces anywhere.
    void feed(QByteArrayView bytes);
    /// The report's time is `at`, whatever the page's timestamps say: its host's clock may be off. A page with nothing
    /// that we read gives a failure. The caller adds the device.
    SignalReport finish(Instant at);

private:
    /// A page repeats each part's labels in every series, so they are read once.
    struct KnownLabels {
        std::string text;
        SeriesSubject subject;
        std::optional<ReportBuilder::Place> place;
    };

    void readLine(std::string_view line);
    /// Takes them from the front of `rest`.
    std::optional<ReportBuilder::Place> takeLabels(SeriesSubject subject, std::string_view &rest);

    SignalSource m_source;
    ReportBuilder m_builder;
    std::string m_unfinished;
    std::vector<KnownLabels> m_known;
    size_t m_lastKnown = 0;
    std::string m_unescaped;
};

} // namespace fleet
