#pragma once

#include "models/settings/HostSettings.h"

namespace fleet::ssh {

/// An account on a host. Its names have been checked, so neither can be read as an option, a pattern or shell text.
struct Endpoint {
    QString user;
    QString host; ///< In lower case, and an IPv6 address without brackets.
    int port = 22;

    /// As known_hosts spells it.
    [[nodiscard]] QString knownName() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString account() const { return user + u'@' + text(); }
};

/// How one host is reached.
struct Route {
    Endpoint target;
    std::optional<Endpoint> jump;
    SshSettings settings; ///< With full paths.

    /// Files that the settings name are found from `folder`.
    static Result<Route> to(const QString &address, const SshSettings &settings, const QString &folder);
    /// The route that ends at the jump host.
    [[nodiscard]] Route firstHop() const { return {jump.value_or(target), std::nullopt, settings}; }
    [[nodiscard]] bool sharesLoginWith(const Route &other) const {
        return target.port == other.target.port && target.host == other.target.host && settings == other.settings;
    }
};

Error unreachable(const Endpoint &endpoint, const QString &why);
Error outcomeUnknown(const Endpoint &endpoint, const QString &why);
Error loginRefused(const Endpoint &endpoint);

} // namespace fleet::ssh
