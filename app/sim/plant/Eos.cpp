#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/plant/SimulatedSwitch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTime>

namespace fleet::sim {

namespace {

using Json = QJsonObject;
/// The lines of each mode, by the commands that lead into it with `|` between.
using Config = QMap<QString, QStringList>;

bool isLike(const QString &line, const char *pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line).hasMatch();
}

/// Takes one line of configuration, or returns false.
bool configure(Config &config, QString &mode, const QString &line) {
    QStringList lines = config.value(mode);
    const auto replace = [&](const char *old) {
        lines.removeIf([old](const QString &one) { return isLike(one, old); });
    };
    const bool isInRouter = mode.startsWith(u"router bgp");
    if (isLike(
            line,
            R"(interface (Ethernet[\d/]+|Vlan\d+|Loopback\d+)|router bgp \d+|vlan \d+|vrf instance \S+|peer-filter \S+|ip routing( vrf \S+| ipv6 interfaces)?|ipv6 unicast-routing)")) {
        config[mode = line];
        return true;
    }
    if (isInRouter && isLike(line, R"(address-family ipv[46]|vrf \S+)")) {
        config[mode = (line.startsWith(u"vrf") ? mode.section(u'|', 0, 0) : mode.section("|address-family", 0, 0)) +
                      u'|' + line];
        return true;
    }
    if (mode.startsWith(u"interface") &&
        isLike(
            line,
            R"((no )?switchport|no shutdown|switchport access vlan \d+|(l2 )?mtu \d+|vrf \S+|ip(v6)? address \S+|ipv6 enable)")) {
        const bool isRouted = lines.contains("no switchport") || !mode.contains(u"Ethernet");
        if ((line.contains(u"address") || line.startsWith(u"mtu")) && !isRouted) {
            return false;
        }
        replace(line.startsWith(u"vrf") ? R"(vrf .*|ip(v6)? address .*)"
                                        : qPrintable(line.section(u' ', 0, -2) + R"( [\d./]+)"));
        lines.removeAll(line.startsWith(u"no ") ? line.mid(3) : "no " + line);
    } else if (!(isInRouter && isLike(line, R"((router-id|network) \S+|neighbor .+)")) &&
               !(mode.startsWith(u"peer-filter") && line.contains(u"match as-range"))) {
        return false;
    }
    if (!lines.contains(line) && line != u"switchport" && line != u"no shutdown") {
        lines.append(QString(line).replace("interface Ethernet", "interface Et"));
    }
    config[mode] = lines;
    return true;
}

class Eos final : public SimulatedSwitch {
public:
    Eos(SwitchSurroundings around, const SwitchHistory &history) : m_around(std::move(around)) {
        for (const QString &port : m_around.neighbours().keys()) {
            m_running["interface " + port];
        }
        const QString router = QString("router bgp %1").arg(65000 + history.number);
        const QString loopback = QString("10.254.%1.%2").arg(history.number / 256).arg(history.number % 256);
        for (const QString &port : history.fabricPorts) {
            m_running["interface " + port] = QStringList{"mtu 9216", "no switchport", "ipv6 enable"};
            m_running["interface Loopback0"] = QStringList{"ip address " + loopback + "/32"};
            m_running[router] = QStringList{"router-id " + loopback, "neighbor interface Et1-" + port.mid(8) +
                                                                         " peer-group LEAVES peer-filter LEAVES"};
            m_running[router + "|address-family ipv4"] = QStringList{"network " + loopback + "/32"};
        }
    }

    Response handle(const Request &request, const QString &target) override {
        expire();
        const QJsonValue parameters = QJsonDocument::fromJson(request.body).object().value(u"params");
        if (target != u"/command-api") {
            return {404, "Not found"};
        }
        m_session.clear(); // No mode carries over from one request to the next.
        m_isEnabled = false;
        QJsonArray results;
        for (const auto &command : parameters[u"cmds"].toArray()) {
            const auto result = run(command.toString(), parameters[u"format"] == "text");
            if (!result) {
                results.append(Json{{"errors", QJsonArray{"Invalid input"}}});
                return jsonResponse(200,
                                    {{"error", Json{{"code", 1002},
                                                    {"data", results},
                                                    {"message", QString("CLI command %1 '%2' failed: invalid command")
                                                                    .arg(results.size())
                                                                    .arg(command.toString())}}}});
            }
            results.append(*result);
        }
        return jsonResponse(200, {{"jsonrpc", "2.0"}, {"result", results}});
    }

    int vlanOf(const QString &port) override {
        expire();
        return m_running.value("interface " + port).filter("access vlan").value(0).section(u' ', -1).toInt();
    }

