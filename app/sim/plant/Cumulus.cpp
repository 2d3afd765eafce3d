#include "app/sim/bmc/SimulatedBmc.h"
#include "app/sim/plant/SimulatedSwitch.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace fleet::sim {

namespace {

using Json = QJsonObject;

// NOLINTNEXTLINE(misc-no-recursion): JSON's parser bounds the depth.
Json merged(Json into, const Json &changes) {
    for (const QString &key : changes.keys()) {
        if (changes[key].isNull()) {
            into.remove(key);
        } else {
            into.insert(key, changes[key].isObject() ? merged(into.value(key).toObject(), changes[key].toObject())
                                                     : changes[key]);
        }
    }
    return into;
}

Json nested(const QString &path, QJsonValue value) {
    QStringList keys = path.split(u' ');
    while (!keys.isEmpty()) {
        value = Json{{keys.takeLast(), value}};
    }
    return value.toObject();
}

class Cumulus final : public SimulatedSwitch {
public:
    Cumulus(SwitchSurroundings around, const SwitchHistory &history, bool hasNewSchema)
        : m_around(std::move(around)), m_hasNewSchema(hasNewSchema) {
        const auto set = [this](const QString &path, const QJsonValue &value) {
            m_applied = merged(m_applied, nested(path, value));
        };
        const QString address = hasNewSchema ? " ipv4 address " : " ip address ";
        set("interface eth0" + address + "dhcp", Json());
        for (auto port = history.vlans.begin(); port != history.vlans.end(); ++port) {
            set(QString("bridge domain br_default vlan %1").arg(*port), Json());
            set("interface " + port.key() + " bridge domain br_default access", *port);
            set("interface " + port.key() + " link", Json{{"mtu", 9216}, {"state", Json{{"up", Json()}}}});
        }
        const QString loopback = QString("10.254.%1.%2").arg(history.number / 256).arg(history.number % 256);
        for (const QString &port : history.fabricPorts) {
            set("interface " + port + " link", Json{{"mtu", 9216}, {"state", Json{{"up", Json()}}}});
            set("vrf default router bgp neighbor " + port + " remote-as", "external");
            set("router bgp", Json{{"autonomous-system", 65000 + history.number}, {"router-id", loopback}});
            set("interface lo" + address + loopback + "/32", Json());
            set("vrf default router bgp address-family ipv4-unicast network " + loopback + "/32", Json());
        }
    }

    Response handle(const Request &request, const QString &target) override {
        expire();
        const QUrl url(target);
        const QStringList path = url.path().split(u'/', Qt::SkipEmptyParts).mid(1);
        const Json body = QJsonDocument::fromJson(request.body).object();
        const QString revision = QUrlQuery(url).queryItemValue("rev", QUrl::FullyDecoded);
        if (!target.startsWith(u"/nvue_v1/")) {
            return problem(404, "The requested URL was not found on the server.");
        }
        if (path.value(0) == u"revision") {
            return handleRevision(request.method, path.mid(1).join(u'/'), body);
        }
        if (request.method == "GET") {
            return revision == u"applied" ? jsonResponse(200, m_applied) : readState(path);
        }
        if (m_states.value(revision) != u"pending") {
            return problem(400, "The revision is not pending.");
        }
        if (const QByteArray text = request.body; m_hasNewSchema
                                                      ? text.contains("\"ip\"") || text.contains("\"enable\"")
                                                      : text.contains("\"enabled\"") || text.contains("\"ipv4\"")) {
            return problem(400, "Additional properties are not allowed.");
        }
        m_drafts[revision] =
            merged(m_drafts[revision], request.method == "DELETE" ? nested(path.join(u' '), QJsonValue()) : body);
        return request.method == "DELETE" ? Response{204} : jsonResponse(200, body);
    }

    int vlanOf(const QString &port) override {
        expire();
        return accessIn(m_applied, port).toInt();
    }

    bool hasPeerOn(const QString &port) override { return peersIn("default").contains(port); }

private:
    static Response problem(int status, const QString &detail) {
        return jsonResponse(status, {{"detail", detail}, {"status", status}});
    }
    static QJsonValue accessIn(const Json &tree, const QString &port) {
        return tree[u"interface"][port][u"bridge"][u"domain"][u"br_default"][u"access"];
    }
    [[nodiscard]] Json peersIn(const QString &vrf) const {
        return m_applied[u"vrf"][vrf][u"router"][u"bgp"][u"neighbor"].toObject();
    }

