#include "app/sim/plant/Plant.h"

#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/hall/VendorTrees.h"
#include "models/base/Digest.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace fleet::sim {

namespace {

using Json = QJsonObject;

Response arrayResponse(const QJsonArray &array) {
    return {200, QJsonDocument(array).toJson(QJsonDocument::Compact)};
}

QString guidOf(const QString &server) {
    return QString::fromLatin1(QCryptographicHash::hash(server.toUtf8(), QCryptographicHash::Md5).left(8).toHex());
}

int vlanOfTenant(const QString &tenant) {
    return QMap<QString, int>{{"Aurora Labs", 101}, {"Helix Bio", 102}, {"Tessellate AI", 103}}.value(tenant, 20);
}

} // namespace

QByteArray imageNamed(const QString &name) {
    return name.toUtf8() + '\n' + QByteArray(4096, '\xff');
}

Plant::Plant(const Hall &hall, QString password, const Clock &clock, EffectSink onEffect)
    : wires(hall.wires), netbox(hall),
      keaConfig{{"subnet4", QJsonArray{Json{{"id", 1}, {"subnet", "127.1.0.0/24"}, {"reservations", QJsonArray()}}}}},
      m_hall(hall), m_password(std::move(password)), m_clock(clock), m_onEffect(std::move(onEffect)) {}

void Plant::with(const std::function<void(Plant &)> &work) {
    const std::scoped_lock lock(m_mutex);
    work(*this);
}

QList<std::pair<QString, QString>> Plant::leasedAddresses() const {
    QList<std::pair<QString, QString>> leased;
    for (const Unit &unit : m_hall.units) {
        if (unit.isLeased) {
            leased.append({unit.name, QString("127.1.0.%1").arg(leased.size() + 10)});
        }
    }
    return leased;
}

QMap<QString, std::pair<QString, QString>> Plant::neighboursOf(const QString &name) const {
    QMap<QString, std::pair<QString, QString>> heard;
    for (const Wire &wire : wires) {
        const Wire &plugged = wire.swappedWith ? wires[*wire.swappedWith] : wire;
        if (wire.switchName == name) {
            heard.insert(wire.switchPort,
                         {plugged.port == u"bmc" ? plugged.device + "-bmc" : plugged.device, plugged.port});
        }
        if (plugged.device == name) {
            heard.insert(plugged.port, {wire.switchName, wire.switchPort});
        }
    }
    return heard;
}

/// In a lived-in hall, all but the last rack have been stood up.
SwitchHistory Plant::historyOf(const Unit &unit) const {
    SwitchHistory history{static_cast<int>(&unit - m_hall.units.constData()) + 1};
    for (const Wire &wire : m_hall.isLivedIn ? wires : QList<Wire>()) {
        if (wire.switchName != unit.name && wire.device != unit.name) {
            continue;
        }
        const Unit &near = *std::ranges::find(m_hall.units, wire.device, &Unit::name);
        if (near.rack == m_hall.units.last().rack) {
            continue;
        }
        if (near.model == &kLeafSwitch) {
            history.fabricPorts.append(wire.device == unit.name ? wire.port : wire.switchPort);
        } else {
            history.vlans.insert(wire.switchPort, wire.port == u"bmc" ? 5 : vlanOfTenant(near.tenant));
        }
    }
    return history;
}

SimulatedSwitch &Plant::switchNamed(const QString &name) {
    auto &made = m_switches[name];
    if (!made) {
        const Unit &unit = *std::ranges::find(std::as_const(m_hall.units), name, &Unit::name);
        const SwitchSurroundings around{m_clock, [this, name](const QString &effect) { m_onEffect(name, effect); },
                                        [this, name] { return neighboursOf(name); },
                                        [this, name](const QString &port) {
                                            const auto [far, farPort] = neighboursOf(name).value(port);
                                            return (far.startsWith(u"spine") || far.startsWith(u"leaf")) &&
                                                   switchNamed(far).hasPeerOn(farPort);
                                        }};
        made = unit.model == &kSpineSwitch ? makeEos(around, historyOf(unit))
                                           : makeCumulus(around, historyOf(unit), unit.model == &kLeafSwitch);
    }
    return *made;
}

