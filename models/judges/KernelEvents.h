#pragma once

#include "models/judges/Judgement.h"

namespace fleet {

/// A line of a kernel log that tells of a fault.
struct KernelEvent {
    enum class Kind { Xid, SXid, LostGpu, MachineCheck, PcieError, Segfault, OutOfMemory };

    Kind kind = Kind::Xid;
    int code = 0;        ///< Of an Xid or SXid.
    QString address;     ///< On PCI, where the line gives one.
    bool isMild = false; ///< An SXid not marked Fatal, an NVLink Xid marked Nonfatal, or Xid 154 naming None.
    QString line;        ///< With its time, so that it can be told from a repeat.
};

/// From dmesg in any time format, /dev/kmsg, syslog or the journal. Only the first 4,096 characters of a line are read.
/// A storm is one event: of those with the same kind, code, address and mildness, the last line is kept.
QList<KernelEvent> readKernelEvents(QStringView log);

/// The part is the PCI address, or what `partNames` has for it.
QList<TestFinding> judgeKernelEvents(const QList<KernelEvent> &events, const TextMap &partNames = {});

} // namespace fleet
