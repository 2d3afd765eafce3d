#pragma once

#include "backends/http/HttpClient.h"

class QSslCertificate;
class QSslConfiguration;

namespace fleet {

QString fingerprintOf(const QSslCertificate &certificate);

/// Trusts the system's authorities, and those in `caFile` if it is given.
Result<QSslConfiguration> authorityConfiguration(const QString &caFile);

/// Blocks for one handshake, or for plain HTTP one connection, and sends nothing more.
Result<Certificate> probeCertificate(NetworkThread &network, const QUrl &origin, const QString &caFile,
                                     Duration timeout, Stop stop);

} // namespace fleet
