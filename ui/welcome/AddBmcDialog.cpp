#include "ui/welcome/AddBmcDialog.h"

#include "ui/widgets/Question.h"

namespace fleet::ui {

AddBmcDialog::AddBmcDialog(Shell &shell, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_address(lineEdit("address", Tr::tr("An IP address, a host name or a URL"))),
      m_user(lineEdit("user")), m_password(lineEdit("password")),
      m_name(lineEdit("name", Tr::tr("Its address, if left blank"))), m_site(comboBox("site")),
      m_state(comboBox(
          "state", {Tr::tr("In service: adopt it, and change nothing on it"), Tr::tr("New: plan it for enrolment")})),
      m_tester(new ConnectionTester(
          shell.live(),
          [this] {
              return [login = BmcLogin{m_address->text(), {}, {m_user->text().trimmed(), Secret(m_password->text())}}](
                         Workspace &) { return Result(login); };
          })),
      m_problem(paragraph({}, "error")), m_add(button("confirm", Tr::tr("Add"), [this] { add(); }, "primary")) {
    prepareDialog(*this, "addBmcDialog", Tr::tr("Add a BMC"));
    m_password->setEchoMode(QLineEdit::Password);
    m_site->setEditable(true);
    for (const auto &site : shell.fleet().sites) {
        m_site->addItem(site->name);
    }
    if (m_site->count() == 0) {
        m_site->setCurrentText(Tr::tr("Default"));
    }
    m_add->setEnabled(false);
    setLayout(padded(column({label(windowTitle(), Type::Title),
                             paragraph(Tr::tr("The password is kept encrypted in this store, and is sent only to a "
                                              "certificate that you have trusted."),
                                       "muted"),
                             form({{Tr::tr("BMC address"), m_address},
                                   {Tr::tr("User"), m_user},
                                   {Tr::tr("Password"), m_password},
                                   {Tr::tr("Name"), m_name},
                                   {Tr::tr("Site"), m_site},
                                   {Tr::tr("The machine is"), m_state}}),
                             m_tester, m_problem, Item::spacer(),
                             row({Item::spacer(), button("cancel", Tr::tr("Cancel"), [this] { reject(); }), m_add})},
                            12),
                     20, 16));
    resize(scaled(620), scaled(500));
    for (QLineEdit *field : {m_address, m_user, m_password}) {
        connect(field, &QLineEdit::textChanged, m_tester, &ConnectionTester::reset);
    }
    connect(m_tester, &ConnectionTester::answered, this,
            [this] { m_add->setEnabled(m_tester->workingLogin().has_value()); });
    m_address->setFocus();
}

void AddBmcDialog::add() {
    const NewBmc bmc{m_tester->workingLogin().value_or(BmcLogin{}), m_name->text().trimmed(), m_site->currentText(),
                     m_state->currentIndex() == 0};
    m_add->setEnabled(false);
    m_shell.live().run(
        this, [bmc](Workspace &workspace, Stop stop) { return fleet::addBmc(workspace, bmc, stop); },
        [this](const Result<QString> &id) {
            if (id) {
                m_shell.openNode(*id);
                accept();
                return;
            }
            m_problem->setText(id.error().text());
            m_add->setEnabled(true);
        });
}

} // namespace fleet::ui
