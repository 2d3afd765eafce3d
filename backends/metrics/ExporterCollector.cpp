#include "backends/metrics/MetricsCollectors.h"
#include "backends/metrics/PageFetcher.h"
#include "models/telemetry/PageReader.h"
#include "models/telemetry/Rota.h"

#include <QUrl>

namespace fleet {
namespace {

/// Each takes a few file descriptors. Past this many, a server gets a new connection for each scrape.
constexpr qsizetype kMaxKeptFetchers = 2048;

QString urlOf(QString pattern, const WatchTarget &target) {
    const QString host = QUrl("//" + target.hostAddress).host();
    return pattern.replace("{host}", host.contains(u':') ? u'[' + host + u']' : host)
        .replace("{name}", QString::fromLatin1(QUrl::toPercentEncoding(target.device->name)));
}

class ExporterCollector final : public Collector {
public:
    explicit ExporterCollector(const CollectorContext &context) : m_context(context) {}

    void advance(const WatchListPointer &list, Instant now) override {
        const TelemetrySettings &telemetry = list->settings().telemetry;
        m_isOn = telemetry.metrics == MetricsRoute::Direct && !m_stop.stop_requested();
        if (std::exchange(m_list, list) != list) {
            const bool keepsTrust = std::exchange(m_caFile, telemetry.exporterCaFile) == telemetry.exporterCaFile;
            m_fetchers.removeIf(
                [&](const auto &entry) { return !m_isOn || !keepsTrust || list->find(entry.key()) == nullptr; });
        }
        if (!m_isOn) {
            return;
        }
        for (const WatchTarget *target : m_rota.takeDue(*list, telemetry.interval, now)) {
            if (target->hostAddress.isEmpty()) {
                m_rota.finish(target->id);
                continue;
            }
            auto fetcher = m_fetchers.value(target->id);
            if (!fetcher && m_fetchers.size() < kMaxKeptFetchers) {
                fetcher = m_fetchers[target->id] = std::make_shared<PageFetcher>();
            }
            m_context.executor.run(Lane::Metrics, [this, list, target, fetcher] {
                const auto used = fetcher ? fetcher : std::make_shared<PageFetcher>();
                scrape(list->settings().telemetry, *target, SignalSource::GpuExporter, *used);
                scrape(list->settings().telemetry, *target, SignalSource::NodeExporter, *used);
                m_rota.finish(target->id);
            });
        }
    }
    [[nodiscard]] std::optional<Instant> nextWake() const override { return m_isOn ? m_rota.nextWake() : std::nullopt; }
    void interrupt() override { m_stop.request_stop(); }

private:
    void scrape(const TelemetrySettings &telemetry, const WatchTarget &target, SignalSource source,
                PageFetcher &fetcher) {
        const QString &pattern = source == SignalSource::GpuExporter ? telemetry.gpuExporter : telemetry.nodeExporter;
        if (pattern.isEmpty() || m_stop.stop_requested()) {
            return;
        }
        // From before the request, so that no reading seems to be from after a reset that it came before.
        const Instant askedAt = m_context.services.clock.now();
        PageReader reader(source);
        const auto fetched = fetcher.fetch(
            {urlOf(pattern, target), telemetry.exporterCaFile, telemetry.timeout},
            [&reader](QByteArrayView bytes) { reader.feed(bytes); }, m_stop.get_token());
        if (fetched.failedWith(ErrorKind::Cancelled)) {
            return;
        }
        SignalReport report = fetched ? reader.finish(askedAt)
                                      : SignalReport{.source = source, .at = askedAt, .failure = fetched.error().cause};
        report.deviceId = target.id;
        m_context.sink.take(report);
    }

    CollectorContext m_context;
    std::stop_source m_stop;
    Rota m_rota;
    WatchListPointer m_list;
    QString m_caFile;
    bool m_isOn = false;
    QHash<QString, std::shared_ptr<PageFetcher>> m_fetchers;
};

} // namespace

std::unique_ptr<Collector> makeExporterCollector(const CollectorContext &context) {
    return std::make_unique<ExporterCollector>(context);
}

} // namespace fleet
