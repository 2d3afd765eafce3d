#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "backends/files/InventoryFiles.h"
#include "models/base/Text.h"
#include "models/operations/Importing.h"

#include <unistd.h>

namespace fleet::cli {
namespace {

constexpr qsizetype kMaxLinesShown = 40;

Result<std::optional<TableKind>> kindOption(const Arguments &arguments) {
    if (!arguments.has("--table")) {
        return std::optional<TableKind>();
    }
    FLEET_ASSIGN(const TableKind kind, choice<TableKind>(arguments.value("--table")));
    return std::optional(kind);
}

QJsonArray notesJson(const QList<RowNote> &notes) {
    QJsonArray json;
    for (const RowNote &note : notes) {
        json.append(QJsonObject{{"file", note.file}, {"row", note.row}, {"cause", note.cause}});
    }
    return json;
}

QString limited(QStringList lines) {
    if (const qsizetype more = lines.size() - kMaxLinesShown; more > 0) {
        lines.resize(kMaxLinesShown);
        lines.append(Tr::tr("... and %1 more; --json lists them.").arg(more));
    }
    for (QString &line : lines) {
        line = printable(line);
    }
    return lines.join(u'\n');
}

QString notesText(const QString &word, const QList<RowNote> &notes) {
    QStringList lines;
    for (const RowNote &note : notes) {
        lines.append(Tr::tr("%1: %2, row %3: %4").arg(word, note.file, number(note.row), note.cause));
    }
    return limited(lines);
}

/// Reads the files, and describes in `mappings` how each was understood.
Result<ImportRequest> readRequest(const Arguments &arguments, QJsonArray &mappings, QStringList &mappingLines) {
    FLEET_ASSIGN(const auto kind, kindOption(arguments));
    ImportRequest request{.defaultSite = arguments.value("--site").trimmed(), .areRunning = arguments.has("--running")};
    QMap<QString, Result<>> corrections;
    for (const QString &file : arguments.all("FILE")) {
        FLEET_ASSIGN(const Sheet sheet, readInventoryFile(file));
        FLEET_ASSIGN(ColumnMapping mapping, ColumnMapping::guess(sheet, kind));
        // A correction need fit only one of the files.
        for (const QString &correction : arguments.all("--map")) {
            if (const auto assigned = mapping.assign(correction); assigned || !corrections.contains(correction)) {
                corrections.insert(correction, assigned);
            }
        }
        QJsonObject columns;
        QStringList read;
        QStringList ignored;
        for (qsizetype index = 0; index < mapping.headers.size(); ++index) {
            const Column column = mapping.columns[index];
            columns.insert(mapping.headers[index], nameOf(column));
            if (column == Column::Ignored) {
                ignored.append(mapping.headers[index]);
            } else {
                read.append(mapping.headers[index] == nameOf(column) ? nameOf(column)
                                                                     : mapping.headers[index] + u'=' + nameOf(column));
            }
        }
        mappings.append(QJsonObject{{"file", file}, {"table", nameOf(mapping.kind)}, {"columns", columns}});
        mappingLines.append(Tr::tr("%1 is read as %2: %3").arg(file, nameOf(mapping.kind), read.join(", ")));
        if (!ignored.isEmpty()) {
            mappingLines.append(Tr::tr("  Not read (see --map): %1").arg(ignored.join(", ")));
        }
        FLEET_ASSIGN(request.tables.emplace_back(), ImportTable::from(sheet, mapping));
    }
    for (const Result<> &correction : std::as_const(corrections)) {
        FLEET_TRY(correction);
    }
    return request;
}

Status importFiles(Context &context) {
    QJsonArray mappings;
    QStringList mappingLines;
    FLEET_ASSIGN(ImportRequest request, readRequest(context.arguments, mappings, mappingLines));
    const bool isDryRun = context.arguments.has("--dry-run");
    ImportReport report;
    if (isDryRun) {
        FLEET_ASSIGN(const FleetState fleet, context.fleet());
        report = previewImport(fleet, std::move(request));
    } else {
        FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
        FLEET_ASSIGN(report, runImport(*workspace, std::move(request)));
    }

    QJsonArray changes;
    QStringList changeLines;
    for (const ImportChange &change : std::as_const(report.changes)) {
        changes.append(QJsonObject{{"table", nameOf(change.kind)},
                                   {"change", change.isNew ? "create" : "update"},
                                   {"name", change.name},
                                   {"detail", change.detail}});
        if (isDryRun || !change.isNew) {
            changeLines.append(QString("%1 %2  %3").arg(change.isNew ? "+" : "~", change.name, change.detail));
        }
    }
    QJsonObject others;
    for (auto count = report.otherChanges.cbegin(); count != report.otherChanges.cend(); ++count) {
        others.insert(count.key(), *count);
    }
    QJsonObject json{{"created", report.created},
                     {"updated", report.updated},
                     {"unchanged", report.unchanged},
                     {"rejected", notesJson(report.rejected)},
                     {"warnings", notesJson(report.warnings)},
                     {"other_changes", others}};
    if (isDryRun) {
        json.insert("changes", changes);
        json.insert("files", mappings);
    }
    context.print(
        json, joinFilled({limited(mappingLines), limited(changeLines), notesText(Tr::tr("Warning"), report.warnings),
                          notesText(Tr::tr("Rejected"), report.rejected), report.summary(),
                          isDryRun ? Tr::tr("This was a dry run: nothing was changed.") : QString()},
                         "\n"));
    return report.rejected.isEmpty() ? 0 : 1;
}

Status exportFile(Context &context) {
    const Arguments &arguments = context.arguments;
    const QString path = arguments.value("--output");
    const QString implied = parseEnum<ExportFormat>(path.section(u'.', -1))
                                ? path.section(u'.', -1)
                                : QString(context.wantsJson() && path.isEmpty() ? "json" : "csv");
    FLEET_ASSIGN(const ExportFormat format,
                 choice<ExportFormat>(arguments.has("--format") ? arguments.value("--format") : implied));
    FLEET_ASSIGN(const auto kind, kindOption(arguments));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const auto rows = exportTable(fleet, kind.value_or(TableKind::Devices));
    if (!path.isEmpty()) {
        FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
        FLEET_TRY(workspace->writeTable(rows, format, path));
        const int count = static_cast<int>(rows.size() - 1);
        context.print(QJsonObject{{"file", path}, {"rows", count}},
                      Tr::tr("Wrote %n row(s) to %1.", nullptr, count).arg(path));
        return 0;
    }
    if ((context.wantsJson() && format != ExportFormat::Json) ||
        (format == ExportFormat::Xlsx && isatty(STDOUT_FILENO) != 0)) {
        return Error{ErrorKind::Usage, Tr::tr("This format cannot go to standard output here."),
                     Tr::tr("Add --output FILE.")};
    }
    FLEET_ASSIGN(const QByteArray bytes, encodeTable(rows, format));
    if (isatty(STDOUT_FILENO) != 0) {
        printOut(QString::fromUtf8(bytes));
    } else {
        printOut(bytes);
    }
    return 0;
}

} // namespace

QList<Command> inventoryCommands() {
    const QString tables = namesOf<TableKind>().join(", ");
    return {
        {"inventory", Tr::tr("Import and export sites, racks, devices and cables")},
        {"inventory import",
         Tr::tr("Import NetBox's files, a vendor's delivery sheet or our own export"),
         {{"FILE", Tr::tr("CSV, XLSX, JSON, or a NetBox device type in YAML"), Form::Values, true},
          {"--dry-run", Tr::tr("Show what would change, and change nothing"), Form::Flag},
          {"--map", Tr::tr("Correct a column's meaning: HEADER=FIELD or HEADER=ignore"), Form::Values},
          {"--site", Tr::tr("The site of rows that name none")},
          {"--running", Tr::tr("The devices are in service whatever their status says: adopt them, never enrol"),
           Form::Flag},
          {"--table", Tr::tr("What the rows are, if the guess is wrong: %1").arg(tables)}},
         importFiles},
        {"inventory export",
         Tr::tr("Export a table that imports back as unchanged"),
         {{"--format", namesOf<ExportFormat>().join(", ")},
          {"--output", Tr::tr("The file; without it, standard output")},
          {"--table", Tr::tr("Devices, unless another is named: %1").arg(tables)}},
         exportFile},
    };
}

} // namespace fleet::cli