QList<int> Plant::vlansOf(const QString &server) {
    const std::scoped_lock lock(m_mutex);
    QList<int> vlans;
    for (const Wire &wire : std::as_const(wires)) {
        if (wire.device == server && wire.port.startsWith(u"eth")) {
            vlans.append(switchNamed(wire.switchName).vlanOf(wire.switchPort));
        }
    }
    return vlans;
}

QString Plant::partitionOf(const QString &server) {
    const std::scoped_lock lock(m_mutex);
    QStringList keys = m_partitions.keys();
    keys.removeIf([&](const QString &key) { return !m_partitions[key].contains(guidOf(server)); });
    return keys.join(u' ');
}

Response Plant::kea(const Json &command) {
    const QString name = command[u"command"].toString();
    Json answer{{"result", 0}, {"text", "2.2.0"}};
    if (command[u"service"][0] != "dhcp4") {
        answer = {{"result", 1}, {"text", "forwarding socket is not configured for the server type dhcp6"}};
    } else if (name == u"lease4-get-page") {
        QJsonArray leases;
        const auto lease = [&](const QString &address, const QString &mac, const QString &hostName) {
            leases.append(Json{{"ip-address", address},
                               {"hw-address", mac},
                               {"hostname", hostName},
                               {"state", 0},
                               {"valid-lft", 3600},
                               {"cltt", static_cast<qint64>(m_clock.now().time_since_epoch() / 1s)}});
        };
        for (const auto &[device, address] : leasedAddresses()) {
            lease(address, bmcMacOf(*std::ranges::find(std::as_const(m_hall.units), device, &Unit::name)), {});
        }
        if (m_hall.isLivedIn) {
            lease("127.1.0.250", "02:5e:c0:ff:ee:01", "idrac-7XK2M93");
        }
        answer.insert("arguments", Json{{"leases", leases}, {"count", leases.size()}});
    } else if (name == u"config-get") {
        answer.insert("arguments", Json{{"Dhcp4", keaConfig}});
    } else if (name == u"config-set") {
        keaConfig = command[u"arguments"][u"Dhcp4"].toObject();
        m_onEffect("kea", "dhcp-config");
    }
    return arrayResponse({answer});
}

Response Plant::ufm(const QString &path, const Json &body) {
    QJsonArray links;
    QJsonArray ports;
    for (const Wire &wire : std::as_const(wires)) {
        if (const Wire &plugged = wire.swappedWith ? wires[*wire.swappedWith] : wire; wire.port.startsWith(u"mlx5")) {
            links.append(Json{{"source_port_node_description", wire.switchName + u':' + wire.switchPort},
                              {"source_port", wire.switchPort},
                              {"destination_port_node_description", plugged.device + u' ' + plugged.port},
                              {"destination_port", "1"}});
            ports.append(Json{{"guid", guidOf(wire.device)}, {"node_description", wire.device + u' ' + wire.port}});
        }
    }
    if (path.startsWith(u"/resources/links") || path.startsWith(u"/resources/ports")) {
        return arrayResponse(path.contains(u"links") ? links : ports);
    }
    for (const auto &guid : body[u"guids"].toArray()) {
        QStringList &members = m_partitions[body[u"pkey"].toString()];
        members.removeAll(guid.toString());
        if (path == u"/resources/pkeys") {
            members.append(guid.toString());
        }
    }
    Json partitions{{"0x7fff", Json{{"guids", ports}}}};
    for (auto partition = m_partitions.begin(); partition != m_partitions.end(); ++partition) {
        QJsonArray members;
        for (const QString &guid : std::as_const(*partition)) {
            members.append(Json{{"guid", guid}, {"membership", "full"}});
        }
        partitions.insert(partition.key(), Json{{"guids", members}});
    }
    return jsonResponse(200, path == u"/app/ufm_version" ? Json{{"ufm_release_version", "6.19.0-4"}} : partitions);
}

