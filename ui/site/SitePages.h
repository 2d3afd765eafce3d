#pragma once

#include "models/operations/StandUp.h"
#include "ui/shell/TabbedView.h"

// The tabs of the site view.
namespace fleet::ui {

View *makePlanPage(Shell &shell);
View *makeDiscoveryPage(Shell &shell);
View *makeSwitchesPage(Shell &shell);
View *makeCablingPage(Shell &shell);
View *makeFirmwarePage(Shell &shell);
View *makeCampaignsPage(Shell &shell);

/// Has these systems asked now, by their names or kinds, and says how it went. With none, all of them.
void syncSystems(Shell &shell, QObject *receiver, const QString &which);
/// A form, then the dry run, then the start.
void askForCampaign(Shell &shell, QWidget *parent, const QString &model);

} // namespace fleet::ui
