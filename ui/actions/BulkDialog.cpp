#include "ui/actions/BulkDialog.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "models/views/ActionText.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {

BulkDialog::BulkDialog(Shell &shell, const Action &member, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_bulk(Bulk::around(shell.fleet(), member)),
      m_rows(new CellsModel({{Tr::tr("Node"), 130, TableColumn::Style::Identifier},
                             {Tr::tr("Status"), 104},
                             {Tr::tr("The node now"), 170},
                             {Tr::tr("What was done"), 330},
                             {Tr::tr("Why")}})),
      m_tally(label({})),
      m_cancel(button("cancelRest", Tr::tr("Cancel the rest"),
                      [this] {
                          m_shell.change(parentWidget(), [open = m_bulk.open()](Workspace &workspace, Stop) {
                              return cancelTogether(workspace, open);
                          });
                      })),
      m_resume(
          button("resumeCancelled", Tr::tr("Resume the cancelled ones…"), [this] { askAgain(m_bulk.cancelled()); })),
      m_retry(button("retryFailed", Tr::tr("Retry the failed ones…"), [this] { askAgain(m_bulk.failed()); })) {
    const QString title = Tr::tr("%1: %2").arg(
        labelOf(member.kind), Tr::tr("%n device(s)", nullptr, static_cast<int>(m_bulk.actions().size())));
    prepareDialog(*this, "bulkDialog", title);
    auto *table = new DataTable("bulkTable", m_rows, {});
    QPushButton *close = button("close", Tr::tr("Close"), [this] { reject(); });
    close->setDefault(true);
    const QString asked = Tr::tr("Asked by %1 at %2").arg(member.actor, localTimeText(member.createdAt));
    setLayout(padded(column({label(title, Type::Title),
                             paragraph(joinFilled({asked, member.reason}, " · "), "muted"),
                             {panel(column({table})), 1},
                             row({m_tally, Item::spacer(), m_cancel, m_resume, m_retry, close})},
                            12),
                     20, 16));
    resize(scaled(1120), scaled(180 + (26 * static_cast<int>(std::min<qsizetype>(m_bulk.actions().size(), 16)))));
    connect(&shell.live(), &LiveFleet::changed, this, &BulkDialog::refresh);
    connect(table, &DataTable::opened, this, [this](int key) {
        accept();
        m_shell.openAction(m_bulk.actions()[key].id);
    });
    refresh();
    table->setFocus();
}

void BulkDialog::refresh() {
    const FleetState &fleet = m_shell.fleet();
    m_bulk = Bulk(fleet, m_bulk.actions());
    QList<QList<Cell>> rows;
    for (const Action &action : m_bulk.actions()) {
        const Device &device = fleet.devices().value(action.deviceId);
        const bool isPlain = action.status == ActionStatus::Done || action.status == ActionStatus::Queued;
        rows.append({device.label(), badgeOf(action.status), serviceText(device), progressLeftBy(action),
                     Cell::muted(isPlain ? " " : joinFilled({progressText(action), action.remedy}, " "))});
    }
    m_rows->setRows(rows);
    m_tally->setText(m_bulk.tally());
    m_cancel->setEnabled(!m_bulk.open().isEmpty());
    m_resume->setEnabled(!m_bulk.cancelled().isEmpty());
    m_retry->setEnabled(!m_bulk.failed().isEmpty());
}

void BulkDialog::askAgain(const QList<Action> &actions) {
    accept();
    m_shell.request(retryOf(actions.front(), {}), devicesOf(actions));
}

} // namespace fleet::ui
