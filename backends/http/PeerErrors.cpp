#include "backends/http/PeerErrors.h"

#include "models/base/Tr.h"

namespace fleet {

Error unreachable(const QUrl &origin, const QString &why, PeerKind kind) {
    return {ErrorKind::Unreachable, Tr::tr("%1 does not answer (%2).").arg(origin.authority(), why),
            kind == PeerKind::Bmc ? Tr::tr("Check the BMC's power, cable and address, and retry.")
                                  : Tr::tr("Check that it is running and that its url is right, and retry.")};
}

Error tooLarge(const HttpPeer &peer, qint64 mostBytes) {
    return {
        ErrorKind::Mismatch,
        Tr::tr("%1 sent a reply of more than %2 MiB.").arg(peer.origin.authority(), QString::number(mostBytes >> 20)),
        peer.kind == PeerKind::Bmc ? Tr::tr("Check that it is a BMC, and restart it.")
                                   : Tr::tr("Check that its url is right.")};
}

Error distrust(const HttpPeer &peer, const QString &offered) {
    if (peer.pin.isEmpty()) {
        const QString inSettings = peer.kind == PeerKind::Service
                                       ? Tr::tr("Give its authority as ca_file in hub.yaml.")
                                       : Tr::tr("Give its ca_file, or its fingerprint, in site.yaml.");
        return {ErrorKind::Untrusted,
                Tr::tr("Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.")
                    .arg(peer.origin.authority(), offered),
                peer.kind == PeerKind::Bmc
                    ? Tr::tr("Compare it with the one that the BMC shows, then pin it (in fleetctl, --fingerprint).")
                    : inSettings};
    }
    return {ErrorKind::CertificateChanged,
            Tr::tr("The certificate of %1 is not the pinned one: it has changed, or this is another machine. "
                   "Offered: SHA-256 %2. No credential was sent.")
                .arg(peer.origin.authority(), offered),
            Tr::tr("Find out why before you trust the new one.")};
}

Error replyLost(const HttpPeer &peer) {
    return {ErrorKind::OutcomeUnknown,
            Tr::tr("A request was sent to %1, and its reply was lost.").arg(peer.origin.authority()),
            peer.kind == PeerKind::Bmc ? Tr::tr("It may have taken effect. Look at the machine before asking again.")
                                       : Tr::tr("It may have taken effect. Look there before asking again.")};
}

} // namespace fleet
