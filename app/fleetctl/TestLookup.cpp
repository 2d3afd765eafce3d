#include "app/fleetctl/TestLookup.h"

#include "models/fleet/Query.h"

namespace fleet::cli {

Result<BatchRecords> batchOf(Context &context, const QString &id) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const TestBatch *const batch, findBatch(fleet, id));
    return loadBatch(workspace->services().store, *batch);
}

Result<QStringList> filteredServers(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const Query query, Query::parse(context.arguments.value("--filter")));
    const QueryScope scope{fleet, systemClock().now(), settings->healthStaleAfter};
    QStringList ids;
    for (const auto &device : fleet.devices()) {
        if (device->isServer() && query.matches(*device, scope)) {
            ids.append(device->id);
        }
    }
    if (ids.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No server matches the filter."),
                     Tr::tr("Try it with \"fleetctl node list\".")};
    }
    return ids;
}

} // namespace fleet::cli
