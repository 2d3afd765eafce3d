#include "ui/print/Bars.h"
#include <QtMath>

#include <QPainter>

namespace fleet::ui {

namespace {

constexpr qsizetype kMostLying = 8;

bool isSeries(const Section &section) {
    return section.key == u"over_time";
}

const Value &valueOf(const Section &section, qsizetype row) {
    return section.rows[row].values[section.barColumn];
}

qsizetype tallestOf(const Section &section, qsizetype count) {
    qsizetype tallest = 0;
    for (qsizetype row = 1; row < count; ++row) {
        tallest = valueOf(section, row).json.toDouble() > valueOf(section, tallest).json.toDouble() ? row : tallest;
    }
    return tallest;
}

double shareOf(const Section &section, qsizetype row, qsizetype tallest) {
    const double most = valueOf(section, tallest).json.toDouble();
    return most > 0 ? std::max(0.0, valueOf(section, row).json.toDouble()) / most : 0;
}

void drawLying(QPainter &painter, const QRectF &area, const Section &section, const PlotStyle &style, qreal line) {
    const qsizetype count = std::min(section.rows.size(), kMostLying);
    const qsizetype tallest = tallestOf(section, count);
    const qreal left = area.left() + (area.width() * 0.26);
    const qreal room = (area.width() * 0.74) - (6 * line);
    for (qsizetype row = 0; row < count; ++row) {
        const qreal top = area.top() + (static_cast<qreal>(row) * line * 1.5);
        const QRectF bar(left, top + (line * 0.3), std::max(room * shareOf(section, row, tallest), line / 12),
                         line * 0.9);
        const QRectF name(area.left(), top, left - area.left() - (line / 2), line * 1.5);
        painter.fillRect(bar, row == tallest && shareOf(section, row, tallest) > 0 ? style.accent : style.bars);
        painter.setPen(style.muted);
        painter.drawText(name, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(section.rows[row].values.first().text, Qt::ElideRight,
                                                          qRound(name.width())));
        painter.setPen(style.text);
        painter.drawText(QRectF(bar.right() + (line / 2), top, 6 * line, line * 1.5), Qt::AlignVCenter,
                         valueOf(section, row).text);
    }
}

void drawUpright(QPainter &painter, const QRectF &area, const Section &section, const PlotStyle &style, qreal line) {
    const qsizetype count = section.rows.size();
    const qsizetype tallest = tallestOf(section, count);
    const QRectF plot = area.adjusted(4.5 * line, line / 2, -line, -1.5 * line);
    const qreal step = plot.width() / static_cast<qreal>(count);
    for (const auto &[height, text] :
         {std::pair{plot.top(), valueOf(section, tallest).text}, {plot.bottom(), QString("0")}}) {
        painter.fillRect(QRectF(plot.left(), height, plot.width(), line / 16), style.rule);
        painter.setPen(style.muted);
        painter.drawText(QRectF(area.left(), height - (line / 2), 4 * line, line), Qt::AlignRight | Qt::AlignVCenter,
                         text);
    }
    const qsizetype every = std::max<qsizetype>(1, qCeil(4 * line / step));
    for (qsizetype row = 0; row < count; ++row) {
        const qreal centre = plot.left() + ((static_cast<qreal>(row) + 0.5) * step);
        const qreal height = plot.height() * shareOf(section, row, tallest);
        const qreal width = std::min(step * 0.7, 3 * line);
        painter.fillRect(QRectF(centre - (width / 2), plot.bottom() - height, width, height),
                         row == tallest ? style.accent : style.bars);
        if (row % every == 0) {
            painter.drawText(QRectF(centre - (2 * line), plot.bottom() + (line / 4), 4 * line, line), Qt::AlignCenter,
                             section.rows[row].values.first().text);
        }
    }
}

} // namespace

void drawBars(QPainter &painter, const QRectF &area, const Section &section, const PlotStyle &style) {
    painter.save();
    painter.setFont(style.font);
    (isSeries(section) ? drawUpright : drawLying)(painter, area, section, style, painter.fontMetrics().height());
    painter.restore();
}

qreal barsHeight(const Section &section, qreal lineHeight) {
    if (section.barColumn < 0 ||
        std::ranges::none_of(
            section.rows, [&section](const Row &row) { return row.values[section.barColumn].json.isDouble(); })) {
        return 0;
    }
    return lineHeight * (isSeries(section) ? 10 : 1.5 * static_cast<qreal>(std::min(section.rows.size(), kMostLying)));
}

} // namespace fleet::ui
