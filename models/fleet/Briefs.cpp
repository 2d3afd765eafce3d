#include "models/fleet/Briefs.h"

namespace fleet {
namespace {

template <typename Brief>
QList<int> rowsWhere(const PagedList<Brief> &briefs, const std::function<bool(const Brief &)> &fits) {
    QList<int> rows;
    for (int row = 0; row < briefs.size(); ++row) {
        if (fits(briefs.at(row))) {
            rows.append(row);
        }
    }
    return rows;
}

} // namespace

int Briefs::numberOf(const QString &text) {
    int number = text.isEmpty() ? 0 : m_numbers.value(text);
    if (number < 0) {
        m_texts.set(m_texts.size(), text);
        number = m_texts.size();
        m_numbers.insert(text, number);
    }
    return number;
}

void Briefs::note(int row, const Action &action) {
    if (row == m_actions.size()) {
        m_actionsOn.add(action.deviceId, row);
    }
    m_actions.set(row, {action.createdAt, action.startedAt, action.endedAt, action.kind, action.status,
                        numberOf(action.deviceId), numberOf(action.actor),
                        action.seen.custody == Custody::Customer ? numberOf(action.seen.tenant) : 0, action.isOpen()});
}

void Briefs::note(int row, const Incident &incident) {
    const bool isNew = row == m_incidents.size();
    if (isNew) {
        m_incidentsOn.add(incident.deviceId, row);
    }
    bool repeatsSerial = !isNew && m_incidents.at(row).repeatsSerial;
    for (const Symptom &symptom : incident.symptoms) {
        if (symptom.serial.isEmpty()) {
            continue;
        }
        if (const QList<int> named = incidentsNaming(symptom.serial); !named.contains(row)) {
            repeatsSerial = repeatsSerial || !named.isEmpty();
            m_incidentsBySerial.add(symptom.serial.toUpper(), row);
        }
    }
    m_incidents.set(row, {incident.openedAt, incident.resolvedAt, numberOf(incident.deviceId), incident.isOpen(),
                          !incident.parentId.isEmpty(), repeatsSerial});
}

QList<int> Briefs::incidentsNaming(const QString &serial) const {
    QList<int> rows = m_incidentsBySerial.rowsOf(serial.toUpper());
    std::ranges::sort(rows);
    return rows;
}

QList<int> Briefs::actionsWhere(const std::function<bool(const ActionBrief &)> &fits) const {
    return rowsWhere(m_actions, fits);
}

QList<int> Briefs::incidentsWhere(const std::function<bool(const IncidentBrief &)> &fits) const {
    return rowsWhere(m_incidents, fits);
}

} // namespace fleet
