#include "backends/http/Tls.h"

#include "backends/http/PeerErrors.h"
#include "models/base/TimeText.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>

#include <future>

namespace fleet {
namespace {

/// Touched only on the network thread, but for the promise's future.
struct Probe {
    std::promise<Result<Certificate>> promise;
    QSslSocket *socket = nullptr;
    bool isVouched = true;

    void finish(Result<Certificate> result) {
        if (QSslSocket *open = std::exchange(socket, nullptr)) {
            open->deleteLater();
            promise.set_value(std::move(result));
        }
    }
};

void startProbe(const std::shared_ptr<Probe> &probe, const QUrl &origin, const QSslConfiguration &configuration,
                Duration timeout) {
    auto *socket = probe->socket = new QSslSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->setSslConfiguration(configuration);
    QObject::connect(socket, &QSslSocket::sslErrors, socket, [probe, socket](const QList<QSslError> &errors) {
        probe->isVouched = false;
        socket->ignoreSslErrors(errors);
    });
    QObject::connect(socket, &QSslSocket::encrypted, socket, [probe, socket] {
        const QSslCertificate certificate = socket->peerCertificate();
        probe->finish(Certificate{fingerprintOf(certificate), certificate.subjectDisplayName(), probe->isVouched});
    });
    QObject::connect(socket, &QSslSocket::errorOccurred, socket,
                     [probe, socket, origin] { probe->finish(unreachable(origin, socket->errorString())); });
    QTimer::singleShot(timeout, socket, [probe, origin, timeout] {
        probe->finish(unreachable(origin, Tr::tr("no answer in %1").arg(durationText(timeout))));
    });
    if (origin.scheme() == u"https") {
        socket->connectToHostEncrypted(origin.host(), origin.port(443));
    } else {
        QObject::connect(socket, &QSslSocket::connected, socket, [probe] { probe->finish(Certificate{}); });
        socket->connectToHost(origin.host(), origin.port(80));
    }
}

} // namespace

QString fingerprintOf(const QSslCertificate &certificate) {
    return QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex());
}

Result<QSslConfiguration> authorityConfiguration(const QString &caFile) {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    if (caFile.isEmpty()) {
        return configuration;
    }
    QList<QSslCertificate> authorities = QSslCertificate::fromPath(caFile);
    if (authorities.isEmpty()) {
        authorities = QSslCertificate::fromPath(caFile, QSsl::Der);
    }
    if (authorities.isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("%1 holds no certificate.").arg(caFile),
                     Tr::tr("Give the full path of the authority's PEM file.")};
    }
    static const QList<QSslCertificate> kSystem = QSslConfiguration::systemCaCertificates();
    configuration.setCaCertificates(kSystem + authorities);
    return configuration;
}

Result<Certificate> probeCertificate(NetworkThread &network, const QUrl &origin, const QString &caFile,
                                     Duration timeout, Stop stop) {
    FLEET_ASSIGN(const QSslConfiguration configuration, authorityConfiguration(caFile));
    const auto probe = std::make_shared<Probe>();
    auto result = probe->promise.get_future();
    network.post([=] { startProbe(probe, origin, configuration, timeout); });
    const std::stop_callback onStop(stop, [&network, probe] { network.post([probe] { probe->finish(cancelled()); }); });
    return result.get();
}

} // namespace fleet
