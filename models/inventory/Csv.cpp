#include "models/inventory/Csv.h"

#include "models/inventory/Columns.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

constexpr QStringView kDelimiters = u",;\t|";

/// True if, after any apostrophes, the text begins as a formula does.
bool looksLikeFormula(QStringView cell) {
    while (cell.startsWith(u'\'')) {
        cell = cell.sliced(1);
    }
    return !cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front());
}

/// Undoes the two ways of telling a spreadsheet that a cell is text: `'=A1` and `="007"`.
void unguard(QString &cell) {
    if (cell.startsWith(u'\'') && looksLikeFormula(cell)) {
        cell.remove(0, 1);
    } else if (cell.startsWith(u"=\"") && cell.endsWith(u'"') && cell.count(u'"') == 2) {
        cell = cell.sliced(2).chopped(1);
    }
}

class RowScanner {
public:
    RowScanner(QStringView text, QChar delimiter) : m_text(text), m_delimiter(delimiter) {}

    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }

    SheetRow next() {
        SheetRow row{.number = ++m_rowNumber};
        row.cells.reserve(m_lastWidth);
        for (bool hasMore = true; hasMore; ++m_at) {
            QString cell = nextCell(row);
            unguard(cell);
            // Blank cells past the limit are a spreadsheet's padding; one filled cell there is enough to refuse.
            if (row.cells.size() < kMaxSheetColumns || (row.cells.size() == kMaxSheetColumns && !cell.isEmpty())) {
                row.cells.append(std::move(cell));
            }
            hasMore = !atEnd() && m_text[m_at] == m_delimiter;
        }
        if (!atEnd() && m_text[m_at - 1] == u'\r' && m_text[m_at] == u'\n') {
            ++m_at;
        }
        m_lastWidth = row.cells.size();
        return row;
    }

private:
    [[nodiscard]] bool endsCell(qsizetype index) const {
        return index >= m_text.size() || m_text[index] == m_delimiter || m_text[index] == u'\n' ||
               m_text[index] == u'\r';
    }

    [[nodiscard]] qsizetype skipSpaces(qsizetype index) const {
        while (index < m_text.size() && m_text[index] == u' ') {
            ++index;
        }
        return index;
    }

    [[nodiscard]] qsizetype closingQuote(qsizetype from) const {
        qsizetype quote = m_text.indexOf(u'"', from);
        while (quote >= 0 && m_text.sliced(quote).startsWith(u"\"\"")) {
            quote = m_text.indexOf(u'"', quote + 2);
        }
        return quote;
    }

    QString nextCell(SheetRow &row) {
        const qsizetype start = skipSpaces(m_at);
        if (start < m_text.size() && m_text[start] == u'"') {
            const qsizetype close = closingQuote(start + 1);
            if (close >= 0 && endsCell(skipSpaces(close + 1))) {
                m_at = skipSpaces(close + 1);
                return m_text.sliced(start + 1, close - start - 1).toString().replace("\"\"", "\"");
            }
        }
        for (m_at = start; !endsCell(m_at);) {
            ++m_at;
        }
        const QStringView cell = m_text.sliced(start, m_at - start);
        if (cell.startsWith(u'"') && cell.count(u'"') % 2 != 0) {
            row.problem =
                Tr::tr("A quotation mark in column %1 is not closed. Close it or remove it.").arg(row.cells.size() + 1);
        }
        return cell.isEmpty() ? QString() : cell.toString();
    }

    QStringView m_text;
    QChar m_delimiter;
    qsizetype m_at = 0;
    int m_rowNumber = 0;
    qsizetype m_lastWidth = 0;
};

/// The delimiter that reveals the most known headers, or failing that the most cells.
QChar guessDelimiter(QStringView text) {
    return std::ranges::max(kDelimiters, {}, [sample = text.left(1 << 16)](QChar delimiter) {
        std::pair<int, qsizetype> score;
        RowScanner scanner(sample, delimiter);
        for (int count = 0; count < kMaxTitleRows && !scanner.atEnd(); ++count) {
            const QStringList cells = scanner.next().cells;
            score = {std::max(score.first, countKnownHeaders(cells)), score.second + cells.size()};
        }
        return score;
    });
}

} // namespace

Result<Sheet> readCsv(const QString &file, QByteArrayView bytes) {
    const QString text = decodeText(bytes);
    if (QStringView(text).left(4096).count(QChar()) > 8) {
        return Error{ErrorKind::Input, Tr::tr("%1 is not a text file.").arg(file), Tr::tr("Save it as CSV or XLSX.")};
    }

    static const QRegularExpression kExcelHint(R"re(^"?sep=(.)"?[,;]*[\r\n])re",
                                               QRegularExpression::CaseInsensitiveOption);
    const auto hint = kExcelHint.match(text.left(2048));
    RowScanner scanner(text, hint.hasMatch() ? hint.captured(1).front() : guessDelimiter(text));
    if (hint.hasMatch()) {
        scanner.next();
    }

    Sheet sheet;
    sheet.file = file;
    while (!scanner.atEnd()) {
        FLEET_TRY(sheet.add(scanner.next()));
    }
    return sheet;
}

QByteArray writeCsv(const QList<QStringList> &rows) {
    QString text;
    for (QStringList cells : rows) {
        for (QString &cell : cells) {
            if (looksLikeFormula(cell)) {
                cell.prepend(u'\'');
            }
            // Every delimiter is quoted, so that a spreadsheet set for another cannot split a formula out of a cell.
            if (std::ranges::any_of(cell,
                                    [](QChar character) { return QStringView(u",;\t|\"\r\n").contains(character); })) {
                cell = u'"' + cell.replace("\"", "\"\"") + u'"';
            }
        }
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace fleet
