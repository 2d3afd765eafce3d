// What people save and type: tables, and the query language.
#include "models/fleet/Query.h"
#include "models/inventory/Csv.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Inventory.h"

namespace fleet::fuzz {
namespace {

const QByteArray kDevices =
    "name,site,location,rack,position,face,role,manufacturer,device_type,u_height,serial,asset_tag,status,tenant,"
    "bmc_address,bmc_mac,cluster,nvlink_domain,custody,host_address,parent,device_bay,cf_note\n"
    "gpu-1,East,Row 1,A01,1,front,server,NVIDIA,DGX "
    "H100,8,S1234,T1,active,Acme,192.0.2.1,02:00:00:00:00:01,a,d,customer,h:22,,,x\n"
    "leaf-1,East,Row 1,A01,40.5,rear,switch,Arista,7060,1,S5678,T2,planned,,https://[2001:db8::1]:8443,,,,,,,,\"a "
    "\"\"b\"\"\"\n";

const FleetState &smallFleet() {
    static const FleetState kFleet = [] {
        FleetState fleet;
        test::importInto(fleet, {kDevices});
        return fleet;
    }();
    return kFleet;
}

bool readTable(const QByteArray &input) {
    const auto sheet = readCsv("fuzz.csv", input);
    const auto mapping = sheet ? ColumnMapping::guess(*sheet) : sheet.error();
    const auto table = mapping ? ImportTable::from(*sheet, *mapping) : mapping.error();
    return table && planImport(smallFleet(), {{*table}, "East"}).report.rejected.isEmpty();
}

QByteArrayList tables() {
    return {kDevices, "\xEF\xBB\xBFPacking list;Order 1\r\n\r\nName;Serial;IPMI MAC\r\ngpu-2;S9;020000000002\r\n",
            "site\tlocation\tname\tu_height\treserved_units\nEast\tRow 1\tA02\t48\t42-43\n",
            "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,type\ngpu-1,dcim.interface,"
            "eth0,leaf-1,dcim.interface,swp1,cat6\n"};
}

bool readQuery(const QByteArray &input) {
    const QString text = QString::fromUtf8(input);
    if (!text.trimmed().isEmpty() && text.size() < Query::kMaxLength / 4 && !Query::parse(Query::term("name", text))) {
        qFatal("A quoted value cannot be read back.");
    }
    const auto query = Query::parse(text);
    for (const auto &device : smallFleet().devices()) {
        const QByteArray words = Query::wordsOf(*device, smallFleet());
        for (const Query &one : {query ? *query : Query(), Query::anywhere(text)}) {
            if (one.matches(*device, {smallFleet(), {}, 1h}) != one.matches(*device, {smallFleet(), {}, 1h, &words})) {
                qFatal("A large fleet is filtered differently from a small one.");
            }
        }
    }
    return static_cast<bool>(query);
}

QByteArrayList queries() {
    QByteArrayList found{"gpu -tenant:Acme OR rack:A0* name:\"gpu 1\""};
    for (const QString &completion : Query::completions()) {
        found.append(
            (completion.endsWith(u':') && !Query::parse(completion) ? completion + u'1' : completion).toUtf8());
    }
    found.removeIf([](const QByteArray &text) { return !Query::parse(text); });
    return found;
}

} // namespace

const Target kCsv{"csv", readTable, tables};
const Target kQuery{"query", readQuery, queries};

} // namespace fleet::fuzz
