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
    const Action &stored = m_actions.at(row);
    if (stored.isOpen()) {
        m_openActionRows.insert(row, true);
    } else {
        m_openActionRows.remove(row);
    }
    if (isFloorFact(stored.kind) && (stored.isOpen() || stored.status == ActionStatus::Done)) {
        m_floorFactRows.insert(row, true);
    } else {
        m_floorFactRows.remove(row);
    }
    const auto note = [&](ShardedHash<QString, int> &latest, bool applies) {
        if (applies && row > latest.value(stored.deviceId, -1)) {
            latest.insert(stored.deviceId, row);
        }
    };
    // One that is still running keeps its place.
    const Action *latest = latestRun(stored.deviceId);
    if (traitsOf(stored.kind).reach != Reach::Records && !stored.steps.isEmpty() &&
        (latest == nullptr || !latest->isOpen())) {
        m_latestRunRows.insert(stored.deviceId,
                               stored.isOpen() ? row : std::max(row, m_latestRunRows.value(stored.deviceId, -1)));
    }
    if (isAskedForAgain(stored.kind)) {
        const std::pair key(stored.deviceId, static_cast<int>(stored.kind));
        m_latestRowsByKind.insert(key, std::max(m_latestRowsByKind.value(key, -1), row));
    }
    note(m_latestEnrolmentRows, stored.kind == ActionKind::Enrol && stored.hasStarted());
    note(m_latestBurnInRows, stored.kind == ActionKind::BurnIn && stored.status != ActionStatus::Refused);
}

const Action *FleetState::latestOfKind(const QString &deviceId, ActionKind kind) const {
    const int row = m_latestRowsByKind.value({deviceId, static_cast<int>(kind)}, -1);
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
    const int row = m_latestRunRows.value(deviceId, -1);
    return row < 0 ? nullptr : &m_actions.at(row);
}

const Action *FleetState::latestEnrolment(const QString &deviceId) const {
    const int row = m_latestEnrolmentRows.value(deviceId, -1);
    return row < 0 ? nullptr : &m_actions.at(row);
}

const Action *FleetState::latestBurnIn(const QString &deviceId) const {
    const int row = m_latestBurnInRows.value(deviceId, -1);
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
        if (m_latestBurnInRows.value(device.id, -1) < m_latestEnrolmentRows.value(device.id, -1)) {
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
    QList<const Action *> matches;
    for (const auto &action : m_actions) {
        if (id.size() >= 6 && action->id.endsWith(id, Qt::CaseInsensitive)) {
            matches.append(action.get());
        }
    }
    if (matches.size() == 1) {
        return matches.front();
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
