#pragma once

#include "models/fleet/FleetState.h"

#include <QSet>

namespace fleet {

enum class Verdict { Run, Wait, Refuse };
std::span<const EnumEntry<Verdict>> entriesOf(Verdict tag);

struct Ruling {
    Verdict verdict = Verdict::Run;
    Guard guard = Guard::None;
    QString cause;
    QString remedy;

    [[nodiscard]] bool allows() const { return verdict == Verdict::Run; }
};

/// How many devices in service are being disrupted in a rack, an NVLink domain or a cluster.
struct BudgetUse {
    QString key;
    QString name; ///< "rack A03".
    int limit = 0;
    int used = 0;
};

/// Decides whether actions may start, whoever asks. It only reads, so the same object gives the preview.
class Guards {
public:
    Guards(const FleetState &fleet, const Settings &settings, Instant now);

    [[nodiscard]] Ruling judge(const Action &action) const;
    /// Counts an admitted action against its device, its budgets and the breaker, for the judgements that follow.
    void reserve(const Action &action);

    /// For a run that has begun, before each write. Its device and budgets are already reserved.
    static Ruling recheck(const Action &action, const FleetState &fleet, const Settings &settings);
    /// True if the action counts against budgets.
    static bool disruptsService(const Action &action, const Device &device);

    /// With what has been reserved so far.
    [[nodiscard]] QList<BudgetUse> budgetsOf(const Device &device) const;

    /// What each guard that lets the action start has to say, for its grounds.
    [[nodiscard]] QStringList account(const Action &action) const;
    /// True if it counts towards the breaker's limit. An incident counts once, with its cordon.
    static bool countsForBreaker(const Action &action, const Device &device);
    /// Whether automation may start or go on with the action while the switch is as it is.
    static Ruling checkSwitch(const Action &action, const FleetState &fleet, Instant now);

private:
    void occupy(const Action &action);
    [[nodiscard]] Ruling checkOthers(const Action &action) const;
    void spend(const Device &device);
    [[nodiscard]] int recentDisruptions(const Site &site) const;
    [[nodiscard]] int mostOutAt(const Site &site) const;
    [[nodiscard]] Ruling checkBudgets(const Action &action, const Device &device) const;
    [[nodiscard]] Ruling checkBreaker(const Action &action, const Device &device) const;
    [[nodiscard]] Ruling checkLimits(const Action &action, const Device &device) const;

    const FleetState &m_fleet;
    const Settings &m_settings;
    Instant m_now;
    QHash<QString, Action> m_runOnDevice;
    QHash<QString, Action> m_longRunOnDevice;
    QHash<QString, Action> m_moveOnDevice;
    QHash<std::pair<QString, int>, Action> m_firstOfKind;
    QHash<QString, int> m_spent;
    QHash<QString, int> m_newDisruptions;
    QSet<QString> m_spenders;
    QHash<QString, int> m_outBySite;
    mutable QHash<QString, int> m_serversBySite;
};

struct PreviewRow {
    Action intent;
    Ruling ruling;
};

/// What would happen to each device if the request were submitted now, in this order.
QList<PreviewRow> preview(const FleetState &fleet, const Settings &settings, const ActionRequest &request,
                          const QStringList &deviceIds, Instant now);

} // namespace fleet
