#include "backends/ssh/ProgramRun.h"

#include "backends/files/Files.h"
#include "backends/ssh/Output.h"
#include "models/base/ShellWords.h"
#include "models/base/Tr.h"
#include <utmp.h>

#include <QFile>

#include <unistd.h>

#include <csignal>

namespace fleet::ssh {
namespace {

constexpr int kNapMilliseconds = 25;
/// The exit status of ssh's own failures, and of a command that a signal killed.
constexpr int kOwnFailure = 255;
/// ssh prints this, as its LocalCommand, after it has signed in and before it sends the command.
const QByteArray kSignedIn = "signed-in\n";

QByteArray fileFor(const KnownKeys &known) {
    QByteArray file;
    for (const auto &[start, keys] :
         {std::pair{"* ", known.keys}, {"@cert-authority * ", known.authorities}, {"@revoked * ", known.revoked}}) {
        for (const PublicKey &key : keys) {
            file += start + key.text() + '\n';
        }
    }
    return file;
}

QString hostKeyAlgorithmsFor(const KnownKeys &known) {
    const QString rsa = "rsa-sha2-512";
    QStringList types{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521", rsa};
    std::ranges::stable_partition(types, [&](const QString &type) {
        return std::ranges::any_of(known.keys, [&](const PublicKey &key) {
            return QString::fromLatin1(key.type()) == (type == rsa ? "ssh-rsa" : type);
        });
    });
    return types.join(u',') + ",rsa-sha2-256";
}

QString lastLine(const QByteArray &log) {
    const QString line = QString::fromUtf8(log).trimmed().section(u'\n', -1).right(300);
    return line.endsWith(u'.') ? line.chopped(1) : line;
}

} // namespace

ProgramRun::ProgramRun(Route route, KnownKeys target, KnownKeys jump)
    : m_route(std::move(route)), m_target(std::move(target)), m_jump(std::move(jump)) {}

ProgramRun::~ProgramRun() {
    if (const auto leader = static_cast<pid_t>(m_process.processId()); leader > 0) {
        // Its group holds the ssh that talks to the jump host.
        kill(-leader, SIGKILL);
        m_process.kill();
        m_process.waitForFinished();
    }
}

QStringList ProgramRun::optionsFor(const QString &name, const Endpoint &endpoint) const {
    const SshSettings &settings = m_route.settings;
    QStringList words{"-Fnone",
                      "-T",
                      "-E" + name + ".log",
                      "-l" + endpoint.user,
                      "-p" + QString::number(endpoint.port),
                      "-oUserKnownHostsFile=" + name + ".hosts",
                      "-oGlobalKnownHostsFile=/dev/null",
                      "-oStrictHostKeyChecking=yes",
                      "-oUpdateHostKeys=no",
                      "-oCheckHostIP=no",
                      "-oBatchMode=yes",
                      "-oLogLevel=ERROR",
                      "-oPreferredAuthentications=publickey",
                      settings.keyFile.isEmpty() ? "-oIdentityFile=none" : "-oIdentityFile=key"};
    if (!settings.certificateFile.isEmpty()) {
        words.append("-oCertificateFile=certificate");
    }
    if (!settings.usesAgent) {
        words.append("-oIdentityAgent=none");
    }
    return words;
}

Result<> ProgramRun::launch(const QStringList &options, const QString &line, const KnownKeys &trusted) {
    if (!m_folder.isValid()) {
        return Error{ErrorKind::Storage, Tr::tr("A temporary folder cannot be made: %1.").arg(m_folder.errorString()),
                     Tr::tr("Check TMPDIR, and that the disk has room.")};
    }
    FLEET_TRY(writeFile(m_folder.filePath("target.hosts"), fileFor(trusted)));
    for (const auto &[name, path] :
         {std::pair{"key", m_route.settings.keyFile}, {"certificate", m_route.settings.certificateFile}}) {
        if (!path.isEmpty()) {
            FLEET_TRY(readFile(path, 64 << 10));
            QFile::link(path, m_folder.filePath(name));
        }
    }
    // Of two values for an option, ssh takes the first.
    QStringList words = options + optionsFor("target", m_route.target);
    if (m_route.jump) {
        FLEET_TRY(writeFile(m_folder.filePath("jump.hosts"), fileFor(m_jump)));
        const QString tunnel = "-W[" + m_route.target.host + "]:" + QString::number(m_route.target.port);
        const QStringList proxy =
            QStringList{"ssh"} + optionsFor("jump", *m_route.jump) + QStringList{tunnel, "--", m_route.jump->host};
        words.append("-oProxyCommand=" + shellLine(proxy).replace(u'%', "%%"));
    } else if (const TeleportSettings &teleport = m_route.settings.teleport; !teleport.isEmpty()) {
        const Endpoint &target = m_route.target;
        const QStringList proxy =
            QStringList{"tsh"} +
            (teleport.identityFile.isEmpty() ? QStringList() : QStringList{"--identity=" + teleport.identityFile}) +
            QStringList{"proxy", "ssh", "--cluster=" + teleport.cluster, "--proxy=" + teleport.proxy,
                        QString("%1@%2:%3").arg(target.user, target.host, QString::number(target.port))};
        words.append("-oProxyCommand=" + shellLine(proxy).replace(u'%', "%%"));
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("SHELL", "/bin/sh");
    if (!m_password.isEmpty()) { // Only ssh's own user can read its environment, where anybody can read its arguments.
        const QString helper = m_folder.filePath("askpass");
        FLEET_TRY(writeFile(helper, "#!/bin/sh\nprintf '%s\\n' \"$FLEET_ANSWER\"\n"));
        QFile::setPermissions(helper, QFile::ReadOwner | QFile::ExeOwner);
        environment.insert("SSH_ASKPASS", helper);
        environment.insert("SSH_ASKPASS_REQUIRE", "force");
        environment.insert("FLEET_ANSWER", m_password.reveal());
    }
    if (m_terminal >= 0) {
        environment.insert("TERM", "xterm-256color");
        words.removeAll("-T");
    }
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setChildProcessModifier([terminal = m_terminal] {
        if (terminal < 0 || login_tty(terminal) != 0) {
            setsid();
        }
    });
    m_process.start("ssh", words + QStringList{"--", m_route.target.host} +
                               (line.isEmpty() ? QStringList() : QStringList{line}));
    if (!m_process.waitForStarted()) {
        return Error{ErrorKind::Usage, Tr::tr("The ssh program cannot be started: %1.").arg(m_process.errorString()),
                     Tr::tr("Install OpenSSH's client, or use an Ed25519 or ECDSA key.")};
    }
    return {};
}

Result<> ProgramRun::start(const QString &line, const Patience &patience) {
    FLEET_TRY(launch({"-oPermitLocalCommand=yes", "-oLocalCommand=echo " + kSignedIn.trimmed()}, line, m_target));
    while (m_process.bytesAvailable() < kSignedIn.size() && m_process.state() != QProcess::NotRunning &&
           !patience.isOver()) {
        m_process.waitForReadyRead(kNapMilliseconds);
    }
    if (m_process.state() != QProcess::NotRunning && m_process.bytesAvailable() < kSignedIn.size()) {
        // Only once it is dead does its silence prove that nothing was sent.
        kill(-static_cast<pid_t>(m_process.processId()), SIGKILL);
        m_process.waitForFinished();
        if (m_process.bytesAvailable() > 0) {
            return outcomeUnknown(m_route.target, patience.silence());
        }
    }
    if (m_process.read(kSignedIn.size()) != kSignedIn) {
        return failure(patience);
    }
    return {};
}

Result<> ProgramRun::startOnTerminal(int terminal, const TerminalRequest &request) {
    m_terminal = terminal;
    m_password = request.login.password;
    // One try at a password, since a BMC locks its account after a few.
    const bool isOwnLogin = request.login.user.isEmpty();
    return launch(
        {"-tt", "-enone", "-oBatchMode=no", "-oNumberOfPasswordPrompts=1", "-oServerAliveInterval=15",
         QString("-oPreferredAuthentications=%1password,keyboard-interactive").arg(isOwnLogin ? "publickey," : "")},
        request.command, m_target);
}

std::pair<int, QByteArray> ProgramRun::endOfTerminal() {
    m_process.waitForFinished(2000);
    return {m_process.exitCode(), contentsOf("target.log")};
}

Result<SshReply> ProgramRun::finish(const SshCommand &command, const Patience &patience) {
    const qsizetype loggedBefore = contentsOf("target.log").size();
    Output output(command);
    for (bool isLast = false; !isLast;) {
        isLast = m_process.state() == QProcess::NotRunning;
        output.add(m_process.readAllStandardOutput(), false);
        output.add(m_process.readAllStandardError(), true);
        if (output.isCutOff()) {
            return output.finish(-1);
        }
        if (!isLast && patience.isOver()) {
            return outcomeUnknown(m_route.target, patience.silence());
        }
        m_process.waitForReadyRead(kNapMilliseconds);
    }
    SshReply reply = output.finish(m_process.exitCode());
    const QString said = lastLine(reply.err);
    const bool isLost = contentsOf("target.log").size() > loggedBefore || said.endsWith(u"closed by remote host") ||
                        said.contains(u"Read from remote host");
    if (m_process.exitStatus() == QProcess::CrashExit || (reply.exitStatus == kOwnFailure && isLost)) {
        return outcomeUnknown(m_route.target, Tr::tr("the connection was lost"));
    }
    return reply;
}

Result<PublicKey> ProgramRun::probe(const Patience &patience) {
    // ssh writes the key down, and then has nothing to sign in with.
    FLEET_TRY(launch({"-N", "-oStrictHostKeyChecking=accept-new", "-oHostKeyAlias=host", "-oPubkeyAuthentication=no",
                      "-oHostKeyAlgorithms=" + hostKeyAlgorithmsFor(m_target)},
                     {}, {}));
    for (bool isLast = false; !isLast;) {
        isLast = m_process.state() == QProcess::NotRunning || patience.isOver();
        const QByteArray written = contentsOf("target.hosts");
        if (const KnownKeys found = keysIn(written, "host"); written.endsWith('\n') && !found.keys.isEmpty()) {
            return found.keys.first();
        }
        m_process.waitForFinished(kNapMilliseconds);
    }
    return failure(patience);
}

QByteArray ProgramRun::contentsOf(const QString &name) const {
    QFile file(m_folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
}

Error ProgramRun::failure(const Patience &patience) {
    const QByteArray jumpLog = contentsOf("jump.log");
    const QByteArray log = jumpLog.isEmpty() ? contentsOf("target.log") : jumpLog;
    const Endpoint endpoint = jumpLog.isEmpty() || jumpLog.contains("forwarding failed")
                                  ? m_route.target
                                  : m_route.jump.value_or(m_route.target);
    if (log.contains("Host key verification failed")) {
        return {ErrorKind::CertificateChanged,
                Tr::tr("The ssh program did not accept the host key of %1.").arg(endpoint.text()),
                Tr::tr("Look at it with \"fleetctl ssh keys\".")};
    }
    if (log.contains("Permission denied (") || log.contains("Too many authentication failures")) {
        Error error = loginRefused(endpoint);
        if (log.contains("UNPROTECTED PRIVATE KEY")) {
            error.remedy = Tr::tr("Let only its owner read %1.").arg(m_route.settings.keyFile);
        } else if (!m_route.settings.passphrase.isEmpty() || !m_route.settings.password.isEmpty()) {
            error.remedy = Tr::tr("The ssh program is given no passphrase or password. Put the key in an agent.");
        }
        return error;
    }
    // ssh logs only that its proxy has gone. The reason, such as an expired login, comes from tsh.
    if (const QString said = lastLine(m_process.readAllStandardError());
        !said.isEmpty() && !m_route.settings.teleport.isEmpty()) {
        return unreachable(endpoint, said);
    }
    if (patience.isOver()) {
        return unreachable(endpoint, patience.silence());
    }
    return unreachable(endpoint, log.isEmpty() ? Tr::tr("the connection was lost") : lastLine(log));
}

} // namespace fleet::ssh
