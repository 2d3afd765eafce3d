#include "app/fleetctl/Manual.h"

#include <QCoreApplication>

namespace fleet::cli {

namespace {

QString roff(QString text) {
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-");
}

QString optionsOf(const QList<Option> &options) {
    QString text;
    for (const Option &option : options) {
        const bool takesValue = option.form != Option::Form::Flag && QByteArrayView(option.name).startsWith('-');
        text += QString(".TP\n\\fB%1\\fR%2\n%3\n")
                    .arg(roff(option.name), takesValue ? " \\fIVALUE\\fR" : "", roff(option.help));
    }
    return text;
}

QStringList wordsAfter(const QString &path, const QList<Option> &options, const QList<Command> &commands) {
    QStringList words;
    for (const Command &command : commands) {
        if (!command.path.isEmpty() && command.path.section(u' ', 0, -2) == path) {
            words.append(command.path.section(u' ', -1));
        }
    }
    for (const Option &option : options) {
        if (QByteArrayView(option.name).startsWith('-')) {
            words.append(option.name);
        }
    }
    return words;
}

} // namespace

QString manPageOf(const Program &program, const QList<Command> &commands) {
    QString page =
        QString(".TH %1 1 \"\" \"%2\" \"Fleet Console\"\n.SH NAME\n%3 \\- %4\n.SH SYNOPSIS\n.B %3\n[\\fIOPTION\\fR]... "
                "\\fICOMMAND\\fR [\\fIARGUMENT\\fR]...\n.SH OPTIONS\n%5.SH COMMANDS\n")
            .arg(program.name.toUpper(), QCoreApplication::applicationVersion(), program.name, roff(program.help),
                 optionsOf(program.options));
    for (const Command &command : commands) {
        page += QString(".SS %1\n%2\n%3").arg(roff(command.path), roff(command.help), optionsOf(command.options));
    }
    return page +
           ".SH EXIT STATUS\n0 if it is done; 1 if it ran and the answer is no; 2 for wrong usage or unreadable input; "
           "3 if a peer could not be reached, trusted or logged in to.\n"
           ".SH SEE ALSO\n.BR fleet\\-console (1),\n.BR fleetctl (1),\n.BR fleet\\-hub (1),\n.BR fleet\\-sim (1)\n";
}

QString completionOf(const Program &program, const QList<Command> &commands) {
    QString cases;
    QStringList paths;
    for (const Command &command : commands) {
        paths.append("\" " + command.path + u'"');
        cases +=
            QString("    \" %1\") words=\"%2\" ;;\n")
                .arg(command.path, wordsAfter(command.path, command.options + program.options, commands).join(u' '));
    }
    const QString function = u'_' + QString(program.name).replace(u'-', u'_');
    return QString("%1() {\n    local at='' word words\n    for word in \"${COMP_WORDS[@]:1:$((COMP_CWORD - 1))}\"; "
                   "do\n        case \"$at $word\" in %2) at=\"$at $word\" ;; esac\n    done\n"
                   "    case \"$at\" in\n%3    *) words=\"%4\" ;;\n    esac\n    COMPREPLY=($(compgen -W \"$words\" -- "
                   "\"${COMP_WORDS[COMP_CWORD]}\"))\n}\ncomplete -o default -F %1 %5\n")
        .arg(function, paths.join(u'|'), cases, wordsAfter({}, program.options, commands).join(u' '), program.name);
}

} // namespace fleet::cli
