#pragma once

#include "models/health/Incident.h"
#include "models/ports/Workspace.h"

// An incident's evidence, in and out. These block.

namespace fleet {

/// The ids of its evidence, oldest first.
QStringList evidenceIdsOf(const Incident &incident);
Result<IncidentEvidence> readEvidence(Workspace &workspace, const QString &evidenceId);
/// Attaches a text file, in any encoding and with any line ends. Without a note, the timeline names the file.
Result<> attachFile(Workspace &workspace, const QString &incidentId, const QString &path, const QString &note);

} // namespace fleet
