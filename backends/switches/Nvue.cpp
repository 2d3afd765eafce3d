#include "backends/http/SchedulerClient.h"
#include "backends/switches/Switches.h"
#include "models/base/Text.h"
#include "models/base/Versions.h"
#include "models/network/SwitchConfig.h"

#include <QRegularExpression>

namespace fleet {

namespace {

const QString kBridge = QStringLiteral("br_default");

QStringList keysOf(const QJsonValue &object) {
    return object.toObject().keys();
}

/// It has been applied, and will be undone unless it is confirmed.
bool awaitsConfirmation(const QString &state) {
    return state == u"confirm" || state == u"ays";
}

void readInterface(TextMap &config, const QString &name, const QJsonValue &interface) {
    const auto set = [&](Aspect aspect, const QString &value) {
        if (!value.isEmpty() && !config.contains(configKey(aspect, name))) {
            config.insert(configKey(aspect, name), value);
        }
    };
    const QJsonObject domains = interface[u"bridge"][u"domain"].toObject();
    const QString access = textOf(domains[kBridge][u"access"]);
    if (name != kLoopback && !name.startsWith(u"vlan")) {
        set(Aspect::Mode, domains.isEmpty() ? kRouted : QString());
        set(Aspect::Mode, access.toInt() > 0 ? access : kOtherMode);
    }
    set(Aspect::Mtu, textOf(interface[u"link"][u"mtu"]));
    const QString state = keysOf(interface[u"link"][u"state"]).value(0);
    set(Aspect::Up, state == u"up" ? kOn : state);
    set(Aspect::Member, interface[u"vrf"].toString(interface[u"ip"][u"vrf"].toString()));
    set(Aspect::Address, (keysOf(interface[u"ip"][u"address"]) + keysOf(interface[u"ipv4"][u"address"]) +
                          keysOf(interface[u"ipv6"][u"address"]))
                             .join(u' '));
    for (const QString &member : keysOf(interface[u"bond"][u"member"])) {
        config.insert(configKey(Aspect::Mode, member), kOtherMode);
    }
}

TextMap configOf(const QJsonValue &tree) {
    TextMap config;
    for (const QString &name : keysOf(tree[u"interface"])) {
        readInterface(config, name, tree[u"interface"][name]);
    }
    for (const QString &vlan : expandedNumbers(keysOf(tree[u"bridge"][u"domain"][kBridge][u"vlan"]).join(u','))) {
        config.insert(configKey(Aspect::Vlan, vlan), kOn);
    }
    for (const auto &[aspect, key] : {std::pair(Aspect::Asn, u"autonomous-system"), {Aspect::RouterId, u"router-id"}}) {
        if (const QString value = textOf(tree[u"router"][u"bgp"][QStringView(key)]);
            !value.isEmpty() && value != u"none") {
            config.insert(configKey(aspect), value);
        }
    }
    for (const QString &vrf : keysOf(tree[u"vrf"])) {
        const QJsonValue bgp = tree[u"vrf"][vrf][u"router"][u"bgp"];
        config.insert(configKey(Aspect::Vrf, vrf), kOn);
        for (const QString &peer : keysOf(bgp[u"neighbor"])) {
            config.insert(configKey(Aspect::Peer, vrf + u' ' + peer), textOf(bgp[u"neighbor"][peer][u"remote-as"]));
        }
        for (const QString &family : vrf == kDefaultVrf ? keysOf(bgp[u"address-family"]) : QStringList()) {
            for (const QString &prefix : keysOf(bgp[u"address-family"][family][u"network"])) {
                config.insert(configKey(Aspect::Announce, prefix), kOn);
            }
        }
    }
    return config;
}

class Patch {
public:
    explicit Patch(bool hasNewSchema) : m_hasNewSchema(hasNewSchema) {}

    void add(const ConfigLine &line) {
        const QStringList interface{"interface", line.subject};
        switch (line.aspect) {
        case Aspect::Vrf:
            mention({"vrf", line.subject});
            break;
        case Aspect::Vlan:
            mention({"bridge", "domain", kBridge, "vlan", line.subject});
            break;
        case Aspect::Mode:
            if (line.value == kRouted) {
                setAt(tree, interface + QStringList{"type"}, "swp");
            } else {
                setAt(tree, interface + QStringList{"bridge", "domain", kBridge, "access"}, line.value.toInt());
            }
            break;
        case Aspect::Mtu:
            setAt(tree, interface + QStringList{"link", "mtu"}, line.value.toInt());
            break;
        case Aspect::Up:
            mention(interface + QStringList{"link", "state", "up"});
            break;
        case Aspect::Member:
            addMember(line);
            break;
        case Aspect::Address:
            mention(interface + QStringList{m_hasNewSchema ? familyOf(line.value) : "ip", "address", line.value});
            break;
        case Aspect::Asn:
            enable({"router", "bgp"});
            setAt(tree, {"router", "bgp", "autonomous-system"}, line.value.toLongLong());
            break;
        case Aspect::RouterId:
            setAt(tree, {"router", "bgp", "router-id"}, line.value);
            break;
        case Aspect::Announce:
            enable(bgpOf(kDefaultVrf) << "address-family" << familyOf(line.subject) + "-unicast");
            mention(bgpOf(kDefaultVrf) << "address-family" << familyOf(line.subject) + "-unicast" << "network"
                                       << line.subject);
            break;
        case Aspect::Peer:
            addPeer(line);
            break;
        }
    }

