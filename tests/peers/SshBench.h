#pragma once

#include "backends/secrets/SealedSecrets.h"
#include "backends/ssh/SshPool.h"
#include "models/base/ShellWords.h"
#include "tests/support/Peer.h"
#include "tests/support/Testing.h"

#include <QProcess>

#include <netinet/in.h>
#include <sys/socket.h>

namespace fleet::test {

inline const QString kAddress = "127.0.0.1:22100";
inline const QString kOtherAddress = "127.0.0.1:22110";
inline const QString kSilentAddress = "127.0.0.1:22120";
inline const QString kClosedAddress = "127.0.0.1:22149";
inline const QString kMark = "echo hello";

/// What a command printed, or the kind of its failure.
inline QString said(const Result<SshReply> &reply) {
    return reply ? QString::fromUtf8(reply->out).trimmed() : nameOf(reply.error().kind) + ": " + reply.error().text();
}

/// A program that ends with this object.
class Daemon {
public:
    Daemon(const QString &program, const QStringList &arguments, const QByteArray &whenReady) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(program, arguments);
        QByteArray log;
        while (!log.contains(whenReady) && m_process.waitForReadyRead()) {
            log += m_process.readAll();
        }
        m_isReady = log.contains(whenReady);
    }
    ~Daemon() {
        m_process.terminate();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Daemon)

    [[nodiscard]] bool isReady() const { return m_isReady; }

private:
    QProcess m_process;
    bool m_isReady = false;
};

/// Takes connections at kSilentAddress, and says nothing.
inline ssh::Descriptor listenInSilence() {
    ssh::Descriptor made(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int yes = 1;
    setsockopt(made.number(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    const sockaddr_in address{AF_INET, htons(22120), {htonl(INADDR_LOOPBACK)}};
    if (bind(made.number(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(made.number(), 16) != 0) {
        qFatal("The port is taken.");
    }
    return made;
}

/// A real sshd, and a pool of connections to it.
class SshBench {
protected:
    Peer m_sshd{"sshd", 22100};
    std::unique_ptr<QTemporaryDir> m_store;
    std::unique_ptr<SealedSecrets> m_secrets;
    std::unique_ptr<SshPool> m_pool;
    SshSettings m_settings;

    void makeKeys() {
        const QString made = m_sshd.shell(R"sh(set -e; cd "$(dirname "$SSH_KEY_RSA")"
            make() { name=$1; shift; ssh-keygen -q -N '' -f "$name" "$@"; }
            make locked -t ed25519 -N 'open sesame'; make ecdsa384 -t ecdsa -b 384; make ecdsa521 -t ecdsa -b 521
            make pem -t ecdsa -m PEM -N 'open sesame'; make rsapem -t rsa -b 2048 -m PEM; make stranger -t ed25519
            cat {locked,ecdsa384,ecdsa521,pem,rsapem}.pub >>authorized_keys)sh");
        QCOMPARE(made, "");
    }

    void startAfresh() {
        qunsetenv("SSH_AUTH_SOCK");
        m_pool.reset();
        m_store = std::make_unique<QTemporaryDir>();
        m_secrets = std::make_unique<SealedSecrets>(m_store->path());
        newPool();
        m_settings = {.user = m_sshd["SSH_USER"],
                      .keyFile = key("ed25519"),
                      .knownHostsFile = m_sshd["SSH_KNOWN_HOSTS"],
                      .timeout = 1min,
                      .workFolder = path("work")};
    }

    [[nodiscard]] QString key(const QString &name) const { return m_sshd.folder() + "/keys/" + name; }
    [[nodiscard]] QByteArray publicKey(const QString &name) const {
        return contentsOf(key(name + ".pub")).split(' ').first(2).join(' ');
    }
    [[nodiscard]] QString path(const QString &name) const { return m_store->filePath(name); }
    [[nodiscard]] qsizetype logged(const char *words) const {
        return contentsOf(m_sshd.folder() + "/sshd.log").count(words);
    }
    void newPool(const ssh::KeepLimits &limits = {}) {
        m_pool = std::make_unique<SshPool>(*m_secrets, path("known_hosts"), systemClock(), limits);
    }
    void know(const QByteArray &lines) { m_settings.knownHostsFile = save(path("site_hosts"), lines + '\n'); }
    Result<SshReply> run(const QString &line, const QString &address = kAddress) {
        return m_pool->run(address, m_settings, {line}, {});
    }
    /// Another real sshd, at kOtherAddress unless `lines` say where.
    [[nodiscard]] std::unique_ptr<Daemon> otherSshd(const QStringList &hostKeys, QByteArray lines = {}) const {
        lines += lines.contains("ListenAddress") ? "\n" : "\nListenAddress " + kOtherAddress.toUtf8() + '\n';
        for (const QString &name : hostKeys) {
            lines += "HostKey " + key(name).toUtf8() + '\n';
        }
        lines += "SetEnv HOME=" + m_sshd.folder().toUtf8() + '\n';
        lines += "AuthenticationMethods publickey\nStrictModes no\nPidFile none\nAuthorizedKeysFile " +
                 key("authorized_keys").toUtf8() + '\n';
        return std::make_unique<Daemon>(
            "/usr/sbin/sshd", QStringList{"-D", "-e", "-f", save(path("sshd_config"), lines)}, "Server listening");
    }

    static void eachClient() {
        QTest::addColumn<int>("client");
        QTest::newRow("libssh2") << static_cast<int>(SshClient::Library);
        QTest::newRow("openssh") << static_cast<int>(SshClient::OpenSsh);
    }
    void useClient() {
        QFETCH(const int, client);
        m_settings.client = static_cast<SshClient>(client);
    }
};

} // namespace fleet::test
