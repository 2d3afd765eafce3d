#pragma once

#include "models/ports/Workspace.h"

// Reaching one BMC by its address, before or without its being in the inventory.

namespace fleet {

struct BmcLogin {
    QString address;
    QString pin;
    Credential credential;
};

/// Signs in, read-only unless asked otherwise. A BMC that insists on a new password is an error.
Result<std::unique_ptr<BmcConnection>> openBmc(BmcConnector &bmcs, const BmcSettings &settings, const BmcLogin &login,
                                               bool isReadOnly, Stop stop);

/// Signs in, reads who it is, and signs out. Nothing if the login works and the BMC insists on a new password.
Result<std::optional<BmcIdentity>> testConnection(BmcConnector &bmcs, const BmcSettings &settings,
                                                  const BmcLogin &login, Stop stop);

struct NewBmc {
    BmcLogin login;
    QString name;
    QString site;
    /// A running machine is adopted at once. A new one is planned, and waits to be enrolled.
    bool isRunning = true;
};

/// Adds the machine behind an address to the inventory, with its pin and its login. Returns its id.
Result<QString> addBmc(Workspace &workspace, const NewBmc &bmc, Stop stop);

} // namespace fleet
