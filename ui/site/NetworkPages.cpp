#include "models/floor/Facts.h"
#include "models/network/Cabling.h"
#include "models/network/NetworkDocuments.h"
#include "models/network/SwitchConfig.h"
#include "ui/racks/RackElevation.h"
#include "ui/shell/Reckoner.h"
#include "ui/site/SitePages.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

const QString kSwitchKinds = QStringLiteral("nvue,eapi,ufm");

class SwitchesPage final : public View {
public:
    explicit SwitchesPage(Shell &shell)
        : View(shell, "switches"), m_switches(new SectionTable(shell, "switchList", switchTable(shell.snapshot()))),
          m_changes(new SectionTable(shell, "changeList", changeTable(shell.snapshot(), {}, {}))),
          m_heading(label({}, Type::Strong)), m_objection(paragraph({}, "error")),
          m_export(button("saveFrr", Tr::tr("Save frr.conf…"), [this] { saveRouting(); })),
          m_apply(button(
              "applyChanges", Tr::tr("%1…").arg(Tr::tr("Apply")),
              [this] {
                  this->shell().request(
                      {.kind = ActionKind::ConfigureSwitch, .facts = {{fact::kDigest, digestOf(m_plan.changes)}}},
                      selectedDevices());
              },
              "primary")) {
        QPushButton *read =
            button("readSwitches", Tr::tr("Read them now"), [this] { syncSystems(this->shell(), this, kSwitchKinds); });
        setLayout(row(
            {{column({row({mutedLabel(Tr::tr("As they were last read.")), Item::spacer(), read}), {m_switches, 1}}), 1},
             {column({row({m_heading, Item::spacer(), m_export, m_apply}), m_objection, {m_changes, 1}}), 1}},
            16));
        setFocusProxy(m_switches);
        connect(&m_switches->table(), &DataTable::selectionMoved, this, [this] { showChanges(); });
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Switches"); }
    [[nodiscard]] QStringList selectedDevices() const override { return m_switches->selectedDevices(); }
    void refresh() override {
        m_listing.run(switchTable, [this](const Section &switches) {
            m_switches->show(switches);
            if (m_switches->selected().isEmpty()) {
                m_switches->select([](const Row &) { return true; });
            }
            showChanges();
        });
    }

private:
    [[nodiscard]] const Device &chosen() const {
        return shell().fleet().devices().value(m_switches->current().deviceId);
    }

    void showChanges() {
        if (m_plannedId != chosen().id) { // Nothing is applied from the plan of another switch.
            m_apply->setEnabled(false);
            m_export->setEnabled(false);
        }
        m_planning.run(
            [device = chosen()](const Snapshot &snapshot) {
                const SwitchPlan plan =
                    device.id.isEmpty() ? SwitchPlan() : FabricPlanner(snapshot.fleet, *snapshot.settings).plan(device);
                return std::tuple(device.id, plan, changeTable(snapshot, device, plan));
            },
            [this](const auto &planned) {
                if (const auto &[id, plan, changes] = planned; id == chosen().id) {
                    showPlan(chosen(), plan, changes);
                }
            });
    }

    void showPlan(const Device &device, const SwitchPlan &plan, const Section &changes) {
        m_plannedId = device.id;
        m_plan = plan;
        m_changes->show(changes);
        m_heading->setText(device.id.isEmpty() ? changes.title : Tr::tr("%1: %2").arg(changes.title, device.label()));
        m_objection->setText(m_plan.objection);
        m_objection->setVisible(!m_plan.objection.isEmpty());
        m_export->setEnabled(m_plan.number > 0);
        m_apply->setEnabled(!changes.rows.isEmpty() && m_plan.objection.isEmpty());
    }

    void saveRouting() {
        saveAs(shell(), this, Tr::tr("Save frr.conf…"), chosen().label(), {"FRR (*.conf)"},
               [text = frrConfig(chosen().name, m_plan.wanted).toUtf8()](Workspace &workspace, const QString &path) {
                   return workspace.writeBytes(text, path);
               });
    }

    SectionTable *m_switches;
    SectionTable *m_changes;
    QLabel *m_heading;
    QLabel *m_objection;
    QPushButton *m_export;
    QPushButton *m_apply;
    QString m_plannedId;
    SwitchPlan m_plan;
    Reckoner m_listing{shell()};
    Reckoner m_planning{shell()};
};

class CablingPage final : public View {
public:
    explicit CablingPage(Shell &shell)
        : View(shell, "cabling"), m_cables(new SectionTable(shell, "cableList", cablingTable(shell.snapshot(), true))),
          m_all(new QCheckBox(Tr::tr("Every cable"))), m_rack(new RackElevation), m_rackName(label({}, Type::Strong)) {
        m_all->setObjectName("allCables");
        QPushButton *read =
            button("readCables", Tr::tr("Read them now"), [this] { syncSystems(this->shell(), this, kSwitchKinds); });
        m_drawing = panel(column(
            {panelHeader(m_rackName, {mutedLabel(Tr::tr("Dashed: as planned. Solid: as found."), Type::Caption)}),
             {scrolling(column({m_rack})), 1}},
            0));
        m_drawing->setFixedWidth(scaled(470));
        setLayout(row({{column({row({m_all, Item::spacer(), read}), {m_cables, 1}}), 1}, m_drawing}, 16));
        setFocusProxy(m_cables);
        connect(m_all, &QCheckBox::toggled, this, [this] { refresh(); });
        connect(&m_cables->table(), &DataTable::selectionMoved, this, [this] { draw(); });
        connect(m_rack, &RackElevation::deviceOpened, this, [&shell](const QString &id) { shell.openNode(id); });
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Cabling"); }
    [[nodiscard]] QStringList selectedDevices() const override { return m_cables->selectedDevices(); }
    void refresh() override {
        m_listing.run(
            [wantsAll = m_all->isChecked()](const Snapshot &snapshot) { return cablingTable(snapshot, !wantsAll); },
            [this](const Section &cables) {
                m_cables->show(cables);
                if (m_cables->selected().isEmpty()) {
                    m_cables->select([](const Row &) { return true; });
                }
                draw();
            });
    }

private:
    void draw() {
        const FleetState &fleet = shell().fleet();
        const Rack &rack = fleet.rackOf(fleet.devices().value(m_cables->current().deviceId));
        m_drawing->setVisible(!rack.id.isEmpty());
        m_rackName->setText(rack.name);
        m_rack->setSelected(selectedDevices());
        m_rack->show(shell().snapshot(), rack.id);
    }

    SectionTable *m_cables;
    QCheckBox *m_all;
    RackElevation *m_rack;
    QLabel *m_rackName;
    QWidget *m_drawing = nullptr;
    Reckoner m_listing{shell()};
};

} // namespace

View *makeSwitchesPage(Shell &shell) {
    return new SwitchesPage(shell);
}

View *makeCablingPage(Shell &shell) {
    return new CablingPage(shell);
}

} // namespace fleet::ui
