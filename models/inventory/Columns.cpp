#include "models/inventory/Columns.h"

#include "models/base/Text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

/// Headers as foldedKey() gives them, best first. A column's own name always comes before them.
struct Spelling {
    Column column;
    const char *headers = "";
};

constexpr Spelling kSite{Column::Site, "sitename siteslug datacenter datacentre dc standort sitio"};
constexpr Spelling kLocation{
    Column::Location, "locationname locationslug rackgroup room hall datahall row lokation emplacement ubicacion"};
constexpr Spelling kRack{Column::Rack, "rackname rackid rackno racknumber cabinet baie"};
constexpr Spelling kManufacturer{Column::Manufacturer,
                                 "manufacturername manufacturerslug vendor make brand hersteller fabricant fabricante"};
constexpr Spelling kHeight{Column::Height, "heightu height hohehe hohe"};
constexpr Spelling kFullDepth{Column::FullDepth, "fulldepth"};

std::span<const Spelling> spellingsOf(TableKind kind) {
    static constexpr Spelling kSites[] = {{Column::Name}, {Column::Slug}, {Column::Region}, {Column::TimeZone}};
    static constexpr Spelling kTypes[] = {kManufacturer, {Column::Model, "model"}, {Column::Slug}, kHeight,
                                          kFullDepth,    {Column::Ports}};
    static constexpr Spelling kRacks[] = {{Column::Name, "rackname rack"},
                                          kSite,
                                          kLocation,
                                          kHeight,
                                          {Column::FirstUnit},
                                          {Column::NumberedFromTop, "descendingunits"},
                                          {Column::ReservedUnits, "reserved"}};
    static constexpr Spelling kReservations[] = {kSite, kLocation, kRack, {Column::ReservedUnits, "units"}};
    static constexpr Spelling kDevices[] = {
        {Column::Name, "devicename hostname nodename servername host node device nom nombre"},
        {Column::Serial,
         "serialnumber serialno serialnum sn servicetag systemserial systemserialnumber systemsn chassisserial "
         "chassisserialnumber chassissn serversn serverserial seriennummer numerodeserie"},
        kManufacturer,
        {Column::Model, "devicetypemodel devicetypeslug modelname model type product productname modelnumber geratetyp "
                        "typ modele tipo"},
        {Column::Role, "devicerole rolename roleslug rolle rol"},
        {Column::Status, "statut estado"},
        kSite,
        kLocation,
        kRack,
        {Column::Position, "positionu uposition rackposition rackunit racku ru u unit startu positionhe posicion"},
        {Column::Face, "rackface side rackseite"},
        {Column::Parent, "parentdevice parentname"},
        {Column::Bay, "positiondevicebay bay"},
        kHeight,
        kFullDepth,
        {Column::BmcAddress, "oobip bmcip bmcipaddress bmcurl bmchost bmc ipmiip ipmiaddress ipmiipaddress idracip "
                             "iloip outofbandip cfbmcaddress cfbmcip"},
        {Column::BmcMac,
         "bmcmacaddress ipmimac ipmimacaddress idracmac idracmacaddress ilomac ilomacaddress oobmac cfbmcmac"},
        {Column::BmcUser, "bmcusername ipmiuser ipmiusername idracuser ilouser username"},
        {Column::BmcPassword, "bmcpwd bmcpass ipmipassword ipmipwd idracpassword ilopassword defaultpassword "
                              "factorypassword password cfbmcpassword"},
        {Column::HostAddress, "sshaddress sshhost hostip primaryip primaryip4 primaryipv4 ipv4address ipaddress "
                              "primaryip6 primaryipv6 ipv6address cfhostaddress"},
        {Column::Mac, "mac hostmac pxemac nicmac nic1mac lan1mac eth0mac wiredmac"},
        {Column::AssetTag, "asset assetno assetnumber"},
        {Column::Tenant, "tenantname tenantslug mandant"},
        {Column::Cluster},
        {Column::NvlinkDomain, "cfnvlinkdomain"},
        {Column::Profile, "cfprofile"},
        {Column::Custody},
        {Column::Comments, "comment notes kommentare commentaires"},
        {Column::VirtualChassis},
        {Column::FleetId},
        {Column::SourceId, "id"},
        {Column::Custom}};
    static constexpr Spelling kInterfaces[] = {{Column::Device, "devicename"},
                                               kSite,
                                               {Column::Name, "interface"},
                                               {Column::Type},
                                               {Column::Mac, "mac primarymacaddress"},
                                               {Column::ManagementOnly, "managementonly"}};
    static constexpr Spelling kCables[] = {{Column::SiteA, "sitea"}, {Column::DeviceA, "devicea sidea"},
                                           {Column::KindA},          {Column::PortA, "terminationa porta"},
                                           {Column::SiteB, "siteb"}, {Column::DeviceB, "deviceb sideb"},
                                           {Column::KindB},          {Column::PortB, "terminationb portb"},
                                           {Column::Type},           {Column::Label}};
    static constexpr std::span<const Spelling> kByKind[] = {kSites,   kTypes,      kRacks, kReservations,
                                                            kDevices, kInterfaces, kCables};
    return kByKind[static_cast<int>(kind)];
}

