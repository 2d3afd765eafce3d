#include "models/network/Segments.h"

#include "models/base/Text.h"
#include "models/network/SwitchConfig.h"

#include <QRegularExpression>

namespace fleet {

namespace {

bool isAt(const Segment &segment, const QString &siteName) {
    return segment.site.isEmpty() || matchesWildcard(siteName, segment.site);
}

/// Two would be a guess.
std::optional<SourceEntry> onlyOneOf(QList<SourceEntry> entries, const QString &tenant) {
    entries.removeIf([&](const SourceEntry &entry) { return Tenant::idOf(entry.owner) != Tenant::idOf(tenant); });
    return entries.size() == 1 ? std::optional(entries.first()) : std::nullopt;
}

std::optional<Segment> fromNetBox(const SourceBook &book, const QList<Segment> &ours, const QString &tenant) {
    static const QRegularExpression kVrf(R"(\A[A-Za-z][A-Za-z0-9_-]{0,14}\z)");
    const auto vlan = onlyOneOf(book.vlans, tenant);
    if (!vlan || vlan->figure < 2 || std::ranges::count(ours, vlan->figure, &Segment::vlan) > 0 ||
        std::ranges::count(book.vlans, vlan->figure, &SourceEntry::figure) > 1) {
        return std::nullopt;
    }
    const QString vrf = onlyOneOf(book.vrfs, tenant).value_or(SourceEntry{}).name;
    return Segment{
        .name = vlan->name, .tenant = tenant, .vlan = vlan->figure, .vrf = vrf.contains(kVrf) ? vrf : QString()};
}

} // namespace

bool hasSegments(const Settings &settings, const QString &siteName) {
    return std::ranges::any_of(settings.network.segments, [&](const Segment &segment) {
        return segment.use != NetworkUse::Management && isAt(segment, siteName);
    });
}

std::optional<Segment> segmentFor(const FleetState &fleet, const Settings &settings, const QString &siteId,
                                  NetworkUse use, const QString &tenant) {
    QList<Segment> ours = settings.network.segments;
    ours.removeIf([&](const Segment &segment) { return !isAt(segment, fleet.sites.value(siteId).name); });
    const bool isTenants = use == NetworkUse::Customer;
    for (const Segment &segment : std::as_const(ours)) {
        if (segment.use == use && (!isTenants || Tenant::idOf(segment.tenant) == Tenant::idOf(tenant))) {
            return segment;
        }
    }
    return isTenants && !tenant.isEmpty() ? fromNetBox(fleet.sourceBooks.value(siteId), ours, tenant) : std::nullopt;
}

std::optional<NetworkUse> useCalledFor(const Device &device, const Hookup &hookup) {
    if (!device.isServer()) {
        return std::nullopt;
    }
    if (device.custody == Custody::Quarantine) {
        return NetworkUse::Quarantine;
    }
    // It is at work in a VLAN that somebody else chose.
    if ((device.wasRunning || device.mayBeInService()) && hookup.segment.isEmpty() && !hookup.isMoving) {
        return std::nullopt;
    }
    if (device.custody == Custody::Customer) {
        return NetworkUse::Customer;
    }
    if (device.lifecycle == Lifecycle::Retired) {
        return NetworkUse::Quarantine;
    }
    const bool isUnready =
        device.lifecycle < Lifecycle::Validating || (device.custody == Custody::Reclaim && device.needsErasing());
    return isUnready ? NetworkUse::Provisioning : NetworkUse::Testing;
}

QString segmentKey(const Segment &segment) {
    return joinFilled({nameOf(segment.use), number(segment.vlan), segment.partition}, " ");
}

QString segmentText(const Segment &segment) {
    return QString("%1 (%2)").arg(segment.name, joinFilled({"VLAN " + number(segment.vlan), segment.partition}, ", "));
}

TextMap declarationsOf(const Segment &segment) {
    TextMap config{{configKey(Aspect::Vlan, number(segment.vlan)), kOn}};
    if (!segment.vrf.isEmpty()) {
        config.insert(configKey(Aspect::Vrf, segment.vrf), kOn);
        config.insert(configKey(Aspect::Member, "vlan" + number(segment.vlan)), segment.vrf);
    }
    return config;
}

} // namespace fleet
