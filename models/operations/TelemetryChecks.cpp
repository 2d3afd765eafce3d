#include "models/operations/TelemetryChecks.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/ports/Collector.h"
#include "models/ports/History.h"
#include "models/telemetry/ExporterNames.h"

#include <map>
#include <mutex>
#include <set>

namespace fleet {
namespace {

/// Counts what the collectors hand in.
class AnswerCounter final : public SignalSink {
public:
    explicit AnswerCounter(const FleetState &fleet) : m_fleet(fleet) {}

    void take(const SchedulerReport & /*report*/) override {}
    void take(const SignalReport &report) override {
        const std::scoped_lock lock(m_mutex);
        if (report.deviceId.isEmpty()) {
            m_outage = report.failure.isEmpty() ? m_outage : report.failure;
            for (const Measure &measure : report.measures) {
                if (measure.metric == Metric::ClockOffset) {
                    m_clockOffset = Duration(std::llround(measure.value * 1000));
                }
            }
            return;
        }
        ExporterCheck &check = m_checks[report.source];
        if (report.failure.isEmpty()) {
            ++check.answered;
        } else {
            check.failures.insert(m_fleet.devices().value(report.deviceId).name, report.failure);
        }
        for (const Measure &measure : report.measures) {
            m_seen.insert(measure.metric);
        }
    }

    [[nodiscard]] Result<MetricsCheck> result() const {
        if (!m_outage.isEmpty()) {
            return Error{ErrorKind::Unreachable, m_outage, {}};
        }
        MetricsCheck result{.serverClockOffset = m_clockOffset};
        for (auto [source, check] : m_checks) {
            check.source = source;
            for (const ExporterSeries &series : exporterSeries()) {
                if (check.answered > 0 && series.source() == source && !m_seen.contains(series.metric) &&
                    !check.absent.contains(series.metric)) {
                    check.absent.append(series.metric);
                }
            }
            result.exporters.append(check);
        }
        const auto isDeaf = [](const ExporterCheck &check) { return check.answered == 0; };
        if (!result.exporters.isEmpty() && std::ranges::all_of(result.exporters, isDeaf)) {
            const TextMap &failures = result.exporters.first().failures;
            return Error{ErrorKind::Unreachable,
                         Tr::tr("No node gave metrics. %1: %2").arg(failures.firstKey(), failures.first()),
                         Tr::tr("Check the settings under telemetry, and that the exporters run.")};
        }
        return result;
    }

private:
    const FleetState &m_fleet;
    std::mutex m_mutex;
    std::map<SignalSource, ExporterCheck> m_checks;
    std::set<Metric> m_seen;
    std::optional<Duration> m_clockOffset;
    QString m_outage;
};

/// So that no other collector polls, or takes a port.
SettingsPointer withOnlyMetrics(Settings settings) {
    settings.schedulers.clear();
    settings.telemetry.readsKernelLog = false;
    settings.telemetry.readsBmcs = false;
    settings.telemetry.syslog.clear();
    settings.telemetry.alerts.clear();
    return std::make_shared<const Settings>(std::move(settings));
}

} // namespace

bool MetricsCheck::isGood() const {
    return std::ranges::all_of(exporters, [](const ExporterCheck &check) { return check.failures.isEmpty(); });
}

QString MetricsCheck::text() const {
    constexpr qsizetype kNamedFailures = 3;
    QStringList lines;
    if (serverClockOffset) {
        const QString gap = roughDurationText(std::chrono::abs(*serverClockOffset));
        lines.append(*serverClockOffset == 0s ? Tr::tr("Prometheus answers.")
                                              : Tr::tr("Prometheus answers. Its clock is %1 off ours.").arg(gap));
    }
    if (exporters.isEmpty()) {
        lines.append(Tr::tr("No server is in service yet, so no node was read."));
    }
    for (const ExporterCheck &check : exporters) {
        lines.append(
            Tr::tr("%1: %2 of %3 nodes gave metrics.")
                .arg(labelOf(check.source), number(check.answered), number(check.answered + check.failures.size())));
        for (const QString &name : check.failures.keys().mid(0, kNamedFailures)) {
            lines.append(Tr::tr("%1: %2").arg(name, check.failures[name]));
        }
        QStringList absent;
        std::ranges::transform(check.absent, std::back_inserter(absent), nameOf<Metric>);
        if (!absent.isEmpty()) {
            lines.append(Tr::tr("No node gives these, so rules on them are blind: %1.").arg(absent.join(", ")));
        }
    }
    return lines.join(u'\n');
}

Result<MetricsCheck> checkMetrics(const Services &services, const Settings &settings, const FleetState &fleet,
                                  const std::stop_token &stop) {
    if (settings.telemetry.metrics == MetricsRoute::Off) {
        return Error{ErrorKind::Usage, Tr::tr("Metrics are off."),
                     Tr::tr("Set telemetry.metrics to direct or prometheus.")};
    }
    FLEET_TRY(settings.validate());
    const auto list = std::make_shared<const WatchList>(fleet, withOnlyMetrics(settings));
    AnswerCounter counter(fleet);
    PoolExecutor executor;
    const auto collectors = services.sources.makeCollectors({services, executor, counter});
    const Instant now = services.clock.now();
    for (const auto &collector : collectors) {
        collector->advance(list, now);
        collector->advance(list, now + settings.telemetry.interval - 1ms); // Every turn of the round, at once.
    }
    {
        const std::stop_callback onStop(stop, [&collectors] {
            for (const auto &collector : collectors) {
                collector->interrupt();
            }
        });
        executor.waitForDone();
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    return counter.result();
}

Result<QList<SourceStatus>> readSourceStatus(History &history, const FleetState &fleet, const QStringList &deviceIds) {
    FLEET_ASSIGN(const auto latest, history.latest(deviceIds));
    QList<SourceStatus> rows;
    for (auto device = latest.begin(); device != latest.end(); ++device) {
        const QString name = fleet.devices().value(device.key()).name;
        for (const LatestReport &last : *device) {
            rows.append({.deviceId = device.key(),
                         .name = name.isEmpty() ? device.key() : name,
                         .source = last.report.source,
                         .heardAt = last.failure.isEmpty() ? last.triedAt : last.report.at,
                         .measures = last.report.measures.size(),
                         .triedAt = last.triedAt,
                         .failure = last.failure});
        }
    }
    std::ranges::sort(rows, [](const SourceStatus &left, const SourceStatus &right) {
        const int order = compareNaturally(left.name, right.name);
        return order != 0 ? order < 0 : left.source < right.source;
    });
    return rows;
}

} // namespace fleet
