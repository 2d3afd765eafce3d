#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/inventory/DeviceRows.h"

#include <QUuid>

#include <algorithm>

// A blank cell never erases an identity (serial, asset tag, BMC address): a later file is often less complete.

namespace fleet {
namespace {

/// Once we have reached a device or changed its state, a file no longer says what state it is in.
bool isUntouched(const Device &device) {
    return (device.lifecycle == Lifecycle::Planned || device.lifecycle == Lifecycle::Discovered) &&
           device.observed.at == Instant{} && device.custody != Custody::Quarantine;
}

Lifecycle lifecycleOf(const QString &status) {
    if (isPlannedStatus(status)) {
        return Lifecycle::Planned;
    }
    return status == u"failed" ? Lifecycle::Repair : Lifecycle::Discovered;
}

Result<> readState(const ImportDraft &draft, DeviceRow &row) {
    const Cells &cells = row.cells;
    Device &device = *row.device;
    const QString &tenant = cells.has(Column::Tenant) ? cells[Column::Tenant] : device.tenant;
    if (!isUntouched(device)) {
        if (device.custody == Custody::Provider) {
            device.tenant = tenant;
        } else if (!equalsIgnoringCase(tenant, device.tenant)) {
            row.warnings.append(
                Tr::tr("The tenant stays \"%1\": a file cannot take a device out of its custody.").arg(device.tenant));
        }
        // Raising the protection of a running device is always safe.
        if (device.wasRunning && device.custody == Custody::Provider && !cells.has(Column::Custody) && row.before &&
            row.before->tenant.isEmpty() && !device.tenant.isEmpty()) {
            device.custody = Custody::Customer;
        }
        return {};
    }
    const QString status = cells[Column::Status].toLower();
    if (!status.isEmpty() || device.sourceStatus.isEmpty()) {
        device.sourceStatus = status.isEmpty() ? QStringLiteral("planned") : status;
    }
    if (draft.request.areRunning && isPlannedStatus(device.sourceStatus)) {
        device.sourceStatus = QStringLiteral("active");
    }
    device.tenant = tenant;
    device.lifecycle = lifecycleOf(device.sourceStatus);
    device.wasRunning = device.lifecycle != Lifecycle::Planned;

    const Custody implied = device.wasRunning && !device.tenant.isEmpty() ? Custody::Customer : Custody::Provider;
    if (!cells[Column::Custody].isEmpty()) {
        const auto custody = parseEnum<Custody>(cells[Column::Custody]);
        if (!custody) {
            return badRow(Tr::tr("\"%1\" is not a custody.").arg(cells[Column::Custody]),
                          Tr::tr("Use one of: %1.").arg(namesOf<Custody>().join(", ")));
        }
        device.custody = *custody;
        device.custodyBeforeQuarantine = *custody == Custody::Quarantine ? implied : device.custodyBeforeQuarantine;
    } else if (!row.before || row.before->tenant != device.tenant || row.before->wasRunning != device.wasRunning) {
        device.custody = implied;
    }
    return {};
}

Result<> readType(ImportDraft &draft, DeviceRow &row) {
    const Cells &cells = row.cells;
    if (cells[Column::Model].isEmpty()) {
        return {};
    }
    FLEET_ASSIGN(const auto height, cells.units(Column::Height));
    FLEET_ASSIGN(const auto isFullDepth, cells.flag(Column::FullDepth));
    row.device->typeId = draft.typeId(cells[Column::Manufacturer], cells[Column::Model]);
    const DeviceType &known = draft.fleet.typeOf(*row.device);
    if (height && known.heightUnits && height != known.heightUnits) {
        row.warnings.append(Tr::tr("%1 is known to be %2U high, so the %3U here is not used.")
                                .arg(known.model, number(*known.heightUnits), number(*height)));
    }
    if ((height && !known.heightUnits) || (isFullDepth && !known.isFullDepth)) {
        DeviceType type = known;
        type.heightUnits = type.heightUnits ? type.heightUnits : height;
        type.isFullDepth = type.isFullDepth ? type.isFullDepth : isFullDepth;
        draft.fleet.types.put(std::move(type));
    }
    return {};
}

Result<> readPlace(ImportDraft &draft, DeviceRow &row) {
    const Cells &cells = row.cells;
    Device &device = *row.device;
    Placement &place = device.place;
    if (!row.before || cells.has(Column::Site) || !draft.request.defaultSite.isEmpty()) {
        FLEET_ASSIGN(device.siteId, draft.siteIdOf(cells));
    }
    if (row.before && row.before->siteId != device.siteId) {
        place = {};
    }
    if (cells.has(Column::Location)) {
        place.location = cells[Column::Location];
    }
    if (!cells[Column::Rack].isEmpty()) {
        FLEET_ASSIGN(const QString rackId,
                     draft.rackId(device.siteId, cells[Column::Location], cells[Column::Rack], place.rackId));
        if (rackId != place.rackId) {
            place = {.rackId = rackId};
        }
    } else if (cells.has(Column::Rack)) {
        place = {.location = place.location};
    }
    if (!place.rackId.isEmpty()) {
        place.location = draft.fleet.rackOf(device).location;
    }

    if (cells.has(Column::Position)) {
        FLEET_ASSIGN(place.position, cells.units(Column::Position));
    }
    if (cells.has(Column::Face)) {
        FLEET_ASSIGN(place.face, faceOf(cells));
    }
    if (place.position == 0.0) { // How people write "0U".
        place.position.reset();
    }
    if (place.position && place.rackId.isEmpty()) {
        return badRow(Tr::tr("The row has a position and no rack."), Tr::tr("Name the rack, or clear the position."));
    }
    if (place.position && (draft.fleet.typeOf(device).heightUnits == 0.0 || !cells[Column::Parent].isEmpty())) {
        row.warnings.append(
            Tr::tr("A 0U device or a tray in a chassis has no position, so U%1 is not used.").arg(*place.position));
        place.position.reset();
    }
    if (cells.has(Column::Bay)) {
        place.bay = cells[Column::Bay];
    }
    if (place.position || (cells.has(Column::Parent) && cells[Column::Parent].isEmpty())) {
        place.parentId.clear();
    }
    return {};
}

std::optional<QString> readMac(DeviceRow &row, Column column) {
    const QString &cell = row.cells[column];
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    auto mac = normalMac(cell);
    if (!mac) {
        row.warnings.append(Tr::tr("\"%1\" is not a MAC address, and is left out.").arg(cell));
    }
    return mac;
}

Result<> readAddresses(DeviceRow &row) {
    Device &device = *row.device;
    if (const QString &address = row.cells[Column::BmcAddress]; !address.isEmpty()) {
        static const QStringList kNoAddress{"dhcp", "n/a", "tbd", "none", "-", "0.0.0.0"};
        if (kNoAddress.contains(address, Qt::CaseInsensitive)) {
            row.warnings.append(Tr::tr("\"%1\" is not a BMC address, and is left out.").arg(address));
        } else {
            FLEET_ASSIGN(device.bmc.address, normalBmcAddress(address));
        }
    }
    // A pin taken from a machine that was never shown to be this one does not go with it to another address.
    if (row.before && row.before->bmc.address != device.bmc.address && device.bmc.passwordSetAt == Instant{} &&
        device.observed.at == Instant{}) {
        device.bmc.pin = device.bmc.offeredPin = QString();
    }
    if (const QString &cell = row.cells[Column::HostAddress]; !cell.isEmpty()) {
        if (const auto address = normalHostAddress(cell)) {
            device.hostAddress = *address;
        } else {
            row.warnings.append(Tr::tr("\"%1\" is not a host address, and is left out.").arg(cell.section(u'@', -1)));
        }
    }
    device.bmc.mac = readMac(row, Column::BmcMac).value_or(device.bmc.mac);
    row.cells.fill(Column::BmcUser, device.bmc.user);
    if (const auto mac = readMac(row, Column::Mac);
        mac && std::ranges::find(device.ports, *mac, &Port::mac) == device.ports.end()) {
        device.ports.append({.name = QString("nic%1").arg(device.ports.size() + 1), .mac = *mac});
    }
    return {};
}

void readText(DeviceRow &row) {
    const Cells &cells = row.cells;
    Device &device = *row.device;
    if (const QString name = deviceNameOf(cells); !name.isEmpty()) {
        device.name = name;
    }
    if (!isRealSerial(device.serial) || isRealSerial(cells[Column::Serial])) {
        cells.fill(Column::Serial, device.serial);
    }
    cells.fill(Column::AssetTag, device.assetTag);
    cells.fill(Column::SourceId, device.sourceId);
    for (const auto &[column, member] : {std::pair(Column::Role, &Device::role),
                                         {Column::Cluster, &Device::cluster},
                                         {Column::NvlinkDomain, &Device::nvlinkDomain},
                                         {Column::Profile, &Device::profile},
                                         {Column::Comments, &Device::comments}}) {
        if (cells.has(column)) {
            device.*member = cells[column];
        }
    }

    const ImportTable &table = cells.table();
    for (qsizetype index = table.columns.indexOf(Column::Custom); index >= 0;
         index = table.columns.indexOf(Column::Custom, index + 1)) {
        const QString &header = table.headers[index];
        const QString named = customFieldOf(header);
        const QString key = named.isEmpty() ? customFieldOf("cf_" + header) : named;
        if (const QString value = cells.row().cells.value(index); value.isEmpty()) {
            device.customFields.remove(key);
        } else {
            device.customFields.insert(key, value);
        }
    }
}

} // namespace

Result<Face> faceOf(const Cells &cells) {
    static const QStringList kFront{"front", "", "f", "vorderseite", "avant", "frontal"};
    static const QStringList kRear{"rear", "r", "back", "rückseite", "arrière", "trasera"};
    const QString &cell = cells[Column::Face];
    if (kFront.contains(cell, Qt::CaseInsensitive)) {
        return Face::Front;
    }
    if (kRear.contains(cell, Qt::CaseInsensitive)) {
        return Face::Rear;
    }
    return badRow(Tr::tr("\"%1\" is not a face of a rack.").arg(cell), Tr::tr("Write front or rear."));
}

bool isPlannedStatus(const QString &status) {
    static const QStringList kPlanned{"planned",   "staged",   "inventory", "ordered",  "shipped",
                                      "delivered", "received", "geplant",   "planifie", "planificado"};
    return kPlanned.contains(status) || (status != u"active" && kPlanned.contains(foldedKey(status)));
}

Result<> readDevice(ImportDraft &draft, DeviceRow &row) {
    row.device = row.before ? std::make_shared<Device>(*row.before) : std::make_shared<Device>();
    if (!row.before) {
        // Our own export keeps its ids when it goes into another store.
        const QString &given = row.cells[Column::FleetId];
        const QString id = given.isEmpty() ? QString() : QUuid::fromString(given).toString(QUuid::WithoutBraces);
        const bool isFree =
            !id.isEmpty() && id == given && draft.fleet.devices().find(id) == nullptr && !draft.isKept(id);
        row.device->id = isFree ? id : newId();
        if (isFree) {
            draft.keep(id);
        }
    }
    readText(row);
    FLEET_TRY(readAddresses(row));
    FLEET_TRY(readState(draft, row));
    FLEET_TRY(readType(draft, row));
    FLEET_TRY(readPlace(draft, row));
    if (row.before) {
        reviseIfMoved(*row.device, *row.before);
    }
    return {};
}

} // namespace fleet
