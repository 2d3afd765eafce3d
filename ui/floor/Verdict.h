#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

/// Covers the window with a message that can be read from two metres, until a key, a click or the next one.
void showVerdict(QWidget &window, bool isGood, const QString &headline, const QString &detail);
void dismissVerdict(QWidget &window);
/// Loudly: what was scanned has not been stored.
void showNotSaved(Shell &shell, QWidget &window, const Error &error);

} // namespace fleet::ui
