#include "tests/support/Inventory.h"

#include "models/inventory/Csv.h"
#include "tests/support/Testing.h"

namespace fleet::test {

ImportTable tableOf(const QByteArray &csv, const QString &file) {
    const Sheet sheet = must(readCsv(file, csv));
    return must(ImportTable::from(sheet, must(ColumnMapping::guess(sheet))));
}

ImportReport importInto(FleetState &fleet, const QList<QByteArray> &files) {
    ImportRequest request;
    for (const QByteArray &file : files) {
        request.tables.append(tableOf(file));
    }
    const ImportPlan plan = planImport(fleet, request);
    const auto putAll = [&fleet](const auto &records) {
        for (const auto &record : records) {
            fleet.put(record);
        }
    };
    putAll(plan.sites);
    putAll(plan.types);
    putAll(plan.racks);
    putAll(plan.cables);
    for (const DeviceChange &change : plan.devices) {
        fleet.put(change.device);
    }
    return plan.report;
}

const Device &named(const FleetState &fleet, const QString &name) {
    return *must(fleet.findDevice(name));
}

} // namespace fleet::test
