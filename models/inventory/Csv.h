#pragma once

#include "models/inventory/Sheet.h"

namespace fleet {

/// Reads delimited text as people save it: any of `, ; | TAB`, any line ending, any encoding of decodeText().
/// A row with a broken quote is marked with a problem, and the rows after it are unharmed.
Result<Sheet> readCsv(const QString &file, QByteArrayView bytes);

/// UTF-8 with commas and CRLF. A cell that a spreadsheet would run gets a leading apostrophe, which readCsv() drops.
QByteArray writeCsv(const QList<QStringList> &rows);

} // namespace fleet
