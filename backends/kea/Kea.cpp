#include "backends/kea/Kea.h"

#include "backends/http/SchedulerClient.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QHostAddress>

namespace fleet {

namespace {

constexpr int kPage = 1000;
constexpr int kMaxPages = 2000;
constexpr int kNothingFound = 3;
const QString kBootClass = QStringLiteral("fleet-http-boot");

bool isIn(const QString &address, const QString &subnet) {
    return QHostAddress(address).isInSubnet(QHostAddress::parseSubnet(subnet));
}

bool namesFamily(const SystemSetting &system, int family) {
    return !(family == 4 ? system.bootUrl : system.bootUrl6).isEmpty() ||
           std::ranges::any_of(system.match,
                               [family](const QString &subnet) { return subnet.contains(u':') == (family == 6); });
}

/// From 3.0 a server can be asked directly, and then serves only its own family. The agent, as it is shipped, has a
/// socket for both servers, so one that is offline is missed only if the settings lead us to expect it.
bool isAbsent(const Error &error, int family, const SystemSetting &system) {
    const bool isExpected = namesFamily(system, family) || (family == 4 && !namesFamily(system, 6));
    return error.cause.contains(u"is not configured") || error.cause.contains(u"unsupported service") ||
           (error.cause.contains(u"likely to be offline") && !isExpected);
}

/// Behind a relay a v6 lease has no MAC, but the two commonest kinds of DUID end in one.
QString macOf(const QJsonValue &lease) {
    const QString duid = lease[u"duid"].toString();
    const bool holdsMac = duid.startsWith(u"00:01:00:01:") || duid.startsWith(u"00:03:00:01:");
    return normalMac(lease[u"hw-address"].toString())
        .value_or(normalMac(holdsMac ? duid.right(17) : QString()).value_or(QString()));
}

/// Firmware takes an offer for HTTP boot only if the reply names its vendor class.
QJsonObject bootClass(int family, QString url) {
    const auto option = [](const char *name, const QString &data) {
        return QJsonObject{{"name", name}, {"data", data}};
    };
    url.replace(u',', "%2C");
    if (family == 4) {
        QJsonObject vendor = option("vendor-class-identifier", "HTTPClient");
        vendor.insert("always-send", true);
        return {{"name", kBootClass},
                {"test", "substring(option[60].hex,0,10) == 'HTTPClient'"},
                {"option-data", QJsonArray{option("boot-file-name", url), vendor}}};
    }
    return {
        {"name", kBootClass},
        {"test", "substring(option[16].hex,6,10) == 'HTTPClient'"},
        {"option-data",
         QJsonArray{option("bootfile-url", url),
                    QJsonObject{{"code", 16}, {"csv-format", false}, {"data", "00000157000A48545450436C69656E74"}}}}};
}

void addBootClass(QJsonObject &config, int family, const QString &url) {
    const QJsonObject wanted = bootClass(family, url);
    QJsonArray classes = config.value(u"client-classes").toArray();
    auto own = classes.begin();
    while (own != classes.end() && QJsonValue(*own)[u"name"] != kBootClass) {
        ++own;
    }
    if (own == classes.end()) {
        classes.append(wanted);
    } else if (QJsonValue(*own)[u"option-data"][0][u"data"] != wanted[u"option-data"][0][u"data"]) {
        *own = wanted;
    }
    config.insert("client-classes", classes);
}

void reserveIn(QJsonObject &subnet, const QList<Reservation> &wanted, QStringList &conflicts) {
    QJsonArray all = subnet.value(u"reservations").toArray();
    TextMap byMac;
    QSet<QString> taken;
    for (const QJsonValue one : std::as_const(all)) {
        const QString address = one[u"ip-address"].toString(one[u"ip-addresses"][0].toString());
        byMac.insert(macOf(one), address);
        taken.insert(address);
    }
    const qsizetype before = all.size();
    for (const auto &[mac, address] : wanted) {
        if (!isIn(address, subnet.value(u"subnet").toString()) || byMac.value(mac) == address) {
            continue;
        }
        if (byMac.contains(mac) || taken.contains(address)) {
            conflicts.append(
                Tr::tr("%1 is not reserved for %2: Kea has another reservation for one of them.").arg(address, mac));
        } else {
            all.append(address.contains(u':') ? QJsonObject{{"hw-address", mac}, {"ip-addresses", QJsonArray{address}}}
                                              : QJsonObject{{"hw-address", mac}, {"ip-address", address}});
            byMac.insert(mac, address);
            taken.insert(address);
        }
    }
    if (all.size() > before) {
        subnet.insert("reservations", all);
    }
}

void editEach(QJsonObject &holder, const QString &key, const std::function<void(QJsonObject &)> &edit) {
    QJsonArray edited;
    for (const QJsonValue one : holder.value(key).toArray()) {
        QJsonObject object = one.toObject();
        edit(object);
        edited.append(object);
    }
    if (holder.contains(key)) {
        holder.insert(key, edited);
    }
}

} // namespace

Result<QJsonObject> Kea::command(const QString &name, int family, const QJsonObject &arguments, Stop stop) {
    FLEET_TRY(m_client.useBasicLogin());
    QJsonObject body{{"command", name}, {"service", QJsonArray{"dhcp" + number(family)}}};
    if (!arguments.isEmpty()) {
        body.insert("arguments", arguments);
    }
    FLEET_ASSIGN(const JsonReply reply, m_client.send({"POST", "/", body}, stop));
    const QJsonObject answer = reply.body.isArray() ? reply.body[0].toObject() : reply.body.toObject();
    const int result = answer.value(u"result").toInt(-1);
    if (result == 0 || result == kNothingFound) {
        return answer;
    }
    return m_client.error(ErrorKind::Outage,
                          Tr::tr("%1 failed: %2.").arg(name, excerpt(answer.value(u"text").toString())),
                          result == 2 ? Tr::tr("Load the hook libdhcp_lease_cmds.so.") : QString());
}

Result<QList<int>> Kea::families(Stop stop) {
    if (!m_families.isEmpty()) {
        return m_families;
    }
    QList<int> served;
    Error absence;
    for (const int family : {4, 6}) {
        const auto answer = command("version-get", family, {}, stop);
        if (answer) {
            served.append(family);
            m_version = answer->value(u"text").toString().left(20);
        } else if (isAbsent(answer.error(), family, m_client.system)) {
            absence = answer.error();
        } else {
            return answer.error();
        }
    }
    m_families = served;
    return served.isEmpty() ? Result<QList<int>>(absence) : served;
}

Result<QString> Kea::describe(Stop stop) {
    FLEET_ASSIGN(const QList<int> served, families(stop));
    QStringList words{"Kea " + m_version};
    for (const int family : served) {
        FLEET_TRY(command(QString("lease%1-get-page").arg(family), family, {{"from", "start"}, {"limit", 1}}, stop));
        words.append("DHCPv" + number(family));
    }
    return words.join(", ");
}

Result<QList<Sighted>> Kea::leases(Stop stop) {
    FLEET_ASSIGN(const QList<int> served, families(stop));
    const QStringList &watched = m_client.system.match;
    QList<Sighted> found;
    for (const int family : served) {
        QString from = "start";
        for (QSet<QString> asked; !from.isEmpty();) {
            if (asked.contains(from) || asked.size() == kMaxPages) { // Pages in a circle have no end either.
                return m_client.error(ErrorKind::Outage,
                                      Tr::tr("%1 has more than %2 pages.")
                                          .arg(QString("lease%1-get-page").arg(family), number(kMaxPages)));
            }
            asked.insert(from);
            FLEET_ASSIGN(const QJsonObject answer, command(QString("lease%1-get-page").arg(family), family,
                                                           {{"from", from}, {"limit", kPage}}, stop));
            const QJsonArray all = answer[u"arguments"][u"leases"].toArray();
            for (const QJsonValue lease : all) {
                const QString address = lease[u"ip-address"].toString();
                const Instant granted{std::chrono::seconds(lease[u"cltt"].toInteger())};
                if (lease[u"state"].toInt() == 0 && lease[u"type"] != "IA_PD" && !QHostAddress(address).isNull() &&
                    granted + std::chrono::seconds(lease[u"valid-lft"].toInteger()) > m_client.access.clock.now()) {
                    found.append({address,
                                  macOf(lease),
                                  {lease[u"hostname"].toString()},
                                  granted,
                                  watched.isEmpty() || std::ranges::any_of(watched, [&](const QString &subnet) {
                                      return isIn(address, subnet);
                                  })});
                }
            }
            from = all.size() < kPage ? QString() : all.last()[u"ip-address"].toString();
        }
    }
    return found;
}

Result<> Kea::replaceConfig(int family, const QJsonObject &before, const QJsonObject &after, Stop stop) {
    const QString key = "Dhcp" + number(family);
    FLEET_TRY(command("config-test", family, {{key, after}}, stop));
    // Kea has no way to say "only if it is still this", so the window for a lost edit is kept as short as it can be.
    FLEET_ASSIGN(const QJsonObject again, command("config-get", family, {}, stop));
    if (again[u"arguments"][key] != before) {
        return m_client.error(ErrorKind::Outage, Tr::tr("Somebody else is changing its configuration."));
    }
    if (const auto set = command("config-set", family, {{key, after}}, {});
        !set) { // That can leave it serving nothing.
        std::ignore = command("config-set", family, {{key, before}}, {});
        return set.error();
    }
    FLEET_TRY(command("config-write", family, {}, {}));
    return {};
}

Result<QStringList> Kea::publish(const QList<Reservation> &reservations, Stop stop) {
    FLEET_ASSIGN(const QList<int> served, families(stop));
    const auto turn = m_client.access.takeTurn(m_client.system.url);
    QStringList conflicts;
    for (const int family : served) {
        FLEET_ASSIGN(const QJsonObject answer, command("config-get", family, {}, stop));
        const QJsonObject before = answer[u"arguments"]["Dhcp" + number(family)].toObject();
        QJsonObject after = before;
        const auto reserve = [&](QJsonObject &holder) {
            editEach(holder, "subnet" + number(family),
                     [&](QJsonObject &subnet) { reserveIn(subnet, reservations, conflicts); });
        };
        reserve(after);
        editEach(after, "shared-networks", reserve);
        if (const SystemSetting &system = m_client.system;
            !(family == 4 ? system.bootUrl : system.bootUrl6).isEmpty()) {
            addBootClass(after, family, family == 4 ? system.bootUrl : system.bootUrl6);
        }
        if (after != before) {
            FLEET_TRY(replaceConfig(family, before, after, stop));
        }
    }
    return conflicts;
}

} // namespace fleet
