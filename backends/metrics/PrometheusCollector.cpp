#include "backends/metrics/MetricsCollectors.h"
#include "backends/metrics/PrometheusClient.h"
#include "models/base/Text.h"
#include "models/collectors/Handover.h"
#include "models/collectors/NodeLabels.h"
#include "models/telemetry/ReportBuilder.h"

#include <QJsonObject>

#include <atomic>
#include <map>

namespace fleet {
namespace {

/// A large fleet is asked for a few names at a time, so that no reply is large.
constexpr qsizetype kNodesTimesNamesPerQuery = 2000;
/// Less than this is the network's delay rather than a clock's error.
constexpr Duration kLeastClockOffset = 2s;
/// A sample has the time of its scrape's start, and can be queried only once that has ended.
constexpr Duration kScrapeSlack = 5s;

Instant instantOf(const QJsonValue &seconds) {
    return Instant(Duration(std::llround(std::clamp(seconds.toDouble(), 0.0, 1e11) * 1000)));
}

/// One round's newest samples, by device and source.
class Harvest {
public:
    struct Crop {
        ReportBuilder builder;
        Instant newest;
    };
    using Key = std::pair<QString, SignalSource>;

    Harvest(const WatchList &list, Duration clockOffset) : m_list(list), m_clockOffset(clockOffset) {}

    void take(const QJsonObject &result) {
        const QJsonObject labels = result[u"metric"].toObject();
        const QJsonArray values = result[u"values"].toArray();
        const ExporterSeries *series = findExporterSeries(labels[u"__name__"].toString().toStdString());
        const WatchTarget *target = series != nullptr && !values.isEmpty() ? targetNamedBy(m_list, labels) : nullptr;
        if (target == nullptr) {
            return;
        }
        std::map<std::string, std::string> texts;
        PartLabels part;
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            const auto kept = texts.emplace(label.key().toStdString(), label.value().toString().toStdString()).first;
            part.offer(series->subject, kept->first, kept->second);
        }
        Crop &crop =
            crops.try_emplace({target->id, series->source()}, Crop{ReportBuilder(series->source())}).first->second;
        const auto place = crop.builder.placeOf(series->subject, part);
        const QJsonValue newest = values.last();
        bool isNumber = false;
        const double value = newest[1].toString().toDouble(&isNumber);
        if (place && isNumber) {
            const Instant at = instantOf(newest[0]) - m_clockOffset;
            const int origin =
                crop.builder.originNamed(labels[u"job"].toString() + u' ' + labels[u"instance"].toString());
            crop.builder.add(*series, *place, {value, at, origin});
            crop.newest = std::max(crop.newest, at);
        }
    }

    std::map<Key, Crop> crops;
    QString warning;

private:
    const WatchList &m_list;
    Duration m_clockOffset;
};

/// Ranges of raw samples, because an instant query would repeat an old one as if it were new.
QStringList queriesFor(const WatchList &list) {
    const TelemetrySettings &telemetry = list.settings().telemetry;
    QStringList names;
    for (const ExporterSeries &series : exporterSeries()) {
        names.append(QString::fromLatin1(series.name.data(), static_cast<qsizetype>(series.name.size())));
    }
    const qsizetype step =
        std::max<qsizetype>(1, kNodesTimesNamesPerQuery / std::max<qsizetype>(1, list.targets().size()));
    QStringList queries;
    for (qsizetype from = 0; from < names.size(); from += step) {
        const QString matcher = QString(R"(__name__=~"(%1)(_total)?")").arg(names.mid(from, step).join(u'|'));
        queries.append(u'{' + joinFilled({matcher, telemetry.prometheus.selector}, ",") + "}[" +
                       number(Duration(2 * telemetry.interval + kScrapeSlack).count()) + "ms]");
    }
    return queries;
}

class PrometheusCollector final : public Collector {
public:
    explicit PrometheusCollector(const CollectorContext &context) : m_context(context) {}

    void advance(const WatchListPointer &list, Instant now) override {
        const TelemetrySettings &telemetry = list->settings().telemetry;
        if (telemetry.metrics != MetricsRoute::Prometheus || m_stop.stop_requested()) {
            if (!m_isBusy && std::exchange(m_dueAt, std::nullopt) && !m_stop.stop_requested()) {
                reportCollector(m_context.sink, SignalSource::GpuExporter, now); // Ends any outage of ours.
            }
            return;
        }
        if (m_dueAt && now < *m_dueAt && *m_dueAt - now <= telemetry.interval) {
            return;
        }
        m_dueAt = now + telemetry.interval;
        if (!m_isBusy.exchange(true)) {
            m_context.executor.run(Lane::Metrics, [this, list] {
                if (const auto polled = poll(*list); !polled && !m_stop.stop_requested()) {
                    reportCollector(m_context.sink, SignalSource::GpuExporter, m_context.services.clock.now(),
                                    Tr::tr("Prometheus: %1").arg(polled.error().text()));
                }
                m_isBusy = false;
            });
        }
    }
    [[nodiscard]] std::optional<Instant> nextWake() const override { return m_dueAt; }
    void interrupt() override { m_stop.request_stop(); }

private:
    Result<Duration> readClockOffset() {
        const Instant askedAt = m_context.services.clock.now();
        FLEET_ASSIGN(const QJsonArray time, m_client->query("time()", m_stop.get_token()));
        const Duration trip = m_context.services.clock.now() - askedAt;
        const Duration offset = instantOf(time.at(0)) - askedAt - (trip / 2);
        // A steady one, so that one sample keeps one time.
        if (std::chrono::abs(offset - m_clockOffset) > kLeastClockOffset + trip) {
            m_clockOffset = offset;
        }
        return m_clockOffset;
    }

