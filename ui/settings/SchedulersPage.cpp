#include "models/ports/Scheduler.h"
#include "ui/settings/SettingsPage.h"
#include "ui/widgets/CheckButton.h"

namespace fleet::ui {
namespace {

class SchedulersPage final : public SettingsPage {
public:
    SchedulersPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        QComboBox *kind = choiceField(
            "schedulerKind", labelsOf<SchedulerKind>(), [this] { return static_cast<int>(chosen().kind); },
            [this](int index) { chosen().kind = static_cast<SchedulerKind>(index); });
        QSpinBox *grace = numberField(
            "schedulerGrace", 0, 604'800, [this] { return static_cast<int>(chosen().grace / 1s); },
            [this](int seconds) { chosen().grace = std::chrono::seconds(seconds); });
        grace->setSuffix(Tr::tr(" s"));
        const QString any = Tr::tr("Any; * stands for any characters");
        QLayout *common = section(
            Tr::tr("Scheduler"),
            Tr::tr("It gets the cordons, drains and tests of the servers that it matches, under their names."),
            form({{Tr::tr("Name"), field("schedulerName", {}, &SchedulerSetting::name)},
                  {Tr::tr("Kind"), kind},
                  {Tr::tr("Address"), field("schedulerUrl", Tr::tr("https://host:port"), &SchedulerSetting::url)},
                  {Tr::tr("Token"), field("schedulerToken", Tr::tr("env:NAME or file:PATH"), &SchedulerSetting::token)},
                  {Tr::tr("Its authority"),
                   field("schedulerCa", Tr::tr("The path of a PEM file"), &SchedulerSetting::caFile)},
                  {Tr::tr("Or its fingerprint"),
                   field("schedulerPin", Tr::tr("SHA-256"), &SchedulerSetting::fingerprint)},
                  {Tr::tr("At site"), field("schedulerSite", any, &SchedulerSetting::site)},
                  {Tr::tr("For cluster"), field("schedulerCluster", any, &SchedulerSetting::cluster)},
                  {Tr::tr("Time to checkpoint"), grace}}));
        QWidget *slurm = widgetOf(section(
            labelOf(SchedulerKind::Slurm), Tr::tr("What its REST version lacks is done with scontrol, over SSH."),
            form(
                {{Tr::tr("User"), field("slurmUser", {}, &SchedulerSetting::user)},
                 {Tr::tr("Control host"), field("slurmHost", Tr::tr("host:port"), &SchedulerSetting::controlHost)},
                 {Tr::tr("Partition"), field("slurmPartition", Tr::tr("The node's own"), &SchedulerSetting::partition)},
                 {Tr::tr("Account"), field("slurmAccount", Tr::tr("The user's default"), &SchedulerSetting::account)},
                 {Tr::tr("Checkpoint signal"), field("slurmSignal", {}, &SchedulerSetting::checkpointSignal)}})));
        QWidget *kubernetes = widgetOf(section(
            labelOf(SchedulerKind::Kubernetes), Tr::tr("Each test is a privileged Job on its node."),
            form({{Tr::tr("Namespace"), field("kubeNamespace", {}, &SchedulerSetting::jobNamespace)},
                  {Tr::tr("Image"), field("kubeImage", {}, &SchedulerSetting::image)},
                  {Tr::tr("Test tools"), switchField("kubeTools", Tr::tr("Are in the image"), Tr::tr("Are on the node"),
                                                     [this]() -> bool & { return chosen().entersHost; })}})));
        auto *check = new CheckButton("testScheduler", shell.live(), [this] {
            return [setting = chosen(), settings = this->draft().settings](Workspace &workspace,
                                                                           Stop stop) -> Result<QString> {
                FLEET_TRY(settings.validate());
                return workspace.services().hosts.scheduler(setting, settings.ssh)->describe(stop);
            };
        });
        const auto showKind = [=] {
            slurm->setVisible(kind->currentIndex() == static_cast<int>(SchedulerKind::Slurm));
            kubernetes->setVisible(slurm->isHidden());
            check->reset();
        };
        connect(kind, &QComboBox::currentIndexChanged, this, showKind);
        setLayout(listWithEditor(
            "schedulers", draft.settings.schedulers, SchedulerSetting{.name = "slurm"}, m_chosen,
            scrolling(row(
                {{column({common, Item::spacer()}), 1}, {column({slurm, kubernetes, check, Item::spacer()}, 24), 1}},
                32)),
            Tr::tr("No scheduler yet. Without one, a cordon is only a hold here, and tests run over SSH.")));
        onLoad(showKind);
    }

private:
    SchedulerSetting &chosen() { return m_chosen >= 0 ? draft().settings.schedulers[m_chosen] : m_none; }

    QLineEdit *field(const char *name, const QString &placeholder, QString SchedulerSetting::*member) {
        return textField(name, placeholder, [this, member]() -> QString & { return chosen().*member; });
    }

    int m_chosen = -1;
    SchedulerSetting m_none;
};

} // namespace

SettingsPage *makeSchedulersPage(Shell &shell, SettingsDraft &draft) {
    return new SchedulersPage(shell, draft);
}

} // namespace fleet::ui
