#pragma once

#include "models/custody/Attestation.h"
#include "models/ports/Workspace.h"
#include "models/reports/Document.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// Servers that are allocated and not yet handed over, or on their way back, and what each waits for.
Section inTransit(const Snapshot &snapshot);
Section evidenceList(const FleetState &fleet, const Device &device);
/// Every change of hands, oldest first. Each begins where the one before it ended, or is marked as a break.
/// A row's key is the id of its certificate or sanitisation record, if it has one. It blocks.
Result<Section> chainOfCustody(Store &store, const FleetState &fleet, const Device &device);

Result<SignedText> readAttestation(Store &store, const QString &id);
/// Null if the text is not a certificate's file.
std::optional<SignedText> attestationIn(const QByteArray &file);
Document certificateOf(const SignedText &sealed, bool isGenuine);

} // namespace fleet
