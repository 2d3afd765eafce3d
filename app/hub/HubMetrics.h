#pragma once

#include "app/hub/Api.h"

namespace fleet::hub {

struct MetricFamily {
    QString name; ///< A counter's ends in `_total`.
    QString help;
    QList<std::pair<TextMap, qint64>> samples;
};

/// What the hub says of itself, on /metrics and by remote write.
Result<QList<MetricFamily>> hubMetrics(Hub &hub, Api &api);
QByteArray prometheusPage(const QList<MetricFamily> &families);

} // namespace fleet::hub
