#include "ui/racks/RacksView.h"

#include "models/base/Text.h"

#include <QShortcut>

namespace fleet::ui {

RacksView::RacksView(Shell &shell)
    : View(shell, "racks"), m_search(lineEdit("rackSearch", Tr::tr("Find a rack"))), m_racks(new RackTableModel),
      m_rackTable(new DataTable("rackTable", m_racks, Tr::tr("No racks. Import a file with a rack column."))),
      m_elevation(new RackElevation),
      m_devices(new NodeTableModel({NodeColumn::Name, NodeColumn::Headline, NodeColumn::Remark})),
      m_deviceTable(new DataTable("rackDevices", m_devices, Tr::tr("No device is in this rack."),
                                  QAbstractItemView::ExtendedSelection)),
      m_name(label({}, Type::Section)), m_facts(mutedLabel({}, Type::Caption)),
      m_enrol(withIcon(bringInButton("enrolRack", ActionKind::Enrol, "primary"), "play")),
      m_adopt(bringInButton("adoptRack", ActionKind::Adopt, "")),
      m_more(menuButton("rackActions", Tr::tr("Selected"), [this](QMenu &menu) {
          fillActionMenu(menu, this->shell(), [this] { return selectedDevices(); });
      })) {
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    QFrame *list = panel(column({padded(row({m_search}), 8, 8), m_rackTable}, 0));
    list->setFixedWidth(scaled(276));
    for (QLabel *text : {m_name, m_facts}) {
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QLayout *header = padded(row({{column({m_name, m_facts}, 0), 1}, m_more, m_adopt, m_enrol}), 12, 8);
    setLayout(row({list,
                   {panel(column({scrolling(column({m_elevation}))})), 38},
                   {panel(column({header, m_deviceTable}, 0)), 52}},
                  12));
    setFocusProxy(m_rackTable);

    connect(m_search, &QLineEdit::textChanged, m_racks, &RackTableModel::setSearch);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_rackTable->selectKey(m_rackTable->shownKeys().value(0, -1));
        m_rackTable->setFocus();
    });
    connect(m_rackTable, &DataTable::selectionMoved, this, [this] {
        if (const QList<int> keys = m_rackTable->selectedKeys(); !keys.isEmpty()) {
            m_rackId = m_racks->rackOf(keys.front()).id;
            showRack();
        }
    });
    connect(m_rackTable, &DataTable::opened, this, [this] {
        m_deviceTable->selectKey(m_deviceTable->shownKeys().value(0, -1));
        m_deviceTable->setFocus();
    });
    connect(m_deviceTable, &DataTable::selectionMoved, this, [this] {
        m_elevation->setSelected(selectedDevices());
        m_more->setEnabled(!selectedDevices().isEmpty());
    });
    connect(m_deviceTable, &DataTable::opened, this,
            [this, &shell](int key) { shell.openNode(m_devices->deviceOf(key).id); });
    connect(m_elevation, &RackElevation::deviceOpened, this, [&shell](const QString &id) { shell.openNode(id); });
    connect(m_elevation, &RackElevation::deviceClicked, this, [this, &shell](const QString &id) {
        if (!m_deviceTable->selectKey(shell.fleet().devices().rowOf(id))) {
            m_deviceTable->clearSelection();
        }
    });
    m_more->setEnabled(false);
    new QShortcut(Qt::CTRL | Qt::Key_E, this, this, [this] { m_enrol->click(); });
}

QPushButton *RacksView::bringInButton(const char *name, ActionKind kind, const char *look) {
    return button(name, labelOf(kind), [this, kind] { shell().request({.kind = kind}, readyFor(kind)); }, look);
}

View::Keys RacksView::keys() const {
    return {{"/", Tr::tr("Find a rack")},
            {Tr::tr("Enter"), Tr::tr("Open", "verb")},
            {Tr::tr("Ctrl+E"), Tr::tr("Enrol the rack")},
            {Tr::tr("Esc"), Tr::tr("Back")}};
}

QStringList RacksView::selectedDevices() const {
    return m_devices->idsOf(m_deviceTable->selectedKeys());
}

QStringList RacksView::readyFor(ActionKind kind) const {
    QStringList ids;
    for (const Device *device : shell().fleet().devicesIn(m_rackId)) {
        if (isReadyFor(kind, *device)) {
            ids.append(device->id);
        }
    }
    return ids;
}

void RacksView::selectRack(const QString &rackId) {
    m_search->clear();
    m_rackTable->selectKey(shell().fleet().racks.rowOf(rackId));
}

void RacksView::refresh() {
    m_racks->show(shell().snapshot());
    if (m_rackId.isEmpty() && m_racks->rowCount() > 0) {
        m_rackTable->selectKey(m_racks->keyAt(0));
    }
    showRack();
}

void RacksView::showRack() {
    const Snapshot &snapshot = shell().snapshot();
    const Rack &rack = snapshot.fleet.racks.value(m_rackId);
    const RackSummary summary = RackSummary::of(rack, snapshot.scope());
    QList<int> rows;
    for (const Device *device : snapshot.fleet.devicesIn(m_rackId)) {
        rows.append(snapshot.fleet.devices().rowOf(device->id));
    }
    m_devices->show(snapshot, rows);
    m_elevation->show(snapshot, m_rackId);

    m_name->setText(m_rackId.isEmpty() ? QString() : Tr::tr("Rack %1").arg(rack.name));
    const QString space = rack.heightUnits ? Tr::tr("%1 of %2 U").arg(summary.usedUnits).arg(*rack.heightUnits)
                                           : Tr::tr("height unknown");
    m_facts->setText(m_rackId.isEmpty()
                         ? QString()
                         : joinFilled({Tr::tr("%n device(s)", nullptr, summary.devices), space, rack.location}, " · "));
    m_enrol->setEnabled(summary.toEnrol > 0);
    m_enrol->setText(summary.toEnrol > 0 ? Tr::tr("Enrol %1").arg(summary.toEnrol) : labelOf(ActionKind::Enrol));
    m_enrol->setToolTip(summary.toEnrol > 0 ? QString() : Tr::tr("No device here is planned and has a BMC address."));
    m_adopt->setVisible(summary.toAdopt > 0);
    m_adopt->setText(Tr::tr("Adopt %1").arg(summary.toAdopt));
}

} // namespace fleet::ui
