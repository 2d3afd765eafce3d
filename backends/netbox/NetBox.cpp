#include "backends/netbox/NetBox.h"

#include "backends/http/SchedulerClient.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/ProfileCheck.h"

#include <QUrl>
#include <numbers>

namespace fleet {

namespace {

constexpr int kBulk = 100;

QString nameIn(const QJsonValue &related) {
    return related[u"name"].toString();
}

/// Until 2.7 a choice's value was a number.
QString choiceIn(const QJsonValue &choice) {
    return choice[u"value"].toString(choice[u"label"].toString(choice.toString()).toLower());
}

QString flag(const QJsonValue &value) {
    return value.toBool() ? "true" : "false";
}

QString locationIn(const QJsonValue &object) {
    return nameIn(object[u"location"].isObject() ? object[u"location"] : object[u"group"]);
}

TextMap cableOf(const QJsonValue &cable, const QString &site, const QSet<QString> &deviceIds) {
    TextMap row{{"type", choiceIn(cable[u"type"])}, {"label", cable[u"label"].toString()}};
    for (const QString &side : {QString("a"), QString("b")}) {
        const QJsonValue end = cable[side + "_terminations"][0];
        const QJsonValue port = end.isObject() ? end[u"object"] : cable["termination_" + side];
        if (nameIn(port[u"device"]).isEmpty()) { // A circuit, a power feed or a loose end.
            return {};
        }
        // The filter takes a cable with either end here, and another site's device may share a name with one of ours.
        if (const QString id = textOf(port[u"device"][u"id"]); !id.isEmpty() && !deviceIds.contains(id)) {
            return {};
        }
        row.insert({{"side_" + side + "_site", site},
                    {"side_" + side + "_device", nameIn(port[u"device"])},
                    {"side_" + side + "_name", nameIn(port)},
                    {"side_" + side + "_type",
                     end[u"object_type"].toString(cable["termination_" + side + "_type"].toString())}});
    }
    return row;
}

void addInterfaces(SourceSite &site, const QJsonArray &interfaces) {
    TextMap bmcMacs;
    for (const QJsonValue port : interfaces) {
        const QString mac = port[u"mac_address"].toString();
        const QString type = choiceIn(port[u"type"]);
        if (!nameIn(port[u"device"]).isEmpty() &&
            (!mac.isEmpty() || port[u"mgmt_only"].toBool() || type.startsWith(u"infiniband"))) {
            site.interfaces.append({{"site", site.name},
                                    {"device", nameIn(port[u"device"])},
                                    {"name", nameIn(port)},
                                    {"type", type},
                                    {"mac_address", mac},
                                    {"mgmt_only", flag(port[u"mgmt_only"])}});
        }
        if (port[u"mgmt_only"].toBool() && !mac.isEmpty()) {
            bmcMacs.insert(textOf(port[u"device"][u"id"]), mac);
        }
    }
    for (SourceDevice &device : site.devices) {
        const bool isServer = Device{.role = device.fields["role"]}.isServer();
        device.fields.insert("bmc_mac", isServer ? bmcMacs.value(device.id) : QString());
    }
}

} // namespace

Result<JsonReply> NetBox::send(SystemClient::Call call, Stop stop) {
    FLEET_ASSIGN(const QByteArray token, m_client.secret());
    if (!token.isEmpty()) {
        m_client.headers.insert("Authorization", (token.startsWith("nbt_") ? "Bearer " : "Token ") + token);
    }
    call.path.prepend(QUrl(m_client.system.url).path().contains(u"/api") ? "" : "/api");
    return m_client.send(call, stop);
}

Result<QJsonArray> NetBox::list(const QString &path, const QString &filter, Stop stop) {
    QJsonArray all;
    QSet<qint64> seen; // Offsets slip when rows change between pages.
    QString query = joinFilled({filter, "limit=1000&ordering=id"}, "&");
    for (int page = 0; page < kMaxPages; ++page) {
        const bool mayBeLacking = page == 0 && path != u"/dcim/sites/";
        const SystemClient::Call call{.path = path + u'?' + query, .accepted = {mayBeLacking ? 404 : 200}};
        FLEET_ASSIGN(const JsonReply reply, send(call, stop));
        if (reply.status == 200 && !reply[u"results"].isArray()) {
            return m_client.errorOf(call, reply);
        }
        for (const QJsonValue one : reply[u"results"].toArray()) {
            if (!seen.contains(one[u"id"].toInteger())) {
                seen.insert(one[u"id"].toInteger());
                all.append(one);
            }
        }
        // Only its query is taken, so that the token cannot be led to another host.
        query = QUrl(reply[u"next"].toString()).query(QUrl::FullyEncoded);
        if (query.isEmpty()) {
            return all;
        }
    }
    return m_client.error(ErrorKind::Usage, Tr::tr("%1 has more than %2 pages.").arg(path, number(kMaxPages)),
                          Tr::tr("Check that its url is right."));
}

Result<QString> NetBox::describe(Stop stop) {
    FLEET_ASSIGN(const JsonReply sites, send({.path = "/dcim/sites/?limit=1"}, stop));
    return Tr::tr("NetBox %1. Sites: %2.")
        .arg(QString::fromUtf8(sites.headers.value("api-version").left(10)), textOf(sites[u"count"]));
}

SourceDevice NetBox::deviceOf(const QJsonValue &device) {
    const QJsonValue type = device[u"device_type"];
    const QString position = textOf(device[u"position"]);
    const QString id = textOf(device[u"id"]);
    return {
        id,
        {{"netbox_id", id},
         {"name", nameIn(device)},
         {"site", nameIn(device[u"site"])},
         {"role", nameIn(device[u"role"].isObject() ? device[u"role"] : device[u"device_role"])},
         {"manufacturer", nameIn(type[u"manufacturer"])},
         {"device_type", type[u"model"].toString()},
         {"serial", device[u"serial"].toString()},
         {"asset_tag", device[u"asset_tag"].toString()},
         {"status", choiceIn(device[u"status"])},
         {"tenant", nameIn(device[u"tenant"])},
         {"cluster", nameIn(device[u"cluster"])},
         {"location", locationIn(device)},
         {"rack", nameIn(device[u"rack"])},
         {"position", position},
         {"face", position.isEmpty() ? QString() : choiceIn(device[u"face"])},
         {"nvlink_domain", device[u"custom_fields"][u"nvlink_domain"].toString()},
         {"bmc_address", device[u"custom_fields"][u"bmc_address"].toString(device[u"oob_ip"][u"address"].toString())},
         {"host_address",
          device[u"custom_fields"][u"host_address"].toString(device[u"primary_ip"][u"address"].toString())}}};
}

Result<> NetBox::pullSite(const QString &id, SourceSite &site, Stop stop) {
    const QString filter = "site_id=" + id;
    FLEET_ASSIGN(const QJsonArray racks, list("/dcim/racks/", filter, stop));
    for (const QJsonValue rack : racks) {
        site.racks.append({{"site", site.name},
                           {"name", nameIn(rack)},
                           {"location", locationIn(rack)},
                           {"u_height", textOf(rack[u"u_height"])},
                           {"starting_unit", textOf(rack[u"starting_unit"])},
                           {"desc_units", flag(rack[u"desc_units"])}});
    }
    FLEET_ASSIGN(const QJsonArray devices, list("/dcim/devices/", filter + "&exclude=config_context", stop));
    QSet<QString> deviceIds;
    for (const QJsonValue device : devices) {
        deviceIds.insert(site.devices.emplace_back(deviceOf(device)).id);
    }
    FLEET_ASSIGN(const QJsonArray interfaces, list("/dcim/interfaces/", filter, stop));
    addInterfaces(site, interfaces);
    FLEET_ASSIGN(const QJsonArray cables, list("/dcim/cables/", filter, stop));
    for (const QJsonValue cable : cables) {
        if (const TextMap row = cableOf(cable, site.name, deviceIds); !row.isEmpty()) {
            site.cables.append(row);
        }
    }
    FLEET_ASSIGN(const QJsonArray feeds, list("/dcim/power-feeds/", filter, stop));
    for (const QJsonValue feed : feeds) {
        const double phases = choiceIn(feed[u"phase"]) == u"three-phase" ? std::numbers::sqrt3 : 1.0;
        const double watts = std::abs(feed[u"voltage"].toDouble()) * feed[u"amperage"].toDouble() *
                             feed[u"max_utilization"].toDouble() / 100 * phases;
        const bool counts = choiceIn(feed[u"type"]) == u"primary" && choiceIn(feed[u"status"]) == u"active";
        site.book.feeds.append({nameIn(feed), nameIn(feed[u"rack"]), counts ? qRound(std::clamp(watts, 0.0, 1e8)) : 0});
    }
    return {};
}

Result<QList<SourceSite>> NetBox::pull(Stop stop) {
    FLEET_ASSIGN(const QJsonArray known, list("/dcim/sites/", {}, stop));
    FLEET_ASSIGN(const QJsonArray types, list("/dcim/device-types/", {}, stop));
    FLEET_ASSIGN(const QJsonArray vrfs, list("/ipam/vrfs/", {}, stop));
    QList<SourceSite> sites;
    for (const QJsonValue one : known) {
        if (!m_client.system.serves(nameIn(one))) {
            continue;
        }
        SourceSite &site = sites.emplace_back(SourceSite{nameIn(one)});
        FLEET_TRY(pullSite(textOf(one[u"id"]), site, stop));
        QSet<QString> models;
        for (const SourceDevice &device : std::as_const(site.devices)) {
            models.insert(device.fields["device_type"]);
        }
        for (const QJsonValue type : types) {
            if (models.contains(type[u"model"].toString())) {
                site.types.append({{"manufacturer", nameIn(type[u"manufacturer"])},
                                   {"device_type", type[u"model"].toString()},
                                   {"u_height", textOf(type[u"u_height"])},
                                   {"is_full_depth", flag(type[u"is_full_depth"])}});
            }
        }
        // A VLAN with no site may still be another site's, through its group. A NetBox without the filter ignores it.
        FLEET_ASSIGN(const QJsonArray vlans, list("/ipam/vlans/", "available_at_site=" + textOf(one[u"id"]), stop));
        for (const QJsonValue vlan : vlans) {
            if (nameIn(vlan[u"site"]).isEmpty() || nameIn(vlan[u"site"]) == site.name) {
                site.book.vlans.append(
                    {nameIn(vlan), nameIn(vlan[u"tenant"]), std::clamp(vlan[u"vid"].toInt(), 0, 4094)});
            }
        }
        for (const QJsonValue vrf : vrfs) {
            site.book.vrfs.append({nameIn(vrf), nameIn(vrf[u"tenant"])});
        }
    }
    return sites;
}

Result<TextMap> NetBox::push(const QList<SourceDevice> &changes, Stop stop) {
    TextMap refused;
    for (const SourceDevice &change : changes) {
        refused.insert(change.id, {});
    }
    QList<QList<SourceDevice>> batches;
    for (qsizetype first = 0; first < changes.size(); first += kBulk) {
        batches.append(changes.mid(first, kBulk));
    }
    while (!batches.isEmpty()) {
        const QList<SourceDevice> batch = batches.takeFirst();
        QJsonArray bodies;
        for (const SourceDevice &change : batch) {
            QJsonObject body{{"id", change.id.toLongLong()}};
            for (auto field = change.fields.begin(); field != change.fields.end(); ++field) {
                body.insert(field.key(), *field);
            }
            bodies.append(body);
        }
        // It passes over an id that it does not know, or that we may not change, without a word.
        const SystemClient::Call call{"PATCH", "/dcim/devices/", bodies, {400}};
        FLEET_ASSIGN(const JsonReply reply, send(call, stop));
        if (reply.status != 400) {
            for (const QJsonValue device : reply.body.toArray()) {
                refused.remove(textOf(device[u"id"]));
            }
        } else if (batch.size() == 1) {
            refused.insert(batch.first().id, m_client.errorOf(call, reply).cause);
        } else { // One device that fails validation undoes them all, and it does not say which.
            for (const SourceDevice &change : batch) {
                batches.append(QList{change});
            }
        }
    }
    return refused;
}

Result<> NetBox::pushParts(const QString &deviceId, const QList<Part> &parts, Stop stop) {
    const QString path = "/dcim/inventory-items/";
    FLEET_ASSIGN(const QJsonArray items, list(path, "device_id=" + deviceId, stop));
    QHash<QString, QJsonValue> byName;
    for (const QJsonValue item : items) {
        byName.insert(nameIn(item), item);
    }
    QMap<QByteArray, QJsonArray> writes;
    QSet<QString> named;
    for (const Part &part : parts) {
        const QString name = partName(part).left(64);
        if (part.isAbsent || named.contains(name)) {
            continue;
        }
        named.insert(name);
        const QJsonValue item = byName.take(name);
        QJsonObject body{{"serial", part.serial.left(50)},
                         {"part_id", part.partNumber.left(50)},
                         {"description", part.model.left(200)}};
        if (!item.isObject()) {
            body.insert("device", deviceId.toLongLong());
            body.insert("name", name);
            body.insert("discovered", true);
            writes["POST"].append(body);
        } else if (item[u"discovered"].toBool() && item[u"serial"] != body.value(u"serial")) {
            body.insert("id", item[u"id"]);
            writes["PATCH"].append(body);
        }
    }
    for (auto write = writes.begin(); write != writes.end(); ++write) {
        FLEET_TRY(send({write.key(), path, *write}, stop));
    }
    return {};
}

} // namespace fleet
