#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/operations/HubWork.h"

#include <QUrl>

namespace fleet::cli {
namespace {

Result<HubLink *> hubOf(Context &context) {
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.unsyncedWorkspace());
    if (workspace->hub() == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("This store has no hub."),
                     Tr::tr("Give its address with --hub, or in FLEET_HUB.")};
    }
    return workspace->hub();
}

Status printLinkStatus(const Context &context, const LinkStatus &status) {
    const QStringList followed = status.chosenSites.isEmpty() ? status.offeredSites : status.chosenSites;
    const bool isKnown = !status.me.id.isEmpty();
    context.print(
        QJsonObject{{"url", status.url},
                    {"state", nameOf(status.state)},
                    {"problem", jsonOf(status.problem)},
                    {"last_contact", timeJson(status.lastContact)},
                    {"name", jsonOf(status.me.name)},
                    {"role", isKnown ? QJsonValue(status.me.roleName()) : QJsonValue()},
                    {"sites", QJsonArray::fromStringList(followed)},
                    {"queued", status.unsentIds.size()},
                    {"orphaned_events", status.orphans}},
        printableLines({status.url + u' ' + linkBadge(status).text,
                        joinFilled({status.problem,
                                    isKnown ? Tr::tr("%1, with the role %2, following: %3.")
                                                  .arg(status.me.name, status.me.roleName(), followed.join(", "))
                                            : QString(),
                                    lossText(status)},
                                   " ")}));
    return 0;
}

Status syncWithHub(Context &context) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    const auto round = hub->sync(watchForInterrupt());
    if (!round) { // Whatever the hub's reason, it could not be logged in to or reached.
        const ErrorKind kind = round.error().kind;
        return Error{kind == ErrorKind::Refused ? ErrorKind::Login : kind, round.error().cause, round.error().remedy};
    }
    const LinkStatus status = hub->status();
    if (status.hasUnexplainedLoss && status.orphans > 0) {
        printErr(lossText(status) + u'\n');
    }
    context.print(
        QJsonObject{{"sent", round->sent}, {"received", round->received}, {"queued", status.unsentIds.size()}},
        Tr::tr("Actions sent: %1. Events received: %2.").arg(round->sent).arg(round->received));
    return 0;
}

Status showHubStatus(Context &context) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    std::ignore = hub->sync(watchForInterrupt()); // Its failure is the status.
    return printLinkStatus(context, hub->status());
}

Status login(Context &context) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    if (context.arguments.has("--token")) {
        FLEET_ASSIGN(const Secret token, askSecret(Tr::tr("Token: ")));
        FLEET_TRY(hub->signIn(token, {}));
    } else {
        const auto show = [](const QString &url, const QString &code) {
            printErr(printable(Tr::tr("Open %1, and enter the code %2.").arg(url, code)) + u'\n');
        };
        FLEET_TRY(signInThroughBrowser(*hub, show, watchForInterrupt()));
    }
    return printLinkStatus(context, hub->status());
}

Status logout(Context &context) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    FLEET_TRY(hub->signOut({}));
    return printLinkStatus(context, hub->status());
}

Status followHub(Context &context) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    FLEET_TRY(hub->choose(context.arguments.all("SITE"), context.arguments.has("--whole-history")));
    FLEET_TRY(hub->sync(watchForInterrupt()));
    return printLinkStatus(context, hub->status());
}

Status listFromHub(Context &context, const char *name) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    FLEET_ASSIGN(const QJsonArray items, hubList(name).fetch(*hub, {}));
    context.print(items, items.isEmpty() ? hubList(name).emptyText : tableText(hubList(name).tableOf(items)));
    return 0;
}

/// Prints the reply's member `secretKey` if there is one to show.
Status change(Context &context, const QByteArray &method, QString path, const QJsonObject &body = {},
              const QString &secretKey = {}) {
    FLEET_ASSIGN(HubLink *const hub, hubOf(context));
    FLEET_ASSIGN(
        const QJsonObject reply,
        hub->call(method,
                  path.replace("{id}", QString::fromLatin1(QUrl::toPercentEncoding(context.arguments.value("ID")))),
                  body, {}));
    context.print(reply, printable(reply[secretKey].toString(Tr::tr("The hub has taken it."))));
    return 0;
}

