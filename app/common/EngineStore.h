#pragma once

#include "app/common/StoreRelay.h"
#include "backends/sql/SqlStore.h"

namespace fleet {

/// A store as its engine sees it. Of the sites that satellites run there is only the name, so nothing can act on them.
class EngineStore final : public StoreRelay {
public:
    explicit EngineStore(SqlStore &store) : StoreRelay(store), m_whole(store) {}

    Result<std::shared_ptr<const LoadedFleet>> load() override;
    Result<QList<Action>> outbox() override;
    Result<> commit(Batch batch) override;

private:
    SqlStore &m_whole;
    QStringList m_unloaded; ///< One of these that has since been taken over waits for the next engine.
};

} // namespace fleet
