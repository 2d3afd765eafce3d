#include "app/common/DemoFaults.h"
#include "app/common/DemoSite.h"
#include "app/fleetctl/Following.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "backends/sql/EngineLock.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"

namespace fleet::cli {
namespace {

bool whenIdle(const FleetState & /*fleet*/, bool isIdle) {
    return isIdle;
}

Status runEngineHere(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const FleetState before, context.fleet());
    const bool stopsWhenIdle = context.arguments.has("--until-idle");
    FLEET_ASSIGN(const FleetState after,
                 runOrFollow(
                     *workspace, !context.wantsJson(),
                     [stopsWhenIdle](const FleetState &, bool isIdle) { return stopsWhenIdle && isIdle; },
                     stopsWhenIdle ? Signals::Ignored : Signals::Collected));
    QJsonObject counts;
    QStringList parts;
    for (const auto &status : entriesOf(ActionStatus{})) {
        const auto count = std::ranges::count_if(after.actions(), [&](const auto &action) {
            return action->status == status.value && before.actions().value(action->id).isOpen();
        });
        counts.insert(status.name, static_cast<qint64>(count));
        if (count > 0) {
            parts.append(Tr::tr("%1: %2").arg(labelOf(status.value), number(count)));
        }
    }
    context.print(counts, parts.isEmpty() ? Tr::tr("There was nothing to do.") : parts.join(", "));
    return 0;
}

Status verifyStoredJournal(Context &context) {
    // A sync could replace the very thing that is in question.
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.unsyncedWorkspace());
    FLEET_ASSIGN(const Verification result, workspace->services().store.verify());
    const bool isIntact = result.problem.isEmpty();
    context.print(QJsonObject{{"events", result.events},
                              {"intact", isIntact},
                              {"problem", jsonOf(result.problem)},
                              {"signed", result.isSigned}},
                  result.text());
    return isIntact ? 0 : 1;
}

Status confirmStore(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_TRY(context.confirm(
        Tr::tr(
            "Two engines on one fleet can each reboot the same machine. Is every other copy of this store out of use?"),
        "yes"));
    FLEET_TRY(workspace->confirmHome());
    context.print(QJsonObject{{"store", workspace->folder()}}, Tr::tr("This store is now the authority."));
    return 0;
}

Status moveKey(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_TRY(workspace->secrets().unlock());
    FLEET_TRY(StoreKey(workspace->folder()).moveToKeychain());
    context.print(QJsonObject{{"key", "keychain"}}, Tr::tr("The store's key is in the keychain."));
    return 0;
}

Status replaceKey(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    EngineLock lock(workspace->database());
    FLEET_TRY(lock.lockOrRefuse());
    FLEET_TRY(context.confirm(Tr::tr("Every other copy of the store's key will have to be replaced with the new one."),
                              "yes"));
    FLEET_TRY(workspace->secrets().replaceKey());
    const QString path = workspace->folder() + "/store.key";
    context.print(QJsonObject{{"key", path}},
                  Tr::tr("The secrets are sealed with a new key, which is in %1.").arg(path));
    return 0;
}

Status resetSiteBreaker(Context &context) {
    FLEET_ASSIGN(const Site site, context.namedSite(context.arguments.value("SITE")));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_TRY(resetBreaker(*workspace, site.id, context.arguments.value("--reason")));
    context.print(QJsonObject{{"site", site.name}, {"breaker_tripped", false}}, Tr::tr("The breaker is closed."));
    return 0;
}

Status listSites(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("SITE"), Tr::tr("ENROL"), Tr::tr("WRITES"), Tr::tr("BREAKER")}};
    for (const auto &site : fleet.sites) {
        const SitePolicy policy = settings->policyAt(site->name);
        json.append(QJsonObject{{"name", site->name},
                                {"enroll", nameOf(policy.enrol)},
                                {"read_only", policy.isReadOnly},
                                {"breaker_tripped", site->isBreakerTripped()}});
        rows.append({site->name, nameOf(policy.enrol), policy.isReadOnly ? Tr::tr("read-only") : Tr::tr("allowed"),
                     site->isBreakerTripped() ? Tr::tr("TRIPPED") : Tr::tr("closed")});
    }
    context.print(json, tableText(rows));
    return 0;
}

