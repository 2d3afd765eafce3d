#include "models/views/RowsModel.h"

#include "models/base/Slices.h"
#include "models/base/Text.h"
#include <QLocale>

#include <algorithm>
#include <numeric>
#include <span>

namespace fleet {

Cell Cell::muted(const QString &text) {
    Cell cell(text);
    cell.isMuted = true;
    return cell;
}

Cell Cell::figure(std::optional<double> value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    Cell cell(value ? locale.toString(*value, 'g', 7) : QString());
    cell.rank = value.value_or(-1);
    return cell;
}

RowsModel::RowsModel(QList<TableColumn> columns, QObject *parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

int RowsModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int RowsModel::columnCount(const QModelIndex &parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RowsModel::data(const QModelIndex &index, int role) const {
    return index.isValid() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) ? cellAt(index).text
                                                                                          : QVariant();
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size()) {
        return {};
    }
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

QList<int> RowsModel::keysUpTo(qsizetype count) {
    QList<int> keys(count);
    std::iota(keys.begin(), keys.end(), 0);
    return keys;
}

void RowsModel::setKeys(const QList<int> &keys) {
    m_keys = keys;
    sort(m_sortColumn, m_sortOrder);
}

void RowsModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    m_sorted = m_keys;
    if (column >= 0) {
        struct Entry {
            double rank;
            QString text;
            int key;
        };
        std::vector<Entry> entries;
        entries.reserve(m_keys.size());
        for (const int key : std::as_const(m_keys)) {
            Cell value = cell(key, column);
            entries.push_back({value.rank.value_or(0), std::move(value.text), key});
        }
        std::ranges::stable_sort(entries, [order](const Entry &first, const Entry &second) {
            const Entry &left = order == Qt::AscendingOrder ? first : second;
            const Entry &right = order == Qt::AscendingOrder ? second : first;
            return left.rank != right.rank ? left.rank < right.rank : compareNaturally(left.text, right.text) < 0;
        });
        std::ranges::transform(entries, m_sorted.begin(), &Entry::key);
    }
    refilter();
}

void RowsModel::refilter() {
    QList<int> shown = gatherInSlices<int>(m_sorted.size(), 8192, [this](qsizetype index, QList<int> &accepted) {
        if (const int key = m_sorted.at(index); accepts(key)) {
            accepted.append(key);
        }
    });
    if (shown != m_shown) {
        beginResetModel();
        m_shown = std::move(shown);
        endResetModel();
    } else {
        repaintRows();
    }
}

void RowsModel::repaintRows() {
    if (!m_shown.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void CellsModel::setRows(QList<QList<Cell>> rows) {
    m_rows = std::move(rows);
    setKeys(keysUpTo(m_rows.size()));
}

} // namespace fleet
