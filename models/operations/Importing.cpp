#include "models/operations/Importing.h"

#include "models/fleet/Identifiers.h"
#include "models/inventory/QueuedImport.h"
#include "models/journal/Replica.h"
#include "models/operations/Intents.h"

#include <QFileInfo>

namespace fleet {
namespace {

struct Passwords {
    QMap<QString, Secret> bySerial;
    QList<RowNote> warnings;
};

/// Blanks the passwords in the request, so that none reaches the outbox.
Passwords takePasswords(ImportRequest &request) {
    Passwords passwords;
    for (ImportTable &table : request.tables) {
        const qsizetype column = table.columns.indexOf(Column::BmcPassword);
        if (column < 0) {
            continue;
        }
        for (SheetRow &row : table.rows) {
            if (row.cells.value(column).isEmpty()) {
                continue;
            }
            const Secret password(std::exchange(row.cells[column], {}));
            if (const QString serial = row.cells.value(table.columns.indexOf(Column::Serial)); isRealSerial(serial)) {
                passwords.bySerial.insert(factoryPasswordName(serial), password);
            } else {
                passwords.warnings.append(
                    {table.file, row.number,
                     Tr::tr("A password is kept by serial, and this row has none, so it is left out.")});
            }
        }
    }
    return passwords;
}

} // namespace

ImportReport previewImport(const FleetState &fleet, ImportRequest request) {
    const Passwords passwords = takePasswords(request);
    ImportReport report = planImport(fleet, request).report;
    report.warnings += passwords.warnings;
    return report;
}

Result<ImportReport> runImport(Workspace &workspace, ImportRequest request) {
    const Services &services = workspace.services();
    const Passwords passwords = takePasswords(request);
    // First, so that no device can be enrolled automatically with the wrong password meanwhile.
    if (!passwords.bySerial.isEmpty()) {
        FLEET_TRY(services.secrets.put(passwords.bySerial));
    }

    QStringList files;
    for (const ImportTable &table : std::as_const(request.tables)) {
        files.append(QFileInfo(table.file).fileName());
    }
    const Action intent =
        makeIntent({.kind = ActionKind::Import, .actor = workspace.actor(), .argument = files.join(", ").left(200)},
                   nullptr, services.clock.now());
    const QByteArray attachment = json::encode(std::exchange(request, {}));
    FLEET_ASSIGN(const Action decided, decideOne(workspace, intent, attachment));
    if (decided.isOpen()) {
        Replica replica(services.store);
        FLEET_TRY(replica.catchUp());
        ImportReport foreseen = planImport(replica.fleet(), readQueuedImport(attachment)).report;
        foreseen.warnings.append(
            {intent.argument, 0,
             Tr::tr("The hub cannot be reached, so this is queued, and these counts are a preview.")});
        return foreseen;
    }

    FLEET_ASSIGN(const QByteArray stored, services.store.localValue(importReportKey(intent.id)));
    FLEET_TRY(services.store.setLocalValue(importReportKey(intent.id), {}));
    auto report = json::decodeBytes<ImportReport>(stored);
    report.warnings += passwords.warnings;
    return report;
}

} // namespace fleet