    QJsonObject tree;

private:
    static QString familyOf(const QString &address) { return address.contains(u':') ? "ipv6" : "ipv4"; }
    static QStringList bgpOf(const QString &vrf) { return {"vrf", vrf, "router", "bgp"}; }
    void mention(const QStringList &path) { setAt(tree, path, QJsonObject()); }
    void enable(const QStringList &path) {
        setAt(tree, path + QStringList{m_hasNewSchema ? "state" : "enable"}, m_hasNewSchema ? "enabled" : "on");
    }

    void addMember(const ConfigLine &line) {
        const QStringList interface{"interface", line.subject};
        setAt(tree, interface + (m_hasNewSchema ? QStringList{"vrf"} : QStringList{"ip", "vrf"}), line.value);
        if (line.subject.startsWith(u"vlan")) {
            setAt(tree, interface + QStringList{"type"}, "svi");
            setAt(tree, interface + QStringList{"vlan"}, line.subject.mid(4).toInt());
        }
    }

    void addPeer(const ConfigLine &line) {
        const QStringList peer = bgpOf(line.vrf()) << "neighbor" << line.peer();
        enable(bgpOf(line.vrf()));
        setAt(tree, peer + QStringList{"remote-as"},
              line.value == kExternal ? QJsonValue(line.value) : line.value.toLongLong());
        setAt(tree, peer + QStringList{"type"}, line.isUnnumbered() ? "unnumbered" : "numbered");
        if (line.isUnnumbered() || line.peer().contains(u':')) {
            enable(peer + QStringList{"address-family", "ipv6-unicast"});
        }
    }

    bool m_hasNewSchema;
};

class Nvue final : public Switch {
public:
    Nvue(SystemAccess &access, const SystemSetting &system)
        : m_turn(access.takeTurn(system.url)), m_client(access, system) {}

    Result<QString> describe(Stop stop) override {
        static const QRegularExpression kVersion(R"(\d+\.\d+(\.\d+)?)");
        FLEET_ASSIGN(const JsonReply system, send({.path = "/system"}, stop));
        const QString release = system[u"version"][u"product-release"].toString(
            system[u"product-release"].toString(system[u"build"].toString()));
        m_version = kVersion.match(release).captured();
        if (m_version.isEmpty()) {
            return m_client.errorOf({.path = "/system"}, system);
        }
        return "Cumulus Linux " + m_version;
    }

    Result<TextMap> readConfig(Stop stop) override {
        FLEET_ASSIGN(const JsonReply revisions, send({.path = "/revision"}, stop));
        for (const QString &id : keysOf(revisions.body)) {
            if (awaitsConfirmation(revisions[id][u"state"].toString())) {
                return m_client.error(ErrorKind::Outage, Tr::tr("A change awaits its confirmation or its rollback."));
            }
        }
        return readApplied(stop);
    }

    Result<QMap<QString, Neighbour>> readNeighbours(Stop stop) override {
        FLEET_ASSIGN(const JsonReply interfaces,
                     send({.path = "/interface?include=/*/lldp/neighbor", .accepted = {404}}, stop));
        QMap<QString, Neighbour> neighbours;
        for (const QString &port : keysOf(interfaces.body)) {
            const QJsonObject heard = interfaces[port][u"lldp"][u"neighbor"].toObject();
            if (!heard.isEmpty()) {
                // What was there before a cable was moved lingers beside what is there now.
                const QString name = std::ranges::min(
                    heard.keys(), {}, [&](const QString &one) { return textOf(heard[one][u"age"]).toDouble(); });
                const QJsonValue newest = heard[name];
                neighbours.insert(port,
                                  {newest[u"chassis"][u"system-name"].toString(name),
                                   newest[u"chassis"][u"chassis-id"].toString(), newest[u"port"][u"name"].toString()});
            }
        }
        return neighbours;
    }

    Result<TextMap> readSessions(Stop stop) override {
        QSet<QString> vrfs;
        for (const ConfigLine &line : linesOf(m_found)) {
            if (line.aspect == Aspect::Peer) {
                vrfs.insert(line.vrf());
            }
        }
        TextMap sessions;
        for (const QString &vrf : std::as_const(vrfs)) {
            FLEET_ASSIGN(const JsonReply peers, send({.path = "/vrf/" + urlPart(vrf) + "/router/bgp/neighbor"}, stop));
            for (const QString &peer : keysOf(peers.body)) {
                sessions.insert(peer,
                                equalsIgnoringCase(peers[peer][u"state"].toString(), u"established") ? "up" : "down");
            }
        }
        return sessions;
    }

