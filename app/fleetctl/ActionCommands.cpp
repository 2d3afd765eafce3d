#include "app/common/Process.h"
#include "app/fleetctl/Following.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Submitting.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Guards.h"
#include "models/fleet/Query.h"
#include "models/operations/Consequences.h"
#include "models/operations/Intents.h"
#include "models/operations/SchedulerQueries.h"
#include "models/views/Waterfall.h"
#include "models/workflows/Catalogue.h"

namespace fleet::cli {
namespace {

QStringList offeredKinds() {
    QStringList names;
    for (const ActionTraits &traits : entriesOf(ActionKind{})) {
        if (traits.isOffered) {
            names.append(traits.name);
        }
    }
    return names;
}

Result<ActionRequest> requestOf(Context &context, const QString &kindName) {
    const auto kind = parseEnum<ActionKind>(kindName == u"enrol" ? "enroll" : kindName);
    if (!kind || !traitsOf(*kind).isOffered) {
        return Error{ErrorKind::Usage, Tr::tr("This version has no action \"%1\".").arg(kindName),
                     Tr::tr("Use one of: %1.").arg(offeredKinds().join(", "))};
    }
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    ActionRequest request{*kind, workspace->actor(), context.arguments.value("--reason"),
                          context.arguments.value("--value")};
    if (context.arguments.has("--expires")) {
        FLEET_ASSIGN(request.expiresAfter, parseDuration(context.arguments.value("--expires")));
    }
    return request;
}

/// By device. Empty for a kind that ends no work.
Result<WorkByDevice> workOn(Context &context, ActionKind kind, const QStringList &deviceIds) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return bearsOnWork(kind) ? surveyWork(workspace->services(), *settings, fleet, deviceIds, {}) : WorkByDevice();
}

QString previewText(const Snapshot &seen, const QList<PreviewRow> &rows, const WorkByDevice &work) {
    const FleetState &fleet = seen.fleet;
    QList<QStringList> table{{Tr::tr("NODE"), Tr::tr("WHERE"), Tr::tr("TENANT"), Tr::tr("NVLINK DOMAIN"),
                              Tr::tr("VERDICT"), Tr::tr("CAUSE")}};
    for (const auto &[intent, ruling] : rows) {
        const Device &device = fleet.devices().value(intent.deviceId);
        table.append({device.label(), fleet.whereIs(device), device.tenant, device.nvlinkDomain,
                      labelOf(ruling.verdict), joinFilled({ruling.cause, ruling.remedy}, " ")});
        if (!work.isEmpty()) {
            table.last().append(work.value(device.id).text());
        }
    }
    if (work.isEmpty()) {
        return tableText(table);
    }
    table.first().append(Tr::tr("RUNNING ON IT"));
    QString text = tableText(table) + u'\n';
    for (const Consequences::Topic &topic : Consequences(seen, rows, work).topics()) {
        for (const Badge &line : topic.lines) {
            text += printable(Tr::tr("%1: %2").arg(topic.title, line.text)) + u'\n';
        }
    }
    return text;
}

Status submit(Context &context) {
    FLEET_ASSIGN(const ActionRequest request, requestOf(context, context.arguments.value("KIND")));
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    return confirmAndSubmit(context, request, ids);
}

Result<QStringList> candidates(Context &context, ActionKind kind) {
    const Arguments &arguments = context.arguments;
    const bool isSelection = arguments.has("--all") || arguments.has("--rack") || arguments.has("--filter");
    if (isSelection == arguments.has("NODE")) {
        return Error{ErrorKind::Usage, Tr::tr("Say which devices."),
                     Tr::tr("Either name them, or give --all, --rack or --filter.")};
    }
    if (!isSelection) {
        return context.namedDevices("NODE");
    }
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Query query, Query::parse(arguments.value("--filter")));
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    QStringList ids = candidatesFor(kind, fleet);
    ids.removeIf([&](const QString &id) {
        const Device &device = fleet.devices().value(id);
        return !query.matches(device, scope) ||
               (arguments.has("--rack") && !equalsIgnoringCase(fleet.rackOf(device).name, arguments.value("--rack")));
    });
    QSet<QString> racks;
    for (const QString &id : std::as_const(ids)) {
        racks.insert(fleet.devices().value(id).place.rackId);
    }
    if (arguments.has("--rack") && racks.size() > 1) {
        return Error{ErrorKind::Usage,
                     Tr::tr("\"%1\" names %2 racks.").arg(arguments.value("--rack"), number(racks.size())),
                     Tr::tr("Narrow it with, for example, --filter 'site:NAME location:NAME'.")};
    }
    return ids;
}

