#pragma once

#include <QRect>
#include <QString>

class QPainter;

namespace fleet::ui {

/// One line of plain text, centred in the height and cut short to fit. Shaping is most of the cost of painting a table,
/// so recent lines are kept shaped. For the GUI thread alone.
void drawElided(QPainter &painter, const QRect &area, const QString &text, Qt::AlignmentFlag side = Qt::AlignLeft);

} // namespace fleet::ui
