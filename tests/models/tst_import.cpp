#include "models/fleet/Query.h"
#include "models/fleet/RackSpace.h"
#include "models/inventory/Csv.h"
#include "models/inventory/Export.h"
#include "models/operations/DeviceDetails.h"
#include "tests/support/Inventory.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QTranslator>

using namespace fleet;
using namespace fleet::test;

namespace {

const QByteArray kRacks = "site,name,u_height,reserved_units\nS,R1,10,9-10\n";
const QByteArray kTypes =
    "manufacturer,model,u_height,is_full_depth\nM,big,4,true\nM,shallow,1,false\nM,half,0.5,false\nM,pdu,0,false\n";
const QByteArray kHeader = "name,site,rack,position,face,manufacturer,device_type\n";

class Shouting final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *source, const char * /*hint*/,
                      int /*count*/) const override {
        return "»" + QString::fromUtf8(source);
    }
};

QByteArray randomInventory(QRandomGenerator &random) {
    QByteArray csv = "name,site,tenant,location,rack,position,face,manufacturer,device_type,serial,status\n";
    const auto pick = [&random](const QByteArrayList &choices) { return choices[random.bounded(choices.size())]; };
    for (int row = 0; row < 20; ++row) {
        csv += QByteArrayList{pick({"a", "b", "c", "D", "", "=x"}),
                              pick({"S", "T"}),
                              pick({"", "Blue"}),
                              pick({"H1", "H2"}),
                              pick({"R1", "R2"}),
                              pick({"", "1", "2", "2.5", "5", "9"}),
                              pick({"front", "rear"}),
                              "M",
                              pick({"big", "shallow", "half", "other"}),
                              pick({"", "N/A", "007", "12E3", "S" + QByteArray::number(row)}),
                              pick({"active", "planned"})}
                   .join(',') +
               '\n';
    }
    return csv;
}

bool hasOverlap(const FleetState &fleet) {
    for (const auto &device : fleet.devices()) {
        const auto own = Footprint::of(*device, fleet.typeOf(*device));
        for (const Device *other : fleet.devicesIn(device->place.rackId)) {
            if (const auto theirs = Footprint::of(*other, fleet.typeOf(*other));
                own && theirs && other != device.get() && own->overlaps(*theirs)) {
                return true;
            }
        }
    }
    return false;
}

class TestImport : public QObject {
    Q_OBJECT

private slots:
    void rejectsBadRowsAndKeepsTheRest() {
        FleetState fleet;
        const ImportReport report =
            importInto(fleet, {kHeader + "a,S,R1,1,front,M,big\ninside,S,R1,3,rear,M,shallow\ntall,S,R1,8,front,M,"
                                         "big\nabove,S,R1,11,,M,unknown\n"
                                         "odd,S,R1,5.25,,M,half\nloose,S,,5,,M,half\nsideways,S,R9,5,left,M,"
                                         "half\nnowhere,,R1,7,,M,half\nb,S,R1,5,,M,half\n",
                               kTypes, kRacks});
        QCOMPARE(report.created, 2);
        const QList<std::pair<int, QString>> expected{{3, "already taken by a (row 2)"},
                                                      {4, "above the top"},
                                                      {5, "above the top"},
                                                      {6, "not a number of rack units"},
                                                      {7, "no rack"},
                                                      {8, "not a face"},
                                                      {9, "no site"}};
        QCOMPARE(report.rejected.size(), expected.size());
        for (int index = 0; index < expected.size(); ++index) {
            QCOMPARE(report.rejected[index].row, expected[index].first);
            VERIFY_HAS(report.rejected[index].cause, expected[index].second);
        }
        QCOMPARE(fleet.racks.size(), 1); // A rejected row creates nothing.
    }

    void placesHalfUnitsShallowPairsAndZeroU() {
        FleetState fleet;
        const ImportReport report =
            importInto(fleet, {kRacks, kTypes,
                               kHeader + "low,S,R1,1,front,M,half\nhigh,S,R1,U1.5,front,M,half\nback,S,R1,1,rear,M,"
                                         "shallow\npdu,S,R1,,,M,pdu\nlate,S,R1,9,,M,shallow\n"});
        QCOMPARE(report.created, 5);
        QCOMPARE(named(fleet, "high").place.position, 1.5);
        QVERIFY(!named(fleet, "pdu").place.position);
        QCOMPARE(report.warnings.size(), 1);
        VERIFY_HAS(report.warnings.front().cause, "reserved");
    }

