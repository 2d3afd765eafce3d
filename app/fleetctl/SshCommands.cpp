#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Identifiers.h"
#include "models/fleet/Query.h"
#include "models/operations/RemoteCommand.h"

#include <QStringDecoder>

namespace fleet::cli {
namespace {

constexpr qsizetype kMaxBytesOfOneNode = 64 << 20;

Result<QStringList> chosenDevices(Context &context) {
    const Arguments &arguments = context.arguments;
    const bool isSelection = arguments.has("--all") || arguments.has("--filter");
    if (isSelection == arguments.has("NODE")) {
        return Error{ErrorKind::Usage, Tr::tr("Say which nodes."),
                     Tr::tr("Either name them, or give --all or --filter.")};
    }
    if (!isSelection) {
        return context.namedDevices("NODE");
    }
    // A script's unset variable must not choose the whole fleet.
    if (!arguments.has("--all") && arguments.value("--filter").trimmed().isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The filter is empty."), Tr::tr("For every server, give --all.")};
    }
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const Query query, Query::parse(arguments.value("--filter")));
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    QStringList ids;
    for (const auto &device : fleet.devices()) {
        if (device->isServer() && device->lifecycle != Lifecycle::Retired && query.matches(*device, scope)) {
            ids.append(device->id);
        }
    }
    if (ids.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No server matches."), Tr::tr("See \"fleetctl node list\".")};
    }
    return ids;
}

Result<SshCommand> commandOf(const Arguments &arguments) {
    const QStringList words = arguments.all("WORD");
    if (words.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("There is no command."),
                     Tr::tr("Put it after --, as in \"fleetctl ssh run --all -- uname -r\".")};
    }
    if (arguments.has("--shell") && words.size() > 1) {
        return Error{ErrorKind::Usage, Tr::tr("--shell takes the command as one text."),
                     Tr::tr("Put quotes round it.")};
    }
    SshCommand command{arguments.has("--shell") ? words.first() : shellLine(words)};
    if (arguments.has("--timeout")) {
        FLEET_ASSIGN(command.timeout, parseDuration(arguments.value("--timeout")));
    }
    if (command.timeout <= 0ms) {
        return Error{ErrorKind::Usage, Tr::tr("The time-out is zero."), Tr::tr("Give one such as 30s.")};
    }
    return command;
}

QJsonObject groupJson(const CommandGroup &group) {
    QJsonArray names;
    QJsonArray failures;
    for (const auto &[deviceId, host, error] : group.nodes) {
        names.append(host.name);
        if (group.failure) {
            failures.append(QJsonObject{{"node", host.name}, {"cause", error.cause}, {"remedy", jsonOf(error.remedy)}});
        }
    }
    const bool hasStatus = !group.failure && group.reply.exitStatus >= 0;
    return {{"nodes", names},
            {"folded", group.names()},
            {"exit_status", hasStatus ? QJsonValue(group.reply.exitStatus) : QJsonValue()},
            {"stdout", QString::fromUtf8(group.reply.out)},
            {"stderr", QString::fromUtf8(group.reply.err)},
            {"truncated", group.reply.isTruncated || group.isShortened},
            {"failure", group.failure ? QJsonValue(nameOf(*group.failure)) : QJsonValue()},
            {"failures", failures}};
}

void printGroupsAsJson(const QList<CommandGroup> &groups) {
    QJsonArray json;
    std::ranges::transform(groups, std::back_inserter(json), groupJson);
    printJson(QJsonObject{{"groups", json}});
}

void printGroups(const QList<CommandGroup> &groups) {
    for (const CommandGroup &group : groups) {
        printOut(QString("== %1 (%2): %3\n").arg(group.names(), number(group.nodes.size()), group.outcome()) +
                 group.details() + (group.caveat().isEmpty() ? QString() : u'[' + group.caveat() + "]\n"));
    }
}

