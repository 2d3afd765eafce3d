#pragma once

#include <QWidget>

namespace fleet::ui {

/// One quantity over the length of a test, a line for each GPU or PDU.
class LoadChart final : public QWidget {
public:
    struct Series {
        QString name;
        QList<QPointF> points; ///< Seconds, and the value.
        bool isAtFault = false;
    };

    LoadChart(QString title, QString emptyText);
    void setSeries(const QList<Series> &series);

private:
    void paintEvent(QPaintEvent *event) override;
    void drawLabels(QPainter &painter, const QRectF &plot, const QTransform &toPlot) const;

    QString m_title;
    QString m_emptyText;
    QList<Series> m_series;
};

} // namespace fleet::ui
