#include "models/base/JsonReader.h"
#include "models/fleet/FleetState.h"

namespace fleet {

// The part of the fleet's state that takes records in their stored form.
namespace {

template <typename Decode>
void putOfKind(FleetState &fleet, QStringView kind, Decode decode) {
    const auto take = [&]<typename... Records>() {
        return (
            (kind == QLatin1String(Records::kRecordKind) && (fleet.put(decode.template operator()<Records>()), true)) ||
            ...);
    };
    take.template
    operator()<Device, Action, Rack, Cable, DeviceType, Site, TestBatch, Incident, Tenant, Maintenance, Automation,
               BlindSpell, Hookup, SwitchState, SystemStatus, SourceBook, RackPlan, Campaign>();
}

} // namespace

void FleetState::putStored(QStringView kind, const QJsonObject &body) {
    putOfKind(*this, kind, [&body]<typename Record>() { return json::decode<Record>(body); });
}

void FleetState::putStored(QStringView kind, const QByteArray &body) {
    putOfKind(*this, kind, [&body]<typename Record>() { return json::readBytes<Record>(body); });
}

} // namespace fleet