    void neverRejectsOnAGuessedSize() {
        FleetState fleet;
        const ImportReport report = importInto(
            fleet, {kHeader + "a,S,R1,60,front,M,x\nb,S,R1,60.5,front,M,x\nc,S,R1,60,rear,M,x\nd,S,R1,60,,M,x\n"});
        QCOMPARE(report.created, 3);
        QCOMPARE(report.rejected.front().row, 5);
    }

    void letsTwoDevicesSwapAndKeepsARejectedMoveInPlace() {
        FleetState fleet;
        importInto(fleet, {kRacks, kTypes, kHeader + "a,S,R1,1,,M,big\nb,S,R1,5,,M,big\n"});
        QCOMPARE(importInto(fleet, {kHeader + "a,S,R1,5,,M,big\nb,S,R1,1,,M,big\n"}).updated, 2);
        const ImportReport report = importInto(fleet, {kHeader + "new,S,R1,5,,M,shallow\na,S,R1,9,,M,big\n"});
        QCOMPARE(report.rejected.size(), 2);
        QCOMPARE(named(fleet, "a").place.position, 5.0);
    }

    void seatsTraysInTheirChassis() {
        FleetState fleet;
        const ImportReport report = importInto(
            fleet, {"name,site,rack,position,parent,device_bay\nsled,S,,,box,1\nbox,S,R1,3,,\ntwin,S,,,box,1\n"});
        QCOMPARE(named(fleet, "sled").place.parentId, named(fleet, "box").id);
        QCOMPARE(fleet.rackOf(named(fleet, "sled")).name, "R1");
        VERIFY_HAS(report.rejected.value(0).cause, "already taken");
    }

    void keepsEachDoubtfulRowAsADeviceWithAWarning() {
        FleetState fleet;
        const QByteArray file = "name,site,device_type,serial\n,S,x,\n,S,x,\ntwin,S,x,N/A\ntwin,S,x,N/"
                                "A\nc,S,x,A1\nd,S,x,A1\ne,S,x,1.66292E+12\n";
        const ImportReport report = importInto(fleet, {file});
        QCOMPARE(report.created, 7);
        QSet<int> warned;
        for (const RowNote &note : report.warnings) {
            warned.insert(note.row);
        }
        QCOMPARE(warned, (QSet<int>{2, 3, 4, 5, 7, 8}));
        QCOMPARE(importInto(fleet, {file}).unchanged, 7);
    }

    void followsARenameAndNeverErasesAnIdentity() {
        FleetState fleet;
        importInto(fleet, {"name,site,serial,bmc_address\nold,S,A1,192.0.2.1\n"});
        const Device before = named(fleet, "old");
        const ImportReport report = importInto(fleet, {"name,site,serial,bmc_address\nnew,S,A1,\n"});
        QCOMPARE(report.updated, 1);
        VERIFY_HAS(report.changes.front().detail, "old → new");
        QCOMPARE(named(fleet, "new").id, before.id);
        QCOMPARE(named(fleet, "new").bmc.address, "https://192.0.2.1");
    }

    void whatRunsIsNeverPlanned() {
        FleetState fleet;
        importInto(fleet,
                   {"name,site,status,tenant\na,S,Active,Blue\nb,S,staged,Blue\nc,S,some custom status,\nd,S,,\n"});
        QCOMPARE(named(fleet, "a").lifecycle, Lifecycle::Discovered);
        QCOMPARE(named(fleet, "a").custody, Custody::Customer);
        QCOMPARE(named(fleet, "b").lifecycle, Lifecycle::Planned);
        QVERIFY(named(fleet, "c").wasRunning);
        QCOMPARE(named(fleet, "d").lifecycle, Lifecycle::Planned);

        Device adopted = named(fleet, "a");
        adopted.lifecycle = Lifecycle::Available;
        fleet.put(adopted);
        QCOMPARE(importInto(fleet, {"name,site,status\na,S,planned\n"}).unchanged, 1);
    }

    void readsADeliverySheetWithACorrectedMapping() {
        const Sheet sheet = must(
            readCsv("delivery.csv", "Packing list\nItem;System S/N;IPMI MAC;Our ref\n1;0012345;0A1B2C3D4E5F;T-1\n"));
        ColumnMapping mapping = must(ColumnMapping::guess(sheet));
        QCOMPARE(mapping.columns, (QList{Column::Ignored, Column::Serial, Column::BmcMac, Column::Ignored}));
        QVERIFY(!mapping.assign("Our ref=colour") && !mapping.assign("Nothing=name"));
        must(mapping.assign("our ref=asset_tag"));
        const ImportPlan plan = planImport({}, {{must(ImportTable::from(sheet, mapping))}, "Oslo"});
        QCOMPARE(plan.devices.front().device->assetTag, "T-1");
        QCOMPARE(plan.sites.front().name, "Oslo");
    }