QStringList headersOf(const Spelling &spelling) {
    return QStringList{foldedKey(nameOf(spelling.column))} + QString(spelling.headers).split(u' ', Qt::SkipEmptyParts);
}

QStringList foldedKeys(const QStringList &headers) {
    QStringList keys;
    for (const QString &header : headers) {
        keys.append(foldedKey(QStringView(header).left(100)));
    }
    return keys;
}

} // namespace

std::span<const EnumEntry<TableKind>> entriesOf(TableKind /*tag*/) {
    static constexpr EnumEntry<TableKind> kEntries[] = {
        {TableKind::Sites, "sites", QT_TRANSLATE_NOOP("Fleet", "Sites")},
        {TableKind::DeviceTypes, "device-types", QT_TRANSLATE_NOOP("Fleet", "Device types")},
        {TableKind::Racks, "racks", QT_TRANSLATE_NOOP("Fleet", "Racks")},
        {TableKind::Reservations, "reservations", QT_TRANSLATE_NOOP("Fleet", "Rack reservations")},
        {TableKind::Devices, "devices", QT_TRANSLATE_NOOP("Fleet", "Devices")},
        {TableKind::Interfaces, "interfaces", QT_TRANSLATE_NOOP("Fleet", "Interfaces")},
        {TableKind::Cables, "cables", QT_TRANSLATE_NOOP("Fleet", "Cables")},
    };
    return kEntries;
}

