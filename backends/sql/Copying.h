#pragma once

#include "backends/sql/Database.h"

#include <QMap>

namespace fleet {

/// How many rows each table has.
using RowCounts = QMap<QString, qint64>;

/// Copies a store's three databases, whether in SQLite or PostgreSQL, into another's, which must be empty. Each is
/// read back and compared. hub.db is never ahead of the journal, nor the journal ahead of its passwords.
Result<RowCounts> copyDatabases(const QString &fromFolder, sql::Database::Place from, const QString &toFolder,
                                sql::Database::Place to);

} // namespace fleet
