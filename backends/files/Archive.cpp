#include "backends/files/Archive.h"

#include "backends/files/Files.h"

#include <QTemporaryDir>

#include <memory>
#include <zip.h>

namespace fleet {

using Archive = std::unique_ptr<zip_t, void (*)(zip_t *)>;

Result<QByteArray> zipFiles(const QMap<QString, QByteArray> &files) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("archive.zip");
    Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    bool isWhole = archive != nullptr;
    for (auto file = files.begin(); isWhole && file != files.end(); ++file) {
        zip_source_t *source = zip_source_buffer(archive.get(), file->constData(), file->size(), 0);
        isWhole = source != nullptr &&
                  zip_file_add(archive.get(), file.key().toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) >= 0;
        if (!isWhole) {
            zip_source_free(source);
        }
    }
    if (!isWhole || zip_close(archive.get()) != 0) {
        return Error{ErrorKind::Storage, Tr::tr("The archive could not be made."),
                     Tr::tr("Check TMPDIR, and that the disk has room.")};
    }
    std::ignore = archive.release(); // Closing has freed it.
    return readFile(path, kMaxArchiveBytes);
}

Result<QMap<QString, QByteArray>> unzipFile(const QString &path) {
    const Error damaged{ErrorKind::Input, Tr::tr("%1 is not a whole zip archive.").arg(path),
                        Tr::tr("Copy it again from where it was made.")};
    const Error tooLarge{ErrorKind::Input, Tr::tr("%1 holds more than 1 GiB or 20,000 files.").arg(path),
                         Tr::tr("Check that it is the right file.")};
    const Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        return damaged;
    }
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > kMaxArchiveFiles) {
        return tooLarge;
    }
    // All sizes are added up before anything is unpacked.
    QList<zip_stat_t> entries(count);
    zip_uint64_t left = kMaxArchiveBytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        if (zip_stat_index(archive.get(), index, 0, &entries[index]) != 0) {
            return damaged;
        }
        if (entries[index].size > left) {
            return tooLarge;
        }
        left -= entries[index].size;
    }
    QMap<QString, QByteArray> files;
    for (const zip_stat_t &entry : std::as_const(entries)) {
        if (files.contains(QString::fromUtf8(entry.name))) {
            return damaged;
        }
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(archive.get(), entry.index, 0),
                                                                      zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
        if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size()) {
            return damaged;
        }
        if (const QString name = QString::fromUtf8(entry.name); !name.endsWith(u'/')) {
            files.insert(name, bytes);
        }
    }
    return files;
}

} // namespace fleet
