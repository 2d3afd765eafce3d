#include "models/ports/Scheduler.h"
#include "ui/settings/SettingsPage.h"
#include "ui/widgets/CheckButton.h"

namespace fleet::ui {
namespace {

class HostsPage final : public SettingsPage {
public:
    HostsPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        setLayout(twoColumns(column({login(), Item::spacer()}, 24),
                             column({burnIn(), teleport(), trial(), Item::spacer()}, 24)));
    }

private:
    QLayout *login() {
        SshSettings &ssh = draft().settings.ssh;
        const QString reference = Tr::tr("env:NAME or file:PATH");
        return section(
            Tr::tr("SSH"), Tr::tr("How a server's own system is reached. With no user, none is contacted."),
            fields({{Tr::tr("User"), textField("sshUser", Tr::tr("Such as root"), ssh.user)},
                    {Tr::tr("Key file"), textField("sshKey", Tr::tr("The path of a private key"), ssh.keyFile)},
                    {Tr::tr("Its passphrase"), textField("sshPassphrase", reference, ssh.passphrase)},
                    {Tr::tr("Or a password"), textField("sshPassword", reference, ssh.password)},
                    {Tr::tr("Agent"), switchField("sshAgent", Tr::tr("Not used"), Tr::tr("Offer its keys"),
                                                  [&ssh]() -> bool & { return ssh.usesAgent; })},
                    {Tr::tr("Tests run"), switchField("sshSudo", Tr::tr("As that user"), Tr::tr("Under sudo"),
                                                      [&ssh]() -> bool & { return ssh.usesSudo; })},
                    {Tr::tr("Domain"), textField("sshDomain", Tr::tr("For devices with no host address"), ssh.domain)},
                    {Tr::tr("Port"), numberField("sshPort", 1, 65535, ssh.port)},
                    {Tr::tr("Jump host"), textField("sshJump", Tr::tr("user@host:port"), ssh.jump)},
                    {Tr::tr("Known hosts"),
                     textField("sshKnownHosts", Tr::tr("A file beside the store's own"), ssh.knownHostsFile)},
                    {Tr::tr("Unknown host key"), enumField("sshTrust", ssh.trust)}}));
    }

    QLayout *teleport() {
        TeleportSettings &settings = draft().settings.ssh.teleport;
        return section(
            "Teleport", Tr::tr("With a proxy, hosts are reached through tsh, with its certificates."),
            fields({{Tr::tr("Proxy"), textField("teleportProxy", Tr::tr("host:port"), settings.proxy)},
                    {Tr::tr("Cluster"), textField("teleportCluster", Tr::tr("Optional"), settings.cluster)},
                    {Tr::tr("Identity file"),
                     textField("teleportIdentity", Tr::tr("With none, your own tsh login"), settings.identityFile)}}));
    }

    QLayout *burnIn() {
        BurnInSettings &settings = draft().settings.burnIn;
        QComboBox *plan = comboBox("burnInPlan");
        const auto listPlans = [this, plan, &settings] {
            plan->clear();
            plan->addItem(settings.plan);
            shell().live().run(
                plan, [](Workspace &workspace, Stop) { return workspace.services().settings.planNames(); },
                [plan](const QStringList &names) {
                    for (const QString &name : names) {
                        if (plan->findText(name) < 0) {
                            plan->addItem(name);
                        }
                    }
                });
        };
        onLoad(listPlans);
        connect(plan, &QComboBox::textActivated, this,
                [this, &settings](const QString &name) { edit([&] { settings.plan = name; }); });
        return section(
            Tr::tr("Burn-in"), Tr::tr("A plan is a YAML file. Your own go into the folder \"plans\" of the store."),
            fields({{Tr::tr("Start"), switchField("burnInAutomatic", Tr::tr("When a person asks"),
                                                  Tr::tr("As soon as a server is enrolled"),
                                                  [&settings]() -> bool & { return settings.isAutomatic; })},
                    {Tr::tr("Plan"), plan},
                    {Tr::tr("Run it through"), enumField("burnInRoute", settings.route)},
                    {Tr::tr("A node with no partner"),
                     switchField("burnInPartners", Tr::tr("Passes with a warning"), Tr::tr("Does not pass"),
                                 [&settings]() -> bool & { return settings.requiresPartners; })},
                    {Tr::tr("Tries of a test"), numberField("burnInAttempts", 1, 10, settings.attempts)},
                    {Tr::tr("Wait out silence for"), minutesField("burnInPatience", 1440, settings.patience)}}));
    }

    QLayout *trial() {
        QLineEdit *node = lineEdit("sshTestNode", Tr::tr("The name of a node"));
        auto *check = new CheckButton("testSsh", shell().live(), [this, node] {
            return [settings = draft().settings, fleet = shell().fleet(),
                    name = node->text().trimmed()](Workspace &workspace, Stop stop) -> Result<QString> {
                FLEET_ASSIGN(const Device *const device, fleet.findDevice(name));
                FLEET_ASSIGN(const SshReply reply,
                             workspace.services().hosts.ssh().run(settings.hostAddressOf(*device), settings.ssh,
                                                                  {"uname -sr"}, stop));
                return Tr::tr("Signed in to %1. %2")
                    .arg(settings.hostAddressOf(*device),
                         QString::fromUtf8(reply.out + reply.err).simplified().left(200));
            };
        });
        return section(Tr::tr("Try it"), Tr::tr("One login to one node. Nothing on it is changed."),
                       column({fields({{Tr::tr("Node"), node}}), check}));
    }
};

} // namespace

SettingsPage *makeHostsPage(Shell &shell, SettingsDraft &draft) {
    return new HostsPage(shell, draft);
}

} // namespace fleet::ui
