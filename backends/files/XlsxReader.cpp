#include "backends/files/Archive.h"
#include "backends/files/Xlsx.h"
#include "models/inventory/Columns.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

constexpr int kMaxWorksheets = 20;
constexpr int kMaxDepth = 64;
/// Of all cells together: a few bytes can name a long shared string again and again.
constexpr qsizetype kMaxCharacters = 250'000'000;
constexpr auto kSharedStrings = "xl/sharedStrings.xml";

Error damaged(const QString &file, const QString &why) {
    return {ErrorKind::Input, Tr::tr("%1 is not a readable XLSX workbook: %2.").arg(file, why),
            Tr::tr("Save it again as XLSX or CSV.")};
}

class Package {
public:
    Package(QString file, const QByteArray &bytes) : m_file(std::move(file)), m_zip(nullptr, zip_discard) {
        zip_source_t *source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_zip) {
            zip_source_free(source);
        }
    }

    [[nodiscard]] QStringList worksheets() const {
        QStringList names;
        for (zip_int64_t index = 0;
             m_zip && index < zip_get_num_entries(m_zip.get(), 0) && names.size() < kMaxWorksheets; ++index) {
            if (const QString name = zip_get_name(m_zip.get(), index, 0);
                name.startsWith(u"xl/worksheets/") && name.endsWith(u".xml")) {
                names.append(name);
            }
        }
        return names;
    }

    /// Goes by the directory, so that nothing is unpacked in vain.
    [[nodiscard]] Result<> checkSizes(const QStringList &names) const {
        zip_uint64_t total = 0;
        for (const QString &name : names) {
            const zip_uint64_t size = entryOf(name).value_or(zip_stat_t{}).size;
            if (size > static_cast<zip_uint64_t>(kMaxSheetBytes)) {
                return damaged(m_file, Tr::tr("a part of it unpacks to more than %1 MiB").arg(kMaxSheetBytes >> 20));
            }
            total += size;
        }
        if (total > static_cast<zip_uint64_t>(kMaxArchiveBytes)) {
            return damaged(m_file, Tr::tr("it unpacks to more than %1 MiB").arg(kMaxArchiveBytes >> 20));
        }
        return {};
    }

    /// After checkSizes(). Empty for a part that is not there.
    [[nodiscard]] Result<QByteArray> read(const QString &name) const {
        const auto entry = entryOf(name);
        if (!entry) {
            return QByteArray();
        }
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> part(zip_fopen_index(m_zip.get(), entry->index, 0),
                                                                      zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry->size), Qt::Uninitialized);
        if (!part || zip_fread(part.get(), bytes.data(), entry->size) != bytes.size()) {
            return damaged(m_file, Tr::tr("%1 cannot be unpacked").arg(name));
        }
        return bytes;
    }

private:
    [[nodiscard]] std::optional<zip_stat_t> entryOf(const QString &name) const {
        zip_stat_t entry;
        const bool isThere = m_zip && zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) == 0;
        return isThere ? std::optional(entry) : std::nullopt;
    }

    QString m_file;
    std::unique_ptr<zip_t, void (*)(zip_t *)> m_zip;
};

/// A reader that ends with an error at what would cost memory without end.
class Xml : public QXmlStreamReader {
public:
    using QXmlStreamReader::QXmlStreamReader;

    void step() {
        readNext();
        m_depth += static_cast<int>(isStartElement()) - static_cast<int>(isEndElement());
        if (isDTD()) { // Entities could expand, and no spreadsheet writes them.
            raiseError(Tr::tr("it has a DTD"));
        } else if (m_depth > kMaxDepth) {
            raiseError(Tr::tr("it is nested more than %1 deep").arg(kMaxDepth));
        }
    }

    QString takeText() {
        --m_depth;
        return readElementText();
    }

    void skipElement() {
        for (const int own = m_depth; m_depth >= own && !atEnd();) {
            step();
        }
    }

private:
    int m_depth = 0;
};

/// Moves to the next element called `name`. False at the end of the enclosing `parent`, or of the document.
bool nextElement(Xml &xml, QStringView name, QStringView parent = {}) {
    while (!xml.atEnd()) {
        xml.step();
        if (xml.isStartElement() && xml.name() == name) {
            return true;
        }
        if (xml.isEndElement() && xml.name() == parent) {
            return false;
        }
    }
    return false;
}

