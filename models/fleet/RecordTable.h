#pragma once

#include "models/base/IdRows.h"
#include "models/fleet/Shelf.h"

#include <memory>

namespace fleet {

/// Records by id, in the order that they first appeared. Records are immutable and shared, so a copy of the table is
/// cheap and may be read on another thread. A record keeps its row for good.
/// What was over when the fleet was loaded is on a shelf. Reading it through a reference unpacks it for good, so a walk
/// through a whole history goes by FleetState::briefs(), or through borrow().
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
    [[nodiscard]] int rowOf(const QString &id) const { return m_rowById.value(id); }
    [[nodiscard]] QList<int> rowsWithIdsContaining(const QString &text) const { return m_rowById.containing(text); }
    /// Null unless exactly one id ends so, in six characters or more.
    [[nodiscard]] const Record *findByEndOfId(const QString &end) const {
        QList<int> rows = end.size() >= 6 ? rowsWithIdsContaining(end) : QList<int>();
        rows.removeIf([&](int row) { return !borrow(row)->id.endsWith(end, Qt::CaseInsensitive); });
        return rows.size() == 1 ? &at(rows.front()) : nullptr;
    }
    [[nodiscard]] const Record &at(int row) const { return *pointerAt(row); }
    /// As at(), but one from the shelf lives no longer than the pointer.
    [[nodiscard]] Pointer borrow(int row) const { return m_rows.at(row) ? m_rows.at(row) : m_shelf->unpack(row); }
    [[nodiscard]] int size() const { return m_rows.size(); }
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    /// True if neither table has changed since one was copied from the other.
    [[nodiscard]] bool isSharedWith(const RecordTable &other) const { return m_rows.isSharedWith(other.m_rows); }
    /// The rows, in order, that have been added or replaced since `earlier` was copied from this table.
    [[nodiscard]] QList<int> rowsChangedSince(const RecordTable &earlier) const {
        return m_rows.rowsChangedSince(earlier.m_rows);
    }
    /// How many records have been taken off the shelf for good.
    [[nodiscard]] int unpackedCount() const { return m_shelf ? m_shelf->keptCount() : 0; }

    /// Adds or replaces a record, and returns its row.
    int put(Pointer record) {
        int row = rowOf(record->id);
        if (row < 0) {
            row = size();
            m_rowById.insert(record->id, row);
        }
        m_rows.set(row, std::move(record));
        return row;
    }
    int put(Record record) { return put(std::make_shared<const Record>(std::move(record))); }

private:
    friend class FleetLoader;

    [[nodiscard]] const Pointer &pointerAt(int row) const {
        const Pointer &record = m_rows.at(row);
        return record ? record : m_shelf->keep(row);
    }

    PagedList<Pointer> m_rows; ///< Null for one on the shelf.
    IdRows m_rowById;
    std::shared_ptr<const Shelf<Record>> m_shelf;
};

} // namespace fleet
