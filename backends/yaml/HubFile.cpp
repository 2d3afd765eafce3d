#include "backends/yaml/HubFile.h"

#include "backends/files/Files.h"
#include "backends/yaml/YamlCodec.h"

#include <QDir>

namespace fleet {

Result<HubSettings> readHubSettings(const QString &storeFolder) {
    const QFileInfo file(storeFolder + "/hub.yaml");
    HubSettings settings;
    if (!file.exists() && !file.isSymLink()) {
        return settings;
    }
    FLEET_ASSIGN(const QByteArray bytes, readFile(file.filePath(), yaml::kMaxBytes));
    yaml::Reader reader;
    FLEET_TRY(
        yaml::parse(file.filePath(), bytes, [&](const YAML::Node &document) { reader.read(document, settings); }));
    if (const auto valid = settings.validate(); !valid) {
        return Error{ErrorKind::Input, Tr::tr("%1: %2").arg(file.filePath(), valid.error().cause),
                     valid.error().remedy};
    }
    for (QString *path : {&settings.certificateFile, &settings.keyFile, &settings.caFile}) {
        *path = path->isEmpty() ? QString() : QDir(storeFolder).absoluteFilePath(*path);
    }
    return settings;
}

} // namespace fleet
