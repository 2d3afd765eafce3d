#pragma once

#include "models/operations/SingleBmc.h"
#include "models/views/LiveFleet.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace fleet::ui {

/// The Test connection button and its answer. It shows an unknown certificate, and signs in only once that is trusted.
class ConnectionTester final : public QWidget {
    Q_OBJECT

public:
    /// Gives the login. It is called off the GUI thread, since a password may have to be read from the store.
    using LoginSource = std::function<Result<BmcLogin>(Workspace &)>;

    /// `currentLogin` is called at each test, and captures the form as it then stands.
    ConnectionTester(LiveFleet &live, std::function<LoginSource()> currentLogin);

    /// Forgets the last answer, as when the form has been edited.
    void reset();
    /// The login that last worked, with the pin that was trusted for it.
    [[nodiscard]] const std::optional<BmcLogin> &workingLogin() const { return m_working; }

signals:
    void answered();

private:
    void probe();
    void signIn(const BmcLogin &login);
    void say(QWidget *answer);

    LiveFleet &m_live;
    std::function<LoginSource()> m_currentLogin;
    QPushButton *m_button;
    QBoxLayout *m_answer;
    std::optional<BmcLogin> m_working;
    TextMap m_trusted; ///< By address.
    int m_attempt = 0;
};

} // namespace fleet::ui
