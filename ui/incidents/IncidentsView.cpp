#include "ui/incidents/IncidentsView.h"

#include "models/views/IncidentTableModel.h"
#include "ui/incidents/AutomationBar.h"
#include "ui/incidents/IncidentPanel.h"
#include "ui/incidents/TenantsDialog.h"
#include "ui/widgets/DataTable.h"

#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabBar>

namespace fleet::ui {
namespace {

QString emptyText(const Snapshot &snapshot, QueuePart part) {
    if (part == QueuePart::Shelf) {
        return Tr::tr("Nothing is on the shelf. Snooze a known fault to put it here for a time.");
    }
    if (part == QueuePart::Resolved) {
        return Tr::tr("No incident has been resolved yet.");
    }
    if (snapshot.fleet.isWatchedAt(snapshot.now)) {
        return Tr::tr("No incident is open.");
    }
    return snapshot.settings->telemetry.isOn()
               ? Tr::tr("No incident is open, but nobody is watching, so no fault would be found.")
               : Tr::tr("No fault can be found while telemetry is off. Choose where signals come from under Settings.");
}

/// The one that stands for it in a list.
const Incident &listedAs(const FleetState &fleet, const QString &incidentId) {
    const Incident &incident = fleet.incidents().value(incidentId);
    const Incident *cause = causeOf(fleet, incident);
    return cause != nullptr ? *cause : incident;
}

} // namespace

IncidentsView::IncidentsView(Shell &shell)
    : View(shell, "incidents"), m_parts(new QTabBar), m_search(lineEdit("incidentSearch", Tr::tr("Filter"))),
      m_filter(comboBox("incidentFilter", labelsOf<IncidentFilter::Kind>())), m_automation(new AutomationBar(shell)),
      m_model(new IncidentTableModel), m_table(new DataTable("incidentTable", m_model, {})),
      m_panel(new IncidentPanel(shell, this)), m_panelFrame(panel(column({m_panel}))) {
    m_parts->setObjectName("incidentParts");
    m_parts->setExpanding(false);
    m_parts->setUsesScrollButtons(false);
    for (const QString &part : {Tr::tr("Queue"), Tr::tr("Shelved"), Tr::tr("Resolved")}) {
        m_parts->addTab(part);
    }
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setToolTip(Tr::tr("Words of a title, rule, part, node, rack, tenant or owner"));
    m_search->setMinimumWidth(scaled(90));
    m_filter->setAccessibleName(Tr::tr("Show"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->addWidget(panel(column({m_table})));
    splitter->addWidget(m_panelFrame);
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({scaled(214), scaled(406)});
    QPushButton *tenants =
        button("tenants", Tr::tr("Tenants…"), [this] { (new TenantsDialog(this->shell(), window()))->show(); });
    setLayout(column({row({m_parts, {m_search, 1}, m_filter, m_automation, tenants}), {splitter, 1}}));
    m_panelFrame->hide();
    setFocusProxy(m_table);

    connect(m_parts, &QTabBar::currentChanged, this, [this] {
        m_panel->setIncident({});
        refresh();
    });
    connect(m_search, &QLineEdit::textChanged, this, &IncidentsView::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_model->rowCount() > 0) {
            m_table->selectKey(m_model->keyAt(0));
        }
        m_table->setFocus();
    });
    connect(m_filter, &QComboBox::currentIndexChanged, this, &IncidentsView::applyFilter);
    connect(m_table, &DataTable::selectionMoved, this, &IncidentsView::followSelection);
    connect(m_table, &DataTable::clicked, this, &IncidentsView::followSelection);
    connect(m_table, &DataTable::opened, this, [this](int key) {
        if (const QString id = m_model->incidentOf(key).deviceId; !id.isEmpty()) {
            this->shell().openNode(id);
        }
    });
}

View::Keys IncidentsView::keys() const {
    return {{"/", Tr::tr("Filter")},
            {Tr::tr("Alt+A"), Tr::tr("Acknowledge")},
            {Tr::tr("Alt+N"), Tr::tr("Note")},
            {Tr::tr("Alt+S"), Tr::tr("Snooze")},
            {Tr::tr("Alt+R"), Tr::tr("Resolve")},
            {Tr::tr("Enter"), Tr::tr("Node")}};
}

QStringList IncidentsView::selectedDevices() const {
    const Incident *incident = shell().fleet().incidents().find(m_panel->incidentId());
    return incident != nullptr ? shell().fleet().devicesOf(*incident) : QStringList();
}

void IncidentsView::focusFilter() {
    m_search->setFocus();
    m_search->selectAll();
}

void IncidentsView::selectIncident(const QString &incidentId) {
    const Snapshot &snapshot = shell().snapshot();
    if (snapshot.fleet.incidents().find(incidentId) == nullptr) {
        return;
    }
    m_search->clear();
    m_filter->setCurrentIndex(0);
    m_parts->setCurrentIndex(static_cast<int>(partOf(listedAs(snapshot.fleet, incidentId), snapshot.now)));
    m_panel->setIncident(incidentId);
    refresh();
}

void IncidentsView::applyFilter() {
    m_model->setFilter({static_cast<IncidentFilter::Kind>(m_filter->currentIndex()), m_search->text(),
                        shell().live().workspace().actor()});
    refresh();
}

void IncidentsView::followSelection() {
    // An incident that leaves the list stays on show: only a person chooses another.
    if (const QList<int> keys = m_table->selectedKeys(); !keys.isEmpty() && !m_isRefreshing) {
        m_panel->setIncident(m_model->incidentOf(keys.front()).id);
    }
}

void IncidentsView::markShownIncident() {
    const FleetState &fleet = shell().fleet();
    const int key = fleet.incidents().rowOf(listedAs(fleet, m_panel->incidentId()).id);
    if (m_table->selectedKeys() != QList{key} && !m_table->selectKey(key)) {
        m_table->clearSelection();
    }
}

void IncidentsView::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Snapshot &snapshot = shell().snapshot();
    const auto part = static_cast<QueuePart>(m_parts->currentIndex());
    m_model->show(snapshot, part);
    m_table->setEmptyText(m_model->total() > 0 ? Tr::tr("The filter leaves out all %1.").arg(m_model->total())
                                               : emptyText(snapshot, part));
    const auto count = [&](QueuePart counted) {
        return counted == part ? m_model->total() : entriesIn(snapshot.fleet, counted, snapshot.now).size();
    };
    m_parts->setTabText(0, Tr::tr("Queue (%L1)").arg(count(QueuePart::Queue)));
    m_parts->setTabText(1, Tr::tr("Shelved (%L1)").arg(count(QueuePart::Shelf)));
    m_automation->refresh();

    if (m_panel->incidentId().isEmpty() && m_model->rowCount() > 0) {
        m_panel->setIncident(m_model->incidentOf(m_model->keyAt(0)).id);
    } else {
        m_panel->refresh();
    }
    m_panelFrame->setVisible(!m_panel->incidentId().isEmpty());
    markShownIncident();
}

} // namespace fleet::ui
