#include "app/hub/TokenRoles.h"

#include "app/common/LocalWorkspace.h"

namespace fleet::hub {

Result<SettingsPointer> TokenRoles::load() {
    const std::scoped_lock lock(m_mutex);
    FLEET_ASSIGN(const SettingsPointer file, SettingsRelay::load());
    FLEET_ASSIGN(const qint64 stamp, m_store.changeStamp());
    if (file == m_file && stamp == m_stamp) {
        return m_settings;
    }
    Settings settings = *file;
    if (settings.roles.isEmpty()) {
        settings.roles.insert(LocalWorkspace::osUser(), Role::Admin);
    }
    for (const TicketSetting &system : m_hub.tickets) {
        settings.roles.insert("ticket:" + system.name, Role::Operator);
    }
    if (!m_hub.temporal.address.isEmpty()) {
        settings.roles.insert("temporal:", Role::Operator);
    }
    FLEET_ASSIGN(const QList<HubRoles> ofHub, m_store.all<HubRoles>());
    QMap<QString, Role> roles = ofHub.value(0).roles;
    FLEET_ASSIGN(const QList<Grant> grants, m_store.grants());
    QMultiHash<QString, Instant> revocations;
    for (const Grant &grant : grants) {
        revocations.insert(grant.actor(), grant.revokedAt);
        roles.remove(grant.actor()); // Its token says more, and may have been revoked here.
    }
    if (!ofHub.isEmpty()) {
        roles.insert(HubRoles::kActor, Role::Admin);
    }
    roles.insert(settings.roles);
    settings.roles = roles;
    for (const Grant &grant : grants) {
        // One that has only expired still stands behind the day-long burn-in that it started, until a later token
        // of its name is revoked.
        const bool isOverruled = std::ranges::any_of(revocations.values(grant.actor()),
                                                     [&grant](Instant when) { return grant.expiresAt <= when; });
        if (grant.revokedAt == Instant{} && !isOverruled && !grant.isSatellite) {
            settings.roles.insert(grant.actor(), grant.isTenant() ? Role::Operator : grant.role);
        }
    }
    m_file = file;
    m_stamp = stamp;
    if (!m_settings || *m_settings != settings) {
        m_settings = std::make_shared<const Settings>(std::move(settings));
    }
    return m_settings;
}

} // namespace fleet::hub
