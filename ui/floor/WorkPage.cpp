#include "ui/floor/WorkPage.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/Facts.h"
#include "models/floor/FloorRules.h"
#include "models/operations/FloorWork.h"
#include "models/ports/HubLink.h"
#include "ui/floor/FloorDialogs.h"
#include "ui/floor/SlotMap.h"
#include "ui/floor/SwapDialog.h"
#include "ui/floor/Verdict.h"
#include "ui/print/Papers.h"
#include "ui/racks/RackElevation.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/Indicators.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fleet::ui {

namespace {

QString locatorText(const Repair &repair) {
    for (const StepRecord &step : repair.preparation != nullptr ? repair.preparation->steps : QList<StepRecord>()) {
        if (step.id == u"try-locator" && step.status == StepStatus::Skipped) {
            return step.note;
        }
    }
    return repair.device->observed.isLocatorLit ? Tr::tr("The locator is lit.") : Tr::tr("The locator is out.");
}

QString permitText(const Repair &repair, const HubLink *hub) {
    if (repair.permit == nullptr) {
        return Tr::tr("None");
    }
    const LinkStatus link = hub != nullptr ? hub->status() : LinkStatus{.state = LinkState::Connected};
    return joinFilled(
        {repair.permit->until == Instant{}
             ? repair.permit->owner
             : Tr::tr("%1, planned until %2.").arg(repair.permit->owner, localTimeText(repair.permit->until)),
         link.state == LinkState::Connected ? QString()
                                            : Tr::tr("Last confirmed at %1.").arg(localTimeText(link.lastContact))},
        " ");
}

} // namespace

WorkPage::WorkPage(Shell &shell, std::function<void(const Swap &)> onSwap)
    : View(shell, "work"), m_onSwap(std::move(onSwap)),
      m_list(new SectionTable(shell, "jobs", workList(m_snapshot, {}, {}))),
      m_everyone(new QCheckBox(Tr::tr("Everyone's jobs"))), m_elevation(new RackElevation),
      m_name(label({}, Type::Title)), m_readiness(new BadgeLabel({}, Type::Strong)), m_slotMap(new SlotMap),
      m_notes(column({}, 2)) {
    auto *facts = new QGridLayout;
    facts->setHorizontalSpacing(16);
    facts->setVerticalSpacing(4);
    facts->setColumnStretch(1, 1);
    for (const QString &caption : {Tr::tr("Where"), Tr::tr("Fault"), Tr::tr("Slot"), Tr::tr("Spare to bring"),
                                   Tr::tr("Power"), Tr::tr("Permit")}) {
        facts->addWidget(mutedLabel(caption), static_cast<int>(m_facts.size()), 0, Qt::AlignTop);
        m_facts.append(paragraph());
        facts->addWidget(m_facts.last(), static_cast<int>(m_facts.size()) - 1, 1);
    }
    m_everyone->setObjectName("everyone");
    m_readiness->setObjectName("readiness");
    m_job = panel(padded(column({row({m_name, {m_readiness, 1}}, 16),
                                 {scrolling(column({facts, m_slotMap, m_notes, Item::spacer()})), 1},
                                 makeButtons()}),
                         14, 10));
    QWidget *rack = panel(padded(column({scrolling(column({m_elevation}))}), 2, 4));
    rack->setFixedWidth(scaled(320));
    m_list->setMinimumHeight(scaled(140));
    for (const int hidden : {3, 5}) { // The job below has them in full.
        m_list->table().hideColumn(hidden);
    }
    QLabel *hint = mutedLabel(Tr::tr("At the rack, scan the node before you touch it."));
    setLayout(row({{column({row({{hint, 1}, m_everyone}), {m_list, 2}, {m_job, 3}}), 1}, rack}, 12));
    setFocusProxy(m_list);
    connect(m_everyone, &QCheckBox::toggled, this, &WorkPage::refresh);
    connect(&m_list->table(), &DataTable::selectionMoved, this, &WorkPage::showJob);
}

