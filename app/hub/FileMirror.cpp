#include "app/hub/FileMirror.h"

#include "backends/files/Files.h"
#include "models/base/Digest.h"

#include <QDir>

namespace fleet::hub {
namespace {

constexpr qsizetype kMaxBytes = 64 << 20;
/// The digests of the files as this folder and the store last both had them.
const QString kAgreed = QStringLiteral("/mirrored.json");

struct MirroredFile {
    static constexpr const char *kRecordKind = "file";

    QString id;
    QString base64;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("base64", self.base64);
    }
};

Result<QByteArray> contentsOf(const QString &path) {
    return QFile::exists(path) ? readFile(path, kMaxBytes) : QByteArray();
}

Result<> replace(const QString &path, const QByteArray &bytes) {
    if (bytes.isEmpty()) {
        QFile::remove(path);
        return {};
    }
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, bytes);
}

} // namespace

Result<> mirrorFiles(Hub &hub) {
    static const QRegularExpression kName(R"(\A(known_hosts|(site|rules|plans/[\w-]{1,100})\.yaml)\z)");
    const QString folder = hub.workspace().folder();
    FLEET_ASSIGN(const QByteArray noted, contentsOf(folder + kAgreed));
    FLEET_ASSIGN(const QList<MirroredFile> stored, hub.store().all<MirroredFile>());
    QMap<QString, QByteArray> shared;
    for (const MirroredFile &file : stored) {
        shared.insert(file.id, QByteArray::fromBase64(file.base64.toLatin1()));
    }
    QStringList names = shared.keys() << "site.yaml" << "rules.yaml" << "known_hosts";
    for (const QString &plan : QDir(folder + "/plans").entryList(QDir::Files)) {
        names.append("plans/" + plan);
    }
    names.removeDuplicates();

    auto agreed = json::decodeBytes<TextMap>(noted);
    for (const QString &name : names.filter(kName)) {
        const QString path = folder + u'/' + name;
        FLEET_ASSIGN(QByteArray own, contentsOf(path));
        const bool isJoining = !agreed.contains(name) && shared.contains(name);
        if (own != shared.value(name) && (isJoining || sha256Hex(own) == agreed.value(name))) {
            FLEET_TRY(isJoining && !own.isEmpty() ? writeFile(path + ".replaced", own) : Result<>());
            own = shared.value(name);
            FLEET_TRY(replace(path, own));
        } else if (own != shared.value(name)) {
            // A slip here must not stop the engine elsewhere.
            FLEET_TRY(hub.services().settings.load());
            FLEET_TRY(hub.services().settings.rules());
            FLEET_TRY(hub.store().put(MirroredFile{name, QString::fromLatin1(own.toBase64())}));
        }
        agreed.insert(name, sha256Hex(own));
    }
    return json::encode(agreed) == noted ? Result<>() : writeFile(folder + kAgreed, json::encode(agreed));
}

} // namespace fleet::hub
