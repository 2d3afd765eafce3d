#include "app/common/LocalWorkspace.h"
#include "backends/files/InventoryFiles.h"
#include "backends/hub/HubStore.h"
#include "models/journal/Replica.h"
#include "models/operations/DeviceDetails.h"
#include "models/operations/Importing.h"
#include "tests/support/Inventory.h"
#include "tests/support/StoreTests.h"

#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

void copyFolder(const QString &from, const QString &to) {
    for (const QFileInfo &file : QDir(from).entryInfoList(QDir::Files)) {
        QFile::setPermissions(save(to + u'/' + file.fileName(), contentsOf(file.filePath())),
                              QFile::ReadOwner | QFile::WriteOwner);
    }
}

Result<SettingsPointer> settingsFrom(const QByteArray &yaml) {
    const QTemporaryDir folder;
    return SettingsFile(save(folder.filePath("site.yaml"), yaml)).load();
}

class TestStore : public StoreTests {
    Q_OBJECT

    void prepare(const QString & /*folder*/) override {}

private slots:
    void migratesInOrderAndAllOrNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("test.db");
        save(folder.filePath("m/001.sql"), "CREATE TABLE t (a); INSERT INTO t VALUES (1);");
        must(sql::Database(path).open(folder.filePath("m")));
        save(folder.filePath("m/002.sql"), "UPDATE t SET a = a + 1;");
        save(folder.filePath("m/003.sql"), "NOT SQL");
        QVERIFY(!sql::Database(path).open(folder.filePath("m")));
        save(folder.filePath("m/003.sql"), "UPDATE t SET a = a * 10;");
        sql::Database database(path);
        must(database.open(folder.filePath("m")));
        auto query = database.prepare("SELECT a FROM t");
        QVERIFY(query.step());
        QCOMPARE(query.integer(0), 20);
    }

    void leavesANewerOrDamagedStoreAlone() {
        const QTemporaryDir folder;
        filledStore(folder.path());
        const QString path = folder.filePath("fleet.db");
        tamper(path, "PRAGMA user_version = 999");
        for (const char *remedy : {"Upgrade", "backup"}) {
            const QByteArray before = contentsOf(path);
            VERIFY_HAS(LocalWorkspace::open(folder.path()).error().remedy, remedy);
            QCOMPARE(contentsOf(path), before);
            save(path, QByteArray(8192, 'x'));
        }
    }

    void everyKeptStoreOpensWhole() {
        const QFileInfoList formats = QDir(FLEET_SOURCE_DIR "/tests/stores").entryInfoList({"format-*"}, QDir::Dirs);
        QVERIFY(!formats.isEmpty());
        for (const QFileInfo &format : formats) {
            const QTemporaryDir folder;
            copyFolder(format.filePath(), folder.path());
            const auto workspace = must(LocalWorkspace::open(folder.path()));
            const Services &services = workspace->services();
            Replica replica(services.store);
            must(replica.catchUp());
            const Device &device = named(replica.fleet(), "gpu-a01-1");
            QCOMPARE(device.lifecycle, Lifecycle::Validating);
            QCOMPARE(device.holds.value(0).reason, "kept for a test");
            QCOMPARE(replica.fleet().rackOf(device).heightUnits, 48);
            const DeviceDetails details = must(DeviceDetails::load(services.store, device.id));
            QCOMPARE(details.hardware.gpuCount, 8);
            QVERIFY(!details.readings.sensors.isEmpty() && details.history.size() > 10 &&
                    !wiringOf(replica.fleet(), device).isEmpty());
            QCOMPARE(must(services.secrets.get(bmcPasswordName(device.id))).reveal().size(), 20);
            QCOMPARE(must(services.store.outbox()).size(), 1);
            QCOMPARE(must(services.settings.load())->profiles.size(), 4);
            QCOMPARE(must(services.store.verify()).problem, "");
            HubStore hub(folder.path());
            must(hub.open());
            QCOMPARE(must(hub.grants()).size(), QFile::exists(format.filePath() + "/hub.db") ? 1 : 0);
        }
    }

    void aCopyHasItsEngineOffUntilConfirmed() {
        const QTemporaryDir folder;
        QString queued;
        {
            const auto original = filledStore(folder.filePath("one"));
            Replica replica(original->services().store);
            must(replica.catchUp());
            const Action intent =
                makeIntent({ActionKind::Cordon, "ann", "why"}, &named(replica.fleet(), "a"), systemClock().now());
            must(original->submit({intent}));
            queued = intent.id;
        }
        copyFolder(folder.filePath("one"), folder.filePath("two"));
        const auto copy = must(LocalWorkspace::open(folder.filePath("two")));
        const auto once = [](const Engine &) { return false; };
        VERIFY_HAS(copy->tryRunEngine({}, once).error().cause, "engine is off");
        must(copy->confirmHome());
        QVERIFY(must(copy->tryRunEngine({}, once)));
        Replica replica(copy->services().store);
        must(replica.catchUp());
        QCOMPARE(replica.fleet().actions().value(queued).status, ActionStatus::Refused);
        must(runImport(*copy, {{tableOf("name,site,comments\na,S,moved\n")}}));
        QCOMPARE(must(copy->services().store.history(named(replica.fleet(), "a").id, 1)).front().epoch, 2);
    }

    void secretsAreSealedAndNeedTheirOwnKey() {
        const QTemporaryDir folder;
        {
            const auto workspace = filledStore(folder.path());
            QCOMPARE(must(workspace->secrets().get(factoryPasswordName("a1"))).reveal(), "Tr0ub4dor-secret");
            for (const QFileInfo &file : QDir(folder.path()).entryInfoList(QDir::Files)) {
                QVERIFY2(!contentsOf(file.filePath()).contains("Tr0ub4dor"), qPrintable(file.fileName()));
            }
        }
        const QString key = folder.filePath("store.key");
        QVERIFY(!QFile::permissions(key).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        save(folder.filePath("credentials/fleet-store-key"), contentsOf(key));
        save(key, QByteArray(64, 'a'));
        VERIFY_HAS(SealedSecrets(folder.path()).put({{"x", Secret("y")}}).error().cause, "cannot be decrypted");
        QFile::remove(key);
        VERIFY_HAS(SealedSecrets(folder.path()).unlock().error().cause, "missing");
        qputenv("CREDENTIALS_DIRECTORY", folder.filePath("credentials").toUtf8());
        QCOMPARE(must(SealedSecrets(folder.path()).resolve("store:factory/A1")).reveal(), "Tr0ub4dor-secret");
        qunsetenv("CREDENTIALS_DIRECTORY");
    }

    void aReplacedKeyOpensEverythingAndTheOldOneNothing() {
        const QTemporaryDir folder;
        const QString key = folder.filePath("store.key");
        const auto stale = filledStore(folder.path());
        const auto readAfresh = [&folder] { return SealedSecrets(folder.path()).resolve("store:factory/A1"); };
        const QByteArray old = contentsOf(key);

        must(StoreKey(folder.path()).createSuccessor()); // A replacement died before it sealed anything.
        QCOMPARE(must(readAfresh()).reveal(), "Tr0ub4dor-secret");
        QCOMPARE(contentsOf(key), old);

        must(SealedSecrets(folder.path()).replaceKey());
        const QByteArray fresh = contentsOf(key);
        QVERIFY(fresh != old && !QFile::permissions(key).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        VERIFY_HAS(stale->secrets().put({{"x", Secret("y")}}).error().remedy, "restart");
        QVERIFY(!stale->secrets().get(factoryPasswordName("a1")));
        QCOMPARE(must(readAfresh()).reveal(), "Tr0ub4dor-secret");

        QVERIFY(QFile::copy(key, key + ".next")); // One died after it had sealed everything.
        save(key, old);
        QCOMPARE(must(readAfresh()).reveal(), "Tr0ub4dor-secret");
        QCOMPARE(contentsOf(key), fresh);
        QVERIFY(!QFile::exists(key + ".next"));
    }

    void settingsSayWhatIsWrongAndWhere() {
        VERIFY_HAS(settingsFrom("enroll: manual\nread_onyl: true\n").error().cause,
                   R"(line 2: There is no setting "read_onyl" here. Did you mean "read_only"?)");
        VERIFY_HAS(settingsFrom("read_only: true\nread_only: false\n").error().cause, "twice");
        VERIFY_HAS(settingsFrom("bmc:\n  requests_per_bmc: 50\n").error().remedy, "1 to 6");
        QVERIFY(!settingsFrom("banner: " + QByteArray(5000, '[')));
        const auto plain = settingsFrom("credentials:\n  - {name: a, user: root, password: hunter2}\n");
        QVERIFY(!plain && !plain.error().text().contains("hunter2"));
        QVERIFY(must(settingsFrom("\xEF\xBB\xBF# ours\r\nread_only: Yes\r\n"))->isReadOnly);
    }

    void S21_settingsAndSpreadsheetsKeepText() {
        Settings settings{
            .banner = "a: \"b\" #c",
            .bmc = {.bootTimeout = 90s},
            .profiles = {{.name = "0012345", .models = {"12E345", "null"}, .gpus = 0, .firmware = {{"bios", "1.10"}}}},
            .sites = {{"No", {.isReadOnly = false}}}};
        const SettingsPointer read = must(settingsFrom(settingsYaml(settings)));
        settings.builtInProfiles = read->builtInProfiles;
        QVERIFY(*read == settings);
        QCOMPARE(must(settingsFrom("profiles:\n  - {name: 007, firmware: {bios: 1.10}}\n"))
                     ->profiles.front()
                     .firmware.value("bios"),
                 "1.10");

        const QList<QStringList> rows{{"name", "serial"}, {"=1+1", "0012345"}, {"<b>é</b>\nx", "12E345"}};
        const QTemporaryDir folder;
        for (const auto &format : entriesOf(ExportFormat{})) {
            const Sheet sheet =
                must(readInventoryFile(save(folder.filePath("table"), must(encodeTable(rows, format.value)))));
            QCOMPARE((QList{sheet.rows[0].cells, sheet.rows[1].cells, sheet.rows[2].cells}), rows);
        }
        QVERIFY(
            readInventoryFile(save(folder.filePath("cut.xlsx"), must(encodeTable(rows, ExportFormat::Xlsx)).left(900)))
                .failedWith(ErrorKind::Input));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestStore)
#include "tst_store.moc"
