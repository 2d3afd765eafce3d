#pragma once

#include "models/burnin/BatchRecords.h"
#include "models/burnin/RackMeters.h"
#include "models/burnin/TrialWatch.h"

#include <map>

namespace fleet {

/// One open batch in the engine: it asks assess() what to do, and journals trials and sheets. It does no I/O itself.
class BatchRun {
public:
    BatchRun(Ledger &ledger, BatchRecords records);

    [[nodiscard]] const TestBatch &batch() const { return m_records.batch; }
    [[nodiscard]] bool canTake(const Device &device, const Plan &plan) const;
    [[nodiscard]] bool has(const Action &action) const;
    void join(TestSheet sheet, const QString &actor);
    void seal();

    /// Journals what a look at a trial has shown.
    void take(const TrialOrder &order, const Result<TrialNews> &news, const TrialWatch::Moment &moment);
    void takeRemoval(const TrialOrder &order, const Result<> &outcome, const TrialWatch::Moment &moment);
    /// Drops the trials of nodes that have stopped, closes their sheets, and journals the trials that are due.
    void advance();

    /// The trials to look at, or to remove, now. Each counts as in flight from here on.
    std::vector<TrialOrder> dueOrders(const Services &services, const SettingsPointer &settings);
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] RackMeters::Loads loads() const;
    [[nodiscard]] std::shared_ptr<const TestProgress> progressOf(const QString &deviceId) const;
    void interrupt();

private:
    [[nodiscard]] const Trial &trial(const QString &id) const { return m_records.trials[m_trialRows.value(id)]; }
    [[nodiscard]] const TestSheet &sheet(const QString &deviceId) const {
        return m_assessed.sheets[m_sheetRows.value(deviceId)];
    }
    [[nodiscard]] bool isLeaving(const QString &deviceId) const;
    [[nodiscard]] QSet<QString> busyNodes() const;
    void put(const Trial &trial, const QString &kind, const QString &text);
    void put(const TestSheet &sheet, const QString &text);
    void noteWithdrawals();
    void dropTrials();
    void keepSheets();

    Ledger &m_ledger;
    BatchRecords m_records;
    Assessment m_assessed;
    bool m_isStale = true;
    QHash<QString, qsizetype> m_trialRows;
    QHash<QString, qsizetype> m_sheetRows;
    /// By trial, from its start until its jobs have been removed. Its nodes take no other trial meanwhile.
    std::map<QString, TrialWatch> m_watches;
};

/// It is a burn-in at a step that waits on its batch, and has not been cancelled.
bool isUnderTest(const Action &action);

} // namespace fleet