    /// `up` is written for a target that is down too, so without it the silence is Prometheus's and not the nodes'.
    Result<> checkItScrapes() {
        const auto agesOf = [this](const QString &matchers) {
            return m_client->query("time() - max(timestamp(up{" + matchers + "}))", m_stop.get_token());
        };
        // A shared server has other clusters' too. But the selector may name labels that only the exporters give.
        FLEET_ASSIGN(QJsonArray ages, agesOf(m_telemetry.prometheus.selector));
        m_selectsUp = m_selectsUp || !ages.isEmpty();
        if (!m_selectsUp && !m_telemetry.prometheus.selector.isEmpty()) {
            FLEET_ASSIGN(ages, agesOf({}));
        }
        const std::chrono::duration<double> age(ages.at(0)[u"value"][1].toString().toDouble());
        // After five minutes a query no longer finds it. Some servers are never given it.
        m_hasHadUp = m_hasHadUp || !ages.isEmpty();
        if (age > 2 * m_telemetry.interval || (ages.isEmpty() && m_hasHadUp)) {
            return Error{ErrorKind::Unreachable, Tr::tr("It answers, but has stopped scraping."),
                         Tr::tr("Check its targets, and that telemetry.interval is no shorter than its own.")};
        }
        return {};
    }

    Result<> poll(const WatchList &list) {
        const TelemetrySettings &telemetry = list.settings().telemetry;
        if (!m_client || m_telemetry != telemetry) {
            m_network = m_network ? std::move(m_network) : std::make_unique<NetworkThread>();
            m_client = std::make_unique<PrometheusClient>(*m_network, m_context.services.secrets, telemetry.prometheus,
                                                          telemetry.timeout);
            m_telemetry = telemetry;
            m_selectsUp = m_hasHadUp = false;
        }
        FLEET_ASSIGN(const Duration offset, readClockOffset());
        FLEET_TRY(checkItScrapes());
        Harvest harvest(list, offset);
        for (const QString &query : queriesFor(list)) {
            FLEET_ASSIGN(const QJsonArray results, m_client->query(query, m_stop.get_token()));
            for (const auto &result : results) {
                harvest.take(result.toObject());
            }
        }
        harvest.warning = m_client->takeWarning();
        const Instant now = m_context.services.clock.now();
        m_context.sink.take(SignalReport{
            .at = now, .measures = {{Metric::ClockOffset, -1, std::chrono::duration<double>(offset).count()}}});
        for (const WatchTarget &target : list.targets()) {
            if (target.isServer) {
                handOn(harvest, {target.id, SignalSource::GpuExporter}, now);
                handOn(harvest, {target.id, SignalSource::NodeExporter}, now);
            }
        }
        return {};
    }

    void handOn(const Harvest &harvest, const Harvest::Key &key, Instant now) {
        Instant &lastAt = m_lastAt[key];
        const auto crop = harvest.crops.find(key);
        SignalReport report{.source = key.second, .at = now};
        if (crop != harvest.crops.end() && crop->second.newest > lastAt) {
            lastAt = crop->second.newest;
            report = crop->second.builder.report(std::min(lastAt, now));
        } else if (now - lastAt > 3 * m_telemetry.interval) {
            report.failure = harvest.warning.isEmpty()
                                 ? Tr::tr("Prometheus has no new sample of it.")
                                 : Tr::tr("Prometheus gave no new sample of it, and warns: %1").arg(harvest.warning);
        } else {
            return;
        }
        report.deviceId = key.first;
        m_context.sink.take(report);
    }

    CollectorContext m_context;
    std::stop_source m_stop;
    std::optional<Instant> m_dueAt;
    std::atomic<bool> m_isBusy = false;

    // Only the poll in flight touches these.
    std::unique_ptr<NetworkThread> m_network;
    std::unique_ptr<PrometheusClient> m_client;
    TelemetrySettings m_telemetry;
    Duration m_clockOffset{};
    bool m_selectsUp = false;
    bool m_hasHadUp = false;
    std::map<Harvest::Key, Instant> m_lastAt;
};

} // namespace

std::unique_ptr<Collector> makePrometheusCollector(const CollectorContext &context) {
    return std::make_unique<PrometheusCollector>(context);
}

} // namespace fleet
