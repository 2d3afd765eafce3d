#pragma once

#include "app/sim/server/HttpServer.h"

#include <QJsonObject>
#include <QMap>

namespace fleet::sim {

/// What a switch can see of the hall.
struct SwitchSurroundings {
    const Clock &clock;
    std::function<void(const QString &effect)> onEffect;
    /// By port, the name and the port of what is plugged in.
    std::function<QMap<QString, std::pair<QString, QString>>()> neighbours;
    /// Whether the far end of the port has a BGP peer on it.
    std::function<bool(const QString &port)> hasPeerBeyond;
};

/// How a switch in service was left by whoever stood it up.
struct SwitchHistory {
    int number = 0;
    QMap<QString, int> vlans; ///< By port.
    QStringList fabricPorts;
};

/// A switch's management API. It keeps its configuration in its maker's own form, and has a rollback timer.
class SimulatedSwitch {
public:
    virtual ~SimulatedSwitch() = default;

    /// `target` is below its base URL.
    virtual Response handle(const Request &request, const QString &target) = 0;
    /// 0 if it is no access port.
    virtual int vlanOf(const QString &port) = 0;
    virtual bool hasPeerOn(const QString &port) = 0;

    /// It accepts changes, and leaves access VLANs as they were.
    bool ignoresVlans = false;
};

/// After NVIDIA's documentation of NVUE. From 5.15 it has the newer schema.
std::unique_ptr<SimulatedSwitch> makeCumulus(const SwitchSurroundings &around, const SwitchHistory &history,
                                             bool hasNewSchema);
/// After Arista's of eAPI and of configuration sessions.
std::unique_ptr<SimulatedSwitch> makeEos(const SwitchSurroundings &around, const SwitchHistory &history);

} // namespace fleet::sim
