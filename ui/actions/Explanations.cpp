#include "ui/actions/Explanations.h"

namespace fleet::ui {

QString consequenceOf(ActionKind kind) {
    switch (kind) {
    case ActionKind::Enrol:
        return Tr::tr("Each BMC's serial is checked, its factory password is replaced, and its host name, NTP and BIOS "
                      "flags are set. A machine is rebooted only if it needs to be. One that does not match its "
                      "profile stops with a finding, and the rest go on.");
    case ActionKind::Adopt:
    case ActionKind::Refresh:
        return Tr::tr("Each BMC is read. Nothing on the machine is changed.");
    case ActionKind::PowerOff:
    case ActionKind::PowerCycle:
        return Tr::tr("Power is cut without a shutdown, and whatever runs on the machine ends; draining it first is "
                      "gentler. The rest of its NVLink domain loses its GPUs.");
    case ActionKind::GpuReset:
        return Tr::tr("Every GPU of the node is reset through its own system. Work that is using one ends.");
    case ActionKind::Reboot:
        return Tr::tr("Its system is told to reboot, and whatever runs on it ends. It is done once it is up again.");
    case ActionKind::Replace:
        return Tr::tr("It takes no new work until it has been repaired and burnt in. A spare of its model, if there is "
                      "one, joins its cluster. Work that is running is not moved.");
    case ActionKind::Cordon:
        return Tr::tr(
            "A hold in your name keeps new work off it, here and in its scheduler. Nothing that runs is stopped.");
    case ActionKind::Uncordon:
        return Tr::tr("The hold is lifted. Its scheduler may use it again if nothing else holds it; somebody else's "
                      "cordon there stays.");
    case ActionKind::Drain:
        return Tr::tr(
            "It is cordoned, and its jobs are told to checkpoint. After the grace period they are requeued or "
            "evicted, with all the other nodes that they use. It stays cordoned until you lift that.");
    case ActionKind::BurnIn:
        return Tr::tr(
            "It is drained, validated and tested under full load, and no other work can land on it meanwhile. It then "
            "returns to service, or goes to repair. The plan \"failed\" runs only what it did not pass last time.");
    case ActionKind::Permit:
        return Tr::tr("Until you end the permit, Fleet Console will not power it or change its settings. This is not "
                      "an electrical lock-out.");
    case ActionKind::TrustCertificate:
        return Tr::tr("The BMC's password will be sent to whatever holds this certificate. Compare the fingerprint "
                      "with the BMC's own first.");
    case ActionKind::Retire:
        return Tr::tr("It leaves service for good. Its history is kept, with a record of whether its disks were "
                      "erased. Choose \"destroyed\" if they were physically destroyed.");
    case ActionKind::Handover:
        return Tr::tr(
            "Its BMC is read once more, and it passes to the tenant with a signed certificate. One that lacks a passed "
            "burn-in or clean disks is refused. Leave the tenant empty for the one that it is allocated to.");
    case ActionKind::Reclaim:
        return Tr::tr("Its work is moved off, EVERY DISK IS ERASED and read back, and its BMC gets a new password. It "
                      "is ours again only after a burn-in. Choose \"raid\" if a controller joins its drives.");
    case ActionKind::Erase:
        return Tr::tr("Its work is moved off, and EVERY DISK IS ERASED and read back. It stays out of service until it "
                      "passes a burn-in. Choose \"raid\" if a controller joins its drives.");
    case ActionKind::PrepareWork:
        return Tr::tr("It is drained, its power is set as the job needs (\"off 2h\" or \"on 30m\") and read back, and "
                      "its locator is lit. Only then is the permit yours. This is not an electrical lock-out.");
    case ActionKind::Allocate:
        return Tr::tr("It is set aside for the tenant, who sees it in Radar as upcoming. It stays in our custody. "
                      "\"none\" frees it.");
    case ActionKind::SetCluster:
        return Tr::tr("Its cluster decides its scheduler and its budget here. Nothing is changed in any scheduler. "
                      "\"none\" takes it out.");
    case ActionKind::ReportFault:
        return Tr::tr("An incident is opened, with your reason as its finding. Nothing is done to the node.");
    case ActionKind::PlanMaintenance:
        return Tr::tr("Write the window as 2027-03-01 02:00/4h. Its tenant sees it, with your reason, in Radar. Once "
                      "they approve, work on the node in that window needs no second person.");
    case ActionKind::ConfigureSwitch:
        return Tr::tr("What the switch lacks of its plan is applied under a rollback timer, read back, and only then "
                      "confirmed. Nothing is removed from it.");
    case ActionKind::MoveNetwork:
        return Tr::tr("Its ports go into the VLAN, and its adapters into the partition, that its lifecycle and custody "
                      "call for. Its connections are cut.");
    case ActionKind::Provision:
        return Tr::tr("It is rebooted into the image of its profile, by Ironic or else by its BMC. Ironic overwrites "
                      "its system disk.");
    case ActionKind::UpdateFirmware:
        return Tr::tr("It is drained, updated, read back and tested. A flash that has begun cannot be cancelled. For "
                      "many nodes, start a campaign under Site.");
    case ActionKind::SettleDrift:
        return Tr::tr(
            "At the next sync, each field that differs from NetBox takes the value of the side that owns it.");
    default:
        return traitsOf(kind).reach == Reach::Records
                   ? Tr::tr("This changes our records, and with them its cordon in its scheduler.")
                   : Tr::tr("The serial is checked, then this is written to the BMC and read back.");
    }
}

} // namespace fleet::ui
