#pragma once

#include "models/base/Result.h"

namespace fleet {

inline constexpr qsizetype kMaxSheetBytes = qsizetype{256} * 1024 * 1024;
inline constexpr int kMaxSheetRows = 2'000'000;
inline constexpr int kMaxSheetColumns = 1024;
inline constexpr qsizetype kMaxSheetCells = 40'000'000;
inline constexpr int kMaxCellLength = 32'767; // The most that a spreadsheet's cell holds.

struct SheetRow {
    int number = 0; ///< As a spreadsheet shows it: the first row of the file is 1.
    QStringList cells;
    QString problem; ///< Why the row could not be read.

    static void fields(auto &self, auto &&field) {
        field("number", self.number);
        field("cells", self.cells);
        field("problem", self.problem);
    }
};

/// A table of text from a file of any format, without its blank rows.
class Sheet {
public:
    QString file;
    QList<SheetRow> rows;

    /// Tidies the cells and keeps the row unless it is blank. Fails at the limits above.
    Result<> add(SheetRow row);

private:
    qsizetype m_cellCount = 0;
};

/// Text in UTF-8, UTF-16 or UTF-32, with or without a byte order mark; anything else is taken as Windows-1252.
QString decodeText(QByteArrayView bytes);

} // namespace fleet
