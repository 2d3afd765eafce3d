#include "backends/files/Archive.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtEndian>

#include <sys/resource.h>

using namespace fleet;
using namespace fleet::test;

// Present only in a program that was built with a sanitizer, whose shadow memory no cap would leave room for.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp)
extern "C" [[gnu::weak]] void __sanitizer_print_stack_trace();

namespace {

constexpr rlim_t kMaxMemoryBytes = rlim_t{1} << 30;
constexpr rlim_t kMaxProcessorSeconds = 15;
constexpr auto kSheet = "xl/worksheets/sheet1.xml";
constexpr auto kSignalStart = "{\"node\":";
constexpr auto kTableStart = "[{\"name\":\"n2\"";
constexpr auto kStrings = "xl/sharedStrings.xml";

QByteArray times(const QByteArray &text, qsizetype count) {
    return text.repeated(count);
}

/// An archive whose directory says that each of its files unpacks to `mebibytes`.
QByteArray claiming(const QString &pattern, int count, quint32 mebibytes) {
    QMap<QString, QByteArray> files;
    for (int index = 1; index <= count; ++index) {
        files.insert(pattern.arg(index), "x");
    }
    QByteArray zip = must(zipFiles(files));
    constexpr qsizetype kSizeInEntry = 24;
    for (qsizetype entry = zip.indexOf("PK\x01\x02"); entry >= 0; entry = zip.indexOf("PK\x01\x02", entry + 1)) {
        qToLittleEndian(mebibytes << 20, &zip.data()[entry + kSizeInEntry]);
    }
    return zip;
}

class TestLimits : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;

