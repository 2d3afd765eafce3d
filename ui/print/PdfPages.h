#pragma once

#include "ui/print/DistributionPlot.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace fleet::ui {

/// A4 pages that are filled from the top down. It needs a QGuiApplication, and may be used on any thread.
class PdfPages {
public:
    struct Column {
        QString title;
        qreal share = 1;
        Qt::Alignment alignment = Qt::AlignLeft;
    };
    struct Text {
        Text(QString words = {}, QColor ink = {}) : text(std::move(words)), colour(ink) {}

        QString text;
        QColor colour;
    };

    /// `footer` stands on every page, beside its number.
    PdfPages(const QString &title, QString footer);

    [[nodiscard]] const PlotStyle &style() const { return m_style; }
    [[nodiscard]] qreal width() const { return m_writer.width(); }
    [[nodiscard]] qreal lineHeight() const { return m_lineHeight; }
    QPainter &painter() { return m_painter; }
    [[nodiscard]] QFont font(qreal points, QFont::Weight weight = QFont::Normal) const;

    /// The full width, on a new page if this one has no room.
    QRectF take(qreal height);
    void paragraph(const Text &text, const QFont &font);
    void heading(const QString &text);
    /// Cells wrap, and the header is repeated on each page.
    void table(const QList<Column> &columns, const QList<QList<Text>> &rows);
    QByteArray finish();

private:
    [[nodiscard]] bool hasRoom(qreal height) const;
    void drawFooter();
    void turnPage();
    void tableRow(const QList<Column> &columns, const QList<Text> &cells);
    [[nodiscard]] qreal heightOf(const QList<Column> &columns, const QList<Text> &cells) const;

    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
    PlotStyle m_style;
    QString m_footer;
    qreal m_lineHeight = 0;
    qreal m_top = 0;
    int m_page = 1;
};

} // namespace fleet::ui
