#include "ui/telemetry/ChartsPane.h"

#include "models/base/Text.h"
#include "models/charts/PlotReader.h"
#include "models/views/RackSummary.h"
#include "ui/widgets/Elements.h"
#include <QCheckBox>

namespace fleet::ui {
namespace {

using Kind = ChartScope::Kind;
using Choices = QList<std::pair<QString, QString>>;

/// Keeps the choice if it is still among them.
void fill(QComboBox &box, const QString &all, const Choices &choices, const QString &chosen) {
    setChoices(box, Choices{std::pair(QString(), all)} + choices);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
    box.setEnabled(!choices.isEmpty());
}

QString keyOf(const QComboBox *box) {
    return box->currentData().toString();
}

} // namespace

ChartsPane::ChartsPane(Shell &shell, TimeAxis &axis)
    : TelemetryPane(shell, axis), m_cluster(comboBox("chartCluster")), m_rack(comboBox("chartRack")),
      m_node(comboBox("chartNode")), m_gpu(comboBox("chartGpu")), m_section(comboBox("chartSection")),
      m_board(new ChartBoard(shell, &axis)), m_showLogs(new QCheckBox(Tr::tr("Logs"))),
      m_logs(new LogPanel(shell, axis)) {
    m_showLogs->setObjectName("showLogs");
    m_showLogs->setChecked(true);
    connect(m_showLogs, &QCheckBox::toggled, this, [this] { reload(Need::Other); });
    m_logs->hide();
    m_cluster->setAccessibleName(Tr::tr("Cluster"));
    m_rack->setAccessibleName(Tr::tr("Rack"));
    m_node->setAccessibleName(Tr::tr("Node"));
    m_gpu->setAccessibleName(Tr::tr("GPU"));
    m_section->setAccessibleName(Tr::tr("Charts"));
    for (const ChartSection &section : chartSections(Kind::Node)) {
        m_section->addItem(section.title);
    }
    const QList<QComboBox *> levels{m_cluster, m_rack, m_node, m_gpu};
    for (qsizetype level = 0; level < levels.size(); ++level) {
        levels[level]->setFixedWidth(scaled(levels[level] == m_gpu ? 120 : 170));
        connect(levels[level], &QComboBox::activated, this, [this, finer = levels.mid(level + 1)] {
            for (QComboBox *box : finer) {
                box->setCurrentIndex(0);
            }
            choose();
        });
    }
    m_section->setMaxVisibleItems(m_section->count());
    connect(m_section, &QComboBox::currentIndexChanged, this, [this] { reload(Need::Other); });
    setLayout(column(
        {row({m_cluster, m_rack, m_node, m_gpu, Item::spacer(), mutedLabel(Tr::tr("Show")), m_section, m_showLogs}),
         {row({{m_board, 1}, m_logs}), 1}}));
}

QStringList ChartsPane::selectedDevices() const {
    return m_scope.kind == Kind::Node || m_scope.kind == Kind::Gpu ? m_scope.deviceIds : QStringList();
}

void ChartsPane::showDevices(const QStringList &deviceIds) {
    m_scope = ChartScope::ofDevices(shell().fleet(), deviceIds);
    m_cluster->setCurrentIndex(0);
    fillChoices();
    reload(Need::Other);
}

void ChartsPane::choose() {
    const FleetState &fleet = shell().fleet();
    if (const Device *device = fleet.devices().find(keyOf(m_node))) {
        m_scope = keyOf(m_gpu).isEmpty() ? ChartScope::ofNode(*device) : ChartScope::ofGpu(*device, keyOf(m_gpu));
    } else if (const Rack *rack = fleet.racks.find(keyOf(m_rack))) {
        m_scope = ChartScope::ofRack(fleet, *rack);
    } else {
        m_scope = ChartScope::ofCluster(fleet, keyOf(m_cluster));
    }
    fillChoices();
    reload(Need::Other);
}

void ChartsPane::fillChoices() {
    const FleetState &fleet = shell().fleet();
    m_knownDevices = fleet.devices().size();
    const Device &device = fleet.devices().value(selectedDevices().value(0));
    const QString cluster = keyOf(m_cluster);
    const QString rackId = m_scope.kind == Kind::Rack ? m_scope.key : device.place.rackId;
    Choices clusters;
    for (const QString &name : clusterNames(fleet)) {
        clusters.emplace_back(name, name);
    }
    Choices racks;
    for (const int row : racksInWalkingOrder(fleet)) {
        const Rack &rack = fleet.racks.at(row);
        if (cluster.isEmpty() || std::ranges::any_of(fleet.deviceRowsIn(rack.id), [&](int one) {
                return fleet.devices().at(one).cluster == cluster;
            })) {
            racks.emplace_back(rack.id, Tr::tr("Rack %1").arg(rack.name));
        }
    }
    Choices nodes;
    for (const Device *one : rackId.isEmpty() ? QList{&device} : fleet.devicesIn(rackId)) {
        if (one->isServer() || !one->bmc.address.isEmpty()) {
            nodes.emplace_back(one->id, one->label());
        }
    }
    std::ranges::sort(
        nodes, [](const auto &left, const auto &right) { return compareNaturally(left.second, right.second) < 0; });
    fill(*m_cluster, m_scope.kind == Kind::Selection ? m_scope.name : Tr::tr("All clusters"), clusters, cluster);
    m_cluster->setEnabled(true);
    fill(*m_rack, Tr::tr("All racks"), racks, rackId);
    fill(*m_node, Tr::tr("All nodes"), nodes, device.id);
    if (m_scope.kind == Kind::Gpu) {
        return;
    }
    fill(*m_gpu, Tr::tr("All GPUs"), {}, {});
    if (m_scope.kind == Kind::Node) {
        loader().load(
            Need::Other, [id = device.id](const ChartSource &source) { return readGpuLabels(source, id); },
            [this, id = device.id](const Result<QStringList> &labels) {
                Choices gpus;
                for (const QString &label : labels &&keyOf(m_node) == id ? *labels : QStringList()) {
                    gpus.emplace_back(label, label);
                }
                fill(*m_gpu, Tr::tr("All GPUs"), gpus, {});
            });
    }
}

void ChartsPane::load(Need need) {
    if (m_scope.kind == Kind::Cluster) { // Its members change.
        m_scope = ChartScope::ofCluster(shell().fleet(), m_scope.key);
    }
    if (m_knownDevices != shell().fleet().devices().size()) {
        fillChoices();
    }
    m_board->showCharts(m_scope, chartSections(m_scope.kind).at(m_section->currentIndex()).metrics);
    m_board->refresh();
    const QString deviceId = selectedDevices().value(0);
    m_showLogs->setVisible(!deviceId.isEmpty());
    m_logs->setVisible(!deviceId.isEmpty() && m_showLogs->isChecked());
    if (!m_logs->isHidden()) {
        m_logs->load(deviceId, need);
    }
}

} // namespace fleet::ui
