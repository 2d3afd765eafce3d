#include "models/engine/Engine.h"

#include "models/burnin/TestBench.h"
#include "models/engine/Preconditions.h"
#include "models/engine/RecordActions.h"
#include "models/workflows/Catalogue.h"

#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

/// The settings in force, journalled whenever they change. They hold references to secrets, never secrets.
struct SettingsRecord {
    static constexpr const char *kRecordKind = "settings";

    QString id = "site.yaml";
    Settings settings;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("settings", self.settings);
    }
};

void holdBack(Ledger &m_ledger, Action action, const Ruling &ruling) {
    const bool isNews = action.status != ActionStatus::Waiting || action.guard != ruling.guard;
    action.guard = ruling.guard;
    if (ruling.verdict == Verdict::Refuse) {
        m_ledger.finish(action, ruling.guard == Guard::Expiry ? ActionStatus::Expired : ActionStatus::Refused,
                        ruling.cause, ruling.remedy);
    } else if (isNews) {
        action.status = ActionStatus::Waiting;
        action.cause = ruling.cause;
        action.remedy = ruling.remedy;
        m_ledger.record(action, "waiting", ruling.cause);
    }
    if (Site site = m_ledger.fleet().sites.value(action.siteId); ruling.guard == Guard::Breaker && !site.isBreakerTripped()) {
        site.breakerTrippedAt = m_ledger.now();
        m_ledger.begin("site.breaker-tripped", site.id, {}, action.actor, ruling.cause);
        m_ledger.put(site);
    }
}

void countDisruption(Ledger &m_ledger, const SettingsPointer &m_settings, const Action &action) {
    Site site = m_ledger.fleet().sites.value(action.siteId);
    const Instant now = m_ledger.now();
    site.disruptions.removeIf([&](Instant then) { return now - then >= m_settings->breaker.window; });
    site.disruptions.append(now);
    m_ledger.put(site);
}

} // namespace

struct Engine::Watching {};

Engine::Engine(const Services &services, Executor &executor, const std::function<void()> &wake)
    : m_services(services), m_ledger(services.store, services.clock),
      m_bench(std::make_unique<TestBench>(m_ledger, services, executor, wake)),
      m_runner(m_ledger, services, executor, *m_bench, wake), m_autoEnroller(services, executor, wake) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading the value of a failed Result throws.
Engine::~Engine() {
    std::ignore = stop();
}

Result<> Engine::load() {
    FLEET_TRY(m_ledger.load());
    return m_bench->load();
}

std::optional<Instant> Engine::nextWake() const {
    const auto runs = m_runner.nextWake();
    const auto tests = m_bench->nextWake();
    if (runs && tests) {
        return std::min(runs, tests);
    }
    return runs ? runs : tests;
}

Result<> Engine::startWatching() {
    return {};
}

Result<> Engine::stop() {
    m_autoEnroller.stop();
    m_bench->interrupt();
    const auto stopped = m_runner.stop();
    m_bench->stop();
    FLEET_TRY(stopped);
    return m_isBroken ? Result<>() : m_ledger.commit();
}

Result<> Engine::refreshSettings() {
    const auto loaded = m_services.settings.load();
    m_settingsProblem = loaded ? std::nullopt : std::optional(loaded.error());
    if (!loaded || *loaded == m_settings) {
        return {};
    }
    m_settings = *loaded;
    const SettingsRecord record{.settings = *m_settings};
    FLEET_ASSIGN(const QByteArray stored, m_services.store.record(SettingsRecord::kRecordKind, record.id));
    if ((stored.isEmpty() ? json::encode(SettingsRecord{}) : stored) != json::encode(record)) {
        m_ledger.begin("settings.changed", {}, {}, "file:site.yaml", Tr::tr("The settings changed."));
        m_ledger.put(record);
    }
    return {};
}

Result<> Engine::tick() {
    m_isBroken = true;
    FLEET_TRY(refreshSettings());
    FLEET_TRY(m_runner.collect());
    if (!m_settingsProblem) {
        FLEET_ASSIGN(const QList<Action> queued, m_services.store.outbox());
        std::optional<Guards> guards;
        for (const Action &intent : queued + m_autoEnroller.poll(fleet(), *m_settings)) {
            FLEET_TRY(take(intent, guards));
        }
        // Runs end first, so that what waited for their devices and budgets starts in this same tick.
        FLEET_TRY(m_runner.advance(m_settings, false));
        queueBurnIns();
        FLEET_TRY(admit());
        FLEET_TRY(m_bench->advance(m_settings));
        FLEET_TRY(m_runner.advance(m_settings, true));
    }
    FLEET_TRY(m_ledger.commit());
    m_isBroken = false;
    m_runner.launch();
    m_bench->launch();
    return {};
}

