#include "app/fleetctl/Context.h"

#include "app/common/Process.h"
#include "app/common/ReplicaWorkspace.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/operations/HubWork.h"

namespace fleet::cli {

Result<LocalWorkspace *> Context::unsyncedWorkspace() {
    if (!m_workspace) {
        FLEET_ASSIGN(m_workspace, openWorkspace(LocalWorkspace::folderFor(arguments.value("--store")),
                                                HubAddress::fromEnvironment(arguments.value("--hub"))));
        m_replica = std::make_unique<Replica>(m_workspace->services().store);
    }
    return m_workspace.get();
}

Result<LocalWorkspace *> Context::workspace() {
    FLEET_TRY(unsyncedWorkspace());
    if (m_workspace->hub() != nullptr && !std::exchange(m_hasSynced, true)) {
        syncOrWarn();
    }
    return m_workspace.get();
}

void Context::syncOrWarn() {
    HubLink &hub = *m_workspace->hub();
    if (const auto synced = hub.sync({}); !synced) {
        printErr(
            printable(
                Tr::tr("%1. Working from the replica. %2").arg(linkBadge(hub.status()).text, synced.error().text())) +
            u'\n');
    }
}

void Context::sendQueued() {
    const LinkStatus status = m_hasSynced ? m_workspace->hub()->status() : LinkStatus{};
    if (status.state == LinkState::Connected && !status.unsentIds.isEmpty()) {
        syncOrWarn();
    }
}

Result<SettingsPointer> Context::settings() {
    FLEET_TRY(workspace());
    return m_workspace->services().settings.load();
}

Result<FleetState> Context::fleet() {
    FLEET_TRY(workspace());
    FLEET_TRY(m_replica->catchUp());
    return m_replica->fleet();
}

Result<QStringList> Context::namedDevices(const char *argument) {
    FLEET_ASSIGN(const FleetState state, fleet());
    QStringList ids;
    for (const QString &name : arguments.all(argument)) {
        FLEET_ASSIGN(const Device *const device, state.findDevice(name));
        ids.append(device->id);
    }
    ids.removeDuplicates();
    return ids;
}

Result<Site> Context::namedSite(const QString &name) {
    FLEET_ASSIGN(const FleetState state, fleet());
    for (const auto &site : state.sites) {
        if (equalsIgnoringCase(site->name, name)) {
            return *site;
        }
    }
    return Error{ErrorKind::Usage, Tr::tr("There is no site \"%1\".").arg(name), Tr::tr("See \"fleetctl site list\".")};
}

void Context::print(const QJsonValue &json, const QString &text) const {
    if (wantsJson()) {
        printJson(json);
    } else if (!text.isEmpty()) {
        printOut(text.endsWith(u'\n') ? text : text + u'\n');
    }
}

Result<> Context::confirm(const QString &question, const QString &answer) const {
    if (arguments.has("--yes")) {
        return {};
    }
    if (!canAsk()) {
        return Error{ErrorKind::Usage, Tr::tr("This needs confirming, and there is no terminal to ask at."),
                     Tr::tr("Add --yes.")};
    }
    if (ask(Tr::tr("%1\nType \"%2\" to go on: ").arg(question, answer)) != answer) {
        return Error{ErrorKind::Cancelled, Tr::tr("Not confirmed, so nothing was done."), {}};
    }
    return {};
}

} // namespace fleet::cli
