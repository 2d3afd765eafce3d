#pragma once

#include "models/views/Badge.h"

#include <QAbstractTableModel>

namespace fleet {

/// All that a table's delegate needs to paint one cell.
struct Cell {
    QString text;
    Tone tone = Tone::None;
    bool isMuted = false;
    /// Drawn as a bar before the text, from 0 to 1.
    std::optional<double> fraction;
    /// Where the bar's normal range ends.
    std::optional<double> limit;
    /// Sorts by this in place of the text.
    std::optional<double> rank;

    Cell() = default;
    Cell(QString plain) : text(std::move(plain)) {}
    Cell(Badge badge) : text(std::move(badge.text)), tone(badge.tone), rank(-static_cast<int>(badge.tone)) {}
    static Cell muted(const QString &text);
    static Cell figure(std::optional<double> value);
};

struct TableColumn {
    enum class Style { Text, Identifier, Number };

    QString title;
    int width = 0; ///< At a 13 px font. Columns with 0 share what is left.
    Style style = Style::Text;
};

/// A table over records that keep their place for good, each known by that place: its key.
/// Sorting and filtering are an index over them, and do no I/O. Rows do not change order under the pointer: they are
/// sorted when a person asks, and when records are added.
class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RowsModel(QList<TableColumn> columns, QObject *parent = nullptr);

    [[nodiscard]] const QList<TableColumn> &columns() const { return m_columns; }
    [[nodiscard]] int keyAt(int row) const { return m_shown[row]; }
    [[nodiscard]] int rowOf(int key) const { return static_cast<int>(m_shown.indexOf(key)); }
    [[nodiscard]] Cell cellAt(const QModelIndex &index) const { return cell(keyAt(index.row()), index.column()); }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 is the model's own order.
    void sort(int column, Qt::SortOrder order) override;

protected:
    [[nodiscard]] virtual Cell cell(int key, int column) const = 0;
    /// A long table asks on several threads at once.
    [[nodiscard]] virtual bool accepts(int /*key*/) const { return true; }

    /// Gives all the keys, in the model's own order, and shows those that are accepted.
    void setKeys(const QList<int> &keys);
    /// Filters again. If the same rows remain, they are only repainted.
    void refilter();
    void repaintRows();
    [[nodiscard]] qsizetype keyCount() const { return m_keys.size(); }
    static QList<int> keysUpTo(qsizetype count);

private:
    QList<TableColumn> m_columns;
    QList<int> m_keys;
    QList<int> m_sorted;
    QList<int> m_shown;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

/// A table that is simply given its cells.
class CellsModel final : public RowsModel {
public:
    using RowsModel::RowsModel;
    void setRows(QList<QList<Cell>> rows);

private:
    [[nodiscard]] Cell cell(int key, int column) const override { return m_rows.value(key).value(column); }

    QList<QList<Cell>> m_rows;
};

} // namespace fleet
