#pragma once

#include "models/rules/Tracks.h"

namespace fleet {

struct LastReading {
    Metric metric = Metric::GpuTemperature;
    SignalSource source = SignalSource::GpuExporter;
    float best = 0; ///< The greatest so far.
    double value = 0;
    Instant at;
};

struct KnownPart {
    WatchedPart part;
    /// What symptoms call it: its id, or its PCI address if the kernel blamed it before anything had named it.
    QString key;
    Instant seenAt;
    Instant listedAt; ///< When the GPU exporter last gave its temperature or power.
    bool isNamedByLine = false;
    std::vector<LastReading> readings;

    [[nodiscard]] const LastReading *reading(Metric metric) const;
    /// Returns the one before.
    std::optional<LastReading> record(LastReading reading);
};

/// The parts of one device, however many sources name them, and however they do. The empty id is the device itself.
class PartBook {
public:
    /// Null if the book is full. A GPU that takes another's address retires it from `tracks`.
    KnownPart *note(const WatchedPart &part, Instant at, Tracks &tracks);
    /// The part that a line blames. Once too many unknown ones have been, the device itself.
    KnownPart &blamed(const QString &address, const QString &label);
    KnownPart &whole() { return m_parts[{}]; }
    /// With what other sources know of the part at that address.
    [[nodiscard]] WatchedPart describe(const KnownPart &known) const;
    /// The greatest that any part of this model has shown.
    [[nodiscard]] double bestOf(Metric metric, const QString &model) const;

    std::map<QString, KnownPart> &all() { return m_parts; }
    [[nodiscard]] const std::map<QString, KnownPart> &all() const { return m_parts; }

private:
    bool makeRoom(Instant at, Tracks &tracks);

    std::map<QString, KnownPart> m_parts;
};

} // namespace fleet
