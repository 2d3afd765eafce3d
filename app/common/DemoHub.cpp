#include "app/common/DemoHub.h"

#include "app/common/ReplicaWorkspace.h"
#include "backends/files/Files.h"
#include "backends/hub/HubStore.h"
#include "models/journal/Replica.h"

namespace fleet {

Result<std::unique_ptr<DemoHub>> DemoHub::start(const DemoSite &site) {
    auto demo = std::make_unique<DemoHub>();
    demo->m_store = site.workspace().folder();
    FLEET_ASSIGN(const QByteArray simulator, readFile(site.hallFolder() + "/control-url", 1024));
    demo->m_inbox = QString::fromUtf8(simulator).trimmed() + "/inbox";
    FLEET_TRY(writeFile(demo->m_store + "/routing.key", "simulated\n"));
    FLEET_TRY(writeFile(
        demo->m_store + "/hub.yaml",
        QString("second_person: {bulk: 5}\nwebhooks: {allow: ['%1']}\n"
                "tickets: [{name: sim-pager, kind: pagerduty, url: '%1', secret: 'file:routing.key', poll: 5s}]\n")
            .arg(demo->m_inbox)
            .toUtf8()));
    FLEET_TRY(demo->m_process.start("fleet-hub", {"--store", demo->m_store, "--listen", "127.0.0.1:0"},
                                    demo->m_store + "/../hub.log"));
    FLEET_ASSIGN(const QByteArray port, readFile(demo->m_store + "/hub.port", 16));
    demo->m_url = "http://127.0.0.1:" + QString::fromLatin1(port.trimmed());
    return demo;
}

Result<Secret> DemoHub::tokenFor(const QString &name, const QString &role, const QStringList &sites) const {
    HubStore store(m_store);
    FLEET_TRY(store.open());
    FLEET_ASSIGN(Grant grant, Grant::of(name, role, {}, sites));
    return store.issue(grant, 24h * 7, false, systemClock().now());
}

Result<std::unique_ptr<LocalWorkspace>> DemoHub::openReplica(const QString &name, const QString &role) const {
    FLEET_ASSIGN(const Secret token, tokenFor(name, role));
    FLEET_ASSIGN(auto workspace, openWorkspace(m_store + "/../" + name, {m_url, token}));
    FLEET_TRY(workspace->hub()->sync({}));
    return workspace;
}

Result<> DemoHub::furnish(Workspace &admin) const {
    FLEET_TRY(admin.hub()->call("POST", "/v1/webhooks", {{"url", m_inbox + "/events"}}, {}));
    Replica replica(admin.services().store);
    FLEET_TRY(replica.catchUp());
    const Instant now = systemClock().now();
    const Instant tomorrow = std::chrono::floor<std::chrono::hours>(now) + 24h;
    QList<Action> plans;
    for (const auto &device : replica.fleet().devices()) {
        if (device->isServer() && device->isWithCustomer() && plans.size() < 3) {
            plans.append(makeIntent({ActionKind::PlanMaintenance, admin.actor(), Tr::tr("A firmware update"),
                                     TimeWindow{tomorrow, tomorrow + 2h}.text()},
                                    device.get(), now));
        }
    }
    return admin.submit(plans);
}

} // namespace fleet
