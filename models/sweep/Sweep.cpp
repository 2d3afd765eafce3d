#include "models/sweep/Sweep.h"

#include "models/fleet/Identifiers.h"
#include "models/sweep/Examination.h"

#include <QRegularExpression>

#include <algorithm>

namespace fleet {
namespace {

QStringList realSerials(const Sections &sweep) {
    QStringList serials;
    const TextMap identity = sweep["identity"].values();
    for (auto entry = identity.begin(); entry != identity.end(); ++entry) {
        if (entry.key().endsWith(u"_serial") && isRealSerial(entry.value()) && !serials.contains(entry.value())) {
            serials.append(entry.value());
        }
    }
    return serials;
}

bool holdsSerial(const QString &shown, const QString &serial) {
    // Some boards give the system's serial and their own together, as in ".7XK2P34.CNFCP0012."
    static const QRegularExpression kSeparator("[./]");
    QStringList candidates = shown.split(kSeparator);
    candidates.append(shown);
    return std::ranges::any_of(candidates,
                               [&serial](const QString &one) { return foldedKey(one) == foldedKey(serial); });
}

/// False if it is another machine.
bool examineIdentity(Examination &exam) {
    const QString &serial = exam.expected.serial;
    if (!isRealSerial(serial)) {
        return true;
    }
    const QStringList serials = realSerials(exam.now);
    if (serials.isEmpty()) {
        exam.warn({}, Tr::tr("The system shows no serial, so it is not certain that it is this device."),
                  Tr::tr("Run tests as root, which may read the serials."));
    } else if (std::ranges::none_of(serials, [&serial](const QString &shown) { return holdsSerial(shown, serial); })) {
        exam.judgement.find(TestVerdict::Incomplete,
                            Tr::tr("Another machine answered: its serial is %1, and the device's is %2.")
                                .arg(serials.join(", "), serial),
                            {}, Tr::tr("Correct the device's host address or name."));
        return false;
    }
    return true;
}

void examineUptime(Examination &exam) {
    static const QString kBootId = "/proc/sys/kernel/random/boot_id";
    const QString bootThen = exam.opening["identity"].values().value(kBootId);
    const QString bootNow = exam.now["identity"].values().value(kBootId);
    const auto then = readLeadingNumber(exam.opening["uptime"].text);
    const auto now = readLeadingNumber(exam.now["uptime"].text);
    if ((!bootThen.isEmpty() && !bootNow.isEmpty() && bootThen != bootNow) || (then && now && *now < *then)) {
        exam.fail({}, Tr::tr("The node restarted while it was under test."),
                  Tr::tr("Look for the cause in the BMC's event log and the kernel log of the previous boot."));
    } else if (then && now) {
        exam.hours = (*now - *then) / 3600;
    } else {
        exam.unreadable(true, Tr::tr("The time between the sweeps"), (now ? exam.opening : exam.now)["uptime"]);
    }
}

} // namespace

SweepResult judgeSweep(const QByteArray &output, const SweepExpectation &expected, const QByteArray &opening) {
    Examination exam{expected, Sections(output), Sections(opening), {}, {}, {}, {}};
    exam.judgement.tool = "sweep";
    if (!exam.now.isComplete()) {
        // What is missing from half a sweep is not missing from the node.
        exam.judgement.find(TestVerdict::Incomplete, Tr::tr("The sweep is cut off."), {}, Tr::tr("Run it again."));
        return {exam.judgement, {}};
    }
    if (!examineIdentity(exam)) {
        return {exam.judgement, {}};
    }
    if (exam.isClosing()) {
        examineUptime(exam);
    } else if (!opening.isEmpty()) {
        exam.opening = Sections(QByteArray());
        exam.judgement.find(TestVerdict::Incomplete,
                            Tr::tr("The opening sweep is cut off, so nothing can be compared."), {},
                            Tr::tr("Run the plan again."));
    }
    examineAccelerators(exam);
    examineCompute(exam);
    examineRdma(exam);
    examineEthernet(exam);
    examineStorage(exam);
    examineBios(exam);
    examineKernelLog(exam);
    return {exam.judgement, exam.facts};
}

} // namespace fleet
