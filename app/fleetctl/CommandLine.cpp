#include "app/fleetctl/CommandLine.h"

#include "app/fleetctl/Manual.h"
#include "models/settings/Settings.h"

// CLI11 is slow to compile, so it stays in this one file.
#include <CLI/CLI.hpp>

namespace fleet::cli {
namespace {

void addOption(CLI::App &app, const Option &option, Arguments &arguments) {
    const QString name = option.name;
    if (option.form == Option::Form::Flag) {
        app.add_flag_callback(
            option.name, [&arguments, name] { arguments.values.insert(name, {}); }, option.help.toStdString());
        return;
    }
    if (option.form == Option::Form::Rest) {
        app.footer(QString("-- %1...  %2").arg(name, option.help).toStdString());
        return;
    }
    CLI::Option *added = app.add_option(
        option.name,
        [&arguments, name](const CLI::results_t &results) {
            for (const std::string &result : results) {
                arguments.values[name].append(QString::fromStdString(result));
            }
            return true;
        },
        option.help.toStdString());
    added->required(option.isRequired)->type_name(name.startsWith(u'-') ? "VALUE" : "");
    if (option.form == Option::Form::Values && name.startsWith(u'-')) {
        added->take_all(); // Repeated, one value each time, so that it cannot swallow the positional arguments.
    } else if (option.form == Option::Form::Values) {
        added->expected(1, -1)->allow_extra_args();
    }
}

/// Takes what follows `--`, if the words before it name a command that wants it. Returns how many words are left.
int takeRest(const QList<Command> &commands, std::span<char *> words, Arguments &arguments) {
    QStringList all;
    for (const char *word : words) {
        all.append(QString::fromUtf8(word));
    }
    const qsizetype dashes = all.indexOf("--");
    const QStringList before = all.first(std::max<qsizetype>(dashes, 0));
    for (const Command &command : commands) {
        const auto rest = std::ranges::find(command.options, Option::Form::Rest, &Option::form);
        if (rest != command.options.end() &&
            std::ranges::all_of(command.path.split(u' '), [&](const QString &word) { return before.contains(word); })) {
            arguments.values.insert(rest->name, all.sliced(dashes + 1));
            return static_cast<int>(dashes);
        }
    }
    return static_cast<int>(words.size());
}

Error usageError(const CLI::App &root, const CLI::ParseError &problem) {
    const CLI::App *reached = &root;
    QString path = QString::fromStdString(root.get_name());
    while (!reached->get_subcommands().empty()) {
        reached = reached->get_subcommands().front();
        path += u' ' + QString::fromStdString(reached->get_name());
    }
    QStringList choices;
    for (const CLI::App *command : reached->get_subcommands({})) {
        choices.append(QString::fromStdString(command->get_name()));
    }
    if (choices.isEmpty()) {
        return {ErrorKind::Usage, QString::fromUtf8(problem.what()) + u'.', Tr::tr("See \"%1 --help\".").arg(path)};
    }
    const auto unknown = root.remaining(true);
    const QString word = unknown.empty() ? QString() : QString::fromStdString(unknown.front());
    return {ErrorKind::Usage,
            word.isEmpty() ? Tr::tr("\"%1\" needs a command.").arg(path)
                           : Tr::tr("\"%1\" has no command \"%2\".").arg(path, word),
            Tr::tr("Use one of: %1. See \"%2 --help\".").arg(choices.join(", "), path)};
}

} // namespace

QList<Option> tokenOptions() {
    return {{"--name", Tr::tr("Its holder, as the journal will name them"), Form::Value, true},
            {"--role", namesOf<Role>().join(", ") + ", tenant, satellite", Form::Value, true},
            {"--site", Tr::tr("A site's name; repeat it for more. With none, every site"), Form::Values},
            {"--tenant", Tr::tr("For the role tenant: which. The name, unless given")},
            {"--expires", Tr::tr("How long it lasts; 90d unless given")}};
}

Result<Invocation> parseCommandLine(const Program &program, const QList<Command> &commands, int argc, char **argv) {
    Invocation invocation;
    CLI::App root(program.help.toStdString(), program.name.toStdString());
    root.fallthrough()->require_subcommand(program.needsCommand ? 1 : 0, 1);
    root.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString());
    for (const Option &option : program.options) {
        addOption(root, option, invocation.arguments);
    }

    for (const auto &[name, help, make] :
         {std::tuple{"--man-page", Tr::tr("Print the manual page"), &manPageOf},
          {"--completion", Tr::tr("Print the completions for bash and zsh"), &completionOf}}) {
        root.add_flag_callback(
                name,
                [&, write = make] {
                    std::fputs(write(program, commands).toUtf8().constData(), stdout);
                    throw CLI::Success();
                },
                help.toStdString())
            ->trigger_on_parse();
    }
    QMap<QString, CLI::App *> apps{{QString(), &root}};
    for (const Command &command : commands) {
        CLI::App *app = apps.value(command.path.left(std::max<qsizetype>(command.path.lastIndexOf(u' '), 0)))
                            ->add_subcommand(command.path.section(u' ', -1).toStdString(), command.help.toStdString());
        apps.insert(command.path, app);
        for (const Option &option : command.options) {
            addOption(*app, option, invocation.arguments);
        }
        app->require_subcommand(command.run == nullptr ? 1 : 0);
        if (command.run != nullptr) {
            app->callback([&invocation, &command] { invocation.command = &command; });
        }
    }
    try {
        root.parse(takeRest(commands, std::span(argv, argc), invocation.arguments), argv);
    } catch (const CLI::Success &request) {
        root.exit(request);
        return Invocation{};
    } catch (const CLI::ParseError &problem) {
        return usageError(root, problem);
    }
    if (invocation.command == nullptr && !program.needsCommand) {
        invocation.command = &commands.front();
    }
    return invocation;
}

} // namespace fleet::cli
