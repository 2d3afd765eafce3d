#pragma once

#include "ui/shell/Shell.h"

namespace fleet {

/// Through the desktop's own player if it has one, and otherwise as one, two or three beeps. It returns at once.
void playSound(ui::Sound sound);

} // namespace fleet
