#include "tests/support/SshSite.h"

using namespace fleet;
using namespace fleet::test;

namespace {

sim::CommandResult echoLine(int /*node*/, const QString &line) {
    return {0, line + u'\n'};
}

QStringList runAll(const QStringList &words) {
    return QStringList{"ssh", "run", "--all", "--yes", "--json", "--"} + words;
}

QStringList groupsIn(const Ran &ran) {
    QStringList lines;
    for (const auto &entry : ran.json["groups"].toArray()) {
        const QJsonObject group = entry.toObject();
        lines.append(group["folded"].toString() + u' ' +
                     group["failure"].toString(group["stdout"].toString().trimmed()));
    }
    return lines;
}

class TestSshCommands : public QObject {
    Q_OBJECT

private slots:
    void groupsWhatNodesSay() {
        const SshSite site(14,
                           [](int node, const QString &) {
                               return node == 13 ? sim::CommandResult{2, "old\x1b[2J\u009b\n"}
                                                 : sim::CommandResult{0, "6.8\n"};
                           },
                           {14});
        const Ran text = site.ctl({"ssh", "run", "--all", "--yes", "--", "uname", "-r"});
        QCOMPARE(text.status, 1);
        VERIFY_HAS(
            text.out,
            "== gpu-a[01-12] (12): Exit 0\n6.8\n== gpu-a13 (1): Exit 2\nold␛[2J�\n== gpu-a14 (1): Unreachable\n");
        const Ran json = site.ctl(runAll({"uname"}));
        QCOMPARE(groupsIn(json), (QStringList{"gpu-a[01-12] 6.8", "gpu-a13 old\x1b[2J\u009b", "gpu-a14 unreachable"}));
        QCOMPARE(json.json["groups"][1]["exit_status"], 2);
        QVERIFY(!json.out.contains(QChar(0x1B)) && !json.out.contains(QChar(0x9B)));
        QCOMPARE(site.ctl({"ssh", "run", "--filter", "gpu-a0", "--yes", "--", "uname"}).out,
                 "== gpu-a[01-09] (9): Exit 0\n6.8\n");

        const Ran alone = site.ctl({"ssh", "run", "gpu-a13", "--yes", "--", "uname"});
        QCOMPARE(alone.status, 1);
        QCOMPARE(alone.out, "old␛[2J�\n");
        const Ran down = site.ctl({"--json", "ssh", "run", "gpu-a14", "--yes", "--", "uname"});
        QCOMPARE(down.status, 3);
        QCOMPARE(down.json["error"]["kind"], "unreachable");
    }

    void quotesWordsAndLeavesThemToTheNode() {
        const SshSite site(2, echoLine, {2});
        const Ran words =
            site.ctl({"ssh", "run", "gpu-a01", "--yes", "--", "ls", "--json", "--", "a b", "$(x)", "", "--help"});
        QCOMPARE(words.status, 0);
        QCOMPARE(words.out, "ls --json -- 'a b' '$(x)' '' --help\n");
        QCOMPARE(site.ctl({"ssh", "run", "gpu-a01", "--shell", "--yes", "--", "ls $x | wc"}).out, "ls $x | wc\n");
        QCOMPARE(site.ctl({"ssh", "run", "gpu-a02", "--yes", "--", "ls", "--json"}).out, "");

        for (const QStringList &wrong : QList<QStringList>{{"gpu-a01", "--", "ls"},
                                                           {"gpu-a01", "--yes", "ls"},
                                                           {"gpu-a01", "--yes", "--"},
                                                           {"--yes", "--", "ls"},
                                                           {"gpu-a01", "--all", "--yes", "--", "ls"},
                                                           {"--filter", " ", "--yes", "--", "ls"},
                                                           {"--all", "--yes", "--shell", "--", "ls", "-l"},
                                                           {"--all", "--yes", "--timeout", "soon", "--", "ls"},
                                                           {"--all", "--yes", "--", QString(5000, u'x')}}) {
            QVERIFY2(site.ctl(QStringList{"ssh", "run"} + wrong).status == 2, qPrintable(wrong.join(u' ')));
        }
        QCOMPARE(site.commands.load(), 2);
    }

