#pragma once

#include "models/views/IncidentQueue.h"

#include <QJsonValue>

// Incidents as JSON and as text. Fields may be added here, never renamed.

namespace fleet::cli {

/// ISO 8601, or null for never.
QJsonValue timeJson(Instant instant);

QJsonObject incidentJson(const Snapshot &snapshot, const QueueEntry &entry);
QString incidentTable(const Snapshot &snapshot, const QList<QueueEntry> &entries);

/// With its symptoms, ladder, timeline, and the incidents that it has taken over.
QJsonObject wholeIncidentJson(const Snapshot &snapshot, const Incident &incident);
QString wholeIncidentText(const Snapshot &snapshot, const Incident &incident);

/// A line each, with nothing in them that a terminal would obey.
QString printableLines(const QStringList &lines);

} // namespace fleet::cli
