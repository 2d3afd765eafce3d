#include "ui/racks/RackElevation.h"

#include "models/base/Text.h"
#include "models/views/RackSummary.h"
#include "ui/widgets/Elements.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace fleet::ui {
namespace {

constexpr int kMaxSideDevices = 4;

int gutter() {
    return scaled(24);
}

int sideWidth() {
    return scaled(20);
}

} // namespace

RackElevation::RackElevation() {
    setObjectName("elevation");
    setAccessibleName(Tr::tr("Rack elevation"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RackElevation::show(const Snapshot &snapshot, const QString &rackId) {
    m_snapshot = snapshot;
    m_rackId = rackId;
    m_units = RackSummary::of(rack(), m_snapshot.scope()).drawnUnits;
    m_devices = m_snapshot.fleet.devicesIn(rackId);
    m_devices.removeIf([this](const Device *device) { return m_badges && !m_badges->contains(device->id); });
    m_miswires = m_badges ? QList<CableCheck>() : CableChecker(m_snapshot.fleet).wrongOnes();
    m_sideDevices = m_devices;
    m_sideDevices.removeIf(
        [](const Device *device) { return device->place.position || !device->place.parentId.isEmpty(); });
    m_sideDevices = m_sideDevices.mid(0, kMaxSideDevices);
    setMinimumHeight(scaled(30 + (m_units * 11))); // Below this a 1U label cannot be read, so the rack scrolls.
    update();
}

void RackElevation::setSelected(const QStringList &deviceIds) {
    m_selected = QSet<QString>(deviceIds.begin(), deviceIds.end());
    update();
}

QRectF RackElevation::faceArea(Face face) const {
    const auto side = static_cast<qreal>(m_sideDevices.empty() ? 0 : sideWidth() + 6);
    const qreal faceWidth = std::min<qreal>((width() - (2 * gutter()) - 24 - side) / 2, scaled(280));
    const qreal left = ((width() - (2 * (faceWidth + gutter())) - 8 - side) / 2) + gutter() - 4;
    const qreal top = scaled(24);
    return {face == Face::Front ? left : left + faceWidth + gutter() + 8, top, faceWidth,
            std::min<qreal>(height() - top - 10, m_units * scaled(28))};
}

QRectF RackElevation::unitsArea(Face face, double bottom, double height) const {
    const QRectF area = faceArea(face);
    const qreal unit = area.height() / m_units;
    const qreal offset = (bottom - rack().firstUnit) * unit;
    return {area.left(), rack().isNumberedFromTop ? area.top() + offset : area.bottom() - offset - (height * unit),
            area.width(), height * unit};
}

QList<RackElevation::Block> RackElevation::blocks() const {
    QList<Block> backs;
    QList<Block> fronts;
    for (const Device *device : m_devices) {
        if (!device->place.position) {
            continue;
        }
        const DeviceType &type = m_snapshot.fleet.typeOf(*device);
        // A device of unknown height is drawn one unit high, or a half where another stands just above.
        const bool isCrowded = std::ranges::any_of(m_devices, [device](const Device *other) {
            return other->place.face == device->place.face &&
                   std::abs(other->place.position.value_or(-9) - device->place.position.value_or(0)) == 0.5;
        });
        const double height = type.heightUnits.value_or(isCrowded ? 0.5 : 1);
        const auto areaOn = [&](Face face) {
            return unitsArea(face, device->place.position.value_or(0), height).adjusted(2, 0.75, -2, -0.75);
        };
        const QRectF area = areaOn(device->place.face);
        fronts.append({device, area});
        if (type.isFullDepth.value_or(false)) {
            backs.append({device, areaOn(device->place.face == Face::Front ? Face::Rear : Face::Front), true});
        }

        // Trays share the right of their chassis.
        QList<const Device *> trays = m_devices;
        trays.removeIf([device](const Device *tray) { return tray->place.parentId != device->id; });
        const qreal trayWidth = area.width() * 0.4 / static_cast<qreal>(std::max<qsizetype>(trays.size(), 1));
        for (int index = 0; index < trays.size(); ++index) {
            fronts.append({trays[index], QRectF(area.left() + (area.width() * 0.6) + (index * trayWidth),
                                                area.top() + 1.5, trayWidth - 2, area.height() - 3)});
        }
    }
    const QRectF rear = faceArea(Face::Rear);
    const qreal share = rear.height() / static_cast<qreal>(std::max<qsizetype>(m_sideDevices.size(), 1));
    for (int index = 0; index < m_sideDevices.size(); ++index) {
        fronts.append({m_sideDevices[index],
                       QRectF(rear.right() + 6, rear.top() + (index * share), sideWidth(), share - 4), false, true});
    }
    return backs + fronts;
}

QRectF RackElevation::rectOf(const QString &deviceId) const {
    for (const Block &block : blocks()) {
        if (block.device->id == deviceId && !block.isBack) {
            return block.area;
        }
    }
    return {};
}

const Device *RackElevation::deviceAt(QPointF point) const {
    const Device *topmost = nullptr;
    for (const Block &block : blocks()) {
        if (block.area.contains(point)) {
            topmost = block.device;
        }
    }
    return topmost;
}

void RackElevation::paintEvent(QPaintEvent * /*event*/) {
    if (m_rackId.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCabinet(painter, Face::Front);
    paintCabinet(painter, Face::Rear);
    for (const Block &block : blocks()) {
        paintBlock(painter, block);
    }
    paintMiswires(painter);
}

void RackElevation::paintMiswires(QPainter &painter) const {
    const QRectF rear = faceArea(Face::Rear);
    const qreal step = scaled(9);
    int lane = 0;
    for (const CableCheck &cable : m_miswires) {
        if (rectOf(cable.wantedId).isNull() && rectOf(cable.foundId).isNull()) {
            continue;
        }
        // A switch in another rack is taken to be above this one.
        const QRectF source = rectOf(cable.switchId);
        const qreal top = source.isNull() ? rear.top() : source.center().y();
        for (const bool isFound : {false, true}) {
            const QRectF end = rectOf(isFound ? cable.foundId : cable.wantedId);
            if (end.isNull()) {
                continue;
            }
            const qreal x = rear.right() - (step * (1 + (lane++ % 8)));
            const QPointF plug(x, end.center().y());
            const QColor colour = isFound ? theme().colourOf(Tone::Critical) : theme().text;
            painter.setPen(QPen(colour, isFound ? 2 : 1.2, isFound ? Qt::SolidLine : Qt::DashLine));
            painter.drawLine(QPointF(x, top), plug);
            painter.setPen(QPen(colour, 1.5));
            painter.setBrush(isFound ? colour : theme().canvas);
            painter.drawEllipse(QPointF(x, top), 2.5, 2.5);
            painter.drawEllipse(plug, 3.5, 3.5);
        }
    }
}

void RackElevation::paintCabinet(QPainter &painter, Face face) const {
    const Theme &colours = theme();
    const QRectF area = faceArea(face);
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colours.muted);
    painter.drawText(QRectF(area.left(), 0, area.width(), area.top()), Qt::AlignCenter, labelOf(face));
    painter.setPen(colours.tint(colours.outline, 0.6F));
    painter.setBrush(colours.canvas);
    painter.drawRoundedRect(area.adjusted(-0.5, -2, 0.5, 2), 3, 3);

    painter.setFont(fontOf(Type::SmallIdentifier));
    for (int unit = rack().firstUnit; unit < rack().firstUnit + m_units; ++unit) {
        const QRectF slot = unitsArea(face, unit, 1);
        painter.setPen(colours.muted);
        painter.drawText(QRectF(slot.left() - gutter(), slot.center().y() - 10, gutter() - 5, 20),
                         Qt::AlignRight | Qt::AlignVCenter, number(unit));
        painter.fillRect(QRectF(slot.left() + 2, std::round(slot.bottom()), slot.width() - 4, 1),
                         colours.tint(colours.outline, 0.08F));
        if (rack().reservedUnits.contains(unit)) {
            drawHatching(painter, slot.adjusted(2, 0, -2, 0), colours.tint(colours.outline, 0.6F));
        }
    }
}

void RackElevation::paintBlock(QPainter &painter, const Block &block) const {
    const Theme &colours = theme();
    const Device &device = *block.device;
    const Badge badge = m_badges ? m_badges->value(device.id) : headline(device, m_snapshot.scope());
    const bool isLit = badge.tone >= Tone::Active && !block.isBack;
    const bool isSelected = m_selected.contains(device.id);
    const QColor colour = isLit ? colours.colourOf(badge.tone) : colours.outline;
    const bool isPlanned = m_badges ? badge.tone == Tone::Quiet : device.lifecycle == Lifecycle::Planned;

    painter.save();
    painter.setPen(isSelected ? QPen(colours.accent, 2)
                              : QPen(colours.tint(colour, block.isBack ? 0.3F : 0.65F), 1,
                                     isPlanned && !block.isBack ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(colours.tint(colour, (block.isBack || isPlanned) ? 0.05F : 0.18F));
    painter.drawRoundedRect(block.area, 2, 2);
    if (const Action *action = m_snapshot.fleet.openRun(device.id);
        action != nullptr && !block.isBack && !block.isUpright && !m_badges) {
        const qreal done = block.area.width() * action->progress();
        painter.fillRect(QRectF(block.area.topLeft(), QSizeF(done, block.area.height())).adjusted(1, 1, 0, -1),
                         colours.tint(colour, 0.38F));
    }
    if (badge.tone == Tone::Unknown && !block.isBack) {
        drawHatching(painter, block.area, colours.tint(colour, 0.35F));
    }

    paintCaption(painter, block, badge);
    painter.restore();
}

void RackElevation::paintCaption(QPainter &painter, const Block &block, const Badge &badge) const {
    const Theme &colours = theme();
    const Device &device = *block.device;
    const QColor colour = colours.colourOf(badge.tone);
    QRectF area = block.area;
    if (block.isUpright) {
        painter.translate(area.center());
        painter.rotate(90);
        area = QRectF(-area.height() / 2, -area.width() / 2, area.height(), area.width());
    }
    const bool isRoomy = area.height() >= scaled(36);
    const QRectF line(area.left() + 20, isRoomy ? area.center().y() - scaled(17) : area.center().y() - scaled(9),
                      area.width() - 24, scaled(18));
    if (!block.isBack) {
        drawShape(painter, badge.tone, QPointF(area.left() + 11, line.center().y()), std::min(area.height() - 3, 9.0),
                  colour);
    }
    const auto write = [&painter](const QRectF &where, Type type, const QColor &ink, const QString &text) {
        painter.setFont(fontOf(type));
        painter.setPen(ink);
        painter.drawText(where, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(where.width())));
    };
    const QString model = m_snapshot.fleet.typeOf(device).model;
    if (area.height() >= 9) {
        write(line, isRoomy ? Type::Identifier : Type::SmallIdentifier, block.isBack ? colours.muted : colours.text,
              device.name.isEmpty() && !model.isEmpty() ? model : device.label());
    }
    if (isRoomy && !block.isBack) {
        write(line.translated(0, scaled(16)), Type::Caption, colour, badge.tone >= Tone::Active ? badge.text : model);
    }
}

void RackElevation::mousePressEvent(QMouseEvent *event) {
    const Device *device = deviceAt(event->position());
    emit deviceClicked(device != nullptr ? device->id : QString());
}

void RackElevation::mouseDoubleClickEvent(QMouseEvent *event) {
    if (const Device *device = deviceAt(event->position())) {
        emit deviceOpened(QString(device->id));
    }
}

bool RackElevation::event(QEvent *event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto *help = dynamic_cast<QHelpEvent *>(event);
    QString tip;
    if (const Device *device = deviceAt(help->pos()); device != nullptr && !m_badges) {
        const QueryScope scope = m_snapshot.scope();
        tip = joinFilled(
            {device->label(), scope.fleet.typeOf(*device).model, headline(*device, scope).text, remark(*device, scope)},
            "\n");
    }
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

} // namespace fleet::ui
