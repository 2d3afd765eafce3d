#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "models/operations/Finder.h"

#include <QJsonArray>

namespace fleet::cli {
namespace {

QJsonObject matchJson(const FleetState &fleet, const Match &match) {
    QJsonArray nodes;
    for (const QString &id : match.deviceIds) {
        const Device &device = fleet.devices().value(id);
        nodes.append(QJsonObject{{"id", id},
                                 {"name", jsonOf(device.name)},
                                 {"site", jsonOf(fleet.siteOf(device).name)},
                                 {"rack", jsonOf(fleet.rackOf(device).name)},
                                 {"position", jsonOf(device.place.position)}});
    }
    return {{"kind", nameOf(match.kind)},     {"id", match.id},
            {"title", match.title},           {"matched", nameOf(match.by)},
            {"exact", match.isExact()},       {"where", jsonOf(match.where)},
            {"detail", jsonOf(match.detail)}, {"nodes", nodes}};
}

Status find(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const Finder finder({fleet, settings, systemClock().now()}, context.arguments.all("TEXT").join(u' '));
    FLEET_ASSIGN(const QList<Match> matches, finder.withHistory(finder.inFleet(), workspace->services(), {}));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("FOUND"), Tr::tr("WHERE"), Tr::tr("MATCHED"), Tr::tr("DETAIL"), Tr::tr("ID")}};
    for (const Match &match : matches) {
        json.append(matchJson(fleet, match));
        rows.append({match.title, match.where, labelOf(match.by), match.detail, match.id});
    }
    context.print(json, matches.isEmpty() ? Tr::tr("Nothing matches.") : tableText(rows));
    return matches.isEmpty() ? 1 : 0;
}

} // namespace

QList<Command> findCommands() {
    return {{"find",
             Tr::tr("Find a node, rack, job, incident or action by anything that names it"),
             {{"TEXT", Tr::tr("A name, serial, asset tag, address, MAC, a part's UUID or serial, or an id"),
               Option::Form::Values, true}},
             find}};
}

} // namespace fleet::cli
