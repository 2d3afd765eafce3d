#include "models/base/Text.h"
#include "models/operations/FoldedNames.h"
#include "models/operations/RemoteCommand.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <latch>

using namespace fleet;

namespace {

/// The reverse of foldedNames().
QStringList unfolded(const QString &line) {
    QStringList names;
    for (QStringList open = line.split(", "); !open.isEmpty();) {
        const QString name = open.takeLast();
        const qsizetype start = name.indexOf(u'[');
        const qsizetype end = name.indexOf(u']');
        if (start < 0) {
            names.append(name);
            continue;
        }
        for (const QString &range : name.mid(start + 1, end - start - 1).split(u',')) {
            const QString first = range.section(u'-', 0, 0);
            for (int value = first.toInt(); value <= range.section(u'-', -1).toInt(); ++value) {
                open.append(name.left(start) + number(value).rightJustified(first.size(), u'0') + name.mid(end + 1));
            }
        }
    }
    names.sort();
    return names;
}

class ScriptedSsh final : public Ssh {
public:
    Result<std::shared_ptr<TerminalSession>> openTerminal(const QString & /*address*/, const SshSettings & /*settings*/,
                                                          const TerminalRequest & /*request*/,
                                                          const std::stop_token & /*stop*/) override {
        return Error{ErrorKind::Unsupported, "It has no terminal.", {}};
    }
    explicit ScriptedSsh(std::function<SshReply()> answer) : m_answer(std::move(answer)) {}

private:
    Result<SshReply> run(const QString & /*address*/, const SshSettings & /*settings*/, const SshCommand & /*command*/,
                         Stop /*stop*/) override {
        return m_answer();
    }
    Result<HostKey> hostKey(const QString & /*address*/, const SshSettings & /*settings*/, Stop /*stop*/) override {
        return Error{};
    }
    Result<> trust(const QString & /*address*/, const SshSettings & /*settings*/, const QString & /*fingerprint*/,
                   Stop /*stop*/) override {
        return Error{};
    }

    std::function<SshReply()> m_answer;
};

CommandNode node(int index) {
    return {{}, {"n" + number(index), "unused"}};
}

QStringList summaryOf(const CommandGroups &groups) {
    QStringList lines;
    for (const CommandGroup &group : groups.largestFirst()) {
        lines.append(group.names() + u' ' + group.outcome());
    }
    return lines;
}

class TestGroups : public QObject {
    Q_OBJECT

private slots:
    void foldsNames_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("folded");
        QTest::newRow("one") << "gpu-a01" << "gpu-a01";
        QTest::newRow("gaps") << "a03 a01 a02 a07 a09 a10 a01" << "a[01-03,07,09-10]";
        QTest::newRow("unpadded") << "n10 n9 n8" << "n[8-10]";
        QTest::newRow("mixed widths") << "n1 n02 n2" << "n[1-2,02]";
        QTest::newRow("two numbers") << "r1-1 r1-2 r2-1 r2-2 r3-1" << "r[1-2]-[1-2], r3-1";
        QTest::newRow("a suffix") << "login n1.ib n2.ib" << "login, n[1-2].ib";
        QTest::newRow("too long a number") << "s99999999999999999998 s99999999999999999999"
                                           << "s99999999999999999998, s99999999999999999999";
    }
    void foldsNames() {
        QFETCH(const QString, names);
        QTEST(foldedNames(names.split(u' ')), "folded");
    }

    void foldingLosesAndInventsNoName() {
        for (quint32 seed = 1; seed <= 300; ++seed) {
            QRandomGenerator random(seed);
            QStringList names(random.bounded(1, 80));
            for (QString &name : names) {
                for (int parts = random.bounded(1, 5); parts > 0; --parts) {
                    name += QStringList{"a", "-"}.at(random.bounded(2)) +
                            number(random.bounded(7, 12)).rightJustified(random.bounded(1, 4), u'0');
                }
            }
            const QString line = foldedNames(names);
            names.removeDuplicates();
            names.sort();
            QVERIFY2(unfolded(line) == names, qPrintable(QString("seed %1: %2").arg(seed).arg(line)));
        }
    }

    void groupsOnlyWhatIsEqual() {
        CommandGroups groups;
        const QList<Result<SshReply>> results{SshReply{0, "a", "b"},
                                              SshReply{0, "ab", ""},
                                              SshReply{1, "ab", ""},
                                              SshReply{0, "ab", ""},
                                              SshReply{0, "ab", ""},
                                              Error{ErrorKind::Unreachable, "Six is down.", "Look."},
                                              Error{ErrorKind::Unreachable, "Seven is down.", "Look."},
                                              Error{ErrorKind::Refused, "It is retired.", {}},
                                              Error{ErrorKind::Refused, "It is read-only.", {}}};
        for (int index = 0; index < results.size(); ++index) {
            groups.add(node(index + 1), results[index]);
        }
        QCOMPARE(summaryOf(groups), (QStringList{"n[2,4-5] Exit 0", "n[6-7] Unreachable", "n1 Exit 0", "n3 Exit 1",
                                                 "n8 Refused", "n9 Refused"}));
        QCOMPARE(groups.largestFirst().at(1).details(), "n6: Six is down.\nn7: Seven is down.\nLook.\n");
    }

    void boundsMemoryAndStillComparesEverything() {
        CommandGroups groups(250'000);
        for (int index = 0; index < 200; ++index) {
            groups.add(node(index), SshReply{0, QByteArray(99'999, 'x') + static_cast<char>(index % 100)});
        }
        qsizetype held = 0;
        for (const CommandGroup &group : groups.largestFirst()) {
            QCOMPARE(group.nodes.size(), 2);
            QCOMPARE(group.caveat().isEmpty(), group.reply.out.size() == 100'000);
            held += group.reply.out.size();
        }
        QCOMPARE(held, 200'000 + (98 * CommandGroups::kShortenedBytes));
    }

    void runsSoManyAtOnceAndSendsNothingAfterAStop() {
        std::latch allInside(8);
        std::atomic<int> sent = 0;
        const std::stop_source source;
        ScriptedSsh ssh([&] {
            if (++sent <= 8) {
                allInside.arrive_and_wait();
            }
            source.request_stop();
            return SshReply{};
        });
        CommandGroups groups;
        int reports = 0;
        runOnNodes(ssh, {.hostsAtOnce = 8}, QList<CommandNode>(50, node(1)), {.onResult = [&reports] { ++reports; }},
                   groups, source.get_token());
        QCOMPARE(sent.load(), 8);
        QCOMPARE(reports, 50);
        QCOMPARE(summaryOf(groups), (QStringList{"n1 Stopped", "n1 Exit 0"}));
    }

    void makesControlCharactersHarmless() {
        QCOMPARE(harmless(QString("a\x1b[2J\tb\r\nc\r\a") + QChar(0x9B) + QChar(0x202E) + "é\n"), "a␛[2J\tb\nc␍␇��é\n");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestGroups)
#include "tst_groups.moc"
