#pragma once

#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/hall/Hall.h"
#include "app/sim/server/Ports.h"

#include <QFile>

#include <map>
#include <mutex>

namespace fleet::sim {

class Plant;
class Systems;

struct SimulatorOptions {
    QString folder;
    int firstPort = 0; ///< 0 for any free ports.
    Duration latency{};
    Duration bootTime = 1500ms;
    /// How long a test job takes. Unless it is given, 200 ms; or in a lived-in hall, 2 to 3 s.
    std::optional<Duration> testTime;
};

/// BMCs on loopback, each on its own port with its own certificate. A hall also has its servers' own systems and Slurm.
class Simulator {
public:
    /// Brings a tree's faults and log up to date, and if asked its readings too.
    using Refresh = std::function<void(Tree &, bool withReadings)>;

    /// One BMC. Once it serves, touch it only inside with().
    struct Node {
        std::shared_ptr<Endpoint> endpoint;
        int port = 0;
        /// Stands between the network and the BMC, so that a test can watch, change or lose requests and replies.
        std::function<Response(const Request &, SimulatedBmc &)> intercept;

        /// Built at first use: a large hall is mostly never asked anything.
        SimulatedBmc &bmc();
        std::function<std::unique_ptr<SimulatedBmc>()> build;
        std::unique_ptr<SimulatedBmc> built;
        Refresh refresh;
    };

    explicit Simulator(SimulatorOptions options, const Clock &clock = systemClock());
    ~Simulator();
    Q_DISABLE_COPY_MOVE(Simulator)

    /// Serves a hall, and writes its files.
    Result<> serveHall(const HallOptions &options);
    /// Serves one tree under `name`.
    Result<> serveTree(const QString &name, const Tree &tree, const Quirks &quirks = {});
    /// Serves a capture, and writes the files that a store needs to enrol it.
    Result<> serveCapture(const QString &path);

    [[nodiscard]] const Hall &hall() const { return m_hall; }
    [[nodiscard]] const QString &factoryPassword() const { return m_password; }
    [[nodiscard]] QString addressOf(const QString &name) const;
    [[nodiscard]] QString fingerprintOf(const QString &name);
    void with(const QString &name, const std::function<void(Node &)> &work);
    /// The server is off, and has a BMC fresh from the factory, with another port and certificate.
    Result<> replaceBoard(const QString &name, const QString &serial);
    /// Once a hall is served. Include app/sim/Systems.h to use it.
    [[nodiscard]] Systems &systems() { return *m_systems; }
    /// Once a hall with systems is served. Include app/sim/plant/Plant.h to use it.
    Plant &plant() { return *m_plant; }
    /// Serves a BMC at a further address of this machine.
    Result<> listenAlso(const QString &name, const QString &address, int port);

private:
    Result<> servePlant();
    Result<int> serve(const QString &name, std::function<Tree()> tree, Quirks quirks, bool isDead,
                      Refresh refresh = {});
    Result<> serveSystems();
    [[nodiscard]] const Unit &unitNamed(const QString &name) const;
    [[nodiscard]] Refresh refreshOf(const Unit &unit) const;
    Result<> openEffects();
    void record(const QString &node, const QString &effect);
    void onBmcEffect(const QString &node, const QString &effect);

    SimulatorOptions m_options;
    const Clock &m_clock;
    QString m_password;
    Hall m_hall;
    Ports m_ports{m_options.firstPort};
    std::mutex m_effectsMutex;
    QFile m_effects;
    std::unique_ptr<Systems> m_systems;
    std::unique_ptr<Plant> m_plant;
    std::map<QString, Node> m_nodes;
    HttpServer m_server; // Last, so that it stops before what its handlers use is gone.
};

} // namespace fleet::sim
