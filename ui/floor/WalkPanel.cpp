#include "ui/floor/WalkPanel.h"

#include "ui/racks/RackElevation.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/Indicators.h"

#include <QBoxLayout>

namespace fleet::ui {

WalkPanel::WalkPanel(Shell &shell, const char *name)
    : m_list(new SectionTable(shell, name, Walk(shell.fleet(), {}).list({}, false))), m_elevation(new RackElevation) {
    QBoxLayout *counts = row({}, 16);
    for (const auto &entry : entriesOf(Presence{})) {
        counts->addWidget(m_counts.emplace_back(new BadgeLabel({}, Type::Strong)));
        m_counts.last()->setObjectName(QString("count-") + entry.name);
    }
    counts->addStretch(1);
    m_list->table().hideColumn(7);
    QWidget *rack = panel(padded(column({scrolling(column({m_elevation}))}), 2, 4));
    rack->setFixedWidth(scaled(320));
    setLayout(row({{column({counts, {m_list, 1}}), 1}, rack}, 12));
    setFocusProxy(m_list);
}

void WalkPanel::show(const Snapshot &snapshot, const Walk &walk, const QString &rackId, bool isBlind) {
    for (const auto &entry : entriesOf(Presence{})) {
        const int count = rackId.isEmpty() ? 0 : walk.count(entry.value, rackId);
        BadgeLabel &figure = *m_counts[static_cast<int>(entry.value)];
        figure.setBadge(
            {Tr::tr("%1: %2").arg(labelOf(entry.value)).arg(count), count > 0 ? toneOf(entry.value) : Tone::Quiet});
        figure.setVisible(entry.value <= Presence::Unexpected ||
                          (count > 0 && (!isBlind || entry.value != Presence::NotYet)));
    }
    QHash<QString, Badge> badges;
    for (const Walk::Entry &entry : walk.entries()) {
        if (entry.device != nullptr && (!isBlind || entry.presence != Presence::NotYet)) {
            badges.insert(entry.device->id, {labelOf(entry.presence), toneOf(entry.presence)});
        }
    }
    Section list = walk.list(rackId.isEmpty() ? QString("none") : rackId, isBlind);
    // The last scan is at the top, where it can be seen without a hand on the mouse.
    std::reverse(list.rows.begin(), std::ranges::find(list.rows, QString(), &Row::key));
    m_list->show(list);
    m_elevation->showOnly(badges);
    m_elevation->show(snapshot, rackId);
}

} // namespace fleet::ui