    void importsInterfacesAndCables() {
        FleetState fleet;
        const QByteArray header = "side_a_device,side_a_name,side_b_device,side_b_name\n";
        const ImportReport report =
            importInto(fleet, {header + "a,eth0,sw,p1\nb,eth0,sw,p1\nghost,eth0,sw,p2\n",
                               "device,name,mac_address\na,eth0,0A1B.2C3D.4E5F\n", "name,site\na,S\nb,S\nsw,S\n"});
        QCOMPARE(report.rejected.size(), 2);
        const WiredPort port = wiringOf(fleet, named(fleet, "a")).front();
        QCOMPARE(port.port.mac, "0a:1b:2c:3d:4e:5f");
        QCOMPARE(port.farDeviceId, named(fleet, "sw").id);
        QVERIFY(!importInto(fleet, {header + "sw,p1,a,eth0\n"}).changesAnything());
        VERIFY_HAS(importInto(fleet, {header + "b,eth0,sw,p1\n"}).warnings.value(0).cause, "replaces");
        QVERIFY(wiringOf(fleet, named(fleet, "a")).front().farDeviceId.isEmpty());
    }

    void S20_filesGoBackInWhateverTheLanguage() {
        FleetState fleet;
        const QByteArray devices = "name,site,tenant,rack,position,face,device_type,cf_gpus,parent\n"
                                   "n,S,Blue,R1,1,rear,big,8,\nn,S,Green,,,,half,,\nn,T,,,,,half,,\nsled,S,,R1,,,,,n\n";
        importInto(fleet,
                   {kRacks, kTypes, devices,
                    "side_a_site,side_a_device,side_a_name,side_b_site,side_b_device,side_b_name\nT,n,e0,S,sled,e1\n",
                    "site,device,name\nT,n,e0\n"});
        QCOMPARE(fleet.devices().size(), 4);
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        QVERIFY(labelOf(Face::Rear).startsWith("»"));
        QList<QByteArray> exports;
        for (const auto &kind : entriesOf(TableKind{})) {
            exports.append(writeCsv(exportTable(fleet, kind.value)));
            const ImportReport report = importInto(fleet, {exports.last()});
            QVERIFY2(!report.changesAnything() && report.rejected.isEmpty(), kind.name);
        }
        FleetState other;
        QVERIFY(importInto(other, exports).rejected.isEmpty());
        QCOMPARE(exportTable(other, TableKind::Devices), exportTable(fleet, TableKind::Devices));

        // Site, tenant and name together find a device.
        const ImportReport report = importInto(fleet, {"name,site,tenant,comments\nn,S,Green,this one\n"});
        QCOMPARE(report.updated, 1);
        QCOMPARE(fleet.devices().at(1).comments, "this one");
    }

    void S21_anIdentifierIsText() {
        FleetState fleet;
        importInto(fleet, {"name,site,serial,asset_tag\n87west-016,S,0012345,12E345\n12345,S,12345,1.2E346\n"});
        const QueryScope scope{fleet, {}, 1h};
        for (const char *text : {"87west", "0012345", "12E345", "serial:0012345", "asset:12e345", "name:87west-016"}) {
            const Query query = must(Query::parse(text));
            QVERIFY2(query.matches(fleet.devices().at(0), scope) && !query.matches(fleet.devices().at(1), scope), text);
        }
        const QJsonValue exported = QJsonDocument::fromJson(writeJsonTable(exportTable(fleet, TableKind::Devices)))[0];
        QCOMPARE(exported[u"serial"], QJsonValue("0012345"));
        QCOMPARE(exported[u"asset_tag"], QJsonValue("12E345"));
    }

    void anyFileImportsTwiceAsOnceAndExportsAsUnchanged() {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray file = randomInventory(random);
            const QByteArray why = "seed " + QByteArray::number(seed) + '\n' + file;
            FleetState fleet;
            const ImportReport first = importInto(fleet, {kTypes, file});
            QVERIFY2(first.created + first.rejected.size() == 20 && !hasOverlap(fleet), why);
            const ImportReport second = importInto(fleet, {file});
            QVERIFY2(!second.changesAnything() && second.unchanged == first.created, why);
            QVERIFY2(!importInto(fleet, {writeCsv(exportTable(fleet, TableKind::Devices))}).changesAnything(), why);
            importInto(fleet, {randomInventory(random)});
            QVERIFY2(!hasOverlap(fleet), why);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestImport)
#include "tst_import.moc"
