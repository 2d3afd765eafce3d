#include "ui/floor/FloorView.h"

#include "models/base/Ids.h"
#include "models/floor/Facts.h"
#include "models/operations/FloorWork.h"
#include "ui/floor/PartsPage.h"
#include "ui/floor/Verdict.h"
#include "ui/floor/WalkPanel.h"
#include "ui/floor/WorkPage.h"
#include "ui/print/Papers.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

/// Scans a delivery against the plan of its rack, and enrols what has come.
class ReceivePage final : public View {
public:
    explicit ReceivePage(Shell &shell)
        : View(shell, "receive"), m_rack(comboBox("receivedRack")), m_walk(new WalkPanel(shell, "received")),
          m_enrol(button(
              "enrolReceived", {}, [this] { this->shell().request({.kind = ActionKind::Enrol}, received()); },
              "primary")) {
        m_rack->setAccessibleName(Tr::tr("Rack"));
        m_rack->setMinimumWidth(scaled(160));
        QLabel *hint = mutedLabel(Tr::tr("Scan each chassis as it is unpacked."));
        setLayout(
            column({row({m_rack,
                         {hint, 1},
                         button("typeSerial", Tr::tr("Type its serial…"), [this] { askForSerial(); }),
                         button("rackLabels", Tr::tr("Print labels…"), [this] { printLabels(); }),
                         button("showProgress", Tr::tr("Show rack"), [this] { this->shell().openRack(rackId()); }),
                         m_enrol}),
                    {m_walk, 1}}));
        setFocusProxy(m_walk);
        connect(m_rack, &QComboBox::activated, this, &ReceivePage::refresh);
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Receive a rack"); }
    [[nodiscard]] bool wantsScans() const override { return true; }
    [[nodiscard]] QStringList selectedDevices() const override { return m_walk->list().selectedDevices(); }

    void refresh() override {
        const FleetState &fleet = shell().fleet();
        if (m_rack->count() != fleet.racks.size()) {
            QString wanted = rackId();
            const auto choices = rackChoices(fleet);
            setChoices(*m_rack, choices);
            for (const auto &[id, name] : choices) {
                const auto isPlanned = [](const Device *device) {
                    return device->lifecycle == Lifecycle::Planned && device->isServer();
                };
                wanted = wanted.isEmpty() && std::ranges::any_of(fleet.devicesIn(id), isPlanned) ? id : wanted;
            }
            m_rack->setCurrentIndex(std::max(0, m_rack->findData(wanted)));
        }
        m_walk->show(shell().snapshot(), walk(), rackId(), false);
        m_enrol->setText(Tr::tr("Enrol those found (%1)…").arg(received().size()));
        m_enrol->setEnabled(!received().isEmpty());
    }

    void takeScan(const QString &text) override { record(text, false); }

private:
    void askForSerial() {
        FormDialog::open(
            shell(), this,
            {Tr::tr("The label cannot be scanned"),
             Tr::tr("Read the serial from the machine itself. It is recorded as typed."),
             Tr::tr("Check"),
             {{"serial", Tr::tr("Serial"), FormField::Form::Required}}},
            [](Workspace &, const TextMap &) { return Result<QString>(); },
            [this](const TextMap &values) { record(values["serial"], !values.contains("serial.scanned")); });
    }

    void record(const QString &text, bool isTyped) {
        const FleetState &fleet = shell().fleet();
        Sighting sighting = Walk::sightingOf(fleet, rackId(), text, shell().snapshot().settings->floor.labelPrefixes);
        if (sighting.kind == SightingKind::Rack) {
            m_rack->setCurrentIndex(m_rack->findData(sighting.rackId));
            refresh();
            return;
        }
        sighting.id = newId();
        sighting.isTyped = isTyped;
        sighting.by = shell().live().workspace().actor();
        sighting.at = shell().snapshot().now;
        const bool isFound = Walk::presenceOf(fleet, sighting) == Presence::Found;
        shell().live().run(
            this,
            [sighting, fleet](Workspace &workspace, Stop) {
                return recordFact(workspace,
                                  {.kind = ActionKind::Sighting,
                                   .facts = {{fact::kSighting, QString::fromUtf8(json::encode(sighting))}}},
                                  fleet.devices().find(sighting.deviceId), fleet.racks.value(sighting.rackId).siteId);
            },
            [this, isFound](const Result<Action> &recorded) {
                if (recorded) {
                    shell().play(isFound ? Sound::Match : Sound::Mismatch);
                } else {
                    showNotSaved(shell(), *window(), recorded.error());
                }
            });
    }

    [[nodiscard]] QString rackId() const { return m_rack->currentData().toString(); }
    [[nodiscard]] Walk walk() const { return {shell().fleet(), receivedSightings(shell().fleet(), rackId()), true}; }

    [[nodiscard]] QStringList received() const {
        QStringList ids;
        const Walk seen = walk();
        for (const Walk::Entry &entry : seen.entries()) {
            if (entry.presence == Presence::Found && entry.device->lifecycle == Lifecycle::Planned &&
                !entry.device->bmc.address.isEmpty()) {
                ids.append(entry.device->id);
            }
        }
        return ids;
    }

    void printLabels() {
        const Rack &rack = shell().fleet().racks.value(rackId());
        saveAs(shell(), this, Tr::tr("Labels"), rack.name, {"PDF (*.pdf)"},
               [stickers = stickersOf(shell().fleet(), rack)](Workspace &workspace, const QString &path) {
                   return workspace.writeBytes(stickerSheets(stickers), path);
               });
    }

    QComboBox *m_rack;
    WalkPanel *m_walk;
    QPushButton *m_enrol;
};

} // namespace

FloorView::FloorView(Shell &shell, const std::function<void(const Swap &)> &onSwap) : TabbedView(shell, "floor") {
    addPage(new WorkPage(shell, onSwap));
    addPage(new ReceivePage(shell));
    addPage(new PartsPage(shell));
}

} // namespace fleet::ui
