#pragma once

#include "backends/files/Files.h"
#include "backends/sql/SqlStore.h"
#include "models/base/Fence.h"

#include <thread>

namespace fleet {

/// The right to run a store's engine. For SQLite it is the file `engine.lock`. For PostgreSQL it is a lease, which
/// lapses unless it is renewed, and which fences both the store's commits and this program's writes to hardware.
class EngineLock {
public:
    static constexpr Duration kLease = 8s;

    explicit EngineLock(SqlStore &store);
    ~EngineLock();
    Q_DISABLE_COPY_MOVE(EngineLock)

    /// False if another has it.
    Result<bool> tryLock();
    /// For work that needs the engine stopped.
    Result<> lockOrRefuse();
    /// Once it has been locked.
    [[nodiscard]] bool isLost() const { return m_fence && m_fence->hasLapsed(); }

private:
    Result<bool> tryLease();
    void keepRenewing(const std::stop_token &stop);

    SqlStore &m_store;
    FileLock m_file;
    sql::Database m_database; ///< Its own connection, so that no commit delays a renewal.
    qint64 m_token = 0;
    std::unique_ptr<Fence> m_fence;
    std::jthread m_renewer;
};

} // namespace fleet
