#include "models/inventory/ColumnMapping.h"

#include "models/base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

/// A table needs at least one of these.
QList<Column> identifyingColumns(TableKind kind) {
    switch (kind) {
    case TableKind::Devices:
        return {Column::Name,     Column::Serial,  Column::AssetTag, Column::BmcAddress,
                Column::Position, Column::FleetId, Column::SourceId};
    case TableKind::DeviceTypes:
        return {Column::Model};
    case TableKind::Reservations:
        return {Column::Rack};
    case TableKind::Cables:
        return {Column::DeviceA};
    default:
        return {Column::Name};
    }
}

QString joinedNames(const QList<Column> &columns) {
    QStringList names;
    for (const Column column : columns) {
        names.append(nameOf(column));
    }
    return names.join(", ");
}

bool isComment(const SheetRow &row) {
    const QString &first = row.cells.front();
    return first.startsWith(u"# ") || (row.cells.size() == 1 && (first.startsWith(u'#') || first.startsWith(u"```")));
}

/// The sum that a vendor puts under its list.
bool isTotal(const SheetRow &row) {
    static const QRegularExpression kTotal(R"(^(grand )?totals?( *:.*| .*\d.*)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return kTotal.match(*std::ranges::find_if_not(row.cells, &QString::isEmpty)).hasMatch();
}

} // namespace

Result<ColumnMapping> ColumnMapping::guess(const Sheet &sheet, std::optional<TableKind> kind) {
    if (sheet.rows.isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("%1 is empty.").arg(sheet.file),
                     Tr::tr("Export it again, with its header row.")};
    }
    const auto top = std::span(sheet.rows.constData(), std::min<qsizetype>(sheet.rows.size(), kMaxTitleRows));
    const auto widest = std::ranges::max(top, {}, [](const SheetRow &row) { return row.cells.size(); }).cells.size();
    // Titles are narrow, even one that reads "Site: Oslo". Among the wide rows the header is the best known.
    const auto header = std::ranges::max_element(top, {}, [widest](const SheetRow &row) {
        const int known = countKnownHeaders(row.cells);
        return std::tuple(known > 1 ? known : 0, row.cells.size() * 2 > widest, widest == 1 ? known : 0);
    });
    ColumnMapping mapping{.headerIndex = static_cast<int>(header - top.begin()), .headers = header->cells};
    mapping.kind = kind.value_or(guessKind(mapping.headers));
    mapping.columns = guessColumns(mapping.kind, mapping.headers);
    return mapping;
}

void ColumnMapping::assign(qsizetype index, Column column) {
    if (column != Column::Custom) {
        std::ranges::replace(columns, column, Column::Ignored);
    }
    columns[index] = column;
}

Result<> ColumnMapping::assign(const QString &correction) {
    const QString header = correction.section(u'=', 0, -2);
    const QString field = correction.section(u'=', -1).trimmed();
    const auto found =
        std::ranges::find(headers, foldedKey(header), [](const QString &text) { return foldedKey(text); });
    if (found == headers.end()) {
        return Error{ErrorKind::Usage, Tr::tr("No column is headed \"%1\".").arg(header),
                     Tr::tr("Write HEADER=FIELD, with one of: %1.").arg(headers.join(", "))};
    }
    const Column spelled = parseEnum<Column>(field).value_or(guessColumns(kind, {field}).front());
    if (!columnsOf(kind).contains(spelled) || (spelled == Column::Ignored && field != nameOf(spelled))) {
        return Error{ErrorKind::Usage, Tr::tr("A table of %1 has no field \"%2\".").arg(nameOf(kind), field),
                     Tr::tr("Use one of: %1.").arg(joinedNames(columnsOf(kind)))};
    }
    assign(found - headers.begin(), spelled);
    return {};
}

Result<ImportTable> ImportTable::from(const Sheet &sheet, const ColumnMapping &mapping) {
    const QList<Column> needed = identifyingColumns(mapping.kind);
    if (std::ranges::none_of(needed, [&](Column column) { return mapping.columns.contains(column); })) {
        return Error{ErrorKind::Input,
                     Tr::tr("No column of %1 says what its rows are. Its header reads: %2.")
                         .arg(sheet.file, mapping.headers.join(", ").left(300)),
                     Tr::tr("Map a column to one of: %1 (in fleetctl, --map HEADER=FIELD).").arg(joinedNames(needed))};
    }

    ImportTable table{.file = sheet.file, .kind = mapping.kind};
    QList<qsizetype> kept;
    for (qsizetype index = 0; index < mapping.columns.size(); ++index) {
        if (mapping.columns[index] != Column::Ignored) {
            kept.append(index);
            table.headers.append(mapping.headers[index]);
            table.columns.append(mapping.columns[index]);
        }
    }
    table.rows.reserve(sheet.rows.size());
    for (const SheetRow &source :
         std::span(sheet.rows.constData(), sheet.rows.size()).subspan(mapping.headerIndex + 1)) {
        if (source.cells == mapping.headers || isComment(source) ||
            (&source == &sheet.rows.back() && isTotal(source))) {
            continue;
        }
        SheetRow row{.number = source.number, .problem = source.problem};
        if (source.cells.size() > mapping.headers.size() && row.problem.isEmpty()) {
            row.problem = Tr::tr("The row has %1 cells and the header %2. Quote any cell that holds the delimiter, or "
                                 "give the extra column a header.")
                              .arg(source.cells.size())
                              .arg(mapping.headers.size());
        }
        // The cells of a broken row may have shifted, and a password with them: they go no further.
        if (row.problem.isEmpty()) {
            row.cells.reserve(kept.size());
            for (const qsizetype index : std::as_const(kept)) {
                row.cells.append(source.cells.value(index));
            }
        }
        table.rows.append(std::move(row));
    }
    return table;
}

} // namespace fleet
