#pragma once

#include "models/settings/Settings.h"

namespace fleet {

enum class ActionKind {
    Refresh,
    Adopt,
    Enrol,
    BurnIn,
    Cordon,
    Uncordon,
    Drain,
    LocateOn,
    LocateOff,
    PowerOn,
    PowerOff,
    GpuReset,
    Reboot,
    PowerCycle,
    Replace,
    BootOnce,
    SetBios,
    RotatePassword,
    CreateAccount,
    TrustCertificate,
    Permit,
    EndPermit,
    ClearInspection,
    Quarantine,
    Release,
    Retire,
    RevealPassword,
    RunCommand,
    TrustHostKey,
    Import,
    ResetBreaker,
    Cancel,
    Approve,
    TellScheduler,
    Acknowledge,
    Assign,
    Note,
    Snooze,
    ApproveRemedy,
    Resolve,
    PauseAutomation,
    ResumeAutomation,
    SetTenant,
    Allocate,
    SetCluster,
    ReportFault,
    PlanMaintenance,
    AnswerMaintenance,
    Handover,
    Reclaim,
    Erase,
    PrepareWork,
    ReplaceBoard,
    PauseRack,
    OpenTerminal,
    ConfigureSwitch,
    MoveNetwork,
    Provision,
    UpdateFirmware,
    SettleDrift,
    // These are about a site.
    SyncSystems,
    Sweep,
    ApplyPlan,
    StopPlan,
    StartCampaign,
    StopCampaign,
    // What people saw and did. Each is kept as it was stated, in its action's facts.
    ScanIn,
    WrongScan,
    SwapPart,
    MovePart,
    StockPart,
    FloorNote,
    UnpermittedWork,
    Sighting,
    CheckDone,
    ShiftNote,
    AcceptShift,
    Settle,
};

/// How far an action goes, in rising order. The guards that apply follow from it.
enum class Reach {
    Records,    ///< Changes our records, and with them a node's cordon in its scheduler.
    Reads,      ///< Reads the BMC.
    Signals,    ///< Writes, and is harmless even with hands in the machine.
    Writes,     ///< Changes the machine's settings.
    Disruptive, ///< May end whatever runs on the machine.
};

struct ActionTraits {
    ActionKind value;
    const char *name;
    const char *label;
    Reach reach;
    Role leastRole;
    /// People submit it for devices of their choice. The other kinds have commands of their own.
    bool isOffered = true;
    /// The label of the one value that it needs, if any.
    const char *argumentLabel = nullptr;
};

std::span<const ActionTraits> entriesOf(ActionKind tag);

inline const ActionTraits &traitsOf(ActionKind kind) {
    return entryOf(kind);
}

/// How long an intent of this kind may wait for its start.
Duration defaultExpiry(ActionKind kind);
bool needsReason(ActionKind kind);
/// It places or lifts a hold, or otherwise bears on whether a scheduler may use the node.
bool bearsOnScheduling(ActionKind kind);
/// It states a fact, which stays true however late it arrives.
bool isObservation(ActionKind kind);
/// One of the observations that are made on the floor, on a shift or in an audit.
inline bool isFloorFact(ActionKind kind) {
    return kind >= ActionKind::ScanIn;
}
inline bool isAboutSite(ActionKind kind) {
    return kind == ActionKind::ResetBreaker || (kind >= ActionKind::SyncSystems && kind <= ActionKind::StopCampaign);
}
/// The steward carries it out, and it has no workflow.
inline bool isChore(ActionKind kind) {
    return kind == ActionKind::SyncSystems || kind == ActionKind::Sweep;
}
/// A plan or a schedule asks for it, and has to know how the last one went.
bool isAskedForAgain(ActionKind kind);
/// A person's handling of an incident.
bool isAboutIncident(ActionKind kind);
/// It ends the work on a node without warning, so it is not carried out if work has arrived since its preview.
bool endsWork(ActionKind kind);
/// The values that its argument may take, where they are a fixed set.
QStringList argumentChoices(ActionKind kind);
/// The argument in its stored form, or what is wrong with it.
Result<QString> checkedArgument(ActionKind kind, const QString &argument);

} // namespace fleet
