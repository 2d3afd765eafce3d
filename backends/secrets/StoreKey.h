#pragma once

#include "models/base/Result.h"

namespace fleet {

/// The key that seals a store's secrets. In order, it is taken from the systemd credential `fleet-store-key`, from
/// the desktop's keychain if it has been moved there, or from `store.key`, which only its owner may read.
class StoreKey {
public:
    static constexpr int kBytes = 32;

    explicit StoreKey(QString storeFolder) : m_folder(std::move(storeFolder)) {}

    /// With `mayCreate`, a store that has no key gets one in `store.key`.
    [[nodiscard]] Result<QByteArray> load(bool mayCreate) const;
    /// The file is removed only once the key has been read back from the keychain.
    [[nodiscard]] Result<> moveToKeychain() const;

    /// A new key is on disk before anything is sealed with it, and becomes the store's only after everything is.
    [[nodiscard]] Result<QByteArray> createSuccessor() const;
    /// Empty unless a replacement was cut short.
    [[nodiscard]] QByteArray successor() const;
    [[nodiscard]] Result<> adoptSuccessor() const;

private:
    QString m_folder;
};

} // namespace fleet
