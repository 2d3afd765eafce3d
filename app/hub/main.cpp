#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "app/hub/Keeping.h"
#include "app/hub/Service.h"
#include "app/hub/Tokens.h"
#include "models/base/TimeText.h"
#include "models/operations/HubWork.h"

#include <unistd.h>

#include "backends/kusto/KustoClient.h"
#include "backends/yaml/HubFile.h"
#include <csignal>

using namespace fleet;
using namespace fleet::cli;

namespace {

QString folderOf(const Context &context) {
    return LocalWorkspace::folderFor(context.arguments.value("--store"));
}

Result<std::unique_ptr<HubStore>> openTokens(const Context &context) {
    FLEET_TRY(LocalWorkspace::openDatabase(folderOf(context)));
    auto store = std::make_unique<HubStore>(folderOf(context));
    FLEET_TRY(store->open());
    return store;
}

void log(const QString &line) {
    printErr(isoTimeText(systemClock().now()) + u' ' + printable(line) + u'\n');
}

void sayReady(const Arguments &arguments) {
    printOut(QString("ready\n"));
    std::fflush(stdout);
    if (arguments.has("--end-with-input")) {
        std::thread([] {
            for (char byte = 0; read(STDIN_FILENO, &byte, 1) > 0;) {
            }
            std::raise(SIGTERM);
        }).detach();
    }
}

Status serve(Context &context) {
    const Arguments &arguments = context.arguments;
    const std::stop_token interrupted = watchForInterrupt();
    if (arguments.has("--hub") && !arguments.has("--satellite")) {
        return Error{ErrorKind::Usage, Tr::tr("Only a satellite has a hub."), Tr::tr("Add --satellite.")};
    }
    const QString hubUrl = arguments.has("--hub") ? arguments.value("--hub") : qEnvironmentVariable("FLEET_HUB");
    FLEET_ASSIGN(const auto service,
                 hub::Service::start(folderOf(context),
                                     {arguments.has("--listen") ? arguments.value("--listen") : "127.0.0.1:8470",
                                      arguments.value("--tls-certificate"), arguments.value("--tls-key")},
                                     log, arguments.has("--satellite") ? std::optional(hubUrl) : std::nullopt));
    FLEET_TRY(writeFile(folderOf(context) + "/hub.port", QByteArray::number(service->port()) + '\n'));
    printErr(Tr::tr("Serving %1 on port %2.").arg(folderOf(context), QString::number(service->port())) + u'\n');
    sayReady(arguments);
    while (systemClock().sleep(1h, interrupted)) {
    }
    return 0;
}

Status work(Context &context) {
    FLEET_TRY(hub::work(folderOf(context), log, [&context] { sayReady(context.arguments); }, watchForInterrupt()));
    return 0;
}

Status createToken(Context &context) {
    const Arguments &arguments = context.arguments;
    FLEET_ASSIGN(const auto store, openTokens(context));
    FLEET_ASSIGN(const QJsonObject made,
                 hub::createToken(*store,
                                  {{"name", arguments.value("--name")},
                                   {"role", arguments.value("--role")},
                                   {"tenant", arguments.value("--tenant")},
                                   {"sites", QJsonArray::fromStringList(arguments.all("--site"))},
                                   {"expires", arguments.value("--expires")}},
                                  LocalWorkspace::osUser(), systemClock().now()));
    context.print(made, made[u"token"].toString());
    return 0;
}

Status printTokens(const Context &context, const QList<Grant> &grants) {
    QJsonArray items;
    for (const Grant &grant : grants) {
        items.append(hub::grantJson(grant, systemClock().now()));
    }
    context.print(items, tableText(hubList("tokens").tableOf(items)));
    return 0;
}

Status listTokens(Context &context) {
    FLEET_ASSIGN(const auto store, openTokens(context));
    FLEET_ASSIGN(const QList<Grant> grants, store->grants());
    return printTokens(context, grants);
}

Status revokeToken(Context &context) {
    FLEET_ASSIGN(const auto store, openTokens(context));
    const QString which = context.arguments.value("TOKEN");
    FLEET_ASSIGN(const QList<Grant> revoked, hub::revokeTokens(*store, which, systemClock().now()));
    if (revoked.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No token has that id or name."),
                     Tr::tr("See \"fleet-hub token list\".")};
    }
    return printTokens(context, revoked);
}

Status backUp(Context &context) {
    const QString folder = context.arguments.value("--output");
    FLEET_TRY(hub::backUp(folderOf(context), folder));
    context.print(QJsonObject{{"backup", folder}},
                  Tr::tr("The backup is in %1. Guard it as you do the store: it holds its keys.").arg(folder));
    return 0;
}

Status restore(Context &context) {
    FLEET_TRY(hub::restore(context.arguments.value("--from"), folderOf(context)));
    context.print(
        QJsonObject{{"store", folderOf(context)}},
        Tr::tr(
            "Restored. Tokens that were revoked since the backup work again: revoke them before you start the hub."));
    return 0;
}

