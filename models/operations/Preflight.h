#pragma once

#include "models/operations/TestResults.h"

namespace fleet {

/// What a customer is shown of a cluster before taking it: each node's latest burn-in. It names no tenant and no
/// address, and leaves out no node.
struct Preflight {
    struct Node {
        QString name;
        QString serial;
        QString model;
        QString place;
        QString plan;
        TestSheet sheet; ///< With no id if it has never been tested.
        QList<TestFinding> findings;
        /// Why it is not ready. Empty if it is.
        QString obstacle;
        TextMap outputHashes; ///< By test.
    };
    struct Test {
        PlannedTest planned;
        QMap<QString, int> outcomes; ///< By outcomeName().
        QList<Distribution> distributions;
    };

    QString subject;
    Instant madeAt;
    QList<Node> nodes;
    QList<Test> tests;

    [[nodiscard]] int readyNodes() const;
    [[nodiscard]] int readyGpus() const;
    [[nodiscard]] bool isReady() const { return !nodes.isEmpty() && readyNodes() == nodes.size(); }
    [[nodiscard]] QJsonObject json() const;

    static Result<Preflight> make(Store &store, const FleetState &fleet, const QString &subject,
                                  const QStringList &deviceIds, Instant now);
};

/// The servers of each cluster that are not retired, by its name.
QMap<QString, QStringList> clustersOf(const FleetState &fleet);

/// A sheet as scripts see it.
QJsonObject sheetJson(const TestSheet &sheet, const Plan &plan);

} // namespace fleet
