#include "backends/switches/Ufm.h"

#include "models/base/Text.h"

#include <QRegularExpression>

namespace fleet {

namespace {

constexpr int kDefaultPartition = 0x7fff;

/// From `leaf-1:7`, `MF0;leaf-1:MQM9700/U1` or `gpu-3 mlx5_0`.
Neighbour endOf(const QString &description, const QString &port) {
    static const QRegularExpression kEnd(R"(\A(?:[^;]*;)?([^\s:]*)(?:\s+(\S+))?)");
    const auto match = kEnd.match(description);
    return {match.captured(1), {}, match.captured(2).isEmpty() ? port : match.captured(2)};
}

QString keyText(int partition) {
    return "0x" + QString::number(partition, 16);
}

} // namespace

Result<JsonReply> Ufm::send(SystemClient::Call call, Stop stop) {
    FLEET_TRY(m_client.useBasicLogin());
    const bool hasToken = m_client.system.user.isEmpty() && !m_client.system.secret.isEmpty();
    if (hasToken) { // It goes as it is, under a root of its own.
        FLEET_ASSIGN(const QByteArray token, m_client.secret());
        m_client.headers.insert("Authorization", "Basic " + token);
    }
    call.path.prepend(hasToken ? "/ufmRestV3" : "/ufmRest");
    return m_client.send(call, stop);
}

Result<QString> Ufm::describe(Stop stop) {
    FLEET_ASSIGN(const JsonReply version, send({.path = "/app/ufm_version"}, stop));
    return "UFM " + version[u"ufm_release_version"].toString();
}

Result<QList<InfinibandLink>> Ufm::links(Stop stop) {
    FLEET_ASSIGN(const JsonReply all, send({.path = "/resources/links"}, stop));
    QList<InfinibandLink> links;
    for (const QJsonValue link : all.body.toArray()) {
        const Neighbour source = endOf(link[u"source_port_node_description"].toString(), textOf(link[u"source_port"]));
        const Neighbour destination =
            endOf(link[u"destination_port_node_description"].toString(), textOf(link[u"destination_port"]));
        links.append({source.name, textOf(link[u"source_port"]), destination});
        links.append({destination.name, textOf(link[u"destination_port"]), source});
    }
    return links;
}

Result<QMap<int, QStringList>> Ufm::membershipsOf(const QStringList &guids, Stop stop) {
    FLEET_ASSIGN(const JsonReply all, send({.path = "/resources/pkeys?guids_data=true"}, stop));
    QMap<int, QStringList> memberships;
    for (const QString &key : all.body.toObject().keys()) {
        for (const QJsonValue member : all[key][u"guids"].toArray()) {
            if (const int partition = key.toInt(nullptr, 16) & kDefaultPartition;
                partition != kDefaultPartition && guids.contains(member[u"guid"].toString())) {
                memberships[partition].append(member[u"guid"].toString());
            }
        }
    }
    return memberships;
}

Result<int> Ufm::assign(const QString &host, const QString &partition, Stop stop) {
    FLEET_ASSIGN(const JsonReply ports, send({.path = "/resources/ports?sys_type=Computer"}, stop));
    QStringList guids;
    for (const QJsonValue port : ports.body.toArray()) {
        if (equalsIgnoringCase(endOf(port[u"node_description"].toString(), {}).name.section(u'.', 0, 0),
                               host.section(u'.', 0, 0))) {
            guids.append(port[u"guid"].toString());
        }
    }
    guids.removeDuplicates();
    const int wanted = partition.toInt(nullptr, 16);
    const auto isSettled = [&](const QMap<int, QStringList> &found) {
        return wanted == 0 || guids.isEmpty() ? found.isEmpty()
                                              : found.size() == 1 && found.value(wanted).size() == guids.size();
    };
    FLEET_ASSIGN(const auto before, membershipsOf(guids, stop));
    if (isSettled(before)) {
        return static_cast<int>(guids.size());
    }
    // It leaves the old one first, so that at no moment does it join two.
    for (auto old = before.begin(); old != before.end(); ++old) {
        if (old.key() != wanted) {
            FLEET_TRY(send({"POST", "/actions/remove_guids_from_pkey",
                            QJsonObject{{"pkey", keyText(old.key())}, {"guids", QJsonArray::fromStringList(*old)}}},
                           stop));
        }
    }
    if (wanted != 0) {
        FLEET_TRY(send({"POST", "/resources/pkeys",
                        QJsonObject{{"pkey", keyText(wanted)},
                                    {"guids", QJsonArray::fromStringList(guids)},
                                    {"membership", "full"},
                                    {"index0", true},
                                    {"ip_over_ib", true}}},
                       stop));
    }
    FLEET_ASSIGN(const auto after, membershipsOf(guids, stop));
    if (!isSettled(after)) {
        return m_client.error(ErrorKind::Outage,
                              Tr::tr("The partitions of %1 do not yet read back as wanted.").arg(host));
    }
    return static_cast<int>(guids.size());
}

} // namespace fleet
