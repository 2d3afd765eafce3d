#include "ui/actions/ActionsView.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "models/views/ActionText.h"
#include "models/views/Waterfall.h"
#include "ui/incidents/IncidentDialogs.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {

ActionsView::ActionsView(Shell &shell)
    : View(shell, "actions"), m_search(lineEdit("actionSearch", Tr::tr("Filter by node, action or person"))),
      m_filter(
          comboBox("actionFilter", {Tr::tr("All"), Tr::tr("Not ended"), Tr::tr("Waiting"), Tr::tr("Did not succeed")})),
      m_model(new ActionTableModel),
      m_table(new DataTable("actionTable", m_model,
                            Tr::tr("No actions here. Choose devices under Racks or Nodes to ask for one."),
                            QAbstractItemView::ExtendedSelection)),
      m_approve(button("approve", Tr::tr("Approve…"), [this] { approve(); })),
      m_retry(button("retry", Tr::tr("Retry…"), [this] { retry(); })),
      m_cancel(button("cancelAction", Tr::tr("Cancel action"),
                      [this] { decide(ActionKind::Cancel, selected(&Action::isOpen)); })),
      m_heading(paragraph()), m_status(new BadgeLabel), m_facts(paragraph({}, "muted")),
      m_why(button("why", Tr::tr("Why?"), [this] { showWhy(this->shell(), this, current().id); })),
      m_incident(button("openIncident", Tr::tr("Open its incident"),
                        [this] { this->shell().openIncident(current().incidentId); })),
      m_outcome(column({})), m_steps(new StepList) {
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_filter->setMinimumWidth(scaled(150));
    m_heading->setFont(fontOf(Type::Section));
    m_facts->setFont(fontOf(Type::Caption));
    QFrame *detail = panel(
        column({scrolling(padded(column({column({row({{m_heading, 1}, m_status}), m_facts}, 4),
                                         row({m_why, m_incident, Item::spacer()}), m_outcome, m_steps, Item::spacer()},
                                        12),
                                 16, 12))}));
    detail->setFixedWidth(scaled(400));
    m_filter->setAccessibleName(Tr::tr("Filter"));
    setLayout(column({row({{m_search, 1}, m_filter, m_approve, m_retry, m_cancel}),
                      {row({{panel(column({m_table})), 1}, detail}, 12), 1}}));
    setFocusProxy(m_table);

    connect(m_search, &QLineEdit::textChanged, this, &ActionsView::applyFilter);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &ActionsView::applyFilter);
    connect(m_table, &DataTable::selectionMoved, this, &ActionsView::showSelection);
    connect(m_table, &DataTable::opened, this, [this, &shell](int key) {
        if (const QString id = m_model->actionOf(key).deviceId; !id.isEmpty()) {
            shell.openNode(id);
        }
    });
}

View::Keys ActionsView::keys() const {
    return {{"/", Tr::tr("Filter")},
            {Tr::tr("Enter"), Tr::tr("Open the node")},
            {Tr::tr("Ctrl+A"), Tr::tr("Select all shown")},
            {Tr::tr("Esc"), Tr::tr("Back")}};
}

void ActionsView::applyFilter() {
    m_model->setFilter(static_cast<ActionTableModel::Filter>(m_filter->currentIndex()), m_search->text());
}

void ActionsView::selectAction(const QString &actionId) {
    m_search->clear();
    m_filter->setCurrentIndex(0);
    m_table->selectKey(shell().fleet().actions().rowOf(actionId));
}

void ActionsView::refresh() {
    const bool wasEmpty = m_model->rowCount() == 0;
    m_model->show(shell().snapshot());
    if (wasEmpty && m_model->rowCount() > 0) {
        m_table->selectKey(m_model->keyAt(0));
    }
    showSelection();
}

QList<Action> ActionsView::selected(bool (Action::*test)() const) const {
    QList<Action> actions;
    for (const int key : m_table->selectedKeys()) {
        if ((m_model->actionOf(key).*test)()) {
            actions.append(m_model->actionOf(key));
        }
    }
    return actions;
}

Action ActionsView::current() const {
    return m_table->currentKey() >= 0 ? m_model->actionOf(m_table->currentKey()) : Action{};
}

