#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Query.h"
#include "models/operations/DeviceDetails.h"
#include "models/operations/Intents.h"
#include "models/operations/SavedFilters.h"
#include "models/standup/SiteDocuments.h"
#include "models/views/RackSummary.h"

namespace fleet::cli {
namespace {

Result<Query> queryOf(Context &context) {
    const QString text = context.arguments.value("--filter");
    if (!text.startsWith(u'@')) {
        return Query::parse(text);
    }
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const TextMap saved, savedFilters(workspace->services().store));
    if (!saved.contains(text.sliced(1))) {
        return Error{ErrorKind::Usage, Tr::tr("There is no saved filter \"%1\".").arg(text.sliced(1)),
                     Tr::tr("See \"fleetctl filter list\".")};
    }
    return Query::parse(saved.value(text.sliced(1)));
}

Status listNodes(Context &context) {
    FLEET_ASSIGN(const Query query, queryOf(context));
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("SITE"), Tr::tr("RACK"), Tr::tr("U"), Tr::tr("MODEL"),
                             Tr::tr("SERIAL"), Tr::tr("LIFECYCLE"), Tr::tr("HEALTH"), Tr::tr("CUSTODY")}};
    for (const auto &device : fleet.devices()) {
        if (!query.matches(*device, scope)) {
            continue;
        }
        if (context.wantsJson()) {
            json.append(nodeJson(scope, *device));
        } else {
            rows.append({device->label(), fleet.siteOf(*device).name, fleet.rackOf(*device).name,
                         textOf(device->place.position), fleet.typeOf(*device).model, device->serial,
                         nameOf(device->lifecycle), nameOf(scope.healthOf(*device)), nameOf(device->custody)});
        }
    }
    context.print(json, rows.size() > 1 ? tableText(rows) : Tr::tr("No devices."));
    return 0;
}

QJsonObject detailsJson(const QueryScope &scope, const Device &device, const DeviceDetails &details) {
    QJsonArray holds;
    for (const Hold &hold : device.holds) {
        holds.append(QJsonObject{{"kind", nameOf(hold.kind)},
                                 {"owner", hold.owner},
                                 {"reason", hold.reason},
                                 {"since", isoTimeText(hold.since)}});
    }
    QJsonArray history;
    for (const Event &event : details.history) {
        history.prepend(QJsonObject{{"time", isoTimeText(event.time)},
                                    {"sequence", event.sequence},
                                    {"actor", event.actor},
                                    {"kind", event.kind},
                                    {"text", event.text}});
    }
    QJsonArray ports;
    for (const WiredPort &wired : wiringOf(scope.fleet, device)) {
        ports.append(QJsonObject{{"name", wired.port.name},
                                 {"type", jsonOf(wired.port.type)},
                                 {"mac", jsonOf(wired.port.mac)},
                                 {"far_node", jsonOf(scope.fleet.devices().value(wired.farDeviceId).name)},
                                 {"far_port", jsonOf(wired.farPort)}});
    }
    const Observed &observed = device.observed;
    const QJsonObject more{
        {"parts", partsJson(details.hardware)},
        {"holds", holds},
        {"history", history},
        {"ports", ports},
        {"findings", storedJson(device.findings)},
        {"firmware", storedJson(details.hardware.firmware)},
        {"sensors", storedJson(details.readings.sensors)},
        {"log", storedJson(details.readings.log)},
        {"fingerprint", jsonOf(device.bmc.pin)},
        {"offered_fingerprint", jsonOf(device.bmc.offeredPin)},
        {"power_state", observed.power == PowerState::Unknown ? QJsonValue() : QJsonValue(nameOf(observed.power))},
        {"read_at", observed.at == Instant{} ? QJsonValue() : QJsonValue(isoTimeText(observed.at))},
        {"bios_version", jsonOf(observed.biosVersion)},
        {"bmc_firmware", jsonOf(observed.bmcFirmware)},
        {"gpu_count", jsonOf(observed.gpuCount)},
        {"parent", jsonOf(scope.fleet.devices().value(device.place.parentId).name)},
        {"bay", jsonOf(device.place.bay)},
        {"cluster", jsonOf(device.cluster)},
        {"nvlink_domain", jsonOf(device.nvlinkDomain)},
        {"hookup", QJsonDocument::fromJson(json::encode(scope.fleet.hookups.value(device.id))).object()},
        {"comments", jsonOf(device.comments)}};
    QJsonObject json = nodeJson(scope, device);
    for (auto field = more.begin(); field != more.end(); ++field) {
        json.insert(field.key(), *field);
    }
    return json;
}

