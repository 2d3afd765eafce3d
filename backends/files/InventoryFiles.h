#pragma once

#include "models/inventory/Export.h"
#include "models/inventory/Sheet.h"

namespace fleet {

/// Reads delimited text, XLSX, our JSON export or a NetBox device type in YAML. The content decides, not the name.
Result<Sheet> readInventoryFile(const QString &path);

Result<QByteArray> encodeTable(const QList<QStringList> &rows, ExportFormat format);

} // namespace fleet
