#include "backends/files/Files.h"
#include "backends/files/Xlsx.h"
#include "models/inventory/Sheet.h"
#include "models/reports/Document.h"
#include <cmath>

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace fleet {

namespace {

class Workbook {
public:
    explicit Workbook(const QString &path)
        : m_book(workbook_new(QFile::encodeName(path).constData())), m_bold(workbook_add_format(m_book)),
          m_text(workbook_add_format(m_book)), m_decimal(workbook_add_format(m_book)) {
        format_set_bold(m_bold);
        format_set_num_format(m_text, "@"); // It stays text even after somebody edits it.
        format_set_num_format(m_decimal, "0.000");
    }

    void addFacts(const Document &document) {
        lxw_worksheet *sheet = addSheet(Tr::tr("Summary"));
        write(sheet, 0, 0, document.title, m_bold);
        lxw_row_t row = 2;
        for (const Figure &figure : document.facts + document.figures) {
            write(sheet, row, 0, figure.title, m_bold);
            write(sheet, row, 1, figure.value);
            write(sheet, row++, 2, figure.definition, m_text);
        }
        for (const Section &section : document.sections) {
            if (!section.definition.isEmpty()) {
                write(sheet, row, 0, section.title, m_bold);
                write(sheet, row++, 2, section.definition, m_text);
            }
        }
        worksheet_set_column(sheet, 0, 1, 30, nullptr);
    }

    void addSection(const Section &section) {
        lxw_worksheet *sheet = addSheet(section.title);
        const auto rows = static_cast<lxw_row_t>(section.rows.size());
        const auto columns = static_cast<lxw_col_t>(section.headings.size());
        for (lxw_col_t column = 0; column < columns; ++column) {
            const Heading &heading = section.headings[column];
            write(sheet, 0, column, heading.title, m_bold);
            worksheet_set_column(sheet, column, column, heading.width == 0 ? 44 : (heading.width / 6.0) + 4, nullptr);
            for (lxw_row_t row = 0; row < rows; ++row) {
                write(sheet, row + 1, column, section.rows[row].values.value(column));
            }
        }
        worksheet_freeze_panes(sheet, 1, 0);
        if (section.barColumn > 0 && rows > 0) {
            lxw_chart *chart = workbook_add_chart(m_book, LXW_CHART_COLUMN);
            lxw_chart_series *series = chart_add_series(chart, nullptr, nullptr);
            const auto column = static_cast<lxw_col_t>(section.barColumn);
            chart_series_set_categories(series, sheet->name, 1, 0, rows, 0);
            chart_series_set_values(series, sheet->name, 1, column, rows, column);
            chart_series_set_name_range(series, sheet->name, 0, column);
            chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
            worksheet_insert_chart(sheet, 1, static_cast<lxw_col_t>(section.headings.size() + 1), chart);
        }
    }

    lxw_error close() {
        const lxw_error closing = workbook_close(m_book);
        return m_problem != LXW_NO_ERROR ? m_problem : closing;
    }

private:
    lxw_worksheet *addSheet(QString title) {
        static const QRegularExpression kForbidden(R"([\[\]:*?/\\'])");
        lxw_worksheet *sheet = workbook_add_worksheet(m_book, title.remove(kForbidden).left(31).toUtf8().constData());
        return sheet != nullptr ? sheet : workbook_add_worksheet(m_book, nullptr); // The name was taken.
    }

    void write(lxw_worksheet *sheet, lxw_row_t row, lxw_col_t column, const QString &text, lxw_format *format) {
        if (!text.isEmpty() && m_problem == LXW_NO_ERROR) {
            m_problem =
                worksheet_write_string(sheet, row, column, xlsxString(text.left(kMaxCellLength)).constData(), format);
        }
    }

    void write(lxw_worksheet *sheet, lxw_row_t row, lxw_col_t column, const Value &value) {
        if (const double figure = value.json.toDouble(); !value.json.isDouble()) {
            write(sheet, row, column, value.text, m_text);
        } else if (m_problem == LXW_NO_ERROR) {
            m_problem =
                worksheet_write_number(sheet, row, column, figure, figure == std::floor(figure) ? nullptr : m_decimal);
        }
    }

    lxw_workbook *m_book;
    lxw_format *m_bold;
    lxw_format *m_text;
    lxw_format *m_decimal;
    lxw_error m_problem = LXW_NO_ERROR;
};

} // namespace

Result<QByteArray> writeXlsx(const Document &document) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("report.xlsx");
    Workbook workbook(path);
    workbook.addFacts(document);
    for (const Section &section : document.sections) {
        workbook.addSection(section);
    }
    if (const lxw_error problem = workbook.close(); problem != LXW_NO_ERROR) {
        return Error{ErrorKind::Storage, Tr::tr("The workbook could not be made: %1").arg(lxw_strerror(problem)),
                     Tr::tr("Check the room in the temporary folder, or export as CSV.")};
    }
    return readFile(path, kMaxSheetBytes);
}

} // namespace fleet
