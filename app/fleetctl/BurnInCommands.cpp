#include "app/fleetctl/Submitting.h"
#include "app/fleetctl/Terminal.h"
#include "app/fleetctl/TestLookup.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet::cli {
namespace {

Status plans(Context &context) {
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    SettingsSource &source = workspace->services().settings;
    const bool isOne = context.arguments.has("PLAN");
    QJsonArray json;
    QList<QStringList> rows{
        isOne ? QStringList{Tr::tr("TEST"), Tr::tr("SCOPE"), Tr::tr("DURATION"), Tr::tr("JUDGE"), Tr::tr("TITLE")}
              : QStringList{Tr::tr("PLAN"), Tr::tr("TESTS"), Tr::tr("DURATION"), Tr::tr("DESCRIPTION")}};
    for (const QString &name : isOne ? context.arguments.all("PLAN") : source.planNames()) {
        FLEET_ASSIGN(const Plan plan, source.plan(name));
        json.append(QJsonDocument::fromJson(json::encode(plan)).object());
        for (const PlannedTest &test : isOne ? plan.tests : QList<PlannedTest>()) {
            rows.append({test.name, nameOf(test.scope), durationText(test.duration), test.judge, test.label()});
        }
        if (!isOne) {
            rows.append({name, number(plan.tests.size()), roughDurationText(plan.duration()), plan.description});
        }
    }
    context.print(json, tableText(rows));
    return 0;
}

Status submitFor(Context &context, const QStringList &ids, const QString &plan) {
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return confirmAndSubmit(context,
                            {ActionKind::BurnIn, workspace->actor(), context.arguments.value("--reason"), plan}, ids);
}

Status start(Context &context) {
    if (context.arguments.has("NODE") == context.arguments.has("--filter")) {
        return Error{ErrorKind::Usage, Tr::tr("Say which devices."), Tr::tr("Either name them, or give --filter.")};
    }
    FLEET_ASSIGN(const QStringList ids,
                 context.arguments.has("NODE") ? context.namedDevices("NODE") : filteredServers(context));
    return submitFor(context, ids, context.arguments.value("--plan"));
}

Status rerun(Context &context) {
    FLEET_ASSIGN(const BatchRecords records, batchOf(context, context.arguments.value("BATCH")));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const QStringList ids = devicesToRerun(records, fleet);
    if (ids.isEmpty()) {
        context.print(QJsonArray(), Tr::tr("No node of that batch is left to re-run."));
        return 0;
    }
    return submitFor(context, ids, Plan::kFailedOnly);
}

} // namespace

QList<Command> burnInCommands() {
    const Option batch{"BATCH", Tr::tr("A batch's id, or its last characters; the newest if left out")};
    const Option filter{"--filter", Tr::tr("The servers that a query matches")};
    const QList<Option> submitting{
        {"--reason", Tr::tr("Why, for the journal")},
        {"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag},
        {"--wait", Tr::tr("Follow it to its end, running the engine if nothing else does"), Form::Flag}};
    return {
        {"burn-in", Tr::tr("Validate and test nodes, and read the results")},
        {"burn-in plans",
         Tr::tr("Check and list the plans, or the tests of one"),
         {{"PLAN", Tr::tr("Its name")}},
         plans},
        {"burn-in start", Tr::tr("Drain and test nodes"),
         QList<Option>{{"NODE", Tr::tr("Ids, unique names or serials"), Form::Values},
                       filter,
                       {"--plan", Tr::tr("In place of the site's usual one")}} +
             submitting,
         start},
        {"burn-in rerun", Tr::tr("Run again only what a batch's nodes did not pass"), QList<Option>{batch} + submitting,
         rerun},
    };
}

} // namespace fleet::cli
