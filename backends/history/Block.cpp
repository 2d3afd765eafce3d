#include "backends/history/Block.h"

#include "models/base/JsonCodec.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace fleet::history {
namespace {

/// A column holds whole numbers: its values times one of these. The scale after the last is for doubles as they are.
constexpr double kScales[] = {1, 10, 100, 1e3, 1e6};
constexpr int kUnscaled = std::size(kScales);
constexpr double kLargestWhole = 9e15;

// A column's header is a number: this bit, the scale above it, and from bit 4 its one value or its length in bytes.
constexpr quint64 kIsConstant = 1;
constexpr int kHeaderBits = 4;

// A row's flags.
constexpr quint64 kIsStale = 1;
constexpr quint64 kHasFailed = 2;
constexpr quint64 kHasNewNote = 4;

int scaleFor(std::span<const double> values) {
    int scale = 0;
    double largest = 0;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value));
        while (scale < kUnscaled - 1 && std::rint(value * kScales[scale]) / kScales[scale] != value) {
            ++scale;
        }
    }
    return largest * kScales[scale] < kLargestWhole ? scale : kUnscaled;
}

/// Each value is a step from the one before. A step of 0 is followed by how many more there are.
void putColumn(std::string &out, std::span<const double> values, std::string &spare) {
    const int scale = scaleFor(values);
    const auto whole = [scale](double value) {
        return scale == kUnscaled ? std::bit_cast<qint64>(value)
                                  : static_cast<qint64>(std::rint(value * kScales[scale]));
    };
    const quint64 scaleBits = static_cast<quint64>(scale) << 1;
    if (scale != kUnscaled && std::ranges::adjacent_find(values, std::not_equal_to()) == values.end()) {
        putNumber(out, (folded(whole(values.front())) << kHeaderBits) | scaleBits | kIsConstant);
        return;
    }
    spare.clear();
    qint64 previous = 0;
    for (size_t row = 0; row < values.size();) {
        const qint64 value = whole(values[row++]);
        putNumber(spare, folded(static_cast<qint64>(static_cast<quint64>(value) - static_cast<quint64>(previous))));
        if (value == previous) {
            const size_t start = row;
            while (row < values.size() && whole(values[row]) == value) {
                ++row;
            }
            putNumber(spare, row - start);
        }
        previous = value;
    }
    putNumber(out, (spare.size() << kHeaderBits) | scaleBits);
    out += spare;
}

} // namespace

Block Block::of(const Table &table) {
    std::vector<size_t> order(table.rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&table](size_t index) { return std::pair(table.rows[index].at, index); });

    std::string out;
    putNumber(out, order.size());
    const Row none;
    const Row *previous = &none;
    for (const size_t index : order) {
        const Row &row = table.rows[index];
        const bool hasNewNote = row.note != previous->note;
        putNumber(out, folded((row.at - previous->at).count()));
        putNumber(out,
                  (row.isStale ? kIsStale : 0) | (row.hasFailed ? kHasFailed : 0) | (hasNewNote ? kHasNewNote : 0));
        if (hasNewNote) {
            putBytes(out, row.note);
        }
        previous = &row;
    }

    const size_t width = table.values.size() / order.size();
    std::vector<double> values(order.size());
    std::string spare;
    for (size_t column = 0; column < width; ++column) {
        for (size_t row = 0; row < order.size(); ++row) {
            values[row] = table.values[(order[row] * width) + column];
        }
        putColumn(out, values, spare);
    }
    return {table.rows[order.front()].at, previous->at, order.size() >= kSealedRows || std::ssize(out) >= kSealedBytes,
            QByteArray::fromStdString(out)};
}

ColumnCursor::ColumnCursor(quint64 header, QByteArrayView bytes)
    : m_in(bytes), m_scale(static_cast<int>((header >> 1) & 7)) {
    if ((header & kIsConstant) != 0) {
        m_value = unfolded(header >> kHeaderBits);
        m_repeats = std::numeric_limits<quint64>::max();
    }
}

double ColumnCursor::next() {
    if (m_repeats > 0) {
        --m_repeats;
    } else if (const quint64 step = m_in.number(); step == 0) {
        m_repeats = m_in.number();
    } else {
        m_value = stepped(m_value, step);
    }
    return m_scale >= kUnscaled ? std::bit_cast<double>(m_value) : static_cast<double>(m_value) / kScales[m_scale];
}

BlockReader::BlockReader(QByteArray bytes, LayoutPointer layout)
    : m_bytes(std::move(bytes)), m_layout(std::move(layout)) {
    constexpr qint64 kLatestMs = qint64{1} << 50;
    ByteReader in(m_bytes);
    m_rows.resize(in.count());
    qint64 at = 0;
    QByteArray note;
    for (Row &row : m_rows) {
        at = stepped(at, in.number());
        const quint64 flags = in.number();
        if ((flags & kHasNewNote) != 0) {
            note = in.bytes().toByteArray();
        }
        row = {Instant(Duration(std::clamp(at, -kLatestMs, kLatestMs))), (flags & kIsStale) != 0,
               (flags & kHasFailed) != 0, note};
    }
    m_columns.reserve(m_layout->columns.size());
    while (m_columns.size() < m_layout->columns.size()) {
        const quint64 header = in.number();
        m_columns.emplace_back(header, in.take((header & kIsConstant) != 0 ? 0 : header >> kHeaderBits));
    }
    if (!in.isSound()) {
        m_rows.clear();
    }
}

SignalReport BlockReader::takeReport() {
    const Row &row = m_rows[m_next++];
    SignalReport report{.at = row.at, .parts = m_layout->parts};
    report.measures.reserve(std::ssize(m_columns));
    for (size_t index = 0; index < m_columns.size(); ++index) {
        const auto &[metric, part] = m_layout->columns[index];
        if (const double value = m_columns[index].next(); metric && std::isfinite(value)) {
            report.measures.append({*metric, part, value});
        }
    }
    if (!row.note.isEmpty()) {
        const auto note = json::decodeBytes<Note>(row.note);
        report.failure = note.failure;
        report.lines = note.lines;
    }
    return report;
}

void BlockReader::skipRow() {
    ++m_next;
    for (ColumnCursor &column : m_columns) {
        column.next();
    }
}

void BlockReader::moveTo(Table &table) {
    for (; m_next < m_rows.size(); ++m_next) {
        table.rows.push_back(m_rows[m_next]);
        for (ColumnCursor &column : m_columns) {
            const double value = column.next();
            table.values.push_back(std::isfinite(value) ? value : 0);
        }
    }
}

} // namespace fleet::history
