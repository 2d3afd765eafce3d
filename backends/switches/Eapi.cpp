#include "backends/http/SchedulerClient.h"
#include "backends/switches/Switches.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/network/SwitchConfig.h"

#include <QRegularExpression>
#include <QTime>

namespace fleet {

namespace {

const QString kGroup = QStringLiteral("fleet-fabric");

QString ourName(const QString &interface) {
    if (interface == u"Loopback0") {
        return kLoopback;
    }
    return interface.startsWith(u"Vlan") ? interface.toLower() : interface;
}

QString theirName(const QString &interface) {
    if (interface == kLoopback) {
        return "Loopback0";
    }
    return interface.startsWith(u"vlan") ? "V" + interface.mid(1) : interface;
}

/// EOS writes `Et1-3,5/1` for what it was given one by one.
QStringList expandedPorts(QString list) {
    static const QRegularExpression kPrefix("Et(hernet)?");
    QStringList ports;
    for (const QString &part : list.remove(kPrefix).split(u',')) {
        const QString head = part.left(part.section(u'-', 0, 0).lastIndexOf(u'/') + 1);
        for (const QString &last : expandedNumbers(QString(part).remove(head.isEmpty() ? QString("/") : head))) {
            ports.append("Ethernet" + head + last);
        }
    }
    return ports;
}

/// Reads `show running-config`.
class RunningConfig {
public:
    explicit RunningConfig(const QString &text) {
        for (const QString &line : text.split(u'\n')) {
            const QStringList words = line.simplified().split(u' ');
            if (!line.startsWith(u' ')) {
                begin(words);
            } else if (!m_interface.isEmpty()) {
                takeOfInterface(line.simplified(), words);
            } else if (!m_vrf.isEmpty()) {
                takeOfRouter(words, !line.startsWith(u"      "));
            }
        }
    }

    TextMap config;

private:
    void set(Aspect aspect, const QString &subject, const QString &value) {
        config.insert(configKey(aspect, subject), value);
    }

    void begin(const QStringList &words) {
        m_interface = words[0] == u"interface" ? ourName(words.value(1)) : QString();
        m_vrf = words.mid(0, 2) == QStringList{"router", "bgp"} ? kDefaultVrf : QString();
        if (!m_vrf.isEmpty()) {
            set(Aspect::Asn, {}, words.value(2));
        } else if (m_interface.startsWith(u"Ethernet")) {
            set(Aspect::Mode, m_interface, "1");
            set(Aspect::Up, m_interface, kOn);
        } else if (words.mid(0, 2) == QStringList{"vrf", "instance"}) {
            set(Aspect::Vrf, words.value(2), kOn);
        } else if (words[0] == u"vlan") {
            for (const QString &vlan : expandedNumbers(words.value(1))) {
                set(Aspect::Vlan, vlan, kOn);
            }
        }
    }

    void takeOfInterface(const QString &line, const QStringList &words) {
        const QString mode = config.value(configKey(Aspect::Mode, m_interface));
        if ((line.startsWith(u"switchport mode ") && words.last() != u"access") || words[0] == u"channel-group") {
            set(Aspect::Mode, m_interface, kOtherMode);
        } else if (line == u"no switchport" && mode != kOtherMode) {
            set(Aspect::Mode, m_interface, kRouted);
        } else if (line.startsWith(u"switchport access vlan") && mode == u"1") {
            set(Aspect::Mode, m_interface, words.last());
        } else if (words[0] == u"mtu" || line.startsWith(u"l2 mtu")) {
            set(Aspect::Mtu, m_interface, words.last());
        } else if (line == u"shutdown") {
            set(Aspect::Up, m_interface, "off");
        } else if (words[0] == u"vrf") {
            set(Aspect::Member, m_interface, words.last());
        } else if (words.value(1) == u"address" && words.value(2).contains(u'/')) {
            set(Aspect::Address, m_interface,
                joinFilled({config.value(configKey(Aspect::Address, m_interface)), words[2]}, " "));
        }
    }

