#include "ui/charts/TimeChart.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollArea>

namespace fleet::ui {
namespace {

constexpr double kZoomStep = 1.5;
constexpr int kCursorSteps = 100;

bool isInScrollArea(const QWidget *widget) {
    while (widget != nullptr && qobject_cast<const QScrollArea *>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return widget != nullptr;
}

} // namespace

QList<std::pair<QString, QString>> TimeChart::keys() {
    return {{"← →", Tr::tr("Cursor")},
            {Tr::tr("Shift+← →"), Tr::tr("Pan")},
            {"+ −", Tr::tr("Zoom")},
            {"[ ]", Tr::tr("Marks")},
            {"L", Tr::tr("Live")}};
}

bool TimeChart::isOnMark(QPointF point) const {
    return point.y() > m_frame.area.bottom() && !marksNear(m_frame.timeAt(point.x())).isEmpty();
}

void TimeChart::mousePressEvent(QMouseEvent *event) {
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        m_pressedX = m_pointerX = event->position().x();
        m_isPanning = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    }
}

void TimeChart::mouseMoveEvent(QMouseEvent *event) {
    const qreal x = event->position().x();
    const qreal before = std::exchange(m_pointerX, x);
    m_isPointedAt = true;
    m_isDragging |= m_pressedX && std::abs(x - *m_pressedX) >= QApplication::startDragDistance();
    if (m_isDragging && m_isPanning) {
        m_axis.pan(m_frame.timeAt(before) - m_frame.timeAt(x));
    }
    setCursor(isOnMark(event->position()) ? Qt::PointingHandCursor : Qt::CrossCursor);
    m_axis.hover(m_frame.timeAt(x));
    update();
}

void TimeChart::mouseReleaseEvent(QMouseEvent *event) {
    const auto pressedX = std::exchange(m_pressedX, std::nullopt);
    const bool wasDragging = std::exchange(m_isDragging, false);
    update();
    if (!pressedX || m_isPanning) {
        return;
    }
    const Instant from = m_frame.timeAt(*pressedX);
    const Instant to = m_frame.timeAt(event->position().x());
    if (wasDragging) {
        m_axis.hover(std::nullopt);
        m_axis.showSpan({std::min(from, to), std::max(from, to)});
    } else if (isOnMark(event->position())) {
        emit markOpened(PlotMark(*marksNear(to).first()));
    } else if (event->position().y() >= m_frame.area.top()) { // A click on the title only takes the focus.
        m_axis.setPin(to);
    }
}

void TimeChart::mouseDoubleClickEvent(QMouseEvent * /*event*/) {
    m_axis.zoom(kZoomStep * kZoomStep);
}

void TimeChart::wheelEvent(QWheelEvent *event) {
    if (!hasFocus() && isInScrollArea(this)) { // The page is being scrolled past us.
        event->ignore();
        return;
    }
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (std::abs(notches.x()) > std::abs(notches.y())) {
        m_axis.pan(std::chrono::round<Duration>(m_axis.span().length() * -notches.x() / 10));
    } else if (notches.y() != 0) {
        m_axis.zoom(std::pow(kZoomStep, -notches.y()), m_frame.timeAt(event->position().x()));
    }
}

void TimeChart::leaveEvent(QEvent * /*event*/) {
    m_isPointedAt = false;
    m_axis.hover(std::nullopt);
    update();
}

void TimeChart::stepCursor(int direction) {
    const Duration step = std::max(m_axis.span().length() / kCursorSteps, 1ms);
    m_axis.setPin(m_axis.cursor().value_or(m_axis.span().to) + (direction * step));
}

void TimeChart::jumpToMark(int direction) {
    const Instant from = m_axis.pin().value_or(direction < 0 ? m_axis.span().to + 1ms : m_axis.span().from - 1ms);
    const auto later = std::ranges::upper_bound(m_marks, from, {}, &PlotMark::at);
    const auto notEarlier = std::ranges::lower_bound(m_marks, from, {}, &PlotMark::at);
    if (direction > 0 && later != m_marks.end()) {
        m_axis.setPin(later->at);
    } else if (direction < 0 && notEarlier != m_marks.begin()) {
        m_axis.setPin((notEarlier - 1)->at);
    }
}

void TimeChart::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    const auto pin = m_axis.pin();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int direction = key == Qt::Key_Left ? -1 : 1;
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            m_axis.pan(direction * m_axis.span().length() / 4);
        } else {
            stepCursor(direction);
        }
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_axis.zoom(key == Qt::Key_Minus ? kZoomStep : 1 / kZoomStep);
    } else if (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight) {
        jumpToMark(key == Qt::Key_BracketLeft ? -1 : 1);
    } else if (key == Qt::Key_L || key == Qt::Key_End) {
        m_axis.goLive();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && pin && !marksNear(*pin).isEmpty()) {
        emit markOpened(PlotMark(*marksNear(*pin).first()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fleet::ui
