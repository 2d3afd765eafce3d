#include "models/base/Ids.h"
#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/fleet/FleetLoader.h"
#include "models/fleet/FleetState.h"
#include "models/fleet/Query.h"
#include "models/floor/PartLedger.h"
#include "models/journal/EventRecords.h"
#include "models/reports/Reports.h"
#include "models/views/ActionTableModel.h"
#include "models/views/DeviceWords.h"
#include "models/views/IncidentTableModel.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

QString anyText(QRandomGenerator &random) {
    static const QStringList kPieces{"a",  "K",  "k", "\u212A", "s", "\u017F", "é",  "É",          "Ã©",        "\"",
                                     "\\", "\n", "@", "`",      " ", "漢",     "😀", "\U00010400", "\U00010428"};
    QString text;
    for (int left = random.bounded(6); left > 0; --left) {
        text += kPieces[random.bounded(static_cast<int>(kPieces.size()))];
    }
    return text;
}

/// Gives about half of the members a value, at every depth.
template <typename Type>
void fill(Type &value, QRandomGenerator &random) {
    if constexpr (std::is_same_v<Type, QString>) {
        value = anyText(random);
    } else if constexpr (std::is_floating_point_v<Type>) {
        value = random.bounded(-9999, 9999) / 8.0;
    } else if constexpr (std::is_integral_v<Type> || std::is_same_v<Type, Duration>) {
        value = static_cast<Type>(random.bounded(-5, 1 << 30));
    } else if constexpr (std::is_enum_v<Type>) {
        value = entriesOf(Type{})[random.generate() % entriesOf(Type{}).size()].value;
    } else if constexpr (std::is_same_v<Type, Instant>) {
        value = Instant(Duration(random.generate64() >> 20U));
    } else if constexpr (kIsOptional<Type>) {
        fill(value.emplace(), random);
    } else if constexpr (kIsList<Type>) {
        fill(value.emplace_back(), random);
    } else if constexpr (kIsMap<Type>) {
        fill(value[anyText(random)], random);
    } else {
        Type::fields(value, [&random](const char *, auto &member) {
            if (random.bounded(2) == 0) {
                fill(member, random);
            }
        });
    }
}

/// The record as each of the two readers makes it, in stored form again.
template <typename Record>
std::pair<QByteArray, QByteArray> bothReadings(const QByteArray &bytes,
                                               const RecordTable<Record> &(FleetState::*table)() const) {
    FleetState quick;
    FleetState plain;
    quick.putStored(QString(Record::kRecordKind), bytes);
    plain.putStored(QString(Record::kRecordKind), QJsonDocument::fromJson(bytes).object());
    return {json::encode((quick.*table)().at(0)), json::encode((plain.*table)().at(0))};
}

template <typename Record>
void compareReaders(const RecordTable<Record> &(FleetState::*table)() const) {
    QRandomGenerator random(1);
    for (int round = 0; round < 300; ++round) {
        Record record;
        fill(record, random);
        const auto [quick, plain] = bothReadings(json::encode(record), table);
        QCOMPARE(quick, plain);
        QCOMPARE(quick, json::encode(record));
    }
}

/// The same made-up history, put in record by record and loaded whole.
struct TwoFleets {
    FleetState plain;
    FleetState loaded;
    QStringList deviceIds;

    explicit TwoFleets(int seed) {
        QRandomGenerator random(seed);
        FleetLoader loader;
        const auto add = [&]<typename Record>(const Record &record) {
            plain.putStored(QString(Record::kRecordKind), json::encode(record));
            loader.take(QString(Record::kRecordKind), json::encode(record));
        };
        const auto anyTime = [&random] { return Instant(std::chrono::hours(1 + random.bounded(5000))); };
        while (deviceIds.size() < 40) {
            add(Device{.id = deviceIds.emplace_back(newId()), .name = number(deviceIds.size()), .role = "server"});
        }
        for (int count = 0; count < 1300; ++count) {
            Action action;
            fill(action, random);
            action.id = count % 5 == 0 ? number(count) : newId();
            action.deviceId = deviceIds.value(random.bounded(41));
            action.kind =
                entriesOf(ActionKind{})[random.bounded(static_cast<int>(entriesOf(ActionKind{}).size()))].value;
            action.status = random.bounded(20) == 0 ? ActionStatus::Running : ActionStatus::Done;
            action.startedAt = anyTime();
            action.endedAt = action.startedAt + 1h;
            add(action);
            const Instant openedAt = anyTime();
            add(Incident{.id = newId(),
                         .deviceId = deviceIds.value(random.bounded(41)),
                         .symptoms = {{.rule = {.severity = Severity::Critical},
                                       .partId = "GPU 1",
                                       .firstAt = openedAt,
                                       .serial = "s" + number(random.bounded(50))}},
                         .openedAt = openedAt,
                         .resolvedAt = openedAt + 2h,
                         .stage = random.bounded(20) == 0 ? IncidentStage::Open : IncidentStage::Resolved});
        }
        loaded = loader.finish();
    }
};

