#pragma once

#include "models/views/IncidentQueue.h"
#include "models/views/RowsModel.h"

namespace fleet {

/// One part of the break-fix queue, in its order, by rows of FleetState::incidents().
class IncidentTableModel final : public RowsModel {
public:
    explicit IncidentTableModel(QObject *parent = nullptr);

    void show(const Snapshot &snapshot, QueuePart part);
    void setFilter(const IncidentFilter &filter);
    [[nodiscard]] const Incident &incidentOf(int key) const { return m_snapshot.fleet.incidents().at(key); }
    /// With those that the filter leaves out.
    [[nodiscard]] qsizetype total() const { return keyCount(); }

private:
    [[nodiscard]] Cell cell(int key, int column) const override;
    [[nodiscard]] bool accepts(int key) const override;
    [[nodiscard]] QueueEntry entryOf(int key, const Incident &incident) const;

    Snapshot m_snapshot;
    QueuePart m_part = QueuePart::Queue;
    QHash<int, QueueEntry> m_entries;
    IncidentFilter m_filter;
};

} // namespace fleet