    void takeOfRouter(const QStringList &words, bool isOuter) {
        if (isOuter) {
            m_vrf = words[0] == u"vrf" ? words.value(1, kDefaultVrf) : kDefaultVrf;
        }
        if (words[0] == u"router-id" && m_vrf == kDefaultVrf) {
            set(Aspect::RouterId, {}, words.value(1));
        } else if (words[0] == u"network" && m_vrf == kDefaultVrf) {
            set(Aspect::Announce, words.value(1), kOn);
        } else if (words[0] == u"neighbor" && words.value(1) == u"interface") {
            for (const QString &port : expandedPorts(words.value(2))) {
                set(Aspect::Peer, m_vrf + u' ' + port, kExternal);
            }
        } else if (words[0] == u"neighbor" && words.value(2) == u"remote-as") {
            set(Aspect::Peer, m_vrf + u' ' + words[1], words.value(3));
        }
    }

    QString m_interface;
    QString m_vrf;
};

QString addressCommand(const QString &address) {
    return (address.contains(u':') ? "ipv6 address " : "ip address ") + address;
}

QStringList peerCommands(const ConfigLine &line, const QString &router) {
    if (line.isUnnumbered()) {
        return {"ip routing ipv6 interfaces",
                "ipv6 unicast-routing",
                "peer-filter " + kGroup,
                "10 match as-range 1-4294967295 result accept",
                "interface " + line.peer(),
                "ipv6 enable",
                router,
                "neighbor " + kGroup + " peer group",
                QString("neighbor interface %1 peer-group %2 peer-filter %2").arg(line.peer(), kGroup),
                "address-family ipv4",
                "neighbor " + kGroup + " activate",
                "neighbor " + kGroup + " next-hop address-family ipv6 originate",
                "address-family ipv6",
                "neighbor " + kGroup + " activate"};
    }
    QStringList commands{router};
    if (line.vrf() != kDefaultVrf) {
        commands.append("vrf " + line.vrf());
    }
    commands.append(QString("neighbor %1 remote-as %2").arg(line.peer(), line.value));
    return line.peer().contains(u':') ? commands << "address-family ipv6" << "neighbor " + line.peer() + " activate"
                                      : commands;
}

/// `after` is the configuration with every change made.
QStringList commandsFor(const ConfigLine &line, const TextMap &after) {
    const QString interface = "interface " + theirName(line.subject);
    const QString router = "router bgp " + after.value(configKey(Aspect::Asn));
    switch (line.aspect) {
    case Aspect::Vrf:
        return {"vrf instance " + line.subject, "ip routing vrf " + line.subject};
    case Aspect::Vlan:
        return {"vlan " + line.subject};
    case Aspect::Mode:
        return line.value == kRouted ? QStringList{interface, "no switchport"}
                                     : QStringList{interface, "switchport", "switchport access vlan " + line.value};
    case Aspect::Mtu:
        return {interface,
                (after.value(configKey(Aspect::Mode, line.subject)) == kRouted ? "mtu " : "l2 mtu ") + line.value};
    case Aspect::Up:
        return {interface, "no shutdown"};
    case Aspect::Member: { // A new VRF drops its addresses.
        QStringList commands{interface, "vrf " + line.value};
        for (const QString &address :
             after.value(configKey(Aspect::Address, line.subject)).split(u' ', Qt::SkipEmptyParts)) {
            commands.append(addressCommand(address));
        }
        return commands;
    }
    case Aspect::Address:
        return {interface, addressCommand(line.value)};
    case Aspect::Asn:
        return {"ip routing", router};
    case Aspect::RouterId:
        return {router, "router-id " + line.value};
    case Aspect::Announce:
        return {router, line.subject.contains(u':') ? "address-family ipv6" : "address-family ipv4",
                "network " + line.subject};
    case Aspect::Peer:
        return peerCommands(line, router);
    }
    return {};
}

class Eapi final : public Switch {
public:
    Eapi(SystemAccess &access, const SystemSetting &system)
        : m_turn(access.takeTurn(system.url)), m_client(access, system) {}

    Result<QString> describe(Stop stop) override {
        FLEET_ASSIGN(const QJsonValue version, run({"show version"}, "json", stop));
        return joinFilled({"Arista", version[u"modelName"].toString(), "EOS", version[u"version"].toString()}, " ");
    }

