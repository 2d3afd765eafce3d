#pragma once

#include "backends/history/Bytes.h"
#include "backends/history/Layout.h"

// A block holds reports of one stream that share a layout, column by column, so that one metric is read without the
// rest and what does not change takes no room.

namespace fleet::history {

/// What a report says in words. It is stored as JSON.
struct Note {
    QString failure;
    QList<SignalLine> lines;

    static void fields(auto &self, auto &&field) {
        field("failure", self.failure);
        field("lines", self.lines);
    }
};

struct Row {
    Instant at;
    bool isStale = false;
    bool hasFailed = false;
    QByteArray note;
};

/// Reports on their way into a block, in any order.
struct Table {
    std::vector<Row> rows;
    std::vector<double> values; ///< Row after row.
};

struct Block {
    /// One with this many rows or bytes is not worth merging.
    static constexpr size_t kSealedRows = 48;
    static constexpr qsizetype kSealedBytes = 32 << 10;

    Instant firstAt;
    Instant lastAt;
    bool isSealed = false;
    QByteArray bytes;

    /// The table has a row or more. Values keep six decimals.
    static Block of(const Table &table);
};

/// Gives a column's values, oldest first.
class ColumnCursor {
public:
    ColumnCursor(quint64 header, QByteArrayView bytes);
    double next();

private:
    ByteReader m_in;
    int m_scale;
    qint64 m_value = 0;
    quint64 m_repeats = 0;
};

/// A damaged block has no rows.
class BlockReader {
public:
    BlockReader(QByteArray bytes, LayoutPointer layout);

    [[nodiscard]] const std::vector<Row> &rows() const { return m_rows; }
    [[nodiscard]] const Layout &layout() const { return *m_layout; }
    /// A copy of one of these reads the column. It must not outlive this reader.
    [[nodiscard]] const std::vector<ColumnCursor> &columns() const { return m_columns; }

    /// Each row in turn, without the device and the source. It moves the columns on.
    SignalReport takeReport();
    void skipRow();
    [[nodiscard]] const Row *nextRow() const { return m_next < m_rows.size() ? &m_rows[m_next] : nullptr; }
    void moveTo(Table &table);

private:
    QByteArray m_bytes;
    LayoutPointer m_layout;
    std::vector<Row> m_rows;
    std::vector<ColumnCursor> m_columns;
    size_t m_next = 0;
};

} // namespace fleet::history
