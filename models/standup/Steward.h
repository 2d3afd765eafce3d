#pragma once

#include "models/engine/Executor.h"
#include "models/engine/Ledger.h"
#include "models/engine/Mailbox.h"
#include "models/engine/Step.h"

namespace fleet {

struct ChoreContext;

/// Keeps other systems in step with the fleet, and asks for what plans, campaigns and schedules call for.
/// All its functions belong to the engine's thread.
class Steward {
public:
    Steward(Ledger &ledger, const Services &services, Executor &executor, std::function<void()> wake);

    /// Journals what chores have found, queues actions, and readies the chores that are due.
    void advance(const SettingsPointer &settings);
    /// Call it only after a commit.
    void launch();
    void interrupt() { m_stop.request_stop(); }

    /// No chore is out, and it has looked at every change.
    [[nodiscard]] bool isAtRest() const;
    [[nodiscard]] std::optional<Instant> nextWake() const;

private:
    struct Turn {
        Instant dueAt;
        bool isOut = false;
        bool hasFailed = false;
        bool isAwaited = true; ///< Its round follows a start or a change, and not just the clock.
    };

    void collect();
    void takeRequests();
    void answerRequests(const ChoreContext &chore);
    void review();
    void ready(const SystemSetting &system, const Action &sweep = {});
    [[nodiscard]] bool hasUnseenEvents() const { return m_hasDuties && m_seenEvents != m_ledger.eventCount(); }

    Ledger &m_ledger;
    Services m_services;
    Executor &m_executor;
    SettingsPointer m_settings;
    Mailbox<std::shared_ptr<ChoreContext>> m_returned;
    std::vector<std::shared_ptr<ChoreContext>> m_ready;
    QHash<QString, Turn> m_turns;
    /// A person's request for a round, the systems that have yet to make one, and what went wrong so far.
    struct Request {
        QStringList systems;
        QStringList notes;
        bool hasFailed = false;
    };
    QHash<QString, Request> m_requests;
    bool m_hasDuties = false;
    qint64 m_seenEvents = -1;
    Instant m_reviewedAt;
    std::optional<Instant> m_nextWindow;
    std::stop_source m_stop;
};

} // namespace fleet
