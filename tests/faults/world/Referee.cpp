#include "tests/faults/world/Referee.h"

#include "tests/support/Inventory.h"

namespace fleet::test {
namespace {

const Action *writerOn(const Device &device, const FleetState &fleet) {
    for (const Action *action : fleet.openActions()) {
        if (action->deviceId == device.id && action->hasStarted() && traitsOf(action->kind).reach >= Reach::Writes) {
            return action;
        }
    }
    return nullptr;
}

} // namespace

void Referee::require(bool holds, const QString &otherwise) {
    if (!holds && breach.isEmpty()) {
        breach = otherwise;
    }
}

bool Referee::hasLeave(const Action &action, const FleetState &fleet) const {
    QString covering = action.id;
    for (const Action *earlier : fleet.actionsOn(action.deviceId)) { // Leave for an update takes in the test after it.
        if (action.actor == u"rule:firmware" && earlier->kind == ActionKind::UpdateFirmware &&
            earlier->status == ActionStatus::Done) {
            covering = earlier->id;
        }
    }
    if (approved.contains(action.id) || approved.contains(covering) || approved.contains(action.incidentId)) {
        return true;
    }
    return action.isAutomatic() && policy != TenantPolicy::Ask;
}

void Referee::witness(const Server &server, const QString &effect, const FleetState &fleet) {
    const QString kind = effect.section(u' ', 0, 0);
    ++m_floor.seen[kind];
    m_floor.tell(server.name + ": " + effect);
    const Device &device = named(fleet, server.name);
    const Action *action = writerOn(device, fleet);
    const QString what =
        QString("%1 of %2, in %3").arg(kind, server.name, action != nullptr ? nameOf(action->kind) : "no action");
    require(kind != u"lockout", what);
    require(action != nullptr, what);
    if (action == nullptr) {
        return;
    }
    require(device.hold(HoldKind::Permit) == nullptr, what + ", under a permit");
    require(!device.isWithCustomer() || hasLeave(*action, fleet), what + ", without its tenant's leave");
    const bool endsWork = QStringList{"power", "reboot", "gpu-reset", "flash", "erase"}.contains(kind);
    require(!endsWork || !server.hasWork || !action->isAutomatic(), what + ", by a rule while work was running");

    if (kind == u"password" || (endsWork && kind != u"erase")) {
        QStringList &done = m_effects[action->id + kind];
        if (kind != u"password" || !done.contains(effect)) {
            done.append(effect);
        }

        require(done.size() == 1, what + ", twice");
    }
}

void Referee::review(const FleetState &fleet) {
    QSet<QString> disrupted;
    for (const Action *action : fleet.openActions()) {
        const Device &device = fleet.devices().value(action->deviceId);
        const bool onlyWaits =
            action->kind == ActionKind::Drain && action->isAutomatic() && policy == TenantPolicy::WhenIdle;
        if (!action->hasStarted() || traitsOf(action->kind).reach != Reach::Disruptive || onlyWaits) {
            continue;
        }
        if (!m_beganInService.contains(action->id)) {
            m_beganInService[action->id] =
                device.custody == Custody::Customer ||
                (device.custody == Custody::Provider && device.lifecycle == Lifecycle::Available);
        }
        // A node that has been taken back is nobody's.
        if (m_beganInService[action->id] && (action->kind != ActionKind::Reclaim || device.isWithCustomer())) {
            disrupted.insert(device.name);
        }
    }
    m_floor.seen["full budget"] += disrupted.size() == rackBudget ? 1 : 0;
    require(disrupted.size() <= rackBudget, QString("%1 are disrupted at once").arg(disrupted.values().join(" and ")));

    for (auto &[name, server] : m_floor.servers) {
        const bool isWithTenant = named(fleet, name).isWithCustomer();
        require(!server.hasTenantData || named(fleet, name).needsErasing(),
                name + " has a tenant's data, and is recorded as clean");
        if (isWithTenant && !m_wasWithTenant.value(name, true)) {
            ++m_floor.seen[server.changedAt == Instant{} ? "first handover" : "later handover"];
            require(!server.hasTenantData, name + " reached a tenant unerased");
            require(server.isTested && !server.isFaulty, name + " reached a tenant without passing a burn-in");
        }
        if (isWithTenant) {
            server.hasTenantData = true;
            server.isTested = false;
            server.changedAt = m_floor.clock.now();
        }
        m_wasWithTenant[name] = isWithTenant;
    }
}

void Referee::conclude(const FleetState &fleet) {
    for (const QString &id : std::as_const(acknowledged)) {
        const Action &action = fleet.actions().value(id);
        require(!action.id.isEmpty(), "an acknowledged action was lost");
        require(!action.isOpen(),
                QString("%1 never ended: %2 %3")
                    .arg(nameOf(action.kind), action.cause,
                         action.currentStep() != nullptr ? action.currentStep()->id + ": " + action.currentStep()->note
                                                         : QString()));
        m_floor.seen[nameOf(action.kind)] += action.status == ActionStatus::Done ? 1 : 0;
    }
}

} // namespace fleet::test
