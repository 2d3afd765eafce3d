#pragma once

#include "models/fleet/FleetState.h"
#include "models/views/Badge.h"

namespace fleet {

enum class RungState { Ahead, Waiting, Running, Done, Failed, Stopped };
std::span<const EnumEntry<RungState>> entriesOf(RungState tag);
Tone toneOf(RungState state);

/// One step of an incident's remediation, behind it or ahead.
struct LadderStep {
    ActionKind kind = ActionKind::Cordon;
    QString title;
    RungState state = RungState::Ahead;
    Instant at; ///< When it ended, or else began.
    QString note;
    QString actionId; ///< None for a step that lies ahead.

    bool operator==(const LadderStep &) const = default;
};

/// What automation has done about the incident, in order, and then what it will do if all goes well.
QList<LadderStep> ladderOf(const FleetState &fleet, const Incident &incident);

} // namespace fleet
