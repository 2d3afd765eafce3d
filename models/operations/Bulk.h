#pragma once

#include "models/ports/Workspace.h"

namespace fleet {

/// The actions that one person asked for at one moment. It is read from the actions themselves, so it is the same in
/// every program and after any restart.
class Bulk {
public:
    /// The whole of the request that `member` belongs to.
    static Bulk around(const FleetState &fleet, const Action &member);
    /// As they stand in `fleet`. One that has not reached it yet is as it was sent.
    Bulk(const FleetState &fleet, const QList<Action> &intents);

    [[nodiscard]] const QList<Action> &actions() const { return m_actions; }
    [[nodiscard]] QList<Action> open() const;
    /// Failed, refused or expired. What somebody cancelled is not among them.
    [[nodiscard]] QList<Action> failed() const;
    [[nodiscard]] QList<Action> cancelled() const;
    /// "12 done, 3 failed".
    [[nodiscard]] QString tally() const;

private:
    QList<Action> m_actions;
};

QStringList devicesOf(const QList<Action> &actions);
/// How far the action has taken its device.
QString progressLeftBy(const Action &action);
/// Whether work can land on the device now, and if not, what keeps it off.
QString serviceText(const Device &device);

/// Cancels them all in one transaction, so that none starts in the place of another. One that has ended meanwhile is
/// no error.
Result<> cancelTogether(Workspace &workspace, const QList<Action> &actions);

} // namespace fleet
