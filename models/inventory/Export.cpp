#include "models/inventory/Export.h"

#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/fleet/RackSpace.h"
#include "models/inventory/DeviceRows.h"

#include <set>

namespace fleet {
namespace {

template <typename Value>
QString cell(const std::optional<Value> &value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return value ? QString(*value ? "true" : "false") : QString();
    } else {
        return value ? number(*value) : QString();
    }
}

class TableWriter {
public:
    /// `blank` gives the header, so that an empty table has one too.
    explicit TableWriter(const ExportCells &blank, const QStringList &extraHeaders = {}) {
        QStringList header;
        for (const auto &[column, text] : blank) {
            header.append(nameOf(column));
        }
        rows.append(header + extraHeaders);
    }

    void add(const ExportCells &cells, const QStringList &extra = {}) {
        QStringList row;
        for (const auto &[column, text] : cells) {
            row.append(text);
        }
        rows.append(row + extra);
    }

    QList<QStringList> rows;
};

template <typename Record>
QList<QStringList> tableOf(const RecordTable<Record> &records, const auto &cellsOf) {
    TableWriter writer(cellsOf(Record{}));
    for (const auto &record : records) {
        if constexpr (std::is_same_v<Record, Cable>) {
            if (record->isRemoved) {
                continue;
            }
        }
        writer.add(cellsOf(*record));
    }
    return writer.rows;
}

QList<QStringList> deviceTable(const FleetState &fleet, const std::optional<QStringList> &ids) {
    QList<const Device *> devices;
    if (ids) {
        for (const QString &id : *ids) {
            devices.append(&fleet.devices().value(id));
        }
    } else {
        for (const auto &device : fleet.devices()) {
            devices.append(device.get());
        }
    }
    std::set<QString> customKeys;
    for (const Device *device : std::as_const(devices)) {
        customKeys.insert(device->customFields.keyBegin(), device->customFields.keyEnd());
    }

    QStringList extraHeaders{"lifecycle"};
    for (const QString &key : customKeys) {
        extraHeaders.append("cf_" + key);
    }
    TableWriter writer(deviceCells(fleet, {}), extraHeaders);
    for (const Device *device : std::as_const(devices)) {
        QStringList extra{nameOf(device->lifecycle)};
        for (const QString &key : customKeys) {
            extra.append(device->customFields.value(key));
        }
        writer.add(deviceCells(fleet, *device), extra);
    }
    return writer.rows;
}

/// How other tables name a device: by name where that is enough at its site, else by id.
class DeviceNames {
public:
    explicit DeviceNames(const FleetState &fleet) {
        for (const auto &device : fleet.devices()) {
            ++m_counts[{device->siteId, device->name.toLower()}];
        }
    }

    QString operator()(const Device &device) const {
        return !device.name.isEmpty() && m_counts.value({device.siteId, device.name.toLower()}) == 1 ? device.name
                                                                                                     : device.id;
    }

private:
    QHash<std::pair<QString, QString>, int> m_counts;
};

QList<QStringList> interfaceTable(const FleetState &fleet) {
    const DeviceNames reference(fleet);
    const auto cellsOf = [&](const Device &device, const Port &port) {
        return ExportCells{{Column::Site, fleet.siteOf(device).name},
                           {Column::Device, reference(device)},
                           {Column::Name, port.name},
                           {Column::Type, port.type},
                           {Column::Mac, port.mac},
                           {Column::ManagementOnly, cell(std::optional(port.isManagement))}};
    };
    TableWriter writer(cellsOf({}, {}));
    for (const auto &device : fleet.devices()) {
        for (const Port &port : device->ports) {
            writer.add(cellsOf(*device, port));
        }
    }
    return writer.rows;
}

QList<QStringList> cableTable(const FleetState &fleet) {
    const DeviceNames reference(fleet);
    return tableOf(fleet.cables, [&](const Cable &cable) {
        const Device &a = fleet.devices().value(cable.a.deviceId);
        const Device &b = fleet.devices().value(cable.b.deviceId);
        return ExportCells{{Column::SiteA, fleet.siteOf(a).name},
                           {Column::DeviceA, reference(a)},
                           {Column::KindA, cable.a.portKind},
                           {Column::PortA, cable.a.port},
                           {Column::SiteB, fleet.siteOf(b).name},
                           {Column::DeviceB, reference(b)},
                           {Column::KindB, cable.b.portKind},
                           {Column::PortB, cable.b.port},
                           {Column::Type, cable.type},
                           {Column::Label, cable.label}};
    });
}

} // namespace

