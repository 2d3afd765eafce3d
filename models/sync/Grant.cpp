#include "models/sync/Grant.h"

#include <QRegularExpression>

namespace fleet {

Result<Grant> Grant::of(const QString &name, const QString &roleName, const QString &tenant, const QStringList &sites) {
    // No colon, so that no token can pass for a rule or a ticket system.
    static const QRegularExpression kName(R"(\A[\p{L}\p{N}][\p{L}\p{N}._@+' -]{0,99}\z)");
    if (!kName.match(name).hasMatch()) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" cannot be a token's name.").arg(name.left(120)),
                     Tr::tr("Use up to 100 letters, digits, spaces and . _ @ + -")};
    }
    const auto role = parseEnum<Role>(roleName);
    const bool isTenant = roleName == u"tenant";
    const bool isSatellite = roleName == u"satellite";
    if (isSatellite && sites.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("A satellite's token must name the sites that it runs."),
                     Tr::tr("Give each with --site.")};
    }
    if (!role && !isTenant && !isSatellite) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a role.").arg(roleName.left(40)),
                     Tr::tr("Use one of: %1.").arg(namesOf<Role>().join(", ") + ", tenant, satellite")};
    }
    if (isTenant ? !sites.isEmpty() : !tenant.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("Only the role tenant has a tenant, and only the others have sites."),
                     Tr::tr("Leave out the one that does not apply.")};
    }
    Grant grant{.name = name, .role = role.value_or(Role::Viewer), .sites = sites, .isSatellite = isSatellite};
    if (isTenant) {
        grant.tenant = tenant.simplified().isEmpty() ? name : tenant.simplified();
    }
    return grant;
}

QString Grant::roleName() const {
    if (isSatellite) {
        return "satellite";
    }
    return isTenant() ? "tenant" : nameOf(role);
}

bool Grant::covers(const FleetState &fleet, const QString &siteId) const {
    return sites.isEmpty() || siteId.isEmpty() || sites.contains(fleet.sites.value(siteId).name, Qt::CaseInsensitive);
}

} // namespace fleet