/// The text of the current element's runs and value, without formulas and phonetic guides.
QString contentOf(Xml &xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.step();
        if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            text += xml.takeText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipElement();
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    return text;
}

/// Control characters are stored as `_x000D_`.
QString unescaped(QString text) {
    static const QRegularExpression kEscape("_x([0-9A-F]{4})_");
    text.truncate((kMaxCellLength + 1) * qsizetype{7}); // Still too long for a cell, and cheap to change.
    for (qsizetype from = text.indexOf(u"_x"); from >= 0 && from < kMaxCellLength;) {
        const auto match = kEscape.match(text, from);
        if (!match.hasMatch()) {
            break;
        }
        text.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
        from = match.capturedStart() + 1;
    }
    return text;
}

QString cellText(QStringView type, const QString &content, const QStringList &sharedStrings) {
    if (type == u"s") {
        return sharedStrings.value(content.toInt());
    }
    if (type == u"b") {
        return content == u"1" ? "true" : "false";
    }
    // A long serial typed as a number is stored as 1.662923610124E12. Past 15 digits it has been rounded, and stays so.
    if (const double value = content.toDouble();
        (type.isEmpty() || type == u"n") && value >= 1 && value < 1e15 && value == std::floor(value)) {
        return QString::number(static_cast<qint64>(value));
    }
    return unescaped(content);
}

qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= u'A' && letter <= u'Z') {
            column = (column * 26) + (letter.unicode() - u'A' + 1);
        }
    }
    return column - 1;
}

Result<Sheet> readWorksheet(const QString &file, const QByteArray &part, const QStringList &sharedStrings,
                            qsizetype &characters) {
    Sheet sheet;
    sheet.file = file;
    Xml xml(part);
    for (int number = 0; nextElement(xml, u"row");) {
        number = std::max(number + 1, std::min(xml.attributes().value("r").toInt(), kMaxSheetRows));
        SheetRow row{.number = number};
        for (qsizetype column = -1; nextElement(xml, u"c", u"row");) {
            const QXmlStreamAttributes attributes = xml.attributes();
            column = std::max(column + 1, columnOf(attributes.value("r")));
            if (QString text = cellText(attributes.value("t"), contentOf(xml), sharedStrings); !text.isEmpty()) {
                characters += text.size();
                row.cells.resize(std::min<qsizetype>(column, kMaxSheetColumns));
                row.cells.append(std::move(text));
            }
        }
        if (characters > kMaxCharacters) {
            return damaged(file, Tr::tr("its cells hold more than %1 characters").arg(kMaxCharacters));
        }
        FLEET_TRY(sheet.add(std::move(row)));
    }
    if (xml.hasError()) {
        return damaged(file, xml.errorString());
    }
    return sheet;
}

Result<QStringList> readSharedStrings(const QString &file, const QByteArray &part) {
    QStringList strings;
    Xml xml(part);
    while (nextElement(xml, u"si")) {
        strings.append(unescaped(contentOf(xml)));
    }
    if (xml.hasError() && !part.isEmpty()) {
        return damaged(file, xml.errorString());
    }
    return strings;
}

int headerScore(const Sheet &sheet) {
    int score = sheet.rows.isEmpty() ? -1 : 0;
    for (const SheetRow &row : sheet.rows.mid(0, kMaxTitleRows)) {
        score = std::max(score, countKnownHeaders(row.cells));
    }
    return score;
}

} // namespace

Result<Sheet> readXlsx(const QString &file, const QByteArray &bytes) {
    const Package archive(file, bytes);
    FLEET_TRY(archive.checkSizes(archive.worksheets() << kSharedStrings));
    FLEET_ASSIGN(const QByteArray stringsPart, archive.read(kSharedStrings));
    FLEET_ASSIGN(const QStringList sharedStrings, readSharedStrings(file, stringsPart));

    qsizetype characters = 0;
    std::optional<Sheet> best;
    for (const QString &name : archive.worksheets()) {
        FLEET_ASSIGN(const QByteArray part, archive.read(name));
        FLEET_ASSIGN(Sheet sheet, readWorksheet(file, part, sharedStrings, characters));
        if (!best || headerScore(sheet) > headerScore(*best)) {
            best = std::move(sheet);
        }
    }
    if (!best) {
        return damaged(file, Tr::tr("it has no worksheet"));
    }
    return *best;
}

} // namespace fleet