QStringList answersOf(const FleetState &fleet, const QStringList &deviceIds) {
    QStringList answers;
    const auto note = [&answers](const auto &records) {
        for (const auto &record : records) {
            answers.append(record == nullptr ? QString() : QString::fromUtf8(json::encode(*record)));
        }
    };
    for (const QString &id : deviceIds) {
        note(QList{fleet.latestRun(id), fleet.openRun(id), fleet.latestEnrolment(id), fleet.latestBurnIn(id),
                   fleet.latestOfKind(id, ActionKind::Handover)});
        note(fleet.actionsOn(id));
        note(fleet.openIncidentsOn(id));
    }
    note(fleet.openActions());
    note(fleet.floorFacts());
    note(fleet.actions());
    note(fleet.incidents());
    for (const PartFault &fault : PartLedger(fleet).faultsOf("S7")) {
        answers.append(fault.incident->id);
    }
    return answers;
}

class TestFleetState : public QObject {
    Q_OBJECT

private slots:
    void bothReadersGiveBackWhatWasStored() {
        compareReaders(&FleetState::devices);
        compareReaders(&FleetState::actions);
        compareReaders(&FleetState::incidents);
    }

    void bothReadersAgreeOnWhatWeNeverWrite() {
        for (
            const char *bytes :
            {"", "[]", "{", R"({"id": 5, "name": null, "holds": {}, "place": [], "custom": 1, "newer": {"id": "x"}})",
             R"({"revision": 3.0, "lifecycle": "AVAILABLE", "custody": "newer", "observed": {"gpus": null, "at": 1e3}})",
             R"({"revision": 2.5, "was_running": 1, "place": {"position": "3"}})", R"({"name": "half \ud83d"})",
             R"({"name": "first", "name": "last"})", R"({"revision": 99999999999999999999999})"}) {
            const auto [quick, plain] = bothReadings(bytes, &FleetState::devices);
            QCOMPARE(quick, plain);
        }
    }

    void anEventGivesItsRecordsWhole() {
        for (const QString &name : {QString("\"a\" \\ 😀\n"), QString(QChar(0xD83D))}) {
            const Device device{.id = "d", .name = name, .place = {.position = 2.5}};
            FleetState fleet;
            readRecordsOf(json::encode(Event{.records = {StoredRecord::of(Site{.id = "s"}), StoredRecord::of(device)}}),
                          [&fleet](QStringView kind, const QByteArray &body) { fleet.putStored(kind, body); });
            QCOMPARE(fleet.sites.size(), 1);
            QVERIFY(fleet.devices().value("d") == device);
        }
    }

    void aCopyOfATableKeepsItsRecordsAndKnowsWhatChanged() {
        QRandomGenerator random(1);
        RecordTable<Site> table;
        QStringList names;
        for (int round = 0; round < 40; ++round) {
            const RecordTable<Site> copy = table;
            const QStringList namesBefore = names;
            QMap<int, bool> changed;
            for (int left = random.bounded(80); left > 0; --left) {
                const int row = random.bounded(2) == 0 ? table.size() : random.bounded(table.size() + 1);
                names.resize(std::max<qsizetype>(names.size(), row + 1));
                names[row] = number(random.generate());
                QCOMPARE(table.put(Site{.id = number(row), .name = names[row]}), row);
                changed.insert(row, true);
            }
            QCOMPARE(table.rowsChangedSince(copy), changed.keys());
            QCOMPARE(table.isSharedWith(copy), changed.isEmpty());
            QStringList kept;
            for (const auto &site : copy) {
                kept.append(copy.value(site->id).name);
            }
            QCOMPARE(kept, namesBefore);
            QCOMPARE(copy.rowOf(number(copy.size())), -1);
        }
        QVERIFY(table.size() > 512);
    }