    /// Runs in the store's folder, with endless standard input.
    void checkEnds(const QString &command, int status, const QString &message) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setStandardInputFile("/dev/zero");
        process.setProcessChannelMode(QProcess::MergedChannels);
        if (__sanitizer_print_stack_trace == nullptr) {
            process.setChildProcessModifier([] {
                const rlimit memory{kMaxMemoryBytes, kMaxMemoryBytes};
                const rlimit processor{kMaxProcessorSeconds, kMaxProcessorSeconds};
                setrlimit(RLIMIT_DATA, &memory);
                setrlimit(RLIMIT_CPU, &processor);
            });
        }
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.remove("FLEET_HUB");
        variables.insert("FLEET_STORE", m_folder.path());
        process.setProcessEnvironment(variables);
        QStringList words = command.split(u' ');
        const QString program = programPath(words.takeFirst());
        process.start(program, words);
        QVERIFY(process.waitForFinished(240'000));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        VERIFY_HAS(QString::fromUtf8(process.readAll()), message);
        QCOMPARE(process.exitCode(), status);
    }

private slots:
    void initTestCase() {
        const QString csv = save(m_folder.filePath("devices.csv"), "name,site,rack,serial\nn1,Lab,R1,SN0001\n");
        const QString pack = m_folder.filePath("site.fleetpack");
        QCOMPARE(fleetctl(m_folder.path(), {"inventory", "import", csv}).status, 0);
        QCOMPARE(fleetctl(m_folder.path(), {"audit", "pack", pack}).status, 0);
        QCOMPARE(fleetctl(m_folder.path(), {"audit", "open", pack}).status, 0);
        QVERIFY(QDir(m_folder.path()).mkdir("plans"));
    }

    void cleanup() {
        for (const char *name : {"file", "file.yaml", "site.yaml", "hub.yaml", "rules.yaml", "plans/ours.yaml"}) {
            QFile::remove(m_folder.filePath(name));
        }
    }

    void anEndlessFileIsRefused_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char *name, const char *file, const char *command, const char *limit) {
            QTest::newRow(name) << file << command << limit;
        };
        row("inventory", "file", "fleetctl inventory import file", "256 MiB");
        row("spares", "file", "fleetctl part add --file file", "256 MiB");
        row("scans", "file", "fleetctl audit scan --file file", "4 MiB");
        row("pack", "file", "fleetctl audit verify file", "512 MiB");
        row("photo", "file", "fleetctl floor note n1 Bent --photo file", "64 MiB");
        row("signals", "file", "fleetctl rehearse file", "512 MiB");
        row("trace", "file", "fleetctl report --trace file --fleet-size 8", "64 MiB");
        row("a tool's output", "file", "fleetctl hwtest judge file", "256 MiB");
        row("a tool's output, piped", "file", "fleetctl hwtest judge -", "256 MiB");
        row("a password, piped", "file", "fleetctl credential add factory --user root", "64 KiB");
        row("site.yaml", "site.yaml", "fleetctl settings show", "1 MiB");
        row("hub.yaml", "hub.yaml", "fleet-hub kusto-schema", "1 MiB");
        row("rules", "rules.yaml", "fleetctl rule list", "1 MiB");
        row("plan", "plans/ours.yaml", "fleetctl burn-in plans", "1 MiB");
    }
    void anEndlessFileIsRefused() {
        QFETCH(const QString, file);
        QFETCH(const QString, command);
        QFETCH(const QString, limit);
        QVERIFY(QFile::link("/dev/zero", m_folder.filePath(file)));
        checkEnds(command, 2, limit);
    }

    void whatPassesALimitIsRefused_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("limit");
        QString file = "file";
        QString command = "fleetctl inventory import file";
        const auto row = [&](const char *name, const QByteArray &bytes, const char *limit) {
            QTest::newRow(name) << file << command << bytes << limit;
        };
        row("rows", "name\n" + times("n\n", 2'000'000), "2000000 rows");
        row("columns", "name\n" + times("x,", 1'000'000), "1024 columns");
        row("JSON's depth", "[{\"name\":" + times("[", 1'000'000), "too deeply nested");
        row("a workbook's part", claiming("xl/worksheets/sheet%1.xml", 1, 257), "256 MiB");
        row("a workbook's parts", claiming("xl/worksheets/sheet%1.xml", 5, 250), "1024 MiB");
        row("a sheet's depth", must(zipFiles({{kSheet, times("<a>", 1'000'000)}})), "64 deep");
        row("a cell's depth", must(zipFiles({{kSheet, "<row><c><rPh>" + times("<a>", 1'000'000)}})), "64 deep");
        row("entities", must(zipFiles({{kStrings, "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}, {kSheet, "<a/>"}})), "DTD");
        row("one string in every cell",
            must(zipFiles({{kStrings, "<si><t>" + times("x", 30'000) + "</t></si>"},
                           {kSheet, "<a><row>" + times("<c t='s'><v>0</v></c>", 10'000) + "</row></a>"}})),
            "250000000 characters");

        command = "fleetctl part add --file file";
        row("spares", "serial\n" + times("SN0002\n", 20'001), "20,000 rows");
        command = "fleetctl rehearse file";
        row("a signal's line", kSignalStart + times("n", 1'000'000), "64 KiB");
        command = "fleetctl audit verify file";
        row("a bundle's size", claiming("%1", 2, 1000), "1 GiB");
        row("a bundle's files", claiming("%1", 20'001, 0), "20,000 files");

        file = "file.yaml";
        command = "fleetctl inventory import file.yaml";
        row("aliases of nothing", "- &t {model: x, interfaces: [" + times("{},", 2000) + "]}\n" + times("- *t\n", 2000),
            "200000 values");
        file = "site.yaml";
        command = "fleetctl settings show";
        row("aliases of a long text", "ntp_servers: [&a " + times("x", 500'000) + times(", *a", 5000) + ']', "16 MiB");
        row("an alias of itself", "ntp_servers: &a [*a]", "64 deep");
        row("depth", "banner: " + times("[", 65) + times("]", 65), "64 deep");
        row("depth past the parser's own limit", "banner: " + times("[", 100'000), "64 deep");
        row("documents", times("\n", 1'000'000) + times("---\n", 501), "500 documents");
    }
    void whatPassesALimitIsRefused() {
        QFETCH(const QString, file);
        QFETCH(const QString, command);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, limit);
        save(m_folder.filePath(file), bytes);
        checkEnds(command, 2, limit);
    }

    void emptyRowsOfAWideTableCostNothing() {
        QByteArray json = kTableStart;
        for (int column = 0; column < 1000; ++column) {
            json += ",\"cf_" + QByteArray::number(column) + "\":null";
        }
        save(m_folder.filePath("file"), json + '}' + times(",{}", 500'000) + ']');
        checkEnds("fleetctl inventory import file --site Lab --dry-run", 0, "1 new");
    }

    void aFailedReadIsNotTheEndOfTheFile() {
        // It opens, and then fails as a bad disk does, since nothing lies at address zero.
        checkEnds("fleetctl hwtest judge /proc/self/mem", 2, "cannot be read");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestLimits)
#include "tst_limits.moc"
