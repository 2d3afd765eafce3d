#include "backends/ssh/Route.h"

#include "models/base/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace fleet::ssh {
namespace {

std::optional<Endpoint> parseEndpoint(const QString &user, QString address, int port) {
    static const QRegularExpression kUser(R"(\A\w[\w.@-]{0,127}\z)");
    static const QRegularExpression kAddress(
        R"(\A(?:(\w[\w.-]{0,252})|\[([0-9a-f.]{0,4}:[0-9a-f:.]{1,44}(?:%[\w.-]{1,15})?)\])(?::(\d{1,5}))?\z)");
    if (address.count(u':') > 1 && !address.startsWith(u'[')) {
        address = u'[' + address + u']';
    }
    const QRegularExpressionMatch match = kAddress.match(address.toLower());
    port = match.capturedLength(3) > 0 ? match.captured(3).toInt() : port;
    if (!match.hasMatch() || !kUser.match(user).hasMatch() || port < 1 || port > 65535) {
        return std::nullopt;
    }
    return Endpoint{user, match.captured(1) + match.captured(2), port};
}

Error malformed(const QString &text) {
    return {ErrorKind::Usage, Tr::tr("\"%1\" is not a user and an address that SSH can use.").arg(text.left(300)),
            Tr::tr("Write HOST or HOST:PORT. Names hold letters, digits, dots, hyphens and underscores.")};
}

QString fullPath(const QString &path, const QString &folder) {
    if (path.startsWith(u"~/")) {
        return QDir::homePath() + path.mid(1);
    }
    return path.isEmpty() ? path : QDir(folder).absoluteFilePath(path);
}

} // namespace

QString Endpoint::knownName() const {
    return port == 22 ? host : u'[' + host + "]:" + QString::number(port);
}

QString Endpoint::text() const {
    return port == 22 || host.contains(u':') ? knownName() : host + u':' + QString::number(port);
}

Result<Route> Route::to(const QString &address, const SshSettings &settings, const QString &folder) {
    if (!settings.isSetUp()) {
        return Error{ErrorKind::Usage, Tr::tr("SSH is not set up."),
                     Tr::tr("Give ssh.user and a key, the agent or a password in site.yaml.")};
    }
    const auto target = parseEndpoint(settings.user, address, settings.port);
    if (!target) {
        return malformed(settings.user + u'@' + address);
    }
    Route route{*target, std::nullopt, settings};
    if (const TeleportSettings &teleport = settings.teleport; !teleport.isEmpty()) {
        constexpr int kTeleportPort = 3022;
        route.target.host += route.target.host.endsWith(u'.' + teleport.cluster) ? QString() : u'.' + teleport.cluster;
        route.target.port = route.target.port == 22 ? kTeleportPort : route.target.port;
    } else if (!settings.jump.isEmpty()) {
        const qsizetype at = settings.jump.lastIndexOf(u'@');
        route.jump = parseEndpoint(at < 0 ? settings.user : settings.jump.left(at), settings.jump.mid(at + 1), 22);
        if (!route.jump) {
            return malformed(settings.jump);
        }
    }
    for (QString *path : {&route.settings.keyFile, &route.settings.certificateFile, &route.settings.knownHostsFile,
                          &route.settings.teleport.identityFile}) {
        *path = fullPath(*path, folder);
    }
    return route;
}

Error unreachable(const Endpoint &endpoint, const QString &why) {
    return {ErrorKind::Unreachable, Tr::tr("%1 cannot be reached over SSH: %2.").arg(endpoint.text(), why),
            Tr::tr("Check that it is on, and its address, its SSH server and the network.")};
}

Error outcomeUnknown(const Endpoint &endpoint, const QString &why) {
    return {ErrorKind::OutcomeUnknown,
            Tr::tr("The command was sent to %1, but its end was not seen: %2.").arg(endpoint.text(), why),
            Tr::tr("It may still be running. Look at the node before running it again.")};
}

Error loginRefused(const Endpoint &endpoint) {
    return {ErrorKind::Login, Tr::tr("%1 refused the SSH login of %2.").arg(endpoint.text(), endpoint.user),
            Tr::tr("Check ssh.user and its key, certificate or password.")};
}

} // namespace fleet::ssh
