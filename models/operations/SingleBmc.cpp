#include "models/operations/SingleBmc.h"

#include "models/fleet/Identifiers.h"
#include "models/journal/Replica.h"
#include "models/operations/Importing.h"
#include "models/operations/Intents.h"

#include <QUrl>

namespace fleet {
namespace {

Result<std::unique_ptr<BmcConnection>> signIn(BmcConnector &bmcs, const BmcSettings &settings, const BmcLogin &login,
                                              bool isReadOnly, Stop stop) {
    FLEET_ASSIGN(const QString address, normalBmcAddress(login.address));
    auto connection = bmcs.connect({address, login.pin, settings, isReadOnly});
    FLEET_TRY(connection->login(login.credential, stop));
    return connection;
}

Result<Device> deviceAt(Replica &replica, const QString &address) {
    FLEET_TRY(replica.catchUp());
    for (const auto &device : replica.fleet().devices()) {
        if (device->bmc.address == address && device->lifecycle != Lifecycle::Retired) {
            return *device;
        }
    }
    return Device{};
}

ImportRequest requestFor(const NewBmc &bmc, const QString &address, const BmcIdentity &identity) {
    ImportTable table{.file = address};
    SheetRow row{.number = 1};
    for (const auto &[column, cell] : ExportCells{{Column::Name, bmc.name.isEmpty() ? QUrl(address).host() : bmc.name},
                                                  {Column::Manufacturer, identity.vendor},
                                                  {Column::Model, identity.model},
                                                  {Column::Serial, identity.serials.value(0)},
                                                  {Column::BmcAddress, address},
                                                  {Column::BmcUser, bmc.login.credential.user}}) {
        table.headers.append(nameOf(column));
        table.columns.append(column);
        row.cells.append(cell.trimmed());
    }
    table.rows.append(row);
    return {{table}, bmc.site.trimmed(), bmc.isRunning};
}

} // namespace

Result<std::unique_ptr<BmcConnection>> openBmc(BmcConnector &bmcs, const BmcSettings &settings, const BmcLogin &login,
                                               bool isReadOnly, Stop stop) {
    FLEET_ASSIGN(auto connection, signIn(bmcs, settings, login, isReadOnly, stop));
    if (connection->loginState() == LoginState::PasswordChangeRequired) {
        return Error{ErrorKind::Login, Tr::tr("The password is right, and the BMC allows nothing until it is changed."),
                     Tr::tr("Enrol the machine, or change the password on the BMC.")};
    }
    return connection;
}

Result<std::optional<BmcIdentity>> testConnection(BmcConnector &bmcs, const BmcSettings &settings,
                                                  const BmcLogin &login, Stop stop) {
    FLEET_ASSIGN(const auto connection, signIn(bmcs, settings, login, true, stop));
    if (connection->loginState() == LoginState::PasswordChangeRequired) {
        return std::optional<BmcIdentity>();
    }
    FLEET_ASSIGN(const BmcIdentity identity, connection->reader().readIdentity(stop));
    return std::optional(identity);
}

Result<QString> addBmc(Workspace &workspace, const NewBmc &bmc, Stop stop) {
    const Services &services = workspace.services();
    FLEET_ASSIGN(const QString address, normalBmcAddress(bmc.login.address));
    Replica replica(services.store);
    FLEET_ASSIGN(const Device known, deviceAt(replica, address));
    if (!known.id.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 already has this BMC address.").arg(known.label()),
                     Tr::tr("Open that device instead.")};
    }
    FLEET_ASSIGN(const SettingsPointer settings, services.settings.load());
    FLEET_ASSIGN(const auto found, testConnection(services.bmcs, settings->bmc, bmc.login, stop));
    const BmcIdentity identity = found.value_or(BmcIdentity{});

    const ImportRequest request = requestFor(bmc, address, identity);
    const ImportReport expected = previewImport(replica.fleet(), request);
    if (!expected.rejected.isEmpty()) {
        return Error{ErrorKind::Usage, expected.rejected.front().cause, {}};
    }
    if (expected.created == 0) {
        return Error{ErrorKind::Usage, Tr::tr("A device with this name or serial is already in the inventory."),
                     Tr::tr("Choose another name, or give that device its address in an import.")};
    }
    // By address, since a BMC that wants a new password shows no serial yet.
    FLEET_TRY(services.secrets.put({{factoryPasswordName(address), bmc.login.credential.password}}));
    FLEET_TRY(runImport(workspace, request));

    FLEET_ASSIGN(const Device device, deviceAt(replica, address));
    const Instant now = services.clock.now();
    if (!bmc.login.pin.isEmpty()) {
        FLEET_TRY(decideOne(
            workspace,
            makeIntent({.kind = ActionKind::TrustCertificate, .actor = workspace.actor(), .argument = bmc.login.pin},
                       &device, now)));
    }
    if (bmc.isRunning) {
        FLEET_TRY(
            workspace.submit({makeIntent({.kind = ActionKind::Adopt, .actor = workspace.actor()}, &device, now)}));
    }
    return device.id;
}

} // namespace fleet
