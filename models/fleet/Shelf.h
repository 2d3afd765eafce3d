#pragma once

#include <QByteArray>
#include <QList>

#include <memory>
#include <mutex>
#include <span>
#include <unordered_map>

namespace fleet {

/// Records are compressed so many at a time: enough to share their words, and few enough to take one out quickly.
inline constexpr int kRecordsInBlock = 16;

[[nodiscard]] QByteArray packBlock(std::span<const QByteArray> bodies);
[[nodiscard]] QByteArray bodyInBlock(const QByteArray &block, int line);

/// The first rows of a table in their stored form, compressed, which takes a tenth of the memory. Any thread may call.
template <typename Record>
class Shelf {
public:
    using Pointer = std::shared_ptr<const Record>;
    using Read = Record (*)(const QByteArray &);

    Shelf(QList<QByteArray> blocks, Read read) : m_blocks(std::move(blocks)), m_read(read) {}

    [[nodiscard]] Pointer unpack(int row) const {
        return std::make_shared<const Record>(
            m_read(bodyInBlock(m_blocks[row / kRecordsInBlock], row % kRecordsInBlock)));
    }

    /// It stays unpacked for as long as the shelf lasts, since callers hold references.
    [[nodiscard]] const Pointer &keep(int row) const {
        const std::scoped_lock lock(m_mutex);
        Pointer &kept = m_kept[row];
        if (!kept) {
            kept = unpack(row);
        }
        return kept;
    }

    [[nodiscard]] int keptCount() const {
        const std::scoped_lock lock(m_mutex);
        return static_cast<int>(m_kept.size());
    }

private:
    QList<QByteArray> m_blocks;
    Read m_read;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<int, Pointer> m_kept;
};

} // namespace fleet