    void expire() {
        if (const QString id = m_states.key("verifying"); !id.isEmpty() && m_around.clock.now() > m_askedAt + 1s) {
            apply(id); // Nobody has asked after it.
        }
        if (!m_unconfirmed.isEmpty() && m_around.clock.now() >= m_rollsBackAt) {
            m_applied = m_before;
            m_states[std::exchange(m_unconfirmed, {})] = "confirm_fail";
            m_around.onEffect("switch-rollback");
        }
    }

    Response readState(const QStringList &path) {
        Json state;
        if (path.value(0) == u"system") {
            state = m_hasNewSchema ? Json{{"version", Json{{"product-release", "5.15.0"}}}}
                                   : Json{{"build", "Cumulus Linux 5.9.2"}};
        } else if (path.value(0) == u"vrf") {
            for (const QString &peer : peersIn(path.value(1)).keys()) {
                state.insert(
                    peer,
                    Json{{"state", !peer.startsWith(u"swp") || m_around.hasPeerBeyond(peer) ? "established" : "idle"}});
            }
        } else {
            const auto heard = m_around.neighbours();
            for (auto port = heard.begin(); port != heard.end(); ++port) {
                state.insert(port.key(), nested("lldp neighbor " + port->first,
                                                Json{{"chassis", Json{{"system-name", port->first}}},
                                                     {"port", Json{{"name", port->second}, {"type", "ifname"}}}}));
            }
        }
        return jsonResponse(200, state);
    }

    [[nodiscard]] Json stateOf(const QString &id) const {
        return {{"state", m_states[id]},
                {"transition",
                 Json{{"issue", m_issues.contains(id) ? Json{{"0", Json{{"message", m_issues[id]}}}} : Json()}}}};
    }

    Response handleRevision(const QByteArray &method, const QString &id, const Json &body) {
        if (method == "POST") {
            const QString made = QString("changeset/cumulus/%1").arg(m_states.size() + 1);
            m_states.insert(made, "pending");
            m_drafts.insert(made, m_applied);
            return jsonResponse(201, {{made, stateOf(made)}});
        }
        if (id.isEmpty()) {
            Json all;
            for (const QString &each : m_states.keys()) {
                all.insert(each, stateOf(each));
            }
            return jsonResponse(200, all);
        }
        if (!m_states.contains(id)) {
            return problem(404, "There is no such revision.");
        }
        if (method == "PATCH" && id == m_unconfirmed && body[u"state"] == (m_hasNewSchema ? "apply" : "confirm_yes")) {
            m_states[std::exchange(m_unconfirmed, {})] = "applied_and_saved";
        } else if (method == "PATCH" && body[u"state"] == "apply" && m_states[id] == u"pending") {
            if (!m_unconfirmed.isEmpty()) {
                return problem(409, "Another revision is being applied.");
            }
            m_states[id] = "verifying"; // The work is done after the reply.
            m_askedAt = m_around.clock.now();
            m_timer = std::chrono::seconds(body[u"state-controls"][u"confirm"].toInt());
        } else if (m_states[id] == u"verifying") {
            apply(id);
        }
        return jsonResponse(200, stateOf(id));
    }

    void apply(const QString &id) {
        Json draft = m_drafts.take(id);
        for (const QString &port : draft.value(u"interface").toObject().keys()) {
            const int vlan = accessIn(draft, port).toInt();
            if (vlan != 0 && std::as_const(draft)[u"bridge"][u"domain"][u"br_default"][u"vlan"][QString::number(vlan)]
                                 .isUndefined()) {
                m_issues.insert(id, QString("The access VLAN %1 of %2 is not in the bridge.").arg(vlan).arg(port));
                m_states[id] = "invalid";
                return;
            }
            if (vlan != 0 && ignoresVlans) {
                draft = merged(draft, nested("interface " + port + " bridge domain br_default access",
                                             accessIn(m_applied, port).toInt(1)));
            }
        }
        m_before = std::exchange(m_applied, draft);
        m_around.onEffect("switch-config");
        m_states[id] = "applied_and_saved";
        if (m_timer > 0s) {
            m_states[id] = m_hasNewSchema ? "ays" : "confirm";
            m_unconfirmed = id;
            m_rollsBackAt = m_askedAt + m_timer;
        }
    }

    SwitchSurroundings m_around;
    bool m_hasNewSchema;
    Json m_applied;
    Json m_before;
    QMap<QString, Json> m_drafts;
    QMap<QString, QString> m_states;
    QMap<QString, QString> m_issues;
    QString m_unconfirmed;
    Duration m_timer{};
    Instant m_askedAt;
    Instant m_rollsBackAt;
};

} // namespace

std::unique_ptr<SimulatedSwitch> makeCumulus(const SwitchSurroundings &around, const SwitchHistory &history,
                                             bool hasNewSchema) {
    return std::make_unique<Cumulus>(around, history, hasNewSchema);
}

} // namespace fleet::sim
