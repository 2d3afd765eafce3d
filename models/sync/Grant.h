#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

/// What a token allows. The token itself is kept nowhere.
struct Grant {
    QString id;
    QString name;
    Role role = Role::Viewer;
    QString tenant;    ///< If given, it opens Radar for that tenant, and nothing else.
    QStringList sites; ///< Names. With none, every site.
    QString issuedBy;
    Instant issuedAt;
    Instant expiresAt;
    Instant revokedAt;
    bool isSatellite = false; ///< It lets a satellite run `sites`, and nothing else.

    /// From a role's name, which may also be `tenant` or `satellite`.
    static Result<Grant> of(const QString &name, const QString &roleName, const QString &tenant,
                            const QStringList &sites);

    [[nodiscard]] bool isTenant() const { return !tenant.isEmpty(); }
    [[nodiscard]] bool isLiveAt(Instant now) const { return revokedAt == Instant{} && now < expiresAt; }
    [[nodiscard]] QString roleName() const;
    /// Its name in the journal.
    [[nodiscard]] QString actor() const { return isTenant() ? "tenant:" + name : name; }
    /// What belongs to no site is every token's to read.
    [[nodiscard]] bool covers(const FleetState &fleet, const QString &siteId) const;

    bool operator==(const Grant &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("role", self.role);
        field("tenant", self.tenant);
        field("sites", self.sites);
        field("issued_by", self.issuedBy);
        field("issued_at", self.issuedAt);
        field("expires_at", self.expiresAt);
        field("revoked_at", self.revokedAt);
        field("satellite", self.isSatellite);
    }
};

} // namespace fleet
