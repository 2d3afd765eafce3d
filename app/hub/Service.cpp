#include "app/hub/Service.h"

#include "app/hub/FileMirror.h"
#include "app/hub/KustoDesk.h"
#include "app/hub/ScaleOut.h"
#include "app/hub/Shipping.h"
#include "app/hub/TicketDesk.h"
#include "app/hub/Uplink.h"
#include "backends/sql/EngineLock.h"
#include "models/engine/StepTicket.h"

#include <QScopeGuard>

namespace fleet::hub {
namespace {

/// Before anything reads the settings, and from then on.
Result<> startMirroring(Hub &hub, Duties &duties) {
    if (hub.workspace().database().isShared()) {
        FLEET_TRY(mirrorFiles(hub));
        duties.repeat(1s, [&hub] { return mirrorFiles(hub); });
    }
    return {};
}

Result<> sweep(Hub &hub) {
    FLEET_TRY(hub.store().removeBefore(KeptReply::kRecordKind, hub.now() - 24h));
    FLEET_TRY(hub.store().removeBefore(StepTicket::kRecordKind, hub.now() - 48h));
    FLEET_TRY(hub.store().removeBefore(ServiceState::kRecordKind, hub.now() - 1h));
    FLEET_TRY(hub.store().removeBefore(Errand::kRecordKind, hub.now() - 1min));
    return hub.store().removeBefore(ErrandReply::kRecordKind, hub.now() - 1min);
}

void signOff(Hub &hub) {
    std::ignore = hub.store().take<ServiceState>({"Hub@" + memberName(), "Worker@" + memberName()});
}

} // namespace

Result<std::unique_ptr<Service>> Service::start(const QString &folder, ServerOptions options, const Log &log,
                                                const std::optional<QString> &hubUrl) {
    FLEET_ASSIGN(auto opened, Hub::open(folder));
    FLEET_TRY(hubUrl ? opened->becomeSatellite(*hubUrl) : Result<>());
    auto service = std::make_unique<Service>(std::move(opened), log);
    Hub &hub = service->hub();
    SqlStore &database = hub.workspace().database();
    FLEET_ASSIGN(const bool isFree, database.isShared() ? true : EngineLock(database).tryLock());
    if (!service->m_hubLock.tryLock() || !isFree) {
        return Error{ErrorKind::Usage, Tr::tr("Another program runs the engine of %1.").arg(folder),
                     Tr::tr("Close that hub, console or \"fleetctl run\" first.")};
    }
    if (options.certificateFile.isEmpty()) {
        options.certificateFile = hub.settings().certificateFile;
        options.keyFile = hub.settings().keyFile;
    }
    options.maxConnections = hub.settings().limits.connections;

    FLEET_TRY(startMirroring(hub, service->m_duties));
    FLEET_ASSIGN(const bool isAuthority, hub.becomeAuthority());
    if (!isAuthority) {
        log(Tr::tr(
            "This store was made on another machine or at another path, so its engine is off. If the original is "
            "out of use, run \"fleetctl store confirm\" on it."));
    }
    FLEET_TRY(hub.snapshot());
    FLEET_ASSIGN(service->m_port, service->m_server->listen(options));

    FLEET_TRY(service->startUplink());
    FLEET_ASSIGN(service->m_worker, startTemporal(hub, service->m_duties, &service->m_loop));
    FLEET_TRY(startNats(hub, service->m_duties, service->m_door));
    FLEET_TRY(startRemoteWrite(hub, service->m_duties, service->m_api));
    service->startUpkeep();
    service->startExports();
    service->m_engine = std::jthread([self = service.get()](const std::stop_token &stop) { self->runEngine(stop); });
    return service;
}

Service::Service(std::unique_ptr<Hub> hub, const Log &log)
    : m_hub(std::move(hub)),
      m_logs(m_hub->settings().grafana.lokiUrl.isEmpty() ? nullptr : std::make_shared<LogShipper>(*m_hub)),
      m_log([log, logs = m_logs](const QString &line) {
          log(line);
          if (logs) {
              logs->takeOwn(line);
          }
      }),
      m_hubLock(m_hub->workspace().folder() + "/hub.lock"), m_api(*m_hub), m_loop(m_hub->engineServices()),
      m_courier(*m_hub), m_server(std::make_unique<HttpServer>(m_api)), m_duties(*m_hub, m_log) {
    m_hub->wakeEngine = [this] { m_loop.wake(); };
    m_api.log = m_log;
}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading the value of a failed Result throws.
Service::~Service() {
    m_hub->stopping.request_stop();
    {
        std::unique_lock lock(m_serving);
        const auto server = std::move(m_server);
        lock.unlock();
    }
    m_engine = {};
    m_duties.stop();
    m_worker.reset();
    m_courier.waitForDone();
    if (m_hub->isAuthority()) {
        std::ignore = m_hub->saveCheckpoints();
        signOff(*m_hub);
    }
}

void Service::nudge() {
    const std::scoped_lock lock(m_serving);
    if (m_server) {
        m_server->nudge();
    }
}

Result<> Service::tellFollowers() {
    FLEET_ASSIGN(const bool hasChanged, m_hub->noteChanges());
    if (hasChanged) {
        nudge();
    }
    return {};
}

void Service::startUpkeep() {
    Hub &hub = *m_hub;
    const bool isShared = hub.workspace().database().isShared();
    m_duties.repeat(1s, [&hub] { return hub.isAuthority() ? hub.saveCheckpoints() : Result<>(); });
    m_duties.repeat(10min, [&hub] { return sweep(hub); });
    m_duties.report("Hub@" + memberName(), 1s, [&hub, port = m_port, isShared]() -> Result<QString> {
        FLEET_TRY(hub.checkAuthority());
        return QStringList{hub.isLeading() && hub.hasEngine() ? Tr::tr("Runs the engine") : Tr::tr("Stands by"),
                           isShared ? "PostgreSQL" : "SQLite", Tr::tr("port %1").arg(port)}
            .join(" · ");
    });
    m_duties.repeat(200ms, [this, &hub, told = qint64{-1}]() mutable -> Result<> {
        FLEET_TRY(hub.chronicle());
        if (std::exchange(told, hub.lastNotice()) != hub.lastNotice()) {
            nudge();
        }
        return hub.isLeading() ? m_courier.advance() : Result<>();
    });
    if (isShared) {
        m_duties.repeat(50ms, [this] { return tellFollowers(); });
        m_duties.repeat(100ms, [&hub, desk = std::make_shared<ErrandDesk>(hub)]() -> Result<> {
            FLEET_ASSIGN(const QList<Errand> errands, hub.isLeading() ? errandsFor(hub, {}) : QList<Errand>());
            desk->begin(errands);
            return deliver(hub, {}, desk->takeReplies());
        });
    }
}

void Service::startExports() {
    Hub &hub = *m_hub;
    for (const TicketSetting &setting : hub.settings().tickets) {
        m_duties.repeat(std::clamp<Duration>(setting.poll, 50ms, 1s),
                        [&hub, desk = std::make_shared<TicketDesk>(hub, setting)] {
                            return hub.isLeading() ? desk->advance() : Result<>();
                        });
    }
    for (const KustoSetting &setting : hub.settings().kusto) {
        m_duties.lead("Kusto " + setting.tenant, setting.interval,
                      [desk = std::make_shared<KustoDesk>(hub, setting)] { return desk->advance(); });
    }
    if (m_logs) {
        hub.tap().onLines = [logs = m_logs.get()](const SignalReport &report) { logs->take(report); };
        m_duties.share("Loki", 1s, [logs = m_logs] { return logs->advance(); });
    }
    if (!hub.settings().grafana.tempoUrl.isEmpty()) {
        m_duties.lead("Tempo", 1s, [traces = std::make_shared<TraceShipper>(hub)] { return traces->advance(); });
    }
}

Result<> Service::startUplink() {
    Hub &hub = *m_hub;
    if (hub.settings().satellite.hub.isEmpty()) {
        return {};
    }
    FLEET_ASSIGN(const HubTransport transport, transportToHub(hub));
    m_duties.lead("Uplink", 250ms, [&hub, uplink = std::make_shared<Uplink>(hub, transport)]() -> Result<QString> {
        for (qint64 backlog = 1; backlog > 0 && !hub.stopping.stop_requested();) {
            FLEET_ASSIGN(backlog, uplink->exchange(hub.stopping.get_token()));
        }
        return hub.settings().satellite.hub;
    });
    return {};
}

Result<> Service::runEngineIfOurs(const std::stop_token &stop) {
    FLEET_ASSIGN(const bool isAuthority, m_hub->isAuthority() ? true : m_hub->becomeAuthority());
    EngineLock lock(m_hub->workspace().database());
    FLEET_ASSIGN(const bool isOurs, isAuthority ? lock.tryLock() : false);
    if (!isOurs) {
        return {};
    }
    m_hub->setHasEngine(true);
    const auto leave = qScopeGuard([this] {
        m_hub->setHasEngine(false);
        m_door.engineStopped();
    });
    QString said;
    const auto afterTick = [&](const Engine &engine) {
        const QString problem = engine.settingsProblem().value_or(Error{}).text();
        if (std::exchange(said, problem) != problem && !problem.isEmpty()) {
            m_log(Tr::tr("Work is paused until the settings can be read. %1").arg(problem));
        }
        std::ignore = tellFollowers();
        if (const auto settings = m_hub->settings().nats.url.isEmpty() ? Error{} : m_hub->services().settings.load();
            settings && problem.isEmpty() && m_door.afterTick(engine, *settings)) {
            m_loop.wake();
        }
        // When a site changes hands, the engine starts again with the sites that are now its own.
        const auto sites = SatelliteSites::read(m_hub->services().store);
        return !lock.isLost() && m_hub->isAuthority() &&
               (!sites || sites->byId.keys() == engine.fleet().satelliteSites.keys());
    };
    Result<> ran = m_loop.run(stop, afterTick, Signals::Collected);
    if (lock.isLost()) {
        m_log(Tr::tr("This hub's lease on the engine has lapsed, so it stands by."));
        return {};
    }
    return ran;
}

void Service::runEngine(const std::stop_token &stop) {
    QString said;
    for (Duration pause = 0ms; systemClock().sleep(pause, stop);) {
        const Result<> ran = runEngineIfOurs(stop);
        pause = 500ms;
        if (!ran) { // A full disk, say. It starts afresh from the store, as after a crash.
            if (std::exchange(said, ran.error().text()) != ran.error().text()) {
                m_log(Tr::tr("The engine has stopped. %1").arg(said));
            }
            pause = m_hub->workspace().database().isShared() ? 2s : 10s;
        } else {
            said.clear();
        }
    }
}

Result<> work(const QString &folder, const Duties::Log &log, const std::function<void()> &onReady,
              const std::stop_token &stop) {
    FLEET_ASSIGN(const auto hub, Hub::open(folder));
    if (hub->settings().temporal.address.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("A worker needs Temporal."),
                     Tr::tr("Give temporal.address in hub.yaml.")};
    }
    {
        Duties duties(*hub, log);
        FLEET_TRY(startMirroring(*hub, duties));
        FLEET_ASSIGN(const auto worker, startTemporal(*hub, duties, nullptr));
        onReady();
        while (systemClock().sleep(1h, stop)) {
        }
        hub->stopping.request_stop();
    }
    signOff(*hub);
    return {};
}

} // namespace fleet::hub
