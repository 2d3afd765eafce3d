#include "ui/node/LiveTab.h"

#include "models/charts/Slowdowns.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {
namespace {

using enum TableColumn::Style;

constexpr std::array kColumns{Metric::GpuTemperature, Metric::GpuPower, Metric::GpuClock, Metric::GpuUtilisation,
                              Metric::EccUncorrected};

} // namespace

LiveTab::LiveTab(Shell &shell)
    : m_shell(shell), m_loader(shell), m_sources(row({}, 20)), m_gpus(new CellsModel({{Tr::tr("GPU"), 78},
                                                                                      {Tr::tr("°C"), 52, Number},
                                                                                      {Tr::tr("W"), 60, Number},
                                                                                      {Tr::tr("MHz"), 66, Number},
                                                                                      {Tr::tr("Busy %"), 70, Number},
                                                                                      {Tr::tr("DBE"), 52, Number},
                                                                                      {Tr::tr("Held down by")}})),
      m_gpuPanel(panel(column(
          {new DataTable("latestValues", m_gpus, Tr::tr("No GPU has been read. Set up telemetry under Settings."))}))),
      m_board(new ChartBoard(shell)) {
    m_board->setColumns(1);
    QPushButton *more =
        withIcon(button("openNodeCharts", Tr::tr("All charts"), [this] { m_shell.openCharts({m_device.id}, {}, {}); }),
                 "telemetry");
    setLayout(
        padded(column({row({m_sources, Item::spacer(), more}), {row({{m_gpuPanel, 1}, {m_board, 1}}), 1}}), 12, 8));
}

void LiveTab::refresh(const Device &device) {
    const bool isOther = std::exchange(m_device, device).id != device.id;
    if (isOther) {
        showValues({});
    }
    m_gpuPanel->setVisible(device.isServer());
    const bool isCooling =
        device.role.contains(u"cdu", Qt::CaseInsensitive) || device.role.contains(u"cool", Qt::CaseInsensitive);
    const QList<Metric> ofEquipment =
        isCooling ? QList{Metric::CoolantReturn, Metric::CoolantFlow} : QList{Metric::Power, Metric::InletTemperature};
    m_board->showCharts(ChartScope::ofNode(device),
                        device.isServer() ? QList{Metric::GpuTemperature, Metric::GpuPower} : ofEquipment);
    m_board->refresh();
    load(isOther ? HistoryLoader::Need::Other : HistoryLoader::Need::Newer);
}

void LiveTab::showEvent(QShowEvent * /*event*/) {
    load(HistoryLoader::Need::Other);
}

void LiveTab::load(HistoryLoader::Need need) {
    if (isVisible()) {
        m_loader.load(
            need, [id = m_device.id](const ChartSource &source) { return readLatestValues(source, id); },
            [this](const Result<QList<LatestValues>> &sources) {
                showValues(sources ? *sources : QList<LatestValues>());
            });
    }
}

void LiveTab::showValues(const QList<LatestValues> &sources) {
    clearLayout(m_sources);
    QList<QList<Cell>> rows;
    for (const LatestValues &source : sources) {
        const Badge state = source.badge(m_shell.snapshot().now);
        auto *age = new BadgeLabel({Tr::tr("%1: %2").arg(labelOf(source.source), state.text), state.tone});
        age->setToolTip(plainTip(source.failure));
        m_sources->addWidget(age);
        const bool isCurrent = source.state == LatestValues::State::Current;
        for (const auto &[part, values] :
             source.source == SignalSource::GpuExporter ? source.parts : QList<LatestValues::Part>()) {
            QList<Cell> &cells =
                rows.emplace_back(QList<Cell>{Badge{part.label, isCurrent ? Tone::None : Tone::Unknown}});
            for (const Metric metric : kColumns) {
                cells.append(
                    Cell::figure(values.contains(metric) ? std::optional(std::round(values[metric])) : std::nullopt));
                cells.last().isMuted = !isCurrent;
            }
            const quint64 bits = throttleBitsOf(values.value(Metric::GpuThrottle));
            const Badge held =
                isSlowdown(bits)
                    ? Badge{slowdownText(bits), Tone::Warning}
                    : Badge{values.contains(Metric::GpuThrottle) ? Tr::tr("nothing") : QString(), Tone::None};
            cells.append(isCurrent ? held : state);
        }
    }
    m_gpus->setRows(rows);
}

} // namespace fleet::ui
