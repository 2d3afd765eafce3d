#include "models/base/Text.h"
#include "models/fleet/RackSpace.h"
#include "models/inventory/DeviceRows.h"

#include <algorithm>

namespace fleet {
namespace {

struct Occupant {
    Footprint footprint;
    const Device *device;
    int row; ///< 0 for a device that this file leaves where it is.
};

bool moves(const DeviceRow &row) {
    return !row.isRejected() &&
           (!row.before || row.before->place != row.device->place || row.before->typeId != row.device->typeId);
}

QString whyItDoesNotFit(const Footprint &footprint, const Rack &rack, const QList<Occupant> &occupants) {
    if (footprint.bottom < rack.firstUnit) {
        return Tr::tr("U%1 is below the first unit of rack %2. Correct the position.")
            .arg(number(footprint.bottom), rack.name);
    }
    if (!footprint.fitsIn(rack)) {
        return Tr::tr("At U%1 the device would reach above the top of rack %2, which has %3 units. Correct the "
                      "position or the rack's height.")
            .arg(number(footprint.bottom), rack.name, number(rack.heightUnits.value_or(0)));
    }
    for (const Occupant &other : occupants) {
        if (other.footprint.overlaps(footprint)) {
            const QString name = other.row == 0 ? other.device->label()
                                                : Tr::tr("%1 (row %2)").arg(other.device->label(), number(other.row));
            return Tr::tr("U%1 of rack %2 is already taken by %3. Correct the position of one of the two.")
                .arg(number(std::max(footprint.bottom, other.footprint.bottom)), rack.name, name);
        }
    }
    return {};
}

/// Lifts out every device that moves, so that two may swap, and sets them down in the file's order.
/// Returns false if a move was rejected: that device stays where it was, which may be in another's way.
bool placeOnce(const FleetState &fleet, std::vector<DeviceRow> &rows) {
    QSet<const Device *> lifted;
    for (const DeviceRow &row : rows) {
        if (row.before && moves(row)) {
            lifted.insert(row.before.get());
        }
    }

    QHash<QString, QList<Occupant>> racks;
    const auto occupantsOf = [&](const QString &rackId) -> QList<Occupant> & {
        if (!racks.contains(rackId)) {
            QList<Occupant> &staying = racks[rackId];
            for (const Device *device : fleet.devicesIn(rackId)) {
                if (const auto footprint = Footprint::of(*device, fleet.typeOf(*device));
                    footprint && !lifted.contains(device)) {
                    staying.append({*footprint, device, 0});
                }
            }
        }
        return racks[rackId];
    };

    bool isSettled = true;
    for (DeviceRow &row : rows) {
        const auto footprint = moves(row) ? Footprint::of(*row.device, fleet.typeOf(*row.device)) : std::nullopt;
        if (!footprint) {
            continue;
        }
        const Rack &rack = fleet.rackOf(*row.device);
        QList<Occupant> &occupants = occupantsOf(rack.id);
        row.rejection = whyItDoesNotFit(*footprint, rack, occupants);
        if (row.isRejected()) {
            isSettled = isSettled && !row.before;
        } else {
            occupants.append({*footprint, row.device.get(), row.cells.row().number});
        }
    }
    return isSettled;
}

void warnOfReservations(const FleetState &fleet, DeviceRow &row) {
    const auto footprint = moves(row) ? Footprint::of(*row.device, fleet.typeOf(*row.device)) : std::nullopt;
    if (!footprint) {
        return;
    }
    for (const int unit : fleet.rackOf(*row.device).reservedUnits) {
        if (footprint->overlaps({.bottom = static_cast<double>(unit), .top = unit + 1.0, .fillsBothFaces = true})) {
            row.warnings.append(
                Tr::tr("U%1 of rack %2 is reserved.").arg(number(unit), fleet.rackOf(*row.device).name));
            return;
        }
    }
}

class ChassisFinder {
public:
    ChassisFinder(const FleetState &fleet, const std::vector<DeviceRow> &rows) {
        for (const auto &device : fleet.devices()) {
            m_devices.insert(device->id, device.get());
        }
        for (const DeviceRow &row : rows) {
            if (!row.isRejected()) {
                m_devices.insert(row.device->id, row.device.get());
            }
        }
        for (const Device *device : std::as_const(m_devices)) {
            m_byName[{device->siteId, device->name.toLower()}].append(device);
        }
    }

    [[nodiscard]] Result<const Device *> chassisOf(const Device &tray, const QString &name) const {
        QList<const Device *> found = m_byName.value({tray.siteId, name.toLower()});
        if (m_devices.contains(name)) {
            found = {m_devices.value(name)};
        }
        found.removeOne(&tray);
        if (found.size() > 1) {
            found.removeIf([&tray](const Device *other) { return other->place.rackId != tray.place.rackId; });
        }
        if (found.size() != 1) {
            return badRow(Tr::tr("There is no single chassis \"%1\" at this site.").arg(name),
                          Tr::tr("Import it too, or give its rack or its id."));
        }
        for (const Device *above = found.front(); above != nullptr; above = m_devices.value(above->place.parentId)) {
            if (above == &tray || above->place.parentId == above->id) {
                return badRow(Tr::tr("%1 and %2 would each be inside the other.").arg(tray.label(), name),
                              Tr::tr("Clear the chassis of one."));
            }
        }
        return found.front();
    }

private:
    QHash<QString, const Device *> m_devices;
    QHash<std::pair<QString, QString>, QList<const Device *>> m_byName;
};

void seatTrays(const FleetState &fleet, std::vector<DeviceRow> &rows) {
    const auto isTray = [](const DeviceRow &row) { return !row.isRejected() && !row.cells[Column::Parent].isEmpty(); };
    if (std::ranges::none_of(rows, isTray)) {
        return;
    }
    const ChassisFinder finder(fleet, rows);
    QHash<std::pair<QString, QString>, const DeviceRow *> bays;
    for (DeviceRow &row : rows) {
        if (!isTray(row)) {
            continue;
        }
        Placement &place = row.device->place;
        const auto chassis = finder.chassisOf(*row.device, row.cells[Column::Parent]);
        if (!chassis) {
            // Still a device, and a later file can seat it.
            row.warnings.append(chassis.error().text());
            continue;
        }
        const DeviceRow *&seated = bays[{(*chassis)->id, place.bay.toLower()}];
        if (seated != nullptr && !place.bay.isEmpty()) {
            row.rejection = Tr::tr("Bay \"%1\" of %2 is already taken by row %3. Correct the bay of one of the two.")
                                .arg(place.bay, (*chassis)->label(), number(seated->cells.row().number));
            continue;
        }
        seated = &row;
        place.parentId = (*chassis)->id;
        place.rackId = (*chassis)->place.rackId;
        place.location = (*chassis)->place.location;
    }
}

} // namespace

void placeDevices(const FleetState &fleet, std::vector<DeviceRow> &rows) {
    while (!placeOnce(fleet, rows)) {
    }
    for (DeviceRow &row : rows) {
        warnOfReservations(fleet, row);
    }
    seatTrays(fleet, rows);
}

} // namespace fleet
