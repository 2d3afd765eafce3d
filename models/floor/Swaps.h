#pragma once

#include "models/floor/PartLedger.h"
#include "models/ports/Workspace.h"
#include "models/reports/Document.h"
#include "models/telemetry/Signals.h"

namespace fleet {

/// A place for a part in one machine, and what is in it now.
struct Slot {
    QString name; ///< As printed on the chassis, where the BMC says. Never a driver's index.
    QString kind;
    QString serial;
    QString model;
    QString partNumber;
    QString firmware;
    QString pciAddress;
    QString uuid;
    QString fault; ///< Of an open incident.

    [[nodiscard]] QString text() const;
};

/// The BMC's last reading, with the swaps that have been recorded since. Faulty ones first. It blocks.
Result<QList<Slot>> slotsOf(const Services &services, const FleetState &fleet, const QString &deviceId);

struct Swap {
    QString deviceId;
    Slot slot;
    QString oldSerial;
    QString newSerial;
    PartPlace oldPlace = PartPlace::Removed;
    bool isTyped = false;
};

struct CheckedSwap {
    ActionRequest request;
    QStringList warnings;
};

/// What to record, and what is odd about it. It blocks, to see whether the new part is fitted elsewhere.
Result<CheckedSwap> checkSwap(Workspace &workspace, const FleetState &fleet, const Swap &swap);

Section stockList(const FleetState &fleet, const PartLedger &parts);
/// Everywhere that the part has been and failed, across nodes.
Section partHistory(const FleetState &fleet, const PartLedger &parts, const QString &serial);
/// Every part that the slot has held, and their faults there.
Section slotHistory(const FleetState &fleet, const PartLedger &parts, const QString &deviceId, const Slot &slot);

/// What a test or the BMC had found in the part when that stay ended. Empty if nothing.
QString findingAtRemoval(const FleetState &fleet, const Stay &stay);

} // namespace fleet
