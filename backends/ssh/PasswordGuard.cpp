#include "backends/ssh/PasswordGuard.h"

#include "models/base/Digest.h"
#include "models/base/TimeText.h"
#include "models/base/Tr.h"

namespace fleet::ssh {
namespace {

QString nameFor(const Endpoint &endpoint) {
    return "ssh-refused/" + endpoint.account();
}

QString digestOf(const Secret &password) {
    return sha256Hex(password.reveal().toUtf8());
}

} // namespace

Result<> PasswordGuard::permit(const Endpoint &endpoint, const Secret &password) {
    const Result<Secret> saved = m_secrets.get(nameFor(endpoint));
    const std::scoped_lock lock(m_mutex);
    for (const Secret &refusal : {saved ? *saved : Secret(), m_unsaved.value(nameFor(endpoint))}) {
        const Duration left = Instant(Duration(refusal.reveal().section(u' ', 1).toLongLong())) - m_clock.now();
        if (left > 0ms && refusal.reveal().startsWith(digestOf(password))) {
            return Error{ErrorKind::Login,
                         Tr::tr("%1 did not accept the password of %2, so it is not sent there for another %3.")
                             .arg(endpoint.text(), endpoint.user, roughDurationText(left)),
                         Tr::tr("Correct ssh.password. A different password is tried at once.")};
        }
    }
    return {};
}

void PasswordGuard::noteRefusal(const Endpoint &endpoint, const Secret &password) {
    const Instant until = m_clock.now() + kPause;
    const Secret refusal(digestOf(password) + u' ' + QString::number(until.time_since_epoch().count()));
    if (!m_secrets.put({{nameFor(endpoint), refusal}})) {
        const std::scoped_lock lock(m_mutex);
        m_unsaved.insert(nameFor(endpoint), refusal);
    }
}

} // namespace fleet::ssh
