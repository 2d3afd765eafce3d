#include "models/views/SectionModel.h"
#include <QThreadPool>

namespace fleet {

namespace {

QList<TableColumn> columnsOf(const Section &section) {
    QList<TableColumn> columns;
    for (const Heading &heading : section.headings) {
        columns.append({heading.title, heading.width, heading.style});
    }
    return columns;
}

/// Beyond its key and its device, what tells a row from others.
QString detailOf(const Row &row) {
    if (!row.deviceId.isEmpty()) {
        return {};
    }
    return row.key.isEmpty() && row.incidentId.isEmpty() ? row.values.value(0).text : row.incidentId;
}

bool isAboutSame(const Row &one, const Row &other) {
    return one.deviceId == other.deviceId && one.key == other.key && detailOf(one) == detailOf(other);
}

QList<int> keysOf(const QList<Row> &rows, QHash<QString, int> &known) {
    QList<int> keys;
    QHash<QString, int> repeats;
    for (const Row &row : rows) {
        QString identity = row.key + u'/' + row.deviceId + u'/' + detailOf(row) + u'/';
        identity += QString::number(repeats[identity]++);
        keys.append(known.value(identity, static_cast<int>(known.size())));
        known.insert(identity, keys.last());
    }
    return keys;
}

} // namespace

SectionModel::SectionModel(const Section &section) : RowsModel(columnsOf(section)) {
    show(section);
}

void SectionModel::show(const Section &section) {
    constexpr qsizetype kSlowToFree = 5000;
    QList<Row> before = std::exchange(m_rows, section.rows);
    if (std::ranges::equal(std::as_const(before), std::as_const(m_rows), isAboutSame)) {
        repaintRows();
    } else {
        if (m_keys.isEmpty()) {
            keysOf(before, m_keys);
        }
        const QList<int> order = m_keys.isEmpty() ? keysUpTo(m_rows.size()) : keysOf(m_rows, m_keys);
        m_places.fill(-1, std::max(m_keys.size(), m_rows.size()));
        for (int place = 0; place < order.size(); ++place) {
            m_places[order[place]] = place;
        }
        setKeys(order);
    }
    if (before.size() > kSlowToFree) {
        QThreadPool::globalInstance()->start([rows = std::move(before)] {});
    }
}

} // namespace fleet
