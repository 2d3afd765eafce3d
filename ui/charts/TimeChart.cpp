#include "ui/charts/TimeChart.h"

#include "models/base/TimeText.h"
#include "models/charts/Decimation.h"
#include "ui/charts/PlotPainting.h"
#include "ui/theme/Icons.h"

namespace fleet::ui {
namespace {

using Role = PlotLine::Role;

constexpr qsizetype kMostMarksRead = 3;

int margin() {
    return scaled(12);
}

QRect titleArea(const QRect &chart) {
    return {margin(), scaled(7), chart.width() - (2 * margin()), scaled(19)};
}

QPen penFor(const PlotLine &line, size_t points, qreal width) {
    // A wide pen is several times slower, and where points crowd it only blots.
    const bool isSparse = static_cast<qreal>(points) < width / 2;
    const bool isEdge = line.role == Role::Lowest || line.role == Role::Highest;
    return {colourOf(line), isSparse && !isEdge ? 1.5 : 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

ValueTicks ticksFor(const Plot &plot, const QList<LineLayer::Line> &lines, qreal height) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const LineLayer::Line &line : lines) {
        for (const TracePoint &point : line.points) {
            low = std::fmin(low, point.value);
            high = std::fmax(high, point.value);
        }
    }
    for (const PlotLimit &limit : plot.limits) {
        low = std::min(low, limit.value);
        high = std::max(high, limit.value);
    }
    if (low > high) {
        low = high = 0;
    }
    return valueTicks(low, high, plot.unit, std::clamp(static_cast<int>(height) / scaled(24), 2, 6));
}

bool isWithin(const QList<TimeSpan> &spans, Instant at) {
    return std::ranges::any_of(spans, [at](const TimeSpan &span) { return span.contains(at); });
}

} // namespace

TimeChart::TimeChart(TimeAxis &axis) : m_axis(axis) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&axis, &TimeAxis::changed, this, [this] {
        describe();
        update();
    });
}

QSize TimeChart::sizeHint() const {
    return {scaled(360), scaled(160)};
}

QSize TimeChart::minimumSizeHint() const {
    return {scaled(200), scaled(104)};
}

void TimeChart::setPlot(Plot plot, QList<PlotMark> marks) {
    m_plot = std::move(plot);
    m_marks = std::move(marks);
    m_picture = {};
    setAccessibleName(m_plot.title);
    describe();
    update();
}

void TimeChart::setEmptyText(const QString &text) {
    m_emptyText = text;
    m_picture = {};
    update();
}

void TimeChart::describe() {
    QStringList words{headline().text};
    if (const auto at = m_axis.pin(); at && hasFocus()) {
        words.prepend(momentText(*at, m_axis.now()));
        for (const ReadOutRow &row : readOut(m_plot, *at)) {
            words.append(row.label + u' ' + (row.point ? row.value : Tr::tr("no reading")));
        }
    }
    setAccessibleDescription(words.join("; "));
}

Badge TimeChart::headline() const {
    if (m_plot.lines.isEmpty()) {
        return {"—"};
    }
    const auto cursor = m_axis.cursor();
    const bool isOfNow = !cursor && m_axis.isLive();
    const Instant at = cursor.value_or(m_axis.span().to);
    const QString values = summaryAt(m_plot, at);
    if (values.isEmpty()) {
        return {isOfNow && m_plot.newest != Instant{}
                    ? Tr::tr("No reading for %1").arg(roughDurationText(at - m_plot.newest))
                    : Tr::tr("No reading"),
                Tone::Unknown};
    }
    const Tone tone = isWithin(m_plot.shortfalls, at) ? Tone::Unknown : Tone::None;
    if (m_plot.isCount && !cursor) {
        double total = 0;
        for (const PlotLine &line : m_plot.lines) {
            total += totalIn(line, m_axis.span());
        }
        return {Tr::tr("%1 in %2").arg(amountText(total), roughDurationText(m_axis.span().length())), tone};
    }
    return {isOfNow ? values + " · " + ageText(m_plot.newest, at) : values, tone};
}

