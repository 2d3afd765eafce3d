#pragma once

#include "models/fleet/FleetState.h"
#include "models/settings/Settings.h"

// Which VLAN and partition a node belongs in.
namespace fleet {

/// The site moves its nodes between VLANs.
bool hasSegments(const Settings &settings, const QString &siteName);

/// From the settings; a tenant's also from NetBox's one VLAN with that tenant.
std::optional<Segment> segmentFor(const FleetState &fleet, const Settings &settings, const QString &siteId,
                                  NetworkUse use, const QString &tenant = {});

/// By its lifecycle and custody. Nothing for a node that is to stay where it is.
std::optional<NetworkUse> useCalledFor(const Device &device, const Hookup &hookup);

/// What Hookup::segment holds. It changes with the segment's VLAN or partition.
QString segmentKey(const Segment &segment);
/// "testing (VLAN 20, 0x0020)".
QString segmentText(const Segment &segment);
/// What a switch needs before a port can be put in the segment.
TextMap declarationsOf(const Segment &segment);

} // namespace fleet
