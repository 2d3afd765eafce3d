#include "models/views/ActionTableModel.h"

#include "models/base/TimeText.h"
#include "models/views/ActionText.h"

#include <algorithm>

namespace fleet {

ActionTableModel::ActionTableModel(QObject *parent)
    : RowsModel({{Tr::tr("Status"), 104},
                 {Tr::tr("Action"), 104},
                 {Tr::tr("Node"), 122, TableColumn::Style::Identifier},
                 {Tr::tr("Asked"), 88},
                 {Tr::tr("Detail")}},
                parent) {}

void ActionTableModel::show(const Snapshot &snapshot) {
    m_snapshot = snapshot;
    if (keyCount() == snapshot.fleet.actions().size()) {
        refilter();
        return;
    }
    QList<int> keys = keysUpTo(snapshot.fleet.actions().size());
    std::ranges::reverse(keys);
    std::ranges::stable_partition(keys, [this](int key) { return actionOf(key).awaitsApproval(); });
    setKeys(keys);
}

void ActionTableModel::setFilter(Filter filter, const QString &search) {
    m_filter = filter;
    m_search = search.trimmed();
    refilter();
}

bool ActionTableModel::accepts(int key) const {
    const Action &action = actionOf(key);
    const bool isOfKind = m_filter == Filter::All || (m_filter == Filter::Open && action.isOpen()) ||
                          (m_filter == Filter::Waiting && action.status == ActionStatus::Waiting) ||
                          (m_filter == Filter::Unsuccessful && !action.isOpen() && action.status != ActionStatus::Done);
    const auto has = [this](const QString &text) { return text.contains(m_search, Qt::CaseInsensitive); };
    // A cancel or an approval shows on the action that it is about, and an incident's handling on its timeline.
    return isOfKind && !isAboutIncident(action.kind) && action.kind != ActionKind::Cancel &&
           action.kind != ActionKind::Approve &&
           (m_search.isEmpty() || has(targetText(m_snapshot.fleet, action)) || has(labelOf(action.kind)) ||
            has(action.actor) || has(action.id));
}

Cell ActionTableModel::cell(int key, int column) const {
    const Action &action = actionOf(key);
    switch (column) {
    case 0:
        return badgeOf(action.status);
    case 1:
        return labelOf(action.kind);
    case 2:
        return targetText(m_snapshot.fleet, action);
    case 3: {
        Cell cell = Cell::muted(ageText(action.createdAt, m_snapshot.now));
        cell.rank = static_cast<double>((m_snapshot.now - action.createdAt).count());
        return cell;
    }
    default: {
        Cell cell(progressText(action));
        cell.isMuted = action.status == ActionStatus::Done || action.status == ActionStatus::Running;
        if (action.status == ActionStatus::Running) {
            cell.fraction = action.progress();
        }
        return cell;
    }
    }
}

} // namespace fleet
