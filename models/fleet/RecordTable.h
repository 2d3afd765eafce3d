#pragma once

#include "models/base/ShardedHash.h"

#include <memory>

namespace fleet {

/// Records by id, in the order that they first appeared. Records are immutable and shared, so a copy of the table is
/// cheap and may be read on another thread. A record keeps its row for good.
/// Rows are kept in pages, so that a write after a copy, and a comparison with a copy, cost by what changed.
template <typename Record>
class RecordTable {
public:
    using Pointer = std::shared_ptr<const Record>;

    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library asks for these names.
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = Pointer;
        using difference_type = std::ptrdiff_t;
        using pointer = const Pointer *;
        using reference = const Pointer &;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;
        Iterator(const RecordTable *table, int row) : m_table(table), m_row(row) {}

        reference operator*() const { return m_table->pointerAt(m_row); }
        pointer operator->() const { return &**this; }
        Iterator &operator++() {
            ++m_row;
            return *this;
        }
        Iterator &operator--() {
            --m_row;
            return *this;
        }
        Iterator operator++(int) { return {m_table, m_row++}; }
        Iterator operator--(int) { return {m_table, m_row--}; }
        bool operator==(const Iterator &other) const { return m_row == other.m_row; }

    private:
        const RecordTable *m_table = nullptr;
        int m_row = 0;
    };

    [[nodiscard]] const Record *find(const QString &id) const {
        const int row = rowOf(id);
        return row < 0 ? nullptr : &at(row);
    }
    /// The record, or an empty one.
    [[nodiscard]] const Record &value(const QString &id) const {
        static const Record kEmpty;
        const Record *record = find(id);
        return record != nullptr ? *record : kEmpty;
    }
    [[nodiscard]] int rowOf(const QString &id) const { return m_rowById.value(id, -1); }
    [[nodiscard]] const Record &at(int row) const { return *pointerAt(row); }
    [[nodiscard]] int size() const {
        return isEmpty() ? 0 : static_cast<int>(((m_pages.size() - 1) * kPage) + m_pages.last().size());
    }
    [[nodiscard]] bool isEmpty() const { return m_pages.isEmpty(); }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    /// True if neither table has changed since one was copied from the other.
    [[nodiscard]] bool isSharedWith(const RecordTable &other) const { return m_pages.isSharedWith(other.m_pages); }
    /// The rows, in order, that have been added or replaced since `earlier` was copied from this table.
    [[nodiscard]] QList<int> rowsChangedSince(const RecordTable &earlier) const {
        QList<int> rows;
        for (int page = 0; page < m_pages.size(); ++page) {
            const QList<Pointer> &now = m_pages[page];
            const QList<Pointer> before = earlier.m_pages.value(page);
            for (int line = 0; line < now.size() && !now.isSharedWith(before); ++line) {
                if (line >= before.size() || now[line] != before[line]) {
                    rows.append((page * kPage) + line);
                }
            }
        }
        return rows;
    }

    /// Adds or replaces a record, and returns its row.
    int put(Pointer record) {
        if (const int row = rowOf(record->id); row >= 0) {
            m_pages[row / kPage][row % kPage] = std::move(record);
            return row;
        }
        const int row = size();
        m_rowById.insert(record->id, row);
        if (row % kPage == 0) {
            m_pages.emplace_back();
        }
        m_pages.last().append(std::move(record));
        return row;
    }
    int put(Record record) { return put(std::make_shared<const Record>(std::move(record))); }

private:
    static constexpr int kPage = 256;

    [[nodiscard]] const Pointer &pointerAt(int row) const { return m_pages[row / kPage][row % kPage]; }

    QList<QList<Pointer>> m_pages;
    ShardedHash<QString, int> m_rowById;
};

} // namespace fleet
