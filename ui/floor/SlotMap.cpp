#include "ui/floor/SlotMap.h"

#include "models/base/Text.h"
#include "ui/theme/Icons.h"

#include <QPainter>

namespace fleet::ui {

SlotMap::SlotMap() {
    setObjectName("slotMap");
    setFixedHeight(scaled(52));
}

void SlotMap::show(const QList<Slot> &all) {
    m_slots = all;
    m_slots.removeIf([&all](const Slot &slot) { return slot.kind != all.first().kind; });
    std::ranges::sort(m_slots,
                      [](const Slot &left, const Slot &right) { return compareNaturally(left.name, right.name) < 0; });
    setAccessibleName(all.isEmpty() ? QString() : all.first().text());
    setVisible(!m_slots.isEmpty());
    update();
}

void SlotMap::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal step =
        std::min<qreal>(width() / static_cast<qreal>(std::max<qsizetype>(m_slots.size(), 1)), scaled(150));
    for (int index = 0; index < m_slots.size(); ++index) {
        const Slot &slot = m_slots[index];
        const bool isFaulty = !slot.fault.isEmpty();
        const QColor colour = isFaulty ? colours.critical : colours.outline;
        const QRectF box((index * step) + 1, 1, step - 6, height() - 2);
        painter.setPen(QPen(colours.tint(colour, isFaulty ? 1 : 0.6F), isFaulty ? 2 : 1,
                            slot.serial.isEmpty() ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(colours.tint(colour, isFaulty ? 0.2F : 0.1F));
        painter.drawRoundedRect(box, 4, 4);
        if (isFaulty) {
            drawShape(painter, Tone::Critical, QPointF(box.left() + 8, box.top() + 8), 7, colour);
        }
        const auto write = [&](const QString &text, Type type, const QColor &ink, qreal shift) {
            painter.setFont(fontOf(type));
            painter.setPen(ink);
            painter.drawText(box.translated(0, shift), Qt::AlignCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideLeft, qRound(box.width()) - 6));
        };
        write(slot.name, Type::Identifier, colours.text, -scaled(7));
        write(slot.serial, Type::SmallIdentifier, colours.muted, scaled(10));
    }
}

} // namespace fleet::ui
