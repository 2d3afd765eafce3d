#include "backends/yaml/SettingsFile.h"
#include "models/health/Rules.h"
#include "models/rehearsal/Outcome.h"
#include "tests/support/Programs.h"
#include "tests/support/WatchedRig.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace fleet;
using namespace fleet::test;

namespace {

QByteArray line(int second, const QString &node, const QString &rack, QJsonObject signal) {
    signal.insert("time", QDateTime::fromSecsSinceEpoch(1'772'359'200 + second, Qt::UTC).toString(Qt::ISODate));
    signal.insert("node", node);
    signal.insert("rack", rack);
    return QJsonDocument(signal).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray xid(int second, int node, int rack, int code) {
    return line(second, QString("n%1").arg(node), QString("r%1").arg(rack), {{"kernel", xidLine(code)}});
}

QByteArray sample(int second, const char *metric, double value) {
    return line(second, "n2", "r1", {{"metric", metric}, {"gpu", 3}, {"value", value}});
}

RehearsalOutcome rehearsed(const QByteArray &signalLines, int size = 1000, const QString &rules = {}) {
    return must(rehearseFile(must(SignalFile::read("signals", signalLines)), size, {},
                             must(SettingsFile({}).rulesFrom(rules))));
}

QStringList storyOf(const RehearsalOutcome &outcome) {
    QStringList story;
    for (const RehearsedIncident &incident : outcome.incidents) {
        story.append(incident.rule + u' ' + incident.nodes.join(u','));
    }
    for (const RehearsedAction &action : outcome.actions) {
        story.append(QString("%1 %2 %3").arg((action.at - outcome.from) / 1s).arg(nameOf(action.kind), action.node));
    }
    return story;
}

class TestRehearsal : public QObject {
    Q_OBJECT

private slots:
    void cordonsAndDrainsAndTouchesNothing() {
        const QTemporaryDir folder;
        const QString file =
            save(folder.filePath("signals.jsonl"), xid(0, 1, 1, 79) + sample(30, "DCGM_FI_DEV_ECC_DBE_VOL_TOTAL", 1));
        const Ran ran = fleetctl(folder.filePath("store"), {"rehearse", file, "--fleet-size", "100", "--json"});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json[u"incidents"][1][u"rule"], "double-bit-ecc");
        QCOMPARE(ran.json[u"incidents"][1][u"nodes"], QJsonArray{"n2"});
        QCOMPARE(ran.json[u"actions"].toArray().size(), 4);
        QCOMPARE(ran.json[u"actions"][3][u"kind"], "drain");
        QVERIFY(ran.json[u"actions"][3][u"time"].toString().startsWith(u"2026-03-01T10:00:30"));
        QVERIFY(!QFile::exists(folder.filePath("store")));

        const QString rules = save(folder.filePath("new.yaml"), "rules: [{name: gpu-off-bus, mode: observe}]");
        const Ran compared = fleetctl(folder.filePath("store"), {"rehearse", file, "--rules", rules, "--json"});
        QCOMPARE(compared.json[u"changes"].toArray().size(), 2);
        QCOMPARE(compared.json[u"changes"][0][u"change"], "removed");
    }

    void takesBlanksAndStickyCodesForNothing() {
        QCOMPARE(storyOf(rehearsed(sample(0, "DCGM_FI_DEV_ECC_DBE_VOL_TOTAL", 9223372036854775792.0) +
                                   sample(1, "DCGM_FI_DEV_GPU_TEMP", 2147483632) + sample(2, "up", 1))),
                 QStringList());
        QByteArray sticky;
        for (int second = 0; second < 7200; second += 30) {
            sticky += sample(second, "DCGM_FI_DEV_XID_ERRORS", 79);
        }
        const RehearsalOutcome outcome = rehearsed(sticky);
        QCOMPARE(storyOf(outcome), QStringList({"gpu-off-bus n2", "0 cordon n2", "0 drain n2"}));
        QCOMPARE(outcome.incidents.first().count, 1);
    }

    void makesOneIncidentOfAJobAndOneOfARack() {
        QByteArray job;
        QByteArray rack;
        for (int node = 0; node < 77; ++node) {
            job += xid(node / 7, node, node / 7, 45);
            rack += node < 9 ? xid(node, node, 1, 79) : QByteArray();
        }
        const RehearsalOutcome ofJob = rehearsed(job);
        QVERIFY(ofJob.incidents.size() == 1 && ofJob.incidents.first().nodes.size() == 77 && ofJob.actions.isEmpty());
        const RehearsalOutcome ofRack = rehearsed(rack);
        QVERIFY(ofRack.incidents.size() == 1 && ofRack.incidents.first().nodes.size() == 9);
        QCOMPARE(std::ranges::count(ofRack.actions, ActionKind::Cordon, &RehearsedAction::kind), 9);
        QCOMPARE(std::ranges::count(ofRack.actions, ActionKind::Drain, &RehearsedAction::kind), 2);
    }

    void readsAFileHoweverItWasSaved_data() {
        const QByteArray clean = xid(0, 1, 1, 79) + xid(5, 2, 2, 62);
        const QString text = QString::fromUtf8(clean);
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("out of order") << xid(5, 2, 2, 62) + xid(0, 1, 1, 79);
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n\r\n");
        QTest::newRow("UTF-16") << "\xFF\xFE" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text));
        QTest::newRow("no last line feed") << clean.trimmed();
        QTest::newRow("another zone") << QByteArray(clean).replace("T10:00:05Z", "T11:00:05+01:00");
    }
    void readsAFileHoweverItWasSaved() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(storyOf(rehearsed(bytes)), QStringList({"gpu-off-bus n1", "xid-reset n2", "0 cordon n1", "0 drain n1",
                                                         "5 cordon n2", "5 drain n2"}));
    }

