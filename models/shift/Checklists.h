#pragma once

#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// One item of recurring work, in the day, week or month (in UTC) that holds the snapshot.
struct Check {
    ChecklistItem item;
    Instant dueAt;
    const Action *done = nullptr; ///< In this period.
    Instant lastDoneAt;
    bool isAutomatic = false;
    QStringList problems; ///< What the machine's check finds just now.

    [[nodiscard]] Badge state() const;
    /// Signs it off, with what the machine found.
    [[nodiscard]] ActionRequest signOff(const QString &note) const;
};

QList<Check> checksOf(const Snapshot &snapshot);
/// A row's key is its item's name.
Section checklist(const QList<Check> &checks);

} // namespace fleet
