#pragma once

#include "models/inventory/Columns.h"
#include "models/inventory/Sheet.h"

namespace fleet {

/// How a sheet is to be read. It is guessed, and a person may correct it.
struct ColumnMapping {
    int headerIndex = 0; ///< Into Sheet::rows.
    TableKind kind = TableKind::Devices;
    QStringList headers;
    QList<Column> columns;

    static Result<ColumnMapping> guess(const Sheet &sheet, std::optional<TableKind> kind = std::nullopt);

    /// Gives the column at `index` a meaning, which any other column loses.
    void assign(qsizetype index, Column column);
    /// The same, from `HEADER=FIELD`.
    Result<> assign(const QString &correction);
};

/// A sheet's data rows, holding only the columns that mean something.
struct ImportTable {
    QString file;
    TableKind kind = TableKind::Devices;
    QStringList headers;
    QList<Column> columns;
    QList<SheetRow> rows;

    static Result<ImportTable> from(const Sheet &sheet, const ColumnMapping &mapping);

    static void fields(auto &self, auto &&field) {
        field("file", self.file);
        field("kind", self.kind);
        field("headers", self.headers);
        field("columns", self.columns);
        field("rows", self.rows);
    }
};

} // namespace fleet
