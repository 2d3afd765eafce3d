#include "models/rules/DeviceWatch.h"

#include "models/judges/PciAddress.h"

namespace fleet {

bool DeviceWatch::take(const SignalReport &report, const QList<QList<LineMatch>> &matches) {
    const bool isFrozen = judgeFrozen(report);
    if (!isFrozen) {
        takeMeasures(report);
    }
    takeLines(report, matches);
    tracks.settle(report.at);
    hear(report);
    judgeSight(std::max(m_scene.now, m_startedAt));
    return isFrozen;
}

Occurrence DeviceWatch::occurrenceOn(const KnownPart &part, const Clause &clause, Instant at) const {
    return {.clause = clause, .partId = part.key, .part = m_parts.describe(part), .from = at, .at = at};
}

void DeviceWatch::derive(Metric metric, const WatchedPart &part, Instant at, const QString &text) {
    if (text.isEmpty() && tracks.isEmpty()) {
        return;
    }
    for (const Clause &clause : m_scene.rules->clausesOn(metric)) {
        if (text.isEmpty()) {
            tracks.clear(clause, part.id);
        } else {
            tracks.hold({.clause = clause, .partId = part.id, .part = part, .text = text, .from = at, .at = at},
                        Tracks::Start::Allowed);
        }
    }
    tracks.settle(at);
}

void DeviceWatch::resume(const Symptom &ongoing) {
    if (!ongoing.partId.isEmpty() && findPciAddress(ongoing.partId) == ongoing.partId) {
        m_parts.blamed(ongoing.partId, {}); // So that the GPU there keeps this key once it is named.
    }
    tracks.resume(ongoing);
    tracks.follow(m_scene.rules->rules(), m_scene.now);
}

bool DeviceWatch::wantsRecordedParts(const QList<QList<LineMatch>> &matches) {
    const auto hasAddress = [](const QList<LineMatch> &ofLine) {
        return std::ranges::any_of(ofLine, [](const LineMatch &match) { return !match.address.isEmpty(); });
    };
    return !m_hasAskedForParts && hearingOf(SignalSource::GpuExporter).reportAt == Instant{} &&
           std::ranges::any_of(matches, hasAddress) && !std::exchange(m_hasAskedForParts, true);
}

void DeviceWatch::learn(const QList<WatchedPart> &recordedParts, Instant at) {
    QHash<QString, int> claims;
    for (const WatchedPart &part : recordedParts) {
        ++claims[part.pciAddress];
    }
    for (const WatchedPart &part : recordedParts) {
        // Where a GPU has been replaced, the record does not say which of the two is there now.
        if (!part.pciAddress.isEmpty() && claims.value(part.pciAddress) == 1) {
            m_parts.note(part, at, tracks);
        }
    }
}

void DeviceWatch::recall(const DeviceMemory &memory) {
    m_memory = memory;
    m_recalledMarks = memory.marks;
    m_mostGpus = memory.gpuCount;
    for (const SignalSource source : memory.silentSources) {
        hearingOf(source).isKnown = true;
    }
}

} // namespace fleet
