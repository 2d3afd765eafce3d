#include "models/operations/StandUp.h"
#include "ui/settings/SettingsPage.h"
#include "ui/widgets/CheckButton.h"

#include <QFormLayout>

namespace fleet::ui {

namespace {

class SystemsPage final : public SettingsPage {
public:
    SystemsPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        QComboBox *kind = choiceField(
            "systemKind", labelsOf<SystemKind>(), [this] { return static_cast<int>(chosen().kind); },
            [this](int index) { chosen().kind = static_cast<SystemKind>(index); });
        QLineEdit *name = field("systemName", {}, &SystemSetting::name);
        m_common = form({{Tr::tr("Name"), name},
                         {Tr::tr("Kind"), kind},
                         {Tr::tr("At site"),
                          field("systemSite", Tr::tr("Any; * stands for any characters"), &SystemSetting::site)}});
        addConnection(name);
        m_own = form({});
        addOwnFields();
        auto *check = new CheckButton("testSystem", shell.live(), [this] {
            return [system = chosen(), settings = this->draft().settings,
                    typed = this->draft().systemSecrets.value(chosen().name),
                    fleet = this->shell().fleet()](Workspace &workspace, Stop stop) {
                return testSystem(workspace.services(), fleet, settings, system, stop, typed);
            };
        });
        QLabel *purpose = paragraph({}, "muted");
        const auto showKind = [=, this] {
            purpose->setText(purposeOf(chosen().kind));
            for (const OptionalRow &optional : std::as_const(m_optional)) {
                optional.form->setRowVisible(optional.control, optional.kinds.contains(chosen().kind));
            }
            check->reset();
        };
        connect(kind, &QComboBox::currentIndexChanged, this, showKind);
        setLayout(listWithEditor(
            "systems", draft.settings.systems, SystemSetting{.name = "dhcp"}, m_chosen,
            scrolling(row(
                {{column({section(Tr::tr("System"),
                                  Tr::tr("While it does not answer, only the steps that need it wait."), m_common),
                          Item::spacer()}),
                  1},
                 {column({label(Tr::tr("What it is used for"), Type::Section), purpose, m_own, check, Item::spacer()},
                         12),
                  1}},
                32)),
            Tr::tr("No other system is set up. Each is optional.")));
        onLoad(showKind);
    }

private:
    struct OptionalRow {
        QFormLayout *form;
        QWidget *control;
        QList<SystemKind> kinds;
    };

    static QString purposeOf(SystemKind kind) {
        using enum SystemKind;
        switch (kind) {
        case Kea:
            return Tr::tr("Its leases reveal new BMCs, whose addresses are then reserved. \"Matches\" names the "
                          "subnets in which an unknown client is listed as a stranger.");
        case Nvue:
        case Eapi:
            return Tr::tr("Configures and reads the switches whose names or models it matches. In the address, {host} "
                          "and {name} stand for each switch's own.");
        case Ufm:
            return Tr::tr("Gives the InfiniBand topology, and moves nodes between partitions.");
        case Ironic:
            return Tr::tr(
                "Registers, inspects, cleans and deploys servers, and mirrors their maintenance and readiness.");
        case Placement:
            return Tr::tr("Is read to check that the readiness trait has arrived.");
        case Nova:
            return Tr::tr("Is asked for a node's instances before anything disruptive.");
        case Keystone:
            return Tr::tr("Signs in to the other OpenStack services of its site.");
        case NetBox:
            return Tr::tr("Owns the layout and the cables. We own status, serials and parts.");
        case Vault:
        case OnePassword:
            return Tr::tr(
                "References to secrets are followed into it. With a path, each BMC's password is copied there.");
        case Targets:
            return Tr::tr("A file that Prometheus reads with file_sd_configs, which lists every node and switch.");
        }
        return {};
    }

    void addRow(QFormLayout *to, const QString &title, QWidget *control, const QList<SystemKind> &kinds) {
        to->addRow(mutedLabel(title), control);
        control->setAccessibleName(title);
        m_optional.append({to, control, kinds});
    }

