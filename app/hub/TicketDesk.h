#pragma once

#include "app/hub/Hub.h"
#include "models/ports/Tickets.h"

namespace fleet::hub {

enum class TicketState { Opening, Open, Closed, ClosedThere };
std::span<const EnumEntry<TicketState>> entriesOf(TicketState tag);

/// For an incident, or for a device that failed its validation.
struct Ticket {
    static constexpr const char *kRecordKind = "ticket";

    QString id;
    QString system;
    QString key;
    QString siteId;
    QString deviceId;
    QString incidentId;
    QString title;
    TicketState state = TicketState::Opening;
    TicketRef ref;
    Instant triedAt;   ///< When it was last asked for. From then on it may exist, whatever the reply was.
    Instant toldUntil; ///< Of its incident's timeline.
    QString sheetId;   ///< The device's latest tests, as far as the ticket knows.
    QString problem;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("system", self.system);
        field("key", self.key);
        field("site", self.siteId);
        field("device", self.deviceId);
        field("incident", self.incidentId);
        field("title", self.title);
        field("state", self.state);
        field("ref", self.ref.id);
        field("number", self.ref.number);
        field("tried_at", self.triedAt);
        field("told_until", self.toldUntil);
        field("sheet", self.sheetId);
        field("problem", self.problem);
    }
};

/// Keeps one ticket system in step with the fleet. It compares states, so an outage of either side loses nothing.
class TicketDesk {
public:
    TicketDesk(Hub &hub, const TicketSetting &setting);

    /// Blocks. A ticket system's failure is noted on its ticket, and is no error here.
    Result<> advance();

private:
    enum class Errand { Open, Follow, Close };

    struct Pace {
        Instant nextTry;
        Instant nextPoll;
        int failures = 0;
    };

    void backOff(Pace &pace, Errand errand, const Error &why);
    Result<> addNewCases(const Snapshot &snapshot);
    Result<> add(Ticket ticket, const QString &subject);
    Result<> open(Ticket &ticket, const Snapshot &snapshot);
    Result<> follow(Ticket &ticket, const Snapshot &snapshot);
    Result<> close(Ticket &ticket, const QString &lastWords);
    Result<> revalidate(const Ticket &ticket, const Snapshot &snapshot);
    [[nodiscard]] Result<TicketText> textOf(const Ticket &ticket, const FleetState &fleet) const;
    [[nodiscard]] Action intentOf(const Ticket &ticket, const ActionRequest &request, const Device *device) const;

    Hub &m_hub;
    TicketSetting m_setting;
    std::unique_ptr<TicketSystem> m_system;
    bool m_isLoaded = false;
    QMap<QString, Ticket> m_tickets;
    QHash<QString, Pace> m_paces;
    /// Each has its own pause: that old tickets cannot be read must not hold up a new page.
    QMap<Errand, Instant> m_pausedUntil;
    Instant m_quietUntil; ///< As the system has asked.
};

} // namespace fleet::hub
