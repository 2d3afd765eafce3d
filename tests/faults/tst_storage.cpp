#include "models/base/Text.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <sched.h>
#include <sys/mount.h>

using namespace fleet;
using namespace fleet::test;

namespace {

constexpr int kNodes = 300;

/// A small file system that only this program and its children see. It needs root.
class OwnDisk {
public:
    OwnDisk()
        : isMounted(unshare(CLONE_NEWNS) == 0 && mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
                    mount("tmpfs", qPrintable(folder.path()), "tmpfs", 0, "size=8m") == 0) {
        if (!isMounted && qEnvironmentVariableIsSet("FLEET_REQUIRE_PEERS")) {
            qFatal("No file system could be mounted.");
        }
    }
    ~OwnDisk() {
        if (isMounted) {
            umount(qPrintable(folder.path()));
        }
    }
    Q_DISABLE_COPY_MOVE(OwnDisk)

    [[nodiscard]] bool setReadOnly(bool isReadOnly) const {
        return mount(nullptr, qPrintable(folder.path()), nullptr, MS_REMOUNT | (isReadOnly ? MS_RDONLY : 0), nullptr) ==
               0;
    }

    void fillUp(qint64 leftFree) const {
        QFile filler(folder.filePath("filler"));
        QVERIFY(filler.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        while (filler.write(QByteArray(4096, 'x')) > 0) {
        }
        QVERIFY(filler.resize(filler.size() - leftFree));
    }

    const QTemporaryDir folder;
    const bool isMounted;
};

void stock(const QString &store) {
    QByteArray csv = "name,site,role,status\n";
    for (int node = 0; node < kNodes; ++node) {
        csv += 'n' + QByteArray::number(node) + ",Lab,server,active\n";
    }
    const QTemporaryDir folder;
    QCOMPARE(fleetctl(store, {"inventory", "import", save(folder.filePath("devices.csv"), csv)}).status, 0);
}

QStringList cordonOf(int node) {
    return {"action", "submit", "cordon", u'n' + number(node), "--reason", "test", "--yes", "--wait", "--json"};
}

/// After all that is queued has been carried out: each node that is held, as often as it was cordoned.
QStringList cordoned(const QString &store) {
    fleetctl(store, {"run", "--until-idle"});
    QStringList nodes;
    for (const QJsonValue action : fleetctl(store, {"action", "list", "--json"}).json.toArray()) {
        if (action[u"kind"] == "cordon" && action[u"status"] == "done") {
            nodes.append(action[u"node"].toString());
        }
    }
    return nodes;
}

void checkWhole(const QString &store, const QList<int> &acknowledged) {
    QStringList nodes = cordoned(store);
    QCOMPARE(nodes.removeDuplicates(), 0);
    for (const int node : acknowledged) {
        QVERIFY2(nodes.contains(u'n' + number(node)), qPrintable(number(node)));
    }
    QCOMPARE(fleetctl(store, {"node", "list", "--filter", "held:yes", "--json"}).json.toArray().size(), nodes.size());
    QCOMPARE(fleetctl(store, {"journal", "verify", "--json"}).json[u"intact"], true);
}

QString errorOf(const Ran &ran) {
    return joinFilled({ran.json[u"error"][u"cause"].toString(), ran.json[u"error"][u"remedy"].toString()}, " ");
}

class TestStorage : public QObject {
    Q_OBJECT

private slots:
    void twoHundredKillsLoseNothingThatWasAcknowledged() {
        const QTemporaryDir store;
        stock(store.path());
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(fleetctl(store.path(), cordonOf(0)).status, 0);
        const int usualMs = static_cast<int>(timer.elapsed());

        QRandomGenerator random(qEnvironmentVariableIntValue("FLEET_SEED"));
        QList<int> acknowledged{0};
        int kills = 0;
        for (int node = 1, latestMs = usualMs; kills < 200; ++node) {
            QVERIFY(node < kNodes);
            QProcess process;
            process.start(programPath("fleetctl"), QStringList{"--store", store.path()} + cordonOf(node));
            if (!process.waitForFinished(random.bounded(latestMs / 4, latestMs + 1))) {
                process.kill();
                QVERIFY(process.waitForFinished());
            }
            // The moments of the kills follow the machine's speed, so that about one run in five gets to its end.
            if (process.exitStatus() == QProcess::CrashExit) {
                ++kills;
                latestMs += 1 + (latestMs / 40);
            } else {
                QCOMPARE(process.exitCode(), 0);
                acknowledged.append(node);
                latestMs -= latestMs / 8;
            }
        }
        checkWhole(store.path(), acknowledged);
        qInfo("%lld were acknowledged, and %lld in all carried out.", acknowledged.size(),
              cordoned(store.path()).size());
    }

