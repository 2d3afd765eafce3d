#include "backends/sql/EngineLock.h"

#include <QFileInfo>

namespace fleet {
namespace {

constexpr Duration kRenewal = 1s;
/// We stop acting this long before another may start.
constexpr Duration kMargin = 2s;

} // namespace

EngineLock::EngineLock(SqlStore &store)
    : m_store(store), m_file(QFileInfo(store.path()).path() + "/engine.lock"), m_database(store.path()) {}

// NOLINTNEXTLINE(bugprone-exception-escape): guarded() catches what the statement throws.
EngineLock::~EngineLock() {
    m_renewer = {};
    if (m_token != 0) {
        m_store.setLease(0);
        std::ignore = m_database.guarded([this] {
            return m_database.prepare("UPDATE lease SET expires_at = '-infinity' WHERE token = ?").bind(m_token).step();
        });
    }
}

Result<bool> EngineLock::tryLock() {
    if (!m_file.tryLock()) {
        return false;
    }
    return m_store.isShared() ? tryLease() : true;
}

Result<> EngineLock::lockOrRefuse() {
    FLEET_ASSIGN(const bool isOurs, tryLock());
    if (!isOurs) {
        return Error{ErrorKind::Usage, Tr::tr("An engine is still running on this store."),
                     Tr::tr("Stop the hub and the console, and retry.")};
    }
    return {};
}

Result<bool> EngineLock::tryLease() {
    FLEET_ASSIGN(const bool isLeased, m_store.isLeased());
    if (isLeased) {
        return false;
    }
    FLEET_TRY(m_database.open(":/migrations/store"));
    qint64 token = 0;
    Duration askedAt{};
    // As a writer, so that each commit of the last holder's is either before this or refused.
    FLEET_TRY(m_database.write([&] {
        askedAt = Fence::uptime();
        auto take = m_database.prepare("UPDATE lease SET token = token + 1, expires_at = clock_timestamp() + ? * "
                                       "interval '1ms' WHERE expires_at < clock_timestamp() RETURNING token");
        token = take.bind(qint64{kLease.count()}).step() ? take.integer(0) : 0;
    }));
    m_token = token;
    if (m_token != 0) {
        m_fence = std::make_unique<Fence>(askedAt + kLease - kMargin);
        m_store.setLease(m_token);
        m_renewer = std::jthread([this](const std::stop_token &stop) { keepRenewing(stop); });
    }
    return m_token != 0;
}

void EngineLock::keepRenewing(const std::stop_token &stop) {
    while (systemClock().sleep(kRenewal, stop) && !m_fence->hasLapsed()) {
        const Duration askedAt = Fence::uptime();
        const auto isRenewed = m_database.guarded([this] {
            return m_database
                .prepare("UPDATE lease SET expires_at = clock_timestamp() + ? * interval '1ms' WHERE token = ? "
                         "RETURNING token")
                .bind(qint64{kLease.count()}, m_token)
                .step();
        });
        if (isRenewed) {
            m_fence->extendTo(*isRenewed ? askedAt + kLease - kMargin : 0ms);
        }
    }
}

} // namespace fleet
