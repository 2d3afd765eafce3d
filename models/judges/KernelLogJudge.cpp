#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/KernelEvents.h"
#include "models/judges/Tools.h"
#include "models/judges/Xids.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace fleet {
namespace {

using Kind = KernelEvent::Kind;
constexpr int kCleanUpXid = 45;
constexpr int kLostGpuXid = 79;

std::optional<TestFinding> judgeXidEvent(const KernelEvent &event, const QString &part) {
    auto finding = judgeXid(event.code);
    if (!finding) {
        return std::nullopt;
    }
    finding->part = part;
    if (!part.isEmpty()) {
        finding->text = Tr::tr("%1: %2").arg(part, finding->text);
    }
    if (event.isMild) {
        finding->verdict = TestVerdict::Warn;
        finding->remedy = Tr::tr("The driver asks for no action. Run the diagnostics if it happens again.");
    }
    return finding;
}

std::optional<TestFinding> judgeEvent(const KernelEvent &event, const QString &part) {
    using enum TestVerdict;
    const QString quoted = event.line.right(200);
    switch (event.kind) {
    case Kind::Xid:
        return judgeXidEvent(event, part);
    case Kind::SXid:
        if (event.isMild) {
            return TestFinding{Warn, part, Tr::tr("The NVSwitch at %1 reported SXid %2.").arg(part, number(event.code)),
                               Tr::tr("Check the NVLinks' error counters if it happens again.")};
        }
        return TestFinding{Fail, part,
                           Tr::tr("The NVSwitch at %1 reported the fatal SXid %2.").arg(part, number(event.code)),
                           Tr::tr("Drain the node, and reset its GPUs and switches together or restart it.")};
    case Kind::LostGpu:
        return TestFinding{Fail, part,
                           Tr::tr("%1 has fallen off the bus.").arg(part.isEmpty() ? Tr::tr("A GPU") : part),
                           Tr::tr("Restart the node. If it happens again, check the GPU's power and seating.")};
    case Kind::MachineCheck:
        return TestFinding{Fail, part, Tr::tr("The kernel logged an uncorrected hardware error: %1").arg(quoted),
                           Tr::tr("Find the DIMM or CPU in the BMC's event log, and replace it.")};
    case Kind::PcieError:
        return TestFinding{Fail, part, Tr::tr("The kernel logged a fatal PCIe error: %1").arg(quoted),
                           Tr::tr("Reseat the device and its riser or cable, and restart the node.")};
    case Kind::Segfault:
        return TestFinding{Application, part, Tr::tr("A program crashed: %1").arg(quoted), Tr::tr("Look at the job.")};
    case Kind::OutOfMemory:
        break;
    }
    return TestFinding{Application, part, Tr::tr("A program was killed for want of memory."),
                       Tr::tr("Have the job use less memory, or allow it more.")};
}

QJsonArray codesOf(const QList<KernelEvent> &events, Kind kind) {
    std::set<int> codes;
    for (const KernelEvent &event : events) {
        if (event.kind == kind) {
            codes.insert(event.code);
        }
    }
    QJsonArray list;
    std::ranges::copy(codes, std::back_inserter(list));
    return list;
}

} // namespace

QList<TestFinding> judgeKernelEvents(const QList<KernelEvent> &events, const TextMap &partNames) {
    std::set<std::tuple<Kind, int, QString>> grave;
    bool hasOtherXid = false;
    for (const KernelEvent &event : events) {
        hasOtherXid = hasOtherXid || (event.kind == Kind::Xid && event.code != kCleanUpXid);
        if (!event.isMild) {
            grave.emplace(event.kind, event.code, event.address);
        }
    }
    QList<TestFinding> findings;
    for (const KernelEvent &event : events) {
        const bool isEcho = (event.kind == Kind::Xid && event.code == kCleanUpXid && hasOtherXid) ||
                            (event.isMild && grave.contains({event.kind, event.code, event.address})) ||
                            (event.kind == Kind::LostGpu && grave.contains({Kind::Xid, kLostGpuXid, event.address}));
        if (const auto finding = judgeEvent(event, partNames.value(event.address, event.address)); finding && !isEcho) {
            findings.append(*finding);
        }
    }
    return findings;
}

int scoreKernelLog(const QString &text) {
    static const QRegularExpression kFault(
        R"(\bS?Xid \((?:PCI:)?[[:xdigit:]]{4}|fallen off the bus|\[Hardware Error\]|)"
        R"(PCIe Bus Error|AER: |EDAC MC\d|: segfault at |oom-kill|ut of memory: Kill)");
    // dmesg in seconds, with dates, in ISO form and with -H; /dev/kmsg; dmesg -x; syslog and the journal.
    static const QRegularExpression kRecord(
        R"(^ {0,16}(?:(?:<\d{1,3}>)?\[ {0,5}\d{1,9}\.\d{6}[\] ]|\[\w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}\] |)"
        R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d,\d{6}[-+]|\[ {0,4}[+<] {0,4}\d{1,6}\.\d{6}|\[\w{3} ?\d{1,2} \d\d:\d\d\] |)"
        R"(\d{1,3},\d{1,12},\d{1,18},[-c+][^;\n]{0,40};|kern {1,2}:\w{3,6} {0,3}: |[^\n]{0,100}\bkernel: |NVRM: ))",
        QRegularExpression::MultilineOption);
    const bool hasFault = text.contains(kFault);
    if (!text.contains(kRecord)) {
        return hasFault ? 30 : 0;
    }
    // Always weak: a few such lines may have strayed into another tool's log.
    return hasFault ? 49 : 40;
}

Judgement judgeKernelLog(const QString &text) {
    const QList<KernelEvent> events = readKernelEvents(text);
    Judgement judgement;
    judgement.tool = "kernel-log";
    for (const TestFinding &finding : judgeKernelEvents(events)) {
        judgement.find(finding.verdict, finding.text, finding.part, finding.remedy);
    }
    std::set<QString> gpus;
    for (const KernelEvent &event : events) {
        if (event.kind == Kind::Xid && !event.address.isEmpty()) {
            gpus.insert(event.address);
        }
    }
    judgement.figures = {{"xids", codesOf(events, Kind::Xid)},
                         {"sxids", codesOf(events, Kind::SXid)},
                         {"gpus_with_xid", static_cast<int>(gpus.size())}};
    return judgement;
}

} // namespace fleet
