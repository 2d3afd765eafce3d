#include "models/operations/Terminals.h"

#include "models/engine/Guards.h"
#include "models/engine/Preconditions.h"
#include "models/operations/Intents.h"
#include "models/workflows/BmcAccess.h"

#include <QUrl>

namespace fleet {

std::pair<int, QString> serialEntryOf(const BmcIdentity &identity) {
    if (identity.consolePort > 0 && identity.consolePort <= 65'535) {
        return {identity.consolePort, identity.consoleCommand};
    }
    static const std::pair<const char *, const char *> kCommands[] = {
        {"Dell", "console com2"}, {"HPE", "vsp"}, {"Lenovo", "console 1"}};
    for (const auto &[vendor, command] : kCommands) {
        if (identity.vendor.startsWith(vendor, Qt::CaseInsensitive)) {
            return {22, command};
        }
    }
    return {22, {}};
}

Result<TerminalTarget> authoriseTerminal(Workspace &workspace, const FleetState &fleet, const Device &device,
                                         bool isSerial, const std::stop_token &stop) {
    const Services &services = workspace.services();
    FLEET_ASSIGN(const SettingsPointer settings, services.settings.load());
    if (isSerial ? device.bmc.address.isEmpty() : !isReachableOverSsh(*settings, device)) {
        return isSerial ? Error{ErrorKind::Usage, Tr::tr("It has no BMC address."),
                                Tr::tr("Import a file that gives one, in a column such as bmc_address or OOB IP.")}
                        : Error{ErrorKind::Usage, Tr::tr("There is no way to reach its system."),
                                Tr::tr("Set up SSH under Settings, and give the device a name or a host address.")};
    }
    const Action intent = makeIntent(
        {.kind = ActionKind::OpenTerminal, .actor = workspace.actor(), .argument = isSerial ? "serial" : "ssh"},
        &device, services.clock.now());
    FLEET_ASSIGN(const Action decided, decideOne(workspace, intent));
    if (const Ruling ruling = Guards(fleet, *settings, intent.createdAt).judge(intent);
        decided.isOpen() && !ruling.allows()) { // No hub is there to say so.
        return Error{ErrorKind::Refused, ruling.cause, ruling.remedy};
    }
    TerminalTarget target{settings->hostAddressOf(device), settings->ssh};
    if (!isSerial) {
        if (const auto password = target.settings.password.isEmpty()
                                      ? Result<Secret>()
                                      : services.secrets.resolve(target.settings.password)) {
            target.request.login.password = *password;
        }
        return target;
    }
    const QString &site = fleet.siteOf(device).name;
    BmcIdentity identity{.vendor = fleet.typeOf(device).manufacturer};
    if (workspace.hub() != nullptr) { // The hub keeps its passwords, so the BMC asks for one in the terminal.
        const CredentialSetting *setting = settings->credentialFor(site, fleet.typeOf(device));
        target.request.login.user = device.bmc.user.isEmpty() && setting != nullptr ? setting->user : device.bmc.user;
    } else {
        FLEET_ASSIGN(target.request.login, knownCredential(services, *settings, device, fleet.typeOf(device), site));
        const auto bmc = services.bmcs.connect({device.bmc.address, device.bmc.pin, settings->bmc});
        FLEET_TRY(bmc->login(target.request.login, stop));
        FLEET_ASSIGN(identity, bmc->reader().readIdentity(stop));
    }
    const auto [port, command] = serialEntryOf(identity);
    QUrl place(device.bmc.address);
    place.setPort(port);
    target.address = place.authority();
    target.settings.user = target.request.login.user;
    target.request.command = command;
    return target;
}

} // namespace fleet