QString detailsText(const QueryScope &scope, const Device &device, const DeviceDetails &details) {
    const DeviceType &type = scope.fleet.typeOf(device);
    QList<QStringList> facts{{Tr::tr("Name"), device.label()},
                             {Tr::tr("Id"), device.id},
                             {Tr::tr("Where"), scope.fleet.whereIs(device)},
                             {Tr::tr("Model"), joinFilled({type.manufacturer, type.model}, " ")},
                             {Tr::tr("Serial"), device.serial},
                             {Tr::tr("Lifecycle"), nameOf(device.lifecycle)},
                             {Tr::tr("Health"), nameOf(scope.healthOf(device))},
                             {Tr::tr("Custody"), joinFilled({nameOf(device.custody), device.tenant}, ", ")},
                             {Tr::tr("Power"), labelOf(device.observed.power)},
                             {Tr::tr("Last read"), ageText(device.observed.at, scope.now)},
                             {Tr::tr("BMC"), joinFilled({device.bmc.address, device.observed.bmcFirmware}, ", ")},
                             {Tr::tr("Certificate"), device.bmc.pin}};
    if (!device.bmc.offeredPin.isEmpty()) {
        facts.append({Tr::tr("Not yet trusted"), device.bmc.offeredPin});
    }
    for (const auto &[title, text] : hookupFacts(scope.fleet.hookups.value(device.id))) {
        facts.append({title, text});
    }
    for (const Hold &hold : device.holds) {
        facts.append({labelOf(hold.kind), Tr::tr("%1: %2").arg(hold.owner, hold.reason)});
    }
    for (const Finding &finding : device.findings) {
        facts.append({Tr::tr("Finding"), finding.text});
    }
    QList<QStringList> history;
    for (const Event &event : details.history.mid(0, 20)) {
        history.prepend({localTimeText(event.time), event.actor, event.text});
    }
    return tableText(facts) + partsTable(details.hardware) + u'\n' + tableText(history);
}

Status showNode(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Device *const device, fleet.findDevice(context.arguments.value("NODE")));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const DeviceDetails details, DeviceDetails::load(workspace->services().store, device->id));
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    context.print(detailsJson(scope, *device, details), detailsText(scope, *device, details));
    return 0;
}

Status password(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Device *const device, fleet.findDevice(context.arguments.value("NODE")));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const Credential login, revealPassword(*workspace, fleet, *device, context.arguments.value("--user")));
    context.print(QJsonObject{{"user", login.user}, {"password", login.password.reveal()}}, login.password.reveal());
    return 0;
}

Status listRacks(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("SITE"), Tr::tr("LOCATION"), Tr::tr("RACK"), Tr::tr("HEIGHT"), Tr::tr("USED"),
                             Tr::tr("DEVICES"), Tr::tr("PLANNED"), Tr::tr("ATTENTION")}};
    for (const int row : racksInWalkingOrder(fleet)) {
        const Rack &rack = fleet.racks.at(row);
        const RackSummary summary = RackSummary::of(rack, scope);
        const QString &site = fleet.sites.value(rack.siteId).name;
        json.append(QJsonObject{{"name", rack.name},
                                {"site", site},
                                {"location", jsonOf(rack.location)},
                                {"height", jsonOf(rack.heightUnits)},
                                {"used_units", summary.usedUnits},
                                {"reserved_units", storedJson(rack.reservedUnits)},
                                {"devices", summary.devices},
                                {"planned", summary.toEnrol},
                                {"attention", summary.needingAttention}});
        rows.append({site, rack.location, rack.name, textOf(rack.heightUnits), number(summary.usedUnits),
                     number(summary.devices), number(summary.toEnrol), number(summary.needingAttention)});
    }
    context.print(json, tableText(rows));
    return 0;
}

Status filters(Context &context) {
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    Store &store = workspace->services().store;
    FLEET_ASSIGN(const TextMap saved, context.arguments.has("NAME") ? saveFilter(store, context.arguments.value("NAME"),
                                                                                 context.arguments.value("QUERY"))
                                                                    : savedFilters(store));
    QJsonArray json;
    QList<QStringList> rows;
    for (auto filter = saved.begin(); filter != saved.end(); ++filter) {
        json.append(QJsonObject{{"name", filter.key()}, {"query", filter.value()}});
        rows.append({filter.key(), filter.value()});
    }
    context.print(json, rows.isEmpty() ? Tr::tr("No saved filters.") : tableText(rows));
    return 0;
}

} // namespace

QList<Command> nodeCommands() {
    const Option node{"NODE", Tr::tr("An id, a unique name or a serial"), Form::Value, true};
    const Option name{"NAME", Tr::tr("The filter's name"), Form::Value, true};
    return {
        {"node", Tr::tr("The devices in the inventory")},
        {"node list",
         Tr::tr("List devices"),
         {{"--filter", Tr::tr("A query such as 'rack:A01 -health:ok', or @NAME for a saved one")}},
         listNodes},
        {"node show", Tr::tr("Show a device with its parts, holds and history"), {node}, showNode},
        {"node password",
         Tr::tr("Print a device's BMC password; the journal records that you did"),
         {node, {"--user", Tr::tr("An account made with create-account")}},
         password},
        {"rack", Tr::tr("The racks in the inventory")},
        {"rack list", Tr::tr("List racks in walking order"), {}, listRacks},
        {"filter", Tr::tr("Saved filters, shared with the console")},
        {"filter list", Tr::tr("List them"), {}, filters},
        {"filter save",
         Tr::tr("Save one"),
         {name, {"QUERY", Tr::tr("As for node list --filter"), Form::Value, true}},
         filters},
        {"filter remove", Tr::tr("Remove one"), {name}, filters},
    };
}

} // namespace fleet::cli
