#include "backends/files/InventoryFiles.h"

#include "backends/files/Files.h"
#include "backends/files/Xlsx.h"
#include "backends/yaml/DeviceTypeYaml.h"
#include "models/inventory/Csv.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace fleet {
namespace {

Result<Sheet> readJsonTable(const QString &path, const QByteArray &bytes) {
    QJsonParseError problem;
    const QJsonArray objects = QJsonDocument::fromJson(decodeText(bytes).toUtf8(), &problem).array();
    if (problem.error != QJsonParseError::NoError) {
        return Error{ErrorKind::Input,
                     Tr::tr("%1 is not valid JSON at byte %2: %3.")
                         .arg(path, QString::number(problem.offset), problem.errorString()),
                     Tr::tr("Export it again.")};
    }
    QStringList header;
    QHash<QString, qsizetype> columns;
    for (const auto &object : objects) {
        for (const QString &key : object.toObject().keys()) {
            if (header.size() <= kMaxSheetColumns && !columns.contains(key)) {
                columns.insert(key, header.size());
                header.append(key);
            }
        }
    }
    Sheet sheet;
    sheet.file = path;
    FLEET_TRY(sheet.add({.cells = header}));
    int number = 0;
    for (const auto &entry : objects) {
        const QJsonObject object = entry.toObject();
        SheetRow row{.number = ++number};
        // By its own keys, so that a row costs what it holds and not the width of the table.
        for (auto member = object.begin(); member != object.end(); ++member) {
            const qsizetype column = columns.value(member.key(), kMaxSheetColumns);
            if (QString text = member.value().toVariant().toString(); !text.isEmpty()) {
                row.cells.resize(std::max(row.cells.size(), column + 1));
                row.cells[column] = std::move(text);
            }
        }
        FLEET_TRY(sheet.add(std::move(row)));
    }
    return sheet;
}

} // namespace

Result<Sheet> readInventoryFile(const QString &path) {
    FLEET_ASSIGN(const QByteArray bytes, readFile(path, kMaxSheetBytes));
    if (bytes.startsWith("PK\x03\x04")) {
        return readXlsx(path, bytes);
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        return Error{ErrorKind::Input, Tr::tr("%1 is an old Excel file, or has a password.").arg(path),
                     Tr::tr("Save it as XLSX without a password, or as CSV.")};
    }

    static const QRegularExpression kJson(R"(^\s*\[\s*[{\]])");
    static const QRegularExpression kYaml(R"(^manufacturer: .*^model: |^model: .*^manufacturer: )",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    const QString head = decodeText(QByteArrayView(bytes).first(std::min<qsizetype>(bytes.size(), 4096)));
    if (kJson.match(head).hasMatch()) {
        return readJsonTable(path, bytes);
    }
    if (path.endsWith(u".yaml", Qt::CaseInsensitive) || path.endsWith(u".yml", Qt::CaseInsensitive) ||
        kYaml.match(head).hasMatch()) {
        return readDeviceTypeYaml(path, bytes);
    }
    return readCsv(path, bytes);
}

Result<QByteArray> encodeTable(const QList<QStringList> &rows, ExportFormat format) {
    if (format == ExportFormat::Xlsx) {
        return writeXlsx(rows);
    }
    return format == ExportFormat::Json ? writeJsonTable(rows) : writeCsv(rows);
}

} // namespace fleet
