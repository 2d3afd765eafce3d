#pragma once

#include "models/burnin/TestSheet.h"

namespace fleet {

/// One figure of one test, over nodes that are each other's peers.
struct Distribution {
    struct Point {
        double value = 0;
        QStringList deviceIds;
        QString label; ///< The node, and the part if there is one.
        bool isOutlier = false;
        bool hasFailed = false;
    };

    QString figure;
    QString kind;
    bool isJudged = false; ///< The plan holds it against a limit or its peers.
    QList<Point> points;   ///< Slowest first.
    double median = 0;
    std::optional<double> floor;
};

/// By figure, then by kind of node. `modelOf` names a device type.
QList<Distribution> distributionsOf(const PlannedTest &test, const QList<TestSheet> &sheets,
                                    const std::function<QString(const QString &typeId)> &modelOf);

} // namespace fleet
