#include "models/sweep/Examination.h"

#include <cmath>

namespace fleet {
namespace {

void examineCpus(Examination &exam) {
    const SweepSection section = exam.now["cpus"];
    const TextMap cpus = section.values();
    const auto wanted = exam.expected.profile.cpus;
    if (const auto sockets = readCount(cpus.value("Socket(s)"))) {
        exam.judgement.figures.insert("cpus", *sockets);
        exam.checkCount(*sockets, wanted, Tr::tr("CPUs"));
    } else if (wanted || !cpus.contains("CPU(s)")) {
        exam.unreadable(wanted.has_value(), Tr::tr("The number of CPUs"), section);
    }

    const QString offline = cpus.value("Off-line CPU(s) list");
    if (offline.isEmpty()) {
        return;
    }
    // Turning hyper-threading off from the system leaves exactly the second threads offline.
    const auto threads = readCount(cpus.value("CPU(s)"));
    const double cores = static_cast<double>(readCount(cpus.value("Socket(s)")).value_or(0)) *
                         static_cast<double>(readCount(cpus.value("Core(s) per socket")).value_or(0));
    const bool isSmtOff =
        cpus.value("Thread(s) per core") == u"1" && static_cast<double>(threads.value_or(0)) >= cores * 2;
    const TextMap before = exam.opening["cpus"].values();
    const bool isNew = !before.isEmpty() && before.value("Off-line CPU(s) list") != offline;
    exam.judgement.find(isSmtOff && !isNew ? TestVerdict::Warn : TestVerdict::Fail,
                        Tr::tr("The logical CPUs %1 are offline.").arg(offline), "CPU",
                        Tr::tr("Look in the kernel log for why, and bring them online or replace the CPU."));
}

std::optional<double> memoryGib(const TextMap &memory) {
    const auto kib = readLeadingNumber(memory.value("MemTotal"));
    return kib ? std::optional(*kib / 1024 / 1024) : std::nullopt;
}

void examineMemorySize(Examination &exam) {
    const SweepSection section = exam.now["memory"];
    const auto wanted = exam.expected.profile.memoryGib;
    const auto gib = memoryGib(section.values());
    if (!gib) {
        exam.unreadable(wanted.has_value(), Tr::tr("The size of the memory"), section);
        return;
    }
    exam.judgement.figures.insert("memory_gib", std::round(*gib));
    // Firmware and the kernel keep about 1.6% and a fixed amount. One DIMM of 32 is 3.1% more.
    if (wanted && *gib < (*wanted * 0.97) - 1) {
        exam.fail({}, Tr::tr("The system sees %1 of %2 GiB of memory.").arg(number(std::round(*gib)), number(*wanted)),
                  Tr::tr("Find the missing or disabled DIMM in the BMC, and reseat or replace it."));
    }
}

struct MemoryErrors {
    qint64 uncorrected = 0;
    qint64 newCorrected = 0;
};

void findMemoryErrors(Examination &exam, const QString &part, const MemoryErrors &errors) {
    if (errors.uncorrected > 0) {
        exam.fail(part, Tr::tr("%1 has had uncorrected memory errors: %2.").arg(part, number(errors.uncorrected)),
                  Tr::tr("Replace the DIMM."));
    }
    if (errors.newCorrected > 0) {
        exam.judgement.find(
            exam.isFaster(errors.newCorrected, exam.host().limits.dimmErrorsAnHour) ? TestVerdict::Fail
                                                                                    : TestVerdict::Warn,
            Tr::tr("%1 had corrected memory errors under test: %2.").arg(part, number(errors.newCorrected)), part,
            Tr::tr("Reseat the DIMM, and replace it if they go on."));
    }
}

void examineMemoryErrors(Examination &exam) {
    const TextMap now = exam.now["memory"].values();
    const TextMap before = exam.opening["memory"].values();
    const auto errorsAt = [&](const QString &stem) {
        return MemoryErrors{
            readCount(now.value(stem + "ue_count")).value_or(0),
            exam.growth(readCount(before.value(stem + "ce_count")), readCount(now.value(stem + "ce_count")))};
    };
    QMap<QString, MemoryErrors> dimms;       // By folder: .../mc0/dimm3
    QMap<QString, MemoryErrors> controllers; // By folder: .../mc0
    for (auto entry = now.keyBegin(); entry != now.keyEnd(); ++entry) {
        const QString folder = entry->section(u'/', 0, -2);
        if (entry->endsWith(u"/dimm_ue_count") || entry->endsWith(u"/dimm_ce_count")) {
            dimms.insert(folder, errorsAt(folder + "/dimm_"));
        } else if (entry->endsWith(u"/ue_count") || entry->endsWith(u"/ce_count")) {
            controllers.insert(folder, errorsAt(folder + u'/'));
        }
    }
    for (auto dimm = dimms.cbegin(); dimm != dimms.cend(); ++dimm) {
        const QString place = dimm.key().section(u'/', -2);
        const QString label = now.value(dimm.key() + "/dimm_label", place);
        const QString part = label.contains(u"DIMM", Qt::CaseInsensitive) ? label : "DIMM " + label;
        if (dimm->uncorrected > 0 || dimm->newCorrected > 0) {
            exam.facts.partDetails.insert(part, "EDAC " + place);
        }
        findMemoryErrors(exam, part, *dimm);
        // A controller's counts take in its DIMMs'.
        MemoryErrors &rest = controllers[dimm.key().section(u'/', 0, -2)];
        rest.uncorrected = std::max<qint64>(rest.uncorrected - dimm->uncorrected, 0);
        rest.newCorrected = std::max<qint64>(rest.newCorrected - dimm->newCorrected, 0);
    }
    for (auto controller = controllers.cbegin(); controller != controllers.cend(); ++controller) {
        findMemoryErrors(exam, "Memory controller " + controller.key().section(u'/', -1), *controller);
    }
}

} // namespace

void examineCompute(Examination &exam) {
    examineCpus(exam);
    examineMemorySize(exam);
    examineMemoryErrors(exam);
}

} // namespace fleet