void ActionsView::showSelection() {
    m_approve->setEnabled(!selected(&Action::awaitsApproval).isEmpty());
    m_retry->setEnabled(!selected(&Action::canBeRetried).isEmpty());
    m_cancel->setEnabled(!selected(&Action::isOpen).isEmpty());

    const bool hasOne = m_table->currentKey() >= 0;
    const Action action = current();
    m_why->setVisible(action.isAutomatic());
    m_incident->setVisible(!action.incidentId.isEmpty());
    m_heading->setText(hasOne ? Tr::tr("%1: %2").arg(labelOf(action.kind), targetText(shell().fleet(), action))
                              : QString());
    m_status->setBadge(hasOne ? badgeOf(action.status) : Badge{});
    const auto line = [](const QString &pattern, const QString &value) {
        return value.isEmpty() ? QString() : pattern.arg(value);
    };
    const bool mayExpire = action.isOpen() && !action.hasStarted();
    m_facts->setText(
        !hasOne
            ? Tr::tr("Choose an action to see its steps.")
            : joinFilled({Tr::tr("Asked by %1 at %2 · %3")
                              .arg(action.actor, localTimeText(action.createdAt), shortId(action.id)),
                          line(Tr::tr("Reason: %1"), action.reason), line(Tr::tr("Approved by %1"), action.approvedBy),
                          line(Tr::tr("Trace %1"), action.steps.isEmpty() ? QString() : traceIdOf(action)),
                          line(Tr::tr("Expires in %1 if it has not started"),
                               mayExpire ? roughDurationText(action.expiresAt - shell().snapshot().now) : QString())},
                         "\n"));
    m_steps->setWaterfall(action.steps, action.isOpen() ? shell().snapshot().now : action.endedAt);

    const QString outcome = action.status == ActionStatus::Done && !action.steps.isEmpty() ? QString() : action.cause;
    if (std::exchange(m_shownOutcome, outcome + action.remedy) != outcome + action.remedy) {
        clearLayout(m_outcome);
        if (!outcome.isEmpty()) {
            m_outcome->addWidget(notice(badgeOf(action.status).tone, outcome, action.remedy));
        }
    }
}

void ActionsView::retry() {
    // One dialog previews one request, so of a mixed selection the first kind goes first.
    const QList<Action> actions = selected(&Action::canBeRetried);
    QStringList ids;
    for (const Action &action : actions) {
        if (action.kind == actions.front().kind && action.argument == actions.front().argument) {
            ids.append(action.deviceId);
        }
    }
    ids.removeDuplicates();
    shell().request(retryOf(actions.front(), {}), ids);
}

void ActionsView::approve() {
    const QList<Action> actions = selected(&Action::awaitsApproval);
    QList<QList<Cell>> rows;
    for (const Action &action : actions) {
        const Device &device = shell().fleet().devices().value(action.deviceId);
        rows.append({device.label(), labelOf(action.kind), action.actor,
                     action.guard == Guard::Certificate
                         ? device.bmc.offeredPin
                         : joinFilled({device.tenant, device.nvlinkDomain, action.reason}, " · ")});
    }
    using enum TableColumn::Style;
    auto *model = new CellsModel({{Tr::tr("Node"), 110, Identifier},
                                  {Tr::tr("Action"), 90},
                                  {Tr::tr("Asked by"), 80},
                                  {Tr::tr("Certificate (SHA-256), or tenant and reason"), 0, Identifier}});
    model->setRows(rows);
    ask(this,
        {.title = Tr::tr("Approve %n action(s)", nullptr, static_cast<int>(actions.size())),
         .text = Tr::tr("Approving a certificate pins it, and the BMC's password is then sent. Approving an action on "
                        "a customer's machine lets it run, whatever is running there."),
         .verb = Tr::tr("Approve"),
         .detail = new DataTable("approvals", model, {})},
        [this, actions](const QString &) { decide(ActionKind::Approve, actions); });
}

void ActionsView::decide(ActionKind kind, const QList<Action> &actions) {
    QStringList ids;
    for (const Action &action : actions) {
        ids.append(action.id);
    }
    shell().change(this, [kind, ids](Workspace &workspace, Stop) { return decideAll(workspace, kind, ids); });
}

} // namespace fleet::ui
