#pragma once

#include "models/floor/PartLedger.h"
#include "models/ports/Workspace.h"

// What the console and fleetctl both record from the floor and the shift. These block.
namespace fleet {

/// Records a fact or asks for a change of records, at a device or else a site. With no hub in reach it is queued.
Result<Action> recordFact(Workspace &workspace, ActionRequest request, const Device *device, const QString &siteId = {},
                          const QByteArray &photo = {});

struct Spare {
    QString serial;
    QString kind;
    QString model;
    QString shelf;
};

struct SpareFile {
    QList<Spare> spares;
    QStringList rejected; ///< Each with its row and its cause.
};

/// A table of any format that the inventory reads, with a column of serials, and perhaps kind, model and shelf.
Result<SpareFile> readSpares(Workspace &workspace, const QString &path, const Spare &defaults);
/// Returns how many were new: one that is already in stock as it is given is passed over.
Result<int> stockSpares(Workspace &workspace, const FleetState &fleet, const QString &siteId,
                        const QList<Spare> &spares);
Result<> movePart(Workspace &workspace, const FleetState &fleet, const QString &serial, PartPlace place,
                  const QString &note);

struct NewBoard {
    QString address;
    QString serial; ///< Empty if only the BMC was replaced.
    QString fingerprint;
};
Result<Action> submitNewBoard(Workspace &workspace, const Device &device, const NewBoard &board);

/// Empty if the action has none.
Result<QByteArray> photoOf(Store &store, const QString &actionId);

} // namespace fleet
