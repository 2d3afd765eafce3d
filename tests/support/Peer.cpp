#include "tests/support/Peer.h"

#include <QCoreApplication>
#include <QProcess>

namespace fleet::test {
namespace {

/// Whether it succeeded, and what it printed.
std::pair<bool, QString> run(const QStringList &command) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env", command);
    const bool isDone = process.waitForFinished(800'000) && process.exitCode() == 0;
    return {isDone, QString::fromUtf8(process.readAll()).trimmed()};
}

} // namespace

Peer::Peer(const QString &name, int port, const QStringList &environment)
    : m_script(FLEET_SOURCE_DIR "/tests/peers/servers/" + name + ".sh") {
    // Only CI installs servers: running the tests must not put Slurm on somebody's workstation.
    const bool isRequired = qEnvironmentVariableIsSet("FLEET_REQUIRE_PEERS");
    const QString owner = "PEER_OWNER=" + QString::number(QCoreApplication::applicationPid());
    m_start = environment + QStringList{owner, isRequired ? "PEER_INSTALL=1" : "PEER_INSTALL=0", m_script, folder(),
                                        QString::number(port)};
    const auto [isUp, said] = run(m_start);
    if (!isUp) {
        m_problem = QString("The real %1 could not be started: %2").arg(name, said.right(2000));
        if (isRequired) {
            qFatal("%s", qPrintable(m_problem));
        }
        return;
    }
    for (const QString &line : shell("env").split(u'\n')) {
        m_settings.insert(line.section(u'=', 0, 0), line.section(u'=', 1));
    }
}

Peer::~Peer() {
    stop();
}

void Peer::stop() const {
    run({m_script, folder(), "stop"});
}

void Peer::start() const {
    if (const auto [isUp, said] = run(m_start); !isUp) {
        qFatal("%s", qPrintable(said));
    }
}

QString Peer::shell(const QString &command) const {
    return run({"bash", "-c", "set -a; . \"$0/env\"; set +a; " + command, folder()}).second;
}

} // namespace fleet::test
