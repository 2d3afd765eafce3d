#include "ui/nodes/NodesView.h"

#include "models/operations/SavedFilters.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Question.h"

#include <QCompleter>
#include <QMenu>
#include <QStyledItemDelegate>

namespace fleet::ui {
namespace {

const QList<NodeColumn> kColumns{NodeColumn::Name,    NodeColumn::Site,   NodeColumn::Rack,      NodeColumn::Position,
                                 NodeColumn::Model,   NodeColumn::Serial, NodeColumn::Lifecycle, NodeColumn::Health,
                                 NodeColumn::Custody, NodeColumn::Tenant, NodeColumn::Remark};

} // namespace

NodesView::NodesView(Shell &shell)
    : View(shell, "nodes"),
      m_query(lineEdit(
          "query",
          Tr::tr("Filter: a name or serial, or  rack:A0*  lifecycle:repair  -health:ok  tenant:\"Acme Inc\""))),
      m_completer(new QCompleter(Query::completions(), this)), m_problem(paragraph({}, "error")),
      m_model(new NodeTableModel(kColumns)),
      m_table(new DataTable("nodeTable", m_model, {}, QAbstractItemView::ExtendedSelection)), m_counts(mutedLabel()),
      m_bulkActions(
          widgetOf(row({bulkButton(ActionKind::Enrol), bulkButton(ActionKind::Refresh), bulkButton(ActionKind::Cordon),
                        bulkButton(ActionKind::Drain), bulkButton(ActionKind::PowerCycle),
                        menuButton("bulkActions", Tr::tr("All actions"), [this](QMenu &menu) {
                            fillActionMenu(menu, this->shell(), [this] { return selectedDevices(); });
                        })}))) {
    m_query->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_query->setClearButtonEnabled(true);
    m_problem->setObjectName("queryProblem");
    m_counts->setObjectName("nodeCounts");
    QPushButton *filters =
        withIcon(menuButton("filters", Tr::tr("Filters"), [this](QMenu &menu) { fillFilterMenu(menu); }), "bookmark");
    QPushButton *exports =
        withIcon(menuButton("export", Tr::tr("Export"), [this](QMenu &menu) { fillExportMenu(menu); }), "export");
    setLayout(column({row({{m_query, 1}, filters, exports}),
                      m_problem,
                      {panel(column({m_table})), 1},
                      row({m_counts, Item::spacer(), m_bulkActions})}));
    m_problem->hide();
    setFocusProxy(m_table);

    m_completer->setWidget(m_query);
    m_completer->setMaxVisibleItems(10);
    m_completer->popup()->setItemDelegate(
        new QStyledItemDelegate(m_completer)); // The one that follows the style sheet.
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &word) {
        m_query->setText(m_query->text().chopped(m_completer->completionPrefix().size()) + word +
                         (word.endsWith(u':') ? "" : " "));
    });
    connect(m_query, &QLineEdit::textEdited, this, &NodesView::offerCompletions);
    connect(m_query, &QLineEdit::textChanged, this, &NodesView::applyQuery);
    connect(m_query, &QLineEdit::returnPressed, this, [this] {
        if (m_completer->popup()->isVisible() && m_completer->popup()->currentIndex().isValid()) {
            return;
        }
        m_table->selectKey(m_model->rowCount() > 0 ? m_model->keyAt(0) : -1);
        m_table->setFocus();
    });
    connect(m_table, &DataTable::opened, this, [this, &shell](int key) { shell.openNode(m_model->deviceOf(key).id); });
    connect(m_table, &DataTable::selectionMoved, this, &NodesView::showCounts);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this, &shell](QPoint point) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillActionMenu(*menu, shell, [this] { return selectedDevices(); });
        menu->popup(m_table->viewport()->mapToGlobal(point));
    });
}

QPushButton *NodesView::bulkButton(ActionKind kind) {
    return button(traitsOf(kind).name, Tr::tr("%1…").arg(labelOf(kind)),
                  [this, kind] { shell().request({.kind = kind}, selectedDevices()); });
}

View::Keys NodesView::keys() const {
    return {{"/", Tr::tr("Filter")},
            {Tr::tr("Enter"), Tr::tr("Open", "verb")},
            {Tr::tr("Ctrl+A"), Tr::tr("Select all shown")},
            {Tr::tr("Esc"), Tr::tr("Back")}};
}

void NodesView::focusFilter() {
    m_query->setFocus();
    m_query->selectAll();
}

void NodesView::showEvent(QShowEvent * /*event*/) {
    shell().live().run(
        this, [](Workspace &workspace, Stop) { return savedFilters(workspace.services().store); },
        [this](const Result<TextMap> &saved) { m_saved = saved ? *saved : m_saved; });
}

void NodesView::refresh() {
    m_model->show(shell().snapshot());
    m_table->setColumnHidden(static_cast<int>(kColumns.indexOf(NodeColumn::Site)), shell().fleet().sites.size() <= 1);
    m_table->setEmptyText(shell().fleet().devices().isEmpty()
                              ? Tr::tr("No devices yet. Import an inventory, or add a BMC.")
                              : Tr::tr("No device matches. Widen or clear the filter."));
    showCounts();
}

