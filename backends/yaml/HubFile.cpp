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
    for (QString *path :
         {&settings.certificateFile, &settings.keyFile, &settings.caFile, &settings.temporal.certificateFile,
          &settings.temporal.keyFile, &settings.nats.credentialsFile}) {
        *path = path->isEmpty() ? QString() : QDir(storeFolder).absoluteFilePath(*path);
    }
    return settings;
}

Result<PostgresSettings> readPostgresSettings(const QString &storeFolder) {
    const QFileInfo file(storeFolder + "/hub.yaml");
    if (!file.exists() && !file.isSymLink()) {
        return PostgresSettings{};
    }
    // A slip elsewhere in the file must not lock anybody out of a store that is on this disk.
    if (const auto bytes = readFile(file.filePath(), yaml::kMaxBytes);
        bytes ? !QByteArray(*bytes).replace('\0', "").contains("postgres") : QFile::exists(storeFolder + "/fleet.db")) {
        return PostgresSettings{};
    }
    FLEET_ASSIGN(const HubSettings settings, readHubSettings(storeFolder));
    return settings.postgres;
}

Result<QByteArray> hubYamlWithoutPostgres(const QString &storeFolder) {
    FLEET_ASSIGN(QByteArray bytes, readFile(storeFolder + "/hub.yaml", yaml::kMaxBytes));
    FLEET_TRY(yaml::parse("hub.yaml", QByteArray(bytes), [&bytes](const YAML::Node &document) {
        YAML::Node rest = YAML::Clone(document);
        rest.remove("postgres");
        bytes = QByteArray::fromStdString(YAML::Dump(rest)) + '\n';
    }));
    return bytes;
}

} // namespace fleet
