#pragma once

#include "models/views/RowsModel.h"
#include "models/views/Snapshot.h"

namespace fleet {

/// Actions, those that want a person first and then the newest, by their rows in FleetState::actions().
class ActionTableModel final : public RowsModel {
public:
    enum class Filter { All, Open, Waiting, Unsuccessful };

    explicit ActionTableModel(QObject *parent = nullptr);

    void show(const Snapshot &snapshot);
    void setFilter(Filter filter, const QString &search);
    [[nodiscard]] const Action &actionOf(int key) const { return m_snapshot.fleet.actions().at(key); }

private:
    [[nodiscard]] Cell cell(int key, int column) const override;
    [[nodiscard]] bool accepts(int key) const override;

    void findMatches();

    Snapshot m_snapshot;
    Filter m_filter = Filter::All;
    QString m_search;
    // What has the search text in it.
    QSet<ActionKind> m_foundKinds;
    std::vector<bool> m_foundActors; ///< By the numbers of the briefs' texts, as are the devices.
    std::vector<bool> m_foundDevices;
    QList<int> m_foundIds;
};

} // namespace fleet
