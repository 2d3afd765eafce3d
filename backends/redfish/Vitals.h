#pragma once

#include "backends/redfish/Machine.h"
#include "models/telemetry/Signals.h"

#include <QSet>

namespace fleet::redfish {

/// Reads what is watched of a server, PDU, power shelf or cooling unit. It remembers where each thing was found.
class VitalsReader {
public:
    explicit VitalsReader(Explorer &explorer) : m_explorer(explorer) {}

    /// `readings` are the device's sensors, just read.
    Result<SignalReport> read(const Readings &readings, Stop stop);

private:
    struct Places {
        QStringList leakDetectors, supplies, fans; ///< Collections.
        QStringList powers, meters;                ///< Single resources.
    };

    Result<Places> findPlaces(Stop stop);

    Explorer &m_explorer;
    std::optional<Places> m_places;
    QSet<QString> m_everBad;
};

} // namespace fleet::redfish
