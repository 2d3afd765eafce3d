#include "app/fleetctl/Documents.h"

#include "app/common/Process.h"
#include "app/fleetctl/IncidentCommands.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/inventory/Sheet.h"
#include "ui/print/Papers.h"

#include <QRegularExpression>

namespace fleet::cli {

namespace {

QString textOf(const Section &section) {
    return section.rows.isEmpty() ? printable(section.emptyText) : tableText(section.texts());
}

Status save(Context &context, const Document &document) {
    const QString path = context.arguments.value("--output");
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.unsyncedWorkspace());
    FLEET_TRY(ui::saveDocument(*workspace, document, path));
    context.print(QJsonObject{{"output", path}}, Tr::tr("Saved %1.").arg(printable(path)));
    return 0;
}

} // namespace

Option outputOption() {
    return {"--output", Tr::tr("Write it to this .pdf, .xlsx, .csv or .json file")};
}

QString documentText(const Document &document, bool isDefined) {
    QStringList lines{printable(document.title)};
    for (const Figure &figure : document.facts + document.figures) {
        if (!figure.title.isEmpty()) {
            lines.append(
                printable("  " + Tr::tr("%1: %2").arg(figure.title,
                                                      figure.value.text.isEmpty() ? QString("—") : figure.value.text)));
        }
        if (isDefined && !figure.definition.isEmpty()) {
            lines.append("      " + figure.definition);
        }
    }
    for (const Section &section : document.sections) {
        const bool isExplained = isDefined || section.barColumn < 0;
        lines << QString()
              << joinFilled({section.title,
                             isExplained && !section.key.startsWith(u"by_") ? printable(section.definition) : QString(),
                             textOf(section)},
                            "\n");
    }
    return lines.join(u'\n');
}

Status printDocument(Context &context, const Document &document) {
    if (context.arguments.has("--output")) {
        return save(context, document);
    }
    context.print(document.json(), documentText(document, context.arguments.has("--definitions")));
    return 0;
}

Status printSection(Context &context, const Section &section) {
    if (context.arguments.has("--output")) {
        return save(context, {section.title, {}, {}, {section}});
    }
    context.print(section.json(), textOf(section));
    return 0;
}

Status printRecorded(Context &context, const Result<Action> &recorded) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const bool isQueued = recorded && recorded->status == ActionStatus::Queued;
    return printDone(context, recorded ? Result<>() : recorded.error(),
                     recorded ? actionJson(fleet, *recorded) : QJsonObject(),
                     isQueued ? Tr::tr("Queued.") : Tr::tr("Recorded."));
}

Status printDone(Context &context, const Result<> &done, const QJsonObject &json, const QString &text) {
    return printAnswer(context, done, json, text);
}

Result<Opened> Opened::of(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    Opened opened{*workspace, snapshot};
    if (context.arguments.has("NODE")) {
        FLEET_ASSIGN(opened.device, opened.fleet().findDevice(context.arguments.value("NODE")));
    }
    return opened;
}

Result<Site> Opened::site(Context &context) const {
    if (context.arguments.has("--site")) {
        return context.namedSite(context.arguments.value("--site"));
    }
    if (fleet().sites.size() != 1) {
        return Error{ErrorKind::Usage, Tr::tr("The store does not have just one site."),
                     Tr::tr("Name one with --site.")};
    }
    return fleet().sites.at(0);
}

Result<Rack> namedRack(Context &context, const FleetState &fleet, const QString &name) {
    const QString site = context.arguments.value("--site");
    QList<Rack> found;
    for (const auto &rack : fleet.racks) {
        if (equalsIgnoringCase(rack->name, name) &&
            (site.isEmpty() || equalsIgnoringCase(fleet.sites.value(rack->siteId).name, site))) {
            found.append(*rack);
        }
    }
    if (found.size() != 1) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not the name of one rack.").arg(name),
                     Tr::tr("Name its site with --site.")};
    }
    return found.first();
}

Result<QStringList> scansOf(Context &context, Workspace &workspace) {
    static const QRegularExpression kBreak("[\r\n\t]");
    QStringList scans = context.arguments.all("LABEL");
    if (context.arguments.has("--file")) {
        FLEET_ASSIGN(const QByteArray file, workspace.readBytes(context.arguments.value("--file"), 4 << 20));
        for (QString line : decodeText(file).split(kBreak)) {
            line = line.trimmed();
            scans.append(line.size() > 1 && line.startsWith(u'"') && line.endsWith(u'"') ? line.sliced(1).chopped(1)
                                                                                         : line);
        }
    }
    scans.removeIf([](const QString &scan) { return scan.trimmed().isEmpty(); });
    return scans;
}

} // namespace fleet::cli
