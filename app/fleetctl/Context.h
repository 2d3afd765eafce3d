#pragma once

#include "app/common/LocalWorkspace.h"
#include "app/fleetctl/CommandLine.h"
#include "models/journal/Replica.h"

namespace fleet::cli {

/// What a command works with: its arguments, the store and its fleet, opened when first asked for.
class Context {
public:
    explicit Context(Arguments given) : arguments(std::move(given)) {}

    const Arguments arguments;

    [[nodiscard]] bool wantsJson() const { return arguments.has("--json"); }
    /// A replica is first brought into step, or else a warning is printed.
    Result<LocalWorkspace *> workspace();
    Result<LocalWorkspace *> unsyncedWorkspace();
    /// Sends the hub what the command has queued, if it answers.
    void sendQueued();
    Result<SettingsPointer> settings();
    /// As it is now.
    Result<FleetState> fleet();
    /// Each device once, in the order named.
    Result<QStringList> namedDevices(const char *argument);

    Result<Site> namedSite(const QString &name);

    /// Prints `json` with --json, and otherwise `text`.
    void print(const QJsonValue &json, const QString &text) const;
    /// Passes with --yes, or when a person at a terminal types `answer`.
    [[nodiscard]] Result<> confirm(const QString &question, const QString &answer) const;

private:
    void syncOrWarn();

    std::unique_ptr<LocalWorkspace> m_workspace;
    std::unique_ptr<Replica> m_replica;
    bool m_hasSynced = false;
};

} // namespace fleet::cli