/// Enrols or adopts. Asking again for what is already under way gives the same actions, not a second lot.
template <ActionKind Kind>
Status bringIn(Context &context) {
    FLEET_ASSIGN(const ActionRequest request, requestOf(context, nameOf(Kind)));
    FLEET_ASSIGN(const QStringList ids, candidates(context, Kind));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QHash<QString, Action> open;
    for (const Action *action : fleet.openActions()) {
        if (action->kind == Kind) {
            open.insert(action->deviceId, *action);
        }
    }
    QList<Action> actions;
    QList<Action> fresh;
    for (const QString &id : ids) {
        if (!open.contains(id)) {
            fresh.append(makeIntent(request, fleet.devices().find(id), systemClock().now()));
        }
        actions.append(open.contains(id) ? open.value(id) : fresh.last());
    }
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_TRY(workspace->submit(fresh));
    if (actions.isEmpty()) {
        printErr((Kind == ActionKind::Enrol ? Tr::tr("No planned device with a BMC address matches. Running ones are "
                                                     "adopted: see \"fleetctl adopt\".")
                                            : Tr::tr("No running device with a BMC address is left to adopt.")) +
                 u'\n');
    }
    return conclude(context, actions);
}

Status showPreview(Context &context) {
    FLEET_ASSIGN(const ActionRequest request, requestOf(context, context.arguments.value("KIND")));
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const auto rows = preview(fleet, *settings, request, ids, systemClock().now());
    FLEET_ASSIGN(const WorkByDevice work, workOn(context, request.kind, ids));
    QJsonArray json;
    for (const auto &[intent, ruling] : rows) {
        const Device &device = fleet.devices().value(intent.deviceId);
        json.append(QJsonObject{{"node", jsonOf(device.name)},
                                {"node_id", device.id},
                                {"kind", nameOf(intent.kind)},
                                {"verdict", nameOf(ruling.verdict)},
                                {"guard", ruling.allows() ? QJsonValue() : QJsonValue(nameOf(ruling.guard))},
                                {"cause", jsonOf(ruling.cause)},
                                {"remedy", jsonOf(ruling.remedy)},
                                {"tenant", jsonOf(device.tenant)},
                                {"running", jsonOf(work.contains(device.id) ? work[device.id].text() : QString())},
                                {"custody", nameOf(device.custody)},
                                {"nvlink_domain", jsonOf(device.nvlinkDomain)}});
    }
    context.print(json, previewText({fleet, settings, systemClock().now()}, rows, work));
    return 0;
}

Status listActions(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QList<Action> actions;
    for (const auto &action : fleet.actions()) {
        if ((traitsOf(action->kind).isOffered || context.arguments.has("--all")) &&
            (action->isOpen() || !context.arguments.has("--open"))) {
            actions.append(*action);
        }
    }
    printActions(context, fleet, actions);
    return 0;
}

Result<QList<Action>> namedActions(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QList<Action> actions;
    for (const QString &id : context.arguments.all("ID")) {
        FLEET_ASSIGN(const Action *const action, fleet.findAction(id));
        actions.append(*action);
    }
    return actions;
}

