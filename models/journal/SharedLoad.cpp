#include "models/journal/SharedLoad.h"

#include "models/fleet/FleetLoader.h"
#include "models/journal/Replica.h"

namespace fleet {

Result<std::shared_ptr<const LoadedFleet>> Store::load() {
    FleetLoader loader;
    FLEET_ASSIGN(const qint64 cursor,
                 readSince(0, [&loader](QStringView kind, const QByteArray &body) { loader.take(kind, body); }));
    return std::make_shared<const LoadedFleet>(LoadedFleet{loader.finish(), cursor});
}

Result<std::shared_ptr<const LoadedFleet>> SharedLoad::of(Store &store) {
    const std::scoped_lock alone(m_loading);
    std::shared_ptr<const LoadedFleet> loaded;
    {
        const std::scoped_lock lock(m_keeping);
        loaded = std::exchange(m_kept, nullptr);
    }
    if (loaded) {
        LoadedFleet later = *loaded;
        FLEET_ASSIGN(later.cursor, store.readSince(later.cursor, [&later](QStringView kind, const QByteArray &body) {
            later.fleet.putStored(kind, body);
        }));
        loaded = std::make_shared<const LoadedFleet>(std::move(later));
    }
    // A generation never comes back, so if it is still the same, nothing was taken back since the first read.
    FLEET_ASSIGN(const QByteArray generation, store.localValue(kGenerationKey));
    if (std::exchange(m_generation, generation) != generation || !loaded) {
        FLEET_ASSIGN(loaded, store.Store::load());
    }
    const std::scoped_lock lock(m_keeping);
    m_kept = loaded;
    m_eventsSince = 0;
    return loaded;
}

void SharedLoad::noteEvents(qint64 count) {
    constexpr qint64 kFarBehind = 10'000;
    const std::scoped_lock lock(m_keeping);
    m_eventsSince += count;
    if (m_eventsSince > kFarBehind) {
        m_kept.reset();
    }
}

} // namespace fleet
