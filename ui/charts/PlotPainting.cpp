#include "ui/charts/PlotPainting.h"

#include "models/charts/Decimation.h"
#include "ui/theme/Icons.h"

namespace fleet::ui {
namespace {

using Role = PlotLine::Role;

constexpr qsizetype kMostRules = 12;

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

bool isEdge(const PlotLine &line) {
    return line.role == Role::Lowest || line.role == Role::Highest;
}

/// On a pixel's centre, so that a rule is one pixel wide.
qreal crisp(qreal position) {
    return std::floor(position) + 0.5;
}

QRectF areaOf(const PlotFrame &frame, TimeSpan span) {
    const qreal left = frame.xOf(span.from);
    return QRectF(left, frame.area.top(), std::max(frame.xOf(span.to) - left, 1.0), frame.area.height()) & frame.area;
}

void paintTag(QPainter &painter, const QRectF &area, const QString &text, const QColor &colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().panel, 0.88F));
    painter.drawRoundedRect(area, 3, 3);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignCenter, text);
}

void paintSwatch(QPainter &painter, QPointF left, const PlotLine &line) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(line));
    painter.drawRoundedRect(QRectF(left.x(), left.y() - 1.5, scaled(10), 3), 1.5, 1.5);
}

QPolygonF polygonOf(const PlotFrame &frame, std::span<const TracePoint> run) {
    QPolygonF polygon;
    for (const TracePoint &point : run) {
        polygon.append(frame.pointOf(point));
    }
    return polygon;
}

/// Shapes of thousands of edges are slow to smooth, and the lines cover their edges.
void fill(QPainter &painter, const PlotFrame &frame, const QPolygonF &polygon, const QBrush &brush) {
    painter.save();
    painter.setClipRect(frame.area);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(polygon);
    painter.restore();
}

void paintBand(QPainter &painter, const PlotFrame &frame, const TracePoints &highest, const TracePoints &lowest) {
    const auto lower = runsOf(lowest);
    for (const auto upper : runsOf(highest)) {
        const auto under = std::ranges::find_if(lower, [upper](const auto &run) {
            return run.front().at <= upper.back().at && run.back().at >= upper.front().at;
        });
        if (under != lower.end()) {
            QPolygonF back = polygonOf(frame, *under);
            std::ranges::reverse(back);
            fill(painter, frame, polygonOf(frame, upper) + back, faded(theme().accent, 0.16F));
        }
    }
}

} // namespace

QColor colourOf(const PlotLine &line) {
    static constexpr QRgb kOnDark[] = {0x7DB4FF, 0x4FD1C5, 0xA3D977, 0xD5DAE1, 0x5580F0, 0x2E9E82, 0xE3A0CB, 0x8D99AB};
    static constexpr QRgb kOnLight[] = {0x1F6FD6, 0x0A8F94, 0x55900F, 0x2C333D, 0x1B3A94, 0x0C6149, 0xB8508F, 0x7A8595};
    const Theme &colours = theme();
    if (line.role == Role::Part) {
        return (&colours == &Theme::dark() ? kOnDark : kOnLight)[static_cast<size_t>(line.hue) % std::size(kOnDark)];
    }
    if (line.role == Role::Standout) {
        return colours.warning;
    }
    return isEdge(line) ? colours.tint(colours.accent, 0.45F) : colours.accent;
}

int markLaneHeight() {
    return scaled(11);
}

int timeLabelHeight() {
    return scaled(16);
}

void paintGrid(QPainter &painter, const PlotFrame &frame, const ValueTicks &ticks) {
    const Theme &colours = theme();
    const QRectF &area = frame.area;
    const QColor faint = colours.tint(colours.outline, 0.14F);
    painter.setFont(fontOf(Type::Caption));
    for (const TimeTick &tick : timeTicks(frame.span, static_cast<int>(area.width()) / scaled(64))) {
        const qreal x = crisp(frame.xOf(tick.at));
        const qreal half = (painter.fontMetrics().horizontalAdvance(tick.label) / 2.0) + 1;
        painter.setPen(faint);
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.setPen(colours.muted);
        if (x + half <= area.right() + scaled(10)) {
            painter.drawText(QRectF(x - half, area.bottom() + markLaneHeight(), 2 * half, timeLabelHeight()),
                             Qt::AlignHCenter | Qt::AlignTop, tick.label);
        }
    }
    for (int step = 0; step <= ticks.steps(); ++step) {
        const double value = ticks.low + (step * ticks.step);
        const qreal y = crisp(frame.yOf(value));
        painter.setPen(step == 0 ? colours.tint(colours.outline, 0.45F) : faint);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(colours.muted);
        painter.drawText(QRectF(0, y - scaled(8), area.left() - scaled(6), scaled(16)),
                         Qt::AlignRight | Qt::AlignVCenter, amountText(value / ticks.unit.divisor));
    }
}

