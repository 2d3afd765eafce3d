#pragma once

#include "models/ports/Store.h"

namespace fleet {

/// Gives the records that a stored event carries.
void readRecordsOf(const QByteArray &event, const RecordSink &sink);

} // namespace fleet
