#pragma once

#include "models/base/Result.h"

#include <QMap>

#include <functional>

namespace fleet::cli {

class Context;

struct Option {
    /// Rest is all that follows `--`, whatever it looks like.
    enum class Form { Flag, Value, Values, Rest };

    /// `--name` for an option; otherwise a positional argument.
    const char *name;
    QString help;
    Form form = Form::Value;
    bool isRequired = false;
};
using Form = Option::Form;

/// What was given, by the name of its option.
class Arguments {
public:
    [[nodiscard]] bool has(const char *name) const { return values.contains(name); }
    [[nodiscard]] QString value(const char *name) const { return values.value(name).value(0); }
    [[nodiscard]] QStringList all(const char *name) const { return values.value(name); }

    QMap<QString, QStringList> values;
};

/// The exit status: 0, or 1 for "it ran and the answer is no".
using Status = Result<int>;

struct Command {
    QString path; ///< Such as "node list".
    QString help;
    QList<Option> options;
    /// None for a group of commands.
    Status (*run)(Context &) = nullptr;
};

struct Invocation {
    const Command *command = nullptr; ///< None if help or the version was asked for, and has been printed.
    Arguments arguments;
};

struct Program {
    QString name;
    QString help;
    QList<Option> options;    ///< They go before or after any command.
    bool needsCommand = true; ///< If not, the first is meant.
};

Result<Invocation> parseCommandLine(const Program &program, const QList<Command> &commands, int argc, char **argv);

QList<Command> actionCommands();
QList<Command> bmcCommands();
QList<Command> burnInCommands();
QList<Command> engineCommands();
QList<Command> findCommands();
QList<Command> hubCommands();
QList<Command> hwtestCommands();
QList<Command> inventoryCommands();
QList<Command> nodeCommands();
QList<Command> ruleCommands();
QList<Command> schedulerCommands();
QList<Command> settingsCommands();
QList<Command> telemetryCommands();
QList<Command> testResultCommands();
QList<Command> sshCommands();

Status hubDemo(Context &context);
/// For making a token, here and in fleet-hub.
QList<Option> tokenOptions();

template <typename Enum>
Result<Enum> choice(const QString &text) {
    if (const auto value = parseEnum<Enum>(text)) {
        return *value;
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not one of the choices.").arg(text),
                 Tr::tr("Use one of: %1.").arg(namesOf<Enum>().join(", "))};
}

} // namespace fleet::cli
