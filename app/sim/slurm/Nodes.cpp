#include "app/sim/slurm/Controller.h"

namespace fleet::sim {
namespace {

/// SlurmdTimeout. It is 300 s by default, but these machines boot in seconds.
constexpr Duration kNodeTimeout = 5s;

} // namespace

std::optional<SlurmNode> SlurmController::node(const QString &name) {
    SimulatedHost *host = m_hosts.find(name);
    if (host == nullptr) {
        return {};
    }
    SlurmNode node = m_nodes.value(name);
    node.isResponding = host->boot().has_value();
    node.hasTimedOut = !node.isResponding && m_hosts.now() - host->lastOutage() >= kNodeTimeout;
    return node;
}

const SlurmReservation *SlurmController::reservationOf(const SlurmNode &node) const {
    for (const QString &name : node.reservations) {
        if (const auto found = m_reservations.find(name); found->startsAt <= m_hosts.now()) {
            return &*found;
        }
    }
    return nullptr;
}

SlurmError SlurmController::updateNode(const QString &name, const QString &state, const std::optional<QString> &reason,
                                       const QString &user) {
    const auto before = node(name);
    if (!before) {
        return SlurmError::InvalidNode;
    }
    const bool isOut = before->isDrained || before->isSetDown || before->hasTimedOut;
    if (!QStringList{"", "DRAIN", "UNDRAIN", "RESUME", "DOWN"}.contains(state) || (state == u"RESUME" && !isOut)) {
        return SlurmError::InvalidNodeState;
    }
    SlurmNode &node = m_nodes[name];
    node.isDrained = state == u"DRAIN" || (node.isDrained && state != u"UNDRAIN" && state != u"RESUME");
    node.isSetDown = state == u"DOWN" || (node.isSetDown && state != u"RESUME");
    if (!node.isDrained && !node.isSetDown) {
        node.reason.clear();
        node.reasonUser.clear();
        node.reasonAt = {};
    } else if (reason) {
        node.reason = *reason;
        node.reasonUser = user;
        node.reasonAt = m_hosts.now();
    }
    if (node.isDrained != before->isDrained) {
        m_hosts.record(name, node.isDrained ? "cordon" : "uncordon");
    }
    return SlurmError::None;
}

void SlurmController::annotateNode(const QString &name, const std::optional<QString> &comment,
                                   const std::optional<QString> &extra) {
    SlurmNode &node = m_nodes[name];
    node.comment = comment.value_or(node.comment);
    node.extra = extra.value_or(node.extra);
}

SlurmError SlurmController::reserve(const SlurmReservation &reservation) {
    const auto hasFlag = [&reservation](QStringView flag) { return reservation.flags.contains(flag); };
    for (const QString &name : reservation.nodes) {
        const auto found = node(name);
        if (!found) {
            return SlurmError::InvalidNode;
        }
        const bool isOurs = found->reservations.contains(reservation.name);
        if (!isOurs && found->job != 0 && !hasFlag(u"IGNORE_JOBS")) {
            return SlurmError::NodesBusy;
        }
        if (!isOurs && !found->reservations.isEmpty() && !hasFlag(u"MAINT") && !hasFlag(u"OVERLAP")) {
            return SlurmError::ReservationOverlap;
        }
    }
    const SlurmReservation before = m_reservations.value(reservation.name);
    for (const QString &name : before.nodes) {
        if (!reservation.nodes.contains(name)) {
            forget({.name = before.name, .nodes = {name}});
        }
    }
    for (const QString &name : reservation.nodes) {
        if (QStringList &held = m_nodes[name].reservations; !held.contains(reservation.name)) {
            held.append(reservation.name);
            m_hosts.record(name, "reserve");
        }
    }
    m_reservations.insert(reservation.name, reservation);
    return SlurmError::None;
}

SlurmError SlurmController::unreserve(const QString &name) {
    if (!m_reservations.contains(name)) {
        return SlurmError::ReservationInvalid;
    }
    if (std::ranges::any_of(
            m_jobs, [&name](const auto &entry) { return entry.second.isLive() && entry.second.reservation == name; })) {
        return SlurmError::ReservationBusy;
    }
    forget(m_reservations.take(name));
    return SlurmError::None;
}

void SlurmController::forget(const SlurmReservation &reservation) {
    for (const QString &name : reservation.nodes) {
        m_nodes[name].reservations.removeAll(reservation.name);
    }
    record(reservation.nodes, "unreserve");
}

} // namespace fleet::sim
