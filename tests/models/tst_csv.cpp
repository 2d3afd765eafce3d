#include "models/inventory/Csv.h"
#include "models/inventory/Export.h"
#include "tests/support/Inventory.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kClean = "name,site,rack,position,serial,bmc_mac,comments\n"
                       "nøde-1,Tromsø,R1,1.5,007E10,0a:1b:2c:3d:4e:5f,\"a, \"\"b\"\" €\"\n"
                       "node-2,Tromsø,R1,3,0012345,,\n";

/// All that an import made of a file, less the ids.
QList<QStringList> resultOf(const QByteArray &file) {
    FleetState fleet;
    const ImportReport report = importInto(fleet, {file});
    QList<QStringList> rows = exportTable(fleet, TableKind::Devices);
    const qsizetype id = rows.front().indexOf("fleet_id");
    for (QStringList &row : rows) {
        row.removeAt(id);
    }
    return rows << QStringList{report.summary()};
}

QString delimited(const QString &delimiter) {
    return QString(kClean).replace(u',', delimiter).replace("a" + delimiter + u' ', "a, ");
}

class TestCsv : public QObject {
    Q_OBJECT

private slots:
    void savedAnyWayGivesTheSameResult_data() {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char *name, const QString &text) { QTest::newRow(name) << text.toUtf8(); };
        row("semicolons and a decimal comma", delimited(";").replace("1.5", "1,5"));
        row("tabs", delimited("\t"));
        row("pipes", delimited("|"));
        row("Excel's sep line", "sep=;\r\n" + delimited(";"));
        row("CRLF", QString(kClean).replace("\n", "\r\n"));
        row("CR", QString(kClean).replace("\n", "\r"));
        row("no last newline", kClean.chopped(1));
        row("byte order mark", QChar(0xFEFF) + kClean);
        row("titles", "Hall 3, as delivered\nSite: Tromsø,,,\n\n" + kClean);
        row("blank rows", QString(kClean).replace("\n", "\n\n,,,,,,\n"));
        row("header case and spelling", QString(kClean).replace("name,site,rack,position,serial,bmc_mac",
                                                                "NAME,Site, Rack ,Position (U),Serial Number,BMC MAC"));
        row("another MAC spelling", QString(kClean).replace("0a:1b:2c:3d:4e:5f", "0A1B.2C3D.4E5F"));
        row("colour codes", QString(kClean).replace("007E10", "\x1b[1;32m007E10\x1b[0m"));
        row("a total", kClean + "Total,,,2\n");
        row("repeated header", kClean + kClean.section(u'\n', 0, 0));
        row("serials guarded for Excel",
            QString(kClean).replace("0012345", QString("~=~~0012345~~~").replace(u'~', u'"')));
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QTest::addRow("%s", QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(delimited("\t")));
            QTest::addRow("%s, unmarked", QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding).encode(kClean));
        }
        QTest::newRow("Windows-1252") << QString(kClean).replace(u'€', QChar(0x80)).toLatin1();
    }
    void savedAnyWayGivesTheSameResult() {
        QFETCH(const QByteArray, file);
        const auto clean = resultOf(kClean.toUtf8());
        QVERIFY(clean[1].contains("007E10") && clean[1].contains("a, \"b\" €") && clean[2].contains("0012345"));
        QCOMPARE(resultOf(file), clean);
    }

    void aBrokenRowLosesNoOther() {
        FleetState fleet;
        const ImportReport report =
            importInto(fleet, {"name,site,comments\na,S,\"never closed\nb,S,\"fine\"\n\nc,S,one,too "
                               "many\nd,S,\"two\nlines\"\ne,S,19\" rack\n"});
        QCOMPARE(report.created, 3);
        QCOMPARE(report.rejected.size(), 2);
        QCOMPARE(report.rejected[0].row, 2);
        VERIFY_HAS(report.rejected[0].cause, "not closed");
        QCOMPARE(report.rejected[1].row, 5);
        QCOMPARE(named(fleet, "e").comments, "19\" rack");
    }

    void refusesWhatIsNoInventory() {
        QVERIFY(readCsv("a.bin", QByteArray(100, '\0')).failedWith(ErrorKind::Input));
        QVERIFY(ColumnMapping::guess(must(readCsv("empty.csv", "\n\n"))).failedWith(ErrorKind::Input));
        VERIFY_HAS(readCsv("wide.csv", QByteArray("x,").repeated(kMaxSheetColumns + 1)).error().cause, "limit");
        const Sheet other = must(readCsv("prices.csv", "fruit,price\napple,1\n"));
        VERIFY_HAS(ImportTable::from(other, must(ColumnMapping::guess(other))).error().remedy, "--map");
    }

    void whatIsWrittenReadsBackAndNeverRuns() {
        const QStringList pieces{"=", "+", "-", "@", "'", "\"", ",", ";", "|", "\n", "\t", "a", "é", "1"};
        for (quint32 seed = 0; seed < 500; ++seed) {
            QRandomGenerator random(seed);
            QList<QStringList> rows{{"name", "site", "serial"}, {}, {}};
            for (int cell = 0; cell < 6; ++cell) {
                QString text;
                for (int count = random.bounded(5); count > 0; --count) {
                    text += pieces[random.bounded(pieces.size())];
                }
                rows[1 + (cell / 3)].append(text.trimmed().isEmpty() ? "x" : text.trimmed());
            }
            const Sheet sheet = must(readCsv("out.csv", writeCsv(rows)));
            QVERIFY2(sheet.rows.size() == 3 && sheet.rows[1].cells == rows[1] && sheet.rows[2].cells == rows[2],
                     qPrintable(QString("seed %1").arg(seed)));
            for (const QString &cell : rows[1]) {
                QVERIFY2(!QString(writeCsv({{cell}})).contains(QRegularExpression("^\\x22?[-=+@]")), qPrintable(cell));
            }
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestCsv)
#include "tst_csv.moc"
