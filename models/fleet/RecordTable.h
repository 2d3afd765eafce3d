#pragma once

#include <QHash>
#include <QList>

#include <memory>

namespace fleet {

/// Records by id, in the order that they first appeared. Records are immutable and shared, so a copy of the table is
/// cheap and may be read on another thread. A record keeps its row for good.
template <typename Record>
class RecordTable {
public:
    using Pointer = std::shared_ptr<const Record>;

    [[nodiscard]] const Record *find(const QString &id) const {
        const int row = rowOf(id);
        return row < 0 ? nullptr : m_rows[row].get();
    }

    /// The record, or an empty one.
    [[nodiscard]] const Record &value(const QString &id) const {
        static const Record kEmpty;
        const Record *record = find(id);
        return record != nullptr ? *record : kEmpty;
    }

    [[nodiscard]] int rowOf(const QString &id) const { return m_rowById.value(id, -1); }
    [[nodiscard]] const Record &at(int row) const { return *m_rows[row]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] bool isEmpty() const { return m_rows.isEmpty(); }
    [[nodiscard]] auto begin() const { return m_rows.begin(); }
    [[nodiscard]] auto end() const { return m_rows.end(); }

    /// True if neither table has changed since one was copied from the other.
    [[nodiscard]] bool isSharedWith(const RecordTable &other) const { return m_rows.isSharedWith(other.m_rows); }

    /// Adds or replaces a record, and returns its row.
    int put(Pointer record) {
        if (const int row = rowOf(record->id); row >= 0) {
            m_rows[row] = std::move(record);
            return row;
        }
        m_rowById.insert(record->id, size());
        m_rows.append(std::move(record));
        return size() - 1;
    }

    int put(Record record) { return put(std::make_shared<const Record>(std::move(record))); }

private:
    QList<Pointer> m_rows;
    QHash<QString, int> m_rowById;
};

} // namespace fleet
