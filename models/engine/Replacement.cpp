#include "models/engine/Replacement.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

/// The nearest sound and idle one of the same model.
const Device *findSpare(const FleetState &fleet, const Settings &settings, const Device &failed) {
    const Device *best = nullptr;
    const auto nearness = [&failed](const Device &spare) {
        return std::pair(!spare.nvlinkDomain.isEmpty() && spare.nvlinkDomain == failed.nvlinkDomain,
                         spare.place.rackId == failed.place.rackId);
    };
    for (const auto &device : fleet.devices()) {
        if (!equalsIgnoringCase(device->cluster, settings.remediation.spareCluster) ||
            device->siteId != failed.siteId || device->typeId != failed.typeId || !device->isSchedulable() ||
            device->custody != Custody::Provider || device->watch.health > Health::Ok ||
            (device->watch.isWatched && !device->watch.isSeen)) {
            continue;
        }
        if (fleet.openRun(device->id) == nullptr && (best == nullptr || nearness(*device) > nearness(*best))) {
            best = device.get();
        }
    }
    return best;
}

QString allocateSpare(Ledger &ledger, const Action &action, const Settings &settings, const Device &failed) {
    const QString &pool = settings.remediation.spareCluster;
    const Device *found = pool.isEmpty() || equalsIgnoringCase(failed.cluster, pool)
                              ? nullptr
                              : findSpare(ledger.fleet(), settings, failed);
    if (found == nullptr) {
        return {};
    }
    Device spare = *found;
    spare.cluster = failed.cluster;
    ledger.begin("device.allocated", spare.siteId, spare.id, action.actor,
                 Tr::tr("Allocated in the place of %1.").arg(failed.label()));
    ledger.update(spare);
    return spare.id;
}

} // namespace

void sendToRepair(Ledger &ledger, const Action &action, const Settings &settings) {
    const RemediationSettings &limits = settings.remediation;
    const Instant now = ledger.now();
    Device device = ledger.fleet().devices().value(action.deviceId);
    device.pull(Trigger::RemediesFailed);
    device.findings.prepend({action.reason, Tr::tr("Repair it, then burn it in."), true});
    device.watch.repairs.removeIf([&](Instant then) { return now - then > limits.retireWindow; });
    device.watch.repairs.append(now);
    // Repaired hardware starts at the foot of the ladder.
    device.watch.lastRemedy = Remedy::None;
    device.watch.lastRemedyAt = {};
    ledger.update(device);

    const QString spareId = allocateSpare(ledger, action, settings, device);
    QString text = spareId.isEmpty()
                       ? Tr::tr("No spare of its model is free.")
                       : Tr::tr("The spare %1 takes its place.").arg(ledger.fleet().devices().value(spareId).label());
    const bool isWornOut = device.watch.repairs.size() >= limits.retireAfter;
    if (isWornOut) {
        text += u' ' + Tr::tr("It has gone to repair %1 times in %2, and is proposed for retirement.")
                           .arg(number(device.watch.repairs.size()), roughDurationText(limits.retireWindow));
    }
    if (const Incident *found = findLadderOn(ledger.fleet(), device.id)) {
        Incident incident = *found;
        incident.spareId = spareId;
        incident.isRetirementProposed = isWornOut;
        noteAndSave(ledger, incident, "replaced", {.actor = action.actor, .text = text, .actionId = action.id});
    } else {
        ledger.begin("device.replaced", device.siteId, device.id, action.actor, text);
    }
}

} // namespace fleet
