#include "models/inventory/Sheet.h"

#include "models/base/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace fleet {
namespace {

void tidy(QString &cell) {
    if (std::ranges::any_of(std::as_const(cell),
                            [](QChar character) { return character < u' ' || character > u'~'; })) {
        static const QRegularExpression kInvisible( // The first are a terminal's colour codes.
            R"(\x{1b}\[[0-9;]*[mK]|[\x{0}-\x{8}\x{b}\x{c}\x{e}-\x{1f}\x{200b}\x{200e}\x{200f}\x{feff}])");
        cell.replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ').remove(kInvisible);
        cell = cell.normalized(QString::NormalizationForm_C);
    }
    cell = std::move(cell).trimmed();
    if (cell == u"—") { // NetBox's mark for an empty cell.
        cell.clear();
    }
}

QString fromWindows1252(QByteArrayView bytes) {
    static constexpr QStringView kFrom0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = kFrom0x80[character.unicode() - 0x80];
        }
    }
    return text;
}

std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes); marked && marked != QStringConverter::Utf8) {
        return marked;
    }
    // Without a mark, UTF-16 shows itself by the zero in every other byte of a Latin header.
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 128);
    qsizetype balance = 0;
    for (qsizetype pair = 0; pair < pairs; ++pair) {
        balance += static_cast<int>(bytes[(pair * 2) + 1] == 0) - static_cast<int>(bytes[pair * 2] == 0);
    }
    if (std::abs(balance) * 2 <= pairs) {
        return std::nullopt;
    }
    return balance > 0 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

Result<> Sheet::add(SheetRow row) {
    for (QString &cell : row.cells) {
        tidy(cell);
        if (cell.size() > kMaxCellLength) {
            cell.truncate(100);
            row.problem = Tr::tr("A cell is longer than %1 characters. Shorten it.").arg(kMaxCellLength);
        }
    }
    while (!row.cells.isEmpty() && row.cells.constLast().isEmpty()) {
        row.cells.removeLast();
    }
    if (row.cells.isEmpty()) {
        return {};
    }
    m_cellCount += row.cells.size();
    if (rows.size() >= kMaxSheetRows || row.cells.size() > kMaxSheetColumns || m_cellCount > kMaxSheetCells) {
        return Error{
            ErrorKind::Input,
            Tr::tr("%1 passes the limit of %2 rows, %3 columns or %4 cells at row %5.")
                .arg(file, number(kMaxSheetRows), number(kMaxSheetColumns), number(kMaxSheetCells), number(row.number)),
            Tr::tr("Split it into smaller files.")};
    }
    rows.append(std::move(row));
    return {};
}

QString decodeText(QByteArrayView bytes) {
    if (const auto wide = wideEncodingOf(bytes)) {
        return QStringDecoder(*wide).decode(bytes);
    }
    if (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes = bytes.sliced(3);
    }
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : fromWindows1252(bytes);
}

} // namespace fleet
