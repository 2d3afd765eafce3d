#pragma once

#include "backends/ssh/Route.h"

#include <mutex>

namespace fleet::ssh {

/// A public key, in SSH's wire format.
struct PublicKey {
    QByteArray blob;

    [[nodiscard]] QByteArray type() const;
    [[nodiscard]] QString fingerprint() const;
    /// The type and the key, as known_hosts spells them.
    [[nodiscard]] QByteArray text() const { return type() + ' ' + blob.toBase64(); }
    /// Whether libssh2 1.10 can use it with a current server, which refuses RSA with SHA-1.
    [[nodiscard]] bool suitsLibrary() const;
    bool operator==(const PublicKey &) const = default;
};

/// What the files say of one host.
struct KnownKeys {
    QList<PublicKey> keys;
    QList<PublicKey> authorities;
    QList<PublicKey> revoked;

    [[nodiscard]] bool isEmpty() const { return keys.isEmpty() && authorities.isEmpty(); }
    [[nodiscard]] bool accept(const PublicKey &key) const { return keys.contains(key) && !revoked.contains(key); }
};

/// Reads OpenSSH's format, as sshd(8) describes it. A line that cannot be read says nothing.
KnownKeys keysIn(const QByteArray &file, const QString &knownName);

/// The store's own known_hosts, which any thread or process may add to, and the site's, which is only read.
class KnownHosts {
public:
    static constexpr qsizetype kMaxFileBytes = 64 << 20;

    explicit KnownHosts(QString path) : m_path(std::move(path)) {}

    /// Keys that the store has pinned take the place of the site's. A revocation in either file holds.
    [[nodiscard]] Result<KnownKeys> of(const Route &route) const;
    /// Passes the key that the route's target offers, or pins it if the settings say so, or says why not.
    Result<> check(const Route &route, const PublicKey &offered);
    /// In place of whatever the store had for that host.
    Result<> replace(const Route &route, const PublicKey &key);

private:
    Result<> whileLocked(const std::function<Result<>()> &work);
    Result<> append(const Endpoint &endpoint, const PublicKey &key);

    QString m_path;
    std::mutex m_writing;
};

} // namespace fleet::ssh
