#include "ui/hub/HubDialogs.h"

#include "models/operations/HubWork.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/Question.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>

namespace fleet::ui {
namespace {

/// A form that stays open, with what was typed, until the hub has accepted it.
class HubForm final : public QDialog {
public:
    using Work = std::function<Result<QString>(HubLink &, Stop)>;

    /// `gather` gives the work to do. If that returns a secret, it is shown in the form's place.
    HubForm(Shell &shell, QWidget *parent, const QString &title, const QString &text, QLayout *fields,
            const QString &verb, const std::function<Work()> &gather)
        : QDialog(parent), m_shell(shell), m_fields(widgetOf(fields)), m_outcome(paragraph()),
          m_secret(lineEdit("shownSecret")), m_confirm(button(
                                                 "confirm", verb, [this, gather] { run(gather()); }, "primary")),
          m_close(button("cancel", Tr::tr("Cancel"), [this] { reject(); })),
          m_copy(button(
              "copySecret", Tr::tr("Copy"), [this] { QGuiApplication::clipboard()->setText(m_secret->text()); },
              "primary")) {
        prepareDialog(*this, "hubForm", title);
        m_secret->setReadOnly(true);
        m_secret->setFont(fontOf(Type::SmallIdentifier));
        setLayout(padded(column({label(title, Type::Section), paragraph(text, "muted"), m_fields, m_outcome, m_secret,
                                 Item::spacer(), row({Item::spacer(), m_close, m_copy, m_confirm})},
                                12),
                         20, 16));
        m_secret->hide();
        m_copy->hide();
        m_outcome->hide();
        m_confirm->setDefault(true);
        setMinimumWidth(scaled(600));
    }
    ~HubForm() override { m_closed.request_stop(); }
    Q_DISABLE_COPY_MOVE(HubForm)

    void say(const QString &text, const char *look = "") {
        m_outcome->setText(text);
        setLook(m_outcome, look);
        m_outcome->show();
    }

    void run(const Work &work) {
        m_confirm->setEnabled(false);
        m_shell.live().run(
            this,
            [work, closed = m_closed.get_token()](Workspace &workspace, Stop) {
                return work(*workspace.hub(), closed);
            },
            [this](const Result<QString> &secret) {
                m_confirm->setEnabled(true);
                if (!secret) {
                    say(secret.error().text(), "error");
                } else if (secret->isEmpty()) {
                    accept();
                } else {
                    showSecret(*secret);
                }
            });
    }

private:
    void showSecret(const QString &secret) {
        say(Tr::tr("Copy it now. It is shown only this once."));
        m_secret->setText(secret);
        m_fields->setEnabled(false);
        m_confirm->hide();
        m_secret->show();
        m_copy->show();
        m_close->setText(Tr::tr("Close"));
    }

