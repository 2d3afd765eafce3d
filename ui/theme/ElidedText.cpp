#include "ui/theme/ElidedText.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QStaticText>

namespace fleet::ui {
namespace {

constexpr int kLinesKept = 4000;

struct Line {
    QString text;
    QFont font;
    int width = 0;

    bool operator==(const Line &) const = default;
    friend size_t qHash(const Line &line, size_t seed) { return qHashMulti(seed, line.text, line.width); }
};

QCache<Line, QStaticText> &shapedLines() {
    static QCache<Line, QStaticText> lines(kLinesKept);
    if (lines.isEmpty()) { // They hold fonts, which must go before the application does.
        qAddPostRoutine([] { lines.clear(); });
    }
    return lines;
}

} // namespace

void drawElided(QPainter &painter, const QRect &area, const QString &text, Qt::AlignmentFlag side) {
    auto &lines = shapedLines();
    const Line line{text, painter.font(), area.width()};
    if (!lines.contains(line)) {
        auto shaped =
            std::make_unique<QStaticText>(painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare(painter.transform(), painter.font());
        lines.insert(line, shaped.release());
    }
    const QStaticText &shaped = *lines.object(line);
    const QSizeF spare = QSizeF(area.size()) - shaped.size();
    painter.drawStaticText(area.topLeft() + QPointF(side == Qt::AlignRight ? spare.width() : 0, spare.height() / 2),
                           shaped);
}

} // namespace fleet::ui
