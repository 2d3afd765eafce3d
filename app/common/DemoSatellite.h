#pragma once

#include "app/common/ChildProgram.h"
#include "app/common/DemoHub.h"

namespace fleet {

/// A second, small simulated hall, run by a satellite of the demo's hub.
class DemoSatellite {
public:
    static constexpr auto kSite = "Sim Edge";

    static Result<std::unique_ptr<DemoSatellite>> start(const DemoHub &hub);

private:
    Result<> fillStore() const;

    QTemporaryDir m_folder{QDir::tempPath() + "/fleet-demo-XXXXXX"};
    ChildProgram m_simulator;
    ChildProgram m_satellite;
};

} // namespace fleet
