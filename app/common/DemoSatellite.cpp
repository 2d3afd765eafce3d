#include "app/common/DemoSatellite.h"

#include "backends/files/Files.h"
#include "models/journal/Replica.h"
#include "models/operations/Importing.h"
#include "models/operations/Intents.h"

namespace fleet {

Result<std::unique_ptr<DemoSatellite>> DemoSatellite::start(const DemoHub &hub) {
    auto demo = std::make_unique<DemoSatellite>();
    const QTemporaryDir &folder = demo->m_folder;
    FLEET_TRY(demo->m_simulator.start("fleet-sim", {"--dir", folder.filePath("hall"), "--nodes", "4", "--healthy"},
                                      folder.filePath("sim.log")));
    FLEET_TRY(demo->fillStore());
    FLEET_ASSIGN(const Secret token, hub.tokenFor("edge", "satellite", {kSite}));
    FLEET_TRY(writeFile(folder.filePath("store/hub.token"), token.reveal().toUtf8()));
    FLEET_TRY(writeFile(folder.filePath("store/hub.yaml"),
                        "satellite: {token: 'file:hub.token', share: [jobs, readings, charts]}\n"));
    FLEET_TRY(demo->m_satellite.start(
        "fleet-hub",
        {"--store", folder.filePath("store"), "--listen", "127.0.0.1:0", "--satellite", "--hub", hub.url()},
        folder.filePath("hub.log")));
    return demo;
}

Result<> DemoSatellite::fillStore() const {
    FLEET_ASSIGN(const auto workspace, LocalWorkspace::open(m_folder.filePath("store")));
    FLEET_ASSIGN(const QByteArray yaml, readFile(m_folder.filePath("hall/site.yaml"), kMaxSheetBytes));
    FLEET_TRY(writeFile(m_folder.filePath("store/site.yaml"), yaml));
    // Its servers get names of their own, by which only their BMCs can still be found.
    FLEET_ASSIGN(const SettingsPointer loaded, workspace->services().settings.load());
    Settings settings = *loaded;
    settings.ssh = {};
    settings.schedulers.clear();
    settings.telemetry.metrics = MetricsRoute::Off;
    settings.telemetry.readsKernelLog = false;
    FLEET_TRY(workspace->services().settings.save(settings));

    const QString inventory = m_folder.filePath("hall/inventory.csv");
    FLEET_ASSIGN(QByteArray rows, readFile(inventory, kMaxSheetBytes));
    rows.replace("Sim Hall 1", kSite).replace("gpu-a01", "edge-e01").replace("-a01", "-e01").replace(",A01,", ",E01,");
    FLEET_TRY(writeFile(inventory, rows));
    FLEET_ASSIGN(const Sheet sheet, workspace->readSheet(inventory));
    FLEET_ASSIGN(const ColumnMapping mapping, ColumnMapping::guess(sheet));
    FLEET_ASSIGN(const ImportTable table, ImportTable::from(sheet, mapping));
    FLEET_TRY(runImport(*workspace, {.tables = {table}, .areRunning = true}));

    Replica replica(workspace->services().store);
    FLEET_TRY(replica.catchUp());
    QList<Action> adoptions;
    for (const QString &id : candidatesFor(ActionKind::Adopt, replica.fleet())) {
        adoptions.append(makeIntent({ActionKind::Adopt, workspace->actor()}, replica.fleet().devices().find(id),
                                    systemClock().now()));
    }
    return workspace->submit(adoptions);
}

} // namespace fleet