void paintGaps(QPainter &painter, const PlotFrame &frame, const Plot &plot) {
    const Theme &colours = theme();
    for (const TimeSpan &shortfall : plot.shortfalls) {
        if (QRectF area = areaOf(frame, shortfall); !area.isEmpty()) {
            area.setTop(area.bottom() - scaled(6));
            drawHatching(painter, area, colours.tint(colours.unknown, 0.8F));
        }
    }
    const QString words = Tr::tr("No readings");
    const QSizeF size(painter.fontMetrics().horizontalAdvance(words) + scaled(10), scaled(16));
    for (const TimeSpan &gap : plot.gaps) {
        const QRectF area = areaOf(frame, gap);
        if (area.isEmpty()) {
            continue;
        }
        painter.fillRect(area, faded(colours.unknown, 0.06F));
        drawHatching(painter, area, colours.tint(colours.unknown, 0.32F));
        if (area.width() > size.width() + scaled(8)) {
            paintTag(painter, QRectF(area.center() - QPointF(size.width() / 2, size.height() / 2), size), words,
                     colours.unknown);
        }
    }
}

void paintFill(QPainter &painter, const PlotFrame &frame, const Plot &plot, const QList<LineLayer::Line> &lines) {
    const auto indexOf = [&plot](Role role) {
        return std::ranges::find(plot.lines, role, &PlotLine::role) - plot.lines.begin();
    };
    if (indexOf(Role::Highest) < lines.size() && indexOf(Role::Lowest) < lines.size()) {
        paintBand(painter, frame, lines[indexOf(Role::Highest)].points, lines[indexOf(Role::Lowest)].points);
    } else if (lines.size() == 1) {
        QLinearGradient fade(frame.area.topLeft(), frame.area.bottomLeft());
        fade.setColorAt(0, faded(lines.first().pen.color(), 0.26F));
        fade.setColorAt(1, faded(lines.first().pen.color(), 0.02F));
        for (const auto run : runsOf(lines.first().points)) {
            QPolygonF polygon = polygonOf(frame, run);
            polygon << QPointF(polygon.last().x(), frame.area.bottom())
                    << QPointF(polygon.first().x(), frame.area.bottom());
            fill(painter, frame, polygon, fade);
        }
    }
}

void paintLimits(QPainter &painter, const PlotFrame &frame, const Plot &plot) {
    const Theme &colours = theme();
    for (const PlotLimit &limit : plot.limits) {
        const qreal y = crisp(frame.yOf(limit.value));
        QPen dashed(colours.outline, 1);
        dashed.setDashPattern({5, 4});
        painter.setPen(dashed);
        painter.drawLine(QPointF(frame.area.left(), y), QPointF(frame.area.right(), y));
        const QString words = limit.label + u' ' + amountText(limit.value, plot.unit);
        paintTag(painter,
                 QRectF(frame.area.left() + scaled(4), y - scaled(15),
                        painter.fontMetrics().horizontalAdvance(words) + scaled(8), scaled(14)),
                 words, colours.muted);
    }
}

void paintMarks(QPainter &painter, const PlotFrame &frame, const QList<PlotMark> &marks) {
    // Of those that fall on one spot the worst is drawn, and the read-out lists them all.
    QMap<int, const PlotMark *> spots;
    for (const PlotMark &mark : marks) {
        if (frame.span.contains(mark.at)) {
            const PlotMark *&spot = spots[static_cast<int>(frame.xOf(mark.at)) / 4];
            spot = spot == nullptr || mark.tone > spot->tone ? &mark : spot;
        }
    }
    QList<const PlotMark *> shown = spots.values();
    std::ranges::stable_sort(shown, {}, &PlotMark::tone);
    for (const PlotMark *mark : std::as_const(shown)) {
        const qreal x = crisp(frame.xOf(mark->at));
        const QColor colour = theme().colourOf(mark->tone);
        if (shown.size() <= kMostRules) {
            painter.setPen(QPen(faded(colour, 0.6F), 1, Qt::DotLine));
            painter.drawLine(QPointF(x, frame.area.top()), QPointF(x, frame.area.bottom()));
        }
        drawShape(painter, mark->tone, QPointF(x, frame.area.bottom() + (markLaneHeight() / 2.0) + 1), scaled(8),
                  colour);
    }
}

