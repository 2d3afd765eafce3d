#include "models/sweep/Examination.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

struct Drive {
    QString name;
    QString model;
    QString serial;
    QString firmware;
    double bytes = 0;

    /// It stands for an unknown number of drives, whose health only the controller knows.
    [[nodiscard]] bool isVolume() const {
        static const QRegularExpression kVolume(R"(PERC|BOSS|RAID|LOGICAL VOLUME|Virtual Disk|NS204|^MR\d)",
                                                QRegularExpression::CaseInsensitiveOption);
        return model.contains(kVolume);
    }
    /// Names can change when a node restarts.
    [[nodiscard]] QString identity() const { return serial.isEmpty() ? name : serial; }
};

/// The node's own fixed drives. Older lsblk writes numbers and flags as text.
QList<Drive> readDrives(const SweepSection &section) {
    static const QRegularExpression kNotHardware("^(?:zram|ram|loop|nbd|rbd|drbd|zd|pmem)");
    static const QStringList kElsewhere{"usb", "iscsi", "fc", "fcoe", "tcp", "rdma"};
    QList<Drive> drives;
    const QJsonArray devices = section.json().value(u"blockdevices").toArray();
    for (const auto &entry : devices) {
        const QJsonObject device = entry.toObject();
        const auto textOf = [&device](QStringView key) { return device[key].toString().trimmed(); };
        const Drive drive{textOf(u"name"), textOf(u"model"), textOf(u"serial"), textOf(u"rev"),
                          device[u"size"].toVariant().toDouble()};
        if (textOf(u"type") == u"disk" && !device[u"rm"].toVariant().toBool() && drive.bytes > 0 &&
            !drive.name.contains(kNotHardware) && !kElsewhere.contains(textOf(u"tran"))) {
            drives.append(drive);
        }
    }
    return drives;
}

QJsonValue valueAt(const QJsonObject &smart, const QString &path) {
    QJsonValue value = smart;
    for (const QString &key : path.split(u'/')) {
        value = value.toObject().value(key);
    }
    return value;
}

/// `source` is a path in smartctl's JSON, or the number of an ATA attribute.
std::optional<qint64> countIn(const QJsonObject &smart, const QString &source) {
    QJsonValue value = valueAt(smart, source);
    const QJsonArray attributes = valueAt(smart, "ata_smart_attributes/table").toArray();
    for (const auto &attribute : attributes) {
        if (number(attribute.toObject().value(u"id").toInt()) == source) {
            value = valueAt(attribute.toObject(), "raw/value");
        }
    }
    return value.isDouble() ? std::optional(std::max<qint64>(value.toInteger(), 0)) : std::nullopt;
}

void examineHealth(Examination &exam, const QString &part, const QJsonObject &smart) {
    // Of the exit status's bits, the higher ones tell only of the past.
    constexpr quint64 kFailingNow = 0x18;
    const QString replace = Tr::tr("Replace the drive.");
    const auto nvme = [&smart](const char *key) {
        return countIn(smart, QString("nvme_smart_health_information_log/") + key);
    };
    if (const qint64 warning = nvme("critical_warning").value_or(0); warning != 0) {
        exam.fail(part, Tr::tr("%1 reports the critical warning 0x%2.").arg(part, QString::number(warning, 16)),
                  replace);
    } else if (valueAt(smart, "smart_status/passed") == false ||
               (static_cast<quint64>(countIn(smart, "smartctl/exit_status").value_or(0)) & kFailingNow) != 0) {
        exam.fail(part, Tr::tr("%1 fails its SMART health check.").arg(part), replace);
    } else if (nvme("available_spare") && nvme("available_spare") < nvme("available_spare_threshold")) {
        exam.fail(part, Tr::tr("%1 has run short of spare blocks.").arg(part), replace);
    }
    const qint64 used =
        nvme("percentage_used").value_or(countIn(smart, "scsi_percentage_used_endurance_indicator").value_or(0));
    if (used >= 90) {
        exam.judgement.find(used >= 100 ? TestVerdict::Fail : TestVerdict::Warn,
                            Tr::tr("%1 has used %2% of its rated life.").arg(part, number(used)), part, replace);
    }
    if (const qint64 pending = countIn(smart, "197").value_or(0); pending > 0) {
        exam.warn(part, Tr::tr("%1 has sectors that it cannot read: %2.").arg(part, number(pending)),
                  Tr::tr("Run its long self-test, and replace it if that fails."));
    }
}

void examineGrowth(Examination &exam, const QString &part, const QJsonObject &before, const QJsonObject &now) {
    static constexpr std::pair<const char *, const char *> kCounters[] = {
        {"nvme_smart_health_information_log/media_errors", QT_TRANSLATE_NOOP("Fleet", "media errors")},
        {"5", QT_TRANSLATE_NOOP("Fleet", "reallocated sectors")},
        {"187", QT_TRANSLATE_NOOP("Fleet", "uncorrectable errors")},
        {"198", QT_TRANSLATE_NOOP("Fleet", "uncorrectable sectors")},
        {"scsi_grown_defect_list", QT_TRANSLATE_NOOP("Fleet", "grown defects")},
        {"scsi_error_counter_log/read/total_uncorrected_errors", QT_TRANSLATE_NOOP("Fleet", "uncorrected read errors")},
        {"scsi_error_counter_log/write/total_uncorrected_errors",
         QT_TRANSLATE_NOOP("Fleet", "uncorrected write errors")},
    };
    // A drive keeps its counts for life, so only a rise means anything.
    const auto riseOf = [&](const char *source) {
        const auto then = countIn(before, source);
        return then ? countIn(now, source).value_or(0) - *then : 0;
    };
    for (const auto &[source, label] : kCounters) {
        if (const qint64 rise = riseOf(source); rise > 0) {
            exam.fail(part, Tr::tr("On %1, %2 rose by %3 under test.").arg(part, Tr::tr(label), number(rise)),
                      Tr::tr("Replace the drive."));
        }
    }
    if (const qint64 rise = riseOf("199"); rise > 0) {
        exam.warn(part, Tr::tr("%1 had errors on its cable under test: %2.").arg(part, number(rise)),
                  Tr::tr("Reseat the drive, and check its cable or backplane."));
    }
}

