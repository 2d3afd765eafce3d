#include "ui/widgets/SectionTable.h"

#include "ui/widgets/Elements.h"

#include <QBoxLayout>

namespace fleet::ui {

SectionTable::SectionTable(Shell &shell, const char *name, const Section &section,
                           QAbstractItemView::SelectionMode mode)
    : m_model(new SectionModel(section)), m_table(new DataTable(name, m_model, section.emptyText, mode)) {
    setLook(this, "panel");
    setLayout(column({m_table}));
    setFocusProxy(m_table);
    m_table->setAccessibleName(section.title);
    connect(m_table, &DataTable::opened, this, [this, &shell](int key) {
        const Row row = m_model->rowOfKey(key);
        if (onOpen) {
            onOpen(row);
        } else if (shell.fleet().incidents().find(row.incidentId) != nullptr) {
            shell.openIncident(row.incidentId);
        } else if (shell.fleet().devices().find(row.deviceId) != nullptr) {
            shell.openNode(row.deviceId);
        }
    });
}

void SectionTable::show(const Section &section) {
    m_model->show(section);
    m_table->setEmptyText(section.emptyText);
}

QList<Row> SectionTable::selected() const {
    QList<Row> rows;
    for (const int key : m_table->selectedKeys()) {
        rows.append(m_model->rowOfKey(key));
    }
    return rows;
}

QStringList SectionTable::selectedDevices() const {
    QStringList ids;
    for (const Row &row : selected()) {
        ids.append(row.deviceId);
    }
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

bool SectionTable::select(const std::function<bool(const Row &)> &isWanted) {
    return std::ranges::any_of(m_table->shownKeys(),
                               [&](int key) { return isWanted(m_model->rowOfKey(key)) && m_table->selectKey(key); });
}

void SectionTable::fit(int mostRows) {
    setFixedHeight(scaled(28) + (scaled(26) * std::clamp(m_model->rowCount(), 1, mostRows)) + 6);
}

} // namespace fleet::ui
