#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

/// The room that a device certainly takes. Where its type's size is unknown, that is half a unit of its own face.
struct Footprint {
    double bottom = 0;
    double top = 0;
    Face face = Face::Front;
    bool fillsBothFaces = false;

    /// Nothing for a device without a position.
    static std::optional<Footprint> of(const Device &device, const DeviceType &type);

    [[nodiscard]] bool overlaps(const Footprint &other) const {
        return bottom < other.top && other.bottom < top &&
               (face == other.face || fillsBothFaces || other.fillsBothFaces);
    }
    /// True also where the rack's height is unknown.
    [[nodiscard]] bool fitsIn(const Rack &rack) const {
        return bottom >= rack.firstUnit && (!rack.heightUnits || top <= rack.firstUnit + *rack.heightUnits);
    }
};

/// Reads "1-3, 40". Nothing if the text is not such a list.
std::optional<QList<int>> parseUnitList(const QString &text);
QString unitListText(const QList<int> &units);

} // namespace fleet
