#include "models/charts/LatestValues.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet {
namespace {

using State = LatestValues::State;

/// The history keeps frozen readings, and gives them in a trace as a gap.
Result<State> stateOf(const ChartSource &source, const SignalReport &report) {
    const auto gauge = std::ranges::find(report.measures, MetricKind::Gauge,
                                         [](const Measure &measure) { return traitsOf(measure.metric).kind; });
    const Duration staleAfter =
        staleAfterFor(report.source == SignalSource::Bmc ? Metric::Power : Metric::GpuPower, source.settings());
    if (source.snapshot.now - report.at > staleAfter) {
        return State::Stale;
    }
    if (gauge == report.measures.end()) {
        return State::Current;
    }
    bool isTraced = false;
    FLEET_TRY(source.traces({{report.deviceId}, {gauge->metric}, report.at - staleAfter, report.at + 1s},
                            [&](Metric, const QList<Trace> &traces) {
                                isTraced |= std::ranges::any_of(traces, [&](const Trace &trace) {
                                    return indexAt(trace.points, report.at, staleAfter).has_value();
                                });
                            }));
    return isTraced ? State::Current : State::Frozen;
}

QList<LatestValues::Part> partsOf(const SignalReport &report) {
    QMap<int, LatestValues::Part> byIndex;
    for (const Measure &measure : report.measures) {
        LatestValues::Part &part = byIndex[measure.part];
        part.part = report.parts.value(measure.part);
        part.values.insert(measure.metric, measure.value);
    }
    QList<LatestValues::Part> parts = byIndex.values();
    std::ranges::stable_sort(parts, [](const auto &left, const auto &right) {
        return compareNaturally(left.part.label, right.part.label) < 0;
    });
    return parts;
}

} // namespace

std::span<const EnumEntry<State>> entriesOf(State /*tag*/) {
    static constexpr EnumEntry<State> kEntries[] = {
        {State::Current, "current", QT_TRANSLATE_NOOP("Fleet", "Current")},
        {State::Stale, "stale", QT_TRANSLATE_NOOP("Fleet", "Stale")},
        {State::Frozen, "frozen", QT_TRANSLATE_NOOP("Fleet", "Frozen")},
    };
    return kEntries;
}

Badge LatestValues::badge(Instant now) const {
    if (state == State::Current) {
        return {ageText(at, now), Tone::Normal};
    }
    if (state == State::Frozen) {
        return {Tr::tr("Frozen: it repeats an old sample"), Tone::Unknown};
    }
    return {at == Instant{} ? Tr::tr("Never read") : Tr::tr("Stale: last read %1").arg(ageText(at, now)),
            Tone::Unknown};
}

Result<QList<LatestValues>> readLatestValues(const ChartSource &source, const QString &deviceId) {
    FLEET_ASSIGN(const auto latest, source.history.latest({deviceId}));
    QList<LatestValues> all;
    for (const LatestReport &one : latest.value(deviceId)) {
        if (one.report.measures.isEmpty() && one.failure.isEmpty()) {
            continue;
        }
        FLEET_ASSIGN(const State state, one.report.measures.isEmpty() ? State::Stale : stateOf(source, one.report));
        all.append({one.report.source, state, one.report.measures.isEmpty() ? Instant{} : one.report.at, one.failure,
                    partsOf(one.report)});
    }
    std::ranges::sort(all, {}, &LatestValues::source);
    return all;
}

std::optional<Error> whyNotLive(const Snapshot &snapshot) {
    const TelemetrySettings &settings = snapshot.settings->telemetry;
    if (settings.metrics == MetricsRoute::Off && !settings.readsBmcs) {
        return Error{ErrorKind::Usage, Tr::tr("Telemetry is off, so nothing is being measured."),
                     Tr::tr("Choose a source under Settings, Telemetry, or run \"fleetctl settings set "
                            "telemetry.metrics direct\".")};
    }
    if (snapshot.fleet.isWatchedAt(snapshot.now)) {
        return std::nullopt;
    }
    return Error{ErrorKind::Unreachable,
                 snapshot.fleet.watchedAt() == Instant{}
                     ? Tr::tr("Nothing is collecting, so these are stored readings.")
                     : Tr::tr("Nothing has been collected since %1, so these are stored readings.")
                           .arg(localTimeText(snapshot.fleet.watchedAt())),
                 Tr::tr("Keep a console or \"fleetctl run\" running on this store.")};
}

} // namespace fleet
