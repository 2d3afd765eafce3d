#pragma once

#include "models/burnin/BatchRecords.h"
#include "models/views/Badge.h"

#include <QAbstractTableModel>

namespace fleet {

Badge badgeOf(TestVerdict verdict);
Badge badgeOf(const TestResult &result);
Badge badgeOf(const TestSheet &sheet, const Plan &plan, Instant now);

/// A batch as nodes by tests. The first column is the node, and the last its verdict or its time left.
class TestGridModel final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// While the nodes stay the same, it only repaints.
    void show(const TestBatch &batch, const QList<TestSheet> &sheets, Instant now);

    [[nodiscard]] const TestSheet &sheetAt(int row) const { return m_sheets[row]; }
    /// None for the first and the last column.
    [[nodiscard]] const PlannedTest *testAt(int column) const;
    [[nodiscard]] const TestResult *resultAt(const QModelIndex &index) const;
    [[nodiscard]] Badge badgeAt(const QModelIndex &index) const;
    /// How far a running test has come by the plan, from 0 to 1.
    [[nodiscard]] double progressAt(const QModelIndex &index) const;
    [[nodiscard]] int rowOf(const QString &deviceId) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Plan m_plan;
    QList<TestSheet> m_sheets;
    Instant m_now;
};

} // namespace fleet
