#include "ui/widgets/Indicators.h"

#include <QLocale>
#include <QPainter>

namespace fleet::ui {

BadgeLabel::BadgeLabel(const Badge &badge, Type type) {
    setFont(fontOf(type));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setBadge(badge);
}

void BadgeLabel::setBadge(const Badge &badge) {
    m_badge = badge;
    setAccessibleName(badge.text);
    updateGeometry();
    update();
}

QSize BadgeLabel::sizeHint() const {
    return {badgeWidth(m_badge, fontMetrics()), fontMetrics().height()};
}

void BadgeLabel::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    drawBadge(painter, m_badge, rect());
}

StatTile::StatTile(const char *name, const QString &caption, Tone tone, const std::function<void()> &onClick)
    : m_tone(tone) {
    setObjectName(name);
    setText(caption);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, onClick);
}

void StatTile::setFigure(int value, const QString &note) {
    m_value = value;
    m_note = note;
    setAccessibleDescription(QString::number(value) + u' ' + note);
    update();
}

QSize StatTile::sizeHint() const {
    return {scaled(120), scaled(84)};
}

void StatTile::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = theme();
    const bool isLit = m_value > 0 && m_tone >= Tone::Active;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours.accent, 2) : QPen(colours.line()));
    painter.setBrush(underMouse() ? colours.raised : colours.panel);
    const qreal inset = hasFocus() ? 1 : 0.5;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 6, 6);

    const auto write = [&](Type type, const QColor &colour, int top, int height, const QString &words, int indent = 0) {
        const QRect area(14 + indent, scaled(top), width() - 24 - indent, scaled(height));
        painter.setFont(fontOf(type));
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter, painter.fontMetrics().elidedText(words, Qt::ElideRight, area.width()));
    };
    drawShape(painter, m_tone, QPointF(14 + scaled(5), scaled(19)), scaled(10),
              isLit ? colours.colourOf(m_tone) : colours.outline);
    write(Type::Body, colours.muted, 10, 18, text(), m_tone == Tone::None ? 0 : scaled(16));
    write(Type::Figure, isLit ? colours.colourOf(m_tone) : colours.text, 29, 30, QLocale().toString(m_value));
    write(Type::Caption, colours.muted, 59, 16, m_note);
}

QFrame *notice(Tone tone, const QString &text, const QString &remedy, std::initializer_list<Item> buttons) {
    QBoxLayout *words = column({paragraph(breakable(text))}, 2);
    if (!remedy.isEmpty()) {
        words->addWidget(paragraph(remedy, "muted"));
    }
    QFrame *frame = panel(padded(row({new BadgeLabel({{}, tone}), {words, 1}, row(buttons)}, 4), 12, 8));
    frame->setProperty("look", "notice");
    frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return frame;
}

} // namespace fleet::ui
