#include "models/engine/ActionKind.h"

#include "models/base/Text.h"
#include "models/burnin/Plan.h"
#include "models/fleet/Identifiers.h"
#include "models/fleet/Maintenance.h"
#include "models/floor/FloorRules.h"

#include <QRegularExpression>

namespace fleet {

std::span<const ActionTraits> entriesOf(ActionKind /*tag*/) {
    using enum ActionKind;
    using enum Reach;
    using enum Role;
    static constexpr ActionTraits kEntries[] = {
        {Refresh, "refresh", QT_TRANSLATE_NOOP("Fleet", "Read BMC"), Reads, Technician},
        {Adopt, "adopt", QT_TRANSLATE_NOOP("Fleet", "Adopt"), Reads, Technician},
        {Enrol, "enroll", QT_TRANSLATE_NOOP("Fleet", "Enrol"), Disruptive, Technician},
        {BurnIn, "burn-in", QT_TRANSLATE_NOOP("Fleet", "Burn in"), Disruptive, Technician, true,
         QT_TRANSLATE_NOOP("Fleet", "Plan")},
        {Cordon, "cordon", QT_TRANSLATE_NOOP("Fleet", "Cordon"), Records, Technician},
        {Uncordon, "uncordon", QT_TRANSLATE_NOOP("Fleet", "Uncordon"), Records, Technician},
        {Drain, "drain", QT_TRANSLATE_NOOP("Fleet", "Drain"), Disruptive, Operator},
        {LocateOn, "locate-on", QT_TRANSLATE_NOOP("Fleet", "Light locator"), Signals, Technician},
        {LocateOff, "locate-off", QT_TRANSLATE_NOOP("Fleet", "Put out locator"), Signals, Technician},
        {PowerOn, "power-on", QT_TRANSLATE_NOOP("Fleet", "Power on"), Writes, Operator},
        {PowerOff, "power-off", QT_TRANSLATE_NOOP("Fleet", "Power off"), Disruptive, Operator},
        {GpuReset, "gpu-reset", QT_TRANSLATE_NOOP("Fleet", "Reset GPUs"), Disruptive, Operator},
        {Reboot, "reboot", QT_TRANSLATE_NOOP("Fleet", "Reboot"), Disruptive, Operator},
        {PowerCycle, "power-cycle", QT_TRANSLATE_NOOP("Fleet", "Power cycle"), Disruptive, Operator},
        {Replace, "replace", QT_TRANSLATE_NOOP("Fleet", "Send to repair"), Records, Operator},
        {BootOnce, "boot-once", QT_TRANSLATE_NOOP("Fleet", "Set next boot"), Writes, Operator, true,
         QT_TRANSLATE_NOOP("Fleet", "Boot device")},
        {SetBios, "set-bios", QT_TRANSLATE_NOOP("Fleet", "Set BIOS attribute"), Writes, Operator, true,
         QT_TRANSLATE_NOOP("Fleet", "Attribute=Value")},
        {RotatePassword, "rotate-password", QT_TRANSLATE_NOOP("Fleet", "Rotate BMC password"), Writes, Lead},
        {CreateAccount, "create-account", QT_TRANSLATE_NOOP("Fleet", "Add read-only BMC account"), Writes, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "User name")},
        {TrustCertificate, "trust-certificate", QT_TRANSLATE_NOOP("Fleet", "Trust certificate"), Records, Operator,
         true, QT_TRANSLATE_NOOP("Fleet", "SHA-256 fingerprint")},
        {Permit, "permit", QT_TRANSLATE_NOOP("Fleet", "Take permit to touch"), Records, Technician},
        {EndPermit, "end-permit", QT_TRANSLATE_NOOP("Fleet", "End permit"), Records, Technician},
        {ClearInspection, "clear-inspection", QT_TRANSLATE_NOOP("Fleet", "Record inspection"), Records, Operator},
        {Quarantine, "quarantine", QT_TRANSLATE_NOOP("Fleet", "Quarantine"), Records, Operator},
        {Release, "release", QT_TRANSLATE_NOOP("Fleet", "Release from quarantine"), Records, Lead},
        {Retire, "retire", QT_TRANSLATE_NOOP("Fleet", "Retire"), Records, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Disks")},
        {RevealPassword, "reveal-password", QT_TRANSLATE_NOOP("Fleet", "Reveal BMC password"), Records, Lead, false},
        {RunCommand, "run-command", QT_TRANSLATE_NOOP("Fleet", "Run a command"), Records, Operator, false},
        {TrustHostKey, "trust-host-key", QT_TRANSLATE_NOOP("Fleet", "Trust host key"), Records, Operator, false},
        {Import, "import", QT_TRANSLATE_NOOP("Fleet", "Import"), Records, Technician, false},
        {ResetBreaker, "reset-breaker", QT_TRANSLATE_NOOP("Fleet", "Reset breaker"), Records, Lead, false},
        {Cancel, "cancel", QT_TRANSLATE_NOOP("Fleet", "Cancel"), Records, Technician, false},
        {Approve, "approve", QT_TRANSLATE_NOOP("Fleet", "Approve"), Records, Technician, false},
        {TellScheduler, "tell-scheduler", QT_TRANSLATE_NOOP("Fleet", "Tell the scheduler"), Records, Operator, false},
        {Acknowledge, "acknowledge", QT_TRANSLATE_NOOP("Fleet", "Acknowledge"), Records, Technician, false},
        {Assign, "assign", QT_TRANSLATE_NOOP("Fleet", "Assign"), Records, Technician, false},
        {Note, "note", QT_TRANSLATE_NOOP("Fleet", "Add a note"), Records, Technician, false},
        {Snooze, "snooze", QT_TRANSLATE_NOOP("Fleet", "Snooze"), Records, Operator, false},
        {ApproveRemedy, "approve-remedy", QT_TRANSLATE_NOOP("Fleet", "Approve the remedy"), Records, Operator, false},
        {Resolve, "resolve", QT_TRANSLATE_NOOP("Fleet", "Resolve"), Records, Technician, false},
        {PauseAutomation, "pause-automation", QT_TRANSLATE_NOOP("Fleet", "Pause automation"), Records, Technician,
         false},
        {ResumeAutomation, "resume-automation", QT_TRANSLATE_NOOP("Fleet", "Resume automation"), Records, Lead, false},
        {SetTenant, "set-tenant", QT_TRANSLATE_NOOP("Fleet", "Set tenant"), Records, Lead, false},
        {Allocate, "allocate", QT_TRANSLATE_NOOP("Fleet", "Allocate"), Records, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Tenant")},
        {SetCluster, "set-cluster", QT_TRANSLATE_NOOP("Fleet", "Set cluster"), Records, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Cluster")},
        {ReportFault, "report-fault", QT_TRANSLATE_NOOP("Fleet", "Report a fault"), Records, Technician},
        {PlanMaintenance, "plan-maintenance", QT_TRANSLATE_NOOP("Fleet", "Plan maintenance"), Records, Operator, true,
         QT_TRANSLATE_NOOP("Fleet", "Start/length")},
        {AnswerMaintenance, "answer-maintenance", QT_TRANSLATE_NOOP("Fleet", "Answer a maintenance window"), Records,
         Operator, false},
        {Handover, "handover", QT_TRANSLATE_NOOP("Fleet", "Hand over"), Reads, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Tenant")},
        {Reclaim, "reclaim", QT_TRANSLATE_NOOP("Fleet", "Reclaim and erase"), Disruptive, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Disks")},
        {Erase, "erase", QT_TRANSLATE_NOOP("Fleet", "Erase disks"), Disruptive, Lead, true,
         QT_TRANSLATE_NOOP("Fleet", "Disks")},
        {PrepareWork, "prepare", QT_TRANSLATE_NOOP("Fleet", "Prepare for work"), Disruptive, Technician, true,
         QT_TRANSLATE_NOOP("Fleet", "Power and time")},
        {ReplaceBoard, "replace-board", QT_TRANSLATE_NOOP("Fleet", "Record a new board or BMC"), Signals, Technician,
         false},
        {PauseRack, "pause-rack", QT_TRANSLATE_NOOP("Fleet", "Pause automation in a rack"), Records, Operator, false},
        {OpenTerminal, "open-terminal", QT_TRANSLATE_NOOP("Fleet", "Open a terminal"), Records, Technician, false},
        {ConfigureSwitch, "configure-switch", QT_TRANSLATE_NOOP("Fleet", "Configure switch"), Writes, Operator},
        {MoveNetwork, "move-network", QT_TRANSLATE_NOOP("Fleet", "Move to its VLAN"), Writes, Operator},
        {Provision, "provision", QT_TRANSLATE_NOOP("Fleet", "Provision"), Disruptive, Operator, true,
         QT_TRANSLATE_NOOP("Fleet", "Step")},
        {UpdateFirmware, "update-firmware", QT_TRANSLATE_NOOP("Fleet", "Update firmware"), Disruptive, Operator, true,
         QT_TRANSLATE_NOOP("Fleet", "Image")},
        {SettleDrift, "settle-drift", QT_TRANSLATE_NOOP("Fleet", "Let each field's owner win"), Records, Operator},
        {SyncSystems, "sync-systems", QT_TRANSLATE_NOOP("Fleet", "Sync systems"), Reads, Technician, false},
        {Sweep, "sweep", QT_TRANSLATE_NOOP("Fleet", "Sweep for BMCs"), Reads, Operator, false},
        {ApplyPlan, "apply-plan", QT_TRANSLATE_NOOP("Fleet", "Apply the plan"), Records, Lead, false},
        {StopPlan, "stop-plan", QT_TRANSLATE_NOOP("Fleet", "Stop the plan"), Records, Operator, false},
        {StartCampaign, "start-campaign", QT_TRANSLATE_NOOP("Fleet", "Start a campaign"), Records, Lead, false},
        {StopCampaign, "stop-campaign", QT_TRANSLATE_NOOP("Fleet", "Stop the campaign"), Records, Operator, false},
        {ScanIn, "scan-in", QT_TRANSLATE_NOOP("Fleet", "Scan in"), Records, Technician, false},
        {WrongScan, "wrong-scan", QT_TRANSLATE_NOOP("Fleet", "Scan of the wrong node"), Records, Technician, false},
        {SwapPart, "swap-part", QT_TRANSLATE_NOOP("Fleet", "Swap a part"), Records, Technician, false},
        {MovePart, "move-part", QT_TRANSLATE_NOOP("Fleet", "Move a part"), Records, Technician, false},
        {StockPart, "stock-part", QT_TRANSLATE_NOOP("Fleet", "Stock a spare"), Records, Technician, false},
        {FloorNote, "floor-note", QT_TRANSLATE_NOOP("Fleet", "Note from the floor"), Records, Technician, false},
        {UnpermittedWork, "unpermitted-work", QT_TRANSLATE_NOOP("Fleet", "Work without a permit"), Records, Technician,
         false},
        {Sighting, "sighting", QT_TRANSLATE_NOOP("Fleet", "Sighting"), Records, Auditor, false},
        {CheckDone, "check-done", QT_TRANSLATE_NOOP("Fleet", "Checklist item"), Records, Technician, false},
        {ShiftNote, "shift-note", QT_TRANSLATE_NOOP("Fleet", "Note for the next shift"), Records, Operator, false},
        {AcceptShift, "accept-shift", QT_TRANSLATE_NOOP("Fleet", "Accept the shift"), Records, Lead, false},
        {Settle, "settle", QT_TRANSLATE_NOOP("Fleet", "Settle a conflict"), Records, Lead, false},
    };
    return kEntries;
}

Duration defaultExpiry(ActionKind kind) {
    if (isObservation(kind)) {
        return 24h * 365;
    }
    // Enrolling or adopting a hall queues more devices than half an hour can start.
    // The others here are still wanted after a day without a network.
    using enum ActionKind;
    static const QList<ActionKind> kPatient{Enrol, BurnIn, Import, Acknowledge, Assign, Cancel, ReplaceBoard};
    return kPatient.contains(kind) || (traitsOf(kind).reach == Reach::Reads && kind != Handover) ? Duration(24h)
                                                                                                 : Duration(30min);
}

bool needsReason(ActionKind kind) {
    using enum ActionKind;
    static const QList<ActionKind> kKinds{
        Cordon,      PowerOff,        PowerCycle,  BootOnce,  SetBios,        CreateAccount, Permit,
        EndPermit,   ClearInspection, Quarantine,  Release,   Retire,         ResetBreaker,  Drain,
        GpuReset,    Reboot,          Replace,     Note,      Snooze,         Resolve,       PauseAutomation,
        ReportFault, PlanMaintenance, Reclaim,     Erase,     PrepareWork,    PauseRack,     UnpermittedWork,
        ShiftNote,   Settle,          MoveNetwork, Provision, UpdateFirmware, StartCampaign};
    return kKinds.contains(kind);
}

bool bearsOnScheduling(ActionKind kind) {
    using enum ActionKind;
    static const QList<ActionKind> kKinds{Cordon,     Uncordon, Permit, EndPermit, ClearInspection,
                                          Quarantine, Release,  Retire, Replace,   TellScheduler};
    return kKinds.contains(kind);
}

bool isObservation(ActionKind kind) {
    return kind == ActionKind::Note || kind == ActionKind::ReportFault ||
           (isFloorFact(kind) && kind != ActionKind::AcceptShift);
}

bool isAskedForAgain(ActionKind kind) {
    using enum ActionKind;
    return kind == Enrol || kind == ConfigureSwitch || kind == MoveNetwork || kind == RotatePassword ||
           kind == Handover;
}

bool isAboutIncident(ActionKind kind) {
    return kind >= ActionKind::Acknowledge && kind <= ActionKind::Resolve;
}

bool endsWork(ActionKind kind) {
    using enum ActionKind;
    return kind == PowerOff || kind == GpuReset || kind == Reboot || kind == PowerCycle;
}

QStringList argumentChoices(ActionKind kind) {
    switch (kind) {
    case ActionKind::BootOnce:
        return {"Pxe", "UefiHttp", "Hdd", "Cd", "Usb", "BiosSetup"};
    case ActionKind::Retire:
        return {"", "destroyed"};
    case ActionKind::Reclaim:
    case ActionKind::Erase:
        return {"", "raid"};
    case ActionKind::Provision:
        return {"", "inspect", "clean", "deploy", "provide"};
    default:
        return {};
    }
}

Result<QString> checkedArgument(ActionKind kind, const QString &argument) {
    const QString value = argument.trimmed();
    const auto wrong = [&](const QString &remedy) {
        return Error{ErrorKind::Usage, Tr::tr("%1 cannot take the value \"%2\".").arg(nameOf(kind), value), remedy};
    };
    switch (kind) {
    case ActionKind::TrustCertificate:
        return normalFingerprint(value);
    case ActionKind::Retire:
    case ActionKind::Reclaim:
    case ActionKind::Erase:
    case ActionKind::Provision:
    case ActionKind::BootOnce:
        for (const QString &choice : argumentChoices(kind)) {
            if (equalsIgnoringCase(choice, value)) {
                return choice;
            }
        }
        return wrong(Tr::tr("Use one of: %1.").arg(joinFilled(argumentChoices(kind), ", ")));
    case ActionKind::SetBios:
        if (value.indexOf(u'=') < 1) {
            return wrong(Tr::tr("Write Attribute=Value."));
        }
        if (value.section(u'=', 0, 0).contains(u"password", Qt::CaseInsensitive)) {
            return Error{ErrorKind::Usage, Tr::tr("A BIOS password would be written to the journal."),
                         Tr::tr("Set it on the BMC itself.")};
        }
        return value;
    case ActionKind::CreateAccount:
        if (static const QRegularExpression kUser("^[A-Za-z][A-Za-z0-9_-]{0,15}$"); !kUser.match(value).hasMatch()) {
            return wrong(Tr::tr("Use up to 16 letters, digits, hyphens and underscores."));
        }
        return value;
    case ActionKind::BurnIn:
        if (!value.isEmpty() && !isPlanName(value)) {
            return wrong(Tr::tr("Name a plan, or write \"failed\" for the tests that did not pass last time."));
        }
        return value;
    case ActionKind::Allocate:
    case ActionKind::SetCluster:
        if (value.isEmpty() || value.size() > 100) {
            return wrong(Tr::tr("Give a name of up to 100 characters, or \"none\"."));
        }
        return value.simplified();
    case ActionKind::UpdateFirmware:
        return value.isEmpty() ? Result<QString>(wrong(Tr::tr("Name one of the images in the settings."))) : value;
    case ActionKind::ReportFault:
        if (!value.isEmpty() && value != u"repair") {
            return wrong(Tr::tr("Leave the value out, or write \"repair\" to ask for one."));
        }
        return value;
    case ActionKind::PlanMaintenance: {
        FLEET_ASSIGN(const TimeWindow window, TimeWindow::parse(value));
        return window.text();
    }
    case ActionKind::Handover:
        return value.size() > 100 ? Result<QString>(wrong(Tr::tr("Shorten it."))) : value.simplified();
    case ActionKind::PrepareWork:
        FLEET_TRY(WorkTerms::parse(value));
        return value.simplified().toLower();
    case ActionKind::Uncordon:
    case ActionKind::EndPermit:
        return value; // The owner of the hold, where it is somebody else's.
    default:
        if (traitsOf(kind).isOffered && !value.isEmpty()) {
            return wrong(Tr::tr("Leave the value out."));
        }
        return value;
    }
}

} // namespace fleet
