#pragma once

#include "ui/charts/LineLayer.h"
#include "ui/charts/TimeAxis.h"

#include <QWidget>

namespace fleet::ui {

/// One plot over time. Charts that are given the same axis zoom together and share its cursor.
/// The picture is kept, so moving the cursor draws no line again.
class TimeChart final : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(TimeAxis &axis);

    void setPlot(Plot plot, QList<PlotMark> marks = {});
    [[nodiscard]] const Plot &plot() const { return m_plot; }
    [[nodiscard]] const QList<PlotMark> &marks() const { return m_marks; }
    /// What stands in place of the lines when there are none.
    void setEmptyText(const QString &text);
    /// Without a panel of its own, for a chart that is already on one.
    void setBare(bool isBare) { m_isBare = isBare; }

    /// The figure in its corner: the values at the cursor, or the newest with their age. Unknown where there are none.
    [[nodiscard]] Badge headline() const;
    /// As last painted.
    [[nodiscard]] const PlotFrame &frame() const { return m_frame; }
    /// The keys that work on any chart, for a view's status bar.
    static QList<std::pair<QString, QString>> keys();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void markOpened(const fleet::PlotMark &mark);

private:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

    void drawPicture();
    void paintHeader(QPainter &painter) const;
    void paintCursor(QPainter &painter, Instant at) const;
    /// Worst first.
    [[nodiscard]] QList<const PlotMark *> marksNear(Instant at) const;
    [[nodiscard]] bool isOnMark(QPointF point) const;
    void stepCursor(int direction);
    void jumpToMark(int direction);
    void describe();

    TimeAxis &m_axis;
    Plot m_plot;
    QList<PlotMark> m_marks;
    QString m_emptyText;
    bool m_isBare = false;

    LineLayer m_lines;
    PlotFrame m_frame;
    QPixmap m_picture; ///< Null when it must be drawn again.
    QString m_pictureTheme;

    std::optional<qreal> m_pressedX;
    qreal m_pointerX = 0;
    bool m_isDragging = false;
    bool m_isPanning = false;
    bool m_isPointedAt = false;
};

} // namespace fleet::ui
