#include "ui/floor/PartsPage.h"

#include "models/base/Text.h"
#include "models/floor/Scans.h"
#include "models/floor/Swaps.h"
#include "models/operations/FloorWork.h"
#include "ui/floor/FloorDialogs.h"
#include "ui/print/Papers.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

using enum FormField::Form;

QList<FormField> spareFields(const FleetState &fleet, const TextMap &last) {
    QList<std::pair<QString, QString>> kinds;
    for (const QString &kind : partKinds()) {
        kinds.append({kind, partKindLabel(kind)});
    }
    return {{"kind", Tr::tr("Kind"), Choice, last["kind"], {}, kinds},
            {"model", Tr::tr("Model"), Text, last["model"], Tr::tr("As the BMC names it")},
            {"shelf", Tr::tr("Shelf"), Text, last["shelf"]},
            {"site", Tr::tr("Site"), Choice, last["site"], {}, siteChoices(fleet)}};
}

} // namespace

PartsPage::PartsPage(Shell &shell)
    : ListPage(shell, "parts",
               [](const Snapshot &snapshot) { return stockList(snapshot.fleet, PartLedger(snapshot.fleet)); }),
      m_partHistory(new SectionTable(shell, "partHistory", partHistory(shell.fleet(), PartLedger(shell.fleet()), {}))),
      m_slotHistory(
          new SectionTable(shell, "slotHistory", slotHistory(shell.fleet(), PartLedger(shell.fleet()), {}, {}))),
      m_finding(paragraph({}, "error")) {
    const auto any = [](const Row &) { return true; };
    setHint(Tr::tr("Scan a part to find it, or to add it."));
    addButton("addSpare", Tr::tr("Add a spare…"), [this](const Row &) { askForSpare({}); });
    addButton("importSpares", Tr::tr("Add from a file…"), [this](const Row &) { askForFile(); });
    addButton(
        "movePart", Tr::tr("Move…"), [this](const Row &row) { askToMove(row.key); },
        [](const Row &row) { return row.values[3].json != "fitted"; });
    addButton(
        "partLabel", Tr::tr("Print its label…"),
        [this, &shell](const Row &row) {
            saveAs(shell, this, Tr::tr("Labels"), row.key, {"PDF (*.pdf)"},
                   [sticker = Sticker{labelCodeOfPart(row.key), row.key, row.values[2].text}](Workspace &workspace,
                                                                                              const QString &path) {
                       return workspace.writeBytes(stickerSheets({sticker}), path);
                   });
        },
        any);
    addButton("rma", Tr::tr("RMA bundle…"), [this, &shell](const Row &row) { saveRma(shell, this, row.key); }, any);
    m_partHistory->table().hideColumn(3);
    m_slotHistory->table().hideColumn(1);
    m_slotHistory->table().hideColumn(2);
    auto &page = dynamic_cast<QBoxLayout &>(*layout());
    page.addWidget(m_finding);
    page.addLayout(row({{column({label(Tr::tr("The part's history"), Type::Strong), m_partHistory}, 4), 6},
                        {column({label(Tr::tr("The slot's history"), Type::Strong), m_slotHistory}, 4), 5}},
                       12),
                   1);
    connect(&table().table(), &DataTable::selectionMoved, this, &PartsPage::showHistories);
    table().onOpen = [this](const Row &) { m_partHistory->setFocus(); };
}

void PartsPage::followTable() {
    if (table().selected().isEmpty()) {
        table().select([](const Row &) { return true; });
    }
    showHistories();
}

void PartsPage::showHistories() {
    const FleetState &fleet = shell().fleet();
    const PartLedger parts(fleet);
    const QString serial = table().current().key;
    const QList<Stay> stays = parts.staysOf(serial);
    const Stay last = stays.value(stays.size() - 1);
    const Section own = partHistory(fleet, parts, serial);
    const Section slot = slotHistory(fleet, parts, last.deviceId, {.name = last.slot, .pciAddress = last.pciAddress});
    m_partHistory->show(own);
    m_slotHistory->show(slot);
    m_finding->setText(joinFilled({own.definition, slot.definition}, "\n"));
    m_finding->setVisible(!m_finding->text().isEmpty());
}

void PartsPage::takeScan(const QString &text) {
    const QString serial = cleanScan(text, shell().snapshot().settings->floor.labelPrefixes);
    if (!table().select([&serial](const Row &row) { return equalsIgnoringCase(row.key, serial); })) {
        askForSpare(serial);
    }
}

void PartsPage::askForSpare(const QString &serial) {
    FormDialog::open(
        shell(), this,
        {labelOf(ActionKind::StockPart),
         Tr::tr("It can then be suggested for a repair, and its model is checked when it is fitted."), Tr::tr("Record"),
         QList<FormField>{{"serial", Tr::tr("Serial"), Required, serial}} + spareFields(shell().fleet(), m_last)},
        [fleet = shell().fleet()](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(const int added,
                         stockSpares(workspace, fleet, values["site"],
                                     {{values["serial"], values["kind"], values["model"], values["shelf"]}}));
            return Tr::tr("Added to the stock: %1.").arg(added);
        },
        [this](const TextMap &values) { m_last = values; });
}

void PartsPage::askForFile() {
    chooseFilesToOpen(this, Tr::tr("Spares"), [this](const QStringList &paths) {
        FormDialog::open(
            shell(), this,
            {Tr::tr("Spares"),
             Tr::tr("The file needs a column of serials. These are for rows that give no kind, model or shelf."),
             Tr::tr("Record"), spareFields(shell().fleet(), m_last)},
            [fleet = shell().fleet(), path = paths.value(0)](Workspace &workspace,
                                                             const TextMap &values) -> Result<QString> {
                FLEET_ASSIGN(const SpareFile file,
                             readSpares(workspace, path, {{}, values["kind"], values["model"], values["shelf"]}));
                FLEET_ASSIGN(const int added, stockSpares(workspace, fleet, values["site"], file.spares));
                const QString text = Tr::tr("Added to the stock: %1.").arg(added);
                return file.rejected.isEmpty() ? Result<QString>(text)
                                               : Error{ErrorKind::Input, text, file.rejected.mid(0, 8).join(u'\n')};
            });
    });
}

void PartsPage::askToMove(const QString &serial) {
    using enum PartPlace;
    FormDialog::open(shell(), this,
                     {Tr::tr("%1: %2").arg(labelOf(ActionKind::MovePart), serial),
                      Tr::tr("Its history stays with it."),
                      Tr::tr("Record"),
                      {{"place",
                        Tr::tr("Where"),
                        Choice,
                        {},
                        {},
                        choicesOf({Shipped, Replaced, Returned, Shelf, Removed, Scrapped})},
                       {"note", Tr::tr("Note"), Text, {}, Tr::tr("Such as the vendor's case number")}}},
                     [fleet = shell().fleet(), serial](Workspace &workspace, const TextMap &values) -> Result<QString> {
                         FLEET_TRY(movePart(workspace, fleet, serial,
                                            parseEnum<PartPlace>(values["place"]).value_or(Shelf), values["note"]));
                         return Tr::tr("Recorded.");
                     });
}

} // namespace fleet::ui
