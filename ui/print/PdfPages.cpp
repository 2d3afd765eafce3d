#include "ui/print/PdfPages.h"

#include <algorithm>

namespace fleet::ui {
namespace {

/// A checksum has no space to break at.
int wrappingOf(const QString &text) {
    return text.contains(u' ') ? Qt::TextWordWrap : Qt::TextWrapAnywhere;
}

} // namespace

PdfPages::PdfPages(const QString &title, QString footer)
    : m_writer(&m_buffer), m_style{QColor(0x1B1F24), QColor(0x515964), QColor(0xA6ADB7), QColor(0xC9CED5),
                                   QColor(0x1558B0), QColor(0xB01E1E), font(7.5)},
      m_footer(std::move(footer)) {
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator(Tr::tr("Fleet Console"));
    m_writer.setResolution(600);
    m_writer.setPageSize(QPageSize(QPageSize::A4));
    m_writer.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
    m_painter.begin(&m_writer);
    m_painter.setFont(m_style.font);
    m_lineHeight = m_painter.fontMetrics().height();
}

QFont PdfPages::font(qreal points, QFont::Weight weight) const {
    QFont chosen(QStringList{"Inter", "DejaVu Sans", "Noto Sans CJK JP"});
    chosen.setPointSizeF(points);
    chosen.setWeight(weight);
    // Shaping swaps hyphens and colons for look-alikes, which are then lost to search and copy.
    chosen.setStyleStrategy(QFont::PreferNoShaping);
    return chosen;
}

bool PdfPages::hasRoom(qreal height) const {
    return m_top == 0 || m_top + height <= m_writer.height() - (3 * m_lineHeight);
}

void PdfPages::drawFooter() {
    m_painter.save();
    m_painter.setFont(font(7));
    m_painter.setPen(m_style.muted);
    const QRectF line(0, m_writer.height() - m_lineHeight, width(), m_lineHeight);
    m_painter.drawText(line, Qt::AlignLeft,
                       m_painter.fontMetrics().elidedText(m_footer, Qt::ElideMiddle, qRound(width() * 0.9)));
    m_painter.drawText(line, Qt::AlignRight, QString::number(m_page));
    m_painter.restore();
}

void PdfPages::turnPage() {
    drawFooter();
    m_writer.newPage();
    ++m_page;
    m_top = 0;
}

QRectF PdfPages::take(qreal height) {
    if (!hasRoom(height)) {
        turnPage();
    }
    return {0, std::exchange(m_top, m_top + height), width(), height};
}

void PdfPages::paragraph(const Text &text, const QFont &font) {
    m_painter.setFont(font);
    const QRectF area =
        take(m_painter.boundingRect(QRectF(0, 0, width(), 0), wrappingOf(text.text), text.text).height() +
             (m_lineHeight / 3));
    m_painter.setPen(text.colour.isValid() ? text.colour : m_style.text);
    m_painter.drawText(area, wrappingOf(text.text), text.text);
}

void PdfPages::heading(const QString &text) {
    if (hasRoom(m_lineHeight * 12)) { // Never the last thing on a page.
        m_top += m_lineHeight * 1.6;
    } else {
        turnPage();
    }
    paragraph(text, font(11.5, QFont::DemiBold));
}

qreal PdfPages::heightOf(const QList<Column> &columns, const QList<Text> &cells) const {
    qreal height = 0;
    const QFontMetricsF metrics(m_painter.font(), &m_writer);
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const QRectF room(0, 0, (width() * columns[index].share) - (m_lineHeight / 2), 0);
        height = std::max(
            height, metrics.boundingRect(room, wrappingOf(cells.value(index).text), cells.value(index).text).height());
    }
    return height + (m_lineHeight * 0.6);
}

void PdfPages::tableRow(const QList<Column> &columns, const QList<Text> &cells) {
    const QRectF row = take(heightOf(columns, cells));
    qreal left = 0;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const Text cell = cells.value(index);
        const qreal room = width() * columns[index].share;
        m_painter.setPen(cell.colour.isValid() ? cell.colour : m_style.text);
        m_painter.drawText(QRectF(left, row.top() + (m_lineHeight * 0.3), room - (m_lineHeight / 2), row.height()),
                           wrappingOf(cell.text) | static_cast<int>(columns[index].alignment.toInt()), cell.text);
        left += room;
    }
    m_painter.setPen(QPen(m_style.rule, m_lineHeight / 24));
    m_painter.drawLine(row.bottomLeft(), row.bottomRight());
}

void PdfPages::table(const QList<Column> &columns, const QList<QList<Text>> &rows) {
    QList<Text> header;
    for (const Column &column : columns) {
        header.append({column.title, m_style.muted});
    }
    m_painter.setFont(font(8));
    tableRow(columns, header);
    for (const QList<Text> &cells : rows) {
        if (!hasRoom(heightOf(columns, cells))) {
            turnPage();
            tableRow(columns, header);
        }
        tableRow(columns, cells);
    }
}

QByteArray PdfPages::finish() {
    drawFooter();
    m_painter.end();
    return m_buffer.data();
}

} // namespace fleet::ui