    Result<TextMap> tryChanges(const TextMap &changes, Duration rollback, Stop stop) override {
        FLEET_TRY(describe(stop));
        FLEET_ASSIGN(const JsonReply created, send({"POST", "/revision"}, stop));
        m_revision = urlPart(keysOf(created.body).value(0));
        Patch patch(!isOlderVersion(m_version, "5.15"));
        for (const ConfigLine &line : linesOf(changes)) {
            patch.add(line);
            if (line.aspect == Aspect::Mode && line.value == kRouted &&
                m_found.value(configKey(line.aspect, line.subject), kRouted) != kRouted) {
                FLEET_TRY(send({"DELETE", "/interface/" + urlPart(line.subject) + "/bridge?rev=" + m_revision}, stop));
            }
        }
        FLEET_TRY(send({"PATCH", "/?rev=" + m_revision, patch.tree}, stop));
        FLEET_TRY(moveRevision(m_revision, "apply",
                               {{"state-controls", QJsonObject{{"confirm", static_cast<int>(rollback / 1s)}}}}, stop));
        FLEET_TRY(awaitRevision(true));
        return readApplied({});
    }

    Result<> confirm(Stop /*stop*/) override {
        if (awaitsConfirmation(m_state)) { // Releases differ in what they call the state, and the answer.
            FLEET_TRY(moveRevision(m_revision, m_state == u"ays" ? "apply" : "confirm_yes", {}, {}));
            FLEET_TRY(awaitRevision(false));
        }
        // Saving is automatic only from 5.9, and can be switched off.
        return m_state == u"applied_and_saved" ? Result<>() : moveRevision("applied", "save", {}, {});
    }

private:
    Result<JsonReply> send(SystemClient::Call call, Stop stop) {
        FLEET_TRY(m_client.useBasicLogin());
        call.path.prepend("/nvue_v1");
        return m_client.send(call, stop);
    }

    Result<TextMap> readApplied(Stop stop) {
        FLEET_ASSIGN(const JsonReply tree, send({.path = "/?rev=applied&filled=false"}, stop));
        return m_found = configOf(tree.body);
    }

    Result<> moveRevision(const QString &id, const QString &state, QJsonObject body, Stop stop) {
        body.insert("state", state);
        QJsonObject answers{{"ays", "ays_yes"}};
        if (state == u"apply") { // Left unanswered, the question whether to ignore a failure blocks every later change.
            answers.insert("ignore_fail", "ignore_fail_no");
        }
        body.insert("auto-prompt", answers);
        FLEET_TRY(send({"PATCH", "/revision/" + id, body}, stop));
        return {};
    }

    /// The API can be away for a moment while the switch reloads its services.
    Result<JsonReply> readRevision(Instant deadline) {
        constexpr int kTries = 5;
        Clock &clock = m_client.access.clock;
        const SystemClient::Call call{.path = "/revision/" + m_revision, .accepted = {401, 403}};
        auto revision = send(call, {});
        for (int tries = 1; tries < kTries && revision.failedWith(ErrorKind::Outage) && clock.now() < deadline;
             ++tries) {
            clock.sleep(tries * 1s, {});
            revision = send(call, {});
        }
        return revision && revision->status >= 400 ? m_client.errorOf(call, *revision) : revision;
    }

    /// It is not interrupted: a change that has left is seen to its end.
    Result<> awaitRevision(bool mayAwaitConfirmation) {
        Clock &clock = m_client.access.clock;
        const Instant deadline = clock.now() + (4 * m_client.system.timeout);
        for (Duration pause = 20ms; clock.now() < deadline; pause = std::min<Duration>(2 * pause, 2s)) {
            FLEET_ASSIGN(const JsonReply revision, readRevision(deadline));
            m_state = revision[u"state"].toString();
            if (m_state.startsWith(u"applied") || (mayAwaitConfirmation && awaitsConfirmation(m_state))) {
                return {};
            }
            if (m_state == u"invalid" || m_state.contains(u"_fail") || m_state.endsWith(u"_error")) {
                const QJsonObject issues = revision[u"transition"][u"issue"].toObject();
                return m_client.error(ErrorKind::Usage,
                                      Tr::tr("%1 failed: %2.")
                                          .arg(m_state, excerpt(issues[issues.keys().value(0)][u"message"].toString())),
                                      Tr::tr("Correct the inventory's cables, or make this change by hand."));
            }
            clock.sleep(pause, {});
        }
        return m_client.error(ErrorKind::Outage, Tr::tr("A change awaits its confirmation or its rollback."));
    }

    std::unique_lock<std::mutex> m_turn;
    SystemClient m_client;
    QString m_version;
    QString m_revision;
    QString m_state;
    TextMap m_found;
};

} // namespace

std::unique_ptr<Switch> makeNvueSwitch(SystemAccess &access, const SystemSetting &system) {
    return std::make_unique<Nvue>(access, system);
}

} // namespace fleet
