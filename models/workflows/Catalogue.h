#pragma once

#include "models/engine/Step.h"
#include "models/engine/Workflow.h"

namespace fleet {

/// The current definition for a kind of action that goes through a BMC.
const Workflow &workflowFor(ActionKind kind);

/// For an id that this version does not have, a step that fails and says so.
StepFunction stepFunction(const QString &stepId);
QString stepLabel(const QString &stepId);

} // namespace fleet
