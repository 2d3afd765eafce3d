#include "backends/http/HttpPeer.h"

#include "models/fleet/Identifiers.h"

namespace fleet {

HttpPeer peerAt(const QString &url, const QString &fingerprint, HttpPeer rest) {
    const auto pin = normalFingerprint(fingerprint);
    rest.origin = QUrl(url).adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    rest.pin = pin ? *pin : fingerprint;
    return rest;
}

} // namespace fleet
