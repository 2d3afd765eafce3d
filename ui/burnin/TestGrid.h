#pragma once

#include "models/views/TestGridModel.h"

#include <QTableView>

namespace fleet::ui {

/// Nodes by tests, a tile for each. The cursor is on one tile, and stays with its node as others join.
class TestGrid final : public QTableView {
    Q_OBJECT

public:
    TestGrid();

    void show(const TestBatch &batch, const QList<TestSheet> &sheets, Instant now);
    [[nodiscard]] const TestGridModel &cells() const { return *m_model; }
    /// Goes to the node's test that most wants looking at. Returns false if the node is not shown.
    bool selectNode(const QString &deviceId);

signals:
    void cursorMoved();
    /// Enter, or a double click.
    void opened();

private:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void fitColumns();

    TestGridModel *m_model;
};

/// What each tile means.
QWidget *makeTileLegend();

} // namespace fleet::ui
