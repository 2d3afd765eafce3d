#include "models/burnin/TestBench.h"

#include "models/base/Ids.h"

#include <algorithm>

namespace fleet {

Result<Plan> planFor(const Services &services, const Settings &settings, const Action &action, const Device &device) {
    if (action.argument != Plan::kFailedOnly) {
        return services.settings.plan(action.argument.isEmpty() ? settings.burnIn.plan : action.argument);
    }
    FLEET_ASSIGN(const QByteArray last, services.store.record(TestBatch::kRecordKind, batchIdOf(device.testSheetId)));
    return services.settings.plan(json::decodeBytes<TestBatch>(last).plan.name);
}

QString testSchedulerOf(const Settings &settings, const QString &siteName, const Device &device) {
    const SchedulerSetting *scheduler = settings.schedulerFor(siteName, device);
    return scheduler != nullptr && settings.burnIn.route == TestRoute::Scheduler ? scheduler->name : QString();
}

TestBench::TestBench(Ledger &ledger, const Services &services, Executor &executor, const std::function<void()> &wake)
    : m_ledger(ledger), m_services(services), m_executor(executor), m_returned(wake),
      m_meters(ledger, services, executor, wake) {}

Result<> TestBench::load() {
    for (const auto &batch : m_ledger.fleet().batches) {
        if (!batch->isOver()) {
            FLEET_ASSIGN(const BatchRecords records, BatchRecords::load(m_services.store, *batch));
            m_runs.try_emplace(batch->id, m_ledger, records);
        }
    }
    return {};
}

void TestBench::collect(const BurnInSettings &settings) {
    for (const auto &[order, news, removal] : m_returned.takeAll()) {
        BatchRun &run = m_runs.at(batchIdOf(order.trial.id));
        if (order.trial.status != TrialStatus::Running) {
            run.takeRemoval(order, removal, {m_ledger.now(), m_lastAnswerAt, settings});
            continue;
        }
        if (news && (news->status.state == JobState::Running || news->status.state == JobState::Ended)) {
            m_lastAnswerAt = m_ledger.now();
        }
        run.take(order, news, {m_ledger.now(), m_lastAnswerAt, settings});
    }
}

Result<> TestBench::join(const Action &action, const Plan &plan, const Settings &settings) {
    const FleetState &fleet = m_ledger.fleet();
    const Device &device = fleet.devices().value(action.deviceId);
    FLEET_ASSIGN(const TestSheet last, storedSheet(m_services.store, device.testSheetId));
    if (last.actionId == action.id) { // Its batch has ended, and its step has yet to hear.
        return {};
    }
    const TestSheet sheet{.actionId = action.id,
                          .deviceId = device.id,
                          .name = device.label(),
                          .hostAddress = settings.hostAddressOf(device),
                          .scheduler = testSchedulerOf(settings, fleet.siteOf(device).name, device),
                          .rackId = device.place.rackId,
                          .cluster = device.cluster,
                          .typeId = device.typeId,
                          .earlier = inheritance(last, fleet.batches.value(batchIdOf(last.id)).plan, plan,
                                                 action.argument == Plan::kFailedOnly)};
    auto run = std::ranges::find_if(m_runs, [&](const auto &entry) { return entry.second.canTake(device, plan); });
    if (run == m_runs.end()) {
        const TestBatch batch{.id = newId(),
                              .siteId = device.siteId,
                              .plan = plan,
                              .attempts = settings.burnIn.attempts,
                              .requiresPartners = settings.burnIn.requiresPartners,
                              .createdAt = m_ledger.now()};
        run = m_runs.try_emplace(batch.id, m_ledger, BatchRecords{batch}).first;
    }
    run->second.join(sheet, action.actor);
    return {};
}

Result<> TestBench::admit(const Settings &settings) {
    QList<Action> newcomers;
    QSet<QString> sitesExpectingMore;
    for (const Action *action : m_ledger.fleet().openActions()) {
        const auto isIn = [action](const auto &entry) { return entry.second.has(*action); };
        if ((action->kind != ActionKind::Enrol && action->kind != ActionKind::BurnIn) ||
            std::ranges::any_of(m_runs, isIn)) {
            continue;
        }
        if (isUnderTest(*action)) {
            newcomers.append(*action);
        } else if (action->status != ActionStatus::Waiting && action->cancelledBy.isEmpty() && !action->failure) {
            sitesExpectingMore.insert(action->siteId);
        }
    }
    QHash<QString, Result<Plan>> plans;
    for (const Action &action : std::as_const(newcomers)) {
        const Device &device = m_ledger.fleet().devices().value(action.deviceId);
        const QString key = action.argument == Plan::kFailedOnly ? batchIdOf(device.testSheetId) : action.argument;
        if (!plans.contains(key)) {
            plans.insert(key, planFor(m_services, settings, action, device));
        }
        if (const Result<Plan> &plan = plans[key]) { // Otherwise its step meets the same error, and reports it.
            FLEET_TRY(join(action, *plan, settings));
        }
    }
    m_nextSeal.reset();
    for (auto &[id, run] : m_runs) {
        const Instant latest = run.batch().createdAt + settings.burnIn.gather;
        if (run.batch().isSealed()) {
            continue;
        }
        if (m_ledger.now() >= latest || !sitesExpectingMore.contains(run.batch().siteId)) {
            run.seal();
        } else {
            m_nextSeal = std::min(latest, m_nextSeal.value_or(latest));
        }
    }
    return {};
}

Result<> TestBench::advance(const SettingsPointer &settings) {
    // A batch that has ended stays for one more tick, by which time its last sheets can be read from the store.
    std::erase_if(m_runs, [](const auto &entry) { return entry.second.batch().isOver(); });
    collect(settings->burnIn);
    FLEET_TRY(admit(*settings));
    RackMeters::Loads loads;
    for (auto &[id, run] : m_runs) {
        run.advance();
        std::ranges::move(run.dueOrders(m_services, settings), std::back_inserter(m_ready));
        loads += run.loads();
    }
    return m_meters.advance(loads, settings);
}

void TestBench::launch() {
    for (const TrialOrder &order : std::exchange(m_ready, {})) {
        m_executor.run(Lane::Tests, [this, order] {
            if (order.trial.status == TrialStatus::Running) {
                m_returned.post({order, lookAtTrial(order)});
            } else {
                m_returned.post({order, {}, removeTrialJobs(order)});
            }
        });
    }
}

void TestBench::interrupt() {
    m_meters.interrupt();
    for (auto &[id, run] : m_runs) {
        run.interrupt();
    }
}

void TestBench::stop() {
    m_meters.stop();
    m_returned.takeAll();
    m_ready.clear();
    m_runs.clear();
}

std::optional<Instant> TestBench::nextWake() const {
    std::optional<Instant> next = m_nextSeal;
    for (const auto &[id, run] : m_runs) {
        if (const auto due = run.nextWake()) {
            next = std::min(*due, next.value_or(*due));
        }
    }
    return next;
}

std::shared_ptr<const TestProgress> TestBench::progressOf(const Action &action) const {
    const auto run = std::ranges::find_if(m_runs, [&action](const auto &entry) { return entry.second.has(action); });
    return run == m_runs.end() ? nullptr : run->second.progressOf(action.deviceId);
}

} // namespace fleet