std::span<const EnumEntry<ExportFormat>> entriesOf(ExportFormat /*tag*/) {
    static constexpr EnumEntry<ExportFormat> kEntries[] = {
        {ExportFormat::Csv, "csv"}, {ExportFormat::Xlsx, "xlsx"}, {ExportFormat::Json, "json"}};
    return kEntries;
}

ExportCells deviceCells(const FleetState &fleet, const Device &device) {
    const DeviceType &type = fleet.typeOf(device);
    const Device &parent = fleet.devices().value(device.place.parentId);
    // Another store must not take a device that we have since brought up for one that it may enrol.
    const bool hasOutgrownStatus = device.lifecycle != Lifecycle::Planned && isPlannedStatus(device.sourceStatus);
    const bool hasFace = device.place.position || device.place.face == Face::Rear;
    return {{Column::Name, device.name},
            {Column::Role, device.role},
            {Column::Tenant, device.tenant},
            {Column::Manufacturer, type.manufacturer},
            {Column::Model, type.model},
            {Column::Serial, device.serial},
            {Column::AssetTag, device.assetTag},
            {Column::Status, hasOutgrownStatus ? "active" : device.sourceStatus},
            {Column::Site, fleet.siteOf(device).name},
            {Column::Location, device.place.location},
            {Column::Rack, fleet.rackOf(device).name},
            {Column::Position, cell(device.place.position)},
            {Column::Face, hasFace ? nameOf(device.place.face) : QString()},
            {Column::Parent, parent.name.isEmpty() ? parent.id : parent.name},
            {Column::Bay, device.place.bay},
            {Column::Height, cell(type.heightUnits)},
            {Column::FullDepth, cell(type.isFullDepth)},
            {Column::BmcAddress, device.bmc.address},
            {Column::BmcMac, device.bmc.mac},
            {Column::BmcUser, device.bmc.user},
            {Column::Cluster, device.cluster},
            {Column::NvlinkDomain, device.nvlinkDomain},
            {Column::Profile, device.profile},
            {Column::Comments, device.comments},
            {Column::SourceId, device.sourceId},
            {Column::FleetId, device.id},
            {Column::Custody, nameOf(device.custody)},
            {Column::HostAddress, device.hostAddress}};
}

QList<QStringList> exportTable(const FleetState &fleet, TableKind kind, const std::optional<QStringList> &deviceIds) {
    switch (kind) {
    case TableKind::Sites:
        return tableOf(fleet.sites, [](const Site &site) {
            return ExportCells{{Column::Name, site.name},
                               {Column::Slug, site.slug},
                               {Column::Region, site.region},
                               {Column::TimeZone, site.timeZone}};
        });
    case TableKind::DeviceTypes:
        return tableOf(fleet.types, [](const DeviceType &type) {
            return ExportCells{
                {Column::Manufacturer, type.manufacturer},
                {Column::Model, type.model},
                {Column::Slug, type.slug},
                {Column::Height, cell(type.heightUnits)},
                {Column::FullDepth, cell(type.isFullDepth)},
                {Column::Ports, type.ports.isEmpty() ? QString() : QString::fromUtf8(json::encode(type.ports))}};
        });
    case TableKind::Racks:
    case TableKind::Reservations:
        return tableOf(fleet.racks, [&fleet](const Rack &rack) {
            return ExportCells{{Column::Site, fleet.sites.value(rack.siteId).name},
                               {Column::Location, rack.location},
                               {Column::Name, rack.name},
                               {Column::Height, cell(rack.heightUnits)},
                               {Column::FirstUnit, number(rack.firstUnit)},
                               {Column::NumberedFromTop, cell(std::optional(rack.isNumberedFromTop))},
                               {Column::ReservedUnits, unitListText(rack.reservedUnits)}};
        });
    case TableKind::Interfaces:
        return interfaceTable(fleet);
    case TableKind::Cables:
        return cableTable(fleet);
    case TableKind::Devices:
        break;
    }
    return deviceTable(fleet, deviceIds);
}

QByteArray writeJsonTable(const QList<QStringList> &rows) {
    const QStringList numeric{nameOf(Column::Position), nameOf(Column::Height), nameOf(Column::FirstUnit)};
    const QStringList &header = rows.front();
    QByteArray out = "[";
    for (const QStringList &row : rows.sliced(1)) {
        out += "\n{";
        for (qsizetype index = 0; index < header.size(); ++index) {
            json::appendString(out, header[index]);
            out += ':';
            if (row[index].isEmpty()) {
                out += "null";
            } else if (numeric.contains(header[index])) {
                out += row[index].toLatin1();
            } else {
                json::appendString(out, row[index]);
            }
            out += ',';
        }
        json::closeWith(out, '}');
        out += ',';
    }
    json::closeWith(out, ']');
    return out + '\n';
}

} // namespace fleet
