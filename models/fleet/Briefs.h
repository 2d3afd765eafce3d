#pragma once

#include "models/base/IdRows.h"
#include "models/engine/Action.h"
#include "models/health/Incident.h"

namespace fleet {

/// Its texts are numbers for Briefs::text().
struct ActionBrief {
    Instant createdAt;
    Instant startedAt;
    Instant endedAt;
    ActionKind kind = ActionKind::Refresh;
    ActionStatus status = ActionStatus::Queued;
    int deviceId = 0;
    int actor = 0;
    int holder = 0; ///< The tenant whose custody its author saw the device in, if any.
    bool isOpen = false;

    [[nodiscard]] bool hasStarted() const { return startedAt != Instant{}; }
};

struct IncidentBrief {
    Instant openedAt;
    Instant resolvedAt;
    int deviceId = 0;
    bool isOpen = false;
    bool hasParent = false;
    bool repeatsSerial = false; ///< Another incident had already named the serial of one of its parts.

    [[nodiscard]] bool touches(Instant from, Instant to) const {
        return openedAt < to && (isOpen || resolvedAt >= from);
    }
};

/// A few facts of every action and incident, by its row, so that a year's history can be searched without being
/// unpacked.
class Briefs {
public:
    void note(int row, const Action &action);
    void note(int row, const Incident &incident);

    [[nodiscard]] const ActionBrief &action(int row) const { return m_actions.at(row); }
    [[nodiscard]] const IncidentBrief &incident(int row) const { return m_incidents.at(row); }
    /// Number 0 is the empty text.
    [[nodiscard]] QString text(int number) const { return number == 0 ? QString() : m_texts.at(number - 1); }
    [[nodiscard]] int textCount() const { return m_texts.size() + 1; }

    // All of these give rows in order.
    [[nodiscard]] QList<int> actionsOn(const QString &deviceId) const { return m_actionsOn.rowsOf(deviceId); }
    [[nodiscard]] QList<int> incidentsOn(const QString &deviceId) const { return m_incidentsOn.rowsOf(deviceId); }
    [[nodiscard]] QList<int> incidentsNaming(const QString &serial) const;
    [[nodiscard]] QList<int> actionsWhere(const std::function<bool(const ActionBrief &)> &fits) const;
    [[nodiscard]] QList<int> incidentsWhere(const std::function<bool(const IncidentBrief &)> &fits) const;

private:
    int numberOf(const QString &text);

    PagedList<ActionBrief> m_actions;
    PagedList<IncidentBrief> m_incidents;
    PagedList<QString> m_texts;
    IdRows m_numbers;
    IdChains m_actionsOn;
    IdChains m_incidentsOn;
    IdChains m_incidentsBySerial;
};

} // namespace fleet
