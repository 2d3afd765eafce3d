#include "backends/sql/Database.h"

#include "backends/postgres/PostgresDriver.h"
#include "backends/yaml/HubFile.h"
#include "models/base/Text.h"
#include "models/base/Tr.h"

#include <QDir>

namespace fleet::sql {

Result<> Database::open(const QString &migrationsFolder) {
    const QString folder = QFileInfo(m_path).path();
    const bool mayBeShared = m_place == Place::AsSet && QDir(migrationsFolder + "/postgres").exists();
    FLEET_ASSIGN(const PostgresSettings postgres, mayBeShared ? readPostgresSettings(folder) : PostgresSettings{});
    m_isShared = !postgres.url.isEmpty();
    if (m_isShared) {
#ifdef FLEET_SCALE_OUT
        FLEET_ASSIGN(m_driver, makePostgresDriver(postgres, folder, migrationsFolder.section(u'/', -1)));
#else
        return notBuiltWith("PostgreSQL");
#endif
    } else {
        m_driver = makeSqliteDriver(m_path);
    }
    FLEET_TRY(guarded([this] {
        m_driver->connect();
        return true;
    }));
    return migrate(m_isShared ? migrationsFolder + "/postgres" : migrationsFolder);
}

Result<> Database::migrate(const QString &folder) {
    const QFileInfoList migrations = QDir(folder).entryInfoList({"*.sql"}, QDir::Files, QDir::Name);
    FLEET_ASSIGN(const qint64 found, guarded([this] { return m_driver->format(); }));
    if (found > migrations.size()) {
        return Error{ErrorKind::Storage,
                     Tr::tr("%1 has format %2, and this version reads formats up to %3.")
                         .arg(name(), number(found), number(migrations.size())),
                     Tr::tr("Upgrade Fleet Console. The file was not changed.")};
    }
    if (found == migrations.size()) {
        return {};
    }
    return write([&] {
        // Read again under the lock: another program may have migrated it meanwhile.
        for (qint64 done = m_driver->format(); done < migrations.size(); ++done) {
            QFile script(migrations[done].filePath());
            if (!script.open(QIODevice::ReadOnly)) {
                throw SqlFailure("a migration is missing", {});
            }
            execute(script.readAll().constData());
            m_driver->setFormat(done + 1);
        }
    });
}

Error Database::explain(const SqlFailure &failure) {
    m_driver->rollBack();
    const QString cause = QString::fromUtf8(failure.what());
    if (const auto *refusal = dynamic_cast<const Refusal *>(&failure)) {
        return {refusal->kind, cause, failure.remedy};
    }
    return {ErrorKind::Storage, Tr::tr("%1 cannot be used: %2.").arg(name(), cause), failure.remedy};
}

} // namespace fleet::sql
