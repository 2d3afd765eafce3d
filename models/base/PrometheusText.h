#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace fleet {

struct MetricSeries {
    QString name;
    QMap<QString, QString> labels;
    double value = 0; ///< May be NaN or infinite.
    std::optional<qint64> timeMs;
};

/// One line of Prometheus's text format. Nothing for a comment, a line that breaks the format, or one with more than
/// 256 labels.
std::optional<MetricSeries> parseMetricLine(QStringView line);

} // namespace fleet