QLayout *WorkPage::makeButtons() {
    m_ask = button(
        "askPermit", Tr::tr("Ask for a permit…"),
        [this] {
            shell().request({.kind = ActionKind::PrepareWork,
                             .reason = m_facts[1]->text().section(u'\n', 0, 0).left(200),
                             .argument = "off " + durationText(m_snapshot.settings->floor.permitLength)},
                            selectedDevices());
        },
        "primary");
    m_retest = button("retest", Tr::tr("Re-test…"),
                      [this] { shell().request(retestOf(shell().fleet(), device(), me()), selectedDevices()); });
    m_type = button("typeSerial", Tr::tr("Type its serial…"), [this] {
        FormDialog::open(
            shell(), this,
            {Tr::tr("The label cannot be scanned"),
             Tr::tr("Read the serial from the machine itself. It is recorded as typed."),
             Tr::tr("Check"),
             {{"serial", Tr::tr("Serial"), FormField::Form::Required}}},
            [](Workspace &, const TextMap &) { return Result<QString>(); },
            [this](const TextMap &values) { judge(values["serial"], !values.contains("serial.scanned")); });
    });
    m_swap = button(
        "swap", Tr::tr("Swap a part…"),
        [this] { (new SwapDialog(shell(), device().id, m_slots, this, m_onSwap))->show(); }, "primary");
    m_scanOut = button("scanOut", Tr::tr("Scan out…"), [this] { askToScanOut(shell(), this, device()); });
    return row({m_ask, m_type, m_swap, m_scanOut, m_retest, Item::spacer(),
                menuButton("jobMenu", Tr::tr("More"), [this](QMenu &menu) { fillMenu(menu); })});
}