Status moveIn(Context &context) {
    FLEET_ASSIGN(const QStringList sites, hub::moveIn(context.arguments.value("--from"), folderOf(context)));
    context.print(
        QJsonObject{{"sites", QJsonArray::fromStringList(sites)}},
        Tr::tr("The hub now has: %1. Copy what they need from their site.yaml into the hub's.").arg(sites.join(", ")));
    return 0;
}

Status moveOut(Context &context) {
    const Arguments &arguments = context.arguments;
    FLEET_TRY(
        hub::moveOut(folderOf(context), arguments.value("--site"), arguments.value("--name"), arguments.value("--to")));
    context.print(
        QJsonObject{{"store", arguments.value("--to")}},
        Tr::tr("The satellite's store is in %1. Make it a token with that name, that site and the role satellite.")
            .arg(arguments.value("--to")));
    return 0;
}

Status moveToPostgres(Context &context) {
    FLEET_ASSIGN(const RowCounts counts, hub::moveToPostgres(folderOf(context)));
    QJsonObject rows;
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        rows.insert(count.key(), *count);
    }
    context.print(
        QJsonObject{{"rows", rows}, {"verified", true}},
        Tr::tr("Moved. Every row reads back, and the journal's %1 events are intact. The old files are now moved-*.db.")
            .arg(counts["journal"]));
    return 0;
}

Status printKustoSchema(Context &context) {
    FLEET_ASSIGN(const HubSettings settings, readHubSettings(folderOf(context)));
    QStringList schemas;
    for (const KustoSetting &setting : settings.kusto.isEmpty() ? QList{KustoSetting{}} : settings.kusto) {
        schemas.append(kustoSchema(setting.table));
    }
    schemas.removeDuplicates();
    context.print(QJsonArray::fromStringList(schemas), schemas.join("\n\n"));
    return 0;
}

Status run(int argc, char **argv) {
    using Form = Option::Form;
    const Program program{
        "fleet-hub",
        Tr::tr("The central API of Fleet Console. With no command, it serves."),
        {{"--store", Tr::tr("The store's folder (or FLEET_STORE)")},
         {"--listen", Tr::tr("ADDRESS:PORT; 127.0.0.1:8470 unless given")},
         {"--tls-certificate", Tr::tr("A PEM file. It is needed on any address but loopback")},
         {"--tls-key", Tr::tr("The PEM file of its key")},
         {"--satellite", Tr::tr("Run this store's sites for a hub, with the token in FLEET_TOKEN"), Form::Flag},
         {"--hub", Tr::tr("For a satellite: its hub's address (or FLEET_HUB)")},
         {"--end-with-input", Tr::tr("Stop when standard input is closed"), Form::Flag},
         {"--json", Tr::tr("Print exactly one JSON value"), Form::Flag}},
        false};
    const QList<Command> commands{
        {"serve", Tr::tr("Run the engine, and serve consoles and tenants"), {}, serve},
        {"worker", Tr::tr("Carry out steps that Temporal hands out"), {}, work},
        {"token", Tr::tr("Who may do what")},
        {"token create", Tr::tr("Make a token, and print it this once"), tokenOptions(), createToken},
        {"token list", Tr::tr("List the tokens"), {}, listTokens},
        {"token revoke",
         Tr::tr("End a token at once"),
         {{"TOKEN", Tr::tr("Its id, or a name for all of theirs"), Form::Value, true}},
         revokeToken},
        {"backup",
         Tr::tr("Copy the store, even while it is served"),
         {{"--output", Tr::tr("A new folder"), Form::Value, true}},
         backUp},
        {"restore",
         Tr::tr("Make a store of a backup"),
         {{"--from", Tr::tr("The backup's folder"), Form::Value, true}},
         restore},
        {"move-in",
         Tr::tr("Take over a standalone store's sites, with their history"),
         {{"--from", Tr::tr("That store's folder"), Form::Value, true}},
         moveIn},
        {"move-out",
         Tr::tr("Make a satellite's store of one of this hub's sites"),
         {{"--site", Tr::tr("The site's name"), Form::Value, true},
          {"--name", Tr::tr("The satellite's name"), Form::Value, true},
          {"--to", Tr::tr("A new folder"), Form::Value, true}},
         moveOut},
        {"move-to-postgres",
         Tr::tr("Move the store into the PostgreSQL that hub.yaml names, and verify it"),
         {},
         moveToPostgres},
        {"kusto-schema",
         Tr::tr("Print the commands that prepare a tenant's table in Azure Data Explorer"),
         {},
         printKustoSchema}};
    FLEET_ASSIGN(const Invocation invocation, parseCommandLine(program, commands, argc, argv));
    Context context(invocation.arguments);
    return invocation.command == nullptr ? 0 : invocation.command->run(context);
}

} // namespace

int main(int argc, char **argv) try {
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    prepareProcess();
    const Status status = run(argc, argv);
    if (!status && std::ranges::any_of(std::span(argv, argc), [](std::string_view word) { return word == "--json"; })) {
        printJson(errorJson(status.error()));
    }
    return status ? *status : reportError(status.error());
} catch (const std::exception &problem) {
    return reportCrash(problem);
}
