#pragma once

#include "models/base/Result.h"

namespace fleet {

Result<QByteArray> readFile(const QString &path, qsizetype maxBytes);

/// All or nothing: a failure leaves what was there.
Result<> writeFile(const QString &path, const QByteArray &bytes);

/// An exclusive lock that the system lifts when its process ends, however it ends.
class FileLock {
public:
    explicit FileLock(const QString &path);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    [[nodiscard]] bool tryLock() const;

private:
    int m_descriptor;
};

} // namespace fleet