Response Plant::handle(const Request &request) {
    const std::scoped_lock lock(m_mutex);
    if (const auto instead = intercept ? intercept(request) : std::nullopt) {
        return *instead;
    }
    const QString target = QString::fromUtf8(request.target);
    const QString system = target.section(u'/', 1, 1);
    const QString name = target.section(u'/', 2, 2);
    const Json body = QJsonDocument::fromJson(request.body).object();
    if (system == u"images") {
        return {200, imageNamed(name)};
    }
    const QByteArray login = system == u"netbox" ? "Token " + m_password.toUtf8()
                                                 : "Basic " + (kFactoryUser + (':' + m_password.toUtf8())).toBase64();
    if (request.headers.value("authorization") != login) {
        return jsonResponse(system == u"netbox" ? 403 : 401, {{"detail", "The login was refused."}});
    }
    const auto unit = std::ranges::find(std::as_const(m_hall.units), name, &Unit::name);
    if (system == u"switch" && unit != m_hall.units.cend() && QLatin1String(unit->model->role) == u"switch") {
        return switchNamed(name).handle(request, u'/' + target.section(u'/', 3));
    }
    if (system == u"netbox") {
        return netbox.handle(request, u'/' + target.section(u'/', 2));
    }
    if (system == u"ufm") {
        return ufm(u'/' + target.section(u'/', 3), body);
    }
    return system == u"kea" ? kea(body) : jsonResponse(404, {{"detail", "Not found."}});
}

Result<QString> Plant::writeSettings(const QString &folder) const {
    const QDir directory(folder);
    const auto quoted = [](const QString &text) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
    };
    QString text = QString(R"(systems:
  - {name: dhcp, kind: kea, url: "%1/kea", %3, bmc_port: %4, interval: 10s, boot_url: "%1/images/boot.efi"}
  - {name: cumulus, kind: nvue, url: "%2", %3, match: [SN5600, SN2201], interval: 1m}
  - {name: spines, kind: eapi, url: "%2", %3, match: ["spine-*"], interval: 1m}
  - {name: infiniband, kind: ufm, url: "%1/ufm", %3}
  - {name: netbox, kind: netbox, url: "%1/netbox", %3, interval: 5m}
  - {name: prometheus, kind: targets, path: targets.json}
network:
  rollback: 1m
  segments:
    - {name: management, use: management, vlan: 5}
    - {name: provisioning, use: provisioning, vlan: 10}
    - {name: testing, use: testing, vlan: 20, partition: "0x20"}
    - {name: quarantine, use: quarantine, vlan: 666}
    - {name: aurora, tenant: Aurora Labs, vlan: 101, vrf: aurora, partition: "0x101"}
    - {name: helix, tenant: Helix Bio, vlan: 102, vrf: helix, partition: "0x102"}
firmware:
)")
                       .arg(QString("http://127.0.0.1:%1").arg(plainPort),
                            QString("https://127.0.0.1:%1/switch/{name}").arg(switchPort),
                            QString("user: %1, secret: %2")
                                .arg(kFactoryUser, quoted("file:" + directory.absoluteFilePath("factory-password"))),
                            QString::number(plainPort));
    for (const auto &[name, model] : {std::pair<QString, const Model *>("bmc-24.12.02.bin", &kDgx),
                                      {"bios-2.5.bin", &kSupermicro},
                                      {"nic-28.43.1014.bin", &kDell},
                                      {"gpu-96.00.99.00.01.bin", &kComputeTray},
                                      {"driver-570.172.08.run", &kDell}}) {
        QSaveFile file(directory.absoluteFilePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(imageNamed(name)) < 0 || !file.commit()) {
            return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written.").arg(file.fileName()),
                         Tr::tr("Choose another --dir.")};
        }
        text += QString("  - {name: %1, component: %2, version: \"%3\", models: [\"%4\"], sha256: \"%5\", file: %6, "
                        "url: \"http://127.0.0.1:%7/images/%8\"%9}\n")
                    .arg(name.chopped(4), name.section(u'-', 0, 0), name.chopped(4).section(u'-', 1), model->name,
                         QString::fromLatin1(sha256Hex(imageNamed(name))), quoted(file.fileName()),
                         QString::number(plainPort), name,
                         name.endsWith(u".run") ? R"(, command: 'sh "$FLEET_IMAGE" --silent')" : "");
    }
    return text;
}

} // namespace fleet::sim
