#pragma once

#include "app/common/DemoSite.h"
#include "backends/api/HubConnection.h"

namespace fleet {

/// The demo's store, served by `fleet-hub` as a child process.
class DemoHub {
public:
    static Result<std::unique_ptr<DemoHub>> start(const DemoSite &site);

    [[nodiscard]] QString url() const { return m_url; }
    [[nodiscard]] Result<Secret> tokenFor(const QString &name, const QString &role,
                                          const QStringList &sites = {}) const;
    /// A replica of its own, in step with the hub.
    [[nodiscard]] Result<std::unique_ptr<LocalWorkspace>> openReplica(const QString &name, const QString &role) const;
    /// Gives it a webhook and a few maintenance windows to show.
    [[nodiscard]] Result<> furnish(Workspace &admin) const;

private:
    QString m_inbox;
    QString m_store;
    QString m_url;
    ChildProgram m_process;
};

} // namespace fleet
