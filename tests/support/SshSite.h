#pragma once

#include "app/common/LocalWorkspace.h"
#include "app/sim/server/SshServer.h"
#include "models/journal/Replica.h"
#include "models/operations/Importing.h"
#include "tests/support/Inventory.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace fleet::test {

/// A store of running servers, `gpu-a01` and up, whose SSH servers answer as the test says.
class SshSite {
public:
    using Answer = std::function<sim::CommandResult(int node, const QString &line)>;

    /// Nodes count from 1. Those in `down` drop every connection, and those in `strangers` are not in known_hosts.
    SshSite(int count, const Answer &answer, const QList<int> &down = {}, const QList<int> &strangers = {})
        : workspace(must(LocalWorkspace::open(store()))) {
        QByteArray csv = "name,site,role,manufacturer,device_type,status,tenant,host_address\n";
        QByteArray known;
        for (int node = 1; node <= count; ++node) {
            const QByteArray port = QByteArray::number(must(
                server.listen(0, {[isDown = down.contains(node)] { return isDown ? std::nullopt : std::optional(1); },
                                  [this, answer, node](const QString &line) {
                                      ++commands;
                                      return answer(node, line);
                                  }})));
            csv += "gpu-a" + QByteArray::number(node).rightJustified(2, '0') +
                   ",Oslo,server,Acme,Box,active,,127.0.0.1:" + port + '\n';
            known += strangers.contains(node) ? QByteArray() : "[127.0.0.1]:" + port + ' ' + server.hostKey() + '\n';
        }
        save(store() + "/site_hosts", known);
        save(store() + "/key", server.clientKey());
        configure({});
        must(runImport(*workspace, {.tables = {tableOf(csv)}, .areRunning = true}));
    }

    [[nodiscard]] QString store() const { return m_folder.path(); }
    /// Writes site.yaml: the SSH settings, and `more`.
    void configure(const QByteArray &more) const {
        save(store() + "/site.yaml", "ssh: {user: fleet, key_file: key, known_hosts: site_hosts}\n" + more);
    }
    // NOLINTNEXTLINE(modernize-use-nodiscard): some are run for their effect.
    Ran ctl(const QStringList &arguments) const { return fleetctl(store(), arguments); }

private:
    QTemporaryDir m_folder;

public:
    std::atomic<int> commands = 0;
    sim::SshServer server{"fleet", "unused"};
    std::unique_ptr<LocalWorkspace> workspace;
};

} // namespace fleet::test
