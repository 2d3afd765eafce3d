#include "backends/redfish/Sweep.h"

#include "backends/http/HttpClient.h"
#include "backends/http/Tls.h"
#include "backends/redfish/Messages.h"
#include "models/fleet/Identifiers.h"

#include <QHostAddress>
#include <QtConcurrentMap>

namespace fleet {

namespace {

constexpr int kAtOnce = 64;
constexpr Duration kPatience = 3s;

Result<QStringList> addressesIn(const QString &range) {
    const auto subnet = QHostAddress::parseSubnet(range.contains(u'/') ? range : QString());
    const QHostAddress first = range.contains(u'/') ? subnet.first : QHostAddress(range.section(u'-', 0, 0));
    const QHostAddress last(range.section(u'-', -1));
    const bool isFour = first.protocol() == QAbstractSocket::IPv4Protocol;
    QStringList addresses;
    Q_IPV6ADDR next = first.toIPv6Address();
    while (!first.isNull() && addresses.size() <= SystemConnector::kMaxSweptAddresses) {
        const QHostAddress address = isFour ? QHostAddress(QHostAddress(next).toIPv4Address()) : QHostAddress(next);
        if (range.contains(u'/') && !address.isInSubnet(subnet)) {
            return addresses;
        }
        addresses.append(address.toString());
        if (address == last) {
            return addresses;
        }
        for (int byte = 15; byte >= 0 && ++next[byte] == 0; --byte) {
        }
    }
    return Error{ErrorKind::Usage,
                 Tr::tr("\"%1\" is not a range of at most %2 addresses.")
                     .arg(range.left(100), QString::number(SystemConnector::kMaxSweptAddresses)),
                 Tr::tr("Write it like %1.").arg("10.0.0.0/24, 10.0.0.5-10.0.0.90")};
}

/// What the service's root and its certificate give away without a login.
Sighted glanceAt(NetworkThread &network, const QString &address, int port, Stop stop) {
    const QUrl origin(QString("https://%1:%2").arg(bracketed(address), QString::number(port)));
    const auto certificate = probeCertificate(network, origin, {}, kPatience, stop);
    if (!certificate) {
        return {};
    }
    const auto reply =
        HttpClient(
            network,
            {.origin = origin, .pin = certificate->fingerprint, .timeout = 3 * kPatience, .maxReplyBytes = 1 << 20})
            .send({.path = "/redfish/v1/"}, stop);
    const redfish::Resource root = reply ? redfish::bodyOf(*reply) : redfish::Resource{};
    if (root.text(u"RedfishVersion").isEmpty()) {
        return {};
    }
    return {address,
            normalMac(root.text(u"Oem/Dell/ManagerMACAddress")).value_or(QString()),
            {root.firstText({u"ServiceIdentification", u"Oem/Dell/ServiceTag"}), certificate->subject,
             root.text(u"Vendor"), root.text(u"Product")}};
}

} // namespace

Result<QList<Sighted>> sweepForRedfish(NetworkThread &network, const QString &range, int port, Stop stop) {
    FLEET_ASSIGN(const QStringList addresses, addressesIn(range));
    QThreadPool pool;
    pool.setMaxThreadCount(kAtOnce);
    auto found = QtConcurrent::blockingMapped(
        &pool, addresses, [&](const QString &address) { return glanceAt(network, address, port, stop); });
    found.removeIf([](const Sighted &one) { return one.address.isEmpty(); });
    return stop.stop_requested() ? Result<QList<Sighted>>(cancelled()) : found;
}

} // namespace fleet
