#include "backends/ssh/PasswordGuard.h"
#include "backends/ssh/Session.h"
#include "models/base/Tr.h"

#include <QFile>

#include <libssh2.h>

#include <cstring>

namespace fleet::ssh {

Result<> Session::signIn(const Login &login, PasswordGuard &guard, const Patience &patience) {
    const Call call(*this, patience);
    const Endpoint &target = m_route.target;
    const QByteArray user = target.user.toLatin1();
    QByteArrayList methods;
    const int listed = finish([&] {
        const char *list = libssh2_userauth_list(m_session, user.constData(), static_cast<uint>(user.size()));
        methods = QByteArray(list).split(',');
        const bool isAnswered = list != nullptr || libssh2_userauth_authenticated(m_session) != 0;
        return isAnswered ? 0 : std::min(-1, libssh2_session_last_errno(m_session));
    });
    if (listed != 0) {
        return unreachable(target, problem());
    }

    bool isIn = libssh2_userauth_authenticated(m_session) != 0;
    const auto mayTry = [&](const char *method) { return !isIn && m_loss.isEmpty() && methods.contains(method); };
    if (mayTry("publickey") && !login.keyFile.isEmpty()) {
        FLEET_ASSIGN(isIn, tryKeyFile(login));
    }
    bool hasOtherKeys = false;
    if (mayTry("publickey") && login.usesAgent) {
        isIn = tryAgent(hasOtherKeys);
    }
    if ((mayTry("password") || mayTry("keyboard-interactive")) && !login.password.isEmpty()) {
        // One way or the other, never both: each failure counts against the account.
        const Result<bool> tried = tryPassword(login.password, !methods.contains("password"), guard);
        if (!tried && !hasOtherKeys) {
            return tried.error();
        }
        isIn = tried && *tried;
    }
    if (isIn) {
        return {};
    }
    if (hasOtherKeys) {
        return Error{ErrorKind::Unsupported,
                     Tr::tr("The built-in SSH client cannot use the agent's RSA keys and certificates."),
                     Tr::tr("Set ssh.client to automatic or openssh.")};
    }
    return m_loss.isEmpty() ? loginRefused(target) : unreachable(target, problem());
}

Result<bool> Session::tryKeyFile(const Login &login) {
    const QByteArray user = m_route.target.user.toLatin1();
    const QByteArray path = QFile::encodeName(login.keyFile);
    const QByteArray passphrase = login.passphrase.reveal().toUtf8();
    const int outcome = finish([&] {
        return libssh2_userauth_publickey_fromfile_ex(m_session, user.constData(), static_cast<uint>(user.size()),
                                                      nullptr, path.constData(), passphrase.constData());
    });
    if (outcome == LIBSSH2_ERROR_FILE || outcome == LIBSSH2_ERROR_KEYFILE_AUTH_FAILED) {
        return Error{ErrorKind::Usage, Tr::tr("The private key %1 cannot be opened.").arg(login.keyFile),
                     Tr::tr("Check ssh.key_file and ssh.passphrase.")};
    }
    return outcome == 0;
}

bool Session::tryAgent(bool &hasOtherKeys) {
    const std::unique_ptr<LIBSSH2_AGENT, decltype(&libssh2_agent_free)> agent(libssh2_agent_init(m_session),
                                                                              libssh2_agent_free);
    if (!agent || libssh2_agent_connect(agent.get()) != 0 || libssh2_agent_list_identities(agent.get()) != 0) {
        return false;
    }
    const QByteArray user = m_route.target.user.toLatin1();
    libssh2_agent_publickey *identity = nullptr;
    while (m_loss.isEmpty() && libssh2_agent_get_identity(agent.get(), &identity, identity) == 0) {
        const PublicKey key{
            QByteArray(reinterpret_cast<const char *>(identity->blob), static_cast<qsizetype>(identity->blob_len))};
        if (!key.suitsLibrary()) {
            hasOtherKeys = true;
        } else if (finish([&] { return libssh2_agent_userauth(agent.get(), user.constData(), identity); }) == 0) {
            return true;
        }
    }
    return false;
}

Result<bool> Session::tryPassword(const Secret &password, bool isInteractive, PasswordGuard &guard) {
    FLEET_TRY(guard.permit(m_route.target, password));
    const QByteArray user = m_route.target.user.toLatin1();
    const auto userSize = static_cast<uint>(user.size());
    const auto answer = [](const char * /*name*/, int /*nameSize*/, const char * /*instruction*/,
                           int /*instructionSize*/, int count, const LIBSSH2_USERAUTH_KBDINT_PROMPT *prompts,
                           LIBSSH2_USERAUTH_KBDINT_RESPONSE *responses, void **self) {
        for (int index = 0; index < count; ++index) {
            QByteArray &waiting = static_cast<Session *>(*self)->m_answer;
            const QByteArray text = prompts[index].echo == 0 ? std::exchange(waiting, {}) : QByteArray();
            responses[index] = {strdup(text.constData()), static_cast<uint>(text.size())};
        }
    };
    m_answer = password.reveal().toUtf8();
    const int outcome = finish([&] {
        return isInteractive ? libssh2_userauth_keyboard_interactive_ex(m_session, user.constData(), userSize, answer)
                             : libssh2_userauth_password_ex(m_session, user.constData(), userSize, m_answer.constData(),
                                                            static_cast<uint>(m_answer.size()), nullptr);
    });
    m_answer.clear();
    // Silence counts too, since a server delays its refusal.
    if (outcome != 0 && !m_patience->isStopped()) {
        guard.noteRefusal(m_route.target, password);
    }
    return outcome == 0;
}

} // namespace fleet::ssh
