#include "models/standup/Steward.h"

#include "models/base/Text.h"
#include "models/engine/Admission.h"
#include "models/firmware/Campaigns.h"
#include "models/floor/Facts.h"
#include "models/network/Segments.h"
#include "models/network/Wiring.h"
#include "models/standup/Chores.h"
#include "models/standup/Deployment.h"
#include "models/standup/StandUpRules.h"

namespace fleet {

namespace {

constexpr Duration kQuietReview = 1min;
constexpr int kRotationsAtOnce = 8;
constexpr int kMaxWarnings = 20;

void queueMoves(Ledger &ledger, const Settings &settings, const QSet<QString> &atWork) {
    const FleetState &fleet = ledger.fleet();
    for (const auto &device : fleet.devices()) {
        const Hookup &hookup = fleet.hookups.value(device->id);
        const auto use = useCalledFor(*device, hookup);
        // A machine that has never been moved is in the provisioning VLAN by its switch's plan.
        const QString present =
            hookup.segment.isEmpty() ? nameOf(NetworkUse::Provisioning) : hookup.segment.section(u' ', 0, 0);
        if (!use || (nameOf(*use) == present && !hookup.isMoving) || atWork.contains(device->id) ||
            device->hold(HoldKind::Permit) != nullptr) {
            continue;
        }
        const Action *last = fleet.latestOfKind(device->id, ActionKind::MoveNetwork);
        const bool isNews = last != nullptr && !last->isOpen() && last->facts.value(fact::kItem) != nameOf(*use);
        const auto segment = segmentFor(fleet, settings, device->siteId, *use, device->tenant);
        if (segment && (isNews || mayAskAgain(last, ledger.now())) &&
            !settings.policyAt(fleet.siteOf(*device).name).isReadOnly &&
            !managedLinksOf(fleet, settings, *device).isEmpty()) {
            ledger.record(makeIntent({ActionKind::MoveNetwork,
                                      kNetworkRule,
                                      segmentText(*segment),
                                      {},
                                      24h,
                                      {{fact::kItem, nameOf(*use)}}},
                                     device.get(), ledger.now()),
                          "queued", Tr::tr("Queued."));
        }
    }
}

void queueRotations(Ledger &ledger, const Settings &settings, const QSet<QString> &atWork) {
    const FleetState &fleet = ledger.fleet();
    auto room = kRotationsAtOnce - std::ranges::count_if(fleet.openActions(), [](const Action *action) {
                    return isScheduledRotation(*action);
                });
    for (const auto &device : fleet.devices()) {
        const Instant setAt = device->bmc.passwordSetAt;
        if (room <= 0 || setAt == Instant{} || ledger.now() - setAt < settings.bmc.rotateAfter ||
            atWork.contains(device->id) || device->lifecycle == Lifecycle::Retired ||
            device->hold(HoldKind::Permit) != nullptr) {
            continue;
        }
        // A refused login counts against the account, so a failure is tried again only the next day.
        const Action *last = fleet.latestOfKind(device->id, ActionKind::RotatePassword);
        if ((last == nullptr || last->status == ActionStatus::Done ||
             (!last->isOpen() && ledger.now() - last->endedAt >= 24h)) &&
            !settings.policyAt(fleet.siteOf(*device).name).isReadOnly) {
            ledger.record(makeIntent({ActionKind::RotatePassword, kRotationRule}, device.get(), ledger.now()), "queued",
                          Tr::tr("Queued."));
            --room;
        }
    }
}

void noteStatus(Ledger &ledger, const ChoreContext &chore) {
    const SystemStatus *before = ledger.fleet().systems.find(chore.system.name);
    SystemStatus status{chore.system.name, ledger.now(), chore.outcome ? QString() : chore.outcome.error().text(),
                        chore.warnings.mid(0, kMaxWarnings)};
    if (before != nullptr && before->problem.isEmpty() == status.problem.isEmpty()) {
        status.since = before->since;
    }
    if (before == nullptr || before->problem != status.problem || before->warnings != status.warnings) {
        ledger.begin(chore.outcome ? "system.up" : "system.down", {}, {}, "rule:" + nameOf(chore.system.kind),
                     chore.outcome ? chore.system.title() : status.problem);
        ledger.put(status);
    }
}

Duration intervalOf(const SystemSetting &system) {
    return system.interval > 0s ? system.interval : choreOf(system.kind).interval;
}

} // namespace

Steward::Steward(Ledger &ledger, const Services &services, Executor &executor, std::function<void()> wake)
    : m_ledger(ledger), m_services(services), m_executor(executor), m_returned(std::move(wake)) {}

void Steward::advance(const SettingsPointer &settings) {
    if (const SettingsPointer before = std::exchange(m_settings, settings); before != settings) {
        for (const SystemSetting &system : settings->systems) {
            if (Turn &turn = m_turns[system.name]; !before || !before->systems.contains(system)) {
                turn = {.isOut = turn.isOut};
            }
        }
        m_seenEvents = -1;
    }
    collect();
    takeRequests();
    const FleetState &fleet = m_ledger.fleet();
    m_hasDuties =
        !settings->systems.isEmpty() || settings->bmc.rotateAfter > 0s ||
        std::ranges::any_of(fleet.rackPlans, [](const auto &plan) { return plan->isActive; }) ||
        std::ranges::any_of(fleet.campaigns, [](const auto &one) { return one->state == CampaignState::Running; });
    const Instant now = m_ledger.now();
    if (m_hasDuties && (now - m_reviewedAt >= (hasUnseenEvents() ? settings->bmc.pollInterval : kQuietReview) ||
                        m_nextWindow.value_or(Instant::max()) <= now)) {
        review();
    }
    for (const SystemSetting &system : settings->systems) {
        if (const Turn &turn = m_turns[system.name]; !turn.isOut && turn.dueAt <= now) {
            ready(system);
        }
    }
}

void Steward::review() {
    const bool hasChanged = hasUnseenEvents();
    const QSet<QString> atWork = devicesAtWork(m_ledger.fleet());
    if (!m_settings->network.segments.isEmpty()) {
        queueMoves(m_ledger, *m_settings, atWork);
    }
    if (m_settings->bmc.rotateAfter > 0s) {
        queueRotations(m_ledger, *m_settings, atWork);
    }
    advancePlans(m_ledger, *m_settings);
    m_nextWindow = advanceCampaigns(m_ledger, *m_settings);
    // A switch's sessions come up when its peer is configured, which its own reading cannot have shown.
    const bool isFabricNew = std::ranges::any_of(m_ledger.fleet().switches, [this](const auto &state) {
        const Action *change = m_ledger.fleet().latestOfKind(state->id, ActionKind::ConfigureSwitch);
        return change != nullptr && change->endedAt >= m_reviewedAt;
    });
    for (const SystemSetting &system : m_settings->systems) {
        if (Turn &turn = m_turns[system.name];
            hasChanged && !turn.hasFailed &&
            (choreOf(system.kind).followsChanges || (isFabricNew && system.isForSwitches()))) {
            turn.dueAt = {};
            turn.isAwaited = true;
        }
    }
    m_reviewedAt = m_ledger.now();
    m_seenEvents = m_ledger.eventCount();
}

void Steward::takeRequests() {
    QList<Action> asked;
    for (const Action *action : m_ledger.fleet().openActions()) {
        if (isChore(action->kind) && !m_requests.contains(action->id)) {
            asked.append(*action);
        }
    }
    for (const Action &action : std::as_const(asked)) {
        Request request;
        for (const SystemSetting &system : m_settings->systems) {
            const QStringList wanted = action.argument.split(u',', Qt::SkipEmptyParts);
            if (action.kind == ActionKind::SyncSystems &&
                (wanted.isEmpty() || wanted.contains(system.name) || wanted.contains(nameOf(system.kind))) &&
                (action.siteId.isEmpty() || system.serves(m_ledger.fleet().sites.value(action.siteId).name))) {
                request.systems.append(system.name);
            }
        }
        Ruling ruling = Guards(m_ledger.fleet(), *m_settings, m_ledger.now()).judge(action);
        if (ruling.allows() &&
            (action.kind == ActionKind::Sweep ? action.siteId.isEmpty() : request.systems.isEmpty())) {
            ruling = {Verdict::Refuse, Guard::State, Tr::tr("No such system is set up."),
                      Tr::tr("Add it under Settings, and retry.")};
        }
        if (!ruling.allows()) {
            holdBack(m_ledger, action, ruling);
            continue;
        }
        for (const QString &name : std::as_const(request.systems)) {
            m_turns[name].dueAt = {};
        }
        m_requests.insert(action.id, request);
        if (action.kind == ActionKind::Sweep) {
            ready({}, action);
        }
    }
}

void Steward::ready(const SystemSetting &system, const Action &sweep) {
    const auto chore = std::make_shared<ChoreContext>(
        ChoreContext{m_services, m_settings, system, m_ledger.fleet(), m_stop.get_token(), sweep});
    for (auto request = m_requests.begin(); request != m_requests.end(); ++request) {
        if (request.key() == sweep.id || request->systems.contains(system.name)) {
            chore->requestIds.append(request.key());
        }
    }
    if (sweep.id.isEmpty()) {
        Turn &turn = m_turns[system.name];
        turn.isOut = true;
        turn.dueAt = Instant::max();
    }
    m_ready.push_back(chore);
}

void Steward::launch() {
    for (const auto &chore : std::exchange(m_ready, {})) {
        m_executor.run(Lane::Probe, [this, chore] {
            chore->outcome =
                (chore->sweep.id.isEmpty() ? choreOf(chore->system.kind).run : chores::discoverBySweep)(*chore);
            chore->fleet = {};
            m_returned.post(chore);
        });
    }
}

void Steward::collect() {
    for (const auto &chore : m_returned.takeAll()) {
        for (const auto &change : std::as_const(chore->changes)) {
            change(m_ledger);
        }
        answerRequests(*chore);
        if (!chore->sweep.id.isEmpty()) {
            continue;
        }
        noteStatus(m_ledger, *chore);
        Turn &turn = m_turns[chore->system.name];
        const Duration pause =
            chore->outcome ? intervalOf(chore->system) : std::min<Duration>(intervalOf(chore->system), 1min);
        turn.isOut = false;
        turn.hasFailed = !chore->outcome;
        turn.isAwaited = turn.isAwaited && turn.dueAt == Instant{};
        turn.dueAt = std::min(turn.dueAt, m_ledger.now() + pause);
    }
}

void Steward::answerRequests(const ChoreContext &chore) {
    for (const QString &id : chore.requestIds) {
        Request &request = m_requests[id];
        request.systems.removeAll(chore.system.name);
        const QString note = chore.system.name.isEmpty() || !chore.outcome ? QString() : chore.system.name + u':';
        request.notes << note << (chore.outcome ? *chore.outcome : chore.outcome.error().text())
                      << chore.warnings.value(0);
        request.hasFailed = request.hasFailed || !chore.outcome;
        if (!request.systems.isEmpty()) {
            continue;
        }
        const Request done = m_requests.take(id);
        if (Action action = m_ledger.fleet().actions().value(id); action.isOpen()) {
            action.failure = chore.outcome ? ErrorKind::Outage : chore.outcome.error().kind;
            action.failure = done.hasFailed ? action.failure : std::nullopt;
            m_ledger.finish(action, done.hasFailed ? ActionStatus::Failed : ActionStatus::Done,
                            joinFilled(done.notes, " "));
        }
    }
}

bool Steward::isAtRest() const {
    return !m_settings ||
           (!hasUnseenEvents() && std::ranges::none_of(m_settings->systems, [this](const SystemSetting &system) {
               return m_turns.value(system.name).isAwaited;
           }));
}

std::optional<Instant> Steward::nextWake() const {
    if (!m_hasDuties) {
        return std::nullopt;
    }
    auto next =
        earliest({m_nextWindow, m_reviewedAt + (hasUnseenEvents() ? m_settings->bmc.pollInterval : kQuietReview)});
    for (const SystemSetting &system : m_settings->systems) {
        const Turn turn = m_turns.value(system.name);
        next = turn.isOut ? next : earliest({next, std::max(turn.dueAt, m_ledger.now())});
    }
    return next;
}

} // namespace fleet
