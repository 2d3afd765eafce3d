#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"

namespace fleet {

struct SeriesSample {
    QString name;
    TextMap labels; ///< Empty ones are left out.
    double value = 0;
    Instant at;
};

/// The body of one request, compressed.
QByteArray remoteWriteOf(const QList<SeriesSample> &samples);

} // namespace fleet
