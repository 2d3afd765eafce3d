#include "models/workflows/ProfileCheck.h"

#include "models/base/Text.h"
#include "models/base/Versions.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace fleet {
namespace {

/// The one number in a label such as `GPU_SXM_4`. Labels with several, such as `P1-DIMMA1`, are used whole.
std::optional<int> slotNumber(const QString &label) {
    static const QRegularExpression kOneNumber(R"(^\D*(\d{1,3})\D*$)");
    const auto match = kOneNumber.match(label);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Some BMCs list an empty slot as absent. Others leave it out, and it shows only as a gap in the numbering.
QStringList emptySlots(const QList<Part> &parts, int wanted) {
    QStringList empty;
    std::set<int> filled;
    for (const Part &part : parts) {
        const auto slot = slotNumber(part.slot);
        if (part.isAbsent) {
            empty.append(slot ? number(*slot) : part.slot);
        } else if (slot) {
            filled.insert(*slot);
        }
    }
    const qsizetype missing = wanted - (parts.size() - empty.size());
    if (empty.isEmpty() && std::ssize(filled) == parts.size() && !filled.empty()) {
        const int first = *filled.rbegin() == wanted ? 1 : *filled.begin();
        const int last = *filled.begin() == 0 ? wanted - 1 : *filled.rbegin();
        for (int slot = first; slot <= last; ++slot) {
            if (!filled.contains(slot)) {
                empty.append(number(slot));
            }
        }
    }
    return empty.size() == missing ? empty : QStringList();
}

std::optional<Finding> checkCount(const Hardware &hardware, PartKind kind, std::optional<int> wanted,
                                  const QString &plural) {
    if (!wanted) {
        return std::nullopt;
    }
    QList<Part> parts = hardware.parts;
    parts.removeIf([kind](const Part &part) { return part.kind != kind; });
    const auto found = std::ranges::count(parts, false, &Part::isAbsent);
    if (found == *wanted) {
        return std::nullopt;
    }
    if (found > *wanted) {
        return Finding{Tr::tr("%1 %2, where the profile has %3").arg(number(found), plural, number(*wanted)),
                       Tr::tr("Check the order, or correct the profile.")};
    }
    QString text = Tr::tr("%1 of %2 %3").arg(number(found), number(*wanted), plural);
    if (const QStringList empty = emptySlots(parts, *wanted); !empty.isEmpty()) {
        text = (empty.size() == 1 ? Tr::tr("%1; slot %2 is empty") : Tr::tr("%1; slots %2 are empty"))
                   .arg(text, empty.join(", "));
    }
    return Finding{text, Tr::tr("Reseat or fit what is missing, and retry.")};
}

void checkFirmware(QList<Finding> &findings, const QString &component, const QString &baseline,
                   const Hardware &hardware, const Observed &observed) {
    QList<Firmware> found;
    if (equalsIgnoringCase(component, u"bios")) {
        found.append({.name = "BIOS", .version = observed.biosVersion});
    } else if (equalsIgnoringCase(component, u"bmc")) {
        found.append({.name = "BMC", .version = observed.bmcFirmware});
    } else {
        std::ranges::copy_if(hardware.firmware, std::back_inserter(found), [&component](const Firmware &firmware) {
            return matchesWildcard(firmware.id, component) || matchesWildcard(firmware.name, component);
        });
    }
    found.removeIf([](const Firmware &firmware) { return firmware.version.isEmpty(); });
    if (found.isEmpty()) {
        findings.append({Tr::tr("The BMC reports no version of the firmware \"%1\"").arg(component),
                         Tr::tr("Check the component, or its name in the profile.")});
    }
    for (const Firmware &firmware : std::as_const(found)) {
        if (isOlderVersion(firmware.version, baseline)) {
            findings.append({Tr::tr("%1 firmware %2 is older than the baseline %3")
                                 .arg(firmware.id.isEmpty() ? firmware.name : firmware.id, firmware.version, baseline),
                             Tr::tr("Update the firmware, and retry.")});
        }
    }
}

} // namespace

QList<Finding> compareWithProfile(const Profile &profile, const Hardware &hardware, const Observed &observed) {
    QList<Finding> findings;
    for (const auto &finding : {checkCount(hardware, PartKind::Gpu, profile.gpus, Tr::tr("GPUs")),
                                checkCount(hardware, PartKind::Cpu, profile.cpus, Tr::tr("CPUs")),
                                checkCount(hardware, PartKind::Dimm, profile.dimms, Tr::tr("DIMMs")),
                                checkCount(hardware, PartKind::Nic, profile.nics, Tr::tr("NICs")),
                                checkCount(hardware, PartKind::Drive, profile.drives, Tr::tr("drives")),
                                checkCount(hardware, PartKind::Psu, profile.psus, Tr::tr("power supplies"))}) {
        if (finding) {
            findings.append(*finding);
        }
    }

    // Some BMCs count in powers of ten, which reads up to 5% low.
    if (profile.memoryGib && hardware.memoryGib.value_or(0) < *profile.memoryGib * 0.95) {
        findings.append({Tr::tr("%1 of %2 GiB of memory").arg(hardware.memoryGib.value_or(0)).arg(*profile.memoryGib),
                         Tr::tr("Reseat or fit what is missing, and retry.")});
    }
    for (const Part &part : hardware.parts) {
        if (part.isAbsent) {
            continue;
        }
        if (part.kind == PartKind::Gpu && !profile.gpuModel.isEmpty() &&
            !matchesWildcard(part.model, u'*' + profile.gpuModel + u'*')) {
            findings.append({Tr::tr("%1 is \"%2\", not %3").arg(partName(part), part.model, profile.gpuModel),
                             Tr::tr("Check the order, or correct the profile.")});
        }
        if (part.health == Health::Failed) {
            findings.append({Tr::tr("The BMC reports %1 as failed").arg(partName(part)),
                             Tr::tr("Reseat or replace it, and retry.")});
        }
    }
    for (auto entry = profile.firmware.begin(); entry != profile.firmware.end(); ++entry) {
        checkFirmware(findings, entry.key(), entry.value(), hardware, observed);
    }
    return findings;
}

QString partName(const Part &part) {
    const QString kind = labelOf(part.kind);
    return part.slot.contains(kind, Qt::CaseInsensitive) ? part.slot : kind + u' ' + part.slot;
}

TextMap differingAttributes(const TextMap &wanted, const TextMap &found) {
    TextMap differing;
    for (auto entry = wanted.begin(); entry != wanted.end(); ++entry) {
        if (!found.contains(entry.key()) || !equalsIgnoringCase(found.value(entry.key()), entry.value())) {
            differing.insert(entry.key(), entry.value());
        }
    }
    return differing;
}

QString describeAttributes(const TextMap &wanted, const TextMap &found) {
    QStringList parts;
    for (auto entry = wanted.begin(); entry != wanted.end(); ++entry) {
        parts.append(Tr::tr("%1: wanted %2, found %3")
                         .arg(entry.key(), entry.value(), found.value(entry.key(), Tr::tr("nothing"))));
    }
    return parts.join("; ");
}

} // namespace fleet
