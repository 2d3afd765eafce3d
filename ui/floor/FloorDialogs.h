#pragma once

#include "ui/shell/Shell.h"

// What a technician records of a node, wherever it is asked for.
namespace fleet::ui {

void askForFloorNote(Shell &shell, QWidget *parent, const Device &device);
void askForUnpermittedWork(Shell &shell, QWidget *parent, const Device &device);
/// Reads the new BMC's certificate, where it can be reached, so that a person can compare and approve it.
void askForNewBoard(Shell &shell, QWidget *parent, const Device &device);
void askToScanOut(Shell &shell, QWidget *parent, const Device &device);
void showPhoto(Shell &shell, QWidget *parent, const QString &actionId);
void saveRma(Shell &shell, QWidget *parent, const QString &serial);

} // namespace fleet::ui
