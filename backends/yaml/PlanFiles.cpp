#include "backends/files/Files.h"
#include "backends/yaml/SettingsFile.h"
#include "backends/yaml/YamlCodec.h"
#include "models/burnin/Plan.h"

#include <QDir>

namespace fleet {
namespace {

constexpr int kMaxDepth = 8;

/// Paths by name. A later folder's file takes the place of an earlier one's.
TextMap planPaths(const QStringList &folders) {
    TextMap paths;
    for (const QString &folder : folders) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.yml", "*.yaml"}, QDir::Files | QDir::System)) {
            if (const QString name = file.completeBaseName(); isPlanName(name) && name != Plan::kFailedOnly) {
                paths.insert(name, file.filePath());
            }
        }
    }
    return paths;
}

QStringList foldersBeside(const QString &settingsPath) {
    return {":/plans", QFileInfo(settingsPath).dir().filePath("plans")};
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by kMaxDepth.
Result<Plan> readPlan(const QString &name, const QStringList &folders, int depth) {
    const TextMap paths = planPaths(folders);
    if (!paths.contains(name)) {
        return Error{ErrorKind::Usage, Tr::tr("There is no burn-in plan \"%1\".").arg(name),
                     Tr::tr("Use one of: %1.").arg(paths.keys().join(", "))};
    }
    const QString path = paths.value(name);
    if (depth > kMaxDepth) {
        return Error{
            ErrorKind::Input,
            Tr::tr("%1: plans extend each other in a circle, or more than %2 deep.").arg(path, number(kMaxDepth)),
            Tr::tr("Correct \"extends\".")};
    }
    FLEET_ASSIGN(const QByteArray bytes, readFile(path, yaml::kMaxBytes));
    PlanFile file;
    yaml::Reader reader;
    FLEET_TRY(yaml::parse(path, bytes, [&](const YAML::Node &document) { reader.read(document, file); }));
    Plan base;
    if (!file.base.isEmpty()) { // A site's own "standard" may extend the built-in one.
        FLEET_ASSIGN(base, readPlan(file.base, file.base == name ? folders.first(1) : folders, depth + 1));
    }
    auto plan = makePlan(name, file, base);
    if (!plan) {
        return Error{ErrorKind::Input, Tr::tr("%1: %2").arg(path, plan.error().cause), plan.error().remedy};
    }
    return plan;
}

} // namespace

QStringList SettingsFile::planNames() {
    return planPaths(foldersBeside(m_path)).keys();
}

Result<Plan> SettingsFile::plan(const QString &name) {
    return readPlan(name, foldersBeside(m_path), 0);
}

} // namespace fleet
