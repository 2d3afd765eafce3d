#pragma once

#include "ui/shell/Shell.h"

// Each opens its dialog and returns at once.

namespace fleet::ui {

void askToSignIn(Shell &shell, QWidget *parent);
void askForSites(Shell &shell, QWidget *parent);
void askForToken(Shell &shell, QWidget *parent);
void askForWebhook(Shell &shell, QWidget *parent);

} // namespace fleet::ui
