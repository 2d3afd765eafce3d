#pragma once

#include "app/hub/Api.h"
#include "backends/grafana/GrafanaStack.h"
#include "backends/remotewrite/RemoteWrite.h"

#include <deque>

namespace fleet::hub {

/// Remote-writes this hub's own metrics, and while it runs the engine the newest reading of every part.
class MetricsWriter {
public:
    MetricsWriter(Hub &hub, Api &api)
        : m_hub(hub), m_api(api), m_grafana(hub.web(), hub.services().secrets, hub.settings()) {}
    Result<QString> advance();

private:
    Result<> gatherReadings();
    void add(SeriesSample sample);
    void seal();

    Hub &m_hub;
    Api &m_api;
    GrafanaStack m_grafana;
    QHash<std::pair<QString, int>, Instant> m_newest; ///< By device and source.
    QList<SeriesSample> m_samples;
    std::deque<std::pair<QByteArray, qsizetype>> m_requests; ///< With how many samples each holds.
    qsizetype m_bytes = 0;
    qint64 m_sent = 0;
};

} // namespace fleet::hub
