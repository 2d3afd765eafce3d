#pragma once

#include "models/inventory/Sheet.h"

namespace fleet {

/// The worksheet with the most known headers, among the first 20. docs/inventory.md has the limits.
Result<Sheet> readXlsx(const QString &file, const QByteArray &bytes);

/// A cell's text as a workbook stores it, where `_x0041_` would otherwise stand for `A`.
QByteArray xlsxString(QString text);

/// Every cell is text, so nothing is run or rounded. The first row is the header.
Result<QByteArray> writeXlsx(const QList<QStringList> &rows);
struct Document;
/// A sheet for what it is about, and one for each section. Figures are numbers, and all else is text.
Result<QByteArray> writeXlsx(const Document &document);

} // namespace fleet
