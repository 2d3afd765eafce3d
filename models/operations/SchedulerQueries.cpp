#include "models/operations/SchedulerQueries.h"

#include <algorithm>

namespace fleet {

Result<NodeWork> readNodeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                              const Device &device, const std::stop_token &stop) {
    const SchedulerSetting *setting = settings.schedulerFor(fleet.siteOf(device).name, device);
    if (setting == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("No scheduler is set up for it."), Tr::tr("Add one under Settings.")};
    }
    const auto scheduler = services.hosts.scheduler(*setting, settings.ssh);
    NodeWork work{setting->name};
    FLEET_ASSIGN(work.standing, scheduler->readNode(device.name, stop));
    if (!work.standing.isKnown) {
        return Error{ErrorKind::Usage, Tr::tr("The scheduler %1 does not know it.").arg(setting->name),
                     Tr::tr("Its name here must be its name there.")};
    }
    FLEET_ASSIGN(work.workloads, scheduler->workloads(device.name, stop));
    return work;
}

bool bearsOnWork(ActionKind kind) {
    return traitsOf(kind).reach == Reach::Disruptive && kind != ActionKind::Enrol;
}

TextMap describeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                     const QStringList &deviceIds, const std::stop_token &stop) {
    constexpr int kMaxAsked = 200;
    TextMap lines;
    QHash<const SchedulerSetting *, QString> outages;
    for (const QString &id : deviceIds) {
        const Device &device = fleet.devices().value(id);
        const SchedulerSetting *setting = settings.schedulerFor(fleet.siteOf(device).name, device);
        QString cause = lines.size() >= kMaxAsked ? Tr::tr("Only the first %1 nodes are asked about.").arg(kMaxAsked)
                                                  : outages.value(setting);
        if (cause.isEmpty()) {
            const auto work = readNodeWork(services, settings, fleet, device, stop);
            if (work) {
                QStringList labels;
                std::ranges::transform(work->workloads, std::back_inserter(labels), &Workload::label);
                lines.insert(id, labels.isEmpty() ? Tr::tr("No jobs") : labels.join("; "));
                continue;
            }
            cause = work.error().cause;
            if (work.error().kind != ErrorKind::Usage) {
                outages.insert(setting, cause);
            }
        }
        lines.insert(id, Tr::tr("Unknown. %1").arg(cause));
    }
    return lines;
}

} // namespace fleet
