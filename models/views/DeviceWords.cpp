#include "models/views/DeviceWords.h"

#include "models/fleet/Query.h"

#include <QtConcurrentRun>

namespace fleet {

void DeviceWords::follow(const FleetState &fleet) {
    constexpr int kLargeFleet = 5000;
    if (fleet.devices().size() < kLargeFleet || (m_making && !m_making->isFinished())) {
        return;
    }
    if (m_making) {
        m_words = m_making->takeResult();
        m_making.reset();
    }
    const QList<int> changed = fleet.devices().rowsChangedSince(std::exchange(m_devices, fleet.devices()));
    if (!m_words.isEmpty() && changed.size() < kLargeFleet && fleet.racks.isSharedWith(m_racks) &&
        fleet.types.isSharedWith(m_types)) {
        m_words.resize(m_devices.size());
        for (const int row : changed) {
            if (QByteArray words = Query::wordsOf(m_devices.at(row), fleet); words != m_words.at(row)) {
                m_words[row] = std::move(words);
            }
        }
        return;
    }
    m_words.clear();
    m_racks = fleet.racks;
    m_types = fleet.types;
    m_making = QtConcurrent::run([fleet] {
        QList<QByteArray> words;
        words.reserve(fleet.devices().size());
        for (const auto &device : fleet.devices()) {
            words.append(Query::wordsOf(*device, fleet));
        }
        return words;
    });
}

} // namespace fleet
