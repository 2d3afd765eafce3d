#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/fleet/FleetState.h"
#include "models/journal/EventRecords.h"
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
