#include "models/fleet/FleetState.h"

#include "models/base/Text.h"

#include <algorithm>

namespace fleet {

void FleetState::put(std::shared_ptr<const Device> device) {
    const QString before = m_devices.value(device->id).place.rackId;
    const QString after = device->place.rackId;
    const int row = m_devices.put(std::move(device));
    if (m_devices.at(row).lifecycle == Lifecycle::Validating) {
        m_validatingRows.insert(row, true);
    } else {
        m_validatingRows.remove(row);
    }
    if (const Device &stored = m_devices.at(row);
        stored.hold(HoldKind::Permit) != nullptr || stored.hold(HoldKind::Work) != nullptr) {
        m_inHandRows.insert(row, true);
    } else {
        m_inHandRows.remove(row);
    }
    if (before == after) {
        return;
    }
    if (!before.isEmpty()) {
        m_deviceRowsByRack[before].removeOne(row);
    }
    if (!after.isEmpty()) {
        m_deviceRowsByRack[after].append(row);
    }
}

void FleetState::put(Action action) {
    const int row = m_actions.put(std::move(action));
    index(row, m_actions.at(row));
}

void FleetState::index(int row, const Action &action) {
    m_briefs.note(row, action);
    if (action.isOpen()) {
        m_openActionRows.insert(row, true);
    } else {
        m_openActionRows.remove(row);
    }
    if (isFloorFact(action.kind) && (action.isOpen() || action.status == ActionStatus::Done)) {
        m_floorFactRows.insert(row, true);
    } else {
        m_floorFactRows.remove(row);
    }
    const auto note = [&](IdRows &latest, bool applies) {
        if (applies && row > latest.value(action.deviceId)) {
            latest.insert(action.deviceId, row);
        }
    };
    // One that is still running keeps its place.
    if (traitsOf(action.kind).reach != Reach::Records && !action.steps.isEmpty() &&
        openRun(action.deviceId) == nullptr) {
        m_latestRunRows.insert(action.deviceId,
                               action.isOpen() ? row : std::max(row, m_latestRunRows.value(action.deviceId)));
    }
    if (isAskedForAgain(action.kind)) {
        note(m_latestRowsByKind[action.kind], true);
    }
    note(m_latestEnrolmentRows, action.kind == ActionKind::Enrol && action.hasStarted());
    note(m_latestBurnInRows, action.kind == ActionKind::BurnIn && action.status != ActionStatus::Refused);
}

const Action *FleetState::latestOfKind(const QString &deviceId, ActionKind kind) const {
    const int row = m_latestRowsByKind.value(kind).value(deviceId);
    return row < 0 ? nullptr : &m_actions.at(row);
}

QList<const Device *> FleetState::devicesIn(const QString &rackId) const {
    QList<const Device *> found;
    for (const int row : deviceRowsIn(rackId)) {
        found.append(&m_devices.at(row));
    }
    const double direction = racks.value(rackId).isNumberedFromTop ? 1 : -1;
    std::ranges::stable_sort(found, {}, [direction](const Device *device) {
        return std::pair(!device->place.position, direction * device->place.position.value_or(0));
    });
    return found;
}

QList<const Action *> FleetState::openActions() const {
    QList<const Action *> open;
    for (auto row = m_openActionRows.keyBegin(); row != m_openActionRows.keyEnd(); ++row) {
        open.append(&m_actions.at(*row));
    }
    return open;
}

bool FleetState::isIdle() const {
    return std::ranges::all_of(openActions(),
                               [](const Action *action) { return action->status == ActionStatus::Waiting; });
}

const Action *FleetState::latestRun(const QString &deviceId) const {
    const int row = m_latestRunRows.value(deviceId);
    return row < 0 ? nullptr : &m_actions.at(row);
}

const Action *FleetState::openRun(const QString &deviceId) const {
    const int row = m_latestRunRows.value(deviceId);
    return row >= 0 && m_briefs.action(row).isOpen ? &m_actions.at(row) : nullptr;
}

QList<const Action *> FleetState::actionsOn(const QString &deviceId) const {
    QList<const Action *> found;
    for (const int row : m_briefs.actionsOn(deviceId)) {
        found.append(&m_actions.at(row));
    }
    return found;
}

const Action *FleetState::latestEnrolment(const QString &deviceId) const {
    const int row = m_latestEnrolmentRows.value(deviceId);
    return row < 0 ? nullptr : &m_actions.at(row);
}

const Action *FleetState::latestBurnIn(const QString &deviceId) const {
    const int row = m_latestBurnInRows.value(deviceId);
    return row < 0 ? nullptr : &m_actions.at(row);
}

QList<const Action *> FleetState::floorFacts() const {
    QList<const Action *> facts;
    for (auto row = m_floorFactRows.keyBegin(); row != m_floorFactRows.keyEnd(); ++row) {
        facts.append(&m_actions.at(*row));
    }
    // A replica has its own in earlier rows than the authority gave them.
    std::ranges::stable_sort(facts, {},
                             [](const Action *fact) { return fact->isOpen() ? Instant::max() : fact->endedAt; });
    return facts;
}

QList<const Device *> FleetState::devicesInHand() const {
    QList<const Device *> found;
    for (auto row = m_inHandRows.keyBegin(); row != m_inHandRows.keyEnd(); ++row) {
        found.append(&m_devices.at(*row));
    }
    return found;
}

QList<const Device *> FleetState::devicesAwaitingTests() const {
    QList<const Device *> awaiting;
    for (auto row = m_validatingRows.keyBegin(); row != m_validatingRows.keyEnd(); ++row) {
        const Device &device = m_devices.at(*row);
        if (m_latestBurnInRows.value(device.id) < m_latestEnrolmentRows.value(device.id)) {
            awaiting.append(&device);
        }
    }
    return awaiting;
}

Result<const Device *> FleetState::findDevice(const QString &nameOrId) const {
    if (const Device *device = m_devices.find(nameOrId)) {
        return device;
    }
    QList<const Device *> matches;
    for (const auto member : {&Device::name, &Device::serial}) {
        if (!matches.isEmpty() || nameOrId.isEmpty()) {
            break;
        }
        for (const auto &device : m_devices) {
            if (equalsIgnoringCase((*device).*member, nameOrId)) {
                matches.append(device.get());
            }
        }
    }
    if (matches.size() == 1) {
        return matches.front();
    }
    if (matches.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No device has the name, serial or id \"%1\".").arg(nameOrId),
                     Tr::tr("See \"fleetctl node list\".")};
    }
    QStringList choices;
    for (const Device *device : matches.first(std::min<qsizetype>(matches.size(), 10))) {
        choices.append(QString("%1 (%2)").arg(device->id, joinFilled({whereIs(*device), device->tenant}, ", ")));
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" names %2 devices.").arg(nameOrId, number(matches.size())),
                 Tr::tr("Give one by its id: %1.").arg(choices.join("; "))};
}

Result<const Action *> FleetState::findAction(const QString &id) const {
    if (const Action *action = m_actions.findByEndOfId(id)) {
        return action;
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not the id of one action.").arg(id),
                 Tr::tr("See \"fleetctl action list\".")};
}

QString FleetState::whereIs(const Device &device) const {
    const auto &position = device.place.position;
    return joinFilled(
        {siteOf(device).name, rackOf(device).name, position ? Tr::tr("U%1").arg(*position) : device.place.bay}, ", ");
}

} // namespace fleet
