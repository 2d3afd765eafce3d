#pragma once

#include "models/engine/Ledger.h"

// How incidents are written down.

namespace fleet {

/// The device's open incident that has a ladder. It has at most one.
const Incident *findLadderOn(const FleetState &fleet, const QString &deviceId);
/// A state of the incident that holds, and has been reported lately.
const Symptom *stillHolding(const Incident &incident, const Settings &settings, Instant now);

/// The tenant's own, or else the site's.
Duration slaOf(const Tenant &tenant, const Settings &settings);

/// Journals the incident as the event `incident.KIND`, and brings its device's health up to date.
void save(Ledger &ledger, const Incident &incident, const QString &kind, const QString &actor, const QString &text);
void addNote(Incident &incident, IncidentNote note, Instant now);
void noteAndSave(Ledger &ledger, Incident incident, const QString &kind, const IncidentNote &note);
void attachEvidence(Ledger &ledger, const Incident &incident, IncidentNote note, IncidentEvidence evidence);
/// Ends it, and withdraws what it has asked for.
void resolve(Ledger &ledger, Incident incident, const QString &actor, const QString &outcome);

/// An action of the incident's own, not yet queued.
Action remedialAction(const Incident &incident, ActionKind kind, const Device &device, Instant now);
/// Cancels such an action.
void withdraw(Ledger &ledger, Action action, const QString &why);
/// Has the device's scheduler, if it has one, brought into line with its holds.
void tellScheduler(Ledger &ledger, const Settings &settings, const Device &device, const QString &actor,
                   const QString &why);

} // namespace fleet
