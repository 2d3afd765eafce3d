#pragma once

#include "app/hub/Api.h"
#include "app/hub/Courier.h"
#include "app/hub/Duties.h"
#include "app/hub/SignalDoor.h"
#include "backends/files/Files.h"

namespace fleet::hub {

class LogShipper;

/// A hub at work: its engine, its server and its duties, each on threads of its own.
class Service {
public:
    using Log = Duties::Log;

    /// Options that name no certificate take hub.yaml's. `hubUrl` makes it a satellite, in place of hub.yaml's.
    static Result<std::unique_ptr<Service>> start(const QString &folder, ServerOptions options, const Log &log,
                                                  const std::optional<QString> &hubUrl = {});

    Service(std::unique_ptr<Hub> hub, const Log &log);
    /// Answers what has been asked, and leaves every run ready to be resumed.
    ~Service();
    Q_DISABLE_COPY_MOVE(Service)

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] Hub &hub() const { return *m_hub; }

private:
    void startUpkeep();
    void startExports();
    Result<> startUplink();
    void runEngine(const std::stop_token &stop);
    Result<> runEngineIfOurs(const std::stop_token &stop);
    Result<> tellFollowers();
    void nudge();

    std::unique_ptr<Hub> m_hub;
    std::shared_ptr<LogShipper> m_logs;
    Log m_log;
    FileLock m_hubLock;
    Api m_api;
    EngineLoop m_loop;
    Courier m_courier;
    SignalDoor m_door;
    std::mutex m_serving;
    std::unique_ptr<HttpServer> m_server;
    int m_port = 0;
    std::shared_ptr<void> m_worker;
    Duties m_duties;
    std::jthread m_engine;
};

/// Carries out Temporal's tasks for the store's hub, until it is stopped.
Result<> work(const QString &folder, const Duties::Log &log, const std::function<void()> &onReady,
              const std::stop_token &stop);

} // namespace fleet::hub
