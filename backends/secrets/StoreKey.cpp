#include "backends/secrets/StoreKey.h"

#include "backends/files/Files.h"
#include "models/base/Ids.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QTemporaryFile>

#include <qt6keychain/keychain.h>
#include <sodium.h>

#include <fcntl.h>
#include <unistd.h>

namespace fleet {
namespace {

constexpr auto kKeyFile = "/store.key";
constexpr auto kSuccessorFile = "/store.key.next";
/// Holds the name of the keychain's entry.
constexpr auto kKeychainNote = "/store.keychain";
constexpr auto kService = "Fleet Console";

Result<QByteArray> keyFrom(const QByteArray &hex, const QString &source) {
    const QByteArray key = QByteArray::fromHex(hex);
    if (key.size() != StoreKey::kBytes) {
        return Error{ErrorKind::Storage, Tr::tr("%1 does not hold a key.").arg(source),
                     Tr::tr("Restore it from a backup: it is 64 hexadecimal digits.")};
    }
    return key;
}

Result<QByteArray> keyFromFile(const QString &path) {
    FLEET_ASSIGN(const QByteArray hex, readFile(path, 1024));
    return keyFrom(hex, path);
}

Error unwritable(const QString &path) {
    return {ErrorKind::Storage, Tr::tr("The key %1 cannot be written.").arg(path),
            Tr::tr("Check the disk, and that you may write to the store's folder.")};
}

Result<> createKeyFile(const QString &path) {
    QByteArray key(StoreKey::kBytes, Qt::Uninitialized);
    randombytes_buf(key.data(), key.size());
    // Written whole under another name, then linked: of two programs that race, both end up with the winner's key.
    QTemporaryFile draft(path + ".XXXXXX");
    if (draft.open() && draft.write(key.toHex() + '\n') > 0 && draft.flush() && ::fsync(draft.handle()) == 0) {
        std::ignore = ::link(QFile::encodeName(draft.fileName()).constData(), QFile::encodeName(path).constData());
    }
    // Its name must outlast a power cut too, or what is sealed with it next is lost.
    const int folder = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
    return QFile::exists(path) ? Result<>() : unwritable(path);
}

Result<> runJob(QKeychain::Job &job, const QString &entry) {
    QEventLoop loop;
    job.setAutoDelete(false);
    job.setKey(entry);
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec();
    if (job.error() != QKeychain::NoError) {
        return Error{ErrorKind::Storage, Tr::tr("The keychain cannot be used: %1.").arg(job.errorString()),
                     Tr::tr("Sign in to the desktop and unlock its keychain.")};
    }
    return {};
}

Result<QByteArray> keyFromKeychain(const QString &entry) {
    QKeychain::ReadPasswordJob job(kService);
    FLEET_TRY(runJob(job, entry));
    return keyFrom(job.textData().toLatin1(), Tr::tr("The keychain"));
}

} // namespace

Result<QByteArray> StoreKey::load(bool mayCreate) const {
    if (const QString folder = qEnvironmentVariable("CREDENTIALS_DIRECTORY");
        !folder.isEmpty() && QFile::exists(folder + "/fleet-store-key")) {
        return keyFromFile(folder + "/fleet-store-key");
    }
    if (QFile::exists(m_folder + kKeychainNote)) {
        FLEET_ASSIGN(const QByteArray entry, readFile(m_folder + kKeychainNote, 1024));
        return keyFromKeychain(QString::fromUtf8(entry).trimmed());
    }
    const QString path = m_folder + kKeyFile;
    if (!QFile::exists(path)) {
        if (!mayCreate) {
            return Error{ErrorKind::Storage, Tr::tr("The store has secrets, and its key %1 is missing.").arg(path),
                         Tr::tr("Restore that file from a backup. The secrets were left as they are.")};
        }
        FLEET_TRY(createKeyFile(path));
    }
    if (QFileInfo(path).permissions().testFlag(QFile::ReadOther)) {
        return Error{ErrorKind::Storage, Tr::tr("Every user of this machine can read the key %1.").arg(path),
                     Tr::tr("Run \"chmod 600\" on it.")};
    }
    return keyFromFile(path);
}

Result<QByteArray> StoreKey::createSuccessor() const {
    const QString path = m_folder + kSuccessorFile;
    QFile::remove(path);
    FLEET_TRY(createKeyFile(path));
    return keyFromFile(path);
}

QByteArray StoreKey::successor() const {
    const auto key = keyFromFile(m_folder + kSuccessorFile);
    return key ? *key : QByteArray();
}

Result<> StoreKey::adoptSuccessor() const {
    QFile::remove(m_folder + kKeychainNote);
    const QString path = m_folder + kKeyFile;
    // If it is gone, another program has just done this.
    if (::rename(QFile::encodeName(m_folder + kSuccessorFile).constData(), QFile::encodeName(path).constData()) != 0 &&
        errno != ENOENT) {
        return unwritable(path);
    }
    return {};
}

Result<> StoreKey::moveToKeychain() const {
    if (QFile::exists(m_folder + kKeychainNote)) {
        return {};
    }
    FLEET_ASSIGN(const QByteArray key, load(false));
    const QString entry = "store-key-" + newId();
    QKeychain::WritePasswordJob job(kService);
    job.setTextData(QString::fromLatin1(key.toHex()));
    FLEET_TRY(runJob(job, entry));
    FLEET_ASSIGN(const QByteArray readBack, keyFromKeychain(entry));
    if (readBack != key) {
        return Error{ErrorKind::Storage, Tr::tr("The keychain did not keep the key."),
                     Tr::tr("The key stays in its file.")};
    }
    FLEET_TRY(writeFile(m_folder + kKeychainNote, entry.toUtf8() + '\n'));
    QFile::remove(m_folder + kKeyFile);
    return {};
}

} // namespace fleet
