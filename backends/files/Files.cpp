#include "backends/files/Files.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace fleet {

Result<QByteArray> readFile(const QString &path, qsizetype maxBytes) {
    QFile file(path);
    const auto unreadable = [&] {
        return Error{ErrorKind::Input, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()),
                     Tr::tr("Check the path and its permissions.")};
    };
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable();
    }
    // A pipe has no size to ask for. Its pieces are joined only at its end, so an endless one costs just the limit.
    constexpr qint64 kPieceBytes = 1 << 20;
    QByteArrayList pieces;
    for (qint64 total = 0; std::max(total, file.size()) <= maxBytes; total += pieces.constLast().size()) {
        QByteArray piece(std::clamp<qint64>(file.size() - total, kPieceBytes, maxBytes + kPieceBytes),
                         Qt::Uninitialized);
        const qint64 count = file.read(piece.data(), piece.size());
        if (count < 0 || file.error() != QFile::NoError) {
            return unreadable();
        }
        if (count == 0) {
            return pieces.size() == 1 && total >= kPieceBytes ? pieces.constFirst() : pieces.join();
        }
        piece.truncate(count);
        pieces.append(std::move(piece));
    }
    return Error{ErrorKind::Input,
                 Tr::tr("%1 is larger than the limit of %2.").arg(path, QLocale::c().formattedDataSize(maxBytes, 0)),
                 Tr::tr("Check that it is the right file, or split it.")};
}

Result<> writeFile(const QString &path, const QByteArray &bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()),
                     Tr::tr("Check that its folder exists, has room, and may be written to.")};
    }
    return {};
}

FileLock::FileLock(const QString &path)
    : m_descriptor(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666)) {}

FileLock::~FileLock() {
    if (m_descriptor >= 0) {
        ::close(m_descriptor);
    }
}

bool FileLock::tryLock() const {
    return m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
}

} // namespace fleet
