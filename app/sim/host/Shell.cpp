#include "app/sim/host/Shell.h"

#include "app/sim/host/ShellReader.h"

namespace fleet::sim {
namespace {

constexpr int kMaxDepth = 8;

CommandResult runText(const QString &text, const Programs &programs, int depth);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxDepth.
CommandResult runCommand(QStringList words, const Programs &programs, int depth) {
    while (words.size() > 1 && (words.first() == u"exec" || words.first() == u"sudo")) {
        words.removeFirst();
        while (words.size() > 1 && (words.first() == u"-n" || words.first() == u"--")) {
            words.removeFirst();
        }
    }
    const QString name = words.first();
    words.first() = name.section(u'/', -1);
    if (auto result = programs(words)) {
        return *result;
    }
    const QString &program = words.first();
    if ((program == u"sh" || program == u"bash") && words.value(1) == u"-c") {
        return depth < kMaxDepth ? runText(words.value(2), programs, depth + 1)
                                 : CommandResult{2, {}, "sh: 1: Cannot fork\n"};
    }
    if (program == u"echo") {
        return {0, words.mid(1).join(u' ') + u'\n'};
    }
    if (program == u"true" || program == u"false") {
        return {program == u"true" ? 0 : 1};
    }
    return {127, {}, QString("sh: 1: %1: not found\n").arg(name)};
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxDepth.
CommandResult runText(const QString &text, const Programs &programs, int depth) {
    using enum ShellCommand::Runs;
    CommandResult whole;
    ShellReader reader(text);
    while (const auto command = reader.next()) {
        if (!command->problem.isEmpty()) {
            return {2, whole.out, whole.err + "sh: 1: " + command->problem + u'\n'};
        }
        if (command->runs == (whole.status == 0 ? AfterFailure : AfterSuccess)) {
            continue;
        }
        if (command->words.first() == u"exit") {
            whole.status = command->words.size() > 1 ? command->words[1].toInt() & 0xFF : whole.status;
            break;
        }
        const CommandResult result = runCommand(command->words, programs, depth);
        whole.status = result.status;
        whole.out += result.out;
        whole.err += result.err;
        if (command->words.first() == u"exec") {
            break;
        }
    }
    return whole;
}

} // namespace

CommandResult runShell(const QString &text, const Programs &programs) {
    return runText(text, programs, 0);
}

} // namespace fleet::sim
