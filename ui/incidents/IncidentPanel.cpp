#include "ui/incidents/IncidentPanel.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/views/IncidentText.h"
#include "ui/incidents/FaultColumn.h"
#include "ui/incidents/IncidentDialogs.h"
#include "ui/incidents/RemedyColumn.h"
#include "ui/incidents/TimelineColumn.h"

#include <QShortcut>

namespace fleet::ui {
namespace {

QFrame *divider(Qt::Orientation orientation) {
    auto *line = new QFrame;
    line->setProperty("look", "divider");
    if (orientation == Qt::Horizontal) {
        line->setFixedHeight(1);
    } else {
        line->setFixedWidth(1);
    }
    return line;
}

/// Never a bare letter, which a barcode scanner would type.
void addKey(QWidget *view, Qt::Key key, const std::function<void()> &run) {
    new QShortcut(Qt::ALT | key, view, view, run, Qt::WidgetWithChildrenShortcut);
}

} // namespace

IncidentPanel::IncidentPanel(Shell &shell, QWidget *view)
    : m_shell(shell), m_severity(new BadgeLabel), m_title(paragraph()), m_facts(paragraph({}, "muted")),
      m_acknowledge(button("acknowledge", Tr::tr("Acknowledge"),
                           [this] { send(m_shell, this, m_incidentId, {.kind = ActionKind::Acknowledge}); })),
      m_assign(button("assign", Tr::tr("Assign…"), [this] { askToAssign(m_shell, this, incident()); })),
      m_snooze(button("snooze", Tr::tr("Snooze…"), [this] { askToSnooze(m_shell, this, incident()); })),
      m_wake(button("unsnooze", Tr::tr("Back to the queue"),
                    [this] {
                        send(m_shell, this, m_incidentId,
                             {.kind = ActionKind::Snooze, .text = Tr::tr("Taken off the shelf."), .value = "0s"});
                    })),
      m_approve(button("approveRemedy", Tr::tr("Approve…"), [this] { askToApprove(m_shell, this, incident()); })),
      m_resolve(button("resolve", Tr::tr("Resolve…"), [this] { askToResolve(m_shell, this, incident()); })),
      m_fault(new FaultColumn(shell)), m_remedy(new RemedyColumn(shell)), m_timeline(new TimelineColumn(shell)) {
    setObjectName("incidentPanel");
    m_title->setObjectName("incidentTitle");
    m_title->setFont(fontOf(Type::Section));
    m_facts->setObjectName("incidentFacts");
    m_facts->setFont(fontOf(Type::Caption));
    QLayout *header = row({{column({row({m_severity, {m_title, 1}}, 2), m_facts}, 2), 1},
                           m_acknowledge,
                           m_assign,
                           m_snooze,
                           m_wake,
                           m_approve,
                           m_resolve});
    QLayout *columns =
        row({{m_fault, 9}, divider(Qt::Vertical), {m_remedy, 8}, divider(Qt::Vertical), {m_timeline, 8}}, 0);
    setLayout(column({padded(header, 16, 10), divider(Qt::Horizontal), {columns, 1}}, 0));
    for (QWidget *part : std::initializer_list<QWidget *>{m_fault, m_remedy, m_timeline}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    for (const auto &[key, target] :
         {std::pair(Qt::Key_A, m_acknowledge), std::pair(Qt::Key_O, m_assign), std::pair(Qt::Key_S, m_snooze),
          std::pair(Qt::Key_B, m_wake), std::pair(Qt::Key_P, m_approve), std::pair(Qt::Key_R, m_resolve)}) {
        target->setToolTip(QKeySequence(Qt::ALT | key).toString(QKeySequence::NativeText));
        addKey(view, key, [pressed = target] {
            if (pressed->isVisible()) {
                pressed->click();
            }
        });
    }
    addKey(view, Qt::Key_N, [this] { m_timeline->setFocus(); });
}

void IncidentPanel::setIncident(const QString &incidentId) {
    m_incidentId = incidentId;
    refresh();
}

void IncidentPanel::refresh() {
    const Snapshot &snapshot = m_shell.snapshot();
    const FleetState &fleet = snapshot.fleet;
    const Incident &shown = incident();
    const QueueEntry entry = QueueEntry::of(fleet, shown);
    const QString sla = slaBadge(shown, snapshot.now).text;
    m_severity->setBadge({{}, titleBadge(shown).tone});
    m_title->setText(Tr::tr("%1: %2").arg(subjectText(fleet, shown), titleBadge(shown).text));
    m_facts->setText(joinFilled(
        QStringList{labelOf(shown.severity()), fleet.whereIs(fleet.devices().value(shown.deviceId)), costText(entry),
                    entry.tenants.join(", "), sla.isEmpty() ? sla : Tr::tr("SLA: %1").arg(sla)} +
            handlingLines(shown, snapshot.now) + QStringList{shortId(shown.id)},
        " · "));

    const bool isOpen = shown.isOpen() && !shown.id.isEmpty();
    const bool isShelved = partOf(shown, snapshot.now) == QueuePart::Shelf;
    m_acknowledge->setEnabled(isOpen && shown.handling.acknowledgedBy.isEmpty());
    setLook(m_acknowledge, m_acknowledge->isEnabled() ? "primary" : "");
    m_assign->setEnabled(isOpen);
    m_snooze->setEnabled(isOpen && !shown.isLeak());
    m_wake->setVisible(isShelved);
    m_approve->setEnabled(shown.awaitsApproval());
    m_resolve->setEnabled(isOpen);

    m_fault->show(shown);
    m_remedy->show(shown);
    m_timeline->show(shown);
}

} // namespace fleet::ui
