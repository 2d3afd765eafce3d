#pragma once

#include "models/fleet/FleetState.h"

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

/// Decides whether actions may start, whoever asks. It only reads, so the same object gives the preview.
class Guards {
public:
    Guards(const FleetState &fleet, const Settings &settings, Instant now);

    [[nodiscard]] Ruling judge(const Action &action) const;
    /// Counts an admitted action against its device, its budgets and the breaker, for the judgements that follow.
    void reserve(const Action &action);

    /// For a run that has begun, before each write. Its device and budgets are already reserved.
    static Ruling recheck(const Action &action, const FleetState &fleet, const Settings &settings);
    /// True if the action counts against budgets and the breaker.
    static bool disruptsService(const Action &action, const Device &device);

private:
    struct Budget {
        QString key;
        QString name;
        int limit;
    };

    [[nodiscard]] QList<Budget> budgetsOf(const Device &device) const;
    void occupy(const Action &action);
    [[nodiscard]] Ruling checkOthers(const Action &action) const;
    [[nodiscard]] Ruling checkLimits(const Device &device) const;

    const FleetState &m_fleet;
    const Settings &m_settings;
    Instant m_now;
    QHash<QString, Action> m_runOnDevice;
    QHash<QString, Action> m_longRunOnDevice;
    QHash<std::pair<QString, int>, Action> m_firstOfKind;
    QHash<QString, int> m_spent;
    QHash<QString, int> m_newDisruptions;
};

struct PreviewRow {
    Action intent;
    Ruling ruling;
};

/// What would happen to each device if the request were submitted now, in this order.
QList<PreviewRow> preview(const FleetState &fleet, const Settings &settings, const ActionRequest &request,
                          const QStringList &deviceIds, Instant now);

} // namespace fleet
