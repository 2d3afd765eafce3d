#include "backends/ssh/ProgramClient.h"

#include "backends/ssh/ProgramRun.h"
#include "models/base/Tr.h"

namespace fleet::ssh {

Result<SshReply> ProgramClient::run(const Route &route, const SshCommand &command, Patience &patience) {
    if (command.line.toUtf8().size() > kMaxCommandBytes) {
        return Error{ErrorKind::Usage, Tr::tr("The command is longer than %1 bytes.").arg(kMaxCommandBytes),
                     Tr::tr("Put it in a script on the node.")};
    }
    FLEET_ASSIGN(auto turn, m_turnstile.enter(route.firstHop(), patience));
    FLEET_TRY(vetBoth(route, false, patience));
    FLEET_ASSIGN(const auto program, prepare(route));
    if (const Result<> started = program->start(command.line, patience); !started) {
        if (started.failedWith(ErrorKind::CertificateChanged)) {
            FLEET_TRY(vetBoth(route, true, patience));
        }
        return started.error();
    }
    turn->noteSuccess();
    turn.reset();
    patience.renew(command.timeout);
    return program->finish(command, patience);
}

Result<PublicKey> ProgramClient::offeredKey(const Route &route, Patience &patience) {
    FLEET_ASSIGN(const auto turn, m_turnstile.enter(route.firstHop(), patience));
    if (route.jump) {
        FLEET_TRY(vet(route.firstHop(), false, patience));
    }
    Result<PublicKey> offered = probe(route, patience);
    if (offered) {
        turn->noteSuccess();
    } else if (offered.failedWith(ErrorKind::CertificateChanged)) {
        FLEET_TRY(vet(route.firstHop(), true, patience));
    }
    return offered;
}

Result<std::unique_ptr<ProgramRun>> ProgramClient::prepare(const Route &route) {
    FLEET_ASSIGN(const KnownKeys target, m_hosts.of(route));
    FLEET_ASSIGN(const KnownKeys jump, route.jump ? m_hosts.of(route.firstHop()) : KnownKeys());
    return std::make_unique<ProgramRun>(route, target, jump);
}

Result<PublicKey> ProgramClient::probe(const Route &route, Patience &patience) {
    FLEET_ASSIGN(const auto program, prepare(route));
    Result<PublicKey> offered = program->probe(patience);
    patience.renew(route.settings.timeout);
    return offered;
}

Result<> ProgramClient::vet(const Route &route, bool isSuspect, Patience &patience) {
    FLEET_ASSIGN(const KnownKeys known, m_hosts.of(route));
    if (!isSuspect && !known.isEmpty()) {
        return {};
    }
    FLEET_ASSIGN(const PublicKey offered, probe(route, patience));
    return m_hosts.check(route, offered);
}

Result<> ProgramClient::vetBoth(const Route &route, bool isSuspect, Patience &patience) {
    if (route.jump) {
        FLEET_TRY(vet(route.firstHop(), isSuspect, patience));
    }
    return vet(route, isSuspect, patience);
}

} // namespace fleet::ssh
