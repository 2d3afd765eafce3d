#include "app/common/Process.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Terminal.h"
#include "models/floor/Swaps.h"
#include "models/operations/FloorWork.h"
#include "ui/print/Papers.h"

#include <QJsonArray>

namespace fleet::cli {

namespace {

Status listParts(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    return printSection(context, stockList(opened.fleet(), PartLedger(opened.fleet())));
}

Status addSpare(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, opened.site(context));
    const Spare like{{}, given.value("--kind"), given.value("--model"), given.value("--shelf")};
    FLEET_ASSIGN(SpareFile file,
                 given.has("--file") ? readSpares(opened.workspace, given.value("--file"), like) : Result<SpareFile>());
    for (const QString &serial : given.all("SERIAL")) {
        file.spares.append({serial.trimmed(), like.kind, like.model, like.shelf});
    }
    const auto added = stockSpares(opened.workspace, opened.fleet(), site.id, file.spares);
    for (const QString &rejection : std::as_const(file.rejected)) {
        printErr(printable(rejection) + u'\n');
    }
    const int count = added ? *added : 0;
    FLEET_ASSIGN(const int status,
                 printDone(context, added ? Result<>() : added.error(),
                           {{"added", count}, {"rejected", QJsonArray::fromStringList(file.rejected)}},
                           Tr::tr("Added to the stock: %1.").arg(count)));
    return file.rejected.isEmpty() ? status : 1;
}

Status move(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const PartPlace place, choice<PartPlace>(context.arguments.value("PLACE")));
    return printDone(context,
                     movePart(opened.workspace, opened.fleet(), context.arguments.value("SERIAL"), place,
                              context.arguments.value("--note")),
                     {{"place", nameOf(place)}});
}

Status history(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const QString serial = context.arguments.value("SERIAL");
    const Section events = partHistory(opened.fleet(), PartLedger(opened.fleet()), serial);
    return printDocument(context, {serial, {{"finding", {}, events.definition}}, {}, {events}});
}

Status rma(Context &context) {
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    const QString path = context.arguments.value("--output");
    return printDone(context,
                     ui::saveRmaBundle(opened.workspace, opened.fleet(), context.arguments.value("SERIAL"), path),
                     {{"output", path}}, Tr::tr("Saved %1.").arg(path));
}

} // namespace

QList<Command> partCommands() {
    const Option serial{"SERIAL", Tr::tr("Serial"), Form::Value, true};
    return {{"part", Tr::tr("Spares, removed parts and their histories")},
            {"part list", Tr::tr("List the stock, and every part that has been handled"), {outputOption()}, listParts},
            {"part add",
             Tr::tr("Add spares to the stock"),
             {{"SERIAL", Tr::tr("Serial"), Form::Values},
              {"--file", Tr::tr("A table with the columns serial, kind, model and shelf")},
              {"--kind", partKinds().join(", ")},
              {"--model", Tr::tr("As the BMC names it")},
              {"--shelf", Tr::tr("Shelf")},
              {"--site", Tr::tr("Site")}},
             addSpare},
            {"part move",
             Tr::tr("Record where a part has gone"),
             {serial,
              {"PLACE", namesOf<PartPlace>().mid(1).join(", "), Form::Value, true},
              {"--note", Tr::tr("Such as the vendor's case number")}},
             move},
            {"part history", Tr::tr("Show where a part has been, and its faults"), {serial, outputOption()}, history},
            {"part rma",
             Tr::tr("Make the vendor's RMA bundle, a zip archive"),
             {serial, {"--output", Tr::tr("The file to write"), Form::Value, true}},
             rma}};
}

} // namespace fleet::cli
