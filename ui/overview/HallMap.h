#pragma once

#include "models/views/Snapshot.h"

#include <QAbstractScrollArea>

namespace fleet::ui {

/// Every rack as a small elevation, row by row. Only what is in view is painted.
class HallMap final : public QAbstractScrollArea {
    Q_OBJECT

public:
    HallMap();
    void show(const Snapshot &snapshot);
    /// In the viewport. Null for a rack that is not on the map.
    [[nodiscard]] QRect rectOf(const QString &rackId) const;

signals:
    void rackOpened(const QString &rackId);

private:
    struct Tile {
        int rack; ///< Its row in FleetState::racks.
        QRect area;
        QString heading; ///< Only on the first of a row.
    };

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

    void arrange();
    void paintTile(QPainter &painter, int index) const;
    [[nodiscard]] int tileAt(QPoint point) const;
    [[nodiscard]] QString describe(int index) const;

    Snapshot m_snapshot;
    QList<int> m_order;
    QList<Tile> m_tiles;
    int m_hovered = -1;
    int m_current = -1;
};

} // namespace fleet::ui
