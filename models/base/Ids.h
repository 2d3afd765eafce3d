#pragma once

#include <QString>

namespace fleet {

/// A version 7 UUID. Ids made by one thread ascend, which keeps inserts at the end of the store's indexes.
QString newId();

/// The random tail of an id: enough to name it in a list or on a command line.
QString shortId(const QString &id);

} // namespace fleet
