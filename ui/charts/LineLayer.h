#pragma once

#include "models/charts/Plot.h"

#include <QPainter>

namespace fleet::ui {

/// Where a time and a value lie on the screen.
struct PlotFrame {
    QRectF area;
    TimeSpan span;
    double low = 0;
    double high = 1;

    [[nodiscard]] qreal xOf(Instant at) const {
        return area.left() + (area.width() * static_cast<double>((at - span.from).count()) /
                              static_cast<double>(span.length().count()));
    }
    [[nodiscard]] qreal yOf(double value) const {
        return area.bottom() - (area.height() * (value - low) / (high - low));
    }
    [[nodiscard]] QPointF pointOf(const TracePoint &point) const { return {xOf(point.at), yOf(point.value)}; }
    [[nodiscard]] Instant timeAt(qreal x) const {
        const double share = std::clamp((x - area.left()) / area.width(), 0.0, 1.0);
        return span.from + Duration(std::llround(share * static_cast<double>(span.length().count())));
    }
};

/// Draws a chart's lines with Qt Charts, which no other file of the console includes.
class LineLayer {
public:
    struct Line {
        TracePoints points; ///< Decimated.
        QPen pen;
    };

    LineLayer();
    ~LineLayer();
    Q_DISABLE_COPY_MOVE(LineLayer)

    void paint(QPainter &painter, const PlotFrame &frame, const QList<Line> &lines);

private:
    struct Scene;
    std::unique_ptr<Scene> m_scene;
};

} // namespace fleet::ui
