#include "models/network/SwitchConfig.h"

#include "models/base/Digest.h"
#include "models/base/JsonCodec.h"
#include "models/base/Text.h"

#include <QRegularExpression>

namespace fleet {

namespace {

QString frrRouter(const QString &vrf, const TextMap &config) {
    QString text = QString("router bgp %1%2\n bgp router-id %3\n no bgp ebgp-requires-policy\n"
                           " bgp bestpath as-path multipath-relax\n")
                       .arg(config.value(configKey(Aspect::Asn)), vrf == kDefaultVrf ? QString() : " vrf " + vrf,
                            config.value(configKey(Aspect::RouterId)));
    QString four;
    QString six;
    for (const ConfigLine &line : linesOf(config)) {
        if (line.aspect == Aspect::Announce && vrf == kDefaultVrf) {
            (line.subject.contains(u':') ? six : four) += "  network " + line.subject + u'\n';
        } else if (line.aspect == Aspect::Peer && line.vrf() == vrf) {
            text += QString(" neighbor %1 %2remote-as %3\n")
                        .arg(line.peer(), line.isUnnumbered() ? "interface " : "", line.value);
            if (line.isUnnumbered() || line.peer().contains(u':')) {
                six += "  neighbor " + line.peer() + " activate\n";
            }
        }
    }
    for (const auto &[family, lines] : {std::pair("ipv4", four), std::pair("ipv6", six)}) {
        text += lines.isEmpty() ? QString()
                                : QString(" address-family %1 unicast\n%2 exit-address-family\n").arg(family, lines);
    }
    return text + "exit\n!\n";
}

} // namespace

std::span<const EnumEntry<Aspect>> entriesOf(Aspect /*tag*/) {
    using enum Aspect;
    static constexpr EnumEntry<Aspect> kEntries[] = {{Vrf, "vrf", "VRF"},
                                                     {Vlan, "vlan", "VLAN"},
                                                     {Mode, "mode", QT_TRANSLATE_NOOP("Fleet", "Access VLAN")},
                                                     {Mtu, "mtu", "MTU"},
                                                     {Up, "up", QT_TRANSLATE_NOOP("Fleet", "Link enabled")},
                                                     {Member, "member", QT_TRANSLATE_NOOP("Fleet", "In VRF")},
                                                     {Address, "address", QT_TRANSLATE_NOOP("Fleet", "Address")},
                                                     {Asn, "asn", "ASN"},
                                                     {RouterId, "router-id", QT_TRANSLATE_NOOP("Fleet", "Router id")},
                                                     {Announce, "announce", QT_TRANSLATE_NOOP("Fleet", "BGP network")},
                                                     {Peer, "peer", QT_TRANSLATE_NOOP("Fleet", "BGP peer")}};
    return kEntries;
}

QString configKey(Aspect aspect, const QString &subject) {
    return joinFilled({nameOf(aspect), subject}, " ");
}

QList<ConfigLine> linesOf(const TextMap &config) {
    QList<ConfigLine> lines;
    for (auto entry = config.begin(); entry != config.end(); ++entry) {
        if (const auto aspect = parseEnum<Aspect>(entry.key().section(u' ', 0, 0))) {
            lines.append({*aspect, entry.key().section(u' ', 1), *entry});
        }
    }
    std::ranges::sort(lines, [](const ConfigLine &left, const ConfigLine &right) {
        return left.aspect != right.aspect ? left.aspect < right.aspect
                                           : compareNaturally(left.subject, right.subject) < 0;
    });
    return lines;
}

TextMap changesBetween(const TextMap &found, const TextMap &wanted) {
    TextMap changes;
    for (auto entry = wanted.begin(); entry != wanted.end(); ++entry) {
        if (!found.value(entry.key()).split(u' ').contains(*entry)) {
            changes.insert(entry.key(), *entry);
        }
    }
    return changes;
}

QString digestOf(const TextMap &config) {
    return QString::fromLatin1(sha256Hex(json::encode(config)).left(24));
}

bool isPortName(const QString &text) {
    static const QRegularExpression kPort(R"(\A[A-Za-z][A-Za-z0-9/.]{0,39}\z)");
    return kPort.match(text).hasMatch();
}

QString frrConfig(const QString &hostName, const TextMap &config) {
    static const QRegularExpression kNotInName("[^A-Za-z0-9.-]+");
    QString text = "frr defaults datacenter\nhostname " + QString(hostName).replace(kNotInName, "-") + "\n!\n";
    QStringList routers;
    for (const ConfigLine &line : linesOf(config)) {
        if (line.aspect == Aspect::Vrf) {
            text += "vrf " + line.subject + "\nexit-vrf\n!\n";
        } else if (line.aspect == Aspect::Address) {
            const QString vrf = config.value(configKey(Aspect::Member, line.subject));
            text += QString("interface %1%2\n %3 address %4\nexit\n!\n")
                        .arg(line.subject, vrf.isEmpty() ? QString() : " vrf " + vrf,
                             line.value.contains(u':') ? "ipv6" : "ip", line.value);
        } else if (line.aspect == Aspect::Asn) {
            routers.append(kDefaultVrf);
        } else if (line.aspect == Aspect::Peer && !routers.contains(line.vrf())) {
            routers.append(line.vrf());
        }
    }
    for (const QString &vrf : std::as_const(routers)) {
        text += frrRouter(vrf, config);
    }
    return text;
}

} // namespace fleet
