#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/rules/DeviceWatch.h"

namespace fleet {
namespace {

constexpr std::array kPolledSources{SignalSource::GpuExporter, SignalSource::NodeExporter, SignalSource::Bmc,
                                    SignalSource::KernelLog};
constexpr int kMaxFailureLength = 300;

/// Just under three intervals, so that the tick that notices still falls within them.
Duration patienceFor(Duration interval) {
    return interval * 29 / 10;
}

QString asSentence(const QString &text) {
    return text.isEmpty() || text.endsWith(u'.') ? text : text + u'.';
}

bool isExporter(SignalSource source) {
    return source == SignalSource::GpuExporter || source == SignalSource::NodeExporter;
}

} // namespace

struct DeviceWatch::Sight {
    QStringList faults;  ///< Of the device's own sources.
    QStringList outages; ///< Of their collectors.
    QList<SignalSource> silent;
    bool isAnyHeard = false;
    bool isAwaited = false; ///< A source has yet to answer, and still has time to.
    Instant dueAt = Instant::max();
};

void DeviceWatch::hear(const SignalReport &report) {
    Hearing &hearing = hearingOf(report.source);
    if (!report.failure.isEmpty() || (isExporter(report.source) && report.measures.isEmpty())) {
        hearing.failure =
            report.failure.isEmpty() ? Tr::tr("It gives no readings.") : report.failure.left(kMaxFailureLength);
    } else if (report.at > hearing.reportAt || hearing.reportAt > m_scene.now + 5min) { // An old sample is no news.
        hearing = {report.at, std::max(report.at, m_scene.now), {}, true};
    }
}

bool DeviceWatch::judgeFrozen(const SignalReport &report) {
    if (report.source != SignalSource::GpuExporter || report.at < hearingOf(report.source).reportAt) {
        return false;
    }
    size_t digest = 0;
    QSet<Metric> moving;
    for (const Measure &measure : report.measures) {
        const Metric metric = measure.metric;
        if (metric == Metric::GpuPower || metric == Metric::GpuEnergy || metric == Metric::GpuTemperature) {
            digest += qHashMulti(0, static_cast<int>(metric), measure.value);
            moving.insert(metric);
        }
    }
    if (moving.size() < 2) {
        return false;
    }
    if (std::exchange(m_liveDigest, digest) != digest) {
        m_liveAt = report.at;
    }
    const TelemetrySettings &telemetry = m_scene.telemetry;
    const bool isFrozen =
        report.at > m_liveAt && report.at - m_liveAt >= telemetry.frozenAfter - telemetry.interval / 10;
    m_frozenCause =
        isFrozen
            ? Tr::tr("The GPU exporter answers, but its readings have not moved since %1.").arg(localTimeText(m_liveAt))
            : QString();
    // One reading cannot show that they move, so a freeze from before a restart does not end with the first.
    if (isFrozen || (m_liveAt == report.at && hearingOf(report.source).reportAt != Instant{})) {
        derive(Metric::Frozen, {}, report.at, m_frozenCause);
    }
    return isFrozen;
}

std::optional<Duration> DeviceWatch::patienceWith(SignalSource source) const {
    const TelemetrySettings &telemetry = m_scene.telemetry;
    const auto isScraped = [&](const QString &address) {
        return telemetry.metrics == MetricsRoute::Prometheus
                   ? expectation.isServer
                   : telemetry.metrics == MetricsRoute::Direct && expectation.hasHost && !address.isEmpty();
    };
    if (source == SignalSource::Bmc) {
        return telemetry.readsBmcs && expectation.hasBmc ? std::optional(patienceFor(telemetry.bmcInterval))
                                                         : std::nullopt;
    }
    const bool isPolled =
        source == SignalSource::KernelLog
            ? telemetry.readsKernelLog && expectation.hasHost
            : isScraped(source == SignalSource::GpuExporter ? telemetry.gpuExporter : telemetry.nodeExporter);
    return isPolled ? std::optional(patienceFor(telemetry.interval)) : std::nullopt;
}

void DeviceWatch::weigh(SignalSource source, Duration patience, Instant now, Sight &sight) {
    Hearing &hearing = hearingOf(source);
    hearing.heardAt = std::min(hearing.heardAt, now + patience); // In case our clock has been set back.
    const auto index = static_cast<size_t>(source);
    const bool isHeard = hearing.heardAt != Instant{};
    if (isHeard && now < hearing.heardAt + patience) {
        sight.isAnyHeard = true;
        sight.dueAt = std::min(sight.dueAt, hearing.heardAt + patience);
        return;
    }
    // A site need not run every exporter on every node, so one that has never answered is missed only if it must be.
    const bool isNeeded = hearing.isKnown || (source == SignalSource::GpuExporter && expectation.gpuCount > 0);
    if (!isNeeded && sight.isAnyHeard) {
        return;
    }
    const Instant deadline = std::max(m_startedAt, m_scene.restoredAt.at(index)) + patience;
    if (const QString &outage = m_scene.outages.at(index); !outage.isEmpty()) {
        sight.outages.append(asSentence(outage));
    } else if (now < deadline) {
        sight.isAwaited = true;
        sight.dueAt = std::min(sight.dueAt, deadline);
    } else {
        const QString silence =
            isHeard ? Tr::tr("%1: no answer since %2.").arg(labelOf(source), localTimeText(hearing.reportAt))
                    : Tr::tr("%1: no answer.").arg(labelOf(source));
        // Prometheus scrapes its targets in turn, so it takes another round to show that it has stopped, not the node.
        const Instant blameAt = hearing.heardAt + patience + m_scene.telemetry.interval;
        if (m_scene.telemetry.metrics == MetricsRoute::Prometheus && isExporter(source) && now < blameAt) {
            sight.outages.append(silence);
            sight.dueAt = std::min(sight.dueAt, blameAt);
            return;
        }
        sight.faults.append(joinFilled({silence, asSentence(hearing.failure)}, " "));
        sight.silent.append(source);
    }
}

void DeviceWatch::judgeLeakSensors(Instant now, Sight &sight) {
    const auto index = static_cast<size_t>(SignalSource::Bmc);
    const Duration patience = patienceFor(m_scene.telemetry.bmcInterval);
    // A server whose BMC has gone is reported once, as silent.
    if (!m_scene.telemetry.readsBmcs || !m_scene.outages.at(index).isEmpty() ||
        (expectation.isServer && sight.silent.contains(SignalSource::Bmc))) {
        return;
    }
    for (const auto &[id, known] : m_parts.all()) {
        const LastReading *reading = known.reading(Metric::Leak);
        if (reading == nullptr) {
            continue;
        }
        const Instant lastPoll = m_hearings.at(index).reportAt;
        const Instant dueAt = std::max(reading->at == lastPoll ? m_hearings.at(index).heardAt : reading->at,
                                       m_scene.restoredAt.at(index)) +
                              patience;
        if (now >= dueAt) {
            derive(Metric::LeakSensorSilent, known.part, now,
                   Tr::tr("The leak sensor has given no reading since %1.").arg(localTimeText(reading->at)));
            continue;
        }
        sight.dueAt = std::min(sight.dueAt, dueAt);
        if (now < reading->at + patience) {
            derive(Metric::LeakSensorSilent, known.part, reading->at, {});
        }
    }
}

std::optional<Instant> DeviceWatch::judgeSight(Instant now) {
    Sight sight;
    bool isPolled = false;
    for (const SignalSource source : kPolledSources) {
        if (const auto patience = patienceWith(source)) {
            const Instant heardAt = hearingOf(source).heardAt;
            isPolled = true;
            sight.isAnyHeard = sight.isAnyHeard || (heardAt != Instant{} && now < heardAt + *patience);
        }
    }
    for (const SignalSource source : kPolledSources) {
        if (const auto patience = patienceWith(source)) {
            weigh(source, *patience, now, sight);
        }
    }
    judgeLeakSensors(now, sight);
    if (!sight.faults.isEmpty() || (!sight.isAwaited && sight.outages.isEmpty())) {
        derive(Metric::Silent, {}, now, sight.faults.join(u' '));
        sight.silent.removeIf([this](SignalSource source) { return !hearingOf(source).isKnown; });
        m_hasMemoryChanged = std::exchange(m_memory.silentSources, sight.silent) != sight.silent || m_hasMemoryChanged;
    }
    sight.outages.removeDuplicates();
    QString cause = joinFilled(sight.faults + sight.outages + QStringList{m_frozenCause}, " ");
    if (!isPolled && cause.isEmpty() && m_isSeen.value_or(m_wasSeen)) {
        cause = Tr::tr("No source of its signals is switched on.");
    }
    const bool isKnown = !cause.isEmpty() || (isPolled && !sight.isAwaited);
    if (isKnown && m_isSeen != cause.isEmpty()) {
        m_isSeen = cause.isEmpty();
        visibility = {.isSeen = cause.isEmpty(), .cause = cause};
    }
    return isPolled ? std::optional(sight.dueAt) : std::nullopt;
}

} // namespace fleet
