#include "backends/files/Files.h"
#include "backends/files/Xlsx.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>

namespace fleet {

QByteArray xlsxString(QString text) {
    static const QRegularExpression kLikeAnEscape("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.contains(u"_x")) {
        text.replace(kLikeAnEscape, "_x005F_");
    }
    return text.toUtf8();
}

Result<QByteArray> writeXlsx(const QList<QStringList> &rows) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("export.xlsx");
    lxw_workbook *workbook = workbook_new(QFile::encodeName(path).constData());
    lxw_worksheet *sheet = workbook_add_worksheet(workbook, "Inventory");
    lxw_format *bold = workbook_add_format(workbook);
    format_set_bold(bold);
    // "@" keeps a cell text even after somebody edits it.
    lxw_format *text = workbook_add_format(workbook);
    format_set_num_format(text, "@");

    lxw_error problem = LXW_NO_ERROR;
    const auto columns = static_cast<lxw_col_t>(rows.front().size());
    for (lxw_col_t column = 0; column < columns; ++column) {
        qsizetype width = 6;
        for (lxw_row_t row = 0; row < rows.size() && problem == LXW_NO_ERROR; ++row) {
            const QString &cell = rows[row][column];
            width = std::max(width, cell.size());
            if (!cell.isEmpty()) {
                problem =
                    worksheet_write_string(sheet, row, column, xlsxString(cell).constData(), row == 0 ? bold : text);
            }
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min<qsizetype>(width + 2, 42)), text);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_autofilter(sheet, 0, 0, static_cast<lxw_row_t>(rows.size() - 1), columns - 1);
    const lxw_error closing = workbook_close(workbook);
    if (problem != LXW_NO_ERROR || closing != LXW_NO_ERROR) {
        return Error{
            ErrorKind::Storage,
            Tr::tr("The workbook could not be made: %1").arg(lxw_strerror(problem != LXW_NO_ERROR ? problem : closing)),
            Tr::tr("Check the room in the temporary folder, or export as CSV.")};
    }
    return readFile(path, kMaxSheetBytes);
}

} // namespace fleet
