#include "app/hub/Service.h"

#include "app/hub/TicketDesk.h"

namespace fleet::hub {

Result<std::unique_ptr<Service>> Service::start(const QString &folder, ServerOptions options, const Log &log) {
    FLEET_ASSIGN(auto opened, Hub::open(folder));
    auto service = std::make_unique<Service>(std::move(opened), log);
    Hub &hub = service->hub();
    if (!service->m_hubLock.tryLock() || !FileLock(hub.workspace().lockPath()).tryLock()) {
        return Error{ErrorKind::Usage, Tr::tr("Another program runs the engine of %1.").arg(folder),
                     Tr::tr("Close that hub, console or \"fleetctl run\" first.")};
    }
    if (options.certificateFile.isEmpty()) {
        options.certificateFile = hub.settings().certificateFile;
        options.keyFile = hub.settings().keyFile;
    }
    options.maxConnections = hub.settings().limits.connections;
    FLEET_ASSIGN(const bool isAuthority, hub.becomeAuthority());
    if (!isAuthority) {
        log(Tr::tr(
            "This store was made on another machine or at another path, so its engine is off. If the original is "
            "out of use, run \"fleetctl store confirm\" on it."));
    }
    FLEET_TRY(hub.snapshot());
    FLEET_ASSIGN(service->m_port, service->m_server->listen(options));

    Service *const self = service.get();
    self->m_threads.emplace_back([self](const std::stop_token &stop) { self->runEngine(stop); });
    self->repeat(1s, [&hub] { return hub.isAuthority() ? hub.saveCheckpoints() : Result<>(); });
    self->repeat(1h, [&hub] { return hub.store().removeBefore(KeptReply::kRecordKind, hub.now() - 24h); });
    self->repeat(200ms, [self, &hub, told = qint64{-1}]() mutable -> Result<> {
        FLEET_TRY(hub.chronicle());
        if (std::exchange(told, hub.lastNotice()) != hub.lastNotice()) {
            self->nudge();
        }
        return hub.isAuthority() ? self->m_courier.advance() : Result<>();
    });
    for (const TicketSetting &setting : hub.settings().tickets) {
        self->repeat(std::clamp<Duration>(setting.poll, 50ms, 1s),
                     [&hub, desk = std::make_shared<TicketDesk>(hub, setting)] {
                         return hub.isAuthority() ? desk->advance() : Result<>();
                     });
    }
    return service;
}

Service::Service(std::unique_ptr<Hub> hub, Log log)
    : m_hub(std::move(hub)), m_log(std::move(log)), m_hubLock(m_hub->workspace().folder() + "/hub.lock"), m_api(*m_hub),
      m_loop(m_hub->services()), m_courier(*m_hub), m_server(std::make_unique<HttpServer>(m_api)) {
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
    for (std::jthread &thread : m_threads) {
        thread.request_stop();
    }
    m_threads.clear();
    m_courier.waitForDone();
    if (m_hub->isAuthority()) {
        std::ignore = m_hub->saveCheckpoints();
    }
}

void Service::nudge() {
    const std::scoped_lock lock(m_serving);
    if (m_server) {
        m_server->nudge();
    }
}

void Service::repeat(Duration pause, const std::function<Result<>()> &work) {
    m_threads.emplace_back([this, pause, work](const std::stop_token &stop) {
        QString said;
        do {
            const Result<> done = work();
            const QString problem = done ? QString() : done.error().text();
            if (std::exchange(said, problem) != problem && !done) {
                m_log(problem);
            }
        } while (systemClock().sleep(pause, stop));
    });
}

void Service::runEngine(const std::stop_token &stop) {
    QString said;
    const auto afterTick = [&](const Engine &engine) {
        const QString problem = engine.settingsProblem().value_or(Error{}).text();
        if (std::exchange(said, problem) != problem && !problem.isEmpty()) {
            m_log(Tr::tr("Work is paused until the settings can be read. %1").arg(problem));
        }
        if (const auto changed = m_hub->noteChanges(); changed && *changed) {
            nudge();
        }
        return true;
    };
    for (Duration pause = 0ms; systemClock().sleep(pause, stop);) {
        pause = 500ms;
        const Result<bool> isAuthority = m_hub->isAuthority() ? true : m_hub->becomeAuthority();
        Result<> ran = isAuthority ? Result<>() : isAuthority.error();
        if (isAuthority && *isAuthority) {
            const FileLock lock(m_hub->workspace().lockPath());
            ran = lock.tryLock() ? m_loop.run(stop, afterTick, Signals::Collected) : Result<>();
        }
        if (!ran) { // A full disk, say. It starts afresh from the store, as after a crash.
            m_log(Tr::tr("The engine has stopped. %1").arg(ran.error().text()));
            pause = 10s;
        }
    }
}

} // namespace fleet::hub