/// What stands for the whole run, if the command was sent nowhere and not just because of our guards.
std::optional<Error> totalFailure(const QList<CommandGroup> &groups) {
    std::optional<Error> first;
    for (const CommandGroup &group : groups) {
        if (!group.failure || group.failure == ErrorKind::OutcomeUnknown || group.failure == ErrorKind::Cancelled) {
            return std::nullopt;
        }
        if (!first && group.failure != ErrorKind::Refused) {
            first = group.nodes.first().error;
        }
    }
    return first;
}

Status concludeRun(const Context &context, const QList<CommandGroup> &groups, bool isAlone) {
    if (!context.wantsJson() && !isAlone) {
        printGroups(groups);
    }
    if (std::optional<Error> failure = totalFailure(groups)) {
        failure->cause = isAlone ? failure->cause : Tr::tr("The command ran on no node. %1").arg(failure->cause);
        return *failure;
    }
    if (context.wantsJson()) {
        printGroupsAsJson(groups);
    } else if (const CommandGroup &only = groups.first(); isAlone && !only.hasSucceeded()) {
        printErr(only.failure ? only.details()
                              : joinFilled({only.names() + ": " + only.outcome() + u'.', only.caveat()}, " ") + u'\n');
    }
    return std::ranges::all_of(groups, &CommandGroup::hasSucceeded) ? 0 : 1;
}

