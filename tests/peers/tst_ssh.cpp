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
        const QString made = m_sshd.shell(R"sh(set -e; cd "$(dirname "$SSH_KEY_RSA")"
            make() { name=$1; shift; ssh-keygen -q -N '' -f "$name" "$@"; }
            make locked -t ed25519 -N 'open sesame'; make ecdsa384 -t ecdsa -b 384; make ecdsa521 -t ecdsa -b 521
            make pem -t ecdsa -m PEM -N 'open sesame'; make rsapem -t rsa -b 2048 -m PEM; make stranger -t ed25519
            cat {locked,ecdsa384,ecdsa521,pem,rsapem}.pub >>authorized_keys)sh");
        QCOMPARE(made, "");
        qputenv("FLEET_TEST_PASSPHRASE", "open sesame");
        qputenv("FLEET_TEST_WRONG", "open barley");
        qunsetenv("SSH_AUTH_SOCK");
    }

    void init() {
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

    void runsAJobOnceAndFindsItAgain() {
        const Job job{"fleet-once",
                      {"../a b'", kAddress},
                      "echo \"it's $((1 + 1))\" | tee -a " + path("ran") + "; until [ -e " + path("go") +
                          " ]; do sleep 0.05; done; echo end >&2; exit 3"};
        {
            SshJobs jobs(*m_pool, m_settings);
            QCOMPARE(stateOf(jobs, job), JobState::Missing);
            must(jobs.start(job, {}));
            must(jobs.start(job, {}));
            QTRY_COMPARE(must(jobs.output(job, {})), "it's 2\n");
        }
        newPool();
        SshJobs jobs(*m_pool, m_settings);
        QCOMPARE(stateOf(jobs, {job.id, job.host}), JobState::Running);
        for (const QString &other : QStringList{"../a b", "+2E+2E+2Fa+20b+27", "", "..", QString(300, u'n')}) {
            QCOMPARE(stateOf(jobs, {job.id, {other, kAddress}}), JobState::Missing);
        }
        const JobStatus silent = must(jobs.poll({job.id, {job.host.name, kClosedAddress}}, {}));
        QCOMPARE(silent.state, JobState::Silent);
        VERIFY_HAS(silent.note, "cannot be reached");
        QVERIFY(jobs.remove({"", job.host}, {}).failedWith(ErrorKind::Usage));

        save(path("go"), {});
        QTRY_COMPARE(stateOf(jobs, job), JobState::Ended);
        QCOMPARE(must(jobs.output(job, {})), "it's 2\nend\n");
        QCOMPARE(contentsOf(path("ran")), "it's 2\n");
        QCOMPARE(QDir(path("work")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 1);

        const Job batch{"fleet-batch", job.host, "echo in front"};
        m_sshd.shell(jobs.foregroundLine(batch));
        QCOMPARE(stateOf(jobs, batch), JobState::Ended);
        QCOMPARE(must(jobs.output(batch, {})), "in front\n");
    }

    void callsAKilledJobLost() {
        SshJobs jobs(*m_pool, m_settings);
        const Job job{"fleet-killed", {"n1", kAddress}, "echo up; exec sleep 100"};
        must(jobs.start(job, {}));
        QTRY_COMPARE(must(jobs.output(job, {})), "up\n");
        m_sshd.shell("kill -KILL -- -$(cat " + path("work/n1/fleet-killed/pid") + ')');
        QVERIFY(QTest::qWaitFor([&] { return stateOf(jobs, job) == JobState::Lost; }, 30'000));
    }

    void leavesNothingBehind() {
        SshJobs jobs(*m_pool, m_settings);
        const Host host{"n1", kAddress};
        const QString stubborn = "trap '' TERM; setsid sleep 100 & echo up; sleep 100";
        const QList<Job> all{{"fleet-a", host, stubborn}, {"fleet-ab", host, stubborn}, {"fleet-c", host, "echo up"}};
        for (const Job &job : all) {
            must(jobs.start(job, {}));
            QTRY_COMPARE(must(jobs.output(job, {})), "up\n");
        }
        must(jobs.remove(all[0], {}));
        must(jobs.remove(all[0], {}));
        QCOMPARE(stateOf(jobs, all[0]), JobState::Missing);
        QCOMPARE(stateOf(jobs, all[1]), JobState::Running);
        QVERIFY(!jobProcesses().isEmpty());
        must(jobs.release(host, {}));
        must(jobs.release(host, {}));
        QCOMPARE(jobProcesses(), "");
        QVERIFY(QDir(path("work")).isEmpty());

        save(path("elsewhere/fleet-x/ended"), {});
        QVERIFY(QFile::link(path("elsewhere"), path("work/n1")));
        QVERIFY(jobs.poll({"fleet-x", host}, {}).failedWith(ErrorKind::Rejected));
        QVERIFY(jobs.release(host, {}).failedWith(ErrorKind::Rejected));
        QVERIFY(QFile::exists(path("elsewhere/fleet-x/ended")));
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
