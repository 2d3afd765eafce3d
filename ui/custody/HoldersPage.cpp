#include "ui/custody/HoldersPage.h"

namespace fleet::ui {
namespace {

QString queryOf(Custody custody) {
    return "server:yes " + Query::term("custody", nameOf(custody));
}

} // namespace

HoldersPage::HoldersPage(Shell &shell) : View(shell, "holders") {
    setLayout(row({{addLane(Custody::Provider, Tr::tr("We hold no server.")), 1},
                   {addLane(Custody::Customer, Tr::tr("No customer holds a server.")), 1},
                   {addLane(Custody::Reclaim, Tr::tr("Nothing is on its way back.")), 1},
                   {addLane(Custody::Quarantine, Tr::tr("Nothing is in quarantine.")), 1}},
                  12));
    setFocusProxy(m_lanes.front().table);
}

QLayout *HoldersPage::addLane(Custody custody, const QString &emptyText) {
    using enum TableColumn::Style;
    Lane &lane = m_lanes.at(static_cast<size_t>(custody));
    lane.custody = custody;
    lane.total = new StatTile(entryOf(custody).name, labelOf(custody), badgeOf(custody).tone,
                              [this, custody] { shell().openNodes(queryOf(custody)); });
    lane.groups = new CellsModel({{custody == Custody::Provider ? Tr::tr("Lifecycle") : Tr::tr("Tenant")},
                                  {Tr::tr("Servers"), 68, Number},
                                  {Tr::tr("GPUs"), 62, Number}});
    lane.nodes = new NodeTableModel({NodeColumn::Name, NodeColumn::Headline});
    lane.table = new DataTable("custodyNodes", lane.nodes, emptyText, QAbstractItemView::ExtendedSelection);
    auto *groups = new DataTable("custodyGroups", lane.groups, Tr::tr("None"));
    groups->setFixedHeight(scaled(162));
    connect(groups, &DataTable::opened, this,
            [this, &lane](int key) { shell().openNodes(lane.groupQueries.value(key)); });
    connect(lane.table, &DataTable::opened, this,
            [this, &lane](int key) { shell().openNode(lane.nodes->deviceOf(key).id); });
    // One selection on the board, so that a command's targets are all in sight.
    connect(lane.table, &DataTable::selectionMoved, this, [this, &lane] {
        for (const Lane &other : m_lanes) {
            if (&other != &lane && !lane.table->selectedKeys().isEmpty()) {
                other.table->clearSelection();
            }
        }
    });
    return column({lane.total, panel(column({groups})), {panel(column({lane.table})), 1}});
}

View::Keys HoldersPage::keys() const {
    return {{Tr::tr("Tab"), Tr::tr("Next list")},
            {Tr::tr("Enter"), Tr::tr("Open", "verb")},
            {Tr::tr("Esc"), Tr::tr("Back")}};
}

QStringList HoldersPage::selectedDevices() const {
    QStringList ids;
    for (const Lane &lane : m_lanes) {
        ids += lane.nodes->idsOf(lane.table->selectedKeys());
    }
    return ids;
}

void HoldersPage::refresh() {
    m_sorting.run(
        [](const Snapshot &snapshot) {
            const RecordTable<Device> &devices = snapshot.fleet.devices();
            QMap<Custody, QList<int>> rows;
            for (int row = 0; row < devices.size(); ++row) {
                if (devices.at(row).isServer()) {
                    rows[devices.at(row).custody].append(row);
                }
            }
            QMap<Custody, Content> contents;
            for (auto held = rows.cbegin(); held != rows.cend(); ++held) {
                contents.insert(held.key(), contentOf(snapshot, held.key(), *held));
            }
            return contents;
        },
        [this](const QMap<Custody, Content> &contents) {
            for (Lane &lane : m_lanes) {
                const Content content = contents.value(lane.custody);
                lane.groupQueries = content.groupQueries;
                lane.groups->setRows(content.groups);
                lane.total->setFigure(static_cast<int>(content.rows.size()),
                                      Tr::tr("servers, with %L1 GPUs seen").arg(content.gpus));
                lane.nodes->show(shell().snapshot(), content.rows);
            }
        });
}

HoldersPage::Content HoldersPage::contentOf(const Snapshot &snapshot, Custody custody, QList<int> rows) {
    struct Group {
        Cell name;
        int servers = 0;
        int gpus = 0;
    };
    const QueryScope scope = snapshot.scope();
    const bool isByLifecycle = custody == Custody::Provider;
    QMap<QString, Group> groups;
    int gpus = 0;
    for (const int row : std::as_const(rows)) {
        const Device &device = scope.fleet.devices().at(row);
        Group &group = groups[isByLifecycle ? nameOf(device.lifecycle) : device.tenant];
        if (group.servers++ == 0 && isByLifecycle) {
            group.name = badgeOf(device.lifecycle);
        } else if (!isByLifecycle) {
            group.name = device.tenant.isEmpty() ? Cell::muted(Tr::tr("No tenant")) : Cell(device.tenant);
        }
        group.gpus += device.observed.gpuCount.value_or(0);
        gpus += device.observed.gpuCount.value_or(0);
    }
    QList<QList<Cell>> cells;
    QStringList queries;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        cells.append({group->name, Cell::figure(group->servers), Cell::figure(group->gpus)});
        queries.append(queryOf(custody) + u' ' + Query::term(isByLifecycle ? "lifecycle" : "tenant", group.key()));
    }
    std::ranges::stable_partition(rows, [&scope](int row) {
        const Device &device = scope.fleet.devices().at(row);
        return !device.holds.isEmpty() || needsAttention(device, scope.healthOf(device));
    });
    return {cells, queries, gpus, rows};
}

} // namespace fleet::ui
