#pragma once

#include <QString>

#include <memory>

struct evp_pkey_st;
struct x509_st;

namespace fleet::sim {

struct TlsIdentity {
    std::shared_ptr<evp_pkey_st> key;
    std::shared_ptr<x509_st> certificate;

    /// For 127.0.0.1. Self-signed, as BMCs leave the factory, unless an issuer is given.
    static TlsIdentity make(const QString &commonName, const TlsIdentity *issuer = nullptr);

    [[nodiscard]] QString fingerprint() const;
    [[nodiscard]] QByteArray certificatePem() const;
};

} // namespace fleet::sim
