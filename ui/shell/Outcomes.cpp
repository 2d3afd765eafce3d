#include "ui/shell/Outcomes.h"

#include "models/base/Text.h"
#include "models/views/ActionText.h"

namespace fleet::ui {

void Outcomes::refresh(Shell &shell) {
    const FleetState &fleet = shell.fleet();
    m_requests.removeIf([&](const QList<Action> &intents) {
        QMap<ActionStatus, int> counts;
        const Action *example = nullptr;
        for (const Action &intent : intents) {
            const Action *action = fleet.actions().find(intent.id);
            if (action == nullptr || (action->isOpen() && !action->awaitsApproval())) {
                return false;
            }
            ++counts[action->status];
            if (example == nullptr && action->status != ActionStatus::Done) {
                example = action;
            }
        }
        QStringList parts;
        for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
            parts.append(Tr::tr("%1 %2").arg(number(*count), labelOf(count.key()).toLower()));
        }
        const QString kind = labelOf(intents.front().kind);
        if (example == nullptr) {
            shell.tell(Tone::Done, Tr::tr("%1: %2.").arg(kind, parts.join(", ")), {});
        } else if (intents.size() == 1) {
            shell.tell(Tone::Warning,
                       Tr::tr("%1, %2: %3. %4")
                           .arg(kind, targetText(fleet, *example), labelOf(example->status).toLower(), example->cause),
                       example->remedy);
        } else {
            shell.tell(Tone::Warning,
                       Tr::tr("%1: %2. Each is under Actions, with its cause.").arg(kind, parts.join(", ")), {});
        }
        return true;
    });
}

} // namespace fleet::ui
