#pragma once

#include "models/base/Result.h"

#include <QMap>

namespace fleet {

inline constexpr qsizetype kMaxArchiveBytes = qsizetype{1} << 30; ///< Unpacked.
inline constexpr int kMaxArchiveFiles = 20'000;

Result<QByteArray> zipFiles(const QMap<QString, QByteArray> &files);
/// Into memory, so that no name in it ever becomes a path. Two files of one name are an error.
Result<QMap<QString, QByteArray>> unzipFile(const QString &path);

} // namespace fleet
