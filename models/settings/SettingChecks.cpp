#include "models/settings/SettingChecks.h"

#include <QUrl>

namespace fleet {

bool isRemoteReference(const QString &text) {
    return text.startsWith(u"vault:") || text.startsWith(u"op://");
}

bool isReference(const QString &text) {
    static const QStringList kSchemes{"env", "file", "store"};
    return isRemoteReference(text) || (kSchemes.contains(text.section(u':', 0, 0)) && !text.section(u':', 1).isEmpty());
}

Result<> checkOptionalReference(const char *key, const QString &text) {
    if (text.isEmpty() || isReference(text)) {
        return {};
    }
    return Error{ErrorKind::Input, Tr::tr("%1 is not a reference to a secret.").arg(key),
                 Tr::tr("Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.")};
}

Result<> checkUrl(const char *key, QString text) {
    const QUrl url(text.replace("{host}", "host").replace("{name}", "name"), QUrl::StrictMode);
    if (url.host().isEmpty() || !url.userInfo().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")) {
        return Error{ErrorKind::Input, Tr::tr("%1 is not a usable url.").arg(key),
                     Tr::tr("Write http://HOST:PORT/PATH or the same with https, without a user or a password.")};
    }
    return {};
}

} // namespace fleet