    Result<TextMap> readConfig(Stop stop) override {
        FLEET_ASSIGN(const QJsonValue open, run({"show configuration sessions detail"}, "json", stop));
        const QJsonObject sessions = open[u"sessions"].toObject();
        if (!open[u"commitTimerSessionName"].toString().isEmpty() ||
            std::ranges::any_of(sessions.keys(), [&](const QString &name) {
                return sessions[name][u"state"] == "pendingCommitTimer";
            })) {
            return m_client.error(ErrorKind::Outage, Tr::tr("A change awaits its confirmation or its rollback."));
        }
        return readRunning(stop);
    }

    Result<QMap<QString, Neighbour>> readNeighbours(Stop stop) override {
        FLEET_ASSIGN(const QJsonValue heard, run({"show lldp neighbors"}, "json", stop));
        QMap<QString, Neighbour> neighbours;
        for (const QJsonValue one : heard[u"lldpNeighbors"].toArray()) {
            neighbours.insert(one[u"port"].toString(),
                              {one[u"neighborDevice"].toString(), one[u"neighborDevice"].toString(),
                               one[u"neighborPort"].toString()});
        }
        return neighbours;
    }

    Result<TextMap> readSessions(Stop stop) override {
        FLEET_ASSIGN(const QJsonValue summary, run({"show bgp summary vrf all"}, "json", stop));
        TextMap sessions;
        for (const QJsonValue vrf : summary[u"vrfs"].toObject()) {
            const QJsonObject peers = vrf[u"peers"].toObject();
            for (const QString &peer : peers.keys()) { // One on a port is `fe80::1%Et7`.
                sessions.insert(peer.contains(u'%') ? expandedPorts(peer.section(u'%', 1)).value(0) : peer,
                                peers[peer][u"peerState"] == "Established" ? "up" : "down");
            }
        }
        return sessions;
    }

    Result<TextMap> tryChanges(const TextMap &changes, Duration rollback, Stop stop) override {
        m_session = "configure session fleet-" + shortId(newId());
        TextMap after = m_found;
        after.insert(changes);
        QStringList commands{m_session};
        for (const ConfigLine &line : linesOf(changes)) {
            commands += commandsFor(line, after);
        }
        commands.append("commit timer " + QTime(0, 0).addSecs(static_cast<int>(rollback / 1s)).toString("HH:mm:ss"));
        if (const auto tried = run(commands, "json", stop); !tried) {
            std::ignore = run({m_session + " abort"}, "json", {}); // Only five may be open.
            return tried.error();
        }
        return readRunning({});
    }

    Result<> confirm(Stop /*stop*/) override {
        // As one line, which does not enter a session that has already been committed.
        FLEET_TRY(run({m_session + " commit", "write memory"}, "json", {}));
        return {};
    }

private:
    /// Gives the last command's result.
    Result<QJsonValue> run(const QStringList &commands, const char *format, Stop stop) {
        FLEET_TRY(m_client.useBasicLogin());
        const QJsonObject parameters{
            {"version", 1}, {"format", format}, {"cmds", QJsonArray::fromStringList(QStringList{"enable"} + commands)}};
        const SystemClient::Call call{
            "POST", "/command-api",
            QJsonObject{{"jsonrpc", "2.0"}, {"method", "runCmds"}, {"id", "1"}, {"params", parameters}}};
        FLEET_ASSIGN(const JsonReply reply, m_client.send(call, stop));
        if (const QJsonArray results = reply[u"result"].toArray(); !results.isEmpty()) {
            return results.last();
        }
        // The message only names the command. The reason is with that command's output.
        const QJsonArray outputs = reply[u"error"][u"data"].toArray();
        const QString reason = outputs.isEmpty() ? QString() : outputs.last()[u"errors"][0].toString();
        return m_client.error(ErrorKind::Usage,
                              excerpt(joinFilled({reply[u"error"][u"message"].toString(), reason}, ": ")) + u'.',
                              Tr::tr("Correct the inventory's cables, or make this change by hand."));
    }

    Result<TextMap> readRunning(Stop stop) {
        FLEET_ASSIGN(const QJsonValue running, run({"show running-config"}, "text", stop));
        return m_found = RunningConfig(running[u"output"].toString()).config;
    }

    std::unique_lock<std::mutex> m_turn;
    SystemClient m_client;
    QString m_session;
    TextMap m_found;
};

} // namespace

std::unique_ptr<Switch> makeEapiSwitch(SystemAccess &access, const SystemSetting &system) {
    return std::make_unique<Eapi>(access, system);
}

} // namespace fleet
