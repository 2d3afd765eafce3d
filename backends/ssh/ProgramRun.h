#pragma once

#include "backends/ssh/KnownHosts.h"
#include "backends/ssh/Patience.h"
#include "models/ports/Ssh.h"

#include <QProcess>
#include <QTemporaryDir>

namespace fleet::ssh {

/// One run of the ssh program. It works in a folder of its own, where the keys that we trust and ours are put under
/// plain names, because ssh would expand `%`, `$` and quotes in a path.
class ProgramRun {
public:
    /// Gives what is known of the route's target and of its jump host.
    ProgramRun(Route route, KnownKeys target, KnownKeys jump);
    ~ProgramRun();
    Q_DISABLE_COPY_MOVE(ProgramRun)

    /// Returns once ssh has signed in. CertificateChanged means that it did not accept a host's key.
    Result<> start(const QString &line, const Patience &patience);
    Result<SshReply> finish(const SshCommand &command, const Patience &patience);
    /// In place of the two above.
    Result<PublicKey> probe(const Patience &patience);
    /// Or this, with ssh's streams and controlling terminal on that descriptor.
    Result<> startOnTerminal(int terminal, const TerminalRequest &request);
    /// Its exit status, and what ssh had to say.
    std::pair<int, QByteArray> endOfTerminal();

private:
    Result<> launch(const QStringList &options, const QString &line, const KnownKeys &trusted);
    [[nodiscard]] QStringList optionsFor(const QString &name, const Endpoint &endpoint) const;
    [[nodiscard]] QByteArray contentsOf(const QString &name) const;
    [[nodiscard]] Error failure(const Patience &patience);

    Route m_route;
    KnownKeys m_target;
    KnownKeys m_jump;
    QTemporaryDir m_folder;
    QProcess m_process;
    int m_terminal = -1;
    Secret m_password;
};

} // namespace fleet::ssh
