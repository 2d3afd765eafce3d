#pragma once

#include "models/rehearsal/SignalFile.h"
#include "models/views/Snapshot.h"

// What a rehearsal came to, as the console and fleetctl both give it.

namespace fleet {

struct RehearsedIncident {
    Instant at;
    QString rule;
    QString title;
    QStringList nodes;
    QString reading; ///< The signal that opened it.
    qint64 count = 0;
};

struct RehearsedAction {
    Instant at;
    QString node;
    ActionKind kind = ActionKind::Cordon;
    QString rule;
    QString heldBy; ///< Why it would not have started. Empty if it would.
    QStringList grounds;
};

struct RehearsalOutcome {
    QList<RehearsedIncident> incidents; ///< Less those that a shared cause took over.
    QList<RehearsedAction> actions;     ///< Those that would have started,
    QList<RehearsedAction> held;        ///< and those that a guard, or the need for approval, would have stopped.
    QStringList tenants;                ///< Whose nodes would have been cordoned.
    double gpuHoursLost = 0;            ///< From each cordon until it is lifted, or the signals end.
    int breakerTrips = 0;
    qint64 reports = 0;
    Instant from;
    Instant to;
    Duration longestGap{}; ///< Between two reports.

    /// Named figures, to set beside another outcome's.
    [[nodiscard]] QList<std::pair<QString, QString>> figures() const;
};

/// Something that only one of two sets of rules would have done.
struct RehearsedChange {
    bool isAdded = false;
    Instant at;
    QString nodes;
    QString what;
};
QList<RehearsedChange> changesBetween(const RehearsalOutcome &before, const RehearsalOutcome &after);

// These block.
Result<RehearsalOutcome> rehearseFile(const SignalFile &file, std::optional<int> fleetSize, const Settings &settings,
                                      const RulesPointer &rules, const std::stop_token &stop = {});
/// Over what the store has recorded in the `span` before the snapshot, on its own fleet.
Result<RehearsalOutcome> rehearseHistory(History &history, const Snapshot &snapshot, Duration span,
                                         const RulesPointer &rules, const std::stop_token &stop = {});

} // namespace fleet
