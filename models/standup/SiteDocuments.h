#pragma once

#include "models/reports/Document.h"
#include "models/standup/Deployment.h"
#include "models/views/Snapshot.h"

// Standing a site up, as the window and fleetctl show it.
namespace fleet {

/// A row a rack, with the rack's id as its key. With no site, every site's.
Section stageTable(const Snapshot &snapshot, const QString &siteId = {}, const QList<const Rack *> &only = {});
/// What applying this plan would do, and what it would wait for.
Result<Document> planPreview(const Snapshot &snapshot, const QString &siteId, const QString &racks,
                             const QString &tenant);

/// Devices that await an address, those that discovery gave one, and strangers.
Section discoveryTable(const Snapshot &snapshot);
/// With each system's name as its key.
Section systemTable(const Snapshot &snapshot);
Section driftTable(const Snapshot &snapshot);
/// NetBox's VLANs, VRFs and power feeds.
Section sourceTable(const Snapshot &snapshot);
/// Where other systems have a device: a title and a text for each that is known.
QList<std::pair<QString, QString>> hookupFacts(const Hookup &hookup);

} // namespace fleet
