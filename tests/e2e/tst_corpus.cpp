#include "tests/support/ServedHall.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

QJsonObject expectedIn(const QString &folder, const char *key) {
    return QJsonDocument::fromJson(contentsOf(corpusFolder() + u'/' + folder + "/expected.json"))[key].toObject();
}

void addRows(const QJsonObject &expected) {
    QTest::addColumn<QJsonObject>("expected");
    for (auto entry = expected.begin(); entry != expected.end(); ++entry) {
        QTest::newRow(qPrintable(entry.key())) << entry->toObject();
    }
}

QStringList sorted(const QJsonValue &list) {
    QStringList items = list.toVariant().toStringList();
    items.sort();
    return items;
}

/// As the corpus compares: lists in any order, and measured values within 1%.
bool agrees(const QString &field, const QJsonValue &found, const QJsonValue &wanted) {
    if (wanted.isArray()) {
        return sorted(found) == sorted(wanted);
    }
    if (wanted.isDouble() && !field.endsWith(u"_count")) {
        return found.isDouble() && std::abs(found.toDouble() - wanted.toDouble()) <= wanted.toDouble() / 100;
    }
    return found == wanted;
}

int countOf(const QJsonValue &parts, const char *kind) {
    const QJsonArray all = parts.toArray();
    return static_cast<int>(
        std::count_if(all.begin(), all.end(), [kind](const QJsonValue &part) { return part[u"kind"] == kind; }));
}

class TestCorpus : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { requireCorpus(); }

    void inspectsAndEnrolsEveryCapture_data() { addRows(expectedIn("redfish", "trees")); }
    void inspectsAndEnrolsEveryCapture() {
        QFETCH(QJsonObject, expected);
        const QString name = QTest::currentDataTag();
        ServedHall hall(corpusFolder() + "/redfish/" + name + ".json");
        expected.remove(u"evidence");
        expected.remove(u"quirks");
        using Expand = sim::Quirks::Expand;
        for (const Expand expand : {Expand::Ignored, Expand::Rejected, Expand::DropsFields, Expand::AsAdvertised}) {
            hall.simulator.with(name, [expand](sim::Simulator::Node &node) { node.bmc().quirks.expand = expand; });
            const Ran ran = hall.bmc("inspect", name);
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
            for (auto field = expected.constBegin(); field != expected.constEnd(); ++field) {
                QVERIFY2(!ran.json[field.key()].isUndefined(), qPrintable(field.key()));
                QVERIFY2(field->isNull() || agrees(field.key(), ran.json[field.key()], *field),
                         qPrintable(field.key()));
            }
        }
        QCOMPARE(hall.effects(), Effects());

        hall.importInventory();
        const Ran enrolled = hall.ctl({"enroll", "--all", "--wait"});
        QVERIFY2(enrolled.status == 0, qPrintable(enrolled.out));
        const QJsonValue parts = hall.ctl({"node", "show", name}).json[u"parts"];
        QCOMPARE(hall.bmc("inspect", name).status, 3); // The factory password is gone.
        for (const auto &[field, kind] : {std::pair("gpu_count", "gpu"), {"cpu_count", "cpu"}}) {
            if (!expected.value(field).isNull()) {
                QCOMPARE(countOf(parts, kind), expected.value(field).toInt());
            }
        }
        QCOMPARE(countOf(parts, "dimm") > 0, !expected.value("memory_gib").isNull());
    }

    void importsEveryDeviceFile_data() { addRows(expectedIn("netbox", "files")); }
    void importsEveryDeviceFile() {
        QFETCH(const QJsonObject, expected);
        const QTemporaryDir folder;
        const QString store = folder.filePath("store");
        const auto import = [&store](const QString &file) {
            return fleetctl(store, {"inventory", "import", file, "--json"});
        };
        const QString file = corpusFolder() + "/netbox/" + QTest::currentDataTag();
        const Ran first = import(file);
        QCOMPARE(first.status, 0);
        QCOMPARE(first.json[u"created"], expected.value(u"devices"));
        const QVariantList nodes = fleetctl(store, {"node", "list", "--json"}).json.toArray().toVariantList();
        QCOMPARE(nodes.size(), expected.value(u"devices").toInt());
        for (const auto &entry : expected.value(u"samples").toArray()) {
            const QJsonObject sample = entry.toObject();
            const auto node = std::ranges::find(nodes, sample[u"name"],
                                                [](const QVariant &one) { return one.toJsonObject().value(u"name"); });
            QVERIFY(node != nodes.end());
            for (const QString &field : sample.keys()) {
                QCOMPARE(node->toJsonObject().value(field), sample[field]);
            }
        }
        QCOMPARE(import(file).json[u"unchanged"], expected.value(u"devices"));
        for (const QString format : {"csv", "xlsx", "json"}) {
            fleetctl(store, {"inventory", "export", "--format", format, "--output", folder.filePath(format)});
            QCOMPARE(import(folder.filePath(format)).json[u"unchanged"], expected.value(u"devices"));
        }
    }

    void importsRacksCablesAndTypesWithTheirDevices() {
        const QTemporaryDir store;
        QStringList arguments{"inventory", "import", "--json"};
        for (const char *name :
             {"demo-cables-import.csv", "demo-devices-import.csv", "demo-racks-import.csv", "gpu-hall-import.csv",
              "device-types/DGX-B200.yaml", "device-types/NVLink-5-Switch.yaml"}) {
            arguments.append(corpusFolder() + "/netbox/" + name);
        }
        const Ran ran = fleetctl(store.path(), arguments);
        QVERIFY2(ran.status == 0, qPrintable(ran.out));
        QCOMPARE(ran.json[u"other_changes"][u"cables"], 76);
        QCOMPARE(ran.json[u"other_changes"][u"racks"], 44);
        QCOMPARE(fleetctl(store.path(), {"node", "show", "gpu-a01-1", "--json"}).json[u"ports"].toArray().size(), 20);
        QVERIFY(fleetctl(store.path(), arguments).json[u"other_changes"].toObject().isEmpty());
        // NetBox's other forms of the same devices find them, the unnamed ones too.
        for (const char *name : {"demo-devices-export.csv", "demo-devices-export-v2.csv"}) {
            QCOMPARE(fleetctl(store.path(), {"inventory", "import", corpusFolder() + "/netbox/" + name, "--json"})
                         .json[u"created"],
                     0);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestCorpus)
#include "tst_corpus.moc"
