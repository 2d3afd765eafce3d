#include "app/sim/slurm/ControlHost.h"

#include "app/sim/host/Shell.h"

namespace fleet::sim {

CommandResult runOnControlHost(const QString &text, SlurmController *controller) {
    return runShell(text, [controller](QStringList words) -> std::optional<CommandResult> {
        while (words.size() > 1 && (words.first() == u"env" || words.first().contains(u'='))) {
            words.removeFirst();
        }
        if (words.first() == u"hostname") {
            return CommandResult{0, "slurm-control\n"};
        }
        if (words.first() != u"scontrol") {
            return {};
        }
        if (words.size() != 3 || words[1] != u"requeue") {
            return CommandResult{1, {}, "scontrol: only \"requeue ID\" is simulated\n"};
        }
        if (controller == nullptr) {
            return CommandResult{1, {}, "Unable to contact slurm controller (connect failure)\n"};
        }
        controller->schedule();
        const SlurmError error = controller->requeue(words[2].toInt());
        controller->schedule();
        return error == SlurmError::None
                   ? CommandResult()
                   : CommandResult{1, {}, QString("%1 for job %2\n").arg(textOf(error), words[2])};
    });
}

} // namespace fleet::sim
