#include "app/common/DemoHub.h"

#include "app/common/ReplicaWorkspace.h"
#include "backends/files/Files.h"
#include "backends/hub/HubStore.h"

namespace fleet {

Result<std::unique_ptr<DemoHub>> DemoHub::start(const DemoSite &site) {
    auto demo = std::make_unique<DemoHub>();
    demo->m_store = site.workspace().folder();
    FLEET_TRY(writeFile(demo->m_store + "/hub.yaml", "second_person: {bulk: 5}\n"));
    const QString program = QCoreApplication::applicationDirPath() + "/fleet-hub";
    QProcess &process = demo->m_process;
    process.setStandardErrorFile(demo->m_store + "/../hub.log");
    process.start(program, {"--store", demo->m_store, "--listen", "127.0.0.1:0", "--end-with-input"});
    while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
    }
    const auto port = readFile(demo->m_store + "/hub.port", 16);
    if (process.readLine().trimmed() != "ready" || !port) {
        const auto said = readFile(demo->m_store + "/../hub.log", 1 << 20);
        return Error{ErrorKind::Usage,
                     Tr::tr("The hub did not start: %1")
                         .arg(said && !said->isEmpty() ? QString::fromUtf8(*said) : process.errorString()),
                     Tr::tr("Check that %1 is installed.").arg(program)};
    }
    demo->m_url = "http://127.0.0.1:" + QString::fromLatin1(port->trimmed());
    return demo;
}

DemoHub::~DemoHub() {
    m_process.kill();
    m_process.waitForFinished();
}

Result<Secret> DemoHub::tokenFor(const QString &name, const QString &role) const {
    HubStore store(m_store);
    FLEET_TRY(store.open());
    FLEET_ASSIGN(Grant grant, Grant::of(name, role, {}, {}));
    return store.issue(grant, 24h * 7, false, systemClock().now());
}

Result<std::unique_ptr<LocalWorkspace>> DemoHub::openReplica(const QString &name, const QString &role) const {
    FLEET_ASSIGN(const Secret token, tokenFor(name, role));
    FLEET_ASSIGN(auto workspace, openWorkspace(m_store + "/../" + name, {m_url, token}));
    FLEET_TRY(workspace->hub()->sync({}));
    return workspace;
}

} // namespace fleet
