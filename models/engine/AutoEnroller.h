#pragma once

#include "models/engine/Executor.h"
#include "models/engine/Mailbox.h"
#include "models/engine/Step.h"
#include "models/fleet/FleetState.h"

namespace fleet {

/// Under `enroll: automatic`, knocks at the BMC of each planned device and asks to enrol those that answer.
/// It asks once a device: after a failure or a cancel, a person decides.
class AutoEnroller {
public:
    AutoEnroller(const Services &services, Executor &executor, std::function<void()> wake);

    /// Starts a round of probes if one is due, and returns intents for the BMCs that have answered.
    QList<Action> poll(const FleetState &fleet, const Settings &settings);
    /// Probes that could still lead to an enrolment are out, and no whole round has come back yet.
    [[nodiscard]] bool isInFirstRound() const { return m_rounds <= 1 && m_outstanding > 0; }
    void stop() { m_stop.request_stop(); }

private:
    void startRound(const FleetState &fleet, const Settings &settings);

    Services m_services;
    Executor &m_executor;
    Mailbox<std::optional<Action>> m_answers;
    std::stop_source m_stop;
    int m_outstanding = 0;
    int m_rounds = 0;
    Instant m_nextRound;
};

} // namespace fleet
