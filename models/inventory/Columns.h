#pragma once

#include "models/base/EnumNames.h"

#include <span>

// What the columns of an inventory file can mean, and the headers that they go by.

namespace fleet {

/// In the order that they are imported, so that each finds what it names.
enum class TableKind { Sites, DeviceTypes, Racks, Reservations, Devices, Interfaces, Cables };

enum class Column {
    Ignored,
    FleetId,
    SourceId,
    Name,
    Slug,
    Role,
    Tenant,
    Manufacturer,
    Model,
    Serial,
    AssetTag,
    Status,
    Site,
    Region,
    TimeZone,
    Location,
    Rack,
    Position,
    Face,
    Parent,
    Bay,
    Height,
    FullDepth,
    FirstUnit,
    NumberedFromTop,
    ReservedUnits,
    BmcAddress,
    BmcMac,
    BmcUser,
    BmcPassword,
    HostAddress,
    Mac,
    Cluster,
    NvlinkDomain,
    Profile,
    Custody,
    Comments,
    VirtualChassis,
    Custom,
    Device,
    Type,
    ManagementOnly,
    Ports,
    Label,
    SiteA,
    DeviceA,
    KindA,
    PortA,
    SiteB,
    DeviceB,
    KindB,
    PortB,
};
inline constexpr int kColumnCount = static_cast<int>(Column::PortB) + 1;

/// How far down a file its header may stand.
inline constexpr int kMaxTitleRows = 50;

std::span<const EnumEntry<TableKind>> entriesOf(TableKind tag);
std::span<const EnumEntry<Column>> entriesOf(Column tag);

/// The columns that a table of this kind can have.
QList<Column> columnsOf(TableKind kind);

int countKnownHeaders(const QStringList &cells);
/// The field that a header such as `cf_gpus` names. Empty for any other header.
QString customFieldOf(const QString &header);
TableKind guessKind(const QStringList &headers);
/// One meaning a header. Where two headers could mean the same, the more exact one gets it.
QList<Column> guessColumns(TableKind kind, const QStringList &headers);

} // namespace fleet
