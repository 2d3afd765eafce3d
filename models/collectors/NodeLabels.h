#pragma once

#include "models/telemetry/WatchList.h"

#include <QJsonObject>

namespace fleet {

/// Whose a series or an alert is: the device that the first of `telemetry.prometheus.node_labels` names.
inline const WatchTarget *targetNamedBy(const WatchList &list, const QJsonObject &labels) {
    static const QStringList kUsual{"Hostname", "hostname", "node", "kubernetes_node", "nodename", "host", "instance"};
    const QStringList &own = list.settings().telemetry.prometheus.nodeLabels;
    for (const QString &label : own.isEmpty() ? kUsual : own) {
        if (const QString name = labels[label].toString(); !name.isEmpty()) {
            if (const WatchTarget *target = list.named(name)) {
                return target;
            }
        }
    }
    return nullptr;
}

} // namespace fleet