Result<> Engine::settle(const QStringList &intentIds) {
    m_isBroken = true;
    FLEET_TRY(refreshSettings());
    if (m_settingsProblem) {
        return *m_settingsProblem;
    }
    FLEET_ASSIGN(const QList<Action> queued, m_services.store.outbox());
    QSet<QString> wanted(intentIds.begin(), intentIds.end());
    for (const Action &intent : queued) { // A cancel needs the action that it is about.
        if (wanted.contains(intent.id) && intent.kind == ActionKind::Cancel) {
            wanted.insert(intent.argument);
        }
    }
    std::optional<Guards> guards;
    for (const Action &intent : queued) {
        if (wanted.contains(intent.id)) {
            FLEET_TRY(take(intent, guards));
        }
    }
    FLEET_TRY(m_runner.advance(m_settings, false));
    FLEET_TRY(m_ledger.commit());
    m_isBroken = false;
    return {};
}

Result<> Engine::abandonOpenActions(const QString &actor) {
    FLEET_ASSIGN(QList<Action> open, m_services.store.outbox());
    for (const Action &intent : std::as_const(open)) {
        m_ledger.takeFromOutbox(intent.id);
    }
    for (const Action *action : fleet().openActions()) {
        open.append(*action);
    }
    m_ledger.begin("store.confirmed", {}, {}, actor,
                   Tr::tr("The store was confirmed as the authority in its new place."));
    for (Action &action : open) {
        action.cancelledBy = actor;
        if (action.hasStarted()) {
            m_ledger.record(action, "cancelling", Tr::tr("The store has moved."));
        } else {
            m_ledger.finish(action, ActionStatus::Refused,
                            Tr::tr("It was asked for before the store was moved or restored."),
                            Tr::tr("Ask again if it is still wanted."));
        }
    }
    FLEET_TRY(m_runner.advance(m_settings, false));
    return m_ledger.commit();
}

Result<> Engine::take(const Action &intent, std::optional<Guards> &guards) {
    m_ledger.takeFromOutbox(intent.id);
    if (fleet().actions().find(intent.id) != nullptr) {
        return {};
    }
    // Only what an author may state is kept: an intent cannot arrive already approved or half run.
    Action action{.id = intent.id,
                  .kind = intent.kind,
                  .siteId = intent.siteId,
                  .deviceId = intent.deviceId,
                  .argument = intent.argument,
                  .actor = intent.actor,
                  .reason = intent.reason,
                  .createdAt = intent.createdAt,
                  .expiresAt = intent.expiresAt,
                  .seen = intent.seen};
    if (traitsOf(action.kind).reach != Reach::Records) {
        m_ledger.record(action, "queued", Tr::tr("Queued."));
        return {};
    }
    if (const QString &target = action.argument;
        action.kind == ActionKind::Cancel || action.kind == ActionKind::Approve) {
        action.siteId = fleet().actions().value(target).siteId;
    }
    if (!guards) {
        guards.emplace(fleet(), *m_settings, m_ledger.now());
    }
    if (const Ruling ruling = guards->judge(action); !ruling.allows()) {
        holdBack(m_ledger, action, ruling);
        return {};
    }
    const Device &device = fleet().devices().value(action.deviceId);
    if (bearsOnScheduling(action.kind) && m_settings->schedulerFor(fleet().siteOf(device).name, device) != nullptr) {
        // The hold is in force at once, whether or not the scheduler can be reached.
        FLEET_TRY(m_runner.start(action));
        m_ledger.update(changedDevice(fleet().devices().value(action.deviceId), action, m_ledger.now()));
        return {};
    }
    return applyRecordAction(m_ledger, action, *m_settings);
}

void Engine::queueBurnIns() {
    if (!m_settings->burnIn.isAutomatic) {
        return;
    }
    for (const Device *device : fleet().devicesAwaitingTests()) {
        const QString &site = fleet().siteOf(*device).name;
        if (canRunTests(*m_settings, site, *device) && !m_settings->policyAt(site).isReadOnly &&
            device->hold(HoldKind::Permit) == nullptr) {
            m_ledger.record(makeIntent({.kind = ActionKind::BurnIn, .actor = kBurnInRule}, device, m_ledger.now()),
                            "queued", Tr::tr("Queued."));
        }
    }
}

Result<> Engine::admit() {
    QList<Action> candidates;
    int room = m_settings->bmc.devicesAtOnce - m_runner.bulkRuns();
    for (const Action *action : fleet().openActions()) {
        if (!action->hasStarted() && (room > 0 || Runner::laneOf(action->kind) != Lane::Bulk)) {
            candidates.append(*action);
        }
    }
    if (candidates.isEmpty()) {
        return {};
    }

    // The guards count admissions themselves, so they read the fleet as it was before any.
    const FleetState before = fleet();
    Guards guards(before, *m_settings, m_ledger.now());
    for (Action &action : candidates) {
        const bool isBulk = Runner::laneOf(action.kind) == Lane::Bulk;
        if (isBulk && room <= 0) {
            continue;
        }
        if (const Ruling ruling = guards.judge(action); !ruling.allows()) {
            holdBack(m_ledger, action, ruling);
            continue;
        }
        room -= isBulk ? 1 : 0;
        guards.reserve(action);
        action.hasDisruptedService = Guards::disruptsService(action, before.devices().value(action.deviceId));
        FLEET_TRY(m_runner.start(action));
        if (action.hasDisruptedService) {
            countDisruption(m_ledger, m_settings, action);
        }
    }
    return {};
}

bool Engine::isIdle() const {
    return !m_autoEnroller.isInFirstRound() && fleet().isIdle();
}

} // namespace fleet
