#include "backends/yaml/SettingsFile.h"

#include "backends/files/Files.h"
#include "backends/yaml/YamlCodec.h"

#include <QFileInfo>

namespace fleet {
namespace {

Result<Settings> readSettings(const QString &path, const QByteArray &bytes) {
    Settings settings;
    FLEET_TRY(mergeSettings(settings, path, bytes));
    if (const auto valid = settings.validate(); !valid) {
        return Error{ErrorKind::Input, Tr::tr("%1: %2").arg(path, valid.error().cause), valid.error().remedy};
    }
    return settings;
}

} // namespace

Result<> mergeSettings(Settings &settings, const QString &file, const QByteArray &bytes) {
    yaml::Reader reader;
    return yaml::parse(file, bytes, [&](const YAML::Node &document) { reader.read(document, settings); });
}

QByteArray settingsYaml(const Settings &settings) {
    YAML::Emitter out;
    yaml::write(out, settings);
    return QByteArray(out.c_str()) + '\n';
}

Result<SettingsPointer> SettingsFile::load() {
    const std::scoped_lock lock(m_mutex);
    FLEET_ASSIGN(const QByteArray bytes, yaml::readIfPresent(m_path));
    if (m_settings && bytes == m_bytes) {
        return m_settings;
    }
    FLEET_ASSIGN(Settings settings, readSettings(m_path, bytes));
    const QString builtInPath = ":/profiles/built-in.yaml";
    FLEET_ASSIGN(const QByteArray builtInBytes, readFile(builtInPath, yaml::kMaxBytes));
    FLEET_ASSIGN(const Settings builtIn, readSettings(builtInPath, builtInBytes));
    settings.builtInProfiles = builtIn.profiles;
    m_bytes = bytes;
    m_settings = std::make_shared<const Settings>(std::move(settings));
    return m_settings;
}

Result<> SettingsFile::save(const Settings &settings) {
    FLEET_TRY(settings.validate());
    const std::scoped_lock lock(m_mutex);
    FLEET_ASSIGN(const QByteArray before, yaml::readIfPresent(m_path));
    if (!before.isEmpty()) {
        FLEET_TRY(writeFile(m_path + ".bak", before));
    }
    return writeFile(m_path, settingsYaml(settings));
}

} // namespace fleet
