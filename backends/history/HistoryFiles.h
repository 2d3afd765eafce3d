#pragma once

#include "models/ports/History.h"

#include <memory>

namespace fleet {

/// The folder is made by the first flush that has something to write.
std::unique_ptr<History> openHistory(const QString &folder);

} // namespace fleet
