#pragma once

#include "models/base/Result.h"

#include <QCryptographicHash>

namespace fleet {

/// A text, and an Ed25519 signature over its purpose, a newline and its UTF-8 bytes. Bytes are in hex.
struct SignedText {
    QString purpose; ///< Such as `fleet-handover-1`, so that a signature for one use cannot pass for another.
    QString text;
    QString key;
    QString signature;

    [[nodiscard]] QByteArray signedBytes() const { return purpose.toUtf8() + '\n' + text.toUtf8(); }
    /// The first half of the key's SHA-256, in groups that can be read over a telephone.
    [[nodiscard]] QString fingerprint() const {
        const QByteArray digest =
            QCryptographicHash::hash(QByteArray::fromHex(key.toLatin1()), QCryptographicHash::Sha256);
        QStringList groups;
        for (int at = 0; at < 16; at += 2) {
            groups.append(QString::fromLatin1(digest.mid(at, 2).toHex()));
        }
        return groups.join(u'-');
    }

    static void fields(auto &self, auto &&field) {
        field("purpose", self.purpose);
        field("text", self.text);
        field("key", self.key);
        field("signature", self.signature);
    }
};

/// Signs with this store's own key, which on a hub also signs its checkpoints. Any thread may call.
class Notary {
public:
    virtual ~Notary() = default;
    /// Blocks, and makes the key at first use.
    virtual Result<SignedText> sign(const QString &purpose, const QString &text) = 0;
    /// By the key that it names, whoever holds that.
    [[nodiscard]] virtual bool isGenuine(const SignedText &text) const = 0;
};

} // namespace fleet
