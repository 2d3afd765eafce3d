#pragma once

#include "models/floor/WorkList.h"

namespace fleet {

/// Something that a lead must look at or choose between.
struct Dispute {
    QString subject;
    QString deviceId;
    /// Each side: what it says, and the id of its observation. The second may have none, where it is the records.
    std::array<std::pair<QString, QString>, 2> sides;

    /// Records that one side is right. Nothing else is changed.
    [[nodiscard]] ActionRequest settlement(int side, const QString &reason) const;
};
QList<Dispute> disputesOf(const Snapshot &snapshot, const PartLedger &parts);
Section disputeList(const QList<Dispute> &disputes);

} // namespace fleet