    Shell &m_shell;
    QWidget *m_fields;
    QLabel *m_outcome;
    QLineEdit *m_secret;
    QPushButton *m_confirm;
    QPushButton *m_close;
    QPushButton *m_copy;
    std::stop_source m_closed;
};

HubForm::Work posting(const QString &path, const QJsonObject &body, const QString &secretKey) {
    return [=](HubLink &hub, Stop stop) -> Result<QString> {
        FLEET_ASSIGN(const QJsonObject made, hub.call("POST", path, body, stop));
        return made[secretKey].toString();
    };
}

} // namespace

void askToSignIn(Shell &shell, QWidget *parent) {
    QLineEdit *token = lineEdit("token", Tr::tr("Leave it empty for single sign-on"));
    token->setEchoMode(QLineEdit::Password);
    const auto gather = [&live = shell.live(), token]() -> HubForm::Work {
        const auto show = [&live, dialog = QPointer(token->window())](const QString &url, const QString &code) {
            QMetaObject::invokeMethod(&live, [dialog, url, code] {
                if (auto *open = dynamic_cast<HubForm *>(dialog.data())) {
                    open->say(Tr::tr("Open %1 in a browser, and enter the code %2.").arg(url, code));
                }
            });
        };
        return [show, typed = Secret(token->text())](HubLink &hub, Stop stop) -> Result<QString> {
            FLEET_TRY(typed.isEmpty() ? signInThroughBrowser(hub, show, stop) : hub.signIn(typed, stop));
            return {};
        };
    };
    (new HubForm(shell, parent, Tr::tr("Sign in to the hub"),
                 Tr::tr("Use your company's sign-on, or a token from the hub's admin. It is kept, sealed, in this "
                        "console's store."),
                 form({{Tr::tr("Token"), token}}), Tr::tr("Sign in"), gather))
        ->show();
}

void askForSites(Shell &shell, QWidget *parent) {
    const LinkStatus status = shell.live().workspace().hub()->status();
    QBoxLayout *choices = column({});
    QMap<QString, QCheckBox *> boxes;
    for (const QString &site : status.offeredSites) {
        auto *box = new QCheckBox(plainCaption(site));
        box->setObjectName("site-" + site);
        box->setChecked(status.chosenSites.isEmpty() || status.chosenSites.contains(site, Qt::CaseInsensitive));
        choices->addWidget(box);
        boxes.insert(site, box);
    }
    auto *whole = new QCheckBox(Tr::tr("Keep their whole history, for an audit"));
    whole->setChecked(status.wantsWholeHistory);
    choices->addSpacing(8);
    choices->addWidget(whole);
    const auto gather = [boxes, whole]() -> HubForm::Work {
        QStringList chosen = boxes.keys();
        chosen.removeIf([&boxes](const QString &site) { return !boxes[site]->isChecked(); });
        return [chosen, isAll = chosen.size() == boxes.size(),
                isWhole = whole->isChecked()](HubLink &hub, Stop stop) -> Result<QString> {
            if (chosen.isEmpty() && !isAll) {
                return Error{ErrorKind::Usage, Tr::tr("Choose at least one site."), {}};
            }
            FLEET_TRY(hub.choose(isAll ? QStringList() : chosen, isWhole));
            FLEET_TRY(hub.sync(stop));
            return {};
        };
    };
    (new HubForm(
         shell, parent, Tr::tr("Sites on this console"),
         Tr::tr("These can be read and worked on without a network. With all of them chosen, new sites come too."),
         choices, Tr::tr("Follow these"), gather))
        ->show();
}

void askForToken(Shell &shell, QWidget *parent) {
    QLineEdit *name = lineEdit("tokenName", Tr::tr("As the journal will name its holder"));
    QComboBox *role = comboBox("tokenRole", namesOf<Role>() + QStringList{"tenant", "satellite"});
    QLineEdit *reach = lineEdit("tokenReach");
    QLineEdit *expires = lineEdit("tokenExpires", "90d");
    QFormLayout *fields =
        form({{Tr::tr("Name"), name}, {Tr::tr("Role"), role}, {Tr::tr("For"), reach}, {Tr::tr("Lasts"), expires}});
    const auto hint = [reach](const QString &roleName) {
        reach->setPlaceholderText(roleName == u"tenant" ? Tr::tr("The tenant, as its devices name it")
                                                        : Tr::tr("Every site; or name some, with commas"));
    };
    hint({});
    QObject::connect(role, &QComboBox::currentTextChanged, reach, hint);
    const auto gather = [=] {
        const bool isTenant = role->currentText() == u"tenant";
        const QStringList sites = reach->text().trimmed().split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
        return posting(
            "/v1/tokens",
            {{"name", name->text()},
             {"role", role->currentText()},
             {"expires", expires->text().trimmed()},
             {isTenant ? "tenant" : "sites", isTenant ? QJsonValue(reach->text()) : QJsonArray::fromStringList(sites)}},
            "token");
    };
    (new HubForm(shell, parent, Tr::tr("New token"),
                 Tr::tr("A tenant's token opens Radar for its own nodes, and nothing else."), fields, Tr::tr("Make it"),
                 gather))
        ->show();
}

void askForWebhook(Shell &shell, QWidget *parent) {
    QLineEdit *url = lineEdit("webhookUrl", "https://hooks.example.net/fleet");
    (new HubForm(shell, parent, Tr::tr("Add a webhook"),
                 Tr::tr("It is sent every tenant's events and the provider's own, in order, signed with a secret that "
                        "the hub makes."),
                 form({{Tr::tr("Address"), url}}), Tr::tr("Add it"),
                 [url] { return posting("/v1/webhooks", {{"url", url->text()}}, "secret"); }))
        ->show();
}

} // namespace fleet::ui