void WorkPage::fillMenu(QMenu &menu) {
    const Device chosen = device();
    if (const QString incidentId = m_list->current().incidentId; !incidentId.isEmpty()) {
        menu.addAction(Tr::tr("Open the incident and its runbook"), this,
                       [this, incidentId] { shell().openIncident(incidentId); });
    }
    menu.addAction(Tr::tr("Open the node and its history"), this, [this, chosen] { shell().openNode(chosen.id); });
    menu.addAction(Tr::tr("Add a note or a photo…"), this, [this, chosen] { askForFloorNote(shell(), this, chosen); });
    menu.addAction(Tr::tr("%1…").arg(labelOf(ActionKind::LocateOn)), this,
                   [this, chosen] { shell().request({.kind = ActionKind::LocateOn}, {chosen.id}); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Open a terminal"), this, [this, chosen] { shell().openTerminal(chosen.id, false); });
    menu.addAction(Tr::tr("Open the serial console"), this, [this, chosen] { shell().openTerminal(chosen.id, true); });
    menu.addSeparator();
    menu.addAction(Tr::tr("%1…").arg(labelOf(ActionKind::ReplaceBoard)), this,
                   [this, chosen] { askForNewBoard(shell(), this, chosen); });
    menu.addAction(Tr::tr("Record work without a permit…"), this,
                   [this, chosen] { askForUnpermittedWork(shell(), this, chosen); });
    menu.addAction(Tr::tr("Print its label…"), this, [this, sticker = stickerOf(shell().fleet(), chosen)] {
        saveAs(shell(), this, Tr::tr("Labels"), sticker.title, {"PDF (*.pdf)"},
               [sticker](Workspace &workspace, const QString &path) {
                   return workspace.writeBytes(stickerSheets({sticker}), path);
               });
    });
}

void WorkPage::refresh() {
    m_repairs.clear();
    m_snapshot = shell().snapshot();
    m_repairs = repairsOf(m_snapshot, PartLedger(m_snapshot.fleet));
    m_list->show(workList(m_snapshot, m_repairs, m_everyone->isChecked() ? QString() : me()));
    if (m_list->selected().isEmpty()) {
        const Device *own = permitOf(m_snapshot.fleet, me());
        m_list->select([own](const Row &row) { return own == nullptr || row.deviceId == own->id; });
    }
    showJob();
}

void WorkPage::showJob() {
    const QString id = m_list->current().deviceId;
    const auto repair = std::ranges::find_if(m_repairs, [&id](const Repair &one) { return one.device->id == id; });
    m_job->setVisible(repair != m_repairs.end());
    m_elevation->show(m_snapshot, repair != m_repairs.end() ? repair->device->place.rackId : QString());
    if (repair == m_repairs.end()) {
        return;
    }
    const Device &chosen = *repair->device;
    const bool isMine = repair->permit != nullptr && repair->permit->owner == me();
    m_elevation->setSelected({id});
    m_name->setText(chosen.label());
    m_readiness->setBadge(repair->readiness);
    m_ask->setVisible(repair->permit == nullptr && repair->request == nullptr);
    m_retest->setVisible(repair->permit == nullptr && repair->request == nullptr &&
                         m_snapshot.fleet.openRun(id) == nullptr);
    m_type->setVisible(isMine && !repair->hasHandsIn());
    m_swap->setVisible(isMine && repair->hasHandsIn());
    m_scanOut->setVisible(isMine);
    loadSlots();
    showFacts(*repair);
    showNotes(chosen);
}

void WorkPage::showFacts(const Repair &repair) {
    const Device &chosen = *repair.device;
    const PartLedger parts(m_snapshot.fleet);
    const Slot faulty = m_slots.value(0).fault.isEmpty() ? Slot{} : m_slots.first();
    const QString part = repair.incident != nullptr ? repair.incident->lead().part : QString();
    const QString nothing =
        repair.partKind.isEmpty() ? QString("—") : Tr::tr("None in stock: %1").arg(partKindLabel(repair.partKind));
    const QStringList texts{
        joinFilled({m_snapshot.fleet.whereIs(chosen), labelOf(chosen.place.face), chosen.serial}, ", "),
        joinFilled({repair.fault, parts.findingOnPart(repair.culprit.serial),
                    parts.findingOnSlot(chosen.id, repair.culprit.slot)},
                   "\n"),
        faulty.name.isEmpty()
            ? joinFilled({repair.culprit.slot, part.isEmpty() ? QString("—") : Tr::tr("reported as %1").arg(part)},
                         ", ")
            : joinFilled({faulty.name, faulty.serial, faulty.pciAddress, faulty.uuid}, " · "),
        repair.spares.isEmpty() ? nothing : repair.spares.mid(0, 2).join("; "),
        Tr::tr("%1, by the last reading or action. %2").arg(labelOf(chosen.observed.power), locatorText(repair)),
        permitText(repair, shell().live().workspace().hub())};
    for (int index = 0; index < texts.size(); ++index) {
        m_facts[index]->setText(texts[index]);
    }
}

void WorkPage::showNotes(const Device &chosen) {
    QList<const Action *> notes = m_snapshot.fleet.floorFacts();
    notes.removeIf([&chosen](const Action *note) {
        return note->deviceId != chosen.id ||
               (note->kind != ActionKind::FloorNote && note->kind != ActionKind::SwapPart);
    });
    if (const QString key = chosen.id + number(notes.size()) + number(std::ranges::count_if(notes, &Action::isOpen));
        std::exchange(m_notesKey, key) == key) {
        return;
    }
    clearLayout(m_notes);
    for (const Action *note : notes.last(std::min<qsizetype>(notes.size(), 5))) {
        const QString words = joinFilled({note->kind == ActionKind::SwapPart ? factText(*note) : note->reason,
                                          note->isOpen() ? Tr::tr("Not yet sent.") : QString()},
                                         " ");
        QBoxLayout *line = row(
            {mutedLabel(note->actor + ", " + localTimeText(note->createdAt), Type::Caption), {paragraph(words), 1}});
        if (note->facts.contains(fact::kPhoto)) {
            line->addWidget(button(
                "showPhoto", Tr::tr("Photo"), [this, id = note->id] { showPhoto(shell(), this, id); }, "inline"));
        }
        m_notes->addWidget(widgetOf(line));
    }
}

void WorkPage::loadSlots() {
    const Device chosen = device();
    const QString key = chosen.id + isoTimeText(chosen.observed.at) + number(m_snapshot.fleet.floorFacts().size()) +
                        m_list->current().incidentId + chosen.watch.concern;
    if (!m_slotsKey.startsWith(chosen.id)) {
        m_slots.clear();
        m_slotMap->show({});
    }
    if (std::exchange(m_slotsKey, key) == key) {
        return;
    }
    m_swap->setEnabled(false);
    shell().live().run(
        this,
        [fleet = m_snapshot.fleet, id = chosen.id](Workspace &workspace, Stop) {
            return slotsOf(workspace.services(), fleet, id);
        },
        [this, key](const Result<QList<Slot>> &all) {
            if (key == m_slotsKey) {
                m_slots = all ? *all : QList<Slot>();
                m_slotMap->show(m_slots);
                m_swap->setEnabled(true);
                showJob();
            }
        });
}

void WorkPage::judge(const QString &text, bool isTyped) {
    const ScanVerdict verdict = judgeScan(shell().snapshot(), me(), text, isTyped, m_list->current().deviceId);
    const Device scanned = verdict.device != nullptr ? *verdict.device : Device{};
    m_list->select([&scanned](const Row &row) { return row.deviceId == scanned.id; });
    if (!verdict.isAccepted) { // A refusal does not wait for the disk.
        shell().play(Sound::Mismatch);
        showVerdict(*window(), false, verdict.headline, verdict.detail);
    }
    if (!verdict.record) {
        return;
    }
    shell().live().run(
        this,
        [request = *verdict.record, scanned](Workspace &workspace, Stop) {
            return recordFact(workspace, request, &scanned);
        },
        [this, verdict](const Result<Action> &recorded) {
            if (!recorded) {
                showNotSaved(shell(), *window(), recorded.error());
            } else if (verdict.isAccepted) {
                shell().play(Sound::Match);
                showVerdict(*window(), true, verdict.headline, verdict.detail);
            }
        });
}

} // namespace fleet::ui