    void aShelvedHistoryAnswersAsOneInMemoryDoes() {
        for (int seed = 1; seed <= 3; ++seed) {
            TwoFleets fleets(seed);
            QCOMPARE(answersOf(fleets.loaded, fleets.deviceIds), answersOf(fleets.plain, fleets.deviceIds));
            QVERIFY(!PartLedger(fleets.loaded).faultsOf("S7").isEmpty());

            const FleetState before = fleets.loaded;
            Incident noted = fleets.loaded.incidents().at(17);
            noted.title = "Changed since";
            fleets.loaded.put(noted);
            QCOMPARE(fleets.loaded.incidents().rowsChangedSince(before.incidents()), QList<int>{17});
            QCOMPARE(fleets.loaded.incidents().borrow(17)->title, noted.title);
            QCOMPARE(before.incidents().borrow(17)->title, "");
        }
    }

    void reportsAndListsLeaveTheHistoryOnItsShelf() {
        const TwoFleets fleets(4);
        const Snapshot shelved{.fleet = fleets.loaded, .now = Instant(6000h)};
        const Snapshot plain{.fleet = fleets.plain, .now = shelved.now};
        for (const auto &kind : entriesOf(ReportKind{})) {
            QCOMPARE(reportOf(kind.value, shelved, {Instant(1h), shelved.now}).json(),
                     reportOf(kind.value, plain, {Instant(1h), plain.now}).json());
        }
        ActionTableModel actions;
        actions.show(shelved);
        actions.sort(4, Qt::AscendingOrder);
        IncidentTableModel incidents;
        incidents.show(shelved, QueuePart::Resolved);
        incidents.setFilter({.kind = IncidentFilter::Kind::Critical});
        QVERIFY(actions.rowCount() > 500 && incidents.rowCount() > 1000);
        QCOMPARE(shelved.fleet.actions().unpackedCount(), 0);
        QCOMPARE(shelved.fleet.incidents().unpackedCount(), 0);
    }

    void idsAreToldApartByTheirWholeText() {
        const QString id = "0190f3a2-7b1c-7d4e-8a5b-0123456789ab";
        const QStringList ids{id,
                              id.toUpper(),
                              u'{' + id + u'}',
                              QString(id).replace(0, 1, QChar(0x130)),
                              QString(id).replace(8, 1, u'0'),
                              QString(id).replace(35, 1, u'c'),
                              QString(id).replace(0, 1, u'g'),
                              ""};
        IdRows rows;
        for (int row = 0; row < ids.size(); ++row) {
            QCOMPARE(rows.value(ids[row]), -1);
            rows.insert(ids[row], row);
        }
        for (int row = 0; row < ids.size(); ++row) {
            QCOMPARE(rows.value(ids[row]), row);
        }
        QCOMPARE(rows.containing("A2-7B"), (QList<int>{0, 1, 2, 3, 5, 6}));
        QCOMPARE(rows.containing("89ac"), QList<int>{5});
    }

    void keptWordsFindWhatTheDevicesWould() {
        QRandomGenerator random(1);
        FleetState fleet;
        fleet.put(Rack{.id = "rack", .name = "Straße"});

        while (fleet.devices().size() < 5000) {
            fleet.put(
                Device{.id = newId(), .name = anyText(random), .serial = anyText(random), .place = {.rackId = "rack"}});
        }
        DeviceWords words;
        const auto follow = [&] { return words.follow(fleet), words.at(0) != nullptr; };
        for (const QString change : {"none", "device", "rack"}) {
            if (change == u"device") {
                fleet.put(Device{.id = fleet.devices().at(9).id, .name = "Renamed"});
            } else if (change == u"rack") {
                fleet.put(Rack{.id = "rack", .name = "Moved"});
            }
            QVERIFY(QTest::qWaitFor(follow));
            for (const QString &text :
                 {QString("renamed"), QString("STRA"), QString("moved"), fleet.devices().at(3).id, QString("\u212A"),
                  QString("S"), QString("é"), QString("\U00010428"), anyText(random)}) {
                const Query query = Query::anywhere(text);
                for (int row = 0; row < fleet.devices().size(); ++row) {
                    QCOMPARE(query.matches(fleet.devices().at(row), {.fleet = fleet, .words = words.at(row)}),
                             query.matches(fleet.devices().at(row), {.fleet = fleet}));
                }
            }
        }
    }

    void theQuickSearchAgreesWithQts() {
        QRandomGenerator random(1);
        for (int round = 0; round < 20'000; ++round) {
            const QString text = anyText(random) + anyText(random);
            const QString part = anyText(random);
            QVERIFY2(containsIgnoringCase(text, part) == text.contains(part, Qt::CaseInsensitive),
                     qPrintable(text + " | " + part));
        }
    }
};

} // namespace

QTEST_GUILESS_MAIN(TestFleetState)
#include "tst_fleet_state.moc"
