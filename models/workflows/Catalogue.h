#pragma once

#include "models/engine/Step.h"
#include "models/engine/Workflow.h"

namespace fleet {

/// The actor of a burn-in that follows an enrolment by itself, and of the trials of every burn-in.
inline constexpr auto kBurnInRule = "rule:burn-in";

/// The current definition for an action that reaches beyond our records.
Workflow workflowFor(const Action &action, const FleetState &fleet, const Settings &settings);

/// Sealed, with these in place of any steps that it had.
Workflow withSteps(Workflow workflow, const QStringList &stepIds);

/// For an id that this version does not have, a step that fails and says so.
StepFunction stepFunction(const QString &stepId);
/// It is given a copy of the fleet, which costs the engine too much to give to every step.
bool needsFleet(const QString &stepId);
QString stepLabel(const QString &stepId);

} // namespace fleet
