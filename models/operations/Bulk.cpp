#include "models/operations/Bulk.h"

#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/operations/Intents.h"
#include "models/workflows/Catalogue.h"

#include <algorithm>

namespace fleet {
namespace {

QList<Action> those(const QList<Action> &actions, const std::function<bool(const Action &)> &test) {
    QList<Action> found;
    std::ranges::copy_if(actions, std::back_inserter(found), test);
    return found;
}

} // namespace

Bulk Bulk::around(const FleetState &fleet, const Action &member) {
    QList<Action> members;
    for (const int row :
         fleet.briefs().actionsWhere([&member](const ActionBrief &one) { return one.createdAt == member.createdAt; })) {
        if (const auto action = fleet.actions().borrow(row);
            action->kind == member.kind && action->actor == member.actor && action->argument == member.argument &&
            action->reason == member.reason) {
            members.append(*action);
        }
    }
    return {fleet, members};
}

Bulk::Bulk(const FleetState &fleet, const QList<Action> &intents) {
    for (const Action &intent : intents) {
        const Action *action = fleet.actions().find(intent.id);
        m_actions.append(action != nullptr ? *action : intent);
    }
}

QList<Action> Bulk::open() const {
    return those(m_actions, &Action::isOpen);
}

QList<Action> Bulk::failed() const {
    return those(m_actions, [](const Action &action) {
        return action.canBeRetried() && action.status != ActionStatus::Cancelled;
    });
}

QList<Action> Bulk::cancelled() const {
    return those(m_actions, [](const Action &action) { return action.status == ActionStatus::Cancelled; });
}

QString Bulk::tally() const {
    QMap<ActionStatus, int> counts;
    for (const Action &action : m_actions) {
        ++counts[action.status];
    }
    QStringList parts;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        parts.append(Tr::tr("%1 %2").arg(number(*count), labelOf(count.key()).toLower()));
    }
    return parts.join(", ");
}

QStringList devicesOf(const QList<Action> &actions) {
    QStringList ids;
    std::ranges::transform(actions, std::back_inserter(ids), &Action::deviceId);
    ids.removeDuplicates();
    return ids;
}

QString progressLeftBy(const Action &action) {
    if (action.status == ActionStatus::Done) {
        return action.cause.isEmpty() ? labelOf(action.status) : action.cause;
    }
    if (!action.hasStarted()) {
        return Tr::tr("Untouched.");
    }
    QStringList done;
    for (const StepRecord &step : action.steps) {
        if (step.status == StepStatus::Done) {
            done.append(stepLabel(step.id));
        }
    }
    const StepRecord *step = action.currentStep();
    const QString rest = action.isOpen() ? Tr::tr("Under way: %1.") : Tr::tr("Not finished: %1.");
    return joinFilled({done.isEmpty() ? QString() : Tr::tr("Done: %1.").arg(done.join(", ")),
                       step == nullptr ? QString() : rest.arg(stepLabel(step->id))},
                      " ");
}

QString serviceText(const Device &device) {
    QStringList states;
    if (device.observed.power == PowerState::Off) {
        states.append(Tr::tr("Powered off"));
    }
    for (const Hold &hold : device.holds) {
        states.append(Tr::tr("%1 (%2)").arg(labelOf(hold.kind), hold.owner));
    }
    if (!device.mayBeInService() || device.lifecycle == Lifecycle::Repair) {
        states.prepend(labelOf(device.lifecycle));
    }
    return states.isEmpty() ? Tr::tr("In service") : states.join(", ");
}

Result<> cancelTogether(Workspace &workspace, const QList<Action> &actions) {
    QStringList ids;
    std::ranges::transform(actions, std::back_inserter(ids), &Action::id);
    FLEET_ASSIGN(const QList<Action> requests, decideAbout(workspace, ActionKind::Cancel, ids));
    for (const Action &request : requests) {
        if (request.status == ActionStatus::Done) {
            continue;
        }
        FLEET_ASSIGN(const QByteArray stored, workspace.services().store.record(Action::kRecordKind, request.argument));
        if (json::decodeBytes<Action>(stored).isOpen()) {
            return Error{ErrorKind::Refused, request.cause, request.remedy};
        }
    }
    return {};
}

} // namespace fleet
