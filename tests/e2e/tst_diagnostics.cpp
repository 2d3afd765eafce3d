#include "tests/support/LogVariations.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

QString pathOf(const QString &name) {
    return corpusFolder() + "/diagnostics/" + name;
}

void addRows() {
    QTest::addColumn<QJsonObject>("expected");
    const QJsonObject files = QJsonDocument::fromJson(contentsOf(pathOf("expected.json")))[u"files"].toObject();
    for (const QString &name : files.keys()) {
        QTest::newRow(qPrintable(name)) << files[name].toObject();
    }
}

QStringList sorted(const QJsonValue &list) {
    QStringList items = list.toVariant().toStringList();
    items.sort();
    return items;
}

/// As the corpus compares: lists in any order, fractions within 1%, and the rest exactly.
bool agrees(const QJsonValue &found, const QJsonValue &wanted) {
    if (wanted.isArray()) {
        return found.isArray() && sorted(found) == sorted(wanted);
    }
    const double number = wanted.toDouble();
    return found == wanted ||
           (found.isDouble() && number != std::floor(number) && std::abs(found.toDouble() - number) <= number / 100);
}

bool isAsExpected(const Ran &ran, const QJsonObject &expected) {
    const bool hasPassed = ran.json[u"verdict"] == "pass";
    const QJsonObject figures = expected[u"figures"].toObject();
    const QStringList names = figures.keys();
    return ran.json[u"tool"] == expected[u"tool"] && ran.status == (hasPassed ? 0 : 1) &&
           (expected[u"verdict"].isNull() || ran.json[u"verdict"] == expected[u"verdict"]) &&
           ran.json[u"findings"].toArray().isEmpty() == hasPassed &&
           std::ranges::all_of(names,
                               [&](const QString &name) { return agrees(ran.json[u"figures"][name], figures[name]); });
}

class TestDiagnostics : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { requireCorpus(); }

    void judgesEveryCapture_data() { addRows(); }
    void judgesEveryCapture() {
        QFETCH(const QJsonObject, expected);
        const QString file = pathOf(QTest::currentDataTag());
        const Ran ran = judge({file, "--json"});
        QVERIFY2(isAsExpected(ran, expected), qPrintable(ran.out));
        QCOMPARE(judge({file, "--json", "--tool", expected[u"tool"].toString()}).out, ran.out);

        const Ran asOther = judge({file, "--json", "--tool", "stress-ng"});
        QCOMPARE(asOther.json[u"verdict"], "incomplete");
        QCOMPARE(asOther.status, 1);
        QVERIFY(!QFileInfo::exists(m_folder.filePath("store")));
    }

    void judgesEveryCaptureHoweverItWasLogged_data() { addRows(); }
    void judgesEveryCaptureHoweverItWasLogged() {
        QFETCH(const QJsonObject, expected);
        const QByteArray log = contentsOf(pathOf(QTest::currentDataTag()));
        QRandomGenerator random(1);
        for (const QString &variation : logVariations()) {
            const Ran ran = judge({"-", "--json"}, varied(log, variation, random));
            QVERIFY2(isAsExpected(ran, expected), qPrintable(variation + ": " + ran.out.left(2000)));
        }
    }

    void takesTheTestOverTheNodesStateAroundIt() {
        const QByteArray state = contentsOf(pathOf("nvidia-smi/v100-table-inforom-corrupt.txt")) +
                                 contentsOf(pathOf("kernel-log/xid79-with-sxid.log"));
        for (const QString name : {"gpu-burn/v100-8gpu.log", "dcgmi-diag/v3-level2-table.txt", "hpl/netlib-2.3.log",
                                   "nccl-tests/t4-mpirun-tags.log", "nvbandwidth/rtx5090-v0.8.json"}) {
            const QByteArray log = contentsOf(pathOf(name));
            QCOMPARE(judge({"-", "--json"}, state + log + '\n' + state).out, judge({"-", "--json"}, log).out);
        }
    }

    void explainsAVerdictInWords() {
        const Ran ran = judge({pathOf("dcgmi-diag/fragment-thermal-failure.txt")});
        QCOMPARE(ran.status, 1);
        VERIFY_HAS(ran.out, "fail: The GPU Memory test failed on GPU 0.");
        VERIFY_HAS(ran.out, "totaling 13.3 seconds started at 9.7 seconds into the test for GPU 0");
    }

    void tellsEmptyFromUnreadable() {
        const QString empty = save(m_folder.filePath("empty"), {});
        const Ran ran = judge({empty, "--json"});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.json[u"verdict"], "incomplete");
        QVERIFY(ran.json[u"tool"].isNull());
        QCOMPARE(judge({empty, "--json", "--tool", "hpl"}).json[u"tool"], "hpl");

        for (const QStringList &arguments : {QStringList{m_folder.filePath("missing")},
                                             {m_folder.path()},
                                             {save(m_folder.filePath("letter"), "Dear Sir,\n")},
                                             {empty, "--tool", "hlp"}}) {
            const Ran refused = judge(arguments + QStringList{"--json"});
            QCOMPARE(refused.status, 2);
            QVERIFY(!refused.json[u"error"][u"remedy"].toString().isEmpty());
        }
        QCOMPARE(fleetctl(m_folder.filePath("store"), {"hwtest", "tools", "--json"}).json.toArray().size(), 12);
    }

private:
    [[nodiscard]] Ran judge(const QStringList &arguments, const QByteArray &input = {}) const {
        return fleetctl(m_folder.filePath("store"), QStringList{"hwtest", "judge"} + arguments, {}, input);
    }

    QTemporaryDir m_folder;
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestDiagnostics)
#include "tst_diagnostics.moc"
