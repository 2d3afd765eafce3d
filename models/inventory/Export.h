#pragma once

#include "models/fleet/FleetState.h"
#include "models/inventory/Columns.h"

namespace fleet {

enum class ExportFormat { Csv, Xlsx, Json };
std::span<const EnumEntry<ExportFormat>> entriesOf(ExportFormat tag);

using ExportCells = QList<std::pair<Column, QString>>;

/// A device as the importer reads it, without its custom fields.
ExportCells deviceCells(const FleetState &fleet, const Device &device);

/// The header, then a row a record. Headers and values are never translated, so the table imports as unchanged.
/// With `deviceIds`, a table of devices holds only those.
QList<QStringList> exportTable(const FleetState &fleet, TableKind kind,
                               const std::optional<QStringList> &deviceIds = std::nullopt);

/// The same table as an array of objects: sizes are numbers, blanks are null, and all else is text.
QByteArray writeJsonTable(const QList<QStringList> &rows);

} // namespace fleet
