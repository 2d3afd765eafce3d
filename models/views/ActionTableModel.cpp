#include "models/views/ActionTableModel.h"

#include "models/base/Text.h"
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
    const bool isSameHistory = snapshot.fleet.actions().isSharedWith(m_snapshot.fleet.actions());
    m_snapshot = snapshot;
    const RecordTable<Action> &actions = m_snapshot.fleet.actions();
    if (keyCount() == actions.size()) {
        if (isSameHistory) {
            repaintRows();
        } else {
            refilter();
        }
        return;
    }
    QList<int> keys = keysUpTo(actions.size());
    std::ranges::reverse(keys);
    std::ranges::stable_partition(keys, [this](int key) {
        return m_snapshot.fleet.briefs().action(key).isOpen && actionOf(key).awaitsApproval();
    });
    findMatches();
    setKeys(keys);
}

void ActionTableModel::setFilter(Filter filter, const QString &search) {
    m_filter = filter;
    m_search = search.trimmed();
    findMatches();
    refilter();
}

void ActionTableModel::findMatches() {
    const FleetState &fleet = m_snapshot.fleet;
    m_foundKinds.clear();
    m_foundActors.clear();
    m_foundDevices.clear();
    if (m_search.isEmpty()) {
        return;
    }
    for (const auto &kind : entriesOf(ActionKind{})) {
        if (containsIgnoringCase(labelOf(kind.value), m_search)) {
            m_foundKinds.insert(kind.value);
        }
    }
    for (int number = 0; number < fleet.briefs().textCount(); ++number) {
        const QString text = fleet.briefs().text(number);
        const Device *device = fleet.devices().find(text);
        m_foundActors.push_back(device == nullptr && containsIgnoringCase(text, m_search));
        m_foundDevices.push_back(device != nullptr && containsIgnoringCase(device->label(), m_search));
    }
    m_foundIds = fleet.actions().rowsWithIdsContaining(m_search);
}

bool ActionTableModel::accepts(int key) const {
    const ActionBrief &action = m_snapshot.fleet.briefs().action(key);
    const bool isOfKind = m_filter == Filter::All || (m_filter == Filter::Open && action.isOpen) ||
                          (m_filter == Filter::Waiting && action.status == ActionStatus::Waiting) ||
                          (m_filter == Filter::Unsuccessful && !action.isOpen && action.status != ActionStatus::Done);
    // A cancel or an approval shows on the action that it is about, and an incident's handling on its timeline.
    if (!isOfKind || isAboutIncident(action.kind) || action.kind == ActionKind::Cancel ||
        action.kind == ActionKind::Approve) {
        return false;
    }
    const auto isAmong = [](const std::vector<bool> &found, size_t number) {
        return number < found.size() && found[number];
    };
    return m_search.isEmpty() || isAmong(m_foundDevices, action.deviceId) || isAmong(m_foundActors, action.actor) ||
           m_foundKinds.contains(action.kind) || std::ranges::binary_search(m_foundIds, key) ||
           (action.deviceId == 0 && containsIgnoringCase(targetText(m_snapshot.fleet, actionOf(key)), m_search));
}

Cell ActionTableModel::cell(int key, int column) const {
    const auto borrowed = m_snapshot.fleet.actions().borrow(key);
    const Action &action = *borrowed;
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
