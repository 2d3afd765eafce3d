#include "tests/support/StoreTests.h"

#include "backends/hub/HubStore.h"
#include "backends/sql/EngineLock.h"
#include "backends/sql/JournalFeed.h"
#include "models/base/Ids.h"
#include "models/operations/Importing.h"
#include "models/sync/Exchange.h"
#include "tests/support/Inventory.h"

#include "models/base/Text.h"
#include <QTemporaryDir>

namespace fleet::test {
namespace {

Event eventWith(const QString &id, const QString &name) {
    return {.siteId = "s",
            .deviceId = "d",
            .kind = "test",
            .text = name,
            .records = {StoredRecord::of(Rack{.id = id, .name = name})}};
}

} // namespace

std::unique_ptr<LocalWorkspace> filledStore(const QString &folder) {
    auto workspace = must(LocalWorkspace::open(folder));
    must(runImport(*workspace,
                   {{tableOf("name,site,serial,bmc_password\na,S,A1,Tr0ub4dor-secret\nb,S,B1,\nc,T,C1,\n")}}));
    return workspace;
}

void tamper(const QString &path, const QByteArray &statements) {
    sql::Database database(path);
    must(database.open(":/migrations/store"));
    must(database.write([&] { database.execute(statements.constData()); }));
}

void StoreTests::verifyFindsEveryKindOfTampering_data() {
    QTest::addColumn<QByteArray>("statements");
    QTest::addColumn<QString>("problem");
    QTest::newRow("an event edited") << QByteArray("UPDATE journal SET body = replace(body, 'B1', 'B2')")
                                     << "has been changed";
    QTest::newRow("an event moved to another device")
        << QByteArray("UPDATE journal SET device = 'x' WHERE position = 3") << "has been changed";
    QTest::newRow("an event removed") << QByteArray("DELETE FROM journal WHERE position = 3") << "missing";
    QTest::newRow("the tail cut off") << QByteArray("DELETE FROM journal WHERE position > 4") << "end of the journal";
    QTest::newRow("the state edited") << QByteArray("UPDATE records SET body = replace(body, 'B1', 'B2')")
                                      << "not what the journal says";
    QTest::newRow("a record removed") << QByteArray("DELETE FROM records WHERE kind = 'site'")
                                      << "not what the journal says";
}
void StoreTests::verifyFindsEveryKindOfTampering() {
    QFETCH(const QByteArray, statements);
    QFETCH(const QString, problem);
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto workspace = filledStore(folder.path());
    const Verification before = must(workspace->services().store.verify());
    QCOMPARE(before.problem, "");
    QCOMPARE(before.events, 6);
    tamper(folder.filePath("fleet.db"), statements);
    VERIFY_HAS(must(workspace->services().store.verify()).problem, problem);
}

void StoreTests::recordsKeepTheirOrderAndTheirText() {
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto store = must(LocalWorkspace::openDatabase(folder.path()));
    const QString odd = QString("'; DROP TABLE journal; -- ?1 $1 \\ é 😀 %") + QChar(0) + "end";
    const qint64 before = must(store->changeStamp());
    must(store->commit(
        {{eventWith("a/2", "first"), eventWith("a/1", odd), eventWith("A/3", "other"), eventWith("a/2", "again")},
         {},
         {{"key's", QByteArray("\0\xFF", 2)}}}));
    QVERIFY(must(store->changeStamp()) != before);

    QStringList names;
    for (const QByteArray &body : must(store->records("rack", "a/"))) {
        names.append(json::decodeBytes<Rack>(body).name);
    }
    QCOMPARE(names, (QStringList{"again", odd}));
    QCOMPARE(must(store->record("rack", odd)), QByteArray());
    QCOMPARE(must(store->history("d", 3)).last().text, odd);
    QCOMPARE(must(store->localValue("key's")), QByteArray("\0\xFF", 2));
    must(store->setLocalValue("key's", {}));
    QCOMPARE(must(store->localValue("key's")), QByteArray());
    QCOMPARE(must(store->verify()).problem, "");
}

void StoreTests::theOutboxTakesAnIdOnceAndACommitIsAllOrNothing() {
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto store = must(LocalWorkspace::openDatabase(folder.path()));
    must(store->enqueue({{.id = "z", .reason = "first"}, {.id = "a"}}, QByteArray("\0\1", 2)));
    must(store->enqueue({{.id = "z", .reason = "second"}}, {}));
    QCOMPARE(must(store->outbox()).size(), 2);
    QCOMPARE(must(store->outbox()).first().reason, "first");
    QCOMPARE(must(store->attachment("z")), QByteArray("\0\1", 2));

    tamper(store->path(), "CREATE UNIQUE INDEX once ON records (body)");
    Batch batch{.takenFromOutbox = {"z"}};
    for (int count = 0; count < 700; ++count) {
        batch.events.append(eventWith(number(count), "good"));
    }
    Batch spoilt = batch;
    spoilt.events[400].records[0].body = spoilt.events[3].records[0].body;
    QVERIFY(store->commit(spoilt).failedWith(ErrorKind::Storage));
    QCOMPARE(must(store->verify()).events, 0);
    QCOMPARE(must(store->outbox()).size(), 2);
    must(store->commit(batch));
    QCOMPARE(must(store->verify()).events, 700);
    QCOMPARE(must(store->verify()).problem, "");
    QCOMPARE(must(store->outbox()).size(), 1);
}

void StoreTests::aFollowerOfManyWritersMissesNothing() {
    constexpr int kWriters = 4;
    constexpr int kEach = 60;
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto store = must(LocalWorkspace::openDatabase(folder.path()));
    JournalFeed feed(store->path());
    must(feed.open());
    std::vector<std::jthread> writers;
    while (writers.size() < kWriters) {
        writers.emplace_back([&folder] {
            const auto own = must(LocalWorkspace::openDatabase(folder.path()));
            for (int count = 0; count < kEach; ++count) {
                must(own->commit({{eventWith(newId(), "x")}}));
            }
        });
    }
    FeedPage page;
    for (int sequence = 0; sequence < kWriters * kEach;) {
        page = must(feed.eventsAfter(page.cursor, std::nullopt));
        QVERIFY(!page.isDiverged);
        for (const QByteArray &line : page.payload.split('\n')) {
            if (!line.isEmpty()) {
                QCOMPARE(json::decodeBytes<Event>(line).sequence, ++sequence);
            }
        }
    }
    QCOMPARE(must(store->verify()).problem, "");
    int records = 0;
    QVERIFY(readSnapshot(must(feed.snapshot(std::nullopt)).payload, [&records](const auto &) { ++records; }));
    QCOMPARE(records, kWriters * kEach);
}

void StoreTests::oneEngineAtATime() {
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto store = must(LocalWorkspace::openDatabase(folder.path()));
    {
        EngineLock first(*store);
        QVERIFY(must(first.tryLock()));
        QVERIFY(!must(EngineLock(*store).tryLock()));
    }
    QVERIFY(must(EngineLock(*store).tryLock()));
}

void StoreTests::theHubsTablesAndSecretsKeepWhatTheyAreGiven() {
    const QTemporaryDir folder;
    prepare(folder.path());
    const auto workspace = filledStore(folder.path());
    must(workspace->secrets().put({{"x", Secret("one")}}));
    must(workspace->secrets().put({{"x", Secret("two")}}));
    QCOMPARE(must(SealedSecrets(folder.path()).get("x")).reveal(), "two");

    HubStore hub(folder.path());
    must(hub.open());
    const Instant now = systemClock().now();
    Grant grant = must(Grant::of("desk", "lead", {}, {}));
    const QByteArray token = must(hub.issue(grant, 1h, false, now)).reveal().toUtf8();
    must(hub.changeGrants("desk", [now](Grant &one) { one.revokedAt = now; }));
    QCOMPARE(must(hub.grantOf(token)).value_or(Grant{}).revokedAt, now);
    must(hub.publish(
        {{.id = "1", .time = now, .tenantId = "acme", .data = {"{}"}}, {.id = "2", .time = now, .data = {"{}"}}},
        {StoredRecord::of(Errand{.id = "old", .at = now - 2h}), StoredRecord::of(Errand{.id = "new", .at = now})}));
    QCOMPARE(must(hub.noticesAfter(0, "acme", 10)).size(), 1);
    QCOMPARE(must(hub.noticesAfter(0, {}, 10)).last().sequence, must(hub.lastSequence()));
    QVERIFY(hub.publish({{.id = "3"}}, {}, StoredRecord::of(Errand{.id = "new"})).failedWith(ErrorKind::Busy));
    must(hub.removeBefore(Errand::kRecordKind, now - 1h));
    QCOMPARE(must(hub.all<Errand>()).size(), 1);
    QCOMPARE(must(hub.take<Errand>({"old", "new"})).last().id, "new");
    QVERIFY(must(hub.all<Errand>()).isEmpty());
}

} // namespace fleet::test
