#include "models/views/Badge.h"

#include "models/views/ActionText.h"

namespace fleet {
namespace {

/// `tones` is in the order of the enum.
template <typename Enum>
Badge badge(Enum value, std::initializer_list<Tone> tones) {
    return {labelOf(value), std::data(tones)[static_cast<int>(value)]};
}

using enum Tone;

Badge holdBadge(const Hold &hold) {
    switch (hold.kind) {
    case HoldKind::Leak:
        return {Tr::tr("Leak hold"), Critical};
    case HoldKind::Outside:
        return {Tr::tr("Outside cordon"), Warning};
    default:
        return {labelOf(hold.kind), Warning};
    }
}

QString holdText(const Hold &hold) {
    return Tr::tr("%1: %2").arg(labelOf(hold.kind), hold.reason);
}

} // namespace

Badge badgeOf(Lifecycle lifecycle) {
    return badge(lifecycle, {Quiet, Quiet, Active, Active, Active, Normal, Critical, Quiet});
}

Badge badgeOf(Health health) {
    return badge(health, {Unknown, Normal, Warning, Critical});
}

Badge badgeOf(Custody custody) {
    return badge(custody, {None, None, Active, Warning});
}

Badge badgeOf(ActionStatus status) {
    return badge(status, {Quiet, Warning, Active, Done, Critical, Warning, Quiet, Quiet});
}

Badge badgeOf(StepStatus status) {
    return badge(status, {Quiet, Active, Done, Done, Critical, Warning});
}

bool isReadingExpected(const Device &device) {
    return (!device.bmc.address.isEmpty() || device.watch.isWatched) && device.lifecycle != Lifecycle::Planned &&
           device.lifecycle != Lifecycle::Retired;
}

Badge healthBadge(const Device &device, const QueryScope &scope) {
    const Health health = scope.healthOf(device);

    if (health == Health::Unknown && !isReadingExpected(device)) {
        return {labelOf(health), Quiet};
    }
    if (health == Health::Unknown && device.watch.isWatched) {
        return {scope.fleet.isWatchedAt(scope.now, device) ? Tr::tr("Silent") : Tr::tr("Stale"), Unknown};
    }
    if (health == Health::Unknown && device.reportedHealth != Health::Unknown) {
        return {Tr::tr("Stale"), Unknown};
    }
    return badgeOf(health);
}

Badge headline(const Device &device, const QueryScope &scope) {
    if (const Hold *leak = device.hold(HoldKind::Leak)) {
        return holdBadge(*leak);
    }
    if (const Action *action = scope.fleet.openRun(device.id)) {
        if (action->status == ActionStatus::Waiting) {
            return badgeOf(action->status);
        }
        if (badgeOf(device.lifecycle).tone == Active &&
            (action->kind == ActionKind::Enrol || action->kind == ActionKind::BurnIn)) {
            return badgeOf(device.lifecycle);
        }
        return {labelOf(action->kind), Active};
    }
    Badge lifecycle = badgeOf(device.lifecycle);
    if (device.lifecycle == Lifecycle::Repair || device.lifecycle == Lifecycle::Retired) {
        return lifecycle;
    }
    Badge health = healthBadge(device, scope);
    if (health.tone >= Warning) {
        return health;
    }
    if (!device.holds.isEmpty()) {
        return holdBadge(device.holds.front());
    }
    if (health.tone == Unknown) {
        return health;
    }
    return needsAttention(device, Health::Ok) ? Badge{Tr::tr("Finding"), Warning} : lifecycle;
}

QString remark(const Device &device, const QueryScope &scope) {
    if (const Hold *leak = device.hold(HoldKind::Leak)) {
        return holdText(*leak);
    }
    if (const Action *action = scope.fleet.openRun(device.id)) {
        return progressText(*action);
    }
    if (!device.findings.isEmpty()) {
        return device.findings.front().text;
    }
    if (!device.bmc.offeredPin.isEmpty()) {
        return Tr::tr("Its certificate is not trusted");
    }
    const Health health = scope.healthOf(device);
    if (health > Health::Ok) {
        return device.watch.health == health ? device.watch.concern : device.observed.concern;
    }
    if (health == Health::Unknown && device.watch.isWatched && device.holds.isEmpty() && isReadingExpected(device)) {
        return scope.fleet.isWatchedAt(scope.now, device) ? device.watch.blindness
                                                          : Tr::tr("Nobody is watching its signals");
    }
    if (device.lifecycle == Lifecycle::Validating && device.holds.isEmpty()) {
        return Tr::tr("No burn-in is running");
    }
    return device.holds.isEmpty() ? QString() : holdText(device.holds.front());
}

} // namespace fleet