Status runOverSsh(Context &context) {
    CommandRequest request{.reason = context.arguments.value("--reason")};
    FLEET_ASSIGN(request.command, commandOf(context.arguments));
    FLEET_ASSIGN(const QStringList ids, chosenDevices(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const bool isAlone = ids.size() == 1;
    FLEET_TRY(context.confirm(Tr::tr("Run this on %n node(s)?", nullptr, static_cast<int>(ids.size())) + "\n  " +
                                  harmless(request.command.line),
                              isAlone ? "yes" : number(ids.size())));
    CommandGroups groups;
    ProgressBar bar;
    QStringDecoder decoder(QStringDecoder::Utf8);
    if (isAlone) {
        request.command.maxOutputBytes = kMaxBytesOfOneNode;
    } else {
        request.onResult = [&] {
            const qsizetype done = groups.nodeCount();
            bar.show(static_cast<double>(done) / static_cast<double>(ids.size()),
                     Tr::tr("%1 of %2").arg(number(done), number(ids.size())));
        };
    }
    if (isAlone && !context.wantsJson()) {
        request.command.onOutput = [&decoder](QByteArrayView bytes) { printOut(QString(decoder(bytes))); };
    }
    FLEET_TRY(runCommand(*workspace, fleet, ids, request, groups, watchForInterrupt()));
    bar.clear();
    return concludeRun(context, groups.largestFirst(), isAlone);
}

/// Whether two spellings mean the same host and port.
bool isSameAddress(const QString &typed, const QString &address, int defaultPort) {
    const auto withPort = [](const QString &text, int port) {
        const QString normal = normalHostAddress(text).value_or(text).toLower();
        return normal.contains(u':') && !normal.endsWith(u']') ? normal : normal + u':' + number(port);
    };
    return withPort(typed, SshSettings().port) == withPort(address, defaultPort) || typed == address;
}

/// A device, or any address that the store itself would contact, since an error names a host by its address.
Result<Host> namedHost(const QString &name, const FleetState &fleet, const Settings &settings) {
    if (const auto jump = jumpHostOf(settings.ssh); jump && isSameAddress(name, jump->address, SshSettings().port)) {
        return *jump;
    }
    const Result<const Device *> named = fleet.findDevice(name);
    if (named) {
        return hostOf(**named, settings);
    }
    QList<Host> hosts;
    for (const SchedulerSetting &scheduler : settings.schedulers) {
        hosts.append({scheduler.name, scheduler.controlHost});
    }
    for (const auto &device : fleet.devices()) {
        hosts.append(hostOf(*device, settings));
    }
    for (const Host &host : std::as_const(hosts)) {
        if (!host.address.isEmpty() && isSameAddress(name, host.address, settings.ssh.port)) {
            return host;
        }
    }
    return named.error();
}

Result<QList<Host>> namedHosts(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QList<Host> hosts;
    for (const QString &name : context.arguments.all("NODE")) {
        FLEET_ASSIGN(const Host host, namedHost(name, fleet, *settings));
        hosts.append(host);
    }
    return hosts;
}

Status showKeys(Context &context) {
    FLEET_ASSIGN(const QList<Host> hosts, namedHosts(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const QList<OfferedKey> keys, readHostKeys(*workspace, hosts, watchForInterrupt()));
    if (std::ranges::none_of(keys, [](const OfferedKey &offered) { return static_cast<bool>(offered.key); })) {
        return keys.first().key.error();
    }
    QJsonArray json;
    QList<QStringList> table{
        {Tr::tr("NODE"), Tr::tr("ADDRESS"), Tr::tr("TYPE"), Tr::tr("TRUSTED"), Tr::tr("FINGERPRINT")}};
    bool areTrusted = true;
    for (const auto &[host, offered] : keys) {
        const HostKey key = offered ? *offered : HostKey();
        const QString cause = offered ? QString() : offered.error().cause;
        json.append(QJsonObject{{"node", host.name},
                                {"address", jsonOf(host.address)},
                                {"type", jsonOf(key.type)},
                                {"fingerprint", jsonOf(key.fingerprint)},
                                {"trusted", key.isTrusted},
                                {"cause", jsonOf(cause)}});
        table.append(
            {host.name, host.address, key.type, key.isTrusted ? Tr::tr("yes") : Tr::tr("no"), key.fingerprint + cause});
        areTrusted = areTrusted && key.isTrusted;
    }
    context.print(json, tableText(table));
    return areTrusted ? 0 : 1;
}

Status trust(Context &context) {
    const QString fingerprint = context.arguments.value("--fingerprint").trimmed();
    if (static const QRegularExpression kForm(R"(\ASHA256:[A-Za-z0-9+/]{43}=?\z)");
        !kForm.match(fingerprint).hasMatch()) {
        return Error{ErrorKind::Usage, Tr::tr("That is not the fingerprint of a host key."),
                     Tr::tr("Give SHA256: and 43 characters, as \"ssh-keygen -l\" prints them.")};
    }
    FLEET_ASSIGN(const QList<Host> hosts, namedHosts(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const Host &host = hosts.first();
    FLEET_TRY(trustHostKeys(*workspace, {{host, fingerprint}}, watchForInterrupt()));
    context.print(QJsonObject{{"node", host.name}, {"address", host.address}, {"fingerprint", fingerprint}},
                  printable(Tr::tr("%1 is now trusted for %2.").arg(fingerprint, host.address)));
    return 0;
}

} // namespace

QList<Command> sshCommands() {
    const QString hostHelp = Tr::tr("A node, or the address of a node, the jump host or a scheduler's control host");
    return {
        {"ssh", Tr::tr("Run a command on nodes, and check their host keys")},
        {"ssh run",
         Tr::tr("Run a command on nodes, and group those that answer alike"),
         {{"NODE", Tr::tr("Ids, unique names or serials"), Form::Values},
          {"--all", Tr::tr("Every server that is not retired"), Form::Flag},
          {"--filter", Tr::tr("The same, where a query matches")},
          {"--timeout", Tr::tr("How long the command may take on a node; 1m unless given")},
          {"--shell", Tr::tr("Give one text to the node's shell as it is, with its pipes and variables"), Form::Flag},
          {"--reason", Tr::tr("Why, for the journal")},
          {"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag},
          {"WORD", Tr::tr("The command and its arguments, each passed on as it is"), Form::Rest}},
         runOverSsh},
        {"ssh keys", Tr::tr("Show the host keys that nodes offer"), {{"NODE", hostHelp, Form::Values, true}}, showKeys},
        {"ssh trust",
         Tr::tr("Pin the host key that a node offers, in place of any earlier one"),
         {{"NODE", hostHelp, Form::Value, true},
          {"--fingerprint", Tr::tr("SHA256:..., as read on the node itself"), Form::Value, true}},
         trust},
    };
}

} // namespace fleet::cli