Status takeOver(Context &context) {
    const QString name = context.arguments.value("ID");
    FLEET_TRY(context.confirm(Tr::tr("Only for a satellite that is switched off for good. The hub will run its sites, "
                                     "without their passwords. Their open actions end, and their breakers trip."),
                              name));
    return change(context, "POST", "/v1/satellites/{id}/take-over");
}

Status createToken(Context &context) {
    const Arguments &arguments = context.arguments;
    return change(context, "POST", "/v1/tokens",
                  {{"name", arguments.value("--name")},
                   {"role", arguments.value("--role")},
                   {"tenant", arguments.value("--tenant")},
                   {"sites", QJsonArray::fromStringList(arguments.all("--site"))},
                   {"expires", arguments.value("--expires")}},
                  "token");
}

} // namespace

QList<Command> hubCommands() {
    const Option id{"ID", Tr::tr("As in the list"), Form::Value, true};
    return {{"sync", Tr::tr("Send what is queued to the hub, and fetch what is new"), {}, syncWithHub},
            {"hub", Tr::tr("The link to the hub, and what the hub manages")},
            {"hub status", Tr::tr("Say whether it answers, who you are, and what is queued"), {}, showHubStatus},
            {"hub login",
             Tr::tr("Sign in through a browser, and keep the token in this store"),
             {{"--token", Tr::tr("Read a token from the terminal or standard input instead"), Form::Flag}},
             login},
            {"hub logout", Tr::tr("End the token that this store keeps"), {}, logout},
            {"hub follow",
             Tr::tr("Fill the replica afresh, with these sites or with all"),
             {{"SITE", Tr::tr("Names"), Form::Values},
              {"--whole-history", Tr::tr("Every event, however long the journal is"), Form::Flag}},
             followHub},
            {"hub tickets",
             Tr::tr("List what has been opened in ticket systems"),
             {},
             [](Context &context) { return listFromHub(context, "tickets"); }},
            {"hub services",
             Tr::tr("List the hub's programs, and how the systems that it uses are doing"),
             {},
             [](Context &context) { return listFromHub(context, "services"); }},
            {"hub satellite", Tr::tr("Sites that run their own engine")},
            {"hub satellite list",
             Tr::tr("List them, with what waits in each direction"),
             {},
             [](Context &context) { return listFromHub(context, "satellites"); }},
            {"hub satellite take-over",
             Tr::tr("Have the hub run the sites of a satellite that is lost"),
             {id, {"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag}},
             takeOver},
            {"hub maintenance", Tr::tr("Windows of planned maintenance")},
            {"hub maintenance list",
             Tr::tr("List them, with their tenants' answers"),
             {},
             [](Context &context) { return listFromHub(context, "maintenance"); }},
            {"hub maintenance cancel",
             Tr::tr("Cancel one"),
             {id},
             [](Context &context) { return change(context, "DELETE", "/v1/maintenance/{id}"); }},
            {"hub token", Tr::tr("Who may do what")},
            {"hub token list",
             Tr::tr("List the tokens"),
             {},
             [](Context &context) { return listFromHub(context, "tokens"); }},
            {"hub token create", Tr::tr("Make a token, and print it this once"), tokenOptions(), createToken},
            {"hub token revoke",
             Tr::tr("End a token at once"),
             {id},
             [](Context &context) { return change(context, "DELETE", "/v1/tokens/{id}"); }},
            {"hub webhook", Tr::tr("Where events are sent")},
            {"hub webhook list",
             Tr::tr("List the webhooks"),
             {},
             [](Context &context) { return listFromHub(context, "webhooks"); }},
            {"hub webhook add",
             Tr::tr("Send every event to an address, and print its signing secret this once"),
             {{"URL", Tr::tr("It must be on the hub's allow-list"), Form::Value, true}},
             [](Context &context) {
                 return change(context, "POST", "/v1/webhooks", {{"url", context.arguments.value("URL")}}, "secret");
             }},
            {"hub webhook remove",
             Tr::tr("Remove one, with its dead letters"),
             {id},
             [](Context &context) { return change(context, "DELETE", "/v1/webhooks/{id}"); }},
            {"hub webhook dead-letters",
             Tr::tr("List the deliveries that were given up"),
             {},
             [](Context &context) { return listFromHub(context, "dead-letters"); }},
            {"hub webhook retry", Tr::tr("Try a dead letter again"), {id}, [](Context &context) {
                 return change(context, "POST", "/v1/dead-letters/{id}/retry");
             }}};
}

} // namespace fleet::cli