/// Gives a server at work a double-bit error, and tells what automation does about it.
Result<QString> remedyOneFault(const DemoSite &site) {
    const Instant deadline = systemClock().now() + 2min;
    Result<QString> injected;
    Instant seenAt = Instant::max();
    const Incident *found = nullptr;
    const auto isOver = [&](const FleetState &fleet, bool /*isIdle*/) {
        // Once every node is known to have been well: a fault in a node's first reading waits for a person.
        if (seenAt == Instant::max() &&
            std::ranges::any_of(fleet.devices(), [](const auto &device) { return device->watch.isSeen; })) {
            seenAt = systemClock().now();
        }
        if (systemClock().now() - 8s > seenAt && injected && injected->isEmpty()) {
            injected = DemoFaults(site.hallFolder()).inject("double-bit-ecc");
        }
        found = nullptr;
        for (const auto &incident : fleet.incidents()) {
            found = incident->lead().rule.name == u"double-bit-ecc" ? incident.get() : found;
        }
        return !injected || systemClock().now() > deadline ||
               (found != nullptr && (!found->isOpen() || found->awaitsApproval()));
    };
    // The copy keeps the incident alive.
    FLEET_ASSIGN(const FleetState fleet, runOrFollow(site.workspace(), false, isOver, Signals::Collected));
    FLEET_TRY(injected);
    QList<QStringList> rows;
    for (const IncidentNote &note : found != nullptr ? found->notes : QList<IncidentNote>()) {
        rows.append({Tr::tr("+%1").arg(roughDurationText(note.at - found->openedAt)), note.text});
    }
    return joinFilled({*injected, tableText(rows), found != nullptr && found->isOpen() ? found->next : QString()},
                      "\n");
}

Status demo(Context &context) {
    if (context.arguments.has("--with-hub")) {
        return hubDemo(context);
    }
    const auto say = [&context](const QString &text) {
        if (!context.wantsJson()) {
            printOut(text + u'\n');
        }
    };
    say(Tr::tr("SIMULATION: starting a hall on 127.0.0.1 and adopting the racks that already run. No real hardware is "
               "touched."));
    FLEET_ASSIGN(const auto site, DemoSite::start(58, false));
    LocalWorkspace &workspace = site->workspace();
    FLEET_ASSIGN(const FleetState settled, runOrFollow(workspace, false, whenIdle));

    const QString rackId = DemoSite::newRackId(settled);
    QList<Action> actions;
    for (const Device *device : settled.devicesIn(rackId)) {
        if (!device->bmc.address.isEmpty()) {
            actions.append(
                makeIntent({.kind = ActionKind::Enrol, .actor = workspace.actor()}, device, systemClock().now()));
        }
    }
    say(Tr::tr("Enrolling the new rack %1 through its %2 BMCs, and burning in its servers. Some of its machines have "
               "faults on purpose.\n")
            .arg(settled.racks.value(rackId).name, number(actions.size())));
    FLEET_TRY(workspace.submit(actions));
    FLEET_ASSIGN(const FleetState fleet, runOrFollow(workspace, false, whenIdle));
    QMap<Lifecycle, int> counts;
    for (Action &action : actions) {
        action = *fleet.latestRun(action.deviceId);
        ++counts[fleet.devices().value(action.deviceId).lifecycle];
    }
    printActions(context, fleet, actions);
    say(Tr::tr("\n%1 available; %2 in repair, each with its finding.\n")
            .arg(counts[Lifecycle::Available])
            .arg(counts[Lifecycle::Repair]));
    if (!context.wantsJson()) {
        say(Tr::tr("Watching the hall, and making one of its GPUs fail."));
        FLEET_ASSIGN(const QString story, remedyOneFault(*site));
        say(story + u'\n' + Tr::tr("With a display, \"fleet-console --demo\" shows all this in the window."));
    }
    return 0;
}

} // namespace

QList<Command> engineCommands() {
    return {
        {"run",
         Tr::tr("Run the engine on this store"),
         {{"--until-idle", Tr::tr("End when no action is queued or running"), Form::Flag}},
         runEngineHere},
        {"demo",
         Tr::tr("Enrol and burn in a rack of a simulated hall, and remedy a fault, in a throwaway store"),
         {{"--with-hub", Tr::tr("Show a hub instead: a laptop goes offline, and a tenant asks Radar"), Form::Flag}},
         demo},
        {"site", Tr::tr("Sites, their deployment plans and their circuit breakers")},
        {"site list", Tr::tr("List the sites, and the settings in force at each"), {}, listSites},
        {"site reset-breaker",
         Tr::tr("Let disruptive actions run again after the breaker has tripped"),
         {{"SITE", Tr::tr("Its name"), Form::Value, true},
          {"--reason", Tr::tr("Why, for the journal"), Form::Value, true}},
         resetSiteBreaker},
        {"journal", Tr::tr("The record of every change")},
        {"journal verify",
         Tr::tr("Check the hash chain, and that the state is what the journal says"),
         {},
         verifyStoredJournal},
        {"store", Tr::tr("The store itself")},
        {"store confirm",
         Tr::tr("Make a moved or restored store the authority"),
         {{"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag}},
         confirmStore},
        {"store use-keychain",
         Tr::tr("Move the key of the store's secrets from its file into the desktop's keychain"),
         {},
         moveKey},
        {"store replace-key",
         Tr::tr("Seal the store's secrets with a new key"),
         {{"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag}},
         replaceKey},
    };
}

} // namespace fleet::cli
