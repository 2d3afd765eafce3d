#pragma once

#include "models/engine/Step.h"
#include "models/views/Snapshot.h"

// What Ctrl+K and `fleetctl find` make of a pasted text.

namespace fleet {

enum class MatchKind { Device, Rack, Job, Incident, Action };
std::span<const EnumEntry<MatchKind>> entriesOf(MatchKind tag);

/// What the text turned out to be. All but the last are whole identifiers.
enum class MatchedBy { Name, Id, Serial, AssetTag, BmcAddress, HostAddress, Mac, Part, Text };
std::span<const EnumEntry<MatchedBy>> entriesOf(MatchedBy tag);

struct Match {
    MatchKind kind = MatchKind::Device;
    MatchedBy by = MatchedBy::Text;
    QString id;
    QString title;
    QString where;
    /// What tells it from its namesakes: a serial and a tenant, the part, or when the job ran.
    QString detail;
    QStringList deviceIds;
    /// For a job that has ended, when it was last seen.
    std::optional<Instant> endedAt;

    [[nodiscard]] bool isExact() const { return by != MatchedBy::Text; }
};

class Finder {
public:
    /// Of each kind, no more than this many are given that hold the text and are not named by it.
    static constexpr int kMaxLoose = 50;
    static constexpr int kMaxLength = 256;

    Finder(Snapshot snapshot, const QString &text);

    /// Devices, racks, incidents and actions, whole identifiers first. It reads only memory.
    [[nodiscard]] QList<Match> inFleet() const;
    /// `found` and with it jobs, and the devices that have or had a part, in the same order. It reads the disk.
    [[nodiscard]] Result<QList<Match>> withHistory(QList<Match> found, const Services &services,
                                                   const std::stop_token &stop) const;

    /// The one that the text names, or the only one at all. Of two there is none: a person chooses.
    static const Match *sole(const QList<Match> &matches);

private:
    [[nodiscard]] QList<Match> devices() const;
    [[nodiscard]] Match deviceMatch(const Device &device, MatchedBy by) const;
    [[nodiscard]] QString whereAre(const QStringList &deviceIds) const;
    [[nodiscard]] Result<QList<Match>> jobs(History &history) const;
    [[nodiscard]] Result<QList<Match>> watchedParts(History &history) const;
    [[nodiscard]] Result<QList<Match>> fittedParts(Store &store, const std::stop_token &stop) const;

    Snapshot m_snapshot;
    QString m_text;
};

} // namespace fleet
