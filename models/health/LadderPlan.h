#pragma once

#include "models/health/Round.h"

// What an incident's ladder does next. Nothing here changes anything.

namespace fleet {

struct Move {
    IncidentStage stage = IncidentStage::Open;
    QString text;
    std::optional<ActionKind> kind; ///< With none, it waits.
    Instant at;
    QString approvedBy;
};

struct Climb {
    Remedy rung = Remedy::None;
    QString why; ///< Empty if it stays where it is.
};

/// The least rung that the incident's symptoms, the node's past and the ways to reach it leave.
Climb neededRung(const Round &round, const Incident &incident);
Remedy rungAbove(Remedy rung);
/// The action of a rung from GpuReset up.
ActionKind actionOf(Remedy rung);

/// The symptoms that go up the ladder.
QList<Symptom> remedialSymptoms(const Incident &incident);
/// It has a fault that no remedy is for and that does not end by itself, and no load test has come since.
bool awaitsDiagnosis(const Incident &incident);
/// Its faults have ended by themselves before anything was done that needs a test.
bool hasClearedItself(const Round &round, const Incident &incident);
/// A hold under which the node must be left alone.
const Hold *blockingHold(const Device &device);

Move nextMove(const Round &round, const Incident &incident);

/// Empty for the site's usual one.
QString loadTestPlan(const Incident &incident);
QStringList proofOf(const Incident &incident);

} // namespace fleet
