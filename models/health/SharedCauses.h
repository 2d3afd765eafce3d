#pragma once

#include "models/fleet/Topology.h"
#include "models/health/Round.h"
#include "models/telemetry/Signals.h"

namespace fleet {

/// Finds faults that strike together, and gives them one incident that takes theirs over.
class SharedCauses {
public:
    /// Jobs are remembered for a while, because one that faults has usually gone by the time that we hear of it.
    void noteJobs(const Round &round, const QList<JobSighting> &jobs);
    void gather(Round &round, const QStringList &newIncidentIds);

private:
    struct Group {
        QString key;
        QString name;
        QStringList incidentIds;
    };
    using Groups = QHash<QString, Group>;

    [[nodiscard]] QList<Scope> placesOf(const Incident &incident) const;
    [[nodiscard]] Groups groupsOf(const QList<const Incident *> &family) const;
    [[nodiscard]] std::optional<Group> bestGroup(const Round &round, const Incident &incident, const Groups &groups,
                                                 int least) const;
    [[nodiscard]] std::optional<Group> openGroup(const Round &round, const Incident &incident) const;
    [[nodiscard]] QStringList namesSharedBy(const QStringList &deviceIds) const;
    void takeOver(const Round &round, const Group &group) const;

    std::unique_ptr<Topology> m_topology;
    Instant m_topologyAt;
    QMap<QString, JobSighting> m_jobs;
};

/// A shared cause shows what its nodes wait for, and ends with the last of them.
void advanceSharedCause(Round &round, Incident parent);

} // namespace fleet
