#pragma once

#include "models/engine/Step.h"
#include "models/inventory/Export.h"
#include "models/inventory/Sheet.h"

namespace fleet {

class HubLink;
struct Document;

/// An open store, as the console and fleetctl use it. Every call may block and may come from any thread.
/// Nothing here changes the fleet except by queuing an intent.
class Workspace {
public:
    virtual ~Workspace() = default;

    [[nodiscard]] virtual const Services &services() const = 0;
    [[nodiscard]] virtual QString folder() const = 0;
    /// Who is at the keyboard.
    [[nodiscard]] virtual QString actor() const = 0;
    /// None for a store that is its own authority.
    [[nodiscard]] virtual HubLink *hub() const { return nullptr; }

    /// Queues intents, durably, and returns.
    virtual Result<> submit(const QList<Action> &intents) = 0;
    /// Queues intents that change only records, and returns them as the authority has decided them.
    /// If no engine is running, this process is the authority for just that long. While a hub cannot be reached,
    /// they come back as queued.
    virtual Result<QList<Action>> decide(const QList<Action> &intents, const QByteArray &attachment) = 0;

    virtual Result<Sheet> readSheet(const QString &path) = 0;
    virtual Result<QByteArray> readBytes(const QString &path, qsizetype maxBytes) = 0;
    virtual Result<> writeBytes(const QByteArray &bytes, const QString &path) = 0;
    virtual Result<> writeTable(const QList<QStringList> &rows, ExportFormat format, const QString &path) = 0;

    /// Files by their names, as one zip archive.
    virtual Result<> writeArchive(const QMap<QString, QByteArray> &files, const QString &path) = 0;
    virtual Result<QMap<QString, QByteArray>> readArchive(const QString &path) = 0;
    virtual Result<QByteArray> workbookOf(const Document &document) = 0;

    /// False for a store that has been moved, copied or restored: its engine is off until confirmHome().
    virtual Result<bool> isAtHome() = 0;
    virtual Result<> confirmHome() = 0;
};

inline Error storeHasMoved() {
    return {ErrorKind::Usage,
            Tr::tr("This store was made on another machine or at another path, so its engine is off."),
            Tr::tr("If the original is no longer in use, confirm this one in the console or with \"fleetctl store "
                   "confirm\".")};
}

} // namespace fleet
