#pragma once

#include "app/sim/Simulator.h"
#include "tests/support/Programs.h"
#include "tests/support/Rig.h"

namespace fleet::test {

/// A simulator in real time, and a store folder with its site.yaml, for tests of the programs themselves.
class ServedHall {
public:
    explicit ServedHall(const sim::HallOptions &hall, Duration latency = {}) : ServedHall(latency) {
        must(simulator.serveHall(hall));
        copySettings();
    }
    explicit ServedHall(const QString &capture) : ServedHall(Duration{}) {
        must(simulator.serveCapture(capture));
        copySettings();
    }

    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }
    [[nodiscard]] Effects effects() const { return effectsIn(path("hall")); }
    [[nodiscard]] QStringList login() const {
        return {"FLEET_BMC_USER=" + QString(sim::kFactoryUser), "FLEET_BMC_PASSWORD=" + simulator.factoryPassword()};
    }

    /// Runs fleetctl with --json and the factory login.
    // NOLINTNEXTLINE(readability-make-member-function-const): it changes the store.
    Ran ctl(const QStringList &arguments) {
        return fleetctl(path("store"), arguments + QStringList{"--json"}, login());
    }
    /// `fleetctl bmc COMMAND` for one of the hall's BMCs.
    Ran bmc(const QString &command, const QString &node, const QStringList &more = {}) {
        return ctl(QStringList{"bmc", command, simulator.addressOf(node)} + more +
                   QStringList{"--fingerprint", simulator.fingerprintOf(node)});
    }
    Ran importInventory() { return ctl({"inventory", "import", path("hall/inventory.csv")}); }

private:
    explicit ServedHall(Duration latency)
        : simulator({.folder = path("hall"), .latency = latency, .bootTime = 300ms}) {}
    void copySettings() const { save(path("store/site.yaml"), contentsOf(path("hall/site.yaml"))); }

    QTemporaryDir m_folder;

public:
    sim::Simulator simulator;
};

} // namespace fleet::test
