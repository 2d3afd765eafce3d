#include "app/fleetctl/Following.h"

#include "app/common/Process.h"
#include "app/fleetctl/Terminal.h"
#include "models/journal/Replica.h"
#include "models/ports/HubLink.h"
#include "models/views/ActionText.h"

namespace fleet::cli {
namespace {

constexpr Duration kFollowPoll = 100ms;

class Narrator {
public:
    Narrator(const FleetState &fleet, bool isTalkative)
        : m_isTalkative(isTalkative), m_nextRow(fleet.actions().size()) {
        for (const Action *action : fleet.openActions()) {
            m_watched.insert(action->id, ActionStatus::Queued);
        }
    }

    void update(const FleetState &fleet) {
        for (; m_nextRow < fleet.actions().size(); ++m_nextRow) {
            m_watched.insert(fleet.actions().at(m_nextRow).id, ActionStatus::Queued);
        }
        double partDone = 0;
        for (auto entry = m_watched.begin(); entry != m_watched.end();) {
            const Action &action = fleet.actions().value(entry.key());
            if (std::exchange(*entry, action.status) != action.status && action.status != ActionStatus::Running &&
                action.status != ActionStatus::Queued) {
                tell(fleet, action);
            }
            if (action.isOpen()) {
                partDone += action.progress();
                ++entry;
            } else {
                ++m_ended;
                entry = m_watched.erase(entry);
            }
        }
        if (m_watched.isEmpty()) {
            m_bar.clear();
        } else {
            m_bar.show((m_ended + partDone) / static_cast<double>(m_ended + m_watched.size()),
                       Tr::tr("%1 of %2 actions ended").arg(m_ended).arg(m_ended + m_watched.size()));
        }
    }

private:
    void tell(const FleetState &fleet, const Action &action) {
        if (!m_isTalkative) {
            return;
        }
        m_bar.clear();
        printOut(printable(QString("%1 %2 %3 %4")
                               .arg(nameOf(action.status).leftJustified(9), nameOf(action.kind).leftJustified(8),
                                    targetText(fleet, action).leftJustified(14), progressText(action))) +
                 u'\n');
        // A pin taken without asking is at least shown.
        if (const StepRecord first = action.steps.value(0); first.hasPassed() && first.note.contains(u"SHA-256")) {
            printOut(QString(10, u' ') + first.note + u'\n');
        }
    }

    bool m_isTalkative;
    int m_nextRow;
    int m_ended = 0;
    QMap<QString, ActionStatus> m_watched;
    ProgressBar m_bar;
};

} // namespace

Result<FleetState> runOrFollow(LocalWorkspace &workspace, bool isTalkative,
                               const std::function<bool(const FleetState &, bool)> &isOver, Signals wanted) {
    FLEET_TRY(workspace.services().settings.load());
    FLEET_TRY(workspace.secrets().unlock());
    const std::stop_token stop = watchForInterrupt();
    Replica replica(workspace.services().store);
    FLEET_TRY(replica.catchUp());
    Narrator narrator(replica.fleet(), isTalkative);

    Result<> problem;
    bool hasWarned = false;
    const auto follow = [&](bool isEngineIdle) {
        const auto changed = replica.catchUp();
        if (!changed) {
            problem = changed.error();
            return false;
        }
        narrator.update(replica.fleet());
        const bool isIdle = isEngineIdle && replica.fleet().isIdle();
        return !isOver(replica.fleet(), isIdle);
    };
    while (workspace.hub() != nullptr && !stop.stop_requested()) {
        // Offline there is nothing to wait for, unless it was asked to go on for good.
        const auto synced = workspace.hub()->sync(stop);
        if (!follow(true) || (!synced && wanted == Signals::Ignored)) {
            break;
        }
        systemClock().sleep(synced ? 2 * kFollowPoll : 2s, stop);
    }
    while (workspace.hub() == nullptr && !stop.stop_requested()) {
        FLEET_ASSIGN(
            const bool wasOurs,
            workspace.tryRunEngine(
                stop,
                [&](const Engine &engine) {
                    const auto &broken = engine.settingsProblem();
                    if (std::exchange(hasWarned, broken.has_value()) != broken.has_value() && broken) {
                        printErr(
                            Tr::tr("Work is paused until the settings can be read. %1").arg(printable(broken->text())) +
                            u'\n');
                    }
                    return follow(engine.isIdle());
                },
                wanted));
        if (wasOurs || !follow(true)) {
            break;
        }
        systemClock().sleep(kFollowPoll, stop);
    }
    FLEET_TRY(problem);
    return replica.fleet();
}

} // namespace fleet::cli
