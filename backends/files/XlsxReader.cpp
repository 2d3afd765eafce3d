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

Error damaged(const QString &file, const QString &why) {
    return {ErrorKind::Input, Tr::tr("%1 is not a readable XLSX workbook: %2.").arg(file, why),
            Tr::tr("Save it again as XLSX or CSV.")};
}

class Archive {
public:
    Archive(QString file, const QByteArray &bytes) : m_file(std::move(file)), m_zip(nullptr, zip_discard) {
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

    /// Empty for a part that is not there.
    [[nodiscard]] Result<QByteArray> read(const QString &name) const {
        zip_stat_t entry;
        if (!m_zip || zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0) {
            return QByteArray();
        }
        if (entry.size > static_cast<zip_uint64_t>(kMaxSheetBytes)) {
            return damaged(m_file, Tr::tr("a part of it unpacks to more than %1 MiB").arg(kMaxSheetBytes >> 20));
        }
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> part(zip_fopen_index(m_zip.get(), entry.index, 0),
                                                                      zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        if (!part || zip_fread(part.get(), bytes.data(), entry.size) != bytes.size()) {
            return damaged(m_file, Tr::tr("%1 cannot be unpacked").arg(name));
        }
        return bytes;
    }

private:
    QString m_file;
    std::unique_ptr<zip_t, void (*)(zip_t *)> m_zip;
};

/// Moves to the next element called `name`. False at the end of the enclosing `parent`, or of the document.
bool nextElement(QXmlStreamReader &xml, QStringView name, QStringView parent = {}) {
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isDTD()) { // Entities could expand without end, and no spreadsheet writes them.
            xml.raiseError(Tr::tr("it has a DTD"));
        }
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
QString contentOf(QXmlStreamReader &xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            text += xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    return text;
}

/// Control characters are stored as `_x000D_`.
QString unescaped(QString text) {
    static const QRegularExpression kEscape("_x([0-9A-F]{4})_");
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

Result<Sheet> readWorksheet(const QString &file, const QByteArray &part, const QStringList &sharedStrings) {
    Sheet sheet;
    sheet.file = file;
    QXmlStreamReader xml(part);
    for (int number = 0; nextElement(xml, u"row");) {
        number = std::max(number + 1, std::min(xml.attributes().value("r").toInt(), kMaxSheetRows));
        SheetRow row{.number = number};
        for (qsizetype column = -1; nextElement(xml, u"c", u"row");) {
            const QXmlStreamAttributes attributes = xml.attributes();
            column = std::max(column + 1, columnOf(attributes.value("r")));
            if (QString text = cellText(attributes.value("t"), contentOf(xml), sharedStrings); !text.isEmpty()) {
                row.cells.resize(std::min<qsizetype>(column, kMaxSheetColumns));
                row.cells.append(std::move(text));
            }
        }
        FLEET_TRY(sheet.add(std::move(row)));
    }
    if (xml.hasError()) {
        return damaged(file, xml.errorString());
    }
    return sheet;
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
    const Archive archive(file, bytes);
    FLEET_ASSIGN(const QByteArray stringsPart, archive.read("xl/sharedStrings.xml"));
    QStringList sharedStrings;
    for (QXmlStreamReader xml(stringsPart); nextElement(xml, u"si");) {
        sharedStrings.append(unescaped(contentOf(xml)));
    }

    std::optional<Sheet> best;
    for (const QString &name : archive.worksheets()) {
        FLEET_ASSIGN(const QByteArray part, archive.read(name));
        FLEET_ASSIGN(Sheet sheet, readWorksheet(file, part, sharedStrings));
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
