#include "backends/ssh/SshPool.h"

#include "backends/ssh/PtySession.h"
#include "models/base/Tr.h"

#include "models/base/Fence.h"
#include <QFileInfo>

namespace fleet {

using namespace ssh;

SshPool::SshPool(SecretStore &secrets, const QString &knownHostsPath, Clock &clock, const KeepLimits &limits)
    : m_folder(QFileInfo(knownHostsPath).absolutePath()), m_hosts(knownHostsPath),
      m_library(secrets, clock, m_hosts, limits), m_program(m_hosts) {}

template <typename Value>
Result<Value> SshPool::withClient(const SshSettings &settings, const std::stop_token &stop,
                                  const std::function<Result<Value>(Client &, Patience &)> &work) {
    Patience patience(settings.timeout, stop);
    Result<Value> result = settings.client == SshClient::OpenSsh || !settings.teleport.isEmpty()
                               ? work(m_program, patience)
                               : work(m_library, patience);
    if (settings.client == SshClient::Automatic && result.failedWith(ErrorKind::Unsupported)) {
        patience.renew(settings.timeout);
        result = work(m_program, patience);
    }
    if (!result) {
        return patience.unlessStopped(result.error());
    }
    return result;
}

Result<SshReply> SshPool::run(const QString &address, const SshSettings &settings, const SshCommand &command,
                              const std::stop_token &stop) {
    FLEET_TRY(Fence::check());
    FLEET_ASSIGN(const Route route, Route::to(address, settings, m_folder));
    if (settings.keyFile.isEmpty() && !settings.usesAgent && settings.password.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("SSH has nothing to sign in with."),
                     Tr::tr("Give ssh.key_file, ssh.agent or ssh.password in site.yaml.")};
    }
    if (command.line.trimmed().isEmpty() || command.line.contains(QChar())) {
        return Error{ErrorKind::Usage, Tr::tr("The command is empty, or holds a NUL."), Tr::tr("Correct it.")};
    }
    return withClient<SshReply>(
        settings, stop, [&](Client &client, Patience &patience) { return client.run(route, command, patience); });
}

Result<std::shared_ptr<TerminalSession>> SshPool::openTerminal(const QString &address, const SshSettings &settings,
                                                               const TerminalRequest &request,
                                                               const std::stop_token &stop) {
    FLEET_ASSIGN(const Route route, Route::to(address, settings, m_folder));
    if (route.jump && !request.login.password.isEmpty() && !settings.password.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("A terminal cannot pass a jump host that needs a password."),
                     Tr::tr("Give ssh.key_file or ssh.agent in site.yaml.")};
    }
    FLEET_ASSIGN(const PublicKey offered, offeredKey(route, stop));
    FLEET_TRY(m_hosts.check(route, offered));
    FLEET_ASSIGN(const KnownKeys target, m_hosts.of(route));
    FLEET_ASSIGN(const KnownKeys jump, route.jump ? m_hosts.of(route.firstHop()) : KnownKeys());
    return PtySession::open(route, target, jump, request);
}

Result<PublicKey> SshPool::offeredKey(const Route &route, const std::stop_token &stop) {
    return withClient<PublicKey>(
        route.settings, stop, [&](Client &client, Patience &patience) { return client.offeredKey(route, patience); });
}

Result<HostKey> SshPool::hostKey(const QString &address, const SshSettings &settings, const std::stop_token &stop) {
    FLEET_ASSIGN(const Route route, Route::to(address, settings, m_folder));
    FLEET_ASSIGN(const PublicKey offered, offeredKey(route, stop));
    FLEET_ASSIGN(const KnownKeys known, m_hosts.of(route));
    return HostKey{QString::fromLatin1(offered.type()), offered.fingerprint(), known.accept(offered)};
}

Result<> SshPool::trust(const QString &address, const SshSettings &settings, const QString &fingerprint,
                        const std::stop_token &stop) {
    FLEET_ASSIGN(const Route route, Route::to(address, settings, m_folder));
    FLEET_ASSIGN(const PublicKey offered, offeredKey(route, stop));
    if (offered.fingerprint() != fingerprint.trimmed().remove(u'=')) {
        return Error{ErrorKind::Mismatch,
                     Tr::tr("%1 offers the %2 key %3, which is not the one given.")
                         .arg(route.target.text(), QString::fromLatin1(offered.type()), offered.fingerprint()),
                     Tr::tr("Read the fingerprint of that type of key on the host itself, with \"ssh-keygen -l\".")};
    }
    FLEET_TRY(m_hosts.replace(route, offered));
    m_library.closeKept();
    return {};
}

} // namespace fleet
