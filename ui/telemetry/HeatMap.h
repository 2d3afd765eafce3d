#pragma once

#include "models/charts/Heat.h"

#include <QWidget>

namespace fleet::ui {

/// The hall, row by row. Each rack has its devices from the top down, and each device a cell for each part.
class HeatMap final : public QWidget {
public:
    explicit HeatMap(std::function<void(const QString &deviceId)> onOpened);

    void setHeat(const FleetState &fleet, Heat heat, const QString &emptyText);
    [[nodiscard]] const Heat &heat() const { return m_heat; }
    /// From 0 to 1. The scale is one hue, so that amber and red keep their meaning.
    static QColor colourAt(double share);

private:
    struct Slot {
        QString deviceId;
        QString name;
        QRectF area;
    };
    struct Tile {
        QString group;
        QString name;
        QList<Slot> devices;
        QRect area;
    };

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void arrange();
    void paintTile(QPainter &painter, const Tile &tile) const;
    [[nodiscard]] const Slot *slotAt(QPointF point) const;

    std::function<void(const QString &)> m_onOpened;
    Heat m_heat;
    QString m_emptyText;
    QList<Tile> m_tiles;
    QList<std::pair<QRect, QString>> m_captions;
};

} // namespace fleet::ui
