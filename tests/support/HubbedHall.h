#pragma once

#include "app/sim/Systems.h"
#include "tests/support/HubProcess.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"

namespace fleet::test {

/// Three servers in service under a real `fleet-hub`. The first is Acme's and the second Borealis's; the site Annex has
/// a fourth, which is only planned.
class HubbedHall : public ServedHall, public HubProcess {
public:
    explicit HubbedHall(const QByteArray &hubYaml = {})
        : ServedHall({.servers = 3, .isHealthy = true}), HubProcess(path("store"), path("hub.log")) {
        ctl({"settings", "set", "telemetry.interval", "1s"});
        ctl({"inventory", "import",
             save(path("running.csv"), contentsOf(path("hall/inventory.csv")).replace(",planned,", ",active,"))});
        ctl({"adopt", "--all", "--wait"});
        ctl({"inventory", "import",
             save(path("more.csv"),
                  "name,site,role,tenant\ngpu-a01-1,Sim Hall 1,server,Acme\ngpu-a01-2,Sim Hall 1,server,Borealis\n"
                  "annex-1,Annex,server,\n")});
        save(path("store/hub.yaml"), hubYaml);
        startHub();
    }
    /// Over another hall, all of it still planned.
    explicit HubbedHall(const sim::HallOptions &hall) : ServedHall(hall), HubProcess(path("store"), path("hub.log")) {
        ctl({"inventory", "import", path("hall/inventory.csv"), path("hall/cables.csv")});
        startHub();
    }
    /// fleetctl on the replica of that name.
    [[nodiscard]] Ran on(const QString &replica, const QString &token, const QStringList &arguments) const {
        return fleetctl(path(replica), arguments + QStringList{"--json"},
                        {"FLEET_HUB=" + url(), "FLEET_TOKEN=" + token});
    }
};

} // namespace fleet::test
