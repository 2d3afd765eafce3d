#include "ui/settings/SettingsPage.h"
#include "ui/widgets/ConnectionTester.h"

namespace fleet::ui {
namespace {

class CredentialsPage final : public SettingsPage {
public:
    CredentialsPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        const auto field = [this](const char *name, const QString &placeholder, QString CredentialSetting::*member) {
            return textField(name, placeholder, [this, member]() -> QString & { return chosen().*member; });
        };
        QLineEdit *password = lineEdit("credentialPassword");
        password->setEchoMode(QLineEdit::Password);
        onLoad([this, password] {
            m_passwordOwner = chosen().name;
            password->setText(this->draft().passwords.value(chosen().name).reveal());
            password->setPlaceholderText(chosen().password.isEmpty() ? Tr::tr("Kept encrypted in this store")
                                                                     : Tr::tr("Type to replace it"));
        });
        QLineEdit *name = field("credentialName", {}, &CredentialSetting::name);
        for (QLineEdit *control : {password, name}) {
            connect(control, &QLineEdit::textEdited, this, [this, password, name] {
                edit([&] {
                    fileSecret(this->draft().passwords, m_passwordOwner, name->text().trimmed(), password->text());
                });
            });
        }

        const QString any = Tr::tr("Any; * stands for any characters");
        QLayout *login =
            section(Tr::tr("Login"),
                    Tr::tr("The factory login of new machines, or a working one for those that you adopt. Only the "
                           "closest match is ever tried on a BMC, so that no account is locked by guessing."),
                    form({{Tr::tr("Name"), name},
                          {Tr::tr("User"), field("credentialUser", {}, &CredentialSetting::user)},
                          {Tr::tr("Password"), password},
                          {Tr::tr("Or a reference"),
                           field("credentialReference", Tr::tr("env:NAME or file:PATH"), &CredentialSetting::password)},
                          {Tr::tr("For manufacturer"), field("credentialMaker", any, &CredentialSetting::manufacturer)},
                          {Tr::tr("For model"), field("credentialModel", any, &CredentialSetting::model)},
                          {Tr::tr("At site"), field("credentialSite", any, &CredentialSetting::site)}}));

        QLineEdit *address = lineEdit("testAddress", Tr::tr("An IP address, a host name or a URL"));
        auto *tester = new ConnectionTester(shell.live(), [this, address, password] {
            return [where = address->text(), credential = chosen(),
                    typed = Secret(password->text())](Workspace &workspace) -> Result<BmcLogin> {
                BmcLogin attempt{where, {}, {credential.user, typed}};
                if (typed.isEmpty() && !credential.password.isEmpty()) {
                    FLEET_ASSIGN(attempt.credential.password,
                                 workspace.services().secrets.resolve(credential.password));
                }
                return attempt;
            };
        });
        onLoad([tester] { tester->reset(); });
        QLayout *test = section(Tr::tr("Try it"), Tr::tr("One login to one BMC. Nothing on the machine is changed."),
                                column({form({{Tr::tr("BMC address"), address}}), tester}));
        setLayout(listWithEditor(
            "credentials", draft.settings.credentials, CredentialSetting{.name = Tr::tr("factory")}, m_chosen,
            scrolling(row({{column({login, Item::spacer()}), 1}, {column({test, Item::spacer()}), 1}}, 32)),
            Tr::tr("No credential yet. Add the login of your BMCs.")));
    }

private:
    CredentialSetting &chosen() { return m_chosen >= 0 ? draft().settings.credentials[m_chosen] : m_none; }

    int m_chosen = -1;
    CredentialSetting m_none;
    QString m_passwordOwner;
};

} // namespace

SettingsPage *makeCredentialsPage(Shell &shell, SettingsDraft &draft) {
    return new CredentialsPage(shell, draft);
}

} // namespace fleet::ui
