#pragma once

#include "models/inventory/ImportPlan.h"

namespace fleet {

/// From the attachment of its intent.
ImportRequest readQueuedImport(const QByteArray &attachment);

} // namespace fleet
