#pragma once

#include <QString>

// The keys of an action's facts. They are stored, so they never change.
namespace fleet::fact {

inline const QString kPermit = QStringLiteral("permit"); ///< Which: when it was granted, in milliseconds.
inline const QString kScanned = QStringLiteral("scanned");
inline const QString kTyped = QStringLiteral("typed"); ///< Present if a person typed what is usually scanned.
inline const QString kPhoto = QStringLiteral("photo"); ///< The name of the attached picture.
inline const QString kAfter = QStringLiteral("after"); ///< Of a burn-in: `work` or `board`.

// Parts.
inline const QString kKind = QStringLiteral("kind");
inline const QString kSlot = QStringLiteral("slot");
inline const QString kFinding = QStringLiteral("finding"); ///< What a test or the BMC had found in the old part.
inline const QString kPci = QStringLiteral("pci");
inline const QString kOld = QStringLiteral("old");
inline const QString kOldModel = QStringLiteral("old_model");
inline const QString kPartNumber = QStringLiteral("part_number");
inline const QString kFirmware = QStringLiteral("firmware");
inline const QString kSerial = QStringLiteral("serial");
inline const QString kModel = QStringLiteral("model");
inline const QString kPlace = QStringLiteral("place");
inline const QString kShelf = QStringLiteral("shelf");
inline const QString kFromDevice = QStringLiteral("from_device");
inline const QString kFromSlot = QStringLiteral("from_slot");

// A new board.
inline const QString kAddress = QStringLiteral("address");
inline const QString kFingerprint = QStringLiteral("fingerprint");
inline const QString kMac = QStringLiteral("mac");

// Standing up.
inline const QString kDigest = QStringLiteral("digest"); ///< Of the changes or the nodes that its author was shown.
inline const QString kRacks = QStringLiteral("racks");   ///< Wildcards on their names, with commas between.
inline const QString kWindow = QStringLiteral("window");
inline const QString kNodes = QStringLiteral("nodes"); ///< How many it takes.
inline const QString kCampaign = QStringLiteral("campaign");
inline const QString kSha256 = QStringLiteral("sha256");

// Shifts.
inline const QString kAssignee = QStringLiteral("assignee");
inline const QString kItem = QStringLiteral("item");
inline const QString kResult = QStringLiteral("result");
inline const QString kCrew = QStringLiteral("crew"); ///< A name a line.
inline const QString kRack = QStringLiteral("rack");
inline const QString kKeep = QStringLiteral("keep");
inline const QString kDrop = QStringLiteral("drop");

inline const QString kSighting = QStringLiteral("sighting");            ///< A Sighting, in its stored form.
inline const QString kRecordedPlace = QStringLiteral("recorded_place"); ///< Where its pack had the device.

} // namespace fleet::fact
