#include "app/fleetctl/IncidentCommands.h"
#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/health/IncidentBook.h"
#include "models/operations/IncidentWork.h"
#include "models/views/AutomationText.h"
#include "models/views/TenantList.h"

#include <QJsonArray>

// What bounds automation: the switch, and tenants' policies.

namespace fleet::cli {
namespace {

QJsonObject tenantJson(const TenantSummary &summary, const Settings &settings) {
    const Tenant &tenant = summary.tenant;
    return {{"name", tenant.name},
            {"policy", nameOf(tenant.policy)},
            {"sla", durationText(slaOf(tenant, settings))},
            {"own_sla", tenant.sla != 0s},
            {"contact", jsonOf(tenant.contact)},
            {"recorded", summary.hasRecord},
            {"servers", summary.servers},
            {"gpus", summary.gpus},
            {"open_incidents", summary.openIncidents}};
}

QString tenantTable(const QList<TenantSummary> &tenants, const Settings &settings) {
    QList<QStringList> rows{{Tr::tr("TENANT"), Tr::tr("POLICY"), Tr::tr("SLA"), Tr::tr("SERVERS"), Tr::tr("GPUS"),
                             Tr::tr("INCIDENTS"), Tr::tr("CONTACT")}};
    for (const TenantSummary &summary : tenants) {
        const Tenant &tenant = summary.tenant;
        const QString sla = durationText(slaOf(tenant, settings));
        rows.append({tenant.name, nameOf(tenant.policy), tenant.sla == 0s ? Tr::tr("%1 (default)").arg(sla) : sla,
                     number(summary.servers), number(summary.gpus), number(summary.openIncidents), tenant.contact});
    }
    return tenants.isEmpty() ? Tr::tr("No tenants.") : tableText(rows);
}

Status listTenants(Context &context) {
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    const QList<TenantSummary> tenants = tenantsOf(snapshot.fleet);
    QJsonArray json;
    for (const TenantSummary &summary : tenants) {
        json.append(tenantJson(summary, *snapshot.settings));
    }
    context.print(json, tenantTable(tenants, *snapshot.settings));
    return 0;
}

Status setTenant(Context &context) {
    const Arguments &arguments = context.arguments;
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    Tenant tenant = tenantNamed(fleet, arguments.value("NAME")).tenant;
    if (tenant.name.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("A tenant needs a name."), Tr::tr("See \"fleetctl tenant list\".")};
    }
    if (arguments.has("--policy")) {
        FLEET_ASSIGN(tenant.policy, choice<TenantPolicy>(arguments.value("--policy")));
    }
    if (arguments.has("--sla")) {
        FLEET_ASSIGN(tenant.sla, parseSla(arguments.value("--sla")));
    }
    if (arguments.has("--contact")) {
        tenant.contact = arguments.value("--contact").trimmed();
    }
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const Result<> answer = saveTenant(*workspace, tenant);
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    const TenantSummary summary = tenantNamed(snapshot.fleet, tenant.name);
    if (answer && summary.servers == 0) {
        printErr(printableLines({Tr::tr("No server has the tenant \"%1\". Check its spelling.").arg(tenant.name)}));
    }
    return printAnswer(context, answer, tenantJson(summary, *snapshot.settings),
                       tenantTable({summary}, *snapshot.settings));
}

Status printAutomation(Context &context, const Result<> &answer) {
    FLEET_ASSIGN(const Snapshot snapshot, snapshotOf(context));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const FleetState &fleet = snapshot.fleet;
    const Automation &automation = fleet.automation;
    const BreakerSettings &breaker = snapshot.settings->breaker;
    const auto rules = workspace->services().settings.rules();

    QStringList lines{automation.isPaused() ? pauseText(automation, snapshot.now) : switchBadge(automation).text,
                      watchBadge(snapshot).text};
    if (!rules) {
        lines.append(Tr::tr("The site's rules cannot be used. %1").arg(rules.error().text()));
    }
    QJsonArray breakers;
    for (const auto &site : fleet.sites) {
        const int recent = recentDisruptions(*site, snapshot);
        breakers.append(QJsonObject{{"site", site->name},
                                    {"tripped", site->isBreakerTripped()},
                                    {"tripped_at", timeJson(site->breakerTrippedAt)},
                                    {"disruptions", recent},
                                    {"limit", breaker.limit}});
        lines.append(
            site->isBreakerTripped()
                ? Tr::tr("%1: the breaker tripped at %2").arg(site->name, localTimeText(site->breakerTrippedAt))
                : Tr::tr("%1: the breaker is closed, with %2 of %3 disruptions in %4")
                      .arg(site->name, number(recent), number(breaker.limit), durationText(breaker.window)));
    }
    const bool isPaused = automation.isPaused();
    return printAnswer(context, answer,
                       {{"paused", isPaused},
                        {"paused_by", jsonOf(automation.pausedBy)},
                        {"paused_at", timeJson(isPaused ? automation.pausedAt : Instant{})},
                        {"reason", jsonOf(isPaused ? automation.reason : QString())},
                        {"watching", fleet.isWatchedAt(snapshot.now)},
                        {"watched_at", timeJson(fleet.watchedAt())},
                        {"rules_problem", jsonOf(rules ? QString() : rules.error().text())},
                        {"breakers", breakers}},
                       printableLines(lines));
}

Status showAutomation(Context &context) {
    return printAutomation(context, {});
}

template <bool IsPaused>
Status setSwitch(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    return printAutomation(context, setAutomationPaused(*workspace, IsPaused, context.arguments.value("--reason")));
}

} // namespace

QList<Command> automationCommands() {
    const QString why = Tr::tr("Why, for the journal");
    return {
        {"tenant", Tr::tr("What automation may do to customers' nodes, and how fast they are owed a repair")},
        {"tenant list", Tr::tr("List the tenants that have a record or a device"), {}, listTenants},
        {"tenant set",
         Tr::tr("Change a tenant. What is left out stays as it is"),
         {{"NAME", Tr::tr("As its devices name it"), Form::Value, true},
          {"--policy", namesOf<TenantPolicy>().join(", ")},
          {"--sla", Tr::tr("From a fault until the node is back, such as 4h; or default")},
          {"--contact", Tr::tr("Whom to tell")}},
         setTenant},
        {"automation", Tr::tr("The one switch for all that rules do")},
        {"automation status",
         Tr::tr("Show the switch, the breakers, and whether anybody is watching"),
         {},
         showAutomation},
        {"automation pause",
         Tr::tr("Start nothing that rules ask for. Faults are still found"),
         {{"--reason", why, Form::Value, true}},
         setSwitch<true>},
        {"automation resume", Tr::tr("Let rules act again"), {{"--reason", why}}, setSwitch<false>},
    };
}

} // namespace fleet::cli
