#pragma once

#include "models/base/Clock.h"

#include <QUrl>

namespace fleet {

/// It decides what an error tells people to check.
enum class PeerKind { Bmc, Scheduler, Metrics, Service, System };

struct HttpPeer {
    QUrl origin;
    QString pin; ///< With none, a certificate authority must vouch.
    QString caFile;
    Duration timeout = 60s; ///< For each request, from when its turn comes.
    int requestsAtOnce = 1; ///< Of all callers together.
    PeerKind kind = PeerKind::Bmc;
    qint64 maxReplyBytes = qint64{32} << 20;
};

/// `rest` at an address from the settings. A fingerprint that cannot be read is kept, and so matches no certificate.
HttpPeer peerAt(const QString &url, const QString &fingerprint, HttpPeer rest);

} // namespace fleet
