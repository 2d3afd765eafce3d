#include "ui/theme/Icons.h"
#include "ui/theme/ElidedText.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace fleet::ui {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QByteArray svg, QColor Theme::*role) : m_svg(std::move(svg)), m_role(role) {}

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override {
        QColor colour = state == QIcon::On ? theme().accent : theme().*m_role;
        if (mode == QIcon::Disabled) {
            colour = theme().outline;
        }
        // Square, at the left: a wider area is how a button gets a gap before its text.
        const int side = std::min(area.width(), area.height());
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, QRect(area.topLeft(), QSize(side, side)));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_svg, m_role); }

private:
    QByteArray m_svg;
    QColor Theme::*m_role;
};

int shapeRoom(Tone tone) {
    return tone == Tone::None ? 0 : scaled(16);
}

} // namespace

QIcon icon(const QString &name, QColor Theme::*role) {
    QFile file(":/icons/" + name + ".svg");
    return QIcon(new TintedIcon(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray(), role));
}

void drawShape(QPainter &painter, Tone tone, QPointF centre, qreal size, const QColor &colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(size / 10, size / 10);
    const bool isOutline = tone == Tone::Quiet || tone == Tone::Unknown || tone == Tone::Done;
    painter.setPen(QPen(colour, isOutline ? 1.4 : 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isOutline ? QBrush() : QBrush(colour));
    switch (tone) {
    case Tone::None:
        break;
    case Tone::Quiet:
    case Tone::Normal:
        painter.drawEllipse(QPointF(), 3.3, 3.3);
        break;
    case Tone::Done:
        painter.drawPolyline(QPolygonF({{-4, 0.4}, {-1.3, 3.2}, {4.2, -3.2}}));
        break;
    case Tone::Active:
        painter.drawPolygon(QPolygonF({{-3.2, -4}, {4, 0}, {-3.2, 4}}));
        break;
    case Tone::Unknown:
        painter.drawPolygon(QPolygonF({{0, -4.3}, {4.3, 0}, {0, 4.3}, {-4.3, 0}}));
        break;
    case Tone::Warning:
        painter.drawPolygon(QPolygonF({{0, -4.2}, {4.6, 3.8}, {-4.6, 3.8}}));
        break;
    case Tone::Critical:
        painter.drawRect(QRectF(-3.7, -3.7, 7.4, 7.4));
        break;
    }
    painter.restore();
}

void drawBadge(QPainter &painter, const Badge &badge, QRect area) {
    const QColor colour = theme().colourOf(badge.tone);
    drawShape(painter, badge.tone, QPointF(area.left() + scaled(5), QRectF(area).center().y()), scaled(10), colour);
    area.setLeft(area.left() + shapeRoom(badge.tone));
    painter.setPen(badge.tone == Tone::None ? theme().text : colour);
    drawElided(painter, area, QString(badge.text).replace(u'\n', u' '));
}

int badgeWidth(const Badge &badge, const QFontMetrics &metrics) {
    return shapeRoom(badge.tone) + metrics.horizontalAdvance(badge.text) + 2;
}

void drawHatching(QPainter &painter, const QRectF &area, const QColor &colour) {
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colour);
    for (int offset = 0; offset < area.width() + area.height(); offset += 7) {
        painter.drawLine(QPointF(area.left() + offset, area.top()),
                         QPointF(area.left() + offset - area.height(), area.bottom()));
    }
    painter.restore();
}

} // namespace fleet::ui
