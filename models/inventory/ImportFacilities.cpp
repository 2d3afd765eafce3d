#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/fleet/RackSpace.h"
#include "models/inventory/ImportDraft.h"

#include "models/sync/SatelliteSites.h"
#include <algorithm>

namespace fleet {
namespace {

Result<> require(const Cells &cells, Column column) {
    if (cells[column].isEmpty()) {
        return badRow(Tr::tr("%1 is blank.").arg(labelOf(column)), Tr::tr("Fill it in."));
    }
    return {};
}

Result<> importSite(ImportDraft &draft, const Cells &cells) {
    FLEET_TRY(require(cells, Column::Name));
    // Device rows may have named the site by its slug before this file gave its name.
    const bool isKnownBySlug = !draft.knownSiteId(cells[Column::Slug]).isEmpty();
    Site site = draft.fleet.sites.value(draft.siteId(cells[isKnownBySlug ? Column::Slug : Column::Name]));
    FLEET_TRY(checkRunHere(draft.fleet, site.id));
    cells.fill(Column::Slug, site.slug);
    cells.fill(Column::Region, site.region);
    cells.fill(Column::TimeZone, site.timeZone);
    draft.aliasSite(site.slug, site.id);
    draft.aliasSite(cells[Column::Name], site.id);
    draft.keep(site.id);
    draft.fleet.put(std::move(site));
    return {};
}

/// A device of this type that, at the type's size, would not fit where it stands.
const Device *firstMisfit(const FleetState &fleet, const DeviceType &type) {
    for (const auto &device : fleet.devices()) {
        const auto footprint = device->typeId == type.id ? Footprint::of(*device, type) : std::nullopt;
        if (!footprint) {
            continue;
        }
        const auto collides = [&](int row) {
            const Device &other = fleet.devices().at(row);
            const auto taken = Footprint::of(other, fleet.typeOf(other));
            return other.id != device->id && taken && taken->overlaps(*footprint);
        };
        if (!footprint->fitsIn(fleet.rackOf(*device)) ||
            std::ranges::any_of(fleet.deviceRowsIn(device->place.rackId), collides)) {
            return device.get();
        }
    }
    return nullptr;
}

Result<> importType(ImportDraft &draft, const Cells &cells) {
    FLEET_TRY(require(cells, Column::Model));
    FLEET_ASSIGN(const auto height, cells.units(Column::Height));
    FLEET_ASSIGN(const auto isFullDepth, cells.flag(Column::FullDepth));
    const DeviceType before = draft.fleet.types.value(draft.typeId(cells[Column::Manufacturer], cells[Column::Model]));
    DeviceType type = before;
    cells.fill(Column::Slug, type.slug);
    type.heightUnits = height ? height : type.heightUnits;
    type.isFullDepth = isFullDepth ? isFullDepth : type.isFullDepth;
    if (!cells[Column::Ports].isEmpty()) {
        type.ports = json::decode<QList<Port>>(QJsonDocument::fromJson(cells[Column::Ports].toUtf8()).array());
    }
    draft.aliasType(type.slug, type.id);
    draft.keep(type.id);
    draft.fleet.types.put(type);
    if (const Device *misfit = type == before ? nullptr : firstMisfit(draft.fleet, type)) {
        draft.warn(cells, Tr::tr("At this size %1 does not fit where it stands (%2). Check its position.")
                              .arg(misfit->label(), draft.fleet.whereIs(*misfit)));
    }
    return {};
}

Result<QList<int>> reservedUnits(const Cells &cells, const Rack &rack) {
    const auto units = parseUnitList(cells[Column::ReservedUnits]);
    if (!units) {
        return badRow(Tr::tr("\"%1\" is not a list of units.").arg(cells[Column::ReservedUnits]),
                      Tr::tr("Write, for example, 1-3, 40."));
    }
    for (const int unit : *units) {
        if (!Footprint{static_cast<double>(unit), unit + 1.0}.fitsIn(rack)) {
            return badRow(Tr::tr("Rack %1 has no U%2 to reserve.").arg(rack.name, number(unit)),
                          Tr::tr("Correct the units or the rack's height."));
        }
    }
    return *units;
}

Result<Rack> namedRack(ImportDraft &draft, const Cells &cells, Column name) {
    FLEET_TRY(require(cells, name));
    FLEET_ASSIGN(const QString siteId, draft.siteIdOf(cells));
    FLEET_ASSIGN(const QString rackId, draft.rackId(siteId, cells[Column::Location], cells[name]));
    return draft.fleet.racks.value(rackId);
}

void keepRack(ImportDraft &draft, Rack rack) {
    draft.keep(rack.id);
    draft.keep(rack.siteId);
    draft.fleet.racks.put(std::move(rack));
}

Result<> importRack(ImportDraft &draft, const Cells &cells) {
    FLEET_ASSIGN(const auto height, cells.units(Column::Height));
    FLEET_ASSIGN(const auto firstUnit, cells.units(Column::FirstUnit));
    FLEET_ASSIGN(const auto isNumberedFromTop, cells.flag(Column::NumberedFromTop));
    if (height && (*height < 1 || *height != static_cast<int>(*height))) {
        return badRow(Tr::tr("A rack cannot be %1 units high.").arg(*height),
                      Tr::tr("Give a whole number from 1 to 100."));
    }
    FLEET_ASSIGN(Rack rack, namedRack(draft, cells, Column::Name));
    if (height) {
        rack.heightUnits = static_cast<int>(*height);
    }
    rack.firstUnit = static_cast<int>(firstUnit.value_or(rack.firstUnit));
    rack.isNumberedFromTop = isNumberedFromTop.value_or(rack.isNumberedFromTop);
    if (cells.has(Column::ReservedUnits)) {
        FLEET_ASSIGN(rack.reservedUnits, reservedUnits(cells, rack));
    }
    const Rack &before = draft.fleet.racks.value(rack.id);
    for (const Device *device : draft.fleet.devicesIn(rack.id)) {
        const auto footprint = Footprint::of(*device, draft.fleet.typeOf(*device));
        if (footprint && footprint->fitsIn(before) && !footprint->fitsIn(rack)) {
            return badRow(Tr::tr("%1 at U%2 would stand outside rack %3.")
                              .arg(device->label(), number(footprint->bottom), rack.name),
                          Tr::tr("Correct the rack's height, or move the device first."));
        }
    }
    keepRack(draft, std::move(rack));
    return {};
}

Result<> importReservation(ImportDraft &draft, const Cells &cells) {
    FLEET_ASSIGN(Rack rack, namedRack(draft, cells, Column::Rack));
    FLEET_ASSIGN(const auto units, reservedUnits(cells, rack));
    for (const int unit : units) {
        if (!rack.reservedUnits.contains(unit)) {
            rack.reservedUnits.append(unit);
        }
    }
    std::ranges::sort(rack.reservedUnits);
    keepRack(draft, std::move(rack));
    return {};
}

} // namespace

void importFacilities(ImportDraft &draft, const ImportTable &table) {
    draft.forEachRow(table, [&](const Cells &cells) {
        switch (table.kind) {
        case TableKind::Sites:
            return importSite(draft, cells);
        case TableKind::DeviceTypes:
            return importType(draft, cells);
        case TableKind::Racks:
            return importRack(draft, cells);
        default:
            return importReservation(draft, cells);
        }
    });
}

} // namespace fleet
