#pragma once

#include <QCryptographicHash>

namespace fleet {

/// 64 digits, in lower case.
inline QByteArray sha256Hex(const QByteArray &bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace fleet