    void isGuardedAndJournalled() {
        const SshSite site(4, echoLine);
        for (const auto &[kind, node] : {std::pair{"permit", "gpu-a02"}, {"retire", "gpu-a03"}}) {
            const Ran held = site.ctl({"action", "submit", kind, node, "--reason", "a test", "--yes", "--wait"});
            QVERIFY2(held.status == 0, qPrintable(held.out + held.err));
        }
        must(runImport(*site.workspace,
                       {.tables = {tableOf("name,site,role,manufacturer,device_type,status,tenant,host_address\n"
                                           "gpu-b01,Oslo,server,Acme,Box,active,Tenant,127.0.0.1:22149\n")},
                        .areRunning = true}));
        const Ran ran = site.ctl({"ssh", "run", "gpu-a01", "gpu-a02", "gpu-a03", "gpu-a04", "gpu-b01", "--yes",
                                  "--reason", "a survey", "--", "uptime"});
        QCOMPARE(ran.status, 1);
        VERIFY_HAS(ran.out, "== gpu-a[01,04] (2): Exit 0");
        for (const char *cause : {"holds a permit", "retired", "custody"}) {
            VERIFY_HAS(ran.out, cause);
        }
        Replica replica(site.workspace->services().store);
        must(replica.catchUp());
        QCOMPARE(std::ranges::count_if(
                     replica.fleet().actions(),
                     [](const auto &action) { return action->argument == u"uptime" && action->reason == u"a survey"; }),
                 5);

        const QByteArray actor = site.workspace->actor().toUtf8();
        for (const QByteArray &rule :
             QByteArrayList{"read_only: true", "roles: {" + actor + ": viewer}", "roles: {" + actor + ": auditor}",
                            "roles: {" + actor + ": technician}"}) {
            site.configure(rule);
            const Ran refused = site.ctl({"ssh", "run", "gpu-a01", "gpu-a04", "--yes", "--json", "--", "uptime"});
            QCOMPARE(refused.status, 1);
            QCOMPARE(groupsIn(refused), QStringList{"gpu-a[01,04] refused"});
        }
        QCOMPARE(site.commands.load(), 2);
    }

    void showsAndTrustsHostKeys() {
        const SshSite site(2, echoLine, {}, {1, 2});
        const Ran refused = site.ctl(runAll({"id"}));
        QCOMPARE(refused.status, 3);
        QCOMPARE(refused.json["error"]["kind"], "untrusted");
        const Ran keys = site.ctl({"ssh", "keys", "gpu-a01", "gpu-a02", "--json"});
        QCOMPARE(keys.status, 1);
        const QString fingerprint = keys.json[1]["fingerprint"].toString();
        QCOMPARE(site.ctl({"ssh", "trust", "gpu-a02", "--fingerprint", "SHA256:" + QString(43, u'A')}).status, 3);
        QCOMPARE(site.ctl({"ssh", "trust", "gpu-a02", "--fingerprint", "yes"}).status, 2);
        QCOMPARE(site.ctl({"ssh", "trust", "127.0.0.1:22149", "--fingerprint", fingerprint}).status, 2);
        site.configure("roles: {" + site.workspace->actor().toUtf8() + ": technician}");
        QCOMPARE(site.ctl({"ssh", "trust", "gpu-a02", "--fingerprint", fingerprint}).status, 1);
        QCOMPARE(site.commands.load(), 0);

        site.configure({});
        QCOMPARE(site.ctl({"ssh", "trust", "gpu-a02", "--fingerprint", fingerprint}).status, 0);
        // The remedy works as it is printed.
        QCOMPARE(site.ctl(refused.json["error"]["remedy"].toString().section(u'"', 1, 1).split(u' ').mid(1)).status, 0);
        QCOMPARE(site.ctl({"ssh", "keys", "gpu-a01", "gpu-a02"}).status, 0);
        QCOMPARE(groupsIn(site.ctl(runAll({"id"}))), QStringList{"gpu-a[01-02] id"});
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSshCommands)
#include "tst_ssh_commands.moc"
