#pragma once

#include "app/hub/Api.h"
#include "app/hub/Courier.h"
#include "backends/files/Files.h"

#include <thread>

namespace fleet::hub {

/// A hub at work: its engine, its server, its webhooks and its ticket desks, each on threads of its own.
class Service {
public:
    using Log = std::function<void(const QString &)>;

    /// Options that name no certificate take hub.yaml's.
    static Result<std::unique_ptr<Service>> start(const QString &folder, ServerOptions options, const Log &log);
    Service(std::unique_ptr<Hub> hub, Log log);
    /// Answers what has been asked, and leaves every run ready to be resumed.
    ~Service();
    Q_DISABLE_COPY_MOVE(Service)

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] Hub &hub() const { return *m_hub; }

private:
    void runEngine(const std::stop_token &stop);
    void repeat(Duration pause, const std::function<Result<>()> &work);
    void nudge();

    std::unique_ptr<Hub> m_hub;
    Log m_log;
    FileLock m_hubLock;
    Api m_api;
    EngineLoop m_loop;
    Courier m_courier;
    std::mutex m_serving;
    std::unique_ptr<HttpServer> m_server;
    int m_port = 0;
    std::vector<std::jthread> m_threads;
};

} // namespace fleet::hub
