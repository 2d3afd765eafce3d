#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/ConnectionTester.h"
#include "ui/widgets/Elements.h"

#include <QDialog>

namespace fleet::ui {

/// Adds one machine by the address of its BMC, once a test of the connection has worked.
class AddBmcDialog final : public QDialog {
public:
    AddBmcDialog(Shell &shell, QWidget *parent);

private:
    void add();

    Shell &m_shell;
    QLineEdit *m_address;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_name;
    QComboBox *m_site;
    QComboBox *m_state;
    ConnectionTester *m_tester;
    QLabel *m_problem;
    QPushButton *m_add;
};

} // namespace fleet::ui
