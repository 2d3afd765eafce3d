#include "backends/secrets/SealedSecrets.h"

#include "backends/files/Files.h"
#include "models/inventory/Sheet.h"

#include <QDir>

#include <sodium.h>

namespace fleet {
namespace {

constexpr qsizetype kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

const unsigned char *in(const QByteArray &bytes) {
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

unsigned char *out(QByteArray &bytes) {
    return reinterpret_cast<unsigned char *>(bytes.data());
}

/// The name is authenticated too, so a row cannot be passed off as another device's.
QByteArray seal(const QByteArray &key, const QByteArray &name, const QByteArray &plain) {
    QByteArray sealed(kNonceBytes + plain.size() + kTagBytes, Qt::Uninitialized);
    randombytes_buf(sealed.data(), kNonceBytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(out(sealed) + kNonceBytes, nullptr, in(plain), plain.size(), in(name),
                                               name.size(), nullptr, in(sealed), in(key));
    return sealed;
}

std::optional<QByteArray> unseal(const QByteArray &key, const QByteArray &name, const QByteArray &sealed) {
    if (sealed.size() < kNonceBytes + kTagBytes) {
        return std::nullopt;
    }
    QByteArray plain(sealed.size() - kNonceBytes - kTagBytes, Qt::Uninitialized);
    const int outcome = crypto_aead_xchacha20poly1305_ietf_decrypt(
        out(plain), nullptr, nullptr, in(sealed) + kNonceBytes, sealed.size() - kNonceBytes, in(name), name.size(),
        in(sealed), in(key));
    return outcome == 0 ? std::optional(plain) : std::nullopt;
}

Error wrongKey(const QString &name) {
    return {ErrorKind::Storage, Tr::tr("The secret \"%1\" cannot be decrypted with this store's key.").arg(name),
            Tr::tr("If the key has just been replaced, restart this program. Otherwise restore the key that belongs to "
                   "this store.")};
}

struct SealedRow {
    /// All are sealed with one key, so any row tells which.
    static SealedRow firstOf(const sql::Database &database) {
        auto first = database.prepare("SELECT name, sealed FROM secrets LIMIT 1");
        return first.step() ? SealedRow{first.bytes(0), first.bytes(1)} : SealedRow{};
    }

    [[nodiscard]] bool exists() const { return !name.isEmpty(); }
    [[nodiscard]] bool opensWith(const QByteArray &key) const { return !key.isEmpty() && unseal(key, name, sealed); }

    QByteArray name;
    QByteArray sealed;
};

constexpr auto kPutSecret =
    "INSERT INTO secrets VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET sealed = excluded.sealed";

} // namespace

SealedSecrets::SealedSecrets(const QString &storeFolder)
    : m_folder(storeFolder), m_database(storeFolder + "/secrets.db") {}

Result<> SealedSecrets::unlock() {
    const std::scoped_lock lock(m_unlocking);
    if (!m_key.isEmpty()) {
        return {};
    }
    if (sodium_init() < 0) {
        return Error{ErrorKind::Storage, Tr::tr("libsodium could not start."),
                     Tr::tr("Check that /dev/urandom can be read.")};
    }
    FLEET_TRY(m_database.open(":/migrations/secrets"));
    FLEET_ASSIGN(const SealedRow sample, m_database.guarded([this] { return SealedRow::firstOf(m_database); }));
    const StoreKey source(m_folder);
    FLEET_TRY(sample.opensWith(source.successor()) ? source.adoptSuccessor() : Result<>());
    FLEET_ASSIGN(const QByteArray key, source.load(!sample.exists()));
    if (sample.exists() && !sample.opensWith(key)) {
        return wrongKey(QString::fromUtf8(sample.name));
    }
    m_key = key;
    return {};
}

Result<Secret> SealedSecrets::get(const QString &name) {
    FLEET_TRY(unlock());
    FLEET_ASSIGN(const QByteArray sealed, m_database.guarded([&] {
        auto query = m_database.prepare("SELECT sealed FROM secrets WHERE name = ?");
        return query.bind(name).step() ? query.bytes(0) : QByteArray();
    }));
    if (sealed.isEmpty()) {
        return Secret();
    }
    if (const auto plain = unseal(m_key, name.toUtf8(), sealed)) {
        return Secret(QString::fromUtf8(*plain));
    }
    return wrongKey(name);
}

Result<QStringList> SealedSecrets::names() {
    FLEET_TRY(unlock());
    return m_database.guarded([this] {
        QStringList found;
        for (auto rows = m_database.prepare("SELECT name FROM secrets"); rows.step();) {
            found.append(rows.text(0));
        }
        return found;
    });
}

Result<> SealedSecrets::put(const QMap<QString, Secret> &secrets) {
    FLEET_TRY(unlock());
    return m_database.write([&] {
        // A key that has been replaced must not get to write: the store would end up sealed with two.
        if (const auto sample = SealedRow::firstOf(m_database); sample.exists() && !sample.opensWith(m_key)) {
            throw sql::Refusal(wrongKey(QString::fromUtf8(sample.name)));
        }
        auto remove = m_database.prepare("DELETE FROM secrets WHERE name = ?");
        auto insert = m_database.prepare(kPutSecret);
        for (auto entry = secrets.begin(); entry != secrets.end(); ++entry) {
            if (entry->isEmpty()) {
                remove.run(entry.key());
            } else {
                insert.run(entry.key(), seal(m_key, entry.key().toUtf8(), entry->reveal().toUtf8()));
            }
        }
    });
}

Result<> SealedSecrets::replaceKey() {
    // Even a store with no secret then has a row by which the old key is turned away.
    FLEET_TRY(put({{"store-key/check", Secret("1")}}));
    const StoreKey source(m_folder);
    FLEET_ASSIGN(const QByteArray successor, source.createSuccessor());
    FLEET_TRY(m_database.write([&] {
        QList<SealedRow> rows;
        for (auto row = m_database.prepare("SELECT name, sealed FROM secrets"); row.step();) {
            rows.append({row.bytes(0), row.bytes(1)});
        }
        auto insert = m_database.prepare(kPutSecret);
        for (const auto &[name, sealed] : rows) {
            const auto plain = unseal(m_key, name, sealed);
            if (!plain) {
                throw sql::Refusal(wrongKey(QString::fromUtf8(name)));
            }
            insert.run(QString::fromUtf8(name), seal(successor, name, *plain));
        }
    }));
    m_key = successor;
    return source.adoptSuccessor();
}

Result<Secret> SealedSecrets::resolve(const QString &reference) {
    const QString scheme = reference.section(u':', 0, 0);
    const QString name = reference.section(u':', 1);
    Secret secret;
    if (scheme == u"env") {
        secret = Secret(qEnvironmentVariable(name.toLocal8Bit().constData()));
    } else if (scheme == u"file") {
        FLEET_ASSIGN(const QByteArray bytes, readFile(QDir(m_folder).absoluteFilePath(name), 4096));
        secret = Secret(decodeText(bytes).section(u'\n', 0, 0).remove(u'\r'));
    } else if (scheme == u"store") {
        FLEET_ASSIGN(secret, get(name));
    }
    if (secret.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The secret %1 is missing or empty.").arg(reference),
                     Tr::tr("Set it where the engine runs, and retry.")};
    }
    return secret;
}

} // namespace fleet