    void addConnection(QLineEdit *name) {
        using enum SystemKind;
        const QList servers{Kea, Nvue, Eapi, Ufm, Ironic, Placement, Nova, Keystone, NetBox, Vault, OnePassword};
        addRow(m_common, Tr::tr("Address"), field("systemUrl", Tr::tr("https://host:port"), &SystemSetting::url),
               servers);
        addRow(m_common, Tr::tr("User"), field("systemUser", {}, &SystemSetting::user), servers);
        addRow(m_common, Tr::tr("Password or token"), secretField(name), servers);
        addRow(m_common, Tr::tr("Or a reference"),
               field("systemReference", Tr::tr("env:NAME or file:PATH"), &SystemSetting::secret), servers);
        addRow(m_common, Tr::tr("Its authority"),
               field("systemCa", Tr::tr("The path of a PEM file"), &SystemSetting::caFile), servers);
        addRow(m_common, Tr::tr("Or its fingerprint"),
               field("systemPin", Tr::tr("SHA-256"), &SystemSetting::fingerprint), servers);
        addRow(m_common, Tr::tr("Plain HTTP"),
               switchField("systemHttp", Tr::tr("Only on this machine"), Tr::tr("Allowed"),
                           [this]() -> bool & { return chosen().allowsHttp; }),
               servers);
        addRow(m_common, Tr::tr("Timeout"),
               durationField("systemTimeout", [this]() -> Duration & { return chosen().timeout; }), servers);
    }

    void addOwnFields() {
        using enum SystemKind;
        addRow(m_own, Tr::tr("Matches"),
               listField("systemMatch", Tr::tr("Separated by commas"),
                         [this]() -> QStringList & { return chosen().match; }),
               {Kea, Nvue, Eapi});
        addRow(m_own, Tr::tr("HTTP boot, IPv4"), field("systemBoot", "http://", &SystemSetting::bootUrl), {Kea});
        addRow(m_own, Tr::tr("HTTP boot, IPv6"), field("systemBoot6", "http://", &SystemSetting::bootUrl6), {Kea});
        addRow(m_own, Tr::tr("Port of BMCs"),
               numberField(
                   "systemBmcPort", 1, 65535, [this] { return chosen().bmcPort; },
                   [this](int port) { chosen().bmcPort = port; }),
               {Kea});
        addRow(m_own, Tr::tr("Readiness trait"), field("systemTrait", {}, &SystemSetting::trait), {Ironic});
        addRow(m_own, Tr::tr("Project"), field("systemProject", {}, &SystemSetting::project), {Keystone});
        addRow(m_own, Tr::tr("Domain"), field("systemDomain", {}, &SystemSetting::domain), {Keystone});
        addRow(m_own, Tr::tr("Region"), field("systemRegion", {}, &SystemSetting::region), {Keystone});
        addRow(m_own, Tr::tr("KV mount"), field("systemMount", {}, &SystemSetting::mount), {Vault});
        addRow(m_own, Tr::tr("Namespace"), field("systemNamespace", {}, &SystemSetting::vaultNamespace), {Vault});
        addRow(m_own, Tr::tr("Path"), field("systemPath", {}, &SystemSetting::path), {Vault, OnePassword, Targets});
    }

    QLineEdit *secretField(QLineEdit *name) {
        QLineEdit *secret = lineEdit("systemSecret");
        secret->setEchoMode(QLineEdit::Password);
        onLoad([this, secret] {
            m_secretOwner = chosen().name;
            secret->setText(draft().systemSecrets.value(chosen().name).reveal());
            secret->setPlaceholderText(chosen().secret.isEmpty() ? Tr::tr("Kept encrypted in this store")
                                                                 : Tr::tr("Type to replace it"));
        });
        for (QLineEdit *control : {secret, name}) {
            connect(control, &QLineEdit::textEdited, this, [this, secret, name] {
                edit([&] { fileSecret(draft().systemSecrets, m_secretOwner, name->text().trimmed(), secret->text()); });
            });
        }
        return secret;
    }

    SystemSetting &chosen() { return m_chosen >= 0 ? draft().settings.systems[m_chosen] : m_none; }
    QLineEdit *field(const char *name, const QString &placeholder, QString SystemSetting::*member) {
        return textField(name, placeholder, [this, member]() -> QString & { return chosen().*member; });
    }

    int m_chosen = -1;
    SystemSetting m_none;
    QString m_secretOwner;
    QFormLayout *m_common = nullptr;
    QFormLayout *m_own = nullptr;
    QList<OptionalRow> m_optional;
};

} // namespace

SettingsPage *makeSystemsPage(Shell &shell, SettingsDraft &draft) {
    return new SystemsPage(shell, draft);
}

} // namespace fleet::ui