    void namesTheLineThatItCannotRead() {
        for (const QByteArray &bad :
             QByteArrayList{"{\"node\": \"n1\"}", "[]", "{", QByteArray(5000, '['),
                            line(0, "n1", {}, {{"metric", "DCGM_FI_DEV_GPU_TEMP"}, {"value", "hot"}})}) {
            VERIFY_HAS(SignalFile::read("signals", xid(0, 1, 1, 79) + bad).error().text(), "signals, line 2: ");
        }
        VERIFY_HAS(must(SignalFile::read({}, xid(0, 1, 1, 79) + xid(0, 2, 1, 79))).fleet(1).error().text(),
                   "from 2 to");
    }

    void staysWithinItsLimitsWhateverHappens() {
        for (quint32 seed = 1; seed <= 25; ++seed) {
            QRandomGenerator random(seed);
            QByteArray storm;
            for (int count = 0, span = 10 << random.bounded(12); count < 150; ++count) {
                const int node = random.bounded(200);
                storm += xid(random.bounded(span), node, node / 10,
                             std::array{13, 45, 48, 62, 63, 79, 94, 95}.at(random.bounded(8)));
            }
            const RehearsalOutcome outcome = rehearsed(storm, 200);
            QCOMPARE(storyOf(outcome), storyOf(rehearsed(storm, 200)));
            QHash<int, int> drains;
            QSet<QString> cordoned;
            for (const RehearsedAction &action : outcome.actions) {
                const bool isSound = action.kind == ActionKind::Cordon
                                         ? !cordoned.contains(action.node)
                                         : action.kind == ActionKind::Drain && cordoned.contains(action.node) &&
                                               ++drains[action.node.mid(1).toInt() / 10] <= 2;
                QVERIFY2(isSound, qPrintable(QString("seed %1: %2").arg(seed).arg(action.node)));
                cordoned.insert(action.node);
            }
            QVERIFY(cordoned.size() <= 20 && outcome.breakerTrips == 1);
        }
    }

    void setsAModeAndKeepsTheRestAsWritten_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("empty") << "# ours" << "# ours\nrules:\n  - {name: fan, mode: off}\n";
        QTest::newRow("no list") << "rules:\n" << "rules:\n  - {name: fan, mode: off}\n";
        QTest::newRow("empty list") << "rules: []" << "rules: [{name: fan, mode: off}]";
        QTest::newRow("another rule") << "rules: # °C\n- name: psu\n  mode: off\n"
                                      << "rules: # °C\n- {name: fan, mode: off}\n- name: psu\n  mode: off\n";
        QTest::newRow("its mode") << "rules:\n  - name: fan\n    mode: 'observe' # loud\n"
                                  << "rules:\n  - name: fan\n    mode: off # loud\n";
        QTest::newRow("CRLF") << "# ours\r\nrules:\r\n  - name: fan\r\n"
                              << "# ours\r\nrules:\r\n  - mode: off\r\n    name: fan\r\n";
        QTest::newRow("a comment before the document") << "# ours\n---\nrules: [{name: fan, mode: observe}]\n"
                                                       << "# ours\n---\nrules: [{name: fan, mode: off}]\n";
        QTest::newRow("no mode") << "rules:\n  - name: fan\n    severity: info\n"
                                 << "rules:\n  - mode: off\n    name: fan\n    severity: info\n";
    }
    void setsAModeAndKeepsTheRestAsWritten() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QCOMPARE(must(SettingsFile({}).withRuleMode(before, "fan", RuleMode::Off)), after);
    }

    void showsEachRuleAsYamlThatMeansTheSame() {
        SettingsFile source({});
        const RulesPointer builtIn = must(source.rulesFrom({}));
        for (const Rule &rule : builtIn->rules) {
            const RulesPointer again =
                must(source.rulesFrom("rules:\n- " + source.ruleText(rule).replace(u'\n', "\n  ")));
            QCOMPARE(again->find(rule.terms.name)->terms.version, rule.terms.version);
        }
        VERIFY_HAS(source.rulesFrom("rules:\n- {name: fann, mode: off}").error().text(), "line 2");
    }

    void findsInTheHistoryWhatTheEngineFound() {
        WatchedRig rig;
        must(rig.systems().inject(kAmiNode, sim::LiveFault::RowRemapFailure));
        QVERIFY(rig.reaches(kAmiNode, IncidentStage::Repair));
        rig.runFor(1min);
        const Services &services = rig.workspace().services();
        const qint64 stamp = must(services.store.verify()).events;
        const RehearsalOutcome outcome =
            must(rehearseHistory(services.history, {rig.fleet(), must(services.settings.load()), rig.clock.now()}, 1h,
                                 must(services.settings.rules())));
        QCOMPARE(storyOf(outcome).mid(0, 1), QStringList{"row-remap-failure " + kAmiNode});
        QVERIFY(outcome.incidents.size() == 1 && outcome.actions.size() == 2 && outcome.gpuHoursLost > 0);
        QCOMPARE(must(services.store.verify()).events, stamp);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRehearsal)
#include "tst_rehearsal.moc"
