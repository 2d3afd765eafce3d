#include "models/standup/StandUpRules.h"

#include "models/custody/CustodyRules.h"
#include "models/engine/Preconditions.h"
#include "models/engine/Remedial.h"
#include "models/firmware/Compliance.h"
#include "models/fleet/Identifiers.h"
#include "models/network/Segments.h"
#include "models/network/Wiring.h"
#include "models/workflows/Catalogue.h"

namespace fleet {

namespace {

Ruling refuse(const QString &cause, const QString &remedy, Guard guard = Guard::State) {
    return {Verdict::Refuse, guard, cause, remedy};
}

/// What the settings offer one device.
struct Outfit {
    Provisioning images;
    bool hasIronic = false;
    bool hasVlans = false;

    static Outfit of(const Device &device, const FleetState &fleet, const Settings &settings) {
        const QString &site = fleet.siteOf(device).name;
        const Profile *profile = settings.profileFor(device, fleet.typeOf(device));
        return {profile != nullptr ? profile->provisioning : Provisioning{},
                device.isServer() && settings.systemFor(SystemKind::Ironic, site) != nullptr,
                device.isServer() && hasSegments(settings, site)};
    }

    /// `part` is the argument of a `provision`.
    [[nodiscard]] QStringList provisioningSteps(const QString &part) const {
        QStringList steps = hasVlans ? QStringList{"to-provisioning"} : QStringList();
        if (!hasIronic) {
            steps << "boot-image" << "restart";
        } else if (part.isEmpty()) {
            steps << "ironic-register" << "ironic-clean" << "ironic-inspect" << "ironic-deploy";
        } else {
            steps << "ironic-register" << "ironic-" + part;
        }
        return part.isEmpty() || part == u"deploy" ? steps << "await-host" : steps;
    }
};

Ruling checkProvision(const Action &action, const Device &device, const Outfit &outfit) {
    if (device.custody != Custody::Provider && (device.custody != Custody::Reclaim || device.needsErasing())) {
        return refuse(Tr::tr("Its custody is \"%1\".").arg(labelOf(device.custody)),
                      Tr::tr("Only our own nodes are provisioned."), Guard::Custody);
    }
    if (!device.isServer() || device.lifecycle < Lifecycle::Validating) {
        return refuse(Tr::tr("It is not a server in use."), Tr::tr("Enrol or adopt it first."));
    }
    const bool deploys = action.argument.isEmpty() || action.argument == u"deploy";
    if (deploys && outfit.images.image.isEmpty()) {
        return refuse(Tr::tr("Its profile names no image."), Tr::tr("Add it under Settings, and retry."));
    }
    return deploys || outfit.hasIronic
               ? Ruling{}
               : refuse(Tr::tr("Its site has no Ironic."), Tr::tr("Add it under Settings, and retry."));
}

void insertBefore(QStringList &steps, const QString &later, const QStringList &added) {
    const qsizetype at = steps.indexOf(later);
    steps = steps.first(at) + added + steps.sliced(at);
}

void fitBurnIn(QStringList &steps, const Action &action, const Outfit &outfit) {
    if (outfit.hasVlans) {
        insertBefore(steps, "reserve", {"cabling"});
    }
    // A new machine has no system yet, and an erased one none any more.
    if ((action.actor == kBurnInRule || action.actor == kReclaimRule) && !outfit.images.image.isEmpty()) {
        insertBefore(steps, "reserve", outfit.provisioningSteps({}));
    }
    if (outfit.hasVlans) {
        insertBefore(steps, "reserve", {"to-vlan"});
    }
}

void fitUpdate(QStringList &steps, const FirmwareImage *image) {
    if (image != nullptr && image->component == Component::Driver) {
        steps.removeAll("check-image");
        steps[steps.indexOf("flash")] = "install-driver";
        steps[steps.indexOf("restart")] = "reboot-host";
    } else if (image != nullptr && image->component == Component::Bmc) {
        steps[steps.indexOf("restart")] = "restart-bmc";
    }
}

void fitErase(QStringList &steps, const Outfit &outfit) {
    if (outfit.hasVlans) {
        insertBefore(steps, "erase", {"to-provisioning"});
    }
    if (!outfit.images.maintenanceImage.isEmpty()) {
        insertBefore(steps, "erase",
                     QStringList(steps.contains("reach") ? QStringList() : QStringList{"reach", "identity"})
                         << "maintenance-image" << "restart" << "await-host");
    }
}

bool mustAskOpenStack(const Action &action, const Device &device) {
    using enum ActionKind;
    // Getting a wet machine switched off waits for nobody.
    return device.hold(HoldKind::Leak) == nullptr &&
           (action.kind == RotatePassword || action.kind == PowerOn ||
            (traitsOf(action.kind).reach == Reach::Disruptive && action.kind != Drain && action.kind != Enrol));
}

} // namespace

bool leavesTenantAlone(const Action &action, const Device &device, const FleetState &fleet) {
    return isScheduledRotation(action) ||
           (action.kind == ActionKind::MoveNetwork && device.custody == Custody::Customer &&
            (action.hasStarted() || fleet.hookups.value(device.id).segment.startsWith(nameOf(NetworkUse::Quarantine))));
}

bool movesNetwork(const Action &action) {
    using enum ActionKind;
    return QList{BurnIn, Handover, Reclaim, Erase, Provision}.contains(action.kind) && !isRemedial(action);
}

Ruling checkStandUp(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings) {
    const bool hasVlans = hasSegments(settings, fleet.siteOf(device).name);
    switch (action.kind) {
    case ActionKind::ConfigureSwitch:
        return switchSystemOf(fleet, settings, device) != nullptr
                   ? Ruling{}
                   : refuse(Tr::tr("No system in the settings manages %1 as a switch.").arg(device.label()),
                            Tr::tr("Add one under Settings whose \"match\" fits its name or model."));
    case ActionKind::Handover:
        if (const QString &tenant = device.tenant.isEmpty() ? action.argument : device.tenant;
            hasVlans && !tenant.isEmpty() &&
            !segmentFor(fleet, settings, device.siteId, NetworkUse::Customer, tenant)) {
            return refuse(Tr::tr("No VLAN is set for \"%1\".").arg(tenant),
                          Tr::tr("Add a segment under Settings, and retry."));
        }
        [[fallthrough]];
    case ActionKind::MoveNetwork:
        return (!hasVlans && action.kind == ActionKind::Handover) ||
                       (device.isServer() && !managedLinksOf(fleet, settings, device).isEmpty())
                   ? Ruling{}
                   : refuse(Tr::tr("The inventory has no cable from it to a switch that we manage."),
                            Tr::tr("Import its cables, and retry."));
    case ActionKind::Provision:
        return checkProvision(action, device, Outfit::of(device, fleet, settings));
    case ActionKind::UpdateFirmware: {
        const FirmwareImage *image = settings.imageNamed(action.argument);
        const QString obstacle = image == nullptr ? Tr::tr("There is no image \"%1\".").arg(action.argument)
                                                  : updateObstacle(fleet, settings, device, *image);
        return obstacle.isEmpty() ? Ruling{} : refuse(obstacle, {});
    }
    default:
        return {};
    }
}

QStringList fitToSite(QStringList steps, const Action &action, const FleetState &fleet, const Settings &settings) {
    using enum ActionKind;
    const Device &device = fleet.devices().value(action.deviceId);
    const Outfit outfit = Outfit::of(device, fleet, settings);
    if (action.kind == BurnIn && !isRemedial(action)) {
        fitBurnIn(steps, action, outfit);
    } else if (action.kind == Handover && outfit.hasVlans) {
        insertBefore(steps, "certify", {"cabling", "to-tenant"});
    } else if (action.kind == Reclaim || action.kind == Erase) {
        fitErase(steps, outfit);
    } else if (action.kind == UpdateFirmware) {
        fitUpdate(steps, settings.imageNamed(action.argument));
    } else if (action.kind == Provision) {
        insertBefore(steps, "lift-cordon", outfit.provisioningSteps(action.argument));
        if (action.argument == u"inspect" || action.argument == u"provide") { // Nothing new is on it to be tested.
            steps.removeAll("hold-for-work");
            steps.removeAll("out-of-service");
            steps.removeAll(action.argument == u"provide" ? QString() : "to-provisioning");
        }
    }
    const bool tracksDriver = std::ranges::count(settings.firmware, Component::Driver, &FirmwareImage::component) > 0;
    if (tracksDriver && device.isServer() && isReachableOverSsh(settings, device) &&
        (steps.contains("note-profile") || steps.contains("reserve"))) {
        insertBefore(steps, steps.contains("reserve") ? "reserve" : "note-profile", {"driver"});
    }
    return outfit.hasIronic && mustAskOpenStack(action, device) ? QStringList{"openstack"} + steps : steps;
}

} // namespace fleet
