#pragma once

#include "models/audit/Pack.h"
#include "models/audit/Walk.h"

namespace fleet {

/// A pack, and what has been seen against it. Nothing in it can reach a hub or a machine.
struct Audit {
    std::shared_ptr<const Pack> pack;
    QList<Sighting> sightings;

    [[nodiscard]] const FleetState &fleet() const { return pack->state.fleet; }
    [[nodiscard]] Walk walk() const { return {fleet(), sightings}; }
    /// The rack that `by` is in the middle of.
    [[nodiscard]] QString currentRack(const QString &by) const;
    /// With `isOnlyDifferences`, it says how many rows it leaves out.
    [[nodiscard]] Document findings(bool isOnlyDifferences = false) const;
};

/// The audit that a store keeps, beside its journal. Every call blocks, and what it stores is durable once it returns.
class AuditDesk {
public:
    explicit AuditDesk(Workspace &workspace) : m_workspace(workspace), m_store(workspace.services().store) {}

    /// With no pack if none has been opened.
    Result<Audit> resume();
    /// Checks the pack, also against the last one opened of its site, and refuses one that is not intact.
    Result<Audit> open(const QByteArray &file, const QString &fingerprint = {});
    /// Gives it an id, an author and a time. Going on to another rack finishes the last.
    Result<Audit> record(Audit audit, Sighting sighting, const QByteArray &photo = {});
    /// Adds the entries of another laptop's bundle that are not here yet.
    Result<Audit> merge(Audit audit, const QString &bundlePath);
    /// The pack, the walk, its photos and `report`, signed with this store's key.
    Result<> writeBundle(const Audit &audit, const QByteArray &report, const QString &path);
    /// Records a bundle's entries as observations in this store, each once. Returns how many were new.
    Result<int> handIn(const FleetState &fleet, const QString &bundlePath);
    /// The same for the audit that is kept here.
    Result<int> handIn(const FleetState &fleet, const Audit &audit);

    /// Of a pack, a bundle or a certificate. Its figure `intact` is the verdict.
    Result<Document> verify(const QString &path, const Expectation &expected, const QString &bundleFingerprint = {});

private:
    struct Bundle;
    Result<Bundle> readBundle(const QString &path, const Expectation &expected);
    Result<Bundle> readIntactBundle(const QString &path);
    Result<> keep(Audit &audit, const Sighting &sighting, const QByteArray &photo);
    Result<int> submit(const FleetState &fleet, const Audit &audit,
                       const std::function<Result<QByteArray>(const QString &id)> &photoOf);

    Workspace &m_workspace;
    Store &m_store;
};

} // namespace fleet
