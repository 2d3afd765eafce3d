#include "ui/custody/CustodyView.h"

#include "models/custody/CustodyDocuments.h"
#include "models/custody/CustodyRules.h"
#include "ui/custody/HoldersPage.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/Question.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

using enum FormField::Form;

void showCertificate(Shell &shell, QWidget *parent, const QString &id) {
    shell.live().run(
        parent,
        [id](Workspace &workspace, Stop) -> Result<std::pair<SignedText, bool>> {
            FLEET_ASSIGN(const SignedText sealed, readAttestation(workspace.services().store, id));
            return std::pair(sealed, workspace.services().notary.isGenuine(sealed));
        },
        [&shell, parent](const Result<std::pair<SignedText, bool>> &found) {
            if (!found) {
                shell.complain(found.error());
                return;
            }
            const Document document = certificateOf(found->first, found->second);
            QPushButton *save = button("saveSigned", Tr::tr("Save the signed file…"), {});
            QObject::connect(save, &QPushButton::clicked, save,
                             [&shell, save, title = document.title, file = json::encode(found->first) + '\n'] {
                                 saveAs(shell, save, title, title, {"JSON (*.json)"},
                                        [file](Workspace &workspace, const QString &path) {
                                            return workspace.writeBytes(file, path);
                                        });
                             });
            showDocument(shell, parent, document, {save});
        });
}

void showChain(Shell &shell, QWidget *parent, const Device &device, const Section &chain) {
    const Document document{Tr::tr("%1: %2").arg(chain.title, device.label()),
                            {{"serial", Tr::tr("Serial"), device.serial}},
                            {},
                            {chain, evidenceList(shell.fleet(), device)}};
    auto *dialog = new QDialog(parent->window());
    prepareDialog(*dialog, "chainDialog", document.title);
    auto *links = new SectionTable(shell, "chain", chain);
    auto *evidence = new SectionTable(shell, "evidence", document.sections.last());
    evidence->fit(4);
    links->onOpen = [&shell, dialog](const Row &row) {
        if (!row.key.isEmpty()) {
            showCertificate(shell, dialog, row.key);
        }
    };
    QPushButton *certificate =
        button("certificate", Tr::tr("Certificate…"), [links] { links->onOpen(links->current()); });
    QObject::connect(&links->table(), &DataTable::selectionMoved, certificate,
                     [=] { certificate->setEnabled(!links->current().key.isEmpty()); });
    certificate->setEnabled(false);
    links->select([](const Row &row) { return !row.key.isEmpty(); });
    dialog->setLayout(
        padded(column({label(document.title, Type::Title),
                       {links, 1},
                       label(document.sections.last().title, Type::Strong),
                       evidence,
                       row({Item::spacer(), certificate,
                            exportButton(shell, "exportChain", [kept = Document(document)] { return kept; }),
                            button("cancel", Tr::tr("Close"), [dialog] { dialog->reject(); })})},
                      10),
               20, 16));
    dialog->resize(scaled(1120), scaled(540));
    dialog->show();
}

} // namespace

void showCustodyOf(Shell &shell, QWidget *parent, const QString &deviceId) {
    const Device device = shell.fleet().devices().value(deviceId);
    shell.live().run(
        parent,
        [device, fleet = shell.fleet()](Workspace &workspace, Stop) {
            return chainOfCustody(workspace.services().store, fleet, device);
        },
        [&shell, parent, device](const Result<Section> &chain) {
            if (chain) {
                showChain(shell, parent, device, *chain);
            } else {
                shell.complain(chain.error());
            }
        });
}

CustodyView::CustodyView(Shell &shell) : TabbedView(shell, "custody") {
    addPage(new HoldersPage(shell));
    auto *transit = new ListPage(shell, "transit", inTransit, QAbstractItemView::ExtendedSelection);
    transit->table().onOpen = [this, &shell](const Row &row) { showCustodyOf(shell, this, row.deviceId); };
    transit->setHint(Tr::tr(
        "A node goes out only with a passed burn-in and clean disks, and comes back only erased and tested again."));
    addPage(transit);

    addTool(button("showChain", Tr::tr("Chain of custody"), [this, &shell] {
        if (selectedDevices().isEmpty()) {
            shell.tell(Tone::Quiet, Tr::tr("No node is chosen."), {});
        } else {
            showCustodyOf(shell, this, selectedDevices().first());
        }
    }));
    addTool(button("allocate", Tr::tr("%1…").arg(labelOf(ActionKind::Allocate)), [this] { askToAllocate(); }));
    for (const ActionKind kind : {ActionKind::Handover, ActionKind::Reclaim}) {
        addTool(button(traitsOf(kind).name, Tr::tr("%1…").arg(labelOf(kind)),
                       [this, &shell, kind] { shell.request({.kind = kind}, selectedDevices()); }));
    }
}

void CustodyView::refresh() {
    m_counting.run([](const Snapshot &snapshot) { return inTransit(snapshot).rows.size(); },
                   [this](qsizetype count) { setCount("transit", count); });
    TabbedView::refresh();
}

void CustodyView::askToAllocate() {
    const auto chosen = std::make_shared<QStringList>();
    FormDialog::open(
        shell(), this,
        {labelOf(ActionKind::Allocate),
         Tr::tr("Free, healthy servers are picked for you, those that are ready to hand over first. You see them "
                "before anything is set aside."),
         Tr::tr("Pick"),
         {{"tenant", Tr::tr("Tenant"), Required},
          {"nodes", Tr::tr("Servers"), Required},
          {"domains",
           Tr::tr("Take"),
           Choice,
           {},
           {},
           {{"", Tr::tr("Single servers")}, {"whole", Tr::tr("Whole NVLink domains")}}},
          {"model", Tr::tr("Model"), Text, {}, Tr::tr("Any; or such as *H100*")},
          {"site",
           Tr::tr("Site"),
           Choice,
           {},
           {},
           QList{std::pair(QString(), Tr::tr("All sites"))} + siteChoices(shell().fleet())}}},
        [chosen, fleet = shell().fleet()](Workspace &, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(*chosen, chooseForAllocation(fleet, {values["nodes"].toInt(), !values["domains"].isEmpty(),
                                                              values["model"], values["site"]}));
            return QString();
        },
        [this, chosen](const TextMap &values) {
            showPage("transit");
            shell().request({.kind = ActionKind::Allocate, .argument = values["tenant"]}, *chosen);
        });
}

} // namespace fleet::ui