std::span<const EnumEntry<Column>> entriesOf(Column /*tag*/) {
    static constexpr EnumEntry<Column> kEntries[] = {
        {Column::Ignored, "ignore", QT_TRANSLATE_NOOP("Fleet", "Ignore")},
        {Column::FleetId, "fleet_id", QT_TRANSLATE_NOOP("Fleet", "Fleet Console id")},
        {Column::SourceId, "netbox_id", QT_TRANSLATE_NOOP("Fleet", "NetBox id")},
        {Column::Name, "name", QT_TRANSLATE_NOOP("Fleet", "Name")},
        {Column::Slug, "slug", QT_TRANSLATE_NOOP("Fleet", "Slug")},
        {Column::Role, "role", QT_TRANSLATE_NOOP("Fleet", "Role")},
        {Column::Tenant, "tenant", QT_TRANSLATE_NOOP("Fleet", "Tenant")},
        {Column::Manufacturer, "manufacturer", QT_TRANSLATE_NOOP("Fleet", "Manufacturer")},
        {Column::Model, "device_type", QT_TRANSLATE_NOOP("Fleet", "Model")},
        {Column::Serial, "serial", QT_TRANSLATE_NOOP("Fleet", "Serial")},
        {Column::AssetTag, "asset_tag", QT_TRANSLATE_NOOP("Fleet", "Asset tag")},
        {Column::Status, "status", QT_TRANSLATE_NOOP("Fleet", "Status")},
        {Column::Site, "site", QT_TRANSLATE_NOOP("Fleet", "Site")},
        {Column::Region, "region", QT_TRANSLATE_NOOP("Fleet", "Region")},
        {Column::TimeZone, "time_zone", QT_TRANSLATE_NOOP("Fleet", "Time zone")},
        {Column::Location, "location", QT_TRANSLATE_NOOP("Fleet", "Room or row")},
        {Column::Rack, "rack", QT_TRANSLATE_NOOP("Fleet", "Rack")},
        {Column::Position, "position", QT_TRANSLATE_NOOP("Fleet", "Position (U)")},
        {Column::Face, "face", QT_TRANSLATE_NOOP("Fleet", "Face")},
        {Column::Parent, "parent", QT_TRANSLATE_NOOP("Fleet", "Chassis")},
        {Column::Bay, "device_bay", QT_TRANSLATE_NOOP("Fleet", "Bay")},
        {Column::Height, "u_height", QT_TRANSLATE_NOOP("Fleet", "Height (U)")},
        {Column::FullDepth, "is_full_depth", QT_TRANSLATE_NOOP("Fleet", "Full depth")},
        {Column::FirstUnit, "starting_unit", QT_TRANSLATE_NOOP("Fleet", "First unit")},
        {Column::NumberedFromTop, "desc_units", QT_TRANSLATE_NOOP("Fleet", "Numbered from the top")},
        {Column::ReservedUnits, "reserved_units", QT_TRANSLATE_NOOP("Fleet", "Reserved units")},
        {Column::BmcAddress, "bmc_address", QT_TRANSLATE_NOOP("Fleet", "BMC address")},
        {Column::BmcMac, "bmc_mac", QT_TRANSLATE_NOOP("Fleet", "BMC MAC")},
        {Column::BmcUser, "bmc_user", QT_TRANSLATE_NOOP("Fleet", "BMC user")},
        {Column::BmcPassword, "bmc_password", QT_TRANSLATE_NOOP("Fleet", "BMC factory password")},
        {Column::HostAddress, "host_address", QT_TRANSLATE_NOOP("Fleet", "Host address (SSH)")},
        {Column::Mac, "mac_address", QT_TRANSLATE_NOOP("Fleet", "MAC")},
        {Column::Cluster, "cluster", QT_TRANSLATE_NOOP("Fleet", "Cluster")},
        {Column::NvlinkDomain, "nvlink_domain", QT_TRANSLATE_NOOP("Fleet", "NVLink domain")},
        {Column::Profile, "profile", QT_TRANSLATE_NOOP("Fleet", "Profile")},
        {Column::Custody, "custody", QT_TRANSLATE_NOOP("Fleet", "Custody")},
        {Column::Comments, "comments", QT_TRANSLATE_NOOP("Fleet", "Comments")},
        {Column::VirtualChassis, "virtual_chassis", QT_TRANSLATE_NOOP("Fleet", "Virtual chassis")},
        {Column::Custom, "custom", QT_TRANSLATE_NOOP("Fleet", "Custom field")},
        {Column::Device, "device", QT_TRANSLATE_NOOP("Fleet", "Device")},
        {Column::Type, "type", QT_TRANSLATE_NOOP("Fleet", "Type")},
        {Column::ManagementOnly, "mgmt_only", QT_TRANSLATE_NOOP("Fleet", "Management only")},
        {Column::Ports, "ports", QT_TRANSLATE_NOOP("Fleet", "Ports")},
        {Column::Label, "label", QT_TRANSLATE_NOOP("Fleet", "Label")},
        {Column::SiteA, "side_a_site", QT_TRANSLATE_NOOP("Fleet", "Site A")},
        {Column::DeviceA, "side_a_device", QT_TRANSLATE_NOOP("Fleet", "Device A")},
        {Column::KindA, "side_a_type", QT_TRANSLATE_NOOP("Fleet", "Port kind A")},
        {Column::PortA, "side_a_name", QT_TRANSLATE_NOOP("Fleet", "Port A")},
        {Column::SiteB, "side_b_site", QT_TRANSLATE_NOOP("Fleet", "Site B")},
        {Column::DeviceB, "side_b_device", QT_TRANSLATE_NOOP("Fleet", "Device B")},
        {Column::KindB, "side_b_type", QT_TRANSLATE_NOOP("Fleet", "Port kind B")},
        {Column::PortB, "side_b_name", QT_TRANSLATE_NOOP("Fleet", "Port B")},
    };
    return kEntries;
}

