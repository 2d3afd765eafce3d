#pragma once

#include "app/common/StoreRelay.h"
#include "models/engine/Executor.h"
#include "models/ports/Collector.h"
#include "tests/faults/world/Floor.h"

namespace fleet::test {

/// The ports of a process that may die just before or just after any durable write, and whose work comes back late.
class Mortal final : public StoreRelay, public SecretStore, public Executor, public SignalSources {
public:
    Mortal(const Services &real, Floor &floor) : StoreRelay(real.store), m_secrets(real.secrets), m_floor(floor) {}

    Result<> commit(Batch batch) override {
        FLEET_TRY(m_floor.live());
        FLEET_TRY(StoreRelay::commit(std::move(batch)));
        afterCommit();
        return m_floor.live();
    }

    Result<Secret> get(const QString &name) override { return m_secrets.get(name); }
    Result<Secret> resolve(const QString & /*reference*/) override { return Secret(Server::kFactoryPassword); }
    Result<> put(const QMap<QString, Secret> &secrets) override {
        FLEET_TRY(m_floor.live());
        FLEET_TRY(m_secrets.put(secrets));
        return m_floor.live();
    }

    std::vector<std::unique_ptr<Collector>> makeCollectors(const CollectorContext & /*context*/) override { return {}; }

    void run(Lane /*lane*/, std::function<void()> work) override { m_waiting.append(std::move(work)); }
    void waitForDone() override {
        while (workSome()) {
        }
    }

    /// Does most of what waits, and leaves the rest for later. False if there was nothing.
    bool workSome() {
        const auto waiting = std::exchange(m_waiting, {});
        for (const auto &work : waiting) {
            if (m_floor.chance(10)) {
                m_waiting.append(work);
            } else {
                work();
            }
        }
        return !waiting.isEmpty();
    }

    std::function<void()> afterCommit;

private:
    SecretStore &m_secrets;
    Floor &m_floor;
    QList<std::function<void()>> m_waiting;
};

} // namespace fleet::test