void TimeChart::drawPicture() {
    const Theme &colours = theme();
    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(Qt::transparent);
    m_pictureTheme = colours.name;
    // Every chart has the same gutter, so that the cursor lines up from one to the next.
    m_frame = {QRectF(rect()).adjusted(scaled(48), scaled(m_plot.limits.isEmpty() ? 52 : 58), -margin(),
                                       -markLaneHeight() - timeLabelHeight() - scaled(3)),
               m_axis.span()};
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_isBare) {
        painter.setPen(colours.line());
        painter.setBrush(colours.panel);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    painter.setFont(fontOf(Type::Caption));
    if (m_plot.lines.isEmpty()) {
        painter.setPen(colours.muted);
        painter.drawText(rect().adjusted(2 * margin(), scaled(24), -2 * margin(), -margin()),
                         Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        paintMarks(painter, m_frame, m_marks);
        return;
    }

    QList<LineLayer::Line> lines;
    for (const PlotLine &line : std::as_const(m_plot.lines)) {
        TracePoints points = decimate(line.points, m_frame.span, qRound(m_frame.area.width() * devicePixelRatio()));
        const QPen pen = penFor(line, points.size(), m_frame.area.width());
        lines.append({std::move(points), pen});
    }
    const ValueTicks ticks = ticksFor(m_plot, lines, m_frame.area.height());
    m_frame.low = ticks.low;
    m_frame.high = ticks.high;
    paintLegend(painter, titleArea(rect()).translated(0, scaled(18)), m_plot);
    paintGrid(painter, m_frame, ticks);
    paintFill(painter, m_frame, m_plot, lines);
    paintGaps(painter, m_frame, m_plot);
    paintMarks(painter, m_frame, m_marks);
    m_lines.paint(painter, m_frame, lines);
    paintLimits(painter, m_frame, m_plot);
}

void TimeChart::paintHeader(QPainter &painter) const {
    QRect area = titleArea(rect());
    const Badge figure = headline();
    painter.setFont(fontOf(Type::Identifier));
    const int width = std::min(badgeWidth(figure, painter.fontMetrics()), area.width() * 2 / 3);
    drawBadge(painter, figure, QRect(area.right() - width + 2, area.top(), width, area.height()));
    area.setRight(area.right() - width - scaled(8));
    painter.setFont(fontOf(Type::Strong));
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_plot.title, Qt::ElideRight, area.width()));
}

QList<const PlotMark *> TimeChart::marksNear(Instant at) const {
    QList<const PlotMark *> near;
    for (const PlotMark &mark : m_marks) {
        if (std::abs(m_frame.xOf(mark.at) - m_frame.xOf(at)) <= scaled(5)) {
            near.append(&mark);
        }
    }
    std::ranges::stable_sort(
        near, {}, [at](const PlotMark *mark) { return std::pair(mark->at != at, -static_cast<int>(mark->tone)); });
    return near;
}

void TimeChart::paintCursor(QPainter &painter, Instant at) const {
    const Theme &colours = theme();
    const qreal x = std::floor(m_frame.xOf(at)) + 0.5;
    painter.setPen(colours.tint(colours.text, 0.7F));
    painter.drawLine(QPointF(x, m_frame.area.top()), QPointF(x, m_frame.area.bottom()));
    const QList<ReadOutRow> rows = readOut(m_plot, at);
    for (const ReadOutRow &row : rows) {
        if (row.point && m_frame.span.contains(row.point->at)) {
            painter.setPen(colours.panel);
            painter.setBrush(colourOf(m_plot.lines[row.line]));
            painter.drawEllipse(m_frame.pointOf(*row.point), 3.2, 3.2);
        }
    }
    if (m_isDragging || !(m_isPointedAt || (hasFocus() && at == m_axis.pin()))) {
        return;
    }
    QList<Badge> notes;
    if (isWithin(m_plot.shortfalls, at)) {
        notes.append({Tr::tr("Some were not heard"), Tone::Unknown});
    }
    const auto marks = marksNear(at);
    for (const PlotMark *mark : marks.mid(0, kMostMarksRead)) {
        notes.append({mark->text, mark->tone});
    }
    if (marks.size() > kMostMarksRead) {
        notes.append({Tr::tr("and %L1 more").arg(marks.size() - kMostMarksRead)});
    }
    paintReadOut(painter, rect().adjusted(scaled(4), scaled(27), -scaled(4), -scaled(4)), x,
                 momentText(at, m_axis.now()), m_plot, rows, notes);
}

void TimeChart::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = theme();
    if (m_picture.size() != size() * devicePixelRatio() || m_frame.span != m_axis.span() ||
        m_pictureTheme != colours.name) {
        drawPicture();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeader(painter);
    if (hasFocus()) {
        painter.setPen(QPen(colours.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
    }
    if (m_isDragging && m_pressedX && !m_isPanning) {
        QColor veil = colours.accent;
        veil.setAlphaF(0.2F);
        const QRectF chosen(QPointF(*m_pressedX, m_frame.area.top()), QPointF(m_pointerX, m_frame.area.bottom()));
        painter.fillRect(chosen.normalized() & m_frame.area, veil);
    }
    const auto cursor = m_axis.cursor();
    if (const auto pin = m_axis.pin(); pin && pin != cursor && !m_plot.lines.isEmpty()) {
        const qreal x = std::floor(m_frame.xOf(*pin)) + 0.5;
        painter.setPen(QPen(colours.outline, 1, Qt::DashLine));
        painter.drawLine(QPointF(x, m_frame.area.top()), QPointF(x, m_frame.area.bottom()));
    }
    if (cursor && m_frame.span.contains(*cursor) && (!m_plot.lines.isEmpty() || !marksNear(*cursor).isEmpty())) {
        paintCursor(painter, *cursor);
    }
}

} // namespace fleet::ui
