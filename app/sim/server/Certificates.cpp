#include "app/sim/server/Certificates.h"
#include "models/base/Digest.h"

#include <QRandomGenerator>

#include <openssl/evp.h>
#include <openssl/x509v3.h>

namespace fleet::sim {
namespace {

constexpr long kDaySeconds = 24L * 3600;

void addExtension(X509 *certificate, int id, const char *value) {
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(nullptr, nullptr, id, value);
    X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
}

QByteArray derOf(const X509 *certificate) {
    QByteArray der(i2d_X509(certificate, nullptr), Qt::Uninitialized);
    auto *cursor = reinterpret_cast<unsigned char *>(der.data());
    i2d_X509(certificate, &cursor);
    return der;
}

} // namespace

TlsIdentity TlsIdentity::make(const QString &commonName, const TlsIdentity *issuer) {
    const TlsIdentity identity{{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free},
                               {X509_new(), X509_free}};
    const TlsIdentity &signer = issuer != nullptr ? *issuer : identity;
    X509 *certificate = identity.certificate.get();
    X509_set_version(certificate, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), QRandomGenerator::system()->generate64() >> 1U);
    X509_gmtime_adj(X509_getm_notBefore(certificate), -kDaySeconds);
    X509_gmtime_adj(X509_getm_notAfter(certificate), 365 * kDaySeconds);
    const QByteArray name = commonName.toUtf8();
    X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_UTF8,
                               reinterpret_cast<const unsigned char *>(name.constData()), -1, -1, 0);
    X509_set_issuer_name(certificate, X509_get_subject_name(signer.certificate.get()));
    X509_set_pubkey(certificate, identity.key.get());
    addExtension(certificate, NID_subject_alt_name, "IP:127.0.0.1");
    addExtension(certificate, NID_basic_constraints, issuer != nullptr ? "CA:FALSE" : "CA:TRUE");
    X509_sign(certificate, signer.key.get(), EVP_sha256());
    return identity;
}

QString TlsIdentity::fingerprint() const {
    return sha256Hex(derOf(certificate.get()));
}

QByteArray TlsIdentity::certificatePem() const {
    QByteArray pem = "-----BEGIN CERTIFICATE-----\n";
    const QByteArray text = derOf(certificate.get()).toBase64();
    for (qsizetype start = 0; start < text.size(); start += 64) {
        pem += text.mid(start, 64) + '\n';
    }
    return pem + "-----END CERTIFICATE-----\n";
}

} // namespace fleet::sim
