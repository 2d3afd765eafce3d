#include "ui/shell/Shell.h"

#include "ui/command/CommandDialog.h"

#include <QMenu>

namespace fleet::ui {

void Shell::change(QObject *receiver, const std::function<Result<>(Workspace &, Stop)> &work,
                   const std::function<void()> &onSuccess) {
    live().run(receiver, work, [this, onSuccess](const Result<> &result) {
        if (!result) {
            complain(result.error());
        } else if (onSuccess) {
            onSuccess();
        }
    });
}

void fillActionMenu(QMenu &menu, Shell &shell, const std::function<QStringList()> &deviceIds) {
    using enum ActionKind;
    // There are too many for one menu on a laptop's screen.
    static const QList<ActionKind> kOfCustody{Quarantine,      Release,  Retire,  Allocate, SetCluster,
                                              PlanMaintenance, Handover, Reclaim, Erase};
    static const QList<ActionKind> kOfBmc{BootOnce, SetBios, RotatePassword, CreateAccount, TrustCertificate};
    static const QList<ActionKind> kOfSite{ConfigureSwitch, MoveNetwork, Provision, UpdateFirmware, SettleDrift};
    auto *site = new QMenu(Tr::tr("Site"), &menu);
    auto *custody = new QMenu(Tr::tr("Custody"), &menu);
    auto *bmc = new QMenu(Tr::tr("BMC"), &menu);
    for (const ActionTraits &traits : entriesOf(ActionKind{})) {
        if (QList{Cordon, PowerOn, Permit}.contains(traits.value)) {
            menu.addSeparator();
        }
        if (traits.isOffered) {
            QMenu *home = kOfBmc.contains(traits.value) ? bmc : &menu;
            home = kOfCustody.contains(traits.value) ? custody : home;
            home = kOfSite.contains(traits.value) ? site : home;
            QAction *item = home->addAction(QString(), &menu, [&shell, deviceIds, kind = traits.value] {
                shell.request({.kind = kind}, deviceIds());
            });
            const auto dress = [&shell, item, &traits] {
                const bool isAllowed =
                    shell.snapshot().settings->roleOf(shell.live().workspace().actor()) >= traits.leastRole;
                item->setEnabled(isAllowed);
                item->setText(Tr::tr("%1…").arg(labelOf(traits.value)) +
                              (isAllowed ? QString() : u'\t' + Tr::tr("needs %1").arg(nameOf(traits.leastRole))));
            };
            dress();
            QObject::connect(&menu, &QMenu::aboutToShow, item, dress);
        }
    }
    menu.addSeparator();
    menu.addMenu(custody);
    menu.addMenu(bmc);
    menu.addMenu(site);
    menu.addAction(Tr::tr("Run a command…"), &menu, [&shell, deviceIds] {
        if (const QStringList ids = deviceIds(); ids.isEmpty()) {
            shell.tell(Tone::Quiet, Tr::tr("No node is chosen."), {});
        } else {
            (new CommandDialog(shell, ids, dynamic_cast<QWidget *>(&shell)))->show();
        }
    });
}

} // namespace fleet::ui
