#pragma once

#include "models/views/DeviceWords.h"
#include "models/views/RowsModel.h"
#include "models/views/Snapshot.h"

namespace fleet {

enum class NodeColumn {
    Name,
    Site,
    Rack,
    Position,
    Model,
    Serial,
    Lifecycle,
    Health,
    Custody,
    Tenant,
    Headline,
    Remark
};

/// Devices, by their rows in FleetState::devices().
class NodeTableModel final : public RowsModel {
public:
    explicit NodeTableModel(const QList<NodeColumn> &columns, QObject *parent = nullptr);

    /// Shows every device that the query matches.
    void show(const Snapshot &snapshot);
    /// Shows these devices, in this order.
    void show(const Snapshot &snapshot, const QList<int> &deviceRows);
    void setQuery(Query query);

    [[nodiscard]] const Device &deviceOf(int key) const { return m_snapshot.fleet.devices().at(key); }
    [[nodiscard]] QStringList idsOf(const QList<int> &keys) const;

private:
    [[nodiscard]] Cell cell(int key, int column) const override;
    [[nodiscard]] bool accepts(int key) const override;

    QList<NodeColumn> m_columns;
    Snapshot m_snapshot;
    Query m_query;
    DeviceWords m_words;
};

} // namespace fleet