Status showAction(Context &context) {
    FLEET_ASSIGN(const QList<Action> actions, namedActions(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const Action &action = actions.front();
    QList<QStringList> steps;
    for (const StepRecord &step : action.steps) {
        steps.append({labelOf(step.status), stepLabel(step.id), step.note});
    }
    context.print(actionJson(fleet, action),
                  joinFilled({actionTable(fleet, actions), tableText(steps), action.remedy}, "\n"));
    return 0;
}

Status trace(Context &context) {
    constexpr int kColumns = 40;
    FLEET_ASSIGN(const QList<Action> actions, namedActions(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    Action action = actions.front();
    if (action.steps.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The action has no steps."),
                     Tr::tr("It has not started, or it only changes records.")};
    }
    action.endedAt = action.isOpen() ? systemClock().now() : action.endedAt;
    QList<QStringList> rows;
    for (const Span &span : waterfallOf(action.steps, action.endedAt)) {
        const int left = std::min(static_cast<int>(span.left * kColumns), kColumns - 1);
        const int width = span.from == Instant{} ? 0 : std::max(static_cast<int>(span.right * kColumns) - left, 1);
        rows.append({stepLabel(span.step.id),
                     (QString(left, u'·') + QString(width, u'█')).leftJustified(kColumns, u'·'),
                     width == 0 ? QString() : durationText(span.to - span.from), labelOf(span.step.status)});
    }
    context.print(otlpOf(fleet, {action}), tableText(rows) + u'\n' + Tr::tr("Trace %1").arg(traceIdOf(action)));
    return 0;
}

template <ActionKind Kind>
Status decide(Context &context) {
    FLEET_ASSIGN(QList<Action> targets, namedActions(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    QStringList ids;
    for (const Action &target : std::as_const(targets)) {
        ids.append(target.id);
    }
    FLEET_ASSIGN(const QList<Action> requests, decideAbout(*workspace, Kind, ids));
    int status = 0;
    for (const Action &request : requests) {
        if (request.status != ActionStatus::Done && request.status != ActionStatus::Queued) {
            status = reportError({ErrorKind::Refused, request.cause, request.remedy});
        }
    }
    FLEET_ASSIGN(targets, namedActions(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    printActions(context, fleet, targets);
    if (Kind == ActionKind::Cancel && !context.wantsJson() && std::ranges::any_of(targets, &Action::isOpen)) {
        printErr(Tr::tr("What has been started is cleaned up by an open console, or by \"fleetctl run\".") + u'\n');
    }
    return status;
}

Status retry(Context &context) {
    FLEET_ASSIGN(const QList<Action> actions, namedActions(context));
    const Action &action = actions.front();
    if (!action.canBeRetried()) {
        return Error{ErrorKind::Usage, Tr::tr("The action is %1.").arg(nameOf(action.status)),
                     Tr::tr("Only one that failed, was refused, expired or was cancelled is retried.")};
    }
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return confirmAndSubmit(context, retryOf(action, workspace->actor()), {action.deviceId});
}

} // namespace

Status conclude(Context &context, QList<Action> actions) {
    FLEET_ASSIGN(FleetState fleet, context.fleet());
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    if (!context.arguments.has("--wait")) {
        printActions(context, fleet, actions);
        if (!context.wantsJson() && !actions.isEmpty()) {
            printErr((workspace->hub() != nullptr
                          ? Tr::tr("Queued for the hub.")
                          : Tr::tr("Queued. An open console, or \"fleetctl run\", carries it out.")) +
                     u'\n');
        }
        return 0;
    }
    FLEET_ASSIGN(fleet, runOrFollow(*workspace, false, [&actions](const FleetState &now, bool isIdle) {
                     return isIdle || std::ranges::none_of(actions, [&now](const Action &action) {
                                return now.actions().value(action.id).isOpen();
                            });
                 }));
    for (Action &action : actions) {
        action = fleet.actions().value(action.id);
    }
    printActions(context, fleet, actions);
    return std::ranges::all_of(actions, [](const Action &action) { return action.status == ActionStatus::Done; }) ? 0
                                                                                                                  : 1;
}

Status confirmAndSubmit(Context &context, const ActionRequest &unchecked, const QStringList &deviceIds) {
    FLEET_ASSIGN(const ActionRequest request, checkedRequest(unchecked));
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const auto rows = preview(fleet, *settings, request, deviceIds, systemClock().now());
    const bool isDisruptive = traitsOf(request.kind).reach == Reach::Disruptive;
    const QString answer =
        deviceIds.size() == 1 ? fleet.devices().value(deviceIds.front()).label() : number(deviceIds.size());
    FLEET_ASSIGN(const WorkByDevice work,
                 workOn(context, request.kind, context.arguments.has("--yes") ? QStringList() : deviceIds));
    FLEET_TRY(
        context.confirm(previewText({fleet, settings, systemClock().now()}, rows, work) + labelOf(request.kind) + u'?',
                        isDisruptive ? answer : "yes"));
    QList<Action> intents;
    for (const PreviewRow &row : rows) {
        intents.append(row.intent);
        intents.last().seen.work = work.value(row.intent.deviceId).workloadIds;
    }
    FLEET_TRY(workspace->submit(intents));
    return conclude(context, intents);
}

QList<Command> actionCommands() {
    const Option wait{"--wait", Tr::tr("Follow it to its end, running the engine if nothing else does"), Form::Flag};
    const Option yes{"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag};
    const Option reason{"--reason", Tr::tr("Why, for the journal")};
    const Option expires{"--expires", Tr::tr("How long it may wait for its start, such as 30m")};
    const Option kind{"KIND", offeredKinds().join(", "), Form::Value, true};
    const Option nodes{"NODE", Tr::tr("Ids, unique names or serials"), Form::Values, true};
    const Option value{
        "--value",
        Tr::tr("The plan, boot device, Attribute=Value, user, fingerprint or hold's owner that the kind needs")};
    const Option id{"ID", Tr::tr("An action's id, or its last characters"), Form::Value, true};
    const Option ids{"ID", id.help, Form::Values, true};
    const QList<Option> selection{
        {"NODE", nodes.help, Form::Values},
        {"--all", Tr::tr("Every device that is ready for it and has a BMC address"), Form::Flag},
        {"--rack", Tr::tr("The same, in one rack")},
        {"--filter", Tr::tr("The same, where a query matches")},
        reason,
        expires,
        wait,
        yes};
    return {
        {"enroll", Tr::tr("Enrol planned devices through their BMCs"), selection, bringIn<ActionKind::Enrol>},
        {"adopt", Tr::tr("Read the BMCs of running devices, changing nothing on them"), selection,
         bringIn<ActionKind::Adopt>},
        {"action", Tr::tr("Submit, follow, cancel and approve actions")},
        {"action submit",
         Tr::tr("Queue an action for devices"),
         {kind, nodes, reason, value, expires, yes, wait},
         submit},
        {"action preview", Tr::tr("Show what the guards would say now"), {kind, nodes, reason, value}, showPreview},
        {"action list",
         Tr::tr("List actions, oldest first"),
         {{"--open", Tr::tr("Only those that have not ended"), Form::Flag},
          {"--all", Tr::tr("Also imports, cancels and approvals"), Form::Flag}},
         listActions},
        {"action show", Tr::tr("Show an action's steps"), {id}, showAction},
        {"action trace", Tr::tr("Show an action's steps as a waterfall, or with --json as OTLP"), {id}, trace},
        {"action cancel", Tr::tr("Cancel actions"), {ids, yes}, decide<ActionKind::Cancel>},
        {"action approve",
         Tr::tr("Approve actions that wait for a second person, or trust the certificate that they wait on"),
         {ids, yes},
         decide<ActionKind::Approve>},
        {"action retry", Tr::tr("Ask again for an action that did not succeed"), {id, yes, wait}, retry},
    };
}

} // namespace fleet::cli
