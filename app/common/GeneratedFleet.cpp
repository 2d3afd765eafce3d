#include "app/common/GeneratedFleet.h"

#include "app/common/LocalWorkspace.h"
#include "app/common/SimulatedPast.h"
#include "models/inventory/Csv.h"
#include "models/operations/Importing.h"

#include <QDir>
#include <QRandomGenerator>

namespace fleet {
namespace {

constexpr int kGpus = 8;
constexpr int kServersPerRack = 10;
constexpr int kServersPerImport = 100'000;
constexpr double kFaultsPerServerYear = 1.5; // As in the public trace that docs/reports.md names.

QByteArray inventoryOf(int first, int end, QRandomGenerator &random) {
    static const QStringList kModels{"Dell,PowerEdge XE9680", "Supermicro,SYS-821GE-TNHR", "HPE,Cray XD670"};
    QString csv = "name,role,tenant,manufacturer,device_type,serial,status,site,location,rack,position,face\n";
    for (int index = first; index < end; ++index) {
        const int rack = index / kServersPerRack;
        const int slot = index % kServersPerRack;
        csv += QString("gpu-%1-%2,GPU server,Tenant %3,%4,S%5,active,Site %6,Row %7,R%1,%8,front\n")
                   .arg(rack)
                   .arg(slot)
                   .arg((rack / 50) + 1)
                   .arg(kModels[(rack / 25) % kModels.size()], QString::number(random.generate64() >> 8U, 16).toUpper())
                   .arg((rack / 1000) + 1)
                   .arg((rack % 1000 / 25) + 1)
                   .arg(1 + (slot * 4));
    }
    return csv.toUtf8();
}

Result<> importServers(Workspace &workspace, int servers, quint32 seed) {
    QRandomGenerator random(seed);
    for (int first = 0; first < servers; first += kServersPerImport) {
        FLEET_ASSIGN(
            const Sheet sheet,
            readCsv("generated.csv", inventoryOf(first, std::min(servers, first + kServersPerImport), random)));
        FLEET_ASSIGN(const ColumnMapping mapping, ColumnMapping::guess(sheet));
        FLEET_ASSIGN(const ImportTable table, ImportTable::from(sheet, mapping));
        FLEET_TRY(runImport(workspace, {.tables = {table}, .areRunning = true}));
    }
    return {};
}

} // namespace

Result<> generateFleet(const QString &folder, int servers, quint32 seed) {
    if (const QDir place(folder); place.exists() && !place.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 is not empty, or cannot be made.").arg(folder),
                     Tr::tr("Name a new folder, or move that one aside.")};
    }
    FLEET_ASSIGN(const auto workspace, LocalWorkspace::open(folder));
    const Services &services = workspace->services();
    Settings settings;
    settings.banner = Tr::tr("Simulated");
    settings.telemetry.readsBmcs = true; // There are none to read, but with no source the servers would be unwatched.
    FLEET_TRY(services.settings.save(settings));
    FLEET_TRY(importServers(*workspace, servers, seed));

    Ledger ledger(services.store, services.clock);
    FLEET_TRY(ledger.load());
    QList<Device> inService;
    for (const auto &imported : ledger.fleet().devices()) {
        Device &device = inService.emplace_back(*imported);
        device.lifecycle = Lifecycle::Available;
        device.observed = {.power = PowerState::On,
                           .gpuCount = kGpus,
                           .biosVersion = QString("2.%1.0").arg(inService.size() / 1000 % 4)};
        device.watch.isSeen = true;
    }
    ledger.putStatus({.at = ledger.now(), .validUntil = ledger.now()});
    return addSimulatedPast(
        ledger, services.settings, inService,
        {365 * 24h, std::llround(servers * kFaultsPerServerYear), Tr::tr("Part of a simulated year.")});
}

} // namespace fleet
