#include "models/engine/Engine.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/TestBench.h"
#include "models/custody/CustodyRules.h"
#include "models/engine/Admission.h"
#include "models/engine/Preconditions.h"
#include "models/engine/RecordActions.h"
#include "models/engine/Rulebook.h"
#include "models/floor/Facts.h"
#include "models/health/Warden.h"
#include "models/health/Watcher.h"
#include "models/standup/Steward.h"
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

std::optional<Instant> endOfNextPause(const Automation &automation, Instant now) {
    std::optional<Instant> first;
    for (const RackPause &pause : automation.racks) {
        first = pause.until > now ? earliest({first, pause.until}) : first;
    }
    return first;
}

/// Carries out an action that changes records. With a scheduler to tell, it is a run.
Result<> startRecordAction(Ledger &ledger, Runner &runner, Action action, const Settings &settings) {
    const Device &device = ledger.fleet().devices().value(action.deviceId);
    if (action.kind == ActionKind::Retire) {
        action.facts = {{fact::kResult, sanitisationAtRetirement(device, action.argument).text}};
    }
    if (!bearsOnScheduling(action.kind) ||
        settings.schedulerFor(ledger.fleet().siteOf(device).name, device) == nullptr) {
        return applyRecordAction(ledger, action, settings);
    }
    // The hold is in force at once, whether or not the scheduler can be reached.
    FLEET_TRY(runner.start(action, settings));
    changeRecords(ledger, action, settings);
    return {};
}

} // namespace

struct Engine::Watching {
    Executor &executor;
    std::function<void()> wake;
    Warden warden;
    Rulebook rulebook;
    std::unique_ptr<Watcher> watcher; ///< None in an engine that only finishes actions.

    Result<> advance(Ledger &ledger, const Services &services, const SettingsPointer &settings) {
        FLEET_TRY(rulebook.refresh(ledger, services.settings));
        return watcher ? watcher->advance(settings, rulebook.rules())
                       : warden.advance(settings, rulebook.rules(), nullptr);
    }
};

Engine::Engine(const Services &services, Executor &executor, const std::function<void()> &wake)
    : m_services(services), m_ledger(services.store, services.clock),
      m_bench(std::make_unique<TestBench>(m_ledger, services, executor, wake)),
      m_runner(m_ledger, services, executor, *m_bench, wake), m_autoEnroller(services, executor, wake),
      m_steward(std::make_unique<Steward>(m_ledger, services, executor, wake)),
      m_watching(std::make_unique<Watching>(Watching{executor, wake, Warden(m_ledger)})) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only reading the value of a failed Result throws.
Engine::~Engine() {
    std::ignore = stop();
}

Result<> Engine::load() {
    FLEET_TRY(m_ledger.load());
    return m_bench->load();
}

std::optional<Instant> Engine::nextWake() const {
    if (m_settingsProblem) { // No timer can be served.
        return std::nullopt;
    }
    const auto &watcher = m_watching->watcher;
    return earliest({m_runner.nextWake(), m_steward->nextWake(), m_bench->nextWake(),
                     endOfNextPause(fleet().automation, m_ledger.now()), m_watching->warden.nextWake(),
                     watcher ? watcher->nextWake() : std::nullopt});
}

Result<> Engine::startWatching() {
    if (const Instant last = fleet().watchedAt(); last != Instant{} && !fleet().isWatchedAt(m_ledger.now())) {
        m_ledger.begin("watch.resumed", {}, {}, "rule:watch",
                       Tr::tr("Nothing has watched the fleet since %1.").arg(localTimeText(last)));
        m_ledger.put(BlindSpell{number(last.time_since_epoch().count()), last, m_ledger.now()});
    }
    m_watching->watcher =
        std::make_unique<Watcher>(m_ledger, m_watching->warden, m_services, m_watching->executor, m_watching->wake);
    return m_watching->watcher->load();
}

SignalSink &Engine::sink() const {
    return m_watching->watcher->sink();
}

Result<> Engine::stop() {
    const auto &watcher = m_watching->watcher;
    m_autoEnroller.stop();
    m_steward->interrupt();
    m_bench->interrupt();
    if (watcher) {
        watcher->interrupt();
    }
    const auto stopped = m_runner.stop();
    m_bench->stop();
    if (watcher) {
        watcher->stop();
    }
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
        QSet<QString> cancelled; // While they waited, as for a satellite that was cut off.
        for (const Action &intent : queued) {
            cancelled.insert(intent.kind == ActionKind::Cancel ? intent.argument : QString());
        }
        for (const Action &intent : queued + m_autoEnroller.poll(fleet(), *m_settings)) {
            FLEET_TRY(take(intent, guards, cancelled.contains(intent.id)));
        }
        // Runs end first, so that what waited for their devices and budgets starts in this same tick.
        FLEET_TRY(m_runner.advance(m_settings, false));
        FLEET_TRY(m_watching->advance(m_ledger, m_services, m_settings));
        queueBurnIns();
        m_steward->advance(m_settings);
        FLEET_TRY(admit());
        FLEET_TRY(m_bench->advance(m_settings));
        FLEET_TRY(m_runner.advance(m_settings, true));
    }
    FLEET_TRY(m_ledger.commit());
    m_isBroken = false;
    FLEET_TRY(m_runner.launch());
    m_bench->launch();
    m_steward->launch();
    if (m_watching->watcher && !m_settingsProblem) {
        m_watching->watcher->launch();
    }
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
            m_ledger.finish(
                action, ActionStatus::Refused, Tr::tr("It was asked for before the store was moved or restored."),
                Tr::tr("It may have been carried out since that copy was made. Look before you ask again."));
        }
    }
    FLEET_TRY(m_runner.advance(m_settings, false));
    return m_ledger.commit();
}

Result<> Engine::take(const Action &intent, std::optional<Guards> &guards, bool awaitsCancel) {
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
                  .seen = intent.seen,
                  .facts = intent.facts,
                  .approvalNeed = intent.approvalNeed};
    if (!intent.isOpen() && intent.status != ActionStatus::Done) { // Its author withdrew it, or the hub refused it.
        action.guard = intent.guard;
        action.cancelledBy = intent.cancelledBy;
        m_ledger.finish(action, intent.status, intent.cause, intent.remedy);
        return {};
    }
    if (isAboutIncident(action.kind)) {
        action.incidentId = intent.incidentId;
        action.siteId = fleet().incidents().value(action.incidentId).siteId;
    }
    if (traitsOf(action.kind).reach != Reach::Records || (awaitsCancel && traitsOf(action.kind).isOffered)) {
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
    return startRecordAction(m_ledger, m_runner, action, *m_settings);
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
    return admitQueued(m_ledger, *m_settings, m_settings->bmc.devicesAtOnce - m_runner.bulkRuns(),
                       [this](const Action &action) {
                           return traitsOf(action.kind).reach == Reach::Records
                                      ? startRecordAction(m_ledger, m_runner, action, *m_settings)
                                      : m_runner.start(action, *m_settings);
                       });
}

bool Engine::isIdle() const {
    return !m_autoEnroller.isInFirstRound() && m_steward->isAtRest() && fleet().isIdle() &&
           !m_watching->warden.hasNews();
}

} // namespace fleet
