#pragma once

#include "backends/hub/HubStore.h"
#include "backends/temporal/Client.h"
#include "models/engine/StepTicket.h"
#include "models/views/Snapshot.h"

#include <thread>

namespace fleet::temporal {

/// Answers workflow tasks and carries out steps, on threads of its own, until it is destroyed.
class Worker {
public:
    /// `snapshot` gives the fleet as the journal has it now. With `runsSteps` false, it only decides.
    Worker(std::shared_ptr<Client> client, const Services &services, HubStore &tickets,
           std::function<Result<Snapshot>()> snapshot, bool runsSteps);
    /// It finishes the writes that it has begun.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    [[nodiscard]] qint64 stepsDone() const { return m_stepsDone; }

private:
    void keep(const std::function<Result<>(const std::stop_token &)> &work);
    Result<> serve(const QString &queue, const std::stop_token &stop);
    Result<StepReport> carryOut(const Activity &activity, const std::stop_token &stop);
    Result<StepReport> call(const Activity &activity, const StepTicket &ticket, const std::stop_token &stop);

    std::shared_ptr<Client> m_client;
    Services m_services;
    HubStore &m_tickets;
    std::function<Result<Snapshot>()> m_snapshot;
    std::atomic<qint64> m_stepsDone = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace fleet::temporal
