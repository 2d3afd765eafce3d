#pragma once

#include "models/fleet/FleetState.h"
#include "models/reports/Document.h"

namespace fleet {

enum class SightingKind { Rack, Device, Unreadable, Finish, Withdrawal };
std::span<const EnumEntry<SightingKind>> entriesOf(SightingKind tag);

/// One entry of a walk. None is ever changed or removed: a later one withdraws it.
struct Sighting {
    QString id;
    SightingKind kind = SightingKind::Device;
    Instant at;
    QString by;
    QString rackId;
    QString scanned;
    QString deviceId;
    std::optional<double> position; ///< Where it stands, if the walker says.
    bool isTyped = false;
    QString note;
    bool hasPhoto = false;
    QString withdraws;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("kind", self.kind);
        field("at", self.at);
        field("by", self.by);
        field("rack", self.rackId);
        field("scanned", self.scanned);
        field("device", self.deviceId);
        field("position", self.position);
        field("typed", self.isTyped);
        field("note", self.note);
        field("photo", self.hasPhoto);
        field("withdraws", self.withdraws);
    }
};

enum class Presence { Found, Missing, Misplaced, Unexpected, Unreadable, NotYet };
std::span<const EnumEntry<Presence>> entriesOf(Presence tag);
Tone toneOf(Presence presence);

/// What was seen, beside what the records say. The fleet must outlive it.
class Walk {
public:
    struct Entry {
        Presence presence = Presence::NotYet;
        const Device *device = nullptr;
        Sighting sighting;
    };

    /// Planned devices are missed only by those who receive them.
    Walk(const FleetState &fleet, const QList<Sighting> &sightings, bool expectsPlanned = false);

    [[nodiscard]] const QList<Entry> &entries() const { return m_entries; }
    [[nodiscard]] int count(Presence presence, const QString &rackId = {}) const;
    [[nodiscard]] bool isFinished(const QString &rackId) const { return m_finished.contains(rackId); }
    [[nodiscard]] const QSet<QString> &finishedRacks() const { return m_finished; }
    /// With no id, of every rack that was visited. A row's key is its sighting's id.
    [[nodiscard]] Section list(const QString &rackId, bool hidesUnseen) const;

    /// What scanning `text` in the rack would record.
    static Sighting sightingOf(const FleetState &fleet, const QString &rackId, const QString &text,
                               const QStringList &prefixes);
    static Presence presenceOf(const FleetState &fleet, const Sighting &sighting);

private:
    const FleetState &m_fleet;
    QList<Entry> m_entries;
    QSet<QString> m_finished;
};

QString placeTextOf(const FleetState &fleet, const QString &rackId, std::optional<double> position);

/// How a sighting that has been handed in stands to the records now.
enum class Standing { Agrees, ChangedSince, Conflict };
std::span<const EnumEntry<Standing>> entriesOf(Standing tag);

struct HandedIn {
    QString id;
    QString deviceId;
    QString name;
    QString seen;
    QString recorded;
    Standing standing = Standing::Agrees;
};
/// Those of audits, less the withdrawn.
QList<HandedIn> handedInSightings(const FleetState &fleet);
Section handedInList(const FleetState &fleet);
/// Those made at the dock.
QList<Sighting> receivedSightings(const FleetState &fleet, const QString &rackId);

} // namespace fleet
