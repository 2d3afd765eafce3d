#include "models/fleet/Device.h"

#include "models/base/Ids.h"
#include "models/fleet/Identifiers.h"

#include "models/base/Text.h"
#include <algorithm>

namespace fleet {

std::span<const EnumEntry<Face>> entriesOf(Face /*tag*/) {
    static constexpr EnumEntry<Face> kEntries[] = {
        {Face::Front, "front", QT_TRANSLATE_NOOP("Fleet", "Front")},
        {Face::Rear, "rear", QT_TRANSLATE_NOOP("Fleet", "Rear")},
    };
    return kEntries;
}

QString Device::label() const {
    if (!name.isEmpty()) {
        return name;
    }
    return Tr::tr("Unnamed (%1)").arg(isRealSerial(serial) ? serial : shortId(id));
}

Health Device::healthAt(Instant now, Duration staleAfter) const {
    return now - observed.at > staleAfter ? Health::Unknown : reportedHealth;
}

bool Device::mayBeInService() const {
    if (custody == Custody::Reclaim && hold(HoldKind::Reclaim) != nullptr) { // It has been emptied.
        return false;
    }
    return lifecycle == Lifecycle::Available || lifecycle == Lifecycle::Discovered || isWithCustomer();
}

bool Device::isWithCustomer() const {
    const Custody holder = custody == Custody::Quarantine ? custodyBeforeQuarantine : custody;
    return holder == Custody::Customer;
}

bool Device::needsErasing() const {
    const bool wasUsed = wasRunning || isWithCustomer() || custody == Custody::Reclaim;
    return clearance.erasedAt < clearance.handedOverAt || (wasUsed && clearance.erasedAt == Instant{});
}

void Device::lift(HoldKind kind) {
    holds.removeIf([kind](const Hold &one) { return one.kind == kind; });
}

bool Device::isServer() const {
    static const QStringList kWords{"server", "compute", "node", "host", "worker"};
    return observed.gpuCount.value_or(0) > 0 ||
           std::ranges::any_of(kWords, [this](const QString &word) { return containsIgnoringCase(role, word); });
}

const Hold *Device::hold(HoldKind kind) const {
    const auto found = std::ranges::find(holds, kind, &Hold::kind);
    return found == holds.end() ? nullptr : &*found;
}

void reviseIfMoved(Device &changed, const Device &before) {
    // Learning the serial of a device that had none does not make it another machine.
    const bool isOtherMachine = isRealSerial(before.serial) && changed.serial != before.serial;
    if (changed.custody != before.custody || changed.tenant != before.tenant || isOtherMachine ||
        changed.bmc.address != before.bmc.address || changed.hostAddress != before.hostAddress) {
        changed.revision = before.revision + 1;
    }
}

} // namespace fleet
