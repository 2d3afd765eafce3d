#include "backends/files/Archive.h"
#include "backends/files/InventoryFiles.h"
#include "models/inventory/Csv.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

// U+009B begins an escape sequence as ESC [ does, and U+202E turns the rest of a line around.
const QString kName = QString::fromUtf16(u"=1+1<b>'a\";$(id)`id`%1%2\u009b2J");
const QString kSerial = QString::fromUtf16(u"@S_x0041_&lt;');DROP/**/TABLE/**/x;--%3");
const QString kSpare = QString::fromUtf16(u"+../P_x0042_|%1<i>\u009b2J");
const QString kComment = QString::fromUtf16(u"<r>-2+3,\"=cmd|' /C calc'!A0\"\n=A1\u202e</r>");
const QString kNote = QString::fromUtf16(u"=HYPERLINK(\"x\") <img src=x> %1 %2 \x1b]0;title\a\x1b[2J\u009b2J\r&amp;");

bool movesATerminal(const QString &text) {
    static const QRegularExpression kControl(R"([\x{0}-\x{8}\x{b}-\x{1f}\x{7f}-\x{9f}])");
    return text.contains(kControl);
}

QStringList cellsOf(const QString &path) {
    QStringList cells;
    for (const SheetRow &row : must(readInventoryFile(path)).rows) {
        cells += row.cells;
    }
    return cells;
}

class TestTextStaysText : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    QString m_actionId;

    [[nodiscard]] Ran run(const QStringList &words) const { return fleetctl(m_folder.filePath("store"), words); }

    void succeed(const QStringList &words) const {
        const Ran ran = run(words);
        QVERIFY2(ran.status == 0 && !movesATerminal(ran.out + ran.err), qPrintable(ran.out + ran.err));
    }

    static void checkHasNoFormula(const QString &path) {
        if (path.endsWith(u".xlsx")) {
            for (const QByteArray &part : must(unzipFile(path))) {
                QVERIFY(!part.contains("<f>") && !part.contains("<hyperlink") && !part.contains("<img"));
            }
        } else if (path.endsWith(u".csv")) {
            static const QRegularExpression kQuoted(R"(\x22(?![=+@-])(?:[^\x22]|\x22\x22)*+\x22)");
            static const QRegularExpression kFormula(R"((^|[,;\t\n])\x22?[=+@-])");
            const QString text = QString::fromUtf8(contentsOf(path));
            QVERIFY2(!QString(text).replace(kQuoted, "x").contains(kFormula), qPrintable(text));
        }
    }

private slots:
    void initTestCase() {
        const QByteArray csv = writeCsv({{"name", "serial", "site", "rack", "position", "role", "status", "comments"},
                                         {kName, kSerial, kName, kName, "1", "server", "active", kComment}});
        succeed({"inventory", "import", save(m_folder.filePath("devices.csv"), csv)});
        succeed({"action", "submit", "cordon", kSerial, "--reason", kNote, "--yes", "--wait"});
        m_actionId = run({"action", "list", "--json"}).json[0][u"id"].toString();
        succeed({"floor", "note", kName, kNote});
        succeed({"shift", "note", kNote});
        succeed({"part", "add", kSpare, "--kind", "gpu", "--model", kName, "--shelf", kName});
        succeed({"filter", "save", kName, "role:server"});
        succeed({"automation", "pause", "--reason", kNote});
    }

    void theStoreGivesItBackAsTyped() {
        const QJsonValue node = run({"node", "list", "--json"}).json[0];
        QCOMPARE(node[u"name"].toString(), kName);
        QCOMPARE(node[u"serial"].toString(), kSerial);
        QCOMPARE(run({"action", "show", m_actionId, "--json"}).json[u"reason"].toString(), kNote);
        VERIFY_HAS(run({"node", "show", kSerial + "%1"}).err, kSerial + "%1");
        succeed({"journal", "verify"});
    }

    void nothingPrintedMovesATerminal_data() {
        QTest::addColumn<QStringList>("words");
        for (const char *command :
             {"node list", "node show NODE", "rack list", "site list", "filter list", "find NODE", "action list --all",
              "action show ID", "action preview drain NODE", "automation status", "part list", "shift handover",
              "shift holds", "custody chain NODE", "audit trail NODE", "floor slots NODE"}) {
            QTest::newRow(command) << QString(command).split(u' ');
        }
    }
    void nothingPrintedMovesATerminal() {
        QFETCH(QStringList, words);
        words.replaceInStrings("ID", m_actionId).replaceInStrings("NODE", kSerial);
        succeed(words);
        succeed(words << "--json");
    }

    void anExportRunsNothingAndReadsBack_data() {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"csv", "xlsx", "json"}) {
            QTest::newRow(ending) << ending;
        }
    }
    void anExportRunsNothingAndReadsBack() {
        QFETCH(const QString, ending);
        const QString path = m_folder.filePath("export." + ending);
        succeed({"inventory", "export", "--output", path});
        checkHasNoFormula(path);
        for (const QString &text : {kName, kSerial, kComment}) {
            QVERIFY2(cellsOf(path).contains(text), qPrintable(cellsOf(path).join(u'\n')));
        }
    }

    void aReportRunsNothing() {
        for (const QString ending : {"csv", "xlsx"}) {
            const QString path = m_folder.filePath("report." + ending);
            succeed({"part", "list", "--output", path});
            checkHasNoFormula(path);
            QVERIFY2(cellsOf(path).contains(kSpare), qPrintable(cellsOf(path).join(u'\n')));
            succeed({"audit", "trail", kSerial, "--output", path});
            checkHasNoFormula(path);
        }
    }

    void aPathIsNoPlaceholder() {
        const QString store = m_folder.filePath("50%2");
        QVERIFY(QDir().mkpath(store + "/plans"));
        save(store + "/plans/one.yaml", "extends: two\n");
        save(store + "/plans/two.yaml", "extends: one\n");
        VERIFY_HAS(fleetctl(store, {"burn-in", "plans"}).err, store + "/plans/");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestTextStaysText)
#include "tst_text_stays_text.moc"
