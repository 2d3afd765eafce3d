#include "models/base/Versions.h"
#include "models/sweep/Examination.h"

namespace fleet {

void examineVersions(Examination &exam, const TextMap &versions, const QString &baseline, const QString &what) {
    if (baseline.isEmpty()) {
        return;
    }
    for (auto entry = versions.begin(); entry != versions.end(); ++entry) {
        const QString &part = entry.key();
        const QString holder = part.isEmpty() ? Tr::tr("The node") : part;
        if (entry.value().isEmpty()) {
            exam.judgement.find(TestVerdict::Incomplete, Tr::tr("%1 shows no version of its %2.").arg(holder, what),
                                part, Tr::tr("Check the part, or take the baseline out of the profile."));
        } else if (isOlderVersion(entry.value(), baseline)) {
            exam.fail(
                part,
                Tr::tr("%1 has %2 %3, which is older than the baseline %4.").arg(holder, what, entry.value(), baseline),
                Tr::tr("Update it."));
        }
    }
}

TextMap versionsOfFamily(const TextMap &versions, const QString &baseline, QString (*familyOf)(const QString &)) {
    TextMap kept;
    for (auto entry = versions.begin(); entry != versions.end(); ++entry) {
        if (equalsIgnoringCase(familyOf(entry.value()), familyOf(baseline))) {
            kept.insert(entry.key(), entry.value());
        }
    }
    return kept.isEmpty() ? versions : kept;
}

void examineBios(Examination &exam) {
    const QString version = exam.now["identity"].values().value("/sys/class/dmi/id/bios_version");
    const TextMap &baselines = exam.expected.profile.firmware;
    for (auto entry = baselines.begin(); entry != baselines.end(); ++entry) {
        if (!equalsIgnoringCase(entry.key(), u"bios")) {
            continue;
        }
        // HPE gives the system only the ROM's family, such as "U30". Its version is the BMC's to tell.
        if (!version.isEmpty() && !version.contains(u'.') && entry.value().contains(u'.')) {
            exam.warn("BIOS",
                      Tr::tr("The system calls its BIOS \"%1\", which cannot be compared with the baseline %2.")
                          .arg(version, entry.value()),
                      Tr::tr("Go by the version that the BMC reports."));
        } else {
            examineVersions(exam, {{"BIOS", version}}, entry.value(), Tr::tr("firmware"));
        }
    }
}

} // namespace fleet
