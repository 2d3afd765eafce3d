#pragma once

#include "models/inventory/Sheet.h"

namespace fleet {

/// The worksheet with the most known headers, among the first 20. No part may unpack to more than kMaxSheetBytes.
Result<Sheet> readXlsx(const QString &file, const QByteArray &bytes);

/// Every cell is text, so nothing is run or rounded. The first row is the header.
Result<QByteArray> writeXlsx(const QList<QStringList> &rows);
struct Document;
/// A sheet for what it is about, and one for each section. Figures are numbers, and all else is text.
Result<QByteArray> writeXlsx(const Document &document);

} // namespace fleet
