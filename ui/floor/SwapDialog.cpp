#include "ui/floor/SwapDialog.h"

#include "models/base/Text.h"
#include "models/floor/Scans.h"
#include "models/operations/FloorWork.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/Question.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fleet::ui {

namespace {

constexpr std::array kPlaces{PartPlace::Removed, PartPlace::Shelf, PartPlace::Scrapped};

} // namespace

SwapDialog::SwapDialog(Shell &shell, QString deviceId, QList<Slot> all, QWidget *parent,
                       std::function<void(const Swap &)> onRecorded)
    : QDialog(parent->window()), m_shell(shell), m_deviceId(std::move(deviceId)), m_slots(std::move(all)),
      m_onRecorded(std::move(onRecorded)), m_slot(comboBox("slot")), m_kind(comboBox("kind")), m_about(paragraph()),
      m_old(lineEdit("oldSerial", Tr::tr("Scan the part that came out"))),
      m_new(lineEdit("newSerial", Tr::tr("Scan the part that goes in"))), m_place(comboBox("place")),
      m_warnings(column({}, 4)),
      m_confirm(button("confirm", Tr::tr("Record the swap"), [this] { record(); }, "primary")) {
    const QString title =
        Tr::tr("%1: %2").arg(labelOf(ActionKind::SwapPart), shell.fleet().devices().value(m_deviceId).label());
    prepareDialog(*this, "swapDialog", title);
    for (const Slot &slot : std::as_const(m_slots)) {
        m_slot->addItem(slot.name);
    }
    m_slot->setEditable(true); // A riser or a fan is in no BMC's list.
    for (const QString &kind : partKinds()) {
        m_kind->addItem(partKindLabel(kind));
    }
    for (const PartPlace place : kPlaces) {
        m_place->addItem(labelOf(place));
    }
    QPushButton *cancel = button("cancel", Tr::tr("Cancel"), [this] { reject(); });
    setLayout(padded(column({label(title, Type::Title),
                             form({{Tr::tr("Slot"), m_slot},
                                   {Tr::tr("In it now"), m_about},
                                   {Tr::tr("Kind"), m_kind},
                                   {Tr::tr("Old serial"), m_old},
                                   {Tr::tr("New serial"), m_new},
                                   {Tr::tr("The old part is"), m_place}}),
                             m_warnings, Item::spacer(), row({Item::spacer(), cancel, m_confirm})},
                            12),
                     20, 16));
    m_confirm->setDefault(true);
    connect(m_slot, &QComboBox::currentTextChanged, this, &SwapDialog::showSlot);
    for (const QLineEdit *line : {m_old, m_new}) {
        connect(line, &QLineEdit::textChanged, this, &SwapDialog::check);
    }
    for (const QComboBox *choice : {m_kind, m_place}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &SwapDialog::check);
    }
    showSlot();
    m_old->setFocus();
    resize(scaled(720), scaled(470));
}

Swap SwapDialog::currentSwap() const {
    const auto known = std::ranges::find(m_slots, m_slot->currentText().trimmed(), &Slot::name);
    const QString old = m_old->text().trimmed();
    const QString fitted = m_new->text().trimmed();
    return {m_deviceId,
            known != m_slots.end() ? *known
                                   : Slot{m_slot->currentText().trimmed(), partKinds().value(m_kind->currentIndex())},
            old,
            fitted,
            kPlaces.at(m_place->currentIndex()),
            !(m_scanned + QSet{QString()}).contains({old, fitted})};
}

void SwapDialog::showSlot() {
    const Slot slot = currentSwap().slot;
    m_about->setText(joinFilled({joinFilled({slot.model, slot.serial}, ", "), slot.text()}, "\n"));
    m_kind->setCurrentIndex(static_cast<int>(partKinds().indexOf(slot.kind)));
    m_kind->setEnabled(std::ranges::find(m_slots, slot.name, &Slot::name) == m_slots.end());
    check();
}

void SwapDialog::takeScan(const QString &text) {
    const QString serial = cleanScan(text, m_shell.snapshot().settings->floor.labelPrefixes);
    const bool isOld = focusWidget() == m_old || (focusWidget() != m_new && m_old->text().isEmpty());
    m_scanned.insert(serial);
    const auto home =
        std::ranges::find_if(m_slots, [&serial](const Slot &slot) { return equalsIgnoringCase(slot.serial, serial); });
    if (isOld && home != m_slots.end()) {
        m_slot->setCurrentText(home->name);
    }
    (isOld ? m_old : m_new)->setText(serial);
    m_new->setFocus();
}

void SwapDialog::check() {
    m_confirm->setEnabled(false);
    const Swap swap = currentSwap();
    m_shell.live().run(
        this, [swap, fleet = m_shell.fleet()](Workspace &workspace, Stop) { return checkSwap(workspace, fleet, swap); },
        [this, attempt = ++m_attempt,
         isBegun = !swap.oldSerial.isEmpty() || !swap.newSerial.isEmpty()](const Result<CheckedSwap> &checked) {
            if (attempt != m_attempt) {
                return;
            }
            clearLayout(m_warnings);
            if (!checked && isBegun) {
                m_warnings->addWidget(paragraph(checked.error().text(), "error"));
            }
            for (const QString &warning : checked ? checked->warnings : QStringList()) {
                m_warnings->addWidget(notice(Tone::Warning, warning, {}));
            }
            m_request = checked ? checked->request : ActionRequest{};
            m_confirm->setText(checked && !checked->warnings.isEmpty() ? Tr::tr("Record it all the same")
                                                                       : Tr::tr("Record the swap"));
            m_confirm->setEnabled(static_cast<bool>(checked));
        });
}

void SwapDialog::record() {
    m_confirm->setEnabled(false);
    m_shell.live().run(
        this,
        [request = m_request, device = m_shell.fleet().devices().value(m_deviceId)](Workspace &workspace, Stop) {
            return recordFact(workspace, request, &device);
        },
        [this](const Result<Action> &recorded) {
            if (!recorded) {
                m_shell.play(Sound::Alarm);
                m_warnings->addWidget(
                    paragraph(Tr::tr("%1: %2").arg(Tr::tr("NOT SAVED"), recorded.error().text()), "error"));
                m_confirm->setEnabled(true);
                return;
            }
            m_shell.play(Sound::Match);
            m_shell.tell(Tone::Done, recordedText(*recorded), {});
            m_onRecorded(currentSwap());
            accept();
        });
}

} // namespace fleet::ui
