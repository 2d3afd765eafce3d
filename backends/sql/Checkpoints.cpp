#include "backends/sql/Checkpoints.h"

#include "backends/files/Files.h"

#include <QFile>

#include <sodium.h>

namespace fleet {
namespace {

const QString kFile = QStringLiteral("/checkpoints.json");
const QString kSeedName = QStringLiteral("journal/signing-key");

// NOLINTBEGIN(cppcoreguidelines-pro-type-reinterpret-cast): libsodium takes unsigned bytes.
const unsigned char *in(const QByteArray &bytes) {
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}
unsigned char *out(QByteArray &bytes) {
    return reinterpret_cast<unsigned char *>(bytes.data());
}
// NOLINTEND(cppcoreguidelines-pro-type-reinterpret-cast)

bool isSodiumReady() {
    static const bool kIsReady = sodium_init() >= 0;
    return kIsReady;
}

QByteArray statementOf(const Checkpoint &checkpoint) {
    return "fleet-checkpoint-1\n" + checkpoint.siteId.toUtf8() + '\n' + QByteArray::number(checkpoint.sequence) + '\n' +
           checkpoint.hash.toLatin1();
}

} // namespace

QByteArray randomBytes(int count) {
    QByteArray bytes(count, 0);
    std::ignore = isSodiumReady();
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

Result<Checkpoints> Checkpoints::load(const QString &storeFolder) {
    if (!QFile::exists(storeFolder + kFile)) {
        return Checkpoints{};
    }
    FLEET_ASSIGN(const QByteArray bytes, readFile(storeFolder + kFile, 16 << 20));
    return json::decodeBytes<Checkpoints>(bytes);
}

Result<> Checkpoints::save(const QString &storeFolder) const {
    return writeFile(storeFolder + kFile, json::encode(*this) + '\n');
}

bool isSignedBy(const Checkpoint &checkpoint, const QString &publicKey) {
    return isSignedBy(statementOf(checkpoint), checkpoint.signature, publicKey);
}

bool isSignedBy(const QByteArray &statement, const QString &signatureHex, const QString &publicKey) {
    const QByteArray key = QByteArray::fromHex(publicKey.toLatin1());
    const QByteArray signature = QByteArray::fromHex(signatureHex.toLatin1());
    return isSodiumReady() && key.size() == crypto_sign_PUBLICKEYBYTES && signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(in(signature), in(statement), statement.size(), in(key)) == 0;
}

QString checkSignatures(const sql::Database &database, const Checkpoints &checkpoints) {
    auto known = database.prepare("SELECT value FROM local_values WHERE key = ?");
    if (known.bind(QString(Checkpoints::kKeyName)).step() && known.text(0) != checkpoints.key) {
        return Tr::tr("checkpoints.json is missing, or is signed with another key.");
    }
    auto event =
        database.prepare("SELECT hash FROM journal WHERE site = ? AND sequence = ? ORDER BY position DESC LIMIT 1");
    auto base = database.prepare("SELECT hash FROM base_heads WHERE site = ? AND sequence = ?");
    for (const Checkpoint &checkpoint : checkpoints.bySite) {
        if (!isSignedBy(checkpoint, checkpoints.key)) {
            return Tr::tr("A signature in checkpoints.json is false.");
        }
        auto &found = base.bind(checkpoint.siteId, checkpoint.sequence).step() ? base : event;
        if (&found == &event && !event.bind(checkpoint.siteId, checkpoint.sequence).step()) {
            return Tr::tr("The end of the journal is missing: the hub has signed a later event.");
        }
        if (found.bytes(0).toHex() != checkpoint.hash.toLatin1()) {
            return Tr::tr("The chain has been rebuilt: it is not the one that the hub signed.");
        }
    }
    return {};
}

Result<Signer> Signer::load(SecretStore &secrets) {
    FLEET_ASSIGN(Secret stored, secrets.get(kSeedName));
    if (stored.isEmpty()) {
        stored = Secret(QString::fromLatin1(randomBytes(crypto_sign_SEEDBYTES).toHex()));
        FLEET_TRY(secrets.put({{kSeedName, stored}}));
    }
    const QByteArray seed = QByteArray::fromHex(stored.reveal().toLatin1()).leftJustified(crypto_sign_SEEDBYTES, 0);
    QByteArray publicKey(crypto_sign_PUBLICKEYBYTES, 0);
    Signer signer;
    signer.m_secretKey.resize(crypto_sign_SECRETKEYBYTES);
    std::ignore = isSodiumReady();
    crypto_sign_seed_keypair(out(publicKey), out(signer.m_secretKey), in(seed));
    signer.m_publicKey = QString::fromLatin1(publicKey.toHex());
    return signer;
}

QList<Checkpoint> Signer::sign(const QHash<QString, ChainHead> &heads) const {
    QList<Checkpoint> checkpoints;
    for (auto head = heads.begin(); head != heads.end(); ++head) {
        Checkpoint &checkpoint =
            checkpoints.emplace_back(Checkpoint{head.key(), head->sequence, QString::fromLatin1(head->hash.toHex())});
        checkpoint.signature = sign(statementOf(checkpoint));
    }
    return checkpoints;
}

QString Signer::sign(const QByteArray &statement) const {
    QByteArray signature(crypto_sign_BYTES, 0);
    crypto_sign_detached(out(signature), nullptr, in(statement), statement.size(), in(m_secretKey));
    return QString::fromLatin1(signature.toHex());
}

} // namespace fleet
