#include "backends/ssh/LibraryClient.h"

#include "backends/files/Files.h"
#include "backends/ssh/Dial.h"
#include "models/base/Tr.h"

namespace fleet::ssh {
namespace {

/// A kept connection that is slower than this to answer is given up for a new one.
constexpr Duration kRevivalTimeout = 5s;

Error beyondLibrary(const QString &cause) {
    return {ErrorKind::Unsupported, cause, Tr::tr("Set ssh.client to automatic or openssh.")};
}

/// The public half of a key in OpenSSH's format is not encrypted, and is the first thing in it to name a key type.
Result<bool> suitsLibrary(const QString &keyFile) {
    FLEET_ASSIGN(const QByteArray text, readFile(keyFile, 64 << 10));
    const QByteArray header = "-----BEGIN OPENSSH PRIVATE KEY-----";
    const qsizetype start = text.indexOf(header);
    if (start < 0) {
        return text.contains("-----BEGIN EC PRIVATE KEY-----");
    }
    const QByteArray head = QByteArray::fromBase64(text.mid(start + header.size(), 200));
    return head.contains("\x0bssh-ed25519") || head.contains("\x13"
                                                             "ecdsa-sha2-nistp");
}

Result<> checkSuitsLibrary(const SshSettings &settings) {
    if (!settings.certificateFile.isEmpty()) {
        return beyondLibrary(Tr::tr("The built-in SSH client cannot sign in with a certificate."));
    }
    if (!settings.keyFile.isEmpty()) {
        FLEET_ASSIGN(const bool isSuitable, suitsLibrary(settings.keyFile));
        if (!isSuitable) {
            return beyondLibrary(
                Tr::tr("%1 is not an Ed25519 or ECDSA key, as the built-in SSH client needs.").arg(settings.keyFile));
        }
    }
    return {};
}

/// The handshake. A key that does not pass proves nothing if the host is known in a way that libssh2 cannot ask for.
Result<PublicKey> meet(Session &session, const KnownHosts &hosts, const Patience &patience) {
    FLEET_ASSIGN(const KnownKeys known, hosts.of(session.route()));
    FLEET_ASSIGN(const PublicKey offered, session.shakeHands(known, patience));
    const bool isKnownOtherwise = !known.authorities.isEmpty() ||
                                  (!known.isEmpty() && std::ranges::none_of(known.keys, &PublicKey::suitsLibrary));
    if (!known.accept(offered) && isKnownOtherwise) {
        return beyondLibrary(
            Tr::tr("%1 is known by an RSA key or an authority, which the built-in SSH client cannot check.")
                .arg(session.route().target.text()));
    }
    return offered;
}

} // namespace

Result<SshReply> LibraryClient::run(const Route &route, const SshCommand &command, Patience &patience) {
    if (command.line.toUtf8().size() > Session::kMaxCommandBytes) {
        return beyondLibrary(Tr::tr("The command is longer than the %1 bytes that the built-in SSH client can send.")
                                 .arg(Session::kMaxCommandBytes));
    }
    FLEET_ASSIGN(SessionPointer session, ready(route, patience));
    patience.renew(command.timeout);
    Result<SshReply> reply = session->execute(command, patience);
    m_idle.keep(std::move(session));
    return reply;
}

Result<PublicKey> LibraryClient::offeredKey(const Route &route, Patience &patience) {
    if (route.jump) {
        FLEET_TRY(checkSuitsLibrary(route.settings));
    }
    FLEET_ASSIGN(const auto turn, m_turnstile.enter(route, patience));
    FLEET_ASSIGN(const SessionPointer session, reach(route, patience));
    FLEET_ASSIGN(const PublicKey offered, meet(*session, m_hosts, patience));
    turn->noteSuccess();
    return offered;
}

Result<LibraryClient::SessionPointer> LibraryClient::ready(const Route &route, Patience &patience) {
    if (SessionPointer kept = revive(route, patience)) {
        return kept;
    }
    FLEET_TRY(checkSuitsLibrary(route.settings));
    FLEET_ASSIGN(const auto turn, m_turnstile.enter(route, patience));
    // One may have come free during the wait.
    SessionPointer session = revive(route, patience);
    if (!session) {
        FLEET_ASSIGN(session, reach(route, patience));
        FLEET_TRY(signIn(*session, patience));
        FLEET_TRY(session->openChannel(patience));
    }
    turn->noteSuccess();
    return session;
}

LibraryClient::SessionPointer LibraryClient::revive(const Route &route, Patience &patience) {
    SessionPointer kept = m_idle.take(route);
    if (!kept) {
        return nullptr;
    }
    patience.renew(std::min(route.settings.timeout, kRevivalTimeout));
    const bool isAlive = static_cast<bool>(kept->openChannel(patience));
    patience.renew(route.settings.timeout);
    return isAlive ? std::move(kept) : nullptr;
}

Result<LibraryClient::SessionPointer> LibraryClient::reach(const Route &route, Patience &patience) {
    if (!route.jump) {
        FLEET_ASSIGN(Descriptor socket, dial(route.target, patience));
        return std::make_unique<Session>(route, std::move(socket));
    }
    // libssh2 opens one tunnel at a time, so on a shared connection one dead node would hold up all the others.
    SessionPointer carrier;
    if (const SessionPointer spare = m_idle.takeSpareBehindJump(route)) {
        patience.renew(std::min(route.settings.timeout, kRevivalTimeout));
        carrier = spare->takeCarrier(patience);
        patience.renew(route.settings.timeout);
    }
    if (!carrier) {
        FLEET_ASSIGN(carrier, signInToJump(route.firstHop(), patience));
    }
    FLEET_TRY(carrier->openTunnel(route.target, patience));
    return std::make_unique<Session>(route, std::move(carrier));
}

Result<LibraryClient::SessionPointer> LibraryClient::signInToJump(const Route &hop, Patience &patience) {
    FLEET_ASSIGN(const auto turn, m_jumpTurnstile.enter(hop, patience));
    FLEET_ASSIGN(Descriptor socket, dial(hop.target, patience));
    auto session = std::make_unique<Session>(hop, std::move(socket));
    FLEET_TRY(signIn(*session, patience));
    turn->noteSuccess();
    patience.renew(hop.settings.timeout);
    return session;
}

Result<> LibraryClient::signIn(Session &session, const Patience &patience) {
    FLEET_ASSIGN(const PublicKey offered, meet(session, m_hosts, patience));
    FLEET_TRY(m_hosts.check(session.route(), offered));
    FLEET_ASSIGN(const Login login, loginFor(session.route().settings));
    return session.signIn(login, m_guard, patience);
}

Result<Login> LibraryClient::loginFor(const SshSettings &settings) {
    Login login{.keyFile = settings.keyFile, .usesAgent = settings.usesAgent};
    if (!settings.passphrase.isEmpty()) {
        FLEET_ASSIGN(login.passphrase, m_secrets.resolve(settings.passphrase));
    }
    if (!settings.password.isEmpty()) {
        FLEET_ASSIGN(login.password, m_secrets.resolve(settings.password));
    }
    return login;
}

} // namespace fleet::ssh
