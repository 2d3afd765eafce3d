#pragma once

#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// All that is open at a change of shift, and what was noted since the last one.
Document shiftHandover(const Snapshot &snapshot);
/// Open incidents that belong to nobody in `crew` become the new lead's.
ActionRequest shiftAcceptance(const QStringList &crew, const QString &note);

/// A line that every console shows about work on the floor.
struct FloorAlert {
    Tone tone;
    QString text;
    QString remedy;
    QString page; ///< Of the shift view.
};
/// Overdue permits, paused racks, and for `person` a permit of theirs that somebody else has ended in the last three
/// days.
QList<FloorAlert> floorAlerts(const Snapshot &snapshot, const QString &person);

} // namespace fleet
