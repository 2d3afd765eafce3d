#include "models/judges/Xids.h"

#include "models/base/Text.h"
#include "models/base/Tr.h"

#include <algorithm>

namespace fleet {
namespace {

enum class Response { MendJob, Watch, Reset, Reboot, Diagnose };
using enum Response;

struct Xid {
    int code;
    Response response;
    const char *meaning;
};

// The codes and first actions follow NVIDIA's catalogue, docs.nvidia.com/deploy/xid-errors.
constexpr Xid kXids[] = {
    {8, Watch, QT_TRANSLATE_NOOP("Fleet", "the watchdog stopped a channel that hung")},
    {11, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program sent malformed commands")},
    {13, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program's kernel broke a rule, as by reading out of range")},
    {25, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program sent a command that is not allowed")},
    {31, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program used an address that is not mapped")},
    {32, Watch, QT_TRANSLATE_NOOP("Fleet", "commands were damaged on their way to the GPU")},
    {37, Watch, QT_TRANSLATE_NOOP("Fleet", "the driver's firmware recovered from an error")},
    {38, Watch, QT_TRANSLATE_NOOP("Fleet", "the driver's firmware stalled")},
    {39, Watch, QT_TRANSLATE_NOOP("Fleet", "a fault in copy engine 0")},
    {40, Watch, QT_TRANSLATE_NOOP("Fleet", "a fault in copy engine 1")},
    {41, Watch, QT_TRANSLATE_NOOP("Fleet", "a fault in copy engine 2")},
    {43, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program was stopped after a fault of its own")},
    {44, Watch, QT_TRANSLATE_NOOP("Fleet", "a fault during a context switch")},
    {45, Watch, QT_TRANSLATE_NOOP("Fleet", "work was cleared away after a kill or another error")},
    {46, Reset, QT_TRANSLATE_NOOP("Fleet", "the GPU stopped processing")},
    {48, Reset, QT_TRANSLATE_NOOP("Fleet", "an uncorrectable memory error")},
    {54, Diagnose, QT_TRANSLATE_NOOP("Fleet", "auxiliary power is not connected")},
    {62, Reset, QT_TRANSLATE_NOOP("Fleet", "a microcontroller on the board stopped")},
    {63, Watch, QT_TRANSLATE_NOOP("Fleet", "bad memory is due to be mapped out at the next reset")},
    {64, Reset, QT_TRANSLATE_NOOP("Fleet", "bad memory could not be mapped out")},
    {68, Watch, QT_TRANSLATE_NOOP("Fleet", "a fault in the video decoder")},
    {69, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program sent a command of the wrong class")},
    {74, Diagnose, QT_TRANSLATE_NOOP("Fleet", "an NVLink error, at this end or the other")},
    {78, Diagnose, QT_TRANSLATE_NOOP("Fleet", "the guest's and the host's vGPU drivers differ")},
    {79, Reboot, QT_TRANSLATE_NOOP("Fleet", "the GPU has fallen off the bus")},
    {80, Watch, QT_TRANSLATE_NOOP("Fleet", "the GPU received corrupt data")},
    {92, Watch, QT_TRANSLATE_NOOP("Fleet", "a high rate of corrected memory errors")},
    {93, Watch, QT_TRANSLATE_NOOP("Fleet", "too many writes to the InfoROM")},
    {94, Watch, QT_TRANSLATE_NOOP("Fleet", "an uncorrectable memory error, contained in one program")},
    {95, Reset, QT_TRANSLATE_NOOP("Fleet", "an uncorrectable memory error that was not contained")},
    {109, Reset, QT_TRANSLATE_NOOP("Fleet", "a context switch timed out")},
    {110, Reset, QT_TRANSLATE_NOOP("Fleet", "a security fault")},
    {119, Reset, QT_TRANSLATE_NOOP("Fleet", "the system processor (GSP) timed out")},
    {120, Reset, QT_TRANSLATE_NOOP("Fleet", "the system processor (GSP) failed")},
    {121, Watch, QT_TRANSLATE_NOOP("Fleet", "corrected errors on the link to the Grace CPU")},
    {136, Reset, QT_TRANSLATE_NOOP("Fleet", "link training failed")},
    {137, MendJob, QT_TRANSLATE_NOOP("Fleet", "a program lacked the privilege for an NVLink access")},
    {140, Reset, QT_TRANSLATE_NOOP("Fleet", "a memory error that the driver did not recover from")},
    {143, Reset, QT_TRANSLATE_NOOP("Fleet", "initialisation failed")},
    {144, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (SAW)")},
    {145, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (RLW)")},
    {146, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (TLW)")},
    {147, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (TREX)")},
    {148, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (NVLPW)")},
    {149, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink went down or has too many bit errors")},
    {150, Reset, QT_TRANSLATE_NOOP("Fleet", "an NVLink error (MSE)")},
    {151, Reboot, QT_TRANSLATE_NOOP("Fleet", "confidential computing could not rotate its keys")},
    {154, Reset, QT_TRANSLATE_NOOP("Fleet", "the recovery action that the GPU needs has changed")},
    {155, Reset, QT_TRANSLATE_NOOP("Fleet", "software took an NVLink down")},
    {156, Reset, QT_TRANSLATE_NOOP("Fleet", "a bad compute unit is due to be retired at the next reset")},
    {157, Watch, QT_TRANSLATE_NOOP("Fleet", "a bad compute unit has no spare")},
    {158, Reset, QT_TRANSLATE_NOOP("Fleet", "a fatal time-out")},
    {160, Watch, QT_TRANSLATE_NOOP("Fleet", "a bad memory channel is due to be retired")},
    {161, Watch, QT_TRANSLATE_NOOP("Fleet", "a bad memory channel has no spare")},
    {171, Reset, QT_TRANSLATE_NOOP("Fleet", "an uncorrectable error in DRAM")},
    {172, Reset, QT_TRANSLATE_NOOP("Fleet", "an uncorrectable error in SRAM")},
};

TestFinding findingFor(Response response, const QString &text) {
    switch (response) {
    case MendJob:
        return {TestVerdict::Application,
                {},
                text,
                Tr::tr("Look at the job. Suspect the GPU only if different jobs meet the same error.")};
    case Watch:
        return {TestVerdict::Warn, {}, text, Tr::tr("Run the diagnostics on the GPU if it happens again.")};
    case Reset:
        return {
            TestVerdict::Fail, {}, text, Tr::tr("Drain the node and reset the GPU. Replace it if the error returns.")};
    case Reboot:
        return {TestVerdict::Fail,
                {},
                text,
                Tr::tr("Drain the node and restart it. If the error returns, check the GPU's power and seating.")};
    case Diagnose:
        break;
    }
    return {
        TestVerdict::Fail, {}, text, Tr::tr("Drain the node, check its cables and drivers, and run the diagnostics.")};
}

} // namespace

std::optional<TestFinding> judgeXid(int code) {
    if (code <= 0) {
        return std::nullopt;
    }
    const Xid *xid = std::ranges::find(kXids, code, &Xid::code);
    if (xid == std::end(kXids)) {
        return TestFinding{TestVerdict::Warn,
                           {},
                           Tr::tr("Xid %1 was reported, which is not a known code.").arg(code),
                           Tr::tr("Look it up in NVIDIA's catalogue of Xid errors.")};
    }
    return findingFor(xid->response, Tr::tr("Xid %1 was reported: %2.").arg(number(code), Tr::tr(xid->meaning)));
}

} // namespace fleet
