#pragma once

#include "app/fleetctl/Context.h"
#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet::cli {

/// `--output FILE`.
Option outputOption();
QString documentText(const Document &document, bool isDefined = false);
/// To the terminal, as JSON, or with --output into a file.
Status printDocument(Context &context, const Document &document);
/// The same, and with --json an array of its rows.
Status printSection(Context &context, const Section &section);
/// For a command that has recorded one thing.
Status printRecorded(Context &context, const Result<Action> &recorded);
Status printDone(Context &context, const Result<> &done, const QJsonObject &json = {},
                 const QString &text = Tr::tr("Recorded."));

/// What most commands begin with.
struct Opened {
    LocalWorkspace &workspace;
    Snapshot snapshot;
    const Device *device = nullptr; ///< The argument NODE, if it was given.

    static Result<Opened> of(Context &context);
    [[nodiscard]] const FleetState &fleet() const { return snapshot.fleet; }
    /// The one that --site names, or the only one.
    [[nodiscard]] Result<Site> site(Context &context) const;
};

/// By its name, at the site of --site if that is given.
Result<Rack> namedRack(Context &context, const FleetState &fleet, const QString &name);
/// The arguments LABEL, and each line of the file --file.
Result<QStringList> scansOf(Context &context, Workspace &workspace);

QList<Command> auditCommands();
QList<Command> custodyCommands();
QList<Command> firmwareCommands();
QList<Command> floorCommands();
QList<Command> networkCommands();
QList<Command> siteCommands();
QList<Command> partCommands();
QList<Command> shiftCommands();
QList<Command> reportCommands();
QList<Command> terminalCommands();

} // namespace fleet::cli
