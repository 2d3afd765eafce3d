#include "backends/files/Files.h"
#include "tests/bench/Benchmark.h"
#include "tests/support/Programs.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace fleet::bench {
namespace {

constexpr int kDevices = 100'000;

Error miscounted(const QByteArray &output) {
    return {ErrorKind::Mismatch, Tr::tr("Not every row was imported: %1").arg(QString::fromUtf8(output.left(300))), {}};
}

} // namespace

QByteArray largeInventory() {
    QRandomGenerator random(1);
    QString csv =
        "name,role,tenant,manufacturer,device_type,serial,asset_tag,status,site,location,rack,position,face,oob_ip\n";
    for (int index = 0; index < sized(kDevices); ++index) {
        const int rack = index / 10;
        csv +=
            QString(
                "gpu-%1-%2,GPU server,Tenant %3,Supermicro,SYS-421GE-%4,S%5,A%6,active,Site %7,Hall %8,R%1,%9,front,")
                .arg(rack)
                .arg(index % 10)
                .arg(rack % 40)
                .arg(rack % 4)
                .arg(random.generate64() >> 8U, 0, 16)
                .arg(index)
                .arg(rack / 1000)
                .arg(rack / 250)
                .arg(1 + ((index % 10) * 4));
        csv += QString("10.%1.%2.%3/16\n").arg(index >> 16).arg((index >> 8) & 255).arg(index & 255);
    }
    return csv.toUtf8();
}

Result<Measurement> measureImport() {
    const QTemporaryDir folder;
    const QString file = folder.filePath("devices.csv");
    FLEET_TRY(writeFile(file, largeInventory()));
    // As durable as our store, with the indexes that finding a device needs.
    const QByteArray script = "PRAGMA journal_mode = WAL;\nPRAGMA synchronous = FULL;\n"
                              "CREATE TABLE devices (name, role, tenant, manufacturer, device_type, serial, asset_tag, "
                              "status, site, location, rack, position, face, oob_ip);\n"
                              "CREATE INDEX by_name ON devices (site, name);\nCREATE INDEX by_serial ON devices "
                              "(serial);\nCREATE INDEX by_place ON devices (site, rack, position);\n"
                              ".import --csv --skip 1 '" +
                              file.toUtf8() + "' devices\nSELECT count(*) FROM devices;\n";
    const auto timed = [](const Result<Finished> &ran, const QByteArray &proof) -> Result<double> {
        FLEET_TRY(ran);
        return ran->output.contains(proof) ? Result(ran->seconds) : miscounted(ran->output);
    };
    FLEET_ASSIGN(Measurement result,
                 compare(
                     [&] {
                         return timed(
                             runProgram(test::programPath("fleetctl"),
                                        {"--store", QTemporaryDir().path(), "inventory", "import", file, "--json"}),
                             "\"created\": " + QByteArray::number(sized(kDevices)));
                     },
                     [&] {
                         return timed(runProgram("sqlite3", {QTemporaryDir().filePath("baseline.db")}, script),
                                      QByteArray::number(sized(kDevices)));
                     }));
    result.baselineName = "sqlite3 .import, indexed";
    result.work = QString("%L1 devices, whole process").arg(sized(kDevices));
    return result;
}

} // namespace fleet::bench
