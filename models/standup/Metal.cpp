#include "models/standup/Metal.h"

#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"

namespace fleet {

Result<MetalNode> enrolInIronic(const Services &services, const Settings &settings, BareMetal &ironic,
                                const Device &device, const DeviceType &type, const QString &siteName, Stop stop) {
    FLEET_ASSIGN(const Secret pending, services.secrets.get(pendingPasswordName(device.id)));
    if (!pending.isEmpty()) { // Ironic would try the wrong one every minute, and lock the account.
        return Error{ErrorKind::Refused, Tr::tr("Its password is being changed."),
                     Tr::tr("Read its BMC, which settles that.")};
    }
    FLEET_ASSIGN(const MetalNode found, ironic.find(device, stop));
    MetalMachine machine{.id = device.id, .name = device.name, .bmc = device.bmc, .macs = device.observed.macs};
    FLEET_ASSIGN(machine.credential, knownCredential(services, settings, device, type, siteName));
    if (const Profile *profile = settings.profileFor(device, type)) {
        machine.provisioning = profile->provisioning;
    }
    if (found.id.isEmpty() && !isIpmiAddress(device.bmc.address)) { // A GPU tray's BMC has several systems.
        const auto bmc = services.bmcs.connect(
            {device.bmc.address, device.bmc.pin, settings.bmc, true, "ironic-session/" + device.id});
        FLEET_TRY(bmc->login(machine.credential, stop));
        FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(stop));
        machine.hostSystem = identity.hostSystem;
    }
    return ironic.enrol(found, machine, stop);
}

} // namespace fleet
