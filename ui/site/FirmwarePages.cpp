#include "models/firmware/Campaigns.h"
#include "models/firmware/FirmwareDocuments.h"
#include "models/floor/Facts.h"
#include "ui/site/SitePages.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fleet::ui {

namespace {

using enum FormField::Form;

void confirmCampaign(Shell &shell, QWidget *parent, const CampaignRequest &request, const Campaign &plan) {
    const Document dryRun = campaignDocument(shell.fleet(), plan);
    if (plan.waves.isEmpty()) {
        showDocument(shell, parent, dryRun);
        return;
    }
    auto *pane = new DocumentPane(shell, "dryRun");
    pane->show(dryRun);
    pane->setMinimumSize(scaled(1000), scaled(400));
    const ActionRequest start = requestToStart(plan, request);
    FormDialog::open(
        shell, parent,
        {dryRun.title,
         Tr::tr("Each node is drained, updated, read back and tested. The first failure halts the campaign."),
         labelOf(start.kind),
         {{"reason", Tr::tr("Reason"), Required, {}, Tr::tr("Required; it goes into the journal")},
          {"typed",
           Tr::tr("Confirm"),
           Required,
           {},
           Tr::tr("Type the number of nodes: %1").arg(start.facts.value(fact::kNodes))}},
         pane,
         true},
        [start, siteId = request.siteId](Workspace &workspace, const TextMap &values) -> Result<QString> {
            if (values["typed"] != start.facts.value(fact::kNodes)) {
                return Error{ErrorKind::Usage, Tr::tr("Not confirmed, so nothing was done."),
                             Tr::tr("Type the number of nodes: %1").arg(start.facts.value(fact::kNodes))};
            }
            ActionRequest reasoned = start;
            reasoned.reason = values["reason"];
            FLEET_ASSIGN(const Action started, decideForSite(workspace, siteId, reasoned));
            return recordedText(started);
        },
        [&shell](const TextMap &) { shell.openTab("site", "campaigns"); });
}

class FirmwarePage final : public ListPage {
public:
    explicit FirmwarePage(Shell &shell)
        : ListPage(shell, "firmware", complianceByModel),
          m_servers(new SectionTable(shell, "versionList", complianceByNode(shell.snapshot()),
                                     QAbstractItemView::ExtendedSelection)) {
        setHint(Tr::tr("Against the newest image for each model, or else its profile's baseline."));
        table().onOpen = [this, &shell](const Row &row) { askForCampaign(shell, this, row.key); };
        addButton("newCampaign", Tr::tr("%1…").arg(labelOf(ActionKind::StartCampaign)), table().onOpen);
        auto &content = dynamic_cast<QBoxLayout &>(*layout());
        content.setStretchFactor(&table(), 0);
        content.addWidget(m_servers, 1);
        connect(&table().table(), &DataTable::selectionMoved, this, [this] { showServers(); });
    }

    [[nodiscard]] QStringList selectedDevices() const override { return m_servers->selectedDevices(); }

private:
    void followTable() override {
        table().fit(6);
        showServers();
    }

    void showServers() {
        m_listing.run(
            [model = table().current()](const Snapshot &snapshot) {
                const FleetState &fleet = snapshot.fleet;
                Section servers = complianceByNode(snapshot);
                servers.rows.removeIf([&](const Row &row) {
                    return !model.values.isEmpty() &&
                           fleet.typeOf(fleet.devices().value(row.deviceId)).model != model.key;
                });
                return servers;
            },
            [this](const Section &servers) { m_servers->show(servers); });
    }

    Reckoner m_listing{shell()};
    SectionTable *m_servers;
};

class CampaignsPage final : public ListPage {
public:
    explicit CampaignsPage(Shell &shell)
        : ListPage(shell, "campaigns", campaignTable), m_detail(new DocumentPane(shell, "campaign")) {
        setHint(Tr::tr("Each node is drained, updated, read back and tested. The first failure halts the campaign."));
        addButton(
            "stopCampaign", labelOf(ActionKind::StopCampaign),
            [this, &shell](const Row &row) {
                shell.change(
                    this, [campaign = shell.fleet().campaigns.value(row.key)](Workspace &workspace, Stop) -> Result<> {
                        FLEET_TRY(decideForSite(workspace, campaign.siteId,
                                                {.kind = ActionKind::StopCampaign, .argument = campaign.id}));
                        return {};
                    });
            },
            [&shell](const Row &row) {
                return shell.fleet().campaigns.value(row.key).state == CampaignState::Running;
            });
        addButton("startCampaign", Tr::tr("%1…").arg(labelOf(ActionKind::StartCampaign)),
                  [this, &shell](const Row &) { askForCampaign(shell, this, {}); });
        dynamic_cast<QBoxLayout &>(*layout()).addWidget(m_detail, 9);
        connect(&table().table(), &DataTable::selectionMoved, this, [this] { showDetail(); });
    }

private:
    void followTable() override {
        if (table().selected().isEmpty() && table().select([](const Row &) { return true; })) {
            table().fit(4);
        }
        showDetail();
    }

    void showDetail() {
        const Campaign *campaign = shell().fleet().campaigns.find(table().current().key);
        m_detail->setVisible(campaign != nullptr);
        if (campaign != nullptr) {
            table().fit(4);
            Document detail = campaignDocument(shell().fleet(), *campaign);
            detail.facts.clear();
            m_detail->show(detail);
        }
    }

    DocumentPane *m_detail;
};

} // namespace

void askForCampaign(Shell &shell, QWidget *parent, const QString &model) {
    QList<std::pair<QString, QString>> images;
    for (const FirmwareImage &image : shell.snapshot().settings->firmware) {
        images.insert(image.fits(model) ? 0 : images.size(),
                      {image.name, QString("%1 (%2)").arg(image.name, image.models.join(", "))});
    }
    if (images.isEmpty()) {
        shell.tell(Tone::Quiet, Tr::tr("No firmware or driver image yet."),
                   Tr::tr("Add it under Settings, and retry."));
        return;
    }
    const auto requestOf = [](const TextMap &values) {
        return CampaignRequest{values["site"], values["image"], values["racks"], values["window"]};
    };
    const auto plan = std::make_shared<Campaign>();
    FormDialog::open(
        shell, parent,
        {labelOf(ActionKind::StartCampaign),
         Tr::tr("You see the canary, the waves and who is left out before anything starts. No flash begins after the "
                "window."),
         Tr::tr("Dry run"),
         {{"image", Tr::tr("Image"), Choice, {}, {}, images},
          {"site", Tr::tr("Site"), Choice, {}, {}, siteChoices(shell.fleet())},
          {"racks", Tr::tr("Racks"), Text, {}, Tr::tr("Names with commas between; * stands for any characters")},
          {"window", Tr::tr("Window", "time"), Required, "now/4h", Tr::tr("Such as 2027-03-01 02:00/4h, or now/4h")}}},
        [plan, requestOf, snapshot = shell.snapshot()](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(*plan, planCampaign(snapshot.fleet, *snapshot.settings, requestOf(values),
                                             workspace.services().clock.now()));
            return QString();
        },
        [&shell, parent, plan, requestOf](const TextMap &values) {
            confirmCampaign(shell, parent, requestOf(values), *plan);
        });
}

View *makeFirmwarePage(Shell &shell) {
    return new FirmwarePage(shell);
}

View *makeCampaignsPage(Shell &shell) {
    return new CampaignsPage(shell);
}

} // namespace fleet::ui
