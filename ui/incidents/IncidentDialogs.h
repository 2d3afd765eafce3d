#pragma once

#include "models/operations/IncidentWork.h"
#include "ui/shell/Shell.h"

// The questions and answers about one incident. Each opens its dialog and returns at once.

namespace fleet::ui {

/// Has it decided off the GUI thread, and complains of a refusal.
void send(Shell &shell, QWidget *parent, const QString &incidentId, const IncidentRequest &request);

void askToAssign(Shell &shell, QWidget *parent, const Incident &incident);
void askToSnooze(Shell &shell, QWidget *parent, const Incident &incident);
/// Says what will be done, to whom, and what is running there. Enter cancels.
void askToApprove(Shell &shell, QWidget *parent, const Incident &incident);
void askToResolve(Shell &shell, QWidget *parent, const Incident &incident);

/// The rule, the readings and the guards behind an action.
void showWhy(Shell &shell, QWidget *parent, const QString &actionId);
void showEvidence(Shell &shell, QWidget *parent, const QString &evidenceId);

} // namespace fleet::ui
