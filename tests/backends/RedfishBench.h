#pragma once

#include "app/sim/Simulator.h"
#include "app/sim/hall/VendorTrees.h"
#include "backends/redfish/RedfishConnector.h"
#include "tests/support/Rig.h"
#include "tests/support/Testing.h"

namespace fleet::test {

/// One simulated BMC, and every request that has reached it.
class RedfishBench {
public:
    explicit RedfishBench(const sim::Model &model, const std::optional<sim::Quirks> &quirks = {})
        : m_simulator({.folder = m_folder.path()}, clock), connector(clock, nullptr) {
        const sim::Unit unit{.model = &model, .name = "n", .serial = "SERIAL1", .seed = 2, .isRunning = true};
        must(m_simulator.serveTree("n", sim::treeOf(unit), quirks.value_or(sim::quirksOf(unit))));
        target = {.address = m_simulator.addressOf("n"), .pin = m_simulator.fingerprintOf("n"), .isReadOnly = false};
        intercept([](const sim::Request &request, sim::SimulatedBmc &bmc) { return bmc.handle(request); });
    }

    void intercept(const Rig::Intercept &handler) {
        withNode([&](sim::Simulator::Node &node) {
            node.intercept = [this, handler](const sim::Request &request, sim::SimulatedBmc &bmc) {
                m_requests.append(request);
                return handler(request, bmc);
            };
        });
    }
    void withNode(const std::function<void(sim::Simulator::Node &)> &work) { m_simulator.with("n", work); }
    void with(const std::function<void(sim::SimulatedBmc &)> &work) {
        withNode([&work](sim::Simulator::Node &node) { work(node.bmc()); });
    }
    void replaceCertificate(const sim::TlsIdentity &identity) {
        withNode([&identity](sim::Simulator::Node &node) {
            node.endpoint->identity = identity;
            ++node.endpoint->generation;
        });
    }
    /// Those since the last call, optionally of one method.
    QList<sim::Request> takeRequests(const QByteArray &method = {}) {
        QList<sim::Request> taken;
        withNode([&](sim::Simulator::Node &) { taken = std::exchange(m_requests, {}); });
        taken.removeIf(
            [&method](const sim::Request &request) { return !method.isEmpty() && request.method != method; });
        return taken;
    }
    qsizetype openSessions() {
        qsizetype open = 0;
        with([&open](sim::SimulatedBmc &bmc) { open = bmc.openSessions(); });
        return open;
    }
    [[nodiscard]] Credential credential() const { return {sim::kFactoryUser, Secret(m_simulator.factoryPassword())}; }
    [[nodiscard]] QString file(const QString &name) const { return m_folder.filePath(name); }
    std::unique_ptr<BmcConnection> signIn() {
        auto bmc = connector.connect(target);
        must(bmc->login(credential(), {}));
        takeRequests();
        return bmc;
    }

    FakeClock clock;

private:
    QTemporaryDir m_folder;
    QList<sim::Request> m_requests;
    sim::Simulator m_simulator;

public:
    RedfishConnector connector;
    BmcTarget target;
};

} // namespace fleet::test
