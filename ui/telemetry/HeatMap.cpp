#include "ui/telemetry/HeatMap.h"

#include "models/base/Text.h"
#include "models/views/RackSummary.h"
#include "ui/widgets/Elements.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace fleet::ui {
namespace {

constexpr int kGap = 8;
constexpr int kInset = 5;

QString valueText(const HeatCell *cell, Metric metric) {
    return cell != nullptr && cell->value ? amountText(*cell->value, QString::fromUtf8(traitsOf(metric).unit))
                                          : QString("—");
}

} // namespace

HeatMap::HeatMap(std::function<void(const QString &)> onOpened) : m_onOpened(std::move(onOpened)) {
    setObjectName("heatMap");
    setMouseTracking(true);
}

QColor HeatMap::colourAt(double share) {
    return theme().tint(theme().accent, 0.12F + (0.88F * static_cast<float>(share * share)));
}

void HeatMap::setHeat(const FleetState &fleet, Heat heat, const QString &emptyText) {
    m_heat = std::move(heat);
    m_emptyText = emptyText;
    m_tiles.clear();
    for (const int row : racksInWalkingOrder(fleet)) {
        const Rack &rack = fleet.racks.at(row);
        Tile tile{
            joinFilled({fleet.sites.size() > 1 ? fleet.sites.value(rack.siteId).name : QString(), rack.location}, ", "),
            rack.name};
        for (const Device *device : fleet.devicesIn(rack.id)) {
            if (m_heat.devices.contains(device->id)) {
                tile.devices.append({device->id, device->label()});
            }
        }
        if (!tile.devices.isEmpty()) {
            m_tiles.append(tile);
        }
    }
    arrange();
    update();
}

void HeatMap::arrange() {
    QHash<QString, int> lengths;
    int longest = 0;
    for (const Tile &tile : std::as_const(m_tiles)) {
        longest = std::max(longest, ++lengths[tile.group]);
    }
    const auto fitting = [this](int tileWidth) { return std::max(1, (width() + kGap) / (scaled(tileWidth) + kGap)); };
    // Narrower tiles are worth it if a row of the hall then stays on one line.
    const int across = std::max(fitting(86), longest <= fitting(68) ? longest : 0);
    const QSize size(((width() + kGap) / across) - kGap, scaled(100));
    m_captions.clear();
    int top = -size.height() - kGap;
    int place = across;
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        Tile &tile = m_tiles[index];
        const bool beginsGroup = index == 0 || tile.group != m_tiles[index - 1].group;
        if (beginsGroup || place == across) {
            top += size.height() + kGap;
            place = 0;
        }
        if (beginsGroup && !tile.group.isEmpty()) {
            m_captions.emplace_back(QRect(0, top, width(), scaled(18)), tile.group);
            top += scaled(20);
        }
        tile.area = {QPoint(place++ * (size.width() + kGap), top), size};
        const QRectF inside = QRectF(tile.area).adjusted(kInset, scaled(22), -kInset, -kInset);
        const qreal height = std::min<qreal>(inside.height() / static_cast<qreal>(tile.devices.size()), scaled(16));
        for (qsizetype row = 0; row < tile.devices.size(); ++row) {
            tile.devices[row].area = {inside.left(), inside.top() + (static_cast<qreal>(row) * height), inside.width(),
                                      height};
        }
    }
    setMinimumHeight(m_tiles.isEmpty() ? 0 : top + size.height());
}

void HeatMap::resizeEvent(QResizeEvent * /*event*/) {
    arrange();
}

void HeatMap::paintTile(QPainter &painter, const Tile &tile) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line());
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(QRectF(tile.area).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
    DeviceHeat rack;
    for (const Slot &slot : tile.devices) {
        const QList<HeatCell> cells = m_heat.devices.value(slot.deviceId).cells;
        rack.cells += cells;
        const qreal width = slot.area.width() / static_cast<qreal>(std::max<qsizetype>(cells.size(), 1));
        for (qsizetype index = 0; index < std::max<qsizetype>(cells.size(), 1); ++index) {
            const HeatCell cell = cells.value(index);
            const QPointF corner(slot.area.left() + (static_cast<qreal>(index) * width), slot.area.top());
            const QRect area(corner.toPoint(), (corner + QPointF(width - 2, slot.area.height() - 2)).toPoint());
            if (!cell.value) {
                drawHatching(painter, area, theme().unknown);
            } else {
                painter.fillRect(area, cell.tone >= Tone::Warning ? theme().colourOf(cell.tone)
                                                                  : colourAt(m_heat.shareOf(*cell.value)));
            }
        }
    }
    const HeatCell *worst = rack.worst(m_heat.metric);
    const QRect header(tile.area.left() + kInset, tile.area.top(), tile.area.width() - (2 * kInset) - 1, scaled(22));
    const QString figure = valueText(worst, m_heat.metric);
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(worst != nullptr && worst->tone >= Tone::Warning ? theme().colourOf(worst->tone) : theme().muted);
    painter.drawText(header, Qt::AlignRight | Qt::AlignVCenter, figure);
    painter.setPen(theme().text);
    painter.drawText(
        header, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(tile.name, Qt::ElideRight,
                                         header.width() - painter.fontMetrics().horizontalAdvance(figure) - 2));
}

void HeatMap::paintEvent(QPaintEvent *event) {
    QPainter painter(this);
    painter.setPen(theme().muted);
    if (m_tiles.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
    painter.setFont(fontOf(Type::Caption));
    for (const auto &[area, text] : std::as_const(m_captions)) {
        painter.drawText(area, Qt::AlignVCenter, text);
    }
    for (const Tile &tile : std::as_const(m_tiles)) {
        if (tile.area.intersects(event->rect())) {
            paintTile(painter, tile);
        }
    }
}

const HeatMap::Slot *HeatMap::slotAt(QPointF point) const {
    for (const Tile &tile : m_tiles) {
        for (const Slot &slot : tile.devices) {
            if (slot.area.contains(point)) {
                return &slot;
            }
        }
    }
    return nullptr;
}

void HeatMap::mouseMoveEvent(QMouseEvent *event) {
    const Slot *slot = slotAt(event->position());
    setCursor(slot != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (slot == nullptr) {
        QToolTip::hideText();
        return;
    }
    const QList<HeatCell> cells = m_heat.devices.value(slot->deviceId).cells;
    const HeatCell cell = cells.value(static_cast<qsizetype>((event->position().x() - slot->area.left()) *
                                                             static_cast<qreal>(cells.size()) / slot->area.width()));
    QToolTip::showText(
        event->globalPosition().toPoint(),
        plainTip(Tr::tr("%1: %2").arg(joinFilled({slot->name, cell.part}, ", "),
                                      cell.value ? valueText(&cell, m_heat.metric) : Tr::tr("no reading"))),
        this);
}

void HeatMap::mouseReleaseEvent(QMouseEvent *event) {
    if (const Slot *slot = slotAt(event->position())) {
        m_onOpened(QString(slot->deviceId));
    }
}

} // namespace fleet::ui
