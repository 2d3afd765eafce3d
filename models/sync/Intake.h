#pragma once

#include "models/engine/Guards.h"
#include "models/sync/HubSettings.h"
#include "models/sync/Protocol.h"

namespace fleet {

/// Doing it late, or a second time, endangers nothing.
bool isProtective(ActionKind kind);

/// The hub's door. It gives each intent its true author and site, and marks those that it refuses: they go into the
/// journal all the same, which is where their authors learn of it. The guards judge the rest.
class Intake {
public:
    Intake(const FleetState &fleet, const Grant &grant, const SecondPerson &policy, Instant now)
        : m_fleet(fleet), m_grant(grant), m_policy(policy), m_now(now) {}

    /// In the same order.
    [[nodiscard]] QList<Action> admit(const QList<SentIntent> &arrivals);
    /// At a satellite, for what its hub has admitted: only their age and their rivals are judged again.
    [[nodiscard]] QList<Action> readmit(const QList<SentIntent> &arrivals);

private:
    void noteRecent();
    [[nodiscard]] Action ruled(const SentIntent &sent, Action action, Ruling ruling) const;
    [[nodiscard]] Action admitOne(const SentIntent &sent);
    [[nodiscard]] Ruling checkReach(Action &action) const;
    [[nodiscard]] Ruling checkAge(const SentIntent &sent, Action &action) const;
    [[nodiscard]] Ruling checkRivals(const SentIntent &sent, const Action &action) const;
    void askForSecondPerson(QList<Action> &actions) const;

    const FleetState &m_fleet;
    const Grant &m_grant;
    const SecondPerson &m_policy;
    Instant m_now;
    QList<const Action *> m_recent;
    QMultiHash<QString, const Action *> m_recentByDevice;
    QSet<QString> m_arrived;
};

} // namespace fleet
