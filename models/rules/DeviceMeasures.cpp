#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/rules/DeviceWatch.h"

#include <cmath>

namespace fleet {
namespace {

/// An exporter serves a reading for this long before it takes another.
constexpr Duration kRefresh = 30s;
constexpr double kBusyPercent = 10;
/// A host works its boot time out from its clock, so that wanders a little.
constexpr double kBootJitterSeconds = 30;
constexpr qsizetype kMaxRememberedParts = 256;

qint64 wholeOf(double value) {
    return std::llround(std::clamp(value, 0.0, 1e15));
}

QString amountText(double value, Metric metric) {
    return joinFilled({QString::number(value, 'g', 6), QString::fromUtf8(traitsOf(metric).unit)}, " ");
}

QStringList reasonsIn(double value, const QList<ThrottleReason> &reasons) {
    QStringList labels;
    for (const ThrottleReason reason : reasons) {
        if ((static_cast<quint64>(wholeOf(value)) & static_cast<quint64>(reason)) != 0) {
            labels.append(labelOf(reason));
        }
    }
    return labels;
}

bool listsAGpu(const SignalReport &report, const Measure &measure) {
    return report.source == SignalSource::GpuExporter && measure.part >= 0 &&
           (measure.metric == Metric::GpuTemperature || measure.metric == Metric::GpuPower);
}

} // namespace

Occurrence DeviceWatch::occurrenceOf(const Measured &measured, const Clause &clause) const {
    const LastReading &now = measured.now;
    Occurrence occurrence = occurrenceOn(*measured.part, clause, now.at);
    const Instant lastLook = m_hearings.at(static_cast<size_t>(now.source)).reportAt;
    occurrence.source = now.source;
    occurrence.from = std::min(measured.before ? measured.before->at : lastLook, now.at) - kRefresh;
    occurrence.reading = Tr::tr("%1 = %2, from the %3")
                             .arg(nameOf(now.metric), QString::number(now.value, 'g', 15), labelOf(now.source));
    return occurrence;
}

void DeviceWatch::noteBoot(const SignalReport &report) {
    const auto boot = std::ranges::find(report.measures, Metric::BootTime, &Measure::metric);
    if (boot == report.measures.end() || report.at < hearingOf(report.source).reportAt) {
        return;
    }
    if (std::abs(boot->value - m_bootTime.value_or(boot->value)) > kBootJitterSeconds) {
        // Links drop and train while a host starts, which is no fault.
        for (auto &[id, known] : m_parts.all()) {
            std::erase_if(known.readings, [&](const LastReading &reading) {
                return reading.source == report.source && !m_scene.rules->isRemembered(reading.metric);
            });
        }
    }
    m_bootTime = boot->value;
}

void DeviceWatch::takeMeasures(const SignalReport &report) {
    noteBoot(report);
    QList<QString> ids; // Noting one part may retire another, so none is pointed at until all are noted.
    for (const WatchedPart &part : report.parts) {
        const KnownPart *known = m_parts.note(part, report.at, tracks);
        ids.append(known != nullptr ? known->part.id : QString());
    }
    QList<KnownPart *> parts;
    for (const QString &id : ids) {
        const auto known = m_parts.all().find(id);
        parts.append(id.isEmpty() || known == m_parts.all().end() ? nullptr : &known->second);
    }
    const RuleIndex &rules = *m_scene.rules;
    std::vector<Measured> fresh;
    for (const Measure &measure : report.measures) {
        KnownPart *part = measure.part < 0 ? &m_parts.whole() : parts.value(measure.part);
        if (part == nullptr || !std::isfinite(measure.value)) {
            continue;
        }
        if (listsAGpu(report, measure)) {
            part->listedAt = std::max(part->listedAt, report.at);
        }
        if (!rules.isKept(measure.metric)) {
            continue;
        }
        // One that comes late is passed over, unless it is our clock that has been set back.
        const LastReading *last = part->reading(measure.metric);
        if (last == nullptr || last->at <= report.at || last->at > m_scene.now + 5min) {
            const LastReading now{measure.metric, report.source, 0, measure.value, report.at};
            fresh.push_back({part, now, part->record(now)});
        }
    }
    for (const Measured &measured : fresh) {
        const Metric metric = measured.now.metric;
        if (traitsOf(metric).kind == MetricKind::Code) {
            judgeCode(measured);
        } else if (traitsOf(metric).kind == MetricKind::Counter) {
            judgeCounter(measured);
        } else {
            for (const Clause &clause : rules.clausesOn(metric)) {
                judgeState(measured, clause);
            }
        }
        remember(measured);
    }
    if (report.source == SignalSource::GpuExporter && !m_scene.isFile &&
        report.at >= hearingOf(report.source).reportAt) {
        judgeGpuCount(report.at);
    }
}

std::optional<double> DeviceWatch::baselineOf(const Measured &measured) const {
    const Metric metric = measured.now.metric;
    if (measured.before || m_scene.isFile) {
        return measured.before ? measured.before->value : 0;
    }
    if (!m_scene.rules->isRemembered(metric)) {
        return std::nullopt;
    }
    if (const auto values = m_memory.values.value(measured.part->part.id); values.contains(nameOf(metric))) {
        return values.value(nameOf(metric));
    }
    // Some exporters have no Xid series until there is an Xid.
    const bool wasRead =
        metric == Metric::GpuXid
            ? m_wasSeen || m_hearings.at(static_cast<size_t>(measured.now.source)).reportAt != Instant{}
            : m_wasSeen && m_scene.recalledMetrics.contains(nameOf(metric));
    return wasRead ? std::optional(0.0) : std::nullopt;
}

void DeviceWatch::remember(const Measured &measured) {
    const LastReading &now = measured.now;
    if (!m_scene.rules->isRemembered(now.metric) || (measured.before && measured.before->value == now.value)) {
        return;
    }
    m_scene.heardMetrics.insert(now.metric);
    const QString &id = measured.part->part.id;
    auto values = m_memory.values.value(id);
    if (values.value(nameOf(now.metric)) == now.value) {
        return;
    }
    values.insert(nameOf(now.metric), now.value);
    values.removeIf([](const auto &entry) { return entry.value() == 0; });
    m_memory.values.insert(id, values);
    const bool isFull = m_memory.values.size() > kMaxRememberedParts;
    m_memory.values.removeIf(
        [&](const auto &entry) { return entry.value().isEmpty() || (isFull && !m_parts.all().contains(entry.key())); });
    m_hasMemoryChanged = true;
}

void DeviceWatch::judgeCode(const Measured &measured) {
    const double value = measured.now.value;
    if (value < 1 || value > 1e6 || baselineOf(measured) == value) {
        return;
    }
    const bool isUndated = !baselineOf(measured);
    // Only its line says whether some codes are fatal. Where no line will come, assume the worse.
    const bool isFatal = !m_scene.telemetry.readsKernelLog && m_scene.telemetry.syslog.isEmpty();
    for (const LineMatch &match : m_scene.rules->matchXid(static_cast<int>(value), isFatal)) {
        if (!isUndated || match.clause.rule->terms.severity == Severity::Critical) {
            Occurrence occurrence = occurrenceOf(measured, match.clause);
            occurrence.text = match.text;
            occurrence.isUndated = isUndated;
            tracks.happen(occurrence);
        }
    }
}

void DeviceWatch::judgeCounter(const Measured &measured) {
    const LastReading &now = measured.now;
    const std::optional<double> baseline = baselineOf(measured);
    const double rise = baseline && *baseline <= now.value ? now.value - *baseline : now.value;
    if (wholeOf(rise) == 0) {
        return;
    }
    for (const Clause &clause : m_scene.rules->clausesOn(now.metric)) {
        const Condition &condition = clause.condition();
        const Duration gap = measured.before ? now.at - measured.before->at : 0ms;
        // Of a rise over a long gap, only its share belongs to the window.
        const bool isSpread = condition.times > 1 && gap > condition.within;
        const qint64 count = wholeOf(isSpread ? rise * (condition.within / std::chrono::duration<double>(gap)) : rise);
        if (count == 0 || (!baseline && !condition.countsPast)) {
            continue;
        }
        Occurrence occurrence = occurrenceOf(measured, clause);
        occurrence.count = count;
        occurrence.isUndated = !baseline;
        occurrence.text = (baseline ? Tr::tr("%1 rose by %2.") : Tr::tr("%1 stood at %2 when first read."))
                              .arg(labelOf(now.metric), number(wholeOf(rise)));
        tracks.happen(occurrence);
    }
}

QString DeviceWatch::breachOf(const Measured &measured, double value, const Condition &condition) const {
    const Metric metric = measured.now.metric;
    const auto beside = [&](const QString &form, double limit) {
        return form.arg(labelOf(metric), amountText(value, metric), amountText(limit, metric));
    };
    if (traitsOf(metric).kind == MetricKind::Flag) {
        return value != 0 ? Tr::tr("%1 is reported.").arg(labelOf(metric)) : QString();
    }
    if (traitsOf(metric).kind == MetricKind::Bits) {
        const QStringList reasons = reasonsIn(value, condition.reasons);
        return reasons.isEmpty() || !reasonsIn(value, condition.withoutReasons).isEmpty()
                   ? QString()
                   : Tr::tr("The GPU's clocks are held down by: %1.").arg(reasons.join(", "));
    }
    if (condition.above && value > *condition.above) {
        return beside(Tr::tr("%1 is %2, above the limit of %3."), *condition.above);
    }
    if (condition.below && value < *condition.below) {
        return beside(Tr::tr("%1 is %2, below the limit of %3."), *condition.below);
    }
    if (condition.isBelowBest) {
        const bool hasProfile = metric == Metric::PcieWidth && expectation.pcieWidth > 0;
        const double best = hasProfile ? expectation.pcieWidth : m_parts.bestOf(metric, measured.part->part.model);
        return value < best && !qFuzzyCompare(static_cast<float>(value), static_cast<float>(best))
                   ? beside(Tr::tr("%1 is %2, and should be %3."), best)
                   : QString();
    }
    return {};
}

void DeviceWatch::judgeState(const Measured &measured, const Clause &clause) {
    const Condition &condition = clause.condition();
    const QString breach = breachOf(measured, measured.now.value, condition);
    if (breach.isEmpty()) {
        tracks.clear(clause, measured.part->key);
        return;
    }
    const LastReading *load = measured.part->reading(Metric::GpuUtilisation);
    const bool isIdle = load != nullptr && load->value < kBusyPercent;
    const bool wasWell =
        measured.before ? breachOf(measured, measured.before->value, condition).isEmpty() : m_scene.isFile;
    Occurrence occurrence = occurrenceOf(measured, clause);
    occurrence.text = breach;
    const bool isBarred = (condition.needsLoad && isIdle) || (condition.needsChange && !wasWell);
    tracks.hold(occurrence, isBarred ? Tracks::Start::Barred : Tracks::Start::Allowed);
}

void DeviceWatch::judgeGpuCount(Instant at) {
    int present = 0;
    QList<KnownPart *> missing;
    for (auto &[id, known] : m_parts.all()) {
        present += known.listedAt == at ? 1 : 0;
        if (known.listedAt != Instant{} && known.listedAt != at) {
            missing.append(&known);
        }
    }
    if (present == 0) { // More likely the exporter's fault than every GPU's.
        return;
    }
    m_mostGpus = expectation.gpuCount > 0 ? std::min(std::max(m_mostGpus, present), expectation.gpuCount)
                                          : std::max(m_mostGpus, present);
    const int expected = std::max(m_mostGpus, expectation.gpuCount);
    const int count = std::max(expected - present, 0);
    const int remembered = count > 0 ? m_mostGpus : 0;
    m_hasMemoryChanged = std::exchange(m_memory.gpuCount, remembered) != remembered || m_hasMemoryChanged;
    if (count == 0 || missing.isEmpty() || missing.size() > count) {
        missing = count == 0 ? QList<KnownPart *>() : QList{&m_parts.whole()};
    }
    for (const Clause &clause : m_scene.rules->clausesOn(Metric::GpusMissing)) {
        QStringList keys;
        for (KnownPart *part : missing) {
            const Measured measured{part, {Metric::GpusMissing, SignalSource::GpuExporter, 0, 1.0 * count, at}};
            if (!breachOf(measured, count, clause.condition()).isEmpty()) {
                Occurrence occurrence = occurrenceOf(measured, clause);
                occurrence.text = Tr::tr("The exporter lists %1 GPUs of %2.").arg(present).arg(expected);
                // Never seen by us: it may be the inventory that is wrong, or the GPU may be lent to a guest.
                occurrence.isUndated = present >= m_mostGpus;
                tracks.hold(occurrence, Tracks::Start::Allowed);
                keys.append(part->key);
            }
        }
        // After a restart it is not known which are missing, so those that were found before go on.
        if (keys != QStringList{QString()}) {
            tracks.clearExcept(clause, keys);
        }
    }
}

} // namespace fleet
