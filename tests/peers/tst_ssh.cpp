#include "models/base/Text.h"
#include "models/operations/RemoteCommand.h"
#include "tests/peers/SshBench.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <future>

using namespace fleet;
using namespace fleet::test;

namespace {

class TestSsh : public QObject, SshBench {
    Q_OBJECT

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_sshd);
        makeKeys();
        qputenv("FLEET_TEST_PASSPHRASE", "open sesame");
        qputenv("FLEET_TEST_WRONG", "open barley");
    }

    void init() { startAfresh(); }

    void signsInWithEveryKindOfKey_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isBuiltIn");
        for (const char *name : {"ed25519", "ecdsa", "ecdsa384", "ecdsa521", "locked", "pem"}) {
            QTest::newRow(name) << name << true;
        }
        for (const char *name : {"rsa", "rsapem", "certified"}) {
            QTest::newRow(name) << name << false;
        }
    }
    void signsInWithEveryKindOfKey() {
        QFETCH(const QString, name);
        QFETCH(const bool, isBuiltIn);
        // A path that the ssh program would expand.
        m_settings.keyFile = path("my \"key\" %h ${HOME}");
        QVERIFY(QFile::copy(key(name), m_settings.keyFile));
        m_settings.passphrase = "env:FLEET_TEST_PASSPHRASE";
        m_settings.certificateFile = name == u"certified" ? m_sshd["SSH_CERTIFICATE"] : QString();
        QCOMPARE(said(run(kMark)), "hello");
        m_settings.client = SshClient::Library;
        VERIFY_HAS(said(run(kMark)), isBuiltIn ? "hello" : "unsupported");
    }

    void saysWhyItCannotSignIn() {
        m_settings.keyFile = key("locked");
        m_settings.passphrase = "env:FLEET_TEST_WRONG";
        VERIFY_HAS(said(run(kMark)), "cannot be opened");
        m_settings.keyFile = key("missing");
        VERIFY_HAS(said(run(kMark)), "input: ");
        m_settings.keyFile = key("stranger");
        VERIFY_HAS(said(run(kMark)), "login: ");
        m_settings.client = SshClient::OpenSsh;
        VERIFY_HAS(said(run(kMark)), "login: ");
    }

    void usesTheAgent() {
        const Daemon agent("ssh-agent", {"-d", "-a", path("agent")}, "Agent pid");
        qputenv("SSH_AUTH_SOCK", path("agent").toUtf8());
        const auto unset = qScopeGuard([] { qunsetenv("SSH_AUTH_SOCK"); });
        m_settings.keyFile.clear();
        m_settings.usesAgent = true;
        VERIFY_HAS(said(run(kMark)), "login: ");

        m_sshd.shell(shellLine({"ssh-add", key("stranger"), key("rsa")}));
        QCOMPARE(said(run(kMark)), "hello");
        m_settings.client = SshClient::Library;
        VERIFY_HAS(said(run(kMark)), "unsupported: ");
        m_sshd.shell(shellLine({"ssh-add", key("ecdsa")}));
        QCOMPARE(said(run(kMark)), "hello");

        m_settings = {
            .user = m_settings.user, .keyFile = key("certified"), .knownHostsFile = m_settings.knownHostsFile};
        for (const SshClient client : {SshClient::Library, SshClient::OpenSsh}) {
            m_settings.client = client;
            VERIFY_HAS(said(run(kMark)), "login: ");
        }
    }

    void givesBothStreamsAndTheStatus_data() { eachClient(); }
    void givesBothStreamsAndTheStatus() {
        useClient();
        const SshReply reply = must(run("cat; printf 'a\\0b'; echo oops >&2; exit 7"));
        QCOMPARE(reply.out, QByteArray("a\0b", 3));
        QCOMPARE(reply.err, "oops\n");
        QCOMPARE(reply.exitStatus, 7);
        QCOMPARE(must(run("exit 255")).exitStatus, 255);
        QCOMPARE(must(run("exec >&- 2>&-; sleep 0.2; exit 3")).exitStatus, 3);
        QCOMPARE(must(run("kill -KILL $$")).exitStatus, m_settings.client == SshClient::Library ? -1 : 255);
        const SshReply big =
            must(m_pool->run(kAddress, m_settings, {"seq 1000000 >&2 & seq 1000000; wait", 2min, 20 << 20}, {}));
        QCOMPARE(big.out.size(), 6'888'896);
        QVERIFY(big.out == big.err && big.out.endsWith("\n1000000\n"));
    }

    void streamsAndStops_data() { eachClient(); }
    void streamsAndStops() {
        useClient();
        const std::stop_source source;
        // It would never end by itself, so the output can only have been streamed.
        const SshCommand command{"while echo tick; do sleep 0.1; done", 1h, 1 << 20,
                                 [&source](QByteArrayView) { source.request_stop(); }};
        VERIFY_HAS(said(m_pool->run(kAddress, m_settings, command, source.get_token())), "stopped after");
        VERIFY_HAS(said(m_pool->run(kAddress, m_settings, {"touch " + path("ran")}, source.get_token())),
                   "stopped before");
        QVERIFY(!QFile::exists(path("ran")));

        const ssh::Descriptor silent = listenInSilence();
        m_settings.timeout = 1h;
        const std::stop_source second;
        auto waiting = std::async(std::launch::async,
                                  [&] { return m_pool->run(kSilentAddress, m_settings, {kMark}, second.get_token()); });
        const ssh::Descriptor taken(accept(silent.number(), nullptr, nullptr));
        second.request_stop();
        VERIFY_HAS(said(waiting.get()), "stopped before");
    }

    void cutsOffAFlood_data() { eachClient(); }
    void cutsOffAFlood() {
        useClient();
        for (const char *flood : {"yes", "yes >&2"}) {
            qsizetype streamed = 0;
            const SshReply reply =
                must(m_pool->run(kAddress, m_settings,
                                 {flood, 1h, 100'000, [&](QByteArrayView bytes) { streamed += bytes.size(); }}, {}));
            QVERIFY(reply.isTruncated && reply.exitStatus == -1);
            QCOMPARE(reply.out.size() + reply.err.size(), 100'000);
            QCOMPARE(streamed, 100'000);
        }
        QVERIFY(!must(m_pool->run(kAddress, m_settings, {kMark, 1min, 6}, {})).isTruncated);
    }

    void tellsNotStartedFromNotEnded_data() { eachClient(); }
    void tellsNotStartedFromNotEnded() {
        useClient();
        VERIFY_HAS(said(run(kMark, kClosedAddress)), "unreachable: ");
        VERIFY_HAS(said(m_pool->run(kAddress, m_settings, {"while echo tick; do sleep 0.1; done", 300ms}, {})),
                   "outcome-unknown: ");
        // Its parent is the sshd that serves this one connection.
        VERIFY_HAS(said(run("echo ran >>" + path("ran") + "; kill -KILL $PPID")), "outcome-unknown: ");
        QCOMPARE(contentsOf(path("ran")), "ran\n");

        const ssh::Descriptor silent = listenInSilence();
        m_settings.timeout = 300ms;
        VERIFY_HAS(said(run(kMark, kSilentAddress)), "no answer in 300ms");
        know("* " + publicKey("host"));
        VERIFY_HAS(said(run(kMark, kSilentAddress)), "unreachable: ");
    }

    void keepsConnectionsAndReplacesDeadOnes() {
        const QString server = said(run("echo $PPID"));
        QElapsedTimer timer;
        timer.start();
        for (int count = 0; count < 50; ++count) {
            QCOMPARE(said(run("echo $PPID")), server);
        }
        qInfo("A command on a kept connection took %.1f ms.", static_cast<double>(timer.elapsed()) / 50);
        m_sshd.shell("kill -KILL " + server);
        const QString second = said(run("echo ran >>" + path("ran") + "; echo $PPID"));
        QVERIFY2(second.toInt() > 0 && second != server, qPrintable(second));
        QCOMPARE(contentsOf(path("ran")), "ran\n");

        newPool({.sessions = 1});
        const QString crowdedOut = said(run("echo $PPID"));
        m_settings.timeout += 1s;
        must(run(kMark));
        QTRY_VERIFY(!QFile::exists("/proc/" + crowdedOut + "/exe"));
        newPool({.idle = 100ms});
        const QString unused = said(run("echo $PPID"));
        QVERIFY(unused.toInt() > 0);
        QTRY_VERIFY(!QFile::exists("/proc/" + unused + "/exe"));
    }

    void leavesToTheProgramWhatTheLibraryCannotDo() {
        QCOMPARE(said(run(shellLine({"echo", QString(50'000, u'x')}) + " | wc -c")), "50001");
        QVERIFY(QFile::copy(key("host.pub"), path("host.pub")));
        m_sshd.shell(shellLine({"ssh-keygen", "-s", key("ca"), "-h", "-I", "h", "-n", "127.0.0.1", path("host.pub")}));
        for (const QByteArray &demand : QByteArrayList{"Ciphers chacha20-poly1305@openssh.com",
                                                       "HostCertificate " + path("host-cert.pub").toUtf8()}) {
            const auto sshd = otherSshd({"host"}, demand);
            know(demand.startsWith("Ciphers") ? "* " + publicKey("host") : "@cert-authority * " + publicKey("ca"));
            m_settings.client = SshClient::Library;
            VERIFY_HAS(said(run(kMark, kOtherAddress)), "unsupported: ");
            m_settings.client = SshClient::Automatic;
            QCOMPARE(said(run(kMark, kOtherAddress)), "hello");
        }
    }

    void reachesIpv6AndNames_data() { eachClient(); }
    void reachesIpv6AndNames() {
        useClient();
        m_settings.trust = HostTrust::FirstContact;
        QCOMPARE(said(run(kMark, "LocalHost:22100")), "hello");
        const auto sshd = otherSshd({"host"}, "ListenAddress [::1]:22111");
        if (!sshd->isReady()) {
            QSKIP("This machine has no IPv6 loopback.");
        }
        QCOMPARE(said(run(kMark, "[::1]:22111")), "hello");
        VERIFY_HAS(contentsOf(path("known_hosts")), "\n[::1]:22111 ssh-ed25519 ");
    }

    void goesThroughAJumpHost_data() { eachClient(); }
    void goesThroughAJumpHost() {
        useClient();
        const auto sshd = otherSshd({"ecdsa"});
        m_settings.jump = m_settings.user + u'@' + kAddress;
        know({});
        VERIFY_HAS(said(run(kMark, kOtherAddress)), "untrusted: The host key of " + kAddress);
        know("[127.0.0.1]:22100 " + publicKey("stranger") + "\n[127.0.0.1]:22110 " + publicKey("ecdsa"));
        VERIFY_HAS(said(run(kMark, kOtherAddress)), "certificate-changed: The host key of " + kAddress);
        know("[127.0.0.1]:22100 " + publicKey("host"));
        VERIFY_HAS(said(run(kMark, kOtherAddress)), "untrusted: The host key of " + kOtherAddress);
        must(m_pool->trust(kOtherAddress, m_settings, must(m_pool->hostKey(kOtherAddress, m_settings, {})).fingerprint,
                           {}));

        const qsizetype logins = logged("Accepted publickey");
        const SshReply reply =
            must(m_pool->run(kOtherAddress, m_settings, {"seq 1000000; echo $SSH_CONNECTION >&2", 2min, 20 << 20}, {}));
        QCOMPARE(reply.out.size(), 6'888'896);
        QVERIFY(reply.err.endsWith(" 22110\n"));
        QCOMPARE(logged("Accepted publickey"), logins + 1);
        VERIFY_HAS(said(run("kill -KILL $PPID", kOtherAddress)), "outcome-unknown: ");
        VERIFY_HAS(said(run(kMark, kClosedAddress)), "unreachable: " + kClosedAddress);
        m_settings.jump = kClosedAddress;
        VERIFY_HAS(said(run(kMark)), "unreachable: " + kClosedAddress);
    }

    void handsALoginAtTheJumpHostOn() {
        const auto sshd = otherSshd({"host"}, "ListenAddress 127.0.0.1:22110\nListenAddress 127.0.0.1:22111");
        newPool({.behindJump = 1});
        m_settings.jump = kAddress;
        know("* " + publicKey("host"));
        const qsizetype logins = logged("Accepted publickey");
        for (const QString port : {"22110", "22111", "22111", "22110"}) {
            QCOMPARE(said(run("echo ${SSH_CONNECTION##* }", "127.0.0.1:" + port)), port);
        }
        QCOMPARE(logged("Accepted publickey"), logins + 1);
    }

    void keepsTextAsText_data() { eachClient(); }
    void keepsTextAsText() {
        useClient();
        const QStringList pieces{"'",  "\"", "\\",    "$(echo x)", "`echo x`", "$HOME", ";", "&", "|",
                                 ">",  "\n", "\t",    " ",         "*",        "~",     "#", "!", "%h",
                                 "-n", "=",  "{a,b}", "é",         "💥",       "\x1b",  "a"};
        QRandomGenerator random(7);
        for (int round = 0; round < 5; ++round) {
            QStringList words(100);
            for (QString &word : words) {
                for (int count = random.bounded(6); count > 0; --count) {
                    word += pieces[random.bounded(pieces.size())];
                }
            }
            const QString line = shellLine(QStringList{"printf", "%s\\0"} + words);
            const QByteArray wanted = words.join(QChar()).toUtf8() + '\0';
            QCOMPARE(must(run(line)).out, wanted);
            QCOMPARE(must(run(shellLine({"sh", "-c", line}))).out, wanted);
        }
        const SshSettings sound = m_settings;
        for (const QString name : {"-v", "a b", "a;b", "$(a)", "a\n", "a%h", "a,*", "a'", "[a]", "a:0", "a:65536"}) {
            m_settings = sound;
            VERIFY_HAS(said(run(kMark, name)), "usage: ");
            m_settings.jump = name;
            VERIFY_HAS(said(run(kMark)), "usage: ");
            m_settings = sound;
            m_settings.user = name;
            VERIFY_HAS(said(run(kMark)), "usage: ");
        }
    }

    void groupsAThousandTargets() {
        QList<CommandNode> nodes;
        for (int index = 1; index <= 1000; ++index) {
            nodes.append(CommandNode{
                {}, {QString("gpu-%1").arg(index, 4, 10, QChar(u'0')), index > 990 ? kClosedAddress : kAddress}});
        }
        // Exactly one of them makes the folder.
        const QString line = "if mkdir " + path("odd") + " 2>/dev/null; then echo odd; exit 1; fi; echo same";
        CommandGroups groups;
        QElapsedTimer timer;
        timer.start();
        runOnNodes(*m_pool, m_settings, nodes, {{line, 5min}}, groups, {});
        qInfo("1,000 targets took %lld ms.", timer.elapsed());
        QStringList found;
        for (const CommandGroup &group : groups.largestFirst()) {
            found.append(number(group.nodes.size()) + u' ' + group.outcome() + u' ' + group.reply.out.trimmed());
        }
        QCOMPARE(found, (QStringList{"989 Exit 0 same", "10 Unreachable ", "1 Exit 1 odd"}));
        QCOMPARE(groups.largestFirst().at(1).names(), "gpu-[0991-1000]");
        QCOMPARE(logged("MaxStartups"), 0);
    }

    void aTerminalIsARealOneOfTheRightSize() {
        std::mutex mutex;
        QByteArray screen;
        std::atomic<int> status = -1;
        const auto shows = [&](const char *text) {
            const std::scoped_lock lock(mutex);
            return screen.contains(text);
        };
        const TerminalRequest request{.columns = 101,
                                      .rows = 31,
                                      .onOutput =
                                          [&](const QByteArray &bytes) {
                                              const std::scoped_lock lock(mutex);
                                              screen += bytes;
                                          },
                                      .onEnd = [&status](int code) { status = code; }};
        const auto terminal = must(m_pool->openTerminal(kAddress, m_settings, request, {}));
        terminal->write("stty size\r");
        QTRY_VERIFY(shows("31 101"));
        terminal->resize(120, 40);
        terminal->write("until [ \"$(stty size)\" != '31 101' ]; do :; done; stty size; exit 7\r");
        QTRY_VERIFY(shows("40 120"));
        QTRY_COMPARE(status.load(), 7);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSsh)
#include "tst_ssh.moc"
