#pragma once

#include "app/common/LocalWorkspace.h"

#include "app/common/ChildProgram.h"
#include <QDir>
#include <QTemporaryDir>

namespace fleet {

/// The demo: `fleet-sim` as a child process, and a throwaway store that manages it as it would any site.
class DemoSite {
public:
    /// Starts the simulator, imports its inventory and queues the adoption of what is running.
    /// With `isWatched`, its tests take long enough to be followed in the window, and faults come on a timer.
    static Result<std::unique_ptr<DemoSite>> start(int servers, bool isWatched, bool hasSystems = false);

    [[nodiscard]] LocalWorkspace &workspace() const { return *m_workspace; }
    /// Holds the files of the hall, a vendor's delivery sheet among them.
    [[nodiscard]] QString hallFolder() const { return m_folder.filePath("hall"); }

    /// The rack of which nothing has been touched yet.
    static QString newRackId(const FleetState &fleet);

private:
    Result<> startSimulator(int servers, bool isWatched, bool hasSystems);
    Result<> fillStore(bool isWatched);
    Result<> replayHistory();

    QTemporaryDir m_folder{QDir::tempPath() + "/fleet-demo-XXXXXX"};
    ChildProgram m_simulator;
    std::unique_ptr<LocalWorkspace> m_workspace;
};

} // namespace fleet
