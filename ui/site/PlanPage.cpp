#include "models/standup/SiteDocuments.h"
#include "ui/site/SitePages.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"

namespace fleet::ui {

namespace {

struct PlanScope {
    QString siteId;
    QString racks;
};

/// The selected racks of one site, by their ids, since a name may hold a comma or a star.
PlanScope scopeOf(const FleetState &fleet, const QList<Row> &rows) {
    PlanScope scope{fleet.racks.value(rows.value(0).key).siteId, {}};
    QStringList ids;
    for (const Row &row : rows) {
        if (fleet.racks.value(row.key).siteId == scope.siteId) {
            ids.append(row.key);
        }
    }
    scope.racks = ids.join(u',');
    return scope;
}

void confirmPlan(Shell &shell, QWidget *parent, const PlanScope &scope, const QString &tenant,
                 const Document &preview) {
    auto *pane = new DocumentPane(shell, "planPreview");
    pane->show(preview);
    pane->setMinimumSize(scaled(1040), scaled(420));
    FormDialog::open(shell, parent,
                     {labelOf(ActionKind::ApplyPlan),
                      Tr::tr("Each step is asked for as it falls due, and passes the same guards as if you had asked."),
                      Tr::tr("Apply"),
                      {},
                      pane,
                      true},
                     [scope, tenant](Workspace &workspace, const TextMap &) -> Result<QString> {
                         FLEET_ASSIGN(const Action applied,
                                      decideForSite(workspace, scope.siteId,
                                                    planRequest(ActionKind::ApplyPlan, scope.racks, tenant)));
                         return applied.isOpen() ? recordedText(applied) : applied.cause;
                     });
}

void askForPlan(Shell &shell, ListPage *page) {
    const PlanScope scope = scopeOf(shell.fleet(), page->table().selected());
    const auto preview = std::make_shared<Document>();
    FormDialog::open(
        shell, page,
        {labelOf(ActionKind::ApplyPlan),
         Tr::tr("The selected racks go through every stage. With no tenant, they stop after burn-in."),
         Tr::tr("Preview"),
         {{"tenant", Tr::tr("Hand over to"), FormField::Form::Text, {}, Tr::tr("Optional")}}},
        [preview, scope, snapshot = shell.snapshot()](Workspace &, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(*preview, planPreview(snapshot, scope.siteId, scope.racks, values["tenant"]));
            return QString();
        },
        [&shell, page, scope, preview](const TextMap &values) {
            confirmPlan(shell, page, scope, values["tenant"], *preview);
        });
}

} // namespace

View *makePlanPage(Shell &shell) {
    auto *page = new ListPage(
        shell, "plan", [](const Snapshot &snapshot) { return stageTable(snapshot); },
        QAbstractItemView::ExtendedSelection);
    page->setHint(Tr::tr("Each stage counts the devices that pass its exit check."));
    page->table().onOpen = [&shell](const Row &row) {
        if (row.deviceId.isEmpty()) {
            shell.openRack(row.key);
        } else {
            shell.openNode(row.deviceId);
        }
    };
    page->addButton(
        "stopPlan", labelOf(ActionKind::StopPlan),
        [&shell, page](const Row &) {
            shell.change(
                page,
                [scope = scopeOf(shell.fleet(), page->table().selected())](Workspace &workspace, Stop) -> Result<> {
                    FLEET_TRY(
                        decideForSite(workspace, scope.siteId, planRequest(ActionKind::StopPlan, scope.racks, {})));
                    return {};
                });
        },
        [&shell](const Row &row) { return shell.fleet().rackPlans.value(row.key).isActive; });
    page->addButton(
        "applyPlan", Tr::tr("%1…").arg(labelOf(ActionKind::ApplyPlan)),
        [&shell, page](const Row &) { askForPlan(shell, page); }, [](const Row &) { return true; });
    return page;
}

} // namespace fleet::ui
