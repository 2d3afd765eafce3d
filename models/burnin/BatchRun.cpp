#include "models/burnin/BatchRun.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/workflows/Catalogue.h"

#include <algorithm>

namespace fleet {
namespace {

constexpr int kMaxNodes = 1024;

/// The result of a shared test is stored once it is settled, since it cannot be worked out again after a node has left.
bool hasNewSharedResult(const TestSheet &assessed, const TestSheet &stored, const Plan &plan) {
    return std::ranges::any_of(plan.tests, [&](const PlannedTest &test) {
        const TestResult *now = assessed.result(test.name);
        const TestResult *before = stored.result(test.name);
        return test.scope != TestScope::Node && now != nullptr && now->isSettled &&
               now->state != TestState::NotNeeded && !now->isCarried && (before == nullptr || !before->isSettled);
    });
}

} // namespace

bool isUnderTest(const Action &action) {
    const StepRecord *step = action.currentStep();
    return action.kind == ActionKind::BurnIn && action.isOpen() && action.cancelledBy.isEmpty() && step != nullptr &&
           (step->id == u"validate" || step->id == u"burn-in");
}

BatchRun::BatchRun(Ledger &ledger, BatchRecords records) : m_ledger(ledger), m_records(std::move(records)) {
    for (qsizetype row = 0; row < m_records.sheets.size(); ++row) {
        m_sheetRows.insert(m_records.sheets[row].deviceId, row);
    }
    // That jobs have been removed is not journalled, so each node's last trial is removed once more.
    TextMap lastTrials;
    for (qsizetype row = 0; row < m_records.trials.size(); ++row) {
        const Trial &known = m_records.trials[row];
        m_trialRows.insert(known.id, row);
        for (const QString &id : known.deviceIds) {
            lastTrials.insert(id, m_records.sheets[m_sheetRows.value(id)].isOver() ? QString() : known.id);
        }
    }
    for (const QString &id : std::as_const(lastTrials)) {
        if (!id.isEmpty()) {
            m_watches[id].hasRun = false;
        }
    }
}

bool BatchRun::canTake(const Device &device, const Plan &plan) const {
    return !batch().isSealed() && batch().siteId == device.siteId && m_sheetRows.size() < kMaxNodes &&
           !m_sheetRows.contains(device.id) && batch().plan == plan;
}

void BatchRun::join(TestSheet sheet, const QString &actor) {
    sheet.id = batch().id + u'/' + sheet.deviceId;
    Device device = m_ledger.fleet().devices().value(sheet.deviceId);
    device.testSheetId = sheet.id;
    ++m_records.batch.nodes;
    m_ledger.begin("test.joined", device.siteId, device.id, actor,
                   Tr::tr("Joined the batch %1, with the plan %2.").arg(shortId(batch().id), batch().plan.name));
    m_ledger.put(sheet);
    m_ledger.put(batch());
    m_ledger.update(device);
    m_sheetRows.insert(sheet.deviceId, m_records.sheets.size());
    m_records.sheets.append(sheet);
    m_isStale = true;
}

void BatchRun::seal() {
    m_records.batch.sealedAt = m_ledger.now();
    m_ledger.begin("test.sealed", batch().siteId, {}, kBurnInRule, Tr::tr("The batch is complete."));
    m_ledger.put(batch());
    m_isStale = true;
}

void BatchRun::put(const Trial &trial, const QString &kind, const QString &text) {
    m_ledger.begin("test." + kind, batch().siteId, trial.deviceIds.first(), kBurnInRule,
                   Tr::tr("%1: %2").arg(batch().plan.test(trial.test)->label(), text));
    m_ledger.put(trial);
    if (!m_trialRows.contains(trial.id)) {
        m_trialRows.insert(trial.id, m_records.trials.size());
        m_records.trials.emplace_back();
    }
    m_records.trials[m_trialRows.value(trial.id)] = trial;
    m_isStale = true;
}

void BatchRun::put(const TestSheet &sheet, const QString &text) {
    m_ledger.begin("test.recorded", batch().siteId, sheet.deviceId, kBurnInRule, text);
    m_ledger.put(sheet);
    m_records.sheets[m_sheetRows.value(sheet.deviceId)] = sheet;
    m_isStale = true;
}

void BatchRun::take(const TrialOrder &order, const Result<TrialNews> &news, const TrialWatch::Moment &moment) {
    TrialWatch &watch = m_watches[order.trial.id];
    watch.isInFlight = false;
    if (trial(order.trial.id).status != TrialStatus::Running || news.failedWith(ErrorKind::Cancelled)) {
        watch.isNew = false;
        return;
    }
    const Trial after = watch.take(order, news, moment);
    if (after.status == TrialStatus::Judged) {
        put(after, "judged",
            joinFilled({labelOf(verdictOf(after.findings)) + u'.', after.findings.value(0).text}, " "));
        if (news && !news->evidence.isEmpty()) {
            m_ledger.setLocalValue(outputKey(after.id), news->evidence);
        }
    } else if (after.note != order.trial.note) {
        put(after, "waiting", after.note.isEmpty() ? Tr::tr("Running.") : after.note);
    }
}

void BatchRun::takeRemoval(const TrialOrder &order, const Result<> &outcome, const TrialWatch::Moment &moment) {
    TrialWatch &watch = m_watches[order.trial.id];
    watch.isInFlight = false;
    const bool areAllLeaving =
        std::ranges::all_of(order.trial.deviceIds, [this](const QString &id) { return isLeaving(id); });
    if (!watch.shouldRemoveAgain(outcome, areAllLeaving, moment)) {
        m_watches.erase(order.trial.id);
    }
}

bool BatchRun::isLeaving(const QString &deviceId) const {
    return sheet(deviceId).isWithdrawn || sheet(deviceId).isDecided();
}

QSet<QString> BatchRun::busyNodes() const {
    QSet<QString> busy;
    for (const auto &[id, watch] : m_watches) {
        busy.unite({trial(id).deviceIds.begin(), trial(id).deviceIds.end()});
    }
    return busy;
}

void BatchRun::noteWithdrawals() {
    for (TestSheet &stored : m_records.sheets) {
        if (!stored.isOver() && !stored.isWithdrawn &&
            !isUnderTest(m_ledger.fleet().actions().value(stored.actionId))) {
            stored.isWithdrawn = m_isStale = true;
        }
    }
}

void BatchRun::dropTrials() {
    for (auto &[id, watch] : m_watches) {
        Trial running = trial(id);
        if (running.status == TrialStatus::Running &&
            std::ranges::any_of(running.deviceIds, [this](const QString &node) { return isLeaving(node); })) {
            running.status = TrialStatus::Dropped;
            running.endedAt = m_ledger.now();
            watch.dueAt = {};
            put(running, "dropped", Tr::tr("Ended early."));
        }
    }
}

void BatchRun::keepSheets() {
    const QSet<QString> busy = busyNodes();
    for (qsizetype row = 0; row < m_assessed.sheets.size(); ++row) {
        const TestSheet &assessed = m_assessed.sheets.at(row);
        if (assessed.isOver()) {
            continue;
        }
        if (isLeaving(assessed.deviceId) && !busy.contains(assessed.deviceId)) {
            TestSheet closed = assessed;
            closed.endedAt = m_ledger.now();
            m_records.batch.passed += closed.hasPassed() ? 1 : 0;
            m_records.batch.failed += closed.verdict() == TestVerdict::Fail ? 1 : 0;
            put(closed, Tr::tr("Its tests have ended: %1.").arg(labelOf(closed.verdict())));
            if (batch().isSealed() && std::ranges::all_of(m_records.sheets, &TestSheet::isOver)) {
                m_records.batch.endedAt = m_ledger.now();
            }
            m_ledger.put(batch());
        } else if (hasNewSharedResult(assessed, m_records.sheets.at(row), batch().plan)) {
            TestSheet shared = assessed;
            shared.results.removeIf([this](const TestResult &result) {
                return !result.isSettled || batch().plan.test(result.test)->scope == TestScope::Node;
            });
            put(shared, Tr::tr("A test that it shares with other nodes has been settled."));
        }
    }
}

void BatchRun::advance() {
    noteWithdrawals();
    while (std::exchange(m_isStale, false)) {
        m_assessed = assess(batch(), m_records.sheets, m_records.trials);
        dropTrials();
        keepSheets();
    }
    // Removing a trial's jobs changes no record, and may be all that a sheet or the next trial was waiting for.
    keepSheets();
    if (m_isStale) {
        m_assessed = assess(batch(), m_records.sheets, m_records.trials);
    }
    const QSet<QString> busy = busyNodes();
    for (const TrialRequest &request : std::exchange(m_assessed.requests, {})) {
        if (std::ranges::any_of(request.deviceIds, [&busy](const QString &id) { return busy.contains(id); })) {
            m_assessed.requests.append(request);
            continue;
        }
        const Trial fresh{.id = batch().id + u'/' + newId(),
                          .test = request.test,
                          .purpose = request.purpose,
                          .deviceIds = request.deviceIds,
                          .subjectId = request.subjectId,
                          .startedAt = m_ledger.now()};
        put(fresh, "started",
            fresh.deviceIds.size() == 1 ? Tr::tr("Started.")
                                        : Tr::tr("Started on %1 nodes.").arg(fresh.deviceIds.size()));
        m_watches[fresh.id].isNew = true;
    }
    if (batch().isSealed() && !batch().isOver() && std::ranges::all_of(m_records.sheets, &TestSheet::isOver)) {
        m_records.batch.endedAt = m_ledger.now();
        m_ledger.begin("test.ended", batch().siteId, {}, kBurnInRule, Tr::tr("The batch has ended."));
        m_ledger.put(batch());
    }
}

std::vector<TrialOrder> BatchRun::dueOrders(const Services &services, const SettingsPointer &settings) {
    std::vector<TrialOrder> orders;
    const FleetState &fleet = m_ledger.fleet();
    for (auto &[id, watch] : m_watches) {
        if (watch.isInFlight || watch.dueAt > m_ledger.now()) {
            continue;
        }
        watch.isInFlight = true;
        TrialOrder order{.services = services,
                         .settings = settings,
                         .trial = trial(id),
                         .test = *batch().plan.test(trial(id).test),
                         .stop = watch.stop.get_token(),
                         .isNew = watch.isNew,
                         .hasRun = watch.hasRun};
        for (const QString &deviceId : std::as_const(order.trial.deviceIds)) {
            order.nodes.append(sheet(deviceId));
        }
        const Device &device = fleet.devices().value(order.trial.deviceIds.first());
        const Profile *profile = settings->profileFor(device, fleet.typeOf(device));
        order.expected = {profile != nullptr ? *profile : Profile{}, device.serial, device.observed.gpuCount};
        orders.push_back(std::move(order));
    }
    return orders;
}

std::optional<Instant> BatchRun::nextWake() const {
    std::optional<Instant> next;
    for (const auto &[id, watch] : m_watches) {
        if (!watch.isInFlight) {
            next = std::min(watch.dueAt, next.value_or(watch.dueAt));
        }
    }
    return next;
}

RackMeters::Loads BatchRun::loads() const {
    RackMeters::Loads loads;
    for (const auto &[id, watch] : m_watches) {
        if (const Trial &one = trial(id); one.status == TrialStatus::Running && batch().plan.test(one.test)->thermal) {
            loads.append({sheet(one.deviceIds.first()).rackId, batch().id});
        }
    }
    return loads;
}

bool BatchRun::has(const Action &action) const {
    const qsizetype row = m_sheetRows.value(action.deviceId, -1);
    return row >= 0 && m_records.sheets[row].actionId == action.id;
}

std::shared_ptr<const TestProgress> BatchRun::progressOf(const QString &deviceId) const {
    const qsizetype row = m_sheetRows.value(deviceId);
    return std::make_shared<TestProgress>(
        TestProgress{batch().plan, m_assessed.sheets.value(row, m_records.sheets[row])});
}

void BatchRun::interrupt() {
    for (auto &[id, watch] : m_watches) {
        watch.stop.request_stop();
    }
}

} // namespace fleet
