#pragma once

#include "models/shift/Disputes.h"
#include "models/shift/ShiftLists.h"
#include "ui/shell/Shell.h"

namespace fleet::ui {

/// Shows the request with a preview made now, and approves it or turns it down.
void reviewRequest(Shell &shell, QWidget *parent, const Action &action);
/// Lists what the breaker holds. Those that are chosen are released, and the rest are dropped.
void askToResetBreaker(Shell &shell, QWidget *parent, const Site &site);
void askToPauseRack(Shell &shell, QWidget *parent);
void askToLiftHold(Shell &shell, QWidget *parent, const Row &hold);
void askToSettle(Shell &shell, QWidget *parent, const Dispute &dispute);
void askToAssignRepair(Shell &shell, QWidget *parent, const QString &deviceId);
void askToAcceptShift(Shell &shell, QWidget *parent);
void askForShiftNote(Shell &shell, QWidget *parent);
void askToSignOff(Shell &shell, QWidget *parent, const QString &itemName);

} // namespace fleet::ui
