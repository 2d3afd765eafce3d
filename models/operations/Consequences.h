#pragma once

#include "models/engine/Guards.h"
#include "models/operations/SchedulerQueries.h"
#include "models/views/Badge.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// What a request would cost beyond its own devices. Those that the guards refuse are left out of it.
class Consequences {
public:
    struct Domain {
        QString name;
        int nodes = 0;
        int nodesOut = 0; ///< Already held or out of service, and not among ours.
        int nodesLost = 0;
        /// None unless every node's GPUs have been counted.
        std::optional<int> gpus = 0;
        std::optional<int> gpusLost = 0;
    };

    /// A budget, or a site's circuit breaker.
    struct Limit {
        BudgetUse use;
        int asked = 0;

        /// Once all that fit have started.
        [[nodiscard]] int after() const { return std::max(use.used, std::min(use.limit, use.used + asked)); }
        [[nodiscard]] int leftOver() const { return use.used + asked - after(); }
    };

    struct Topic {
        QString title;
        QList<Badge> lines;
    };

    /// `work` lacks the devices whose schedulers have not yet answered.
    Consequences(Snapshot snapshot, QList<PreviewRow> rows, WorkByDevice work);

    [[nodiscard]] QList<Limit> budgetsOf(const Device &device) const;
    /// What spares the running work, where there is or may be some.
    [[nodiscard]] std::optional<ActionKind> gentlerKind() const;
    /// All of it in words. A long list is cut, and says how much is left out.
    [[nodiscard]] QList<Topic> topics() const;

private:
    void countDomains();
    void countLimits();
    [[nodiscard]] QList<Badge> guardLines() const;
    [[nodiscard]] QList<Badge> tenantLines() const;
    [[nodiscard]] QList<Badge> jobLines() const;
    [[nodiscard]] QList<Badge> domainLines() const;
    [[nodiscard]] QList<Badge> budgetLines() const;
    [[nodiscard]] QList<Badge> gentlerLines() const;
    [[nodiscard]] QString namesOf(const QList<const Device *> &devices) const;

    Snapshot m_snapshot;
    QList<PreviewRow> m_rows;
    WorkByDevice m_work;
    ActionKind m_kind;
    QList<const Device *> m_targets;
    QMap<QString, Domain> m_domains;
    QList<Limit> m_budgets;
    QHash<QString, QList<qsizetype>> m_budgetRowsByDevice;
    QMap<QString, Limit> m_breakers;
};

} // namespace fleet
