#pragma once

#include "models/views/RackSummary.h"
#include "models/views/RowsModel.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// Racks in walking order, by their rows in FleetState::racks.
class RackTableModel final : public RowsModel {
public:
    enum Column { Name, Location, Used, State };

    explicit RackTableModel(QObject *parent = nullptr);

    void show(const Snapshot &snapshot);
    void setSearch(const QString &text);
    [[nodiscard]] const Rack &rackOf(int key) const { return m_snapshot.fleet.racks.at(key); }

private:
    [[nodiscard]] Cell cell(int key, int column) const override;
    [[nodiscard]] bool accepts(int key) const override;
    [[nodiscard]] QString placeOf(const Rack &rack) const;

    Snapshot m_snapshot;
    QString m_search;
};

} // namespace fleet