void paintLegend(QPainter &painter, QRect area, const Plot &plot) {
    const QFontMetrics metrics = painter.fontMetrics();
    const auto write = [&](const QString &text) {
        painter.setPen(theme().muted);
        painter.drawText(area, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, area.width()));
        area.setLeft(area.left() + metrics.horizontalAdvance(text) + scaled(9));
    };
    QList<const PlotLine *> named;
    for (const PlotLine &line : plot.lines) {
        if (line.role == Role::Part || line.role == Role::Standout) {
            named.append(&line);
        }
    }
    for (qsizetype index = 0; index < named.size(); ++index) {
        const int rest = index + 1 < named.size() ? scaled(26) : 0;
        if (index > 0 && scaled(14) + metrics.horizontalAdvance(named[index]->label) + rest > area.width()) {
            write(QString("+%1").arg(named.size() - index));
            return;
        }
        paintSwatch(painter, QPointF(area.left(), QRectF(area).center().y()), *named[index]);
        area.setLeft(area.left() + scaled(14));
        write(named[index]->label);
    }
    if (named.isEmpty() || metrics.horizontalAdvance(plot.note) <= area.width()) {
        write(plot.note.left(1).toUpper() + plot.note.mid(1));
    }
}

void paintReadOut(QPainter &painter, QRect bounds, qreal x, const QString &time, const Plot &plot,
                  QList<ReadOutRow> rows, const QList<Badge> &notes) {
    const Theme &colours = theme();
    const QFontMetrics words(fontOf(Type::Caption));
    const int pitch = scaled(15);
    const int pad = scaled(7);
    const auto room = std::max<qsizetype>(((bounds.height() - (2 * pad)) / pitch) - 1 - notes.size(), 1);
    const qsizetype columns = rows.size() > room ? 2 : 1;
    if (rows.size() > room * columns) {
        std::ranges::stable_sort(rows, std::greater{},
                                 [](const ReadOutRow &row) { return row.point ? row.point->value : -HUGE_VAL; });
        rows.resize(room * columns);
    }
    const qsizetype perColumn = (rows.size() + columns - 1) / columns;
    int cell = 0;
    for (const ReadOutRow &row : std::as_const(rows)) {
        cell = std::max(cell, scaled(28) + words.horizontalAdvance(row.label + row.value));
    }
    int width =
        std::max((cell * static_cast<int>(columns)) + (columns > 1 ? 2 * pad : 0), words.horizontalAdvance(time) + 2);
    for (const Badge &note : notes) {
        width = std::max(width, badgeWidth(note, words));
    }
    width = std::min(width, (bounds.width() * 2 / 3) - (2 * pad));
    cell = columns > 1 ? (width / 2) - pad : width;
    QRect box(0, bounds.top(), width + (2 * pad), (static_cast<int>(1 + perColumn + notes.size()) * pitch) + (2 * pad));
    const int gap = scaled(10);
    box.moveLeft(std::clamp(x > bounds.center().x() ? qRound(x) - gap - box.width() : qRound(x) + gap, bounds.left(),
                            bounds.right() - box.width()));
    painter.setPen(colours.tint(colours.outline, 0.6F));
    painter.setBrush(faded(colours.raised, 0.96F));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    painter.setFont(fontOf(Type::Caption));
    const QRect first(box.left() + pad, box.top() + pad, width, pitch);
    painter.setPen(colours.text);
    painter.drawText(first, Qt::AlignVCenter, time);
    for (int index = 0; index < rows.size(); ++index) {
        const ReadOutRow &row = rows.at(index);
        const QRect area(first.left() + (index >= perColumn ? cell + (2 * pad) : 0),
                         first.top() + (static_cast<int>(1 + (index % perColumn)) * pitch), cell, pitch);
        paintSwatch(painter, QPointF(area.left(), QRectF(area).center().y()), plot.lines[row.line]);
        painter.setPen(colours.muted);
        painter.drawText(
            area.adjusted(scaled(15), 0, 0, 0), Qt::AlignVCenter,
            words.elidedText(row.label, Qt::ElideMiddle, cell - scaled(20) - words.horizontalAdvance(row.value)));
        painter.setPen(row.point ? colours.text : colours.unknown);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, row.value);
    }
    for (int index = 0; index < notes.size(); ++index) {
        drawBadge(painter, notes[index], first.translated(0, static_cast<int>(1 + perColumn + index) * pitch));
    }
}

} // namespace fleet::ui
