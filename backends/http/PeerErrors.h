#pragma once

#include "backends/http/HttpClient.h"

// What people are told when an exchange fails. The remedy depends on the kind of peer.
namespace fleet {

Error unreachable(const QUrl &origin, const QString &why, PeerKind kind = PeerKind::Bmc);
Error tooLarge(const HttpPeer &peer, qint64 mostBytes);
/// `offered` is the fingerprint of a certificate that neither the pin nor an authority vouches for.
Error distrust(const HttpPeer &peer, const QString &offered);
/// The request has left, so it may have taken effect.
Error replyLost(const HttpPeer &peer);

} // namespace fleet