    bool hasPeerOn(const QString &port) override {
        const int own = port.mid(8).toInt();
        for (const QStringList &lines : std::as_const(m_running)) {
            for (const QString &line : lines.filter("neighbor interface Et")) {
                const QString range = line.section(u' ', 2, 2).mid(2);
                if (range.section(u'-', 0, 0).toInt() <= own && own <= range.section(u'-', -1).toInt()) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    void expire() {
        if (!m_timed.isEmpty() && m_around.clock.now() >= m_rollsBackAt) {
            m_running = m_before;
            m_timed.clear();
            m_around.onEffect("switch-rollback");
        }
    }

    std::optional<Json> run(const QString &line, bool isText) {
        if (line == u"enable" || line == u"write memory") {
            m_isEnabled = m_isEnabled || line == u"enable";
            return Json();
        }
        if (!m_isEnabled || line.startsWith(u"show ")) {
            return m_isEnabled ? show(line.mid(5), isText) : std::nullopt;
        }
        if (line.startsWith(u"configure session ")) {
            m_session = line.section(u' ', 2, 2);
            m_mode.clear();
            m_drafts.insert(m_session, m_drafts.value(m_session, m_running));
            if (const QString verb = line.section(u' ', 3); verb == u"commit" || verb == u"abort") {
                return endSession(verb);
            }
            return m_drafts.size() <= 5 ? std::optional(Json()) : std::nullopt;
        }
        if (m_session.isEmpty()) {
            return std::nullopt;
        }
        if (line == u"abort" || line.startsWith(u"commit")) {
            return endSession(line);
        }
        const bool isIgnored = ignoresVlans && line.contains(u"access vlan");
        return isIgnored || configure(m_drafts[m_session], m_mode, line) ? std::optional(Json()) : std::nullopt;
    }

    std::optional<Json> endSession(const QString &line) {
        const QString session = std::exchange(m_session, {});
        const Config draft = m_drafts.take(session);
        if (line == u"commit" && session == m_timed) {
            m_timed.clear();
        } else if (line != u"abort") {
            if (!m_timed.isEmpty()) {
                return std::nullopt;
            }
            m_before = std::exchange(m_running, draft);
            m_around.onEffect("switch-config");
            m_timed = line == u"commit" ? QString() : session;
            m_rollsBackAt =
                m_around.clock.now() + Duration(QTime::fromString(line.section(u' ', 2)).msecsSinceStartOfDay());
        }
        return Json();
    }

    [[nodiscard]] QString runningConfig() const {
        QString text = "! Command: show running-config\n";
        for (auto mode = m_running.begin(); mode != m_running.end(); ++mode) {
            const QString indent(3 * mode.key().count(u'|'), u' ');
            text += indent + mode.key().section(u'|', -1) + u'\n';
            for (const QString &line : *mode) {
                text += indent + "   " + line + u'\n';
            }
        }
        return text + "end\n";
    }

    std::optional<Json> show(const QString &what, bool isText) {
        if (isText) {
            return what == u"running-config" ? std::optional(Json{{"output", runningConfig()}}) : std::nullopt;
        }
        QJsonArray neighbours;
        Json peers;
        const auto heard = m_around.neighbours();
        for (auto port = heard.begin(); port != heard.end(); ++port) {
            neighbours.append(
                Json{{"port", port.key()}, {"neighborDevice", port->first}, {"neighborPort", port->second}});
            if (hasPeerOn(port.key())) {
                peers.insert("fe80::1%Et" + port.key().mid(8),
                             Json{{"peerState", m_around.hasPeerBeyond(port.key()) ? "Established" : "Active"}});
            }
        }
        const QMap<QString, Json> answers{
            {"version", {{"modelName", "DCS-7060X6-64PE"}, {"version", "4.33.1F"}}},
            {"lldp neighbors", {{"lldpNeighbors", neighbours}}},
            {"bgp summary vrf all", {{"vrfs", Json{{"default", Json{{"peers", peers}}}}}}},
            {"configuration sessions detail", {{"sessions", Json()}, {"commitTimerSessionName", m_timed}}}};
        return answers.contains(what) ? std::optional(answers[what]) : std::nullopt;
    }

    SwitchSurroundings m_around;
    Config m_running;
    Config m_before;
    QMap<QString, Config> m_drafts;
    QString m_session;
    QString m_mode;
    bool m_isEnabled = false;
    QString m_timed;
    Instant m_rollsBackAt;
};

} // namespace

std::unique_ptr<SimulatedSwitch> makeEos(const SwitchSurroundings &around, const SwitchHistory &history) {
    return std::make_unique<Eos>(around, history);
}

} // namespace fleet::sim
