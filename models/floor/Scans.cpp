#include "models/floor/Scans.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QRegularExpression>

namespace fleet {

namespace {

constexpr int kMaxScanLength = 256;
const QString kNodeMark = QStringLiteral("FLEET-N-");
const QString kRackMark = QStringLiteral("FLEET-R-");
const QString kPartMark = QStringLiteral("FLEET-P-");

QString idAfter(const QString &mark, const QString &text) {
    return text.startsWith(mark, Qt::CaseInsensitive) ? text.mid(mark.size()).toLower() : QString();
}

QList<const Device *> devicesLabelled(const FleetState &fleet, const QString &text) {
    QList<const Device *> found;
    for (const auto &device : fleet.devices()) {
        if (equalsIgnoringCase(device->serial, text) || equalsIgnoringCase(device->assetTag, text)) {
            found.append(device.get());
        }
    }
    return found;
}

} // namespace

QString cleanScan(const QString &text, const QStringList &prefixes) {
    static const QRegularExpression kNoise(R"(\p{C}|\A\s*\][A-Za-z][0-9])");
    const QString bare = text.left(kMaxScanLength).normalized(QString::NormalizationForm_KC).remove(kNoise).trimmed();
    qsizetype longest = 0;
    for (const QString &prefix : prefixes + QStringList{kPartMark}) {
        longest = bare.startsWith(prefix, Qt::CaseInsensitive) ? std::max(longest, prefix.size()) : longest;
    }
    return bare.mid(longest).trimmed();
}

Scanned identifyScan(const FleetState &fleet, const QString &text, const QStringList &prefixes) {
    Scanned scanned{cleanScan(text, prefixes)};
    const QString whole = cleanScan(text, {});
    scanned.device = fleet.devices().find(idAfter(kNodeMark, whole));
    scanned.rack = fleet.racks.find(idAfter(kRackMark, whole));
    if (scanned.device != nullptr || scanned.rack != nullptr) {
        return scanned;
    }
    // A serial may itself begin with the prefix, so both readings are tried, and must not name two machines.
    QList<const Device *> devices;
    for (const QString &reading : QSet{whole, scanned.text}) {
        for (const Device *device : isRealSerial(reading) ? devicesLabelled(fleet, reading) : QList<const Device *>()) {
            if (!devices.contains(device)) {
                devices.append(device);
            }
        }
    }
    QList<const Rack *> racks;
    for (const auto &rack : fleet.racks) {
        if (equalsIgnoringCase(rack->name, scanned.text) || equalsIgnoringCase(rack->name, whole)) {
            racks.append(rack.get());
        }
    }
    if (devices.size() + racks.size() > 1) {
        scanned.problem = Tr::tr("\"%1\" is shared by several devices or racks, so it names none.").arg(scanned.text);
    } else if (devices.isEmpty() && racks.isEmpty()) {
        scanned.problem = isRealSerial(scanned.text)
                              ? Tr::tr("No device has the serial or asset tag \"%1\".").arg(scanned.text)
                              : Tr::tr("\"%1\" is a placeholder, not a serial.").arg(scanned.text);
    } else {
        scanned.device = devices.value(0);
        scanned.rack = racks.value(0);
    }
    return scanned;
}

// Only capitals, digits and hyphens: a scanner set to another keyboard layout types most of those alike.
QString labelCodeOf(const Device &device) {
    return kNodeMark + device.id.toUpper();
}

QString labelCodeOf(const Rack &rack) {
    return kRackMark + rack.id.toUpper();
}

QString labelCodeOfPart(const QString &serial) {
    return kPartMark + serial;
}

} // namespace fleet
