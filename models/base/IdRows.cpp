#include "models/base/IdRows.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace fleet {
namespace {

using Uuid = std::pair<quint64, quint64>;

constexpr size_t kShards = 256;
constexpr size_t kUuidLength = 36;
constexpr std::string_view kDigits = "0123456789abcdef";
constexpr quint8 kNoDigit = 0x10;
constexpr std::array<quint8, 4> kDashPlaces{8, 13, 18, 23};
constexpr std::array<quint8, 16> kHighPlaces{0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17};
constexpr std::array<quint8, 16> kLowPlaces{19, 20, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35};
constexpr auto kValues = [] {
    std::array<quint8, 128> values{};
    values.fill(kNoDigit);
    for (size_t value = 0; value < kDigits.size(); ++value) {
        values[static_cast<unsigned char>(kDigits[value])] = static_cast<quint8>(value);
    }
    return values;
}();

/// Only the one spelling that we write, so that two ids are the same here exactly if their texts are.
std::optional<Uuid> uuidOf(QStringView id) {
    if (std::cmp_not_equal(id.size(), kUuidLength) ||
        std::ranges::any_of(kDashPlaces, [id](int place) { return id[place] != u'-'; })) {
        return std::nullopt;
    }
    Uuid uuid;
    unsigned units = 0;
    unsigned values = 0;
    const auto take = [&](quint64 &half, char16_t unit) {
        const quint8 value = kValues[unit % kValues.size()];
        units |= unit;
        values |= value;
        half = (half << 4U) | value;
    };
    for (size_t digit = 0; digit < kHighPlaces.size(); ++digit) {
        take(uuid.first, id.utf16()[kHighPlaces[digit]]);
        take(uuid.second, id.utf16()[kLowPlaces[digit]]);
    }
    return units < kValues.size() && values < kNoDigit ? std::optional(uuid) : std::nullopt;
}

std::array<char, kUuidLength> textOf(Uuid uuid) {
    std::array<char, kUuidLength> text{};
    text.fill('-');
    for (size_t digit = kHighPlaces.size(); digit > 0; --digit, uuid.first >>= 4U, uuid.second >>= 4U) {
        text[kHighPlaces[digit - 1]] = kDigits[uuid.first % kDigits.size()];
        text[kLowPlaces[digit - 1]] = kDigits[uuid.second % kDigits.size()];
    }
    return text;
}

qsizetype shardOf(const Uuid &uuid) {
    return static_cast<qsizetype>(uuid.second % kShards);
}

qsizetype shardOf(const QString &id) {
    return static_cast<qsizetype>(qHash(QStringView(id).right(4)) % kShards);
}

template <typename Key>
int valueIn(const QList<QHash<Key, int>> &shards, const Key &key) {
    return shards.isEmpty() ? -1 : shards[shardOf(key)].value(key, -1);
}

template <typename Key>
void insertIn(QList<QHash<Key, int>> &shards, const Key &key, int row) {
    if (shards.isEmpty()) {
        shards.resize(kShards);
    }
    shards[shardOf(key)].insert(key, row);
}

} // namespace

int IdRows::value(const QString &id) const {
    const auto uuid = uuidOf(id);
    return uuid ? valueIn(m_uuids, *uuid) : valueIn(m_others, id);
}

void IdRows::insert(const QString &id, int row) {
    if (const auto uuid = uuidOf(id)) {
        insertIn(m_uuids, *uuid, row);
    } else {
        insertIn(m_others, id, row);
    }
}

QList<int> IdRows::containing(const QString &text) const {
    QList<int> rows;
    const std::string wanted = text.toLower().toStdString();
    const bool mayBeInUuid = wanted.find_first_not_of("0123456789abcdef-") == std::string::npos;
    for (qsizetype shard = 0; mayBeInUuid && shard < m_uuids.size(); ++shard) {
        for (auto entry = m_uuids[shard].begin(); entry != m_uuids[shard].end(); ++entry) {
            if (const auto id = textOf(entry.key()); std::string_view(id.data(), id.size()).find(wanted) < id.size()) {
                rows.append(*entry);
            }
        }
    }
    for (const auto &shard : m_others) {
        for (auto entry = shard.begin(); entry != shard.end(); ++entry) {
            if (entry.key().contains(text, Qt::CaseInsensitive)) {
                rows.append(*entry);
            }
        }
    }
    std::ranges::sort(rows);
    return rows;
}

void IdChains::add(const QString &id, int row) {
    const int link = m_links.size();
    m_links.set(link, {row, m_lastLinks.value(id)});
    m_lastLinks.insert(id, link);
}

QList<int> IdChains::rowsOf(const QString &id) const {
    QList<int> rows;
    for (int link = m_lastLinks.value(id); link >= 0; link = m_links.at(link).earlier) {
        rows.append(m_links.at(link).row);
    }
    std::ranges::reverse(rows);
    return rows;
}

} // namespace fleet
