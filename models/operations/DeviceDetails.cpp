#include "models/operations/DeviceDetails.h"

#include "models/base/Text.h"

#include <algorithm>

namespace fleet {

Result<DeviceDetails> DeviceDetails::load(Store &store, const QString &deviceId) {
    FLEET_ASSIGN(const QByteArray hardware, store.record(Hardware::kRecordKind, deviceId));
    FLEET_ASSIGN(const QByteArray readings, store.localValue(readingsKey(deviceId)));
    FLEET_ASSIGN(const QList<Event> history, store.history(deviceId, kMaxHistory));
    return DeviceDetails{json::decodeBytes<Hardware>(hardware), json::decodeBytes<Readings>(readings), history};
}

QList<WiredPort> wiringOf(const FleetState &fleet, const Device &device) {
    QList<WiredPort> ports;
    const auto named = [&ports](const QString &name) -> WiredPort & {
        const auto found = std::ranges::find_if(ports, [&name](const WiredPort &one) {
            return equalsIgnoringCase(one.port.name, name) && one.farPort.isEmpty();
        });
        return found != ports.end() ? *found : ports.emplace_back(WiredPort{{.name = name}});
    };
    for (const Port &port : fleet.typeOf(device).ports + device.ports) {
        named(port.name).port = port;
    }
    for (const auto &cable : fleet.cables) {
        for (const auto &[near, far] : {std::tie(cable->a, cable->b), std::tie(cable->b, cable->a)}) {
            if (near.deviceId == device.id && !cable->isRemoved) {
                WiredPort &wired = named(near.port);
                wired = {wired.port, far.deviceId, far.port, cable->type};
            }
        }
    }
    return ports;
}

} // namespace fleet
