#include "app/common/DemoSite.h"

#include "backends/files/Files.h"
#include "models/journal/Replica.h"
#include "models/operations/FloorWork.h"
#include "models/operations/Importing.h"
#include "models/operations/IncidentWork.h"
#include "models/operations/Intents.h"
#include "models/operations/SavedFilters.h"

namespace fleet {

Result<std::unique_ptr<DemoSite>> DemoSite::start(int servers, bool isWatched, bool hasSystems) {
    auto demo = std::make_unique<DemoSite>();
    if (!demo->m_folder.isValid()) {
        return Error{ErrorKind::Storage,
                     Tr::tr("The demo's folder cannot be made: %1.").arg(demo->m_folder.errorString()),
                     Tr::tr("Check the temporary folder.")};
    }
    FLEET_TRY(demo->startSimulator(servers, isWatched, hasSystems));
    FLEET_ASSIGN(demo->m_workspace, LocalWorkspace::open(demo->m_folder.filePath("store")));
    FLEET_TRY(demo->fillStore(isWatched));
    return demo;
}

Result<> DemoSite::startSimulator(int servers, bool isWatched, bool hasSystems) {
    return m_simulator.start(
        "fleet-sim",
        QStringList{"--dir", hallFolder(), "--nodes", QString::number(servers), "--lived-in"} +
            (isWatched ? QStringList{"--fault-every", "40s"} : QStringList{"--test-time", "400ms"}) +
            (hasSystems ? QStringList{"--systems"} : QStringList()),
        m_folder.filePath("sim.log"));
}

Result<> DemoSite::fillStore(bool isWatched) {
    const QDir hall(hallFolder());
    const Services &services = m_workspace->services();
    FLEET_ASSIGN(const QByteArray settings, readFile(hall.filePath("site.yaml"), kMaxSheetBytes));
    FLEET_TRY(writeFile(m_workspace->folder() + "/site.yaml", settings));
    if (!isWatched) {
        FLEET_ASSIGN(const SettingsPointer loaded, services.settings.load());
        Settings hurried = *loaded;
        hurried.burnIn.pollInterval = 100ms;
        FLEET_TRY(services.settings.save(hurried));
    }

    ImportRequest request;
    for (const char *name : {"racks.csv", "inventory.csv", "cables.csv"}) {
        FLEET_ASSIGN(const Sheet sheet, m_workspace->readSheet(hall.filePath(name)));
        FLEET_ASSIGN(const ColumnMapping mapping, ColumnMapping::guess(sheet));
        FLEET_ASSIGN(request.tables.emplace_back(), ImportTable::from(sheet, mapping));
    }
    FLEET_TRY(runImport(*m_workspace, request));
    FLEET_TRY(saveFilter(services.store, Tr::tr("Free for a tenant"), "server:yes schedulable:yes custody:provider"));
    FLEET_TRY(saveTenant(*m_workspace, {.name = "Aurora Labs", .policy = TenantPolicy::Drain, .sla = 4h}));
    FLEET_TRY(saveTenant(*m_workspace, {.name = "Helix Bio", .policy = TenantPolicy::Ask, .sla = 8h}));
    FLEET_TRY(saveTenant(*m_workspace, {.name = "Tessellate AI", .policy = TenantPolicy::Drain, .sla = 12h}));
    FLEET_TRY(services.settings.saveRules("# In the demo, faults that pass are forgotten sooner than usual.\n"
                                          "rules:\n"
                                          "  - {name: link-flap, clears_after: 2m}\n"
                                          "  - {name: thermal-throttle, clears_after: 1m}\n"
                                          "  - {name: xid-application, clears_after: 3m}\n"
                                          "  - {name: nvlink-errors, clears_after: 3m}\n"));
    return replayHistory();
}

Result<> DemoSite::replayHistory() {
    Replica replica(m_workspace->services().store);
    const FleetState &fleet = replica.fleet();
    FLEET_ASSIGN(const QByteArray history, readFile(hallFolder() + "/history.jsonl", kMaxSheetBytes));
    const auto intent = [this](ActionKind kind, const Device *device, const QString &reason) {
        return makeIntent({.kind = kind, .actor = m_workspace->actor(), .reason = reason, .expiresAfter = 24h}, device,
                          m_workspace->services().clock.now());
    };
    const auto pastIntents = [&](bool onHardware) {
        QList<Action> intents;
        for (const QByteArray &line : history.split('\n')) {
            const QJsonObject past = QJsonDocument::fromJson(line).object();
            const auto kind = parseEnum<ActionKind>(past[u"kind"].toString());
            const auto device = fleet.findDevice(past[u"node"].toString());
            if (kind && device && (traitsOf(*kind).reach != Reach::Records) == onHardware) {
                intents.append(intent(*kind, *device, past[u"reason"].toString()));
            }
        }
        return intents;
    };
    FLEET_TRY(replica.catchUp());
    FLEET_TRY(stockSpares(*m_workspace, fleet, fleet.sites.at(0).id,
                          {{"1650424900117", "gpu", "H100 80GB HBM3", "Cage 2, bin 4"},
                           {"1650424900131", "gpu", "H100 80GB HBM3", "Cage 2, bin 4"},
                           {"S64HNN0X771204", "drive", "PM9A3", "Cage 2, bin 7"},
                           {"FN2419C0042", "fan", "80 mm dual rotor", "Cage 2, bin 1"}}));
    FLEET_TRY(recordFact(
        *m_workspace,
        {.kind = ActionKind::ShiftNote,
         .reason = Tr::tr("The new NVL72 rack is at the dock: receive it under Floor, and apply its plan under Site.")},
        nullptr));
    // Quarantines come first: what was asked for before a change of custody is refused.
    FLEET_TRY(m_workspace->decide(pastIntents(false), {}));
    FLEET_TRY(replica.catchUp());
    QList<Action> adoptions;
    for (const QString &id : candidatesFor(ActionKind::Adopt, fleet)) {
        adoptions.append(intent(ActionKind::Adopt, fleet.devices().find(id), {}));
    }
    return m_workspace->submit(adoptions + pastIntents(true));
}

QString DemoSite::newRackId(const FleetState &fleet) {
    for (int row = fleet.racks.size() - 1; row >= 0; --row) {
        const QString &id = fleet.racks.at(row).id;
        if (std::ranges::all_of(fleet.devicesIn(id),
                                [](const Device *device) { return device->lifecycle == Lifecycle::Planned; })) {
            return id;
        }
    }
    return {};
}

} // namespace fleet
