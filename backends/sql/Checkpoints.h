#pragma once

#include "backends/sql/Chain.h"
#include "models/ports/Secrets.h"
#include "models/sync/Protocol.h"

namespace fleet {

/// The last signature on each chain. It is kept in a file apart from the journal, which it vouches for.
struct Checkpoints {
    /// A local value: the public key, in a store that must have the file.
    static constexpr auto kKeyName = "hub/key";

    QString key;
    QMap<QString, Checkpoint> bySite;

    /// Empty if there is no file.
    static Result<Checkpoints> load(const QString &storeFolder);
    [[nodiscard]] Result<> save(const QString &storeFolder) const;

    static void fields(auto &self, auto &&field) {
        field("key", self.key);
        field("sites", self.bySite);
    }
};

bool isSignedBy(const Checkpoint &checkpoint, const QString &publicKey);
bool isSignedBy(const QByteArray &statement, const QString &signatureHex, const QString &publicKey);
/// What is wrong, or nothing. Call it in a transaction, with checkpoints that were loaded before it began.
QString checkSignatures(const sql::Database &database, const Checkpoints &checkpoints);

/// Signs with the hub's Ed25519 key, which it makes at first use.
class Signer {
public:
    static Result<Signer> load(SecretStore &secrets);

    [[nodiscard]] QString publicKey() const { return m_publicKey; }
    [[nodiscard]] QList<Checkpoint> sign(const QHash<QString, ChainHead> &heads) const;
    /// In hex.
    [[nodiscard]] QString sign(const QByteArray &statement) const;

private:
    QString m_publicKey;
    QByteArray m_secretKey;
};

QByteArray randomBytes(int count);

} // namespace fleet
