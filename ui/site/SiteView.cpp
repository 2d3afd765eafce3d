#include "ui/site/SiteView.h"

#include "models/network/Cabling.h"
#include "models/network/NetworkDocuments.h"
#include "models/standup/SiteDocuments.h"
#include "ui/site/SitePages.h"
#include "ui/widgets/FormDialog.h"

#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

/// Two tables, one above the other.
class OtherSystemsPage final : public ListPage {
public:
    explicit OtherSystemsPage(Shell &shell)
        : ListPage(shell, "systems", systemTable),
          m_drift(
              new SectionTable(shell, "drift", driftTable(shell.snapshot()), QAbstractItemView::ExtendedSelection)) {
        setHint(Tr::tr("While one does not answer, only the steps that need it wait."));
        table().onOpen = [&shell](const Row &) { shell.openSettings(); };
        addButton(
            "syncOne", Tr::tr("Sync now"), [this, &shell](const Row &row) { syncSystems(shell, this, row.key); },
            [](const Row &) { return true; });
        addButton("records", Tr::tr("%1…").arg(Tr::tr("VLANs, VRFs and feeds")), [this, &shell](const Row &) {
            const Section records = sourceTable(shell.snapshot());
            showDocument(shell, this, {"NetBox", {}, {}, {records}});
        });
        m_settle = button("settleDrift", Tr::tr("%1…").arg(labelOf(ActionKind::SettleDrift)), [this, &shell] {
            shell.request({.kind = ActionKind::SettleDrift}, m_drift->selectedDevices());
        });
        connect(&m_drift->table(), &DataTable::selectionMoved, this, [this] { enableSettle(); });
        auto &content = dynamic_cast<QBoxLayout &>(*layout());
        content.addLayout(row({label(Tr::tr("Drift from NetBox"), Type::Strong), Item::spacer(), m_settle}));
        content.addWidget(m_drift, 1);
    }

    void refresh() override {
        ListPage::refresh();
        m_drifting.run(driftTable, [this](const Section &drift) {
            m_drift->show(drift);
            enableSettle();
        });
    }

private:
    void enableSettle() { m_settle->setEnabled(!m_drift->selected().isEmpty()); }

    SectionTable *m_drift;
    Reckoner m_drifting{shell()};
    QPushButton *m_settle = nullptr;
};

View *makePlacementPage(Shell &shell) {
    auto *page = new ListPage(shell, "vlans", placementTable, QAbstractItemView::ExtendedSelection);
    page->setHint(Tr::tr("Nodes move between them as their lifecycle and custody change."));
    page->addButton(
        "moveNetwork", Tr::tr("%1…").arg(labelOf(ActionKind::MoveNetwork)),
        [&shell, page](const Row &) { shell.request({.kind = ActionKind::MoveNetwork}, page->selectedDevices()); },
        [](const Row &) { return true; });
    return page;
}

void submitChores(Shell &shell, QObject *receiver, const QList<Action> &intents) {
    shell.change(
        receiver, [intents](Workspace &workspace, Stop) { return workspace.submit(intents); },
        [&shell, intents] { shell.follow(intents); });
}

void askToSweep(Shell &shell, QWidget *parent) {
    using enum FormField::Form;
    const auto intent = std::make_shared<Action>();
    FormDialog::open(
        shell, parent,
        {labelOf(ActionKind::Sweep),
         Tr::tr("Each address is asked once for its Redfish service root. No password is sent."),
         Tr::tr("Sweep"),
         {{"site", Tr::tr("Site"), Choice, {}, {}, siteChoices(shell.fleet())},
          {"range", Tr::tr("Addresses"), Required, {}, Tr::tr("Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90")},
          {"port", Tr::tr("Port"), Text, "443"}}},
        [intent](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(const ActionRequest request, sweepRequest(values["range"], values["port"]));
            FLEET_ASSIGN(*intent, siteIntent(workspace, values["site"], request));
            return QString();
        },
        [&shell, parent, intent](const TextMap &) { submitChores(shell, parent, {*intent}); });
}

} // namespace

void syncSystems(Shell &shell, QObject *receiver, const QString &which) {
    if (const auto intents = syncIntents(shell.live().workspace(), shell.fleet(), *shell.snapshot().settings, which)) {
        submitChores(shell, receiver, *intents);
    } else {
        shell.complain(intents.error());
    }
}

View *makeDiscoveryPage(Shell &shell) {
    auto *page = new ListPage(shell, "discovery", discoveryTable);
    page->setHint(Tr::tr("A lease is matched to the plan by its MAC, or else by the serial that its BMC gives."));
    page->addButton("readLeases", Tr::tr("Read leases now"),
                    [&shell, page](const Row &) { syncSystems(shell, page, nameOf(SystemKind::Kea)); });
    page->addButton("sweep", Tr::tr("%1…").arg(labelOf(ActionKind::Sweep)),
                    [&shell, page](const Row &) { askToSweep(shell, page); });
    return page;
}

SiteView::SiteView(Shell &shell) : TabbedView(shell, "site") {
    for (View *page :
         std::initializer_list<View *>{makePlanPage(shell), makeDiscoveryPage(shell), makeSwitchesPage(shell),
                                       makeCablingPage(shell), makePlacementPage(shell), makeFirmwarePage(shell),
                                       makeCampaignsPage(shell), new OtherSystemsPage(shell)}) {
        addPage(page);
    }
}

void SiteView::refresh() {
    const FleetState &fleet = shell().fleet();
    m_counting.run([](const Snapshot &snapshot) { return CableChecker(snapshot.fleet).wrongOnes().size(); },
                   [this](qsizetype count) { setCount("cabling", count); });
    setCount("campaigns", std::ranges::count_if(fleet.campaigns,
                                                [](const auto &one) { return one->state == CampaignState::Running; }));
    setCount("systems",
             std::ranges::count_if(shell().snapshot().settings->systems, [&fleet](const SystemSetting &system) {
                 return !fleet.systems.value(system.name).problem.isEmpty();
             }));
    TabbedView::refresh();
}

} // namespace fleet::ui
