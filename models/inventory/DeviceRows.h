#pragma once

#include "models/inventory/ImportDraft.h"

#include <vector>

// The stages that a table of devices goes through: match, read, place.

namespace fleet {

struct DeviceRow {
    Cells cells;
    std::shared_ptr<const Device> before; ///< The device that the row is about; none for a new one.
    std::shared_ptr<Device> device;       ///< What the row makes of it.
    QString rejection;
    QStringList warnings;

    [[nodiscard]] bool isRejected() const { return !rejection.isEmpty(); }
};

/// The row's name, or nothing for the labels that NetBox exports in place of one.
QString deviceNameOf(const Cells &cells);

/// A blank face is the front.
Result<Face> faceOf(const Cells &cells);

/// True for a NetBox status that means "not yet in service". Any status that we do not know counts as in service.
bool isPlannedStatus(const QString &status);

/// Sets `before`. No two rows get the same device.
void matchDevices(const ImportDraft &draft, std::vector<DeviceRow> &rows);

/// Sets `device`, all but its chassis.
Result<> readDevice(ImportDraft &draft, DeviceRow &row);

/// Rejects rows that do not fit their racks, then puts trays into their chassis.
void placeDevices(const FleetState &fleet, std::vector<DeviceRow> &rows);

} // namespace fleet