void NodesView::showCounts() {
    const qsizetype selected = m_table->selectedKeys().size();
    const QString shown = Tr::tr("%L1 of %L2 devices").arg(m_model->rowCount()).arg(shell().fleet().devices().size());
    m_counts->setText(selected == 0 ? shown : Tr::tr("%1, %L2 selected").arg(shown).arg(selected));
    m_bulkActions->setEnabled(selected > 0);
}

void NodesView::applyQuery() {
    const auto query = Query::parse(m_query->text());
    m_problem->setText(query ? QString() : query.error().text());
    m_problem->setVisible(!query);
    // The rows of an earlier query must not be acted on under the text of this one.
    m_table->setEnabled(static_cast<bool>(query));
    if (query) {
        m_model->setQuery(*query);
    } else {
        m_table->clearSelection();
    }
    showCounts();
}

void NodesView::offerCompletions() {
    const QString word = m_query->text().section(u' ', -1);
    m_completer->setCompletionPrefix(word.startsWith(u'-') ? word.sliced(1) : word);
    const bool isFinished =
        m_completer->completionCount() == 1 && m_completer->currentCompletion() == m_completer->completionPrefix();
    if (word.size() >= 2 && m_completer->completionCount() > 0 && !isFinished &&
        m_query->cursorPosition() == m_query->text().size()) {
        m_completer->complete(QRect(0, 0, scaled(260), m_query->height()));
    } else {
        m_completer->popup()->hide();
    }
}

void NodesView::fillFilterMenu(QMenu &menu) {
    const auto offer = [&](const QString &name, const QString &query) {
        menu.addAction(plainCaption(name), this, [this, query] { setQuery(query); })->setToolTip(plainTip(query));
    };
    offer(Tr::tr("Needs attention"), "attention:yes");
    offer(Tr::tr("Waiting to be enrolled"), "lifecycle:planned");
    offer(Tr::tr("On hold"), "held:yes");
    menu.addSeparator();
    for (auto filter = m_saved.cbegin(); filter != m_saved.cend(); ++filter) {
        offer(filter.key(), filter.value());
    }
    menu.addSeparator();
    const QString query = m_query->text().trimmed();
    if (const QString name = m_saved.key(query); !name.isEmpty()) {
        menu.addAction(plainCaption(Tr::tr("Forget \"%1\"").arg(name)), this, [this, name] { storeFilter(name, {}); });
        return;
    }
    menu.addAction(Tr::tr("Save this filter…"), this,
                   [this, query] {
                       ask(this,
                           {.title = Tr::tr("Save this filter"),
                            .text = query,
                            .verb = Tr::tr("Save"),
                            .inputLabel = Tr::tr("Name")},
                           [this, query](const QString &name) { storeFilter(name, query); });
                   })
        ->setEnabled(!query.isEmpty() && m_problem->isHidden());
}

void NodesView::storeFilter(const QString &name, const QString &query) {
    shell().live().run(
        this, [=](Workspace &workspace, Stop) { return saveFilter(workspace.services().store, name, query); },
        [this](const Result<TextMap> &saved) {
            if (saved) {
                m_saved = *saved;
            } else {
                shell().complain(saved.error());
            }
        });
}

void NodesView::fillExportMenu(QMenu &menu) {
    menu.addAction(Tr::tr("The %n device(s) shown…", nullptr, m_model->rowCount()), this,
                   [this] { exportTable(TableKind::Devices, m_model->idsOf(m_table->shownKeys())); });
    menu.addSeparator();
    for (const auto &entry : entriesOf(TableKind{})) {
        if (entry.value != TableKind::Reservations) { // They are a column of the racks.
            menu.addAction(Tr::tr("%1, all…").arg(labelOf(entry.value)), this,
                           [this, kind = entry.value] { exportTable(kind, std::nullopt); });
        }
    }
}

void NodesView::exportTable(TableKind kind, const std::optional<QStringList> &deviceIds) {
    const QStringList filters{Tr::tr("CSV (*.csv)"), Tr::tr("Excel workbook (*.xlsx)"), Tr::tr("JSON (*.json)")};
    chooseFileToSave(this, Tr::tr("Export"), nameOf(kind), filters, [this, kind, deviceIds](const QString &path) {
        shell().change(
            this,
            [kind, deviceIds, path, state = shell().fleet()](Workspace &workspace, Stop) {
                return workspace.writeTable(fleet::exportTable(state, kind, deviceIds),
                                            parseEnum<ExportFormat>(path.section(u'.', -1)).value_or(ExportFormat::Csv),
                                            path);
            },
            [this, path] { shell().tell(Tone::Done, Tr::tr("Exported to %1.").arg(path), {}); });
    });
}

} // namespace fleet::ui
