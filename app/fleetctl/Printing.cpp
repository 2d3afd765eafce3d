#include "app/fleetctl/Printing.h"

#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Ids.h"
#include "models/base/TimeText.h"
#include "models/views/ActionText.h"

namespace fleet::cli {

QJsonObject nodeJson(const QueryScope &scope, const Device &device) {
    const FleetState &fleet = scope.fleet;
    return {{"id", device.id},
            {"name", jsonOf(device.name)},
            {"site", jsonOf(fleet.siteOf(device).name)},
            {"location", jsonOf(device.place.location)},
            {"rack", jsonOf(fleet.rackOf(device).name)},
            {"position", jsonOf(device.place.position)},
            {"face", device.place.position ? QJsonValue(nameOf(device.place.face)) : QJsonValue()},
            {"serial", jsonOf(device.serial)},
            {"asset_tag", jsonOf(device.assetTag)},
            {"manufacturer", jsonOf(fleet.typeOf(device).manufacturer)},
            {"model", jsonOf(fleet.typeOf(device).model)},
            {"role", jsonOf(device.role)},
            {"tenant", jsonOf(device.tenant)},
            {"bmc_address", jsonOf(device.bmc.address)},
            {"bmc_mac", jsonOf(device.bmc.mac)},
            {"host_address", jsonOf(device.hostAddress)},
            {"lifecycle", nameOf(device.lifecycle)},
            {"health", nameOf(scope.healthOf(device))},
            {"custody", nameOf(device.custody)},
            {"schedulable", device.isSchedulable()}};
}

QJsonObject actionJson(const FleetState &fleet, const Action &action) {
    QJsonArray steps;
    for (const StepRecord &step : action.steps) {
        steps.append(QJsonObject{{"id", step.id},
                                 {"status", nameOf(step.status)},
                                 {"note", jsonOf(step.note)},
                                 {"failures", step.failures}});
    }
    return {{"id", action.id},
            {"kind", nameOf(action.kind)},
            {"node", jsonOf(fleet.devices().value(action.deviceId).name)},
            {"node_id", jsonOf(action.deviceId)},
            {"status", nameOf(action.status)},
            {"result", action.status == ActionStatus::Done ? jsonOf(action.cause) : QJsonValue()},
            {"cause", action.status == ActionStatus::Done ? QJsonValue() : jsonOf(action.cause)},
            {"remedy", jsonOf(action.remedy)},
            {"guard", action.guard == Guard::None ? QJsonValue() : QJsonValue(nameOf(action.guard))},
            {"value", jsonOf(action.argument)},
            {"actor", action.actor},
            {"reason", jsonOf(action.reason)},
            {"approved_by", jsonOf(action.approvedBy)},
            {"created", timeJson(action.createdAt)},
            {"expires", timeJson(action.expiresAt)},
            {"ended", timeJson(action.endedAt)},
            {"steps", steps}};
}

QString actionTable(const FleetState &fleet, const QList<Action> &actions) {
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("ACTION"), Tr::tr("NODE"), Tr::tr("STATUS"), Tr::tr("DETAIL")}};
    for (const Action &action : actions) {
        rows.append({shortId(action.id), nameOf(action.kind), targetText(fleet, action), nameOf(action.status),
                     progressText(action)});
    }
    return actions.isEmpty() ? Tr::tr("No actions.") : tableText(rows);
}

void printActions(const Context &context, const FleetState &fleet, const QList<Action> &actions) {
    QJsonArray json;
    for (const Action &action : actions) {
        json.append(actionJson(fleet, action));
    }
    context.print(json, actionTable(fleet, actions));
}

QJsonArray partsJson(const Hardware &hardware) {
    QJsonArray parts;
    for (const Part &part : hardware.parts) {
        if (!part.isAbsent) {
            parts.append(QJsonObject{{"kind", nameOf(part.kind)},
                                     {"slot", jsonOf(part.slot)},
                                     {"manufacturer", jsonOf(part.manufacturer)},
                                     {"model", jsonOf(part.model)},
                                     {"serial", jsonOf(part.serial)},
                                     {"part_number", jsonOf(part.partNumber)},
                                     {"firmware", jsonOf(part.firmware)},
                                     {"capacity_gib", jsonOf(part.capacityGib)},
                                     {"health", nameOf(part.health)}});
        }
    }
    return parts;
}

QString partsTable(const Hardware &hardware) {
    QList<QStringList> rows{
        {Tr::tr("PART"), Tr::tr("SLOT"), Tr::tr("MODEL"), Tr::tr("SERIAL"), Tr::tr("FIRMWARE"), Tr::tr("HEALTH")}};
    for (const Part &part : hardware.parts) {
        rows.append({labelOf(part.kind), part.slot, part.isAbsent ? Tr::tr("(empty)") : part.model.left(40),
                     part.serial, part.firmware, part.isAbsent ? QString() : nameOf(part.health)});
    }
    return hardware.parts.isEmpty() ? QString() : u'\n' + tableText(rows);
}

} // namespace fleet::cli
