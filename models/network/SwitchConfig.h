#pragma once

#include "models/base/Fields.h"
#include "models/base/Result.h"

#include <QMap>
#include <QString>

namespace fleet {

/// A switch's configuration is a map from `ASPECT SUBJECT` to a value, whoever made the switch.
/// The aspects are in the order in which a switch needs them set.
enum class Aspect {
    Vrf,  ///< Of a name: `on`.
    Vlan, ///< Of an id: `on`.
    Mode, ///< Of a port: its access VLAN, `routed`, or `other` for a trunk or a member of a bond.
    Mtu,
    Up,      ///< `on` or `off`.
    Member,  ///< Of a port or of `vlanN`: its VRF.
    Address, ///< Of a port or of `lo`: its addresses, with spaces between.
    Asn,     ///< These three have no subject.
    RouterId,
    Announce, ///< Of a prefix: `on`.
    Peer,     ///< Of `VRF PORT` or `VRF ADDRESS`: `external`, or its ASN.
};
std::span<const EnumEntry<Aspect>> entriesOf(Aspect tag);

inline const QString kOn = QStringLiteral("on");
inline const QString kRouted = QStringLiteral("routed");
inline const QString kOtherMode = QStringLiteral("other");
inline const QString kExternal = QStringLiteral("external");
inline const QString kDefaultVrf = QStringLiteral("default");
inline const QString kLoopback = QStringLiteral("lo");

struct ConfigLine {
    Aspect aspect = Aspect::Vrf;
    QString subject;
    QString value;

    [[nodiscard]] QString vrf() const { return subject.section(u' ', 0, 0); }
    [[nodiscard]] QString peer() const { return subject.section(u' ', 1); }
    /// It is a port, and not an address.
    [[nodiscard]] bool isUnnumbered() const { return !peer().contains(u':') && !peer().front().isDigit(); }
};

QString configKey(Aspect aspect, const QString &subject = {});
/// In the order of their aspects, and then as people count.
QList<ConfigLine> linesOf(const TextMap &config);
/// The entries of `wanted` that `found` lacks or has otherwise. Nothing is ever taken away.
TextMap changesBetween(const TextMap &found, const TextMap &wanted);
QString digestOf(const TextMap &config);
/// A port's name goes into commands, so only what switches use is let through.
bool isPortName(const QString &text);

/// The routing of a configuration, as frr.conf.
QString frrConfig(const QString &hostName, const TextMap &config);

} // namespace fleet
