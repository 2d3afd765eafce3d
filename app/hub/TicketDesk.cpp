#include "app/hub/TicketDesk.h"

#include "backends/itsm/Connector.h"
#include "models/base/Text.h"
#include "models/tickets/TicketWriting.h"
#include "models/views/IncidentQueue.h"

#include <QUuid>

namespace fleet::hub {
namespace {

constexpr Duration kLongestPause = 15min;

QString uuidOf(const QString &text) {
    return QUuid::createUuidV5({}, text).toString(QUuid::WithoutBraces);
}

bool isLive(const Ticket &ticket) {
    return ticket.state == TicketState::Opening || ticket.state == TicketState::Open;
}

/// How it ended. None while it goes on.
std::optional<QString> outcomeOf(const Ticket &ticket, const FleetState &fleet) {
    if (!ticket.incidentId.isEmpty()) {
        const Incident &incident = fleet.incidents().value(ticket.incidentId);
        return incident.isOpen() && !incident.id.isEmpty()
                   ? std::nullopt
                   : std::optional(Tr::tr("Resolved. %1").arg(incident.outcome));
    }
    switch (fleet.devices().value(ticket.deviceId).lifecycle) {
    case Lifecycle::Available:
        return Tr::tr("It has passed its tests, and is online.");
    case Lifecycle::Retired:
        return Tr::tr("It has been retired.");
    default:
        return std::nullopt;
    }
}

} // namespace

std::span<const EnumEntry<TicketState>> entriesOf(TicketState /*tag*/) {
    static constexpr EnumEntry<TicketState> kEntries[] = {{TicketState::Opening, "opening"},
                                                          {TicketState::Open, "open"},
                                                          {TicketState::Closed, "closed"},
                                                          {TicketState::ClosedThere, "closed-there"}};
    return kEntries;
}

TicketDesk::TicketDesk(Hub &hub, const TicketSetting &setting)
    : m_hub(hub), m_setting(setting),
      m_system(Connector::make({hub.web(), hub.services().secrets, setting, hub.settings().caFile})) {}

Result<> TicketDesk::advance() {
    if (!m_isLoaded) {
        FLEET_ASSIGN(const QList<Ticket> stored, m_hub.store().all<Ticket>());
        for (const Ticket &ticket : stored) {
            if (ticket.system == m_setting.name) {
                m_tickets.insert(ticket.id, ticket);
            }
        }
        m_isLoaded = true;
    }
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    FLEET_TRY(addNewCases(snapshot));
    for (Ticket &ticket : m_tickets) {
        if (!isLive(ticket) || m_hub.stopping.stop_requested()) {
            continue;
        }
        const Errand later = outcomeOf(ticket, snapshot.fleet) ? Errand::Close : Errand::Follow;
        const Errand errand = ticket.state == TicketState::Opening ? Errand::Open : later;
        if (std::max({m_quietUntil, m_pausedUntil.value(errand), m_paces[ticket.id].nextTry}) > m_hub.now()) {
            continue;
        }
        const QByteArray before = json::encode(ticket);
        const Result<> done = ticket.state == TicketState::Opening ? open(ticket, snapshot) : follow(ticket, snapshot);
        Pace &pace = m_paces[ticket.id];
        ticket.problem = done ? QString() : done.error().text();
        pace.failures = done ? 0 : pace.failures + 1;
        if (!done) {
            backOff(pace, errand, done.error());
        }
        FLEET_TRY(json::encode(ticket) == before ? Result<>() : m_hub.store().put(ticket));
    }
    return {};
}

void TicketDesk::backOff(Pace &pace, Errand errand, const Error &why) {
    const Duration pause =
        std::min(kLongestPause, std::min<Duration>(m_setting.poll, 5s) * (1 << std::min(pace.failures - 1, 10)));
    pace.nextTry = m_hub.now() + pause;
    m_quietUntil = m_hub.now() + m_system->retryAfter();
    // What is wrong with the system or the account is likely wrong for every ticket. The others go first next time, in
    // case it is this one alone.
    if (why.kind != ErrorKind::Rejected && why.kind != ErrorKind::Unsupported) {
        m_pausedUntil.insert(errand, m_hub.now() + (pause / 2));
    }
}

Result<> TicketDesk::addNewCases(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    for (const Incident *incident : fleet.openIncidents()) {
        if (incident->severity() >= m_setting.leastSeverity && causeOf(fleet, *incident) == nullptr) {
            FLEET_TRY(add({.siteId = incident->siteId,
                           .deviceId = incident->deviceId,
                           .incidentId = incident->id,
                           .title = incident->title},
                          incident->id));
        }
    }
    // A device has a ticket for as long as one is live, and a closed one speaks for the tests that it knew of.
    QSet<QString> covered;
    for (const Ticket &ticket : std::as_const(m_tickets)) {
        const Device &device = fleet.devices().value(ticket.deviceId);
        const bool isAboutRepair =
            ticket.incidentId.isEmpty() || fleet.incidents().value(ticket.incidentId).hasLadder();
        if (isAboutRepair &&
            (isLive(ticket) || (ticket.state == TicketState::ClosedThere && ticket.sheetId == device.testSheetId))) {
            covered.insert(ticket.deviceId);
        }
    }
    for (const auto &device : fleet.devices()) {
        if (device->lifecycle != Lifecycle::Repair || m_setting.leastSeverity > Severity::Warning ||
            covered.contains(device->id)) {
            continue;
        }
        const Action *run = fleet.latestRun(device->id);
        const bool isPartOfMore =
            std::ranges::any_of(fleet.openIncidentsOn(device->id),
                                [&fleet](const Incident *incident) { return causeOf(fleet, *incident) != nullptr; });
        if (!isPartOfMore && (run == nullptr || !run->isOpen())) {
            FLEET_TRY(add({.siteId = device->siteId,
                           .deviceId = device->id,
                           .title = device->findings.value(0).text,
                           .sheetId = device->testSheetId},
                          uuidOf(device->id + device->testSheetId + number(device->watch.repairs.size()))));
        }
    }
    return {};
}

Result<> TicketDesk::add(Ticket ticket, const QString &subject) {
    ticket.system = m_setting.name;
    ticket.key = "fleet-" + subject;
    ticket.id = m_setting.name + u'-' + subject;
    if (!m_tickets.contains(ticket.id)) {
        FLEET_TRY(m_hub.store().put(ticket));
        m_tickets.insert(ticket.id, ticket);
    }
    return {};
}

Result<TicketText> TicketDesk::textOf(const Ticket &ticket, const FleetState &fleet) const {
    FLEET_ASSIGN(TicketText text, ticket.incidentId.isEmpty() ? ticketFor(fleet, fleet.devices().value(ticket.deviceId))
                                                              : ticketFor(fleet, m_hub.services().store,
                                                                          fleet.incidents().value(ticket.incidentId)));
    text.key = ticket.key;
    return text;
}

Action TicketDesk::intentOf(const Ticket &ticket, const ActionRequest &request, const Device *device) const {
    Action intent = makeIntent(request, device, m_hub.now());
    intent.id =
        uuidOf(ticket.id + nameOf(request.kind) + request.reason); // The same after a crash, so it is done once.
    intent.actor = "ticket:" + m_setting.name;
    intent.incidentId = ticket.incidentId;
    return intent;
}

Result<> TicketDesk::open(Ticket &ticket, const Snapshot &snapshot) {
    const std::stop_token stop = m_hub.stopping.get_token();
    // Even the first time: a hub that has been restored does not remember asking.
    FLEET_ASSIGN(std::optional<TicketRef> found, m_system->find(ticket.key, stop));
    if (!found && ticket.triedAt != Instant{} && m_hub.now() < ticket.triedAt + m_system->searchLag()) {
        m_paces[ticket.id].nextTry = m_hub.now() + std::min(m_setting.poll, m_system->searchLag() / 4);
        return {};
    }
    if (!found) {
        FLEET_ASSIGN(const TicketText text, textOf(ticket, snapshot.fleet));
        ticket.triedAt = m_hub.now();
        FLEET_TRY(m_hub.store().put(ticket));
        const auto made = m_system->create(text, stop);
        ticket.triedAt = m_hub.now();
        FLEET_TRY(made);
        found = *made;
        const QList<IncidentNote> &notes = snapshot.fleet.incidents().value(ticket.incidentId).notes;
        ticket.toldUntil = notes.isEmpty() ? Instant{} : notes.last().at;
    }
    if (!ticket.incidentId.isEmpty()) {
        FLEET_TRY(m_hub.submit({intentOf(
            ticket, {.kind = ActionKind::Note, .reason = Tr::tr("Ticket %1 is open.").arg(found->number)}, nullptr)}));
    }
    ticket.ref = *found;
    ticket.state = TicketState::Open;
    m_paces[ticket.id].nextPoll = m_hub.now() + m_setting.poll;
    return {};
}

Result<> TicketDesk::follow(Ticket &ticket, const Snapshot &snapshot) {
    const std::stop_token stop = m_hub.stopping.get_token();
    const Incident &incident = snapshot.fleet.incidents().value(ticket.incidentId);
    const Device &device = snapshot.fleet.devices().value(ticket.deviceId);
    if (const auto outcome = outcomeOf(ticket, snapshot.fleet)) {
        return close(ticket, joinFilled({newsSince(incident, ticket.toldUntil), *outcome}, "\n"));
    }
    Pace &pace = m_paces[ticket.id];
    if (m_hub.now() < pace.nextPoll) { // News goes in batches, so that a ladder is not twenty comments.
        return {};
    }
    FLEET_ASSIGN(const bool isClosed, m_system->isClosed(ticket.ref, stop));
    pace.nextPoll = m_hub.now() + m_setting.poll;
    const QString news = newsSince(incident, ticket.toldUntil);
    if (isClosed) {
        FLEET_TRY(revalidate(ticket, snapshot));
        ticket.state = TicketState::ClosedThere;
        ticket.sheetId = device.testSheetId;
        return {};
    }
    const bool hasFailedAgain =
        incident.id.isEmpty() && device.lifecycle == Lifecycle::Repair && device.testSheetId != ticket.sheetId;
    if (!news.isEmpty() || hasFailedAgain) {
        FLEET_ASSIGN(const TicketText text, textOf(ticket, snapshot.fleet));
        FLEET_TRY(m_system->update(ticket.ref, text, hasFailedAgain ? text.description : news, stop));
        ticket.toldUntil = incident.notes.isEmpty() ? Instant{} : incident.notes.last().at;
        ticket.sheetId = device.testSheetId;
    }
    return {};
}

Result<> TicketDesk::close(Ticket &ticket, const QString &lastWords) {
    const std::stop_token stop = m_hub.stopping.get_token();
    // A second resolve does no harm in PagerDuty, so none waits for its other API and that one's key.
    const Result<bool> isClosed =
        m_setting.kind == TicketKind::PagerDuty ? Result<bool>(false) : m_system->isClosed(ticket.ref, stop);
    if (!isClosed.failedWith(ErrorKind::Unsupported)) { // One that was deleted there has nothing left to close.
        FLEET_TRY(isClosed);
        FLEET_TRY(*isClosed ? Result<>() : m_system->close(ticket.ref, lastWords, stop));
    }
    ticket.state = TicketState::Closed;
    return {};
}

Result<> TicketDesk::revalidate(const Ticket &ticket, const Snapshot &snapshot) {
    const Incident &incident = snapshot.fleet.incidents().value(ticket.incidentId);
    const Device *device = snapshot.fleet.devices().find(ticket.deviceId);
    const QString reason = Tr::tr("Ticket %1 was closed.").arg(ticket.ref.number);
    QList<Action> intents;
    if (!incident.id.isEmpty()) {
        intents.append(intentOf(ticket, {.kind = ActionKind::Note, .reason = reason}, nullptr));
    }
    if (device != nullptr && device->lifecycle == Lifecycle::Repair) {
        intents.append(intentOf(ticket, {.kind = ActionKind::BurnIn, .reason = reason}, device));
    } else if (incident.awaitsApproval() && incident.ladder.isHeld && incident.ladder.rung < Remedy::GpuReset) {
        // It is out of work and waits for a diagnosis, so an approval can lead only to its load test.
        intents.append(intentOf(ticket, {.kind = ActionKind::ApproveRemedy, .reason = reason}, nullptr));
    } else if (!incident.id.isEmpty() && !incident.hasLadder()) { // It is refused if the fault is still there.
        intents.append(intentOf(ticket, {.kind = ActionKind::Resolve, .reason = reason}, nullptr));
    }
    return m_hub.submit(intents);
}

} // namespace fleet::hub
