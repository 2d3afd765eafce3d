#pragma once

#include <QHash>
#include <QList>

namespace fleet {

/// A hash that never forgets a key. The first write after a copy copies one shard, where QHash would copy everything.
template <typename Key, typename Value>
class ShardedHash {
public:
    [[nodiscard]] Value value(const Key &key, const Value &otherwise) const {
        return m_shards.isEmpty() ? otherwise : m_shards[shardOf(key)].value(key, otherwise);
    }
    void insert(const Key &key, const Value &value) {
        if (m_shards.isEmpty()) {
            m_shards.resize(kShards);
        }
        m_shards[shardOf(key)].insert(key, value);
    }

private:
    static constexpr size_t kShards = 256;

    /// Ids differ most at their ends, and hashing all of one twice would double the cost of a look-up.
    static qsizetype shardOf(const QString &id) {
        size_t mixed = 0;
        for (const QChar unit : QStringView(id).right(3)) {
            mixed = (mixed * 37) + unit.unicode();
        }
        return static_cast<qsizetype>(mixed % kShards);
    }
    static qsizetype shardOf(const std::pair<QString, int> &key) { return shardOf(key.first); }

    QList<QHash<Key, Value>> m_shards;
};

} // namespace fleet