void examineSmart(Examination &exam, const Drive &drive, const QString &openingName, bool isNeeded) {
    SweepSection section = exam.now["smart " + drive.name];
    const QJsonObject smart = section.json();
    if (valueAt(smart, "smart_status/passed").isBool() || smart.contains(u"nvme_smart_health_information_log")) {
        examineHealth(exam, drive.name, smart);
        examineGrowth(exam, drive.name, exam.opening["smart " + openingName].json(), smart);
    } else if (!section.missingTool.isEmpty()) {
        exam.unreadable(isNeeded, Tr::tr("The drives' health"), section);
    } else {
        const QJsonArray messages = valueAt(smart, "smartctl/messages").toArray();
        if (!smart.isEmpty()) {
            section.text = messages.isEmpty() ? QString() : messages.first()[u"string"].toString();
        }
        // No retry would help a drive that has no SMART.
        const bool hasNone = drive.isVolume() || valueAt(smart, "smart_support/available") == false;
        exam.unreadable(isNeeded && !hasNone, Tr::tr("The health of %1").arg(drive.name), section, drive.name);
    }
}

void examineProfile(Examination &exam, const QList<Drive> &drives) {
    static const QRegularExpression kNamespace(R"((?<=\d)n\d+$)");
    QSet<QString> devices;
    TextMap firmware;
    double gb = 0;
    for (const Drive &drive : drives) {
        devices.insert(QString(drive.name).remove(kNamespace));
        gb += drive.bytes / 1e9;
        if (!drive.isVolume()) {
            // lsblk cuts a SATA drive's version to four characters.
            const QJsonObject smart = exam.now["smart " + drive.name].json();
            firmware.insert(drive.name, smart[u"firmware_version"].toString(drive.firmware));
        }
    }
    exam.judgement.figures.insert("drives", devices.size());
    exam.judgement.figures.insert("storage_gb", std::round(gb));
    const auto wanted = exam.expected.profile.drives;
    if (devices.size() < wanted.value_or(0) && std::ranges::any_of(drives, &Drive::isVolume)) {
        exam.warn({}, Tr::tr("Some drives are behind a RAID controller, so the system cannot count them."),
                  Tr::tr("Go by the drives that the BMC lists."));
    } else {
        exam.checkCount(devices.size(), wanted, Tr::tr("drives"));
    }
    if (const auto capacity = exam.host().storageGb; capacity && gb < *capacity * 0.98) {
        exam.fail({}, Tr::tr("The drives hold %1 of %2 GB.").arg(number(std::round(gb)), number(*capacity)),
                  Tr::tr("Look for a drive that is missing or too small."));
    }
    // Makers start a product's versions with the same letters.
    const auto lettersOf = [](const QString &version) {
        static const QRegularExpression kDigit(R"(\d)");
        return version.section(kDigit, 0, 0);
    };
    const QString &baseline = exam.host().driveFirmware;
    examineVersions(exam, versionsOfFamily(firmware, baseline, lettersOf), baseline, Tr::tr("firmware"));
}

} // namespace

void examineStorage(Examination &exam) {
    const SweepSection section = exam.now["drives"];
    const QList<Drive> opening = readDrives(exam.opening["drives"]);
    const bool isNeeded =
        exam.expected.profile.drives.value_or(0) > 0 || exam.host().storageGb || !exam.host().driveFirmware.isEmpty();
    if (!section.json().contains(u"blockdevices")) {
        exam.unreadable(isNeeded || !opening.isEmpty(), Tr::tr("The drives"), section);
        return;
    }
    const QList<Drive> drives = readDrives(section);
    const auto keyOf = [](const Drive &drive) { return drive.identity() + u' ' + drive.name; };
    TextMap openingNames;
    for (const Drive &drive : opening) {
        openingNames.insert(keyOf(drive), drive.name);
    }
    QSet<QString> present;
    for (const Drive &drive : opening + drives) {
        exam.facts.partDetails.insert(
            drive.name, joinFilled({drive.model, drive.serial.isEmpty() ? QString() : "serial " + drive.serial}, ", "));
    }
    for (const Drive &drive : drives) {
        present.insert(drive.identity());
        examineSmart(exam, drive, openingNames.value(keyOf(drive)), isNeeded);
    }
    for (const Drive &drive : opening) {
        if (!present.contains(drive.identity())) {
            exam.fail(drive.name, Tr::tr("%1 has gone since the opening sweep.").arg(drive.name),
                      Tr::tr("Reseat or replace the drive."));
        }
    }
    examineProfile(exam, drives);
}

} // namespace fleet
