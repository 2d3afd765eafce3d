#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

class QPainter;

namespace fleet::ui {

/// An icon from resources/icons that takes its colour from the theme each time it is drawn.
QIcon icon(const QString &name, QColor Theme::*role = &Theme::muted);

/// The tone's shape, so that a state still reads in greyscale.
void drawShape(QPainter &painter, Tone tone, QPointF centre, qreal size, const QColor &colour);
/// The shape and the word, left-aligned in `area`.
void drawBadge(QPainter &painter, const Badge &badge, QRect area);
int badgeWidth(const Badge &badge, const QFontMetrics &metrics);
/// Diagonal lines, for what is blocked or stale.
void drawHatching(QPainter &painter, const QRectF &area, const QColor &colour);

} // namespace fleet::ui
