#include "app/hub/scale/MetricsWriter.h"

#include "app/hub/HubMetrics.h"
#include "app/hub/Shipping.h"

#include <QSysInfo>

namespace fleet::hub {
namespace {

constexpr qsizetype kSamplesARequest = 2000;
constexpr qsizetype kDevicesAtOnce = 500;
/// Kept through an outage. Past this, the oldest go.
constexpr qsizetype kMostBytes = 256 << 20;

} // namespace

void MetricsWriter::seal() {
    if (!m_samples.isEmpty()) {
        m_bytes += m_requests.emplace_back(remoteWriteOf(m_samples), m_samples.size()).first.size();
        m_samples.clear();
    }
    for (; m_bytes > kMostBytes; m_requests.pop_front()) {
        m_bytes -= m_requests.front().first.size();
    }
}

void MetricsWriter::add(SeriesSample sample) {
    m_samples.append(std::move(sample));
    if (m_samples.size() >= kSamplesARequest) {
        seal();
    }
}

Result<> MetricsWriter::gatherReadings() {
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    const FleetState &fleet = snapshot.fleet;
    QStringList ids;
    for (const auto &device : fleet.devices()) {
        if (!fleet.satelliteSites.contains(device->siteId)) {
            ids.append(device->id);
        }
    }
    for (qsizetype first = 0; first < ids.size() && !m_hub.stopping.stop_requested(); first += kDevicesAtOnce) {
        FLEET_ASSIGN(const auto latest, m_hub.services().history.latest(ids.mid(first, kDevicesAtOnce)));
        for (const QList<LatestReport> &sources : latest) {
            for (const LatestReport &source : sources) {
                const SignalReport &report = source.report;
                // A server refuses what is long past, and with it the rest of the request.
                if (std::exchange(m_newest[{report.deviceId, static_cast<int>(report.source)}], report.at) >=
                        report.at ||
                    snapshot.now - report.at > 10min) {
                    continue;
                }
                const Device &device = fleet.devices().value(report.deviceId);
                TextMap labels{{"device", device.id},
                               {"node", device.name},
                               {"site", fleet.siteOf(device).name},
                               {"rack", fleet.rackOf(device).name},
                               {"source", nameOf(report.source)}};
                for (const Measure &measure : report.measures) {
                    labels["part"] = report.parts.value(measure.part).label;
                    labels["part_id"] = report.parts.value(measure.part).id;
                    add({seriesNameOf(measure.metric), labels, measure.value, report.at});
                }
            }
        }
    }
    return {};
}

Result<QString> MetricsWriter::advance() {
    FLEET_ASSIGN(const QList<MetricFamily> families, hubMetrics(m_hub, m_api));
    const QString instance = QSysInfo::machineHostName() + u':' + m_hub.workspace().folder();
    const Instant now = m_hub.now();
    for (const MetricFamily &family : families) {
        for (auto [labels, value] : family.samples) {
            labels.insert({{"job", m_hub.settings().satellite.hub.isEmpty() ? "fleet-hub" : "fleet-satellite"},
                           {"instance", instance}});
            add({family.name, labels, static_cast<double>(value), now});
        }
    }
    const Result<> gathered = m_hub.isLeading() ? gatherReadings() : Result<>();
    seal();

    Result<> refusal;
    for (; !m_requests.empty(); m_requests.pop_front()) {
        const auto &[body, count] = m_requests.front();
        const Result<> written = m_grafana.writeMetrics(body, m_hub.stopping.get_token());
        if (written.failedWith(ErrorKind::Outage)) {
            return written.error();
        }
        refusal = written ? refusal : written;
        m_sent += written ? count : 0;
        m_bytes -= body.size();
    }
    FLEET_TRY(gathered);
    FLEET_TRY(refusal);
    return sentText(m_sent);
}

} // namespace fleet::hub
