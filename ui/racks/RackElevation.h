#pragma once

#include "models/network/Cabling.h"
#include "models/views/Badge.h"
#include "models/views/Snapshot.h"

#include <QSet>
#include <QWidget>

namespace fleet::ui {

/// One rack to scale, front and rear, with its 0U devices at the side.
class RackElevation final : public QWidget {
    Q_OBJECT

public:
    RackElevation();
    void show(const Snapshot &snapshot, const QString &rackId);
    void setSelected(const QStringList &deviceIds);
    /// From the next show(), only these devices are drawn, with these badges in place of their own.
    void showOnly(const QHash<QString, Badge> &badges) { m_badges = badges; }
    /// Where the device is drawn on its own face. Null if it is not drawn.
    [[nodiscard]] QRectF rectOf(const QString &deviceId) const;

signals:
    void deviceClicked(const QString &deviceId);
    void deviceOpened(const QString &deviceId);

private:
    struct Block {
        const Device *device;
        QRectF area;
        bool isBack = false; ///< The far end of a full-depth device.
        bool isUpright = false;
    };

    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

    [[nodiscard]] const Rack &rack() const { return m_snapshot.fleet.racks.value(m_rackId); }
    [[nodiscard]] QRectF faceArea(Face face) const;
    [[nodiscard]] QRectF unitsArea(Face face, double bottom, double height) const;
    [[nodiscard]] QList<Block> blocks() const;
    [[nodiscard]] const Device *deviceAt(QPointF point) const;
    void paintCabinet(QPainter &painter, Face face) const;
    void paintBlock(QPainter &painter, const Block &block) const;
    void paintCaption(QPainter &painter, const Block &block, const Badge &badge) const;

    void paintMiswires(QPainter &painter) const;

    QList<CableCheck> m_miswires;
    Snapshot m_snapshot;
    QString m_rackId;
    int m_units = 1;
    QList<const Device *> m_devices;
    QList<const Device *> m_sideDevices;
    QSet<QString> m_selected;
    std::optional<QHash<QString, Badge>> m_badges;
};

} // namespace fleet::ui
