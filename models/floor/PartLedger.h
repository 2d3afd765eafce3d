#pragma once

#include "models/fleet/FleetState.h"

namespace fleet {

enum class PartPlace { Fitted, Shelf, Removed, Shipped, Returned, Replaced, Scrapped };
std::span<const EnumEntry<PartPlace>> entriesOf(PartPlace tag);

/// One part's time in one slot.
struct Stay {
    QString serial;
    QString deviceId;
    QString slot;
    QString pciAddress;
    Instant from;     ///< Never, for a part that came with the machine.
    Instant to;       ///< Never, while it is there.
    QString fittedBy; ///< The id of the swap.
    QString removedBy;

    [[nodiscard]] bool isOpen() const { return to == Instant{}; }
};

struct TrackedPart {
    QString serial;
    QString kind;
    QString model;
    QString partNumber;
    QString firmware;
    PartPlace place = PartPlace::Fitted;
    QString siteId;
    QString shelf;
    Instant since;
    QStringList actionIds; ///< All that people have recorded of it.

    [[nodiscard]] bool isSpare() const { return place == PartPlace::Shelf || place == PartPlace::Returned; }
};

/// One incident's fault on one part, however often it repeated.
struct PartFault {
    const Incident *incident = nullptr;
    const Symptom *symptom = nullptr;
    QString serial;
    QString slot; ///< As printed where a swap has said, or else its PCI address. Never a driver's index.
};

/// Two swaps that cannot both be true.
struct SwapConflict {
    Stay first;
    Stay second;
};

/// Where every part that people have handled is and has been, worked out from what they recorded. Nothing is
/// overwritten, so it does not matter whose laptop synced first. The fleet must outlive it.
class PartLedger {
public:
    explicit PartLedger(const FleetState &fleet);

    [[nodiscard]] const QMap<QString, TrackedPart> &parts() const { return m_parts; }
    [[nodiscard]] const TrackedPart *find(const QString &serial) const;
    [[nodiscard]] QList<Stay> staysOf(const QString &serial) const;
    [[nodiscard]] QList<Stay> staysIn(const QString &deviceId) const { return m_stays.value(deviceId); }
    [[nodiscard]] QList<PartFault> faultsOf(const Incident &incident) const;
    [[nodiscard]] QList<PartFault> faultsOn(const QString &deviceId) const;
    [[nodiscard]] QList<PartFault> faultsOf(const QString &serial) const;
    [[nodiscard]] QList<PartFault> faultsIn(const QString &deviceId, const QString &slot) const;
    [[nodiscard]] QList<SwapConflict> conflicts() const;
    /// Those at the site that could take the place of a part of this kind and, where it is known, this model.
    [[nodiscard]] QList<const TrackedPart *> sparesFor(const QString &siteId, const QString &kind,
                                                       const QString &model) const;

    /// "Follows the part", with its evidence, if it has failed in two slots.
    [[nodiscard]] QString findingOnPart(const QString &serial) const;
    /// "Stays with the slot", if two parts have failed in it.
    [[nodiscard]] QString findingOnSlot(const QString &deviceId, const QString &slot) const;

private:
    TrackedPart &touch(const QString &serial, const Action &action);
    void takeOut(const QString &serial, const QString &deviceId, const QString &slot, const Action &swap);
    void takeSwap(const Action &swap, bool isFittingDropped);
    [[nodiscard]] PartFault faultOf(const Incident &incident, const Symptom &symptom) const;

    const FleetState &m_fleet;
    QMap<QString, TrackedPart> m_parts;             ///< By serial, in capitals.
    QMap<QString, QList<Stay>> m_stays;             ///< By device.
    QMultiHash<QString, QString> m_devicesBySerial; ///< Where each part has stayed.
};

/// What a swap or the stock may call a part.
QStringList partKinds();
QString partKindLabel(const QString &kind);

} // namespace fleet
