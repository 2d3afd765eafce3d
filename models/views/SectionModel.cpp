#include "models/views/SectionModel.h"

namespace fleet {

namespace {

QList<TableColumn> columnsOf(const Section &section) {
    QList<TableColumn> columns;
    for (const Heading &heading : section.headings) {
        columns.append({heading.title, heading.width, heading.style});
    }
    return columns;
}

} // namespace

SectionModel::SectionModel(const Section &section) : RowsModel(columnsOf(section)) {
    show(section);
}

void SectionModel::show(const Section &section) {
    QList<int> order;
    QHash<int, Row> rows;
    QHash<QString, int> repeats;
    for (const Row &row : section.rows) {
        QString identity = row.key + u'/' + row.deviceId + u'/' + (row.deviceId.isEmpty() ? row.incidentId : QString());
        identity += identity.size() == 2 ? row.values.value(0).text : QString();
        identity += QString::number(repeats[identity]++);
        if (!m_keys.contains(identity)) {
            m_keys.insert(identity, static_cast<int>(m_keys.size()));
        }
        order.append(m_keys[identity]);
        rows.insert(order.last(), row);
    }
    m_rows = rows;
    if (std::exchange(m_order, order) == order) {
        refilter();
    } else {
        setKeys(order);
    }
}

} // namespace fleet
