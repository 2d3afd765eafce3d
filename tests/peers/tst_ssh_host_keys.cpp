#include "models/operations/RemoteCommand.h"
#include "tests/peers/SshBench.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

class TestSshHostKeys : public QObject, SshBench {
    Q_OBJECT

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_sshd);
        makeKeys();
    }

    void init() { startAfresh(); }

    void refusesAnUnknownKeyUntilItIsTrusted_data() { eachClient(); }
    void refusesAnUnknownKeyUntilItIsTrusted() {
        useClient();
        const QString fingerprint = m_sshd["SSH_HOST_FINGERPRINT"];
        m_settings.knownHostsFile.clear();
        const qsizetype logins = logged("publickey");
        const auto refused = run(kMark);
        QVERIFY(refused.failedWith(ErrorKind::Untrusted));
        VERIFY_HAS(refused.error().remedy, "fleetctl ssh trust " + kAddress + " --fingerprint " + fingerprint);
        const HostKey offered = must(m_pool->hostKey(kAddress, m_settings, {}));
        QVERIFY(offered.type == u"ssh-ed25519" && offered.fingerprint == fingerprint && !offered.isTrusted);
        QVERIFY(m_pool->trust(kAddress, m_settings, fingerprint.toLower(), {}).failedWith(ErrorKind::Mismatch));
        QCOMPARE(logged("publickey"), logins);

        must(m_pool->trust(kAddress, m_settings, fingerprint, {}));
        QCOMPARE(said(run(kMark)), "hello");
        QVERIFY(must(m_pool->hostKey(kAddress, m_settings, {})).isTrusted);
        VERIFY_HAS(m_sshd.shell(shellLine({"ssh-keygen", "-lF", "[127.0.0.1]:22100", "-f", path("known_hosts")})),
                   fingerprint);
    }

    void neverPinsOverAChangedOrRevokedKey_data() { eachClient(); }
    void neverPinsOverAChangedOrRevokedKey() {
        useClient();
        const QString fingerprint = m_sshd["SSH_HOST_FINGERPRINT"];
        m_settings.trust = HostTrust::FirstContact;
        know("@revoked * " + publicKey("host"));
        VERIFY_HAS(said(run(kMark)), "revoked");
        QVERIFY(!m_pool->trust(kAddress, m_settings, fingerprint, {}));
        for (const char *earlier : {"stranger", "ecdsa"}) {
            know("[127.0.0.1]:22100 " + publicKey(earlier));
            VERIFY_HAS(said(run(kMark)), "certificate-changed: The host key of " + kAddress + " has changed");
        }
        QVERIFY(!QFile::exists(path("known_hosts")));

        save(path("known_hosts"), "other,[127.0.0.1]:22100 " + publicKey("stranger"));
        must(m_pool->trust(kAddress, m_settings, fingerprint, {}));
        QCOMPARE(said(run(kMark)), "hello");
        QCOMPARE(ssh::keysIn(contentsOf(path("known_hosts")), "[127.0.0.1]:22100").keys.size(), 1);
        QCOMPARE(ssh::keysIn(contentsOf(path("known_hosts")), "other").keys.size(), 1);
    }

    void pinsOnceAtFirstContact_data() { eachClient(); }
    void pinsOnceAtFirstContact() {
        useClient();
        m_settings.knownHostsFile.clear();
        m_settings.trust = HostTrust::FirstContact;
        save(path("known_hosts"), "# no line end");
        CommandGroups groups;
        runOnNodes(*m_pool, m_settings, QList<CommandNode>(12, {{}, {"n", kAddress}}), {{kMark}}, groups, {});
        QCOMPARE(groups.largestFirst().last().details(), "hello\n");
        QCOMPARE(groups.largestFirst().size(), 1);
        QCOMPARE(contentsOf(path("known_hosts")), "# no line end\n[127.0.0.1]:22100 " + publicKey("host") + '\n');
    }

    void readsKnownHostsAsOpenSshDoes() {
        know("[127.0.0.1]:22100 " + publicKey("host"));
        m_sshd.shell(shellLine({"ssh-keygen", "-Hf", m_settings.knownHostsFile}));
        QVERIFY(contentsOf(m_settings.knownHostsFile).startsWith("|1|"));
        QCOMPARE(said(run(kMark)), "hello");

        QRandomGenerator random(3);
        const QByteArrayList patterns{"gpu-1",  "GPU-1",     "gpu-?",        "gpu-*",  "*",
                                      "!gpu-1", "!*-2",      "g*u*1",        "gpu",    "?",
                                      "*:22*",  "[gpu-1]:*", "[gpu-?]:2222", "gpu-1*", "*1?"};
        for (int round = 0; round < 60; ++round) {
            QByteArrayList hosts;
            for (int count = random.bounded(1, 4); count > 0; --count) {
                hosts.append(patterns[random.bounded(patterns.size())]);
            }
            const QString name = QStringList{"gpu-1", "gpu-2", "gpu-12", "[gpu-1]:2222"}.at(random.bounded(4));
            know("# comment\n\n  " + hosts.join(',') + '\t' + publicKey("host") + " a comment");
            const bool isFound =
                !m_sshd.shell(shellLine({"ssh-keygen", "-F", name, "-f", path("site_hosts")})).isEmpty();
            QVERIFY2(ssh::keysIn(contentsOf(path("site_hosts")), name).isEmpty() != isFound,
                     qPrintable(hosts.join(',') + ' ' + name));
        }
    }

    void asksForTheTypeOfKeyThatIsKnown() {
        const auto sshd = otherSshd({"host", "ecdsa", "ecdsa521", "rsa"});
        for (const SshClient client : {SshClient::Automatic, SshClient::OpenSsh}) {
            m_settings.client = client;
            for (const char *known : {"host", "ecdsa", "ecdsa521", "rsa"}) {
                newPool();
                know("[127.0.0.1]:22110 " + publicKey(known));
                QCOMPARE(said(run(kMark, kOtherAddress)), "hello");
                QVERIFY(must(m_pool->hostKey(kOtherAddress, m_settings, {})).isTrusted);
            }
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSshHostKeys)
#include "tst_ssh_host_keys.moc"