    void programsOnOneStoreTakeTurns() {
        const QTemporaryDir store;
        stock(store.path());
        std::array<QProcess, 12> programs;
        QList<int> nodes;
        for (QProcess &program : programs) {
            program.start(programPath("fleetctl"),
                          QStringList{"--store", store.path()} + cordonOf(nodes.emplace_back(nodes.size())));
        }
        for (QProcess &program : programs) {
            QVERIFY(program.waitForFinished(120'000));
            QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0,
                     program.readAllStandardOutput());
        }
        checkWhole(store.path(), nodes);
    }

    void aFullDiskIsNamedAndLosesNothing_data() {
        QTest::addColumn<int>("kibFree");
        for (const int kib : {0, 32, 64, 128, 256}) {
            QTest::addRow("%d KiB free", kib) << kib;
        }
    }

    void aFullDiskIsNamedAndLosesNothing() {
        QFETCH(const int, kibFree);
        const OwnDisk disk;
        if (!disk.isMounted) {
            QSKIP("Mounting a file system needs root.");
        }
        const QString store = disk.folder.filePath("store");
        stock(store);
        disk.fillUp(qint64{kibFree} << 10);
        QList<int> acknowledged;
        Ran ran;
        while ((ran = fleetctl(store, cordonOf(static_cast<int>(acknowledged.size())))).status == 0) {
            acknowledged.append(static_cast<int>(acknowledged.size()));
        }
        QCOMPARE(ran.status, 2);
        VERIFY_HAS(errorOf(ran), "Free some space");
        QVERIFY(QFile::remove(disk.folder.filePath("filler")));
        checkWhole(store, acknowledged);
    }

    void aReadOnlyStoreIsNamedAndLeftAlone() {
        const OwnDisk disk;
        if (!disk.isMounted) {
            QSKIP("Mounting a file system needs root.");
        }
        const QString store = disk.folder.filePath("store");
        stock(store);
        QCOMPARE(fleetctl(store, cordonOf(0)).status, 0);
        QVERIFY(disk.setReadOnly(true));
        const Ran ran = fleetctl(store, cordonOf(1));
        QCOMPARE(ran.status, 2);
        VERIFY_HAS(errorOf(ran), "you may write");
        QVERIFY(disk.setReadOnly(false));
        QCOMPARE(cordoned(store), QStringList{"n0"});
    }

    void damageAnywhereIsFoundOrHarmlessAndABackupBringsItBack() {
        constexpr qsizetype kPage = 16'384;
        const QTemporaryDir folder;
        const QString store = folder.filePath("store");
        stock(store);
        QCOMPARE(fleetctl(store, cordonOf(0)).status, 0);
        const QString hub = programPath("fleet-hub");
        QCOMPARE(QProcess::execute(hub, {"backup", "--store", store, "--output", folder.filePath("backup")}), 0);
        const QString nodes = fleetctl(store, {"node", "list", "--json"}).out;
        const QByteArray whole = contentsOf(store + "/fleet.db");

        int found = 0;
        for (qsizetype page = 0; page < whole.size() / kPage; ++page) {
            const QByteArray damaged = QByteArray(whole).replace(page * kPage, kPage, QByteArray(kPage, '\xAA'));
            save(store + "/fleet.db", damaged);
            const Ran listed = fleetctl(store, {"node", "list", "--json"});
            const Ran verified = fleetctl(store, {"journal", "verify", "--json"});
            QVERIFY2(listed.status == 0 ? listed.out == nodes : errorOf(listed).contains(u"backup"),
                     qPrintable(listed.out.left(400)));
            QVERIFY2(verified.status == 0 || verified.out.contains(u"backup"), qPrintable(verified.out));
            QVERIFY(contentsOf(store + "/fleet.db") == damaged);
            found += verified.status == 0 ? 0 : 1;
        }
        QVERIFY(found > whole.size() / kPage / 2);

        const QString restored = folder.filePath("restored");
        QCOMPARE(QProcess::execute(hub, {"restore", "--from", folder.filePath("backup"), "--store", restored}), 0);
        checkWhole(restored, {0});
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestStorage)
#include "tst_storage.moc"
