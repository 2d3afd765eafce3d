#include "models/base/Slices.h"
#include "models/fleet/FleetState.h"

#include <QSet>

#include <algorithm>

// The part of the fleet's state that holds incidents.

namespace fleet {
namespace {

void setMember(QHash<QString, QList<int>> &index, const QString &key, int row, bool isMember) {
    QList<int> &rows = index[key];
    const auto place = std::ranges::lower_bound(rows, row);
    const bool isThere = place != rows.end() && *place == row;
    if (isMember && !isThere) {
        rows.insert(place, row);
    } else if (!isMember && isThere) {
        rows.erase(place);
    }
    if (rows.isEmpty()) {
        index.remove(key);
    }
}

QList<const Incident *> atRows(const RecordTable<Incident> &incidents, const QList<int> &rows) {
    QList<const Incident *> found;
    found.reserve(rows.size());
    for (const int row : rows) {
        found.append(&incidents.at(row));
    }
    return found;
}

} // namespace

void FleetState::put(Incident incident) {
    const QString formerParent = m_incidents.value(incident.id).parentId;
    const int row = m_incidents.put(std::move(incident));
    index(row, m_incidents.at(row), formerParent);
}

void FleetState::index(int row, const Incident &incident, const QString &formerParent) {
    m_briefs.note(row, incident);
    if (incident.isOpen()) {
        m_openIncidentRows.insert(row, true);
    } else {
        m_openIncidentRows.remove(row);
    }
    setMember(m_openIncidentRowsByDevice, incident.deviceId, row, incident.isOpen());
    if (formerParent != incident.parentId) {
        setMember(m_childRows, formerParent, row, false);
        setMember(m_childRows, incident.parentId, row, !incident.parentId.isEmpty());
    }
}

void FleetState::takeStatus(const WatchStatus &status) {
    m_watchedAt = status.at;
    m_watchedUntil = status.validUntil;
    satelliteSites = status.satelliteSites;
    for (const Tally &tally : status.tallies) {
        const Incident &known = m_incidents.value(tally.incidentId);
        const auto found = std::ranges::find_if(known.symptoms, [&tally](const Symptom &symptom) {
            return symptom.rule.name == tally.rule && symptom.partId == tally.partId;
        });
        if (found != known.symptoms.end() && (found->count < tally.count || found->lastAt < tally.lastAt)) {
            Incident incident = known;
            Symptom &symptom = incident.symptoms[found - known.symptoms.begin()];
            symptom.count = std::max(symptom.count, tally.count);
            symptom.lastAt = std::max(symptom.lastAt, tally.lastAt);
            symptom.raisedAt = std::max(symptom.raisedAt, tally.raisedAt);
            put(std::move(incident));
        }
    }
}

void FleetState::visitIncidents(const QList<int> &rows, const std::function<void(const Incident &)> &visit) const {
    constexpr qsizetype kAtOnce = 4096;
    using Borrowed = std::shared_ptr<const Incident>;
    for (qsizetype done = 0; done < rows.size(); done += kAtOnce) {
        const auto borrow = [&](qsizetype index, QList<Borrowed> &found) {
            found.append(m_incidents.borrow(rows[done + index]));
        };
        for (const Borrowed &incident : gatherInSlices<Borrowed>(std::min(kAtOnce, rows.size() - done), 512, borrow)) {
            visit(*incident);
        }
    }
}

QList<const Incident *> FleetState::openIncidents() const {
    return atRows(m_incidents, m_openIncidentRows.keys());
}

QList<const Incident *> FleetState::openIncidentsOn(const QString &deviceId) const {
    return atRows(m_incidents, m_openIncidentRowsByDevice.value(deviceId));
}

QList<const Incident *> FleetState::childrenOf(const Incident &incident) const {
    return atRows(m_incidents, m_childRows.value(incident.id));
}

QStringList FleetState::devicesOf(const Incident &incident) const {
    if (!incident.deviceId.isEmpty()) {
        return {incident.deviceId};
    }
    QStringList ids;
    for (const Incident *child : childrenOf(incident)) {
        ids.append(child->deviceId);
    }
    ids.removeDuplicates();
    return ids;
}

Result<const Incident *> FleetState::findIncident(const QString &id) const {
    if (const Incident *incident = m_incidents.findByEndOfId(id)) {
        return incident;
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not the id of one incident.").arg(id),
                 Tr::tr("See \"fleetctl incident list\".")};
}

} // namespace fleet
