#include "ui/widgets/ConnectionTester.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {
namespace {

/// Somebody is watching, so it gives up sooner than the engine would.
BmcSettings impatient(BmcSettings settings) {
    settings.requestTimeout = std::min<Duration>(settings.requestTimeout, 15s);
    return settings;
}

QWidget *failure(const Error &error) {
    return notice(Tone::Critical, error.cause, error.remedy);
}

} // namespace

ConnectionTester::ConnectionTester(LiveFleet &live, std::function<LoginSource()> currentLogin)
    : m_live(live), m_currentLogin(std::move(currentLogin)),
      m_button(button("testConnection", Tr::tr("Test connection"), [this] { probe(); })), m_answer(column({})) {
    setLayout(column({row({m_button, Item::spacer()}), m_answer}));
}

void ConnectionTester::reset() {
    ++m_attempt;
    m_working.reset();
    clearLayout(m_answer);
    m_button->setEnabled(true);
    emit answered();
}

void ConnectionTester::say(QWidget *answer) {
    clearLayout(m_answer);
    answer->setObjectName("connectionAnswer");
    m_answer->addWidget(answer);
    m_button->setEnabled(true);
    emit answered();
}

void ConnectionTester::probe() {
    reset();
    say(notice(Tone::Active, Tr::tr("Reaching the BMC…"), {}));
    m_button->setEnabled(false);
    using Probed = Result<std::pair<BmcLogin, Certificate>>;
    m_live.run(
        this,
        [source = m_currentLogin(), settings = impatient(m_live.snapshot().settings->bmc)](Workspace &workspace,
                                                                                           Stop stop) -> Probed {
            FLEET_ASSIGN(BmcLogin login, source(workspace));
            FLEET_ASSIGN(login.address, normalBmcAddress(login.address));
            if (login.credential.user.isEmpty() || login.credential.password.isEmpty()) {
                return Error{ErrorKind::Usage, Tr::tr("The user or the password is missing."), Tr::tr("Fill in both.")};
            }
            if (!login.address.startsWith(u"https")) {
                return Error{ErrorKind::Usage, Tr::tr("No password is sent over plain HTTP."),
                             Tr::tr("Use its https:// address.")};
            }
            FLEET_ASSIGN(const Certificate certificate, workspace.services().bmcs.probe(login.address, settings, stop));
            return std::pair(login, certificate);
        },
        [this, attempt = m_attempt](const Probed &probed) {
            if (attempt != m_attempt) {
                return;
            }
            if (!probed) {
                say(failure(probed.error()));
                return;
            }
            auto [login, certificate] = *probed;
            login.pin = certificate.isVouchedByCa ? QString() : certificate.fingerprint;
            QString known = m_trusted.value(login.address);
            for (const auto &device : m_live.snapshot().fleet.devices()) {
                if (known.isEmpty() && device->bmc.address == login.address) {
                    known = device->bmc.pin;
                }
            }
            if (login.pin == known || (known.isEmpty() && login.pin.isEmpty())) {
                signIn(login);
                return;
            }
            login.pin = certificate.fingerprint;
            say(notice(known.isEmpty() ? Tone::Warning : Tone::Critical,
                       (known.isEmpty() ? Tr::tr("Nothing vouches for its certificate (%1). SHA-256: %2")
                                        : Tr::tr("Its certificate (%1) is not the pinned one. SHA-256: %2"))
                           .arg(certificate.subject, login.pin),
                       Tr::tr("No password has been sent. Compare the fingerprint with the BMC's own."),
                       {button("trustCertificate", Tr::tr("Trust and sign in"), [this, login] { signIn(login); })}));
        });
}

void ConnectionTester::signIn(const BmcLogin &login) {
    m_trusted.insert(login.address, login.pin);
    say(notice(Tone::Active, Tr::tr("Signing in…"), {}));
    m_button->setEnabled(false);
    m_live.run(
        this,
        [login, settings = impatient(m_live.snapshot().settings->bmc)](Workspace &workspace, Stop stop) {
            return testConnection(workspace.services().bmcs, settings, login, stop);
        },
        [this, login, attempt = m_attempt](const Result<std::optional<BmcIdentity>> &result) {
            if (attempt != m_attempt) {
                return;
            }
            if (!result) {
                say(failure(result.error()));
                return;
            }
            m_working = login;
            const auto &identity = *result;
            say(notice(Tone::Done, Tr::tr("Signed in, and signed out again."),
                       identity ? joinFilled({joinFilled({identity->vendor, identity->model}, " "),
                                              identity->serials.value(0), identity->bmcFirmware},
                                             " · ")
                                : Tr::tr("The BMC wants a new password before it says more. Enrolment sets one.")));
        });
}

} // namespace fleet::ui
