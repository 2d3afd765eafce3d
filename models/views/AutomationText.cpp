#include "models/views/AutomationText.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/views/IncidentText.h"

#include <algorithm>

namespace fleet {
namespace {

QString asSentence(const QString &text) {
    return text.endsWith(u'.') ? text : text + u'.';
}

} // namespace

Badge watchBadge(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    if (fleet.isWatchedAt(snapshot.now)) {
        return {Tr::tr("Watching"), Tone::Normal};
    }
    if (fleet.watchedAt() != Instant{}) {
        return {Tr::tr("Not watched for %1").arg(roughDurationText(snapshot.now - fleet.watchedAt())), Tone::Unknown};
    }
    return snapshot.settings->telemetry.isOn() ? Badge{Tr::tr("Nobody is watching"), Tone::Unknown}
                                               : Badge{Tr::tr("Telemetry is off"), Tone::Quiet};
}

Badge switchBadge(const Automation &automation) {
    return automation.isPaused() ? Badge{Tr::tr("Automation paused"), Tone::Warning}
                                 : Badge{Tr::tr("Automation on"), Tone::Normal};
}

Badge breakerBadge(const FleetState &fleet) {
    return std::ranges::any_of(fleet.sites, [](const auto &site) { return site->isBreakerTripped(); })
               ? Badge{Tr::tr("Breaker tripped"), Tone::Critical}
               : Badge{Tr::tr("Breaker closed"), Tone::Normal};
}

int recentDisruptions(const Site &site, const Snapshot &snapshot) {
    const Instant since = snapshot.now - snapshot.settings->breaker.window;
    return static_cast<int>(std::ranges::count_if(site.disruptions, [since](Instant at) { return at > since; }));
}

QString pauseText(const Automation &automation, Instant now) {
    return Tr::tr("Automation was paused by %1 at %2: %3")
        .arg(automation.pausedBy, clockText(automation.pausedAt, now), automation.reason);
}

QStringList awaitingInspection(const FleetState &fleet, const Incident &leak) {
    QStringList ids = leak.exposed;
    ids.removeIf([&fleet](const QString &id) { return fleet.devices().value(id).hold(HoldKind::Leak) == nullptr; });
    return ids;
}

QString leakHeadline(const Snapshot &snapshot, const Incident &leak) {
    const FleetState &fleet = snapshot.fleet;
    const Device *device = fleet.devices().find(leak.deviceId);
    const QString where = device != nullptr ? joinFilled({device->label(), fleet.whereIs(*device)}, ", ")
                                            : joinFilled(QStringList{subjectText(fleet, leak)} + leak.shared, ", ");
    const QString when = clockText(leak.lead().firstAt, snapshot.now);
    return std::ranges::any_of(leak.symptoms, &Symptom::isOngoing)
               ? Tr::tr("Leak at %1, since %2.").arg(where, when)
               : Tr::tr("Leak at %1, reported at %2. A sensor that reads dry again is no inspection.").arg(where, when);
}

QStringList leakLines(const Snapshot &snapshot, const Incident &leak) {
    const FleetState &fleet = snapshot.fleet;
    const QString &contact = snapshot.settings->remediation.emergencyContact;
    QStringList lines{contact.isEmpty() ? Tr::tr("Call the facility: remediation.emergency_contact names nobody.")
                                        : asSentence(Tr::tr("Call %1").arg(contact)),
                      leak.protection.isEmpty()
                          ? Tr::tr("The rack's own protection has reported nothing.")
                          : asSentence(Tr::tr("The rack's own protection reports: %1").arg(leak.protection))};
    if (!leak.exposed.isEmpty()) {
        lines.append(Tr::tr("Below it or on its loop: %1 (%2 of %3 held until inspected).")
                         .arg(namesText(fleet, leak.exposed), number(awaitingInspection(fleet, leak).size()),
                              number(leak.exposed.size())));
    }
    QStringList near = leak.exposed + QStringList{leak.deviceId};
    for (const Device *device : fleet.devicesIn(fleet.rackOf(fleet.devices().value(leak.deviceId)).id)) {
        near.append(device->id);
    }
    near.removeDuplicates();
    for (const QString &id : std::as_const(near)) {
        const Device &device = fleet.devices().value(id);
        if (const Hold *permit = device.hold(HoldKind::Permit)) {
            lines.append(Tr::tr("%1 has a permit to touch %2.").arg(permit->owner, device.label()));
        }
    }
    lines.append(Tr::tr("The console shuts no valve and cuts no power."));
    return lines;
}

} // namespace fleet