QList<Column> columnsOf(TableKind kind) {
    QList<Column> columns{Column::Ignored};
    for (const Spelling &spelling : spellingsOf(kind)) {
        columns.append(spelling.column);
    }
    return columns;
}

int countKnownHeaders(const QStringList &cells) {
    static const QSet<QString> kKnown = [] {
        QSet<QString> known;
        for (const auto &kind : entriesOf(TableKind{})) {
            for (const Spelling &spelling : spellingsOf(kind.value)) {
                for (const QString &header : headersOf(spelling)) {
                    known.insert(header);
                }
            }
        }
        return known;
    }();
    const QStringList keys = foldedKeys(cells);
    return static_cast<int>(QSet<QString>(keys.begin(), keys.end()).intersect(kKnown).size());
}

QString customFieldOf(const QString &header) {
    static const QRegularExpression kCustom("^cf[_ -](.+)$");
    return kCustom.match(header.toLower()).captured(1).replace(u' ', u'_');
}

TableKind guessKind(const QStringList &headers) {
    const QStringList keys = foldedKeys(headers);
    const auto hasHeader = [&keys](std::initializer_list<const char *> wanted) {
        return std::ranges::any_of(wanted, [&keys](const char *key) { return keys.contains(QLatin1String(key)); });
    };
    const QList<Column> asDevices = guessColumns(TableKind::Devices, headers);
    const auto has = [&asDevices](auto... columns) { return (asDevices.contains(columns) || ...); };

    if (guessColumns(TableKind::Cables, headers).contains(Column::DeviceB)) {
        return TableKind::Cables;
    }
    if (has(Column::Position, Column::BmcAddress, Column::BmcMac)) {
        return TableKind::Devices;
    }
    if (hasHeader({"device"}) && hasHeader({"name", "interface"})) {
        return TableKind::Interfaces;
    }
    if (has(Column::Rack) && hasHeader({"units"}) && !has(Column::Name)) {
        return TableKind::Reservations;
    }
    if (hasHeader({"descunits", "facilityid", "formfactor", "width", "startingunit", "reservedunits", "space"}) ||
        (has(Column::Height) && !has(Column::Model, Column::Serial) && has(Column::Name) != has(Column::Rack))) {
        return TableKind::Racks;
    }
    if (has(Column::Site, Column::Serial, Column::Rack)) {
        return TableKind::Devices;
    }
    if (has(Column::Model) && !has(Column::Name)) {
        return TableKind::DeviceTypes;
    }
    return !has(Column::Model) && hasHeader({"slug", "timezone", "facility", "region"}) ? TableKind::Sites
                                                                                        : TableKind::Devices;
}

QList<Column> guessColumns(TableKind kind, const QStringList &headers) {
    const QStringList keys = foldedKeys(headers);
    QList<Column> columns(headers.size(), Column::Ignored);
    for (const Spelling &spelling : spellingsOf(kind)) {
        for (const QString &header : headersOf(spelling)) {
            if (const qsizetype index = keys.indexOf(header); index >= 0 && columns[index] == Column::Ignored) {
                columns[index] = spelling.column;
                break;
            }
        }
    }
    for (qsizetype index = 0; kind == TableKind::Devices && index < headers.size(); ++index) {
        // A custom field goes into the journal, so one that may hold a secret is left out unless a person maps it.
        const bool maySecret = std::ranges::any_of(QStringList{"pass", "pwd", "secret", "token"},
                                                   [&](const QString &word) { return keys[index].contains(word); });
        if (columns[index] == Column::Ignored && !customFieldOf(headers[index]).isEmpty() && !maySecret) {
            columns[index] = Column::Custom;
        }
    }
    return columns;
}

} // namespace fleet
