#pragma once

#include "models/fleet/FleetState.h"

#include <QFuture>

namespace fleet {

/// Query::wordsOf() for each device of a large fleet, so that a search reads one short text a row and not seven.
/// They are made on another thread, and until then a search does without.
class DeviceWords {
public:
    /// Call it before each search.
    void follow(const FleetState &fleet);
    /// For a row of FleetState::devices(). None until they are ready.
    [[nodiscard]] const QByteArray *at(int row) const { return row < m_words.size() ? &m_words[row] : nullptr; }

private:
    QList<QByteArray> m_words;
    std::optional<QFuture<QList<QByteArray>>> m_making;
    // What they are, or are being, made from.
    RecordTable<Device> m_devices;
    RecordTable<Rack> m_racks;
    RecordTable<DeviceType> m_types;
};

} // namespace fleet
