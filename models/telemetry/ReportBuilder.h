#pragma once

#include "models/telemetry/ExporterNames.h"

#include <cmath>
#include <string>
#include <vector>

namespace fleet {

/// The labels that say which part a series is about. Pod labels and the rest are ignored.
struct PartLabels {
    std::string_view name; ///< A GPU's index, or a device's name.
    std::string_view uuid;
    std::string_view port;
    std::string_view pciAddress;
    std::string_view model;
    std::string_view migInstance;

    /// Keeps the value if the label is one of those, in any of its spellings.
    void offer(SeriesSubject subject, std::string_view label, std::string_view value);
};

/// Gathers the samples of one source of one node into a report. It keeps one value for each series and part, so its
/// size does not depend on how many it is given.
class ReportBuilder {
public:
    static constexpr int kMaxInstances = 16; ///< Of one GPU.
    static constexpr int kMaxOrigins = 32;
    static constexpr size_t kMaxLabelLength = 128;

    /// Where samples with one set of labels go.
    struct Place {
        int part = 0;
        int instance = -1;
    };

    struct Sample {
        double raw = 0;
        /// Of duplicates the newest counts, and of equally new ones the worst.
        Instant at;
        /// From originNamed(), if `at` is by our clock. What its origin's newest scrape lacks is then left out.
        int origin = -1;
    };

    explicit ReportBuilder(SignalSource source) : m_source(source) {}

    /// Nothing for a part that we do not watch, such as an NVSwitch or a container's interface, or one too many.
    std::optional<Place> placeOf(SeriesSubject subject, const PartLabels &labels);
    /// A target of Prometheus.
    int originNamed(const QString &name);
    void add(const ExporterSeries &series, Place place, const Sample &sample);

    /// The caller adds the device. Parts and measures are in one order, whatever the samples' was.
    [[nodiscard]] SignalReport report(Instant at) const;

private:
    struct Slot {
        double value = NAN; ///< NaN for a blank.
        Instant at;
        int origin = -1;
        bool isGiven = false;
    };
    struct Share {
        std::string instance;
        Slot slot;
    };
    struct Part {
        SeriesSubject subject;
        std::string name;
        std::string uuid;
        std::string pciAddress;
        std::string model;
        std::vector<Slot> values; ///< By row of exporterSeries().
        std::vector<Share> shares;
    };
    struct Origin {
        QString name;
        Instant newest;
    };

    Part *partFor(SeriesSubject subject, std::string_view name, std::string_view uuid);
    [[nodiscard]] bool isCurrent(const Slot &slot) const;
    [[nodiscard]] std::optional<double> valueOf(const Part &part, size_t row, Instant at) const;
    [[nodiscard]] QList<Measure> measuresOf(const Part &part, Instant at) const;

    SignalSource m_source;
    std::vector<Part> m_parts;
    std::vector<Origin> m_origins;
};

} // namespace fleet
