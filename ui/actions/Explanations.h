#pragma once

#include "models/engine/ActionKind.h"

namespace fleet::ui {

/// What an action does, for the person who is about to confirm it.
QString consequenceOf(ActionKind kind);

} // namespace fleet::ui
