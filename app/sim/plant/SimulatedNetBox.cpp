#include "app/sim/plant/SimulatedNetBox.h"

#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/hall/VendorTrees.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

namespace fleet::sim {

namespace {

using Json = QJsonObject;
constexpr int kMaxPage = 100;

QJsonValue named(const QString &name) {
    return name.isEmpty() ? QJsonValue() : Json{{"name", name}};
}

Json choice(const QString &value) {
    return {{"value", value}, {"label", value.left(1).toUpper() + value.mid(1)}};
}

bool has(const QList<Json> &table, const char *key, const QString &value) {
    return std::ranges::any_of(table, [&](const Json &one) { return one[QLatin1String(key)] == value; });
}

} // namespace

SimulatedNetBox::SimulatedNetBox(const Hall &hall) {
    add("dcim/sites", {{"name", Hall::kSite}});
    for (const Unit &unit : hall.units) {
        addDevice(unit);
    }
    for (const Wire &wire : hall.wires) {
        const auto end = [](const QString &device, const QString &port) {
            return QJsonArray{
                Json{{"object_type", "dcim.interface"}, {"object", Json{{"name", port}, {"device", named(device)}}}}};
        };
        add("dcim/cables", {{"type", wire.type},
                            {"a_terminations", end(wire.device, wire.port)},
                            {"b_terminations", end(wire.switchName, wire.switchPort)}});
    }
    add("ipam/vlans", {{"name", "tessellate"}, {"vid", 103}, {"tenant", named("Tessellate AI")}});
    add("ipam/vrfs", {{"name", "tessellate"}, {"tenant", named("Tessellate AI")}});
    tables["dcim/inventory-items"];
    if (hall.isLivedIn) { // As somebody has typed over them.
        QList<Json> &devices = tables["dcim/devices"];
        devices[1]["serial"] = devices[1].value(u"serial").toString().replace(u'0', u'O');
        devices[3]["role"] = named("storage server");
    }
}

Json SimulatedNetBox::add(const QString &table, Json object) {
    object.insert("id", tables[table].size() + 1);
    return tables[table].emplace_back(object);
}

void SimulatedNetBox::addDevice(const Unit &unit) {
    const Model &model = *unit.model;
    if (!has(tables["dcim/racks"], "name", unit.rack)) {
        add("dcim/racks",
            {{"name", unit.rack}, {"location", named(unit.row)}, {"u_height", Hall::kRackUnits}, {"starting_unit", 1}});
        add("dcim/power-feeds", {{"name", unit.rack + "-A"},
                                 {"rack", named(unit.rack)},
                                 {"type", choice("primary")},
                                 {"status", choice("active")},
                                 {"phase", choice("three-phase")},
                                 {"voltage", 415},
                                 {"amperage", unit.nvlinkDomain.isEmpty() ? 80 : 240},
                                 {"max_utilization", 80}});
    }
    const Json type{{"manufacturer", named(model.manufacturer)},
                    {"model", model.name},
                    {"u_height", model.heightUnits},
                    {"is_full_depth", !unit.isRear}};
    if (!has(tables["dcim/device-types"], "model", model.name)) {
        add("dcim/device-types", type);
    }
    const auto address = [](const char *pattern, int port) {
        return port == 0 ? QJsonValue() : QString(pattern).arg(port);
    };
    const Json made =
        add("dcim/devices",
            {{"name", unit.name},
             {"site", named(Hall::kSite)},
             {"role", named(model.role)},
             {"device_type", type},
             {"serial", unit.serial},
             {"status", choice(unit.isRunning ? "active" : "planned")},
             {"tenant", named(unit.tenant)},
             {"cluster", named(unit.cluster)},
             {"location", named(unit.row)},
             {"rack", named(unit.rack)},
             {"position", unit.position ? QJsonValue(*unit.position) : QJsonValue()},
             {"face", unit.position ? choice(unit.isRear ? "rear" : "front") : QJsonValue()},
             {"custom_fields", Json{{"nvlink_domain", unit.nvlinkDomain},
                                    {"bmc_address", address("https://127.0.0.1:%1", unit.isLeased ? 0 : unit.port)},
                                    {"host_address", address("127.0.0.1:%1", unit.hostPort)}}}});
    if (unit.port != 0) {
        add("dcim/interfaces", {{"name", "bmc"},
                                {"device", Json{{"id", made[u"id"]}, {"name", unit.name}}},
                                {"type", choice("1000base-t")},
                                {"mgmt_only", true},
                                {"mac_address", bmcMacOf(unit).toUpper()}});
    }
}

Json &SimulatedNetBox::device(const QString &name) {
    return *std::ranges::find_if(tables["dcim/devices"], [&name](const Json &one) { return one[u"name"] == name; });
}

Response SimulatedNetBox::write(const QByteArray &method, const QString &table, const QJsonArray &objects) {
    QJsonArray written;
    for (const auto &each : objects) {
        Json object = each.toObject();
        const int row = object.value(u"id").toInt() - 1;
        if (object.contains(u"status")) {
            object["status"] = choice(object.value(u"status").toString());
        }
        if (method == "POST") {
            written.append(add(table, object));
        } else if (row >= 0 && row < tables[table].size()) { // One that it does not know is passed over.
            for (const QString &key : object.keys()) {
                tables[table][row][key] = object.value(key);
            }
            written.append(tables[table][row]);
        }
    }
    ++writes;
    return {method == "POST" ? 201 : 200, QJsonDocument(written).toJson(QJsonDocument::Compact)};
}

Response SimulatedNetBox::handle(const Request &request, const QString &target) {
    const QUrl url(target);
    const QString table = url.path().mid(5).chopped(1);
    if (!url.path().endsWith(u'/') || !tables.contains(table)) {
        return jsonResponse(404, {{"detail", "Not found."}});
    }
    if (request.method != "GET") {
        return write(request.method, table, QJsonDocument::fromJson(request.body).array());
    }
    QUrlQuery query(url);
    QList<Json> rows = tables[table];
    if (query.hasQueryItem("device_id")) {
        rows.removeIf(
            [id = query.queryItemValue("device_id").toInt()](const Json &row) { return row[u"device"] != id; });
    }
    const int offset = std::max(0, query.queryItemValue("offset").toInt());
    const int limit = std::clamp(query.queryItemValue("limit").toInt(), 1, kMaxPage);
    QJsonArray results;
    for (const Json &row : rows.mid(offset, limit)) {
        results.append(row);
    }
    query.removeAllQueryItems("offset");
    query.addQueryItem("offset", QString::number(offset + limit));
    // Behind a proxy it names itself by another host.
    const QString next = "http://netbox.invalid" + url.path() + u'?' + query.toString();
    Response response = jsonResponse(200, {{"count", rows.size()},
                                           {"results", results},
                                           {"next", offset + limit < rows.size() ? QJsonValue(next) : QJsonValue()}});
    response.headers.insert("API-Version", "4.3");
    return response;
}

} // namespace fleet::sim
