#include "ui/telemetry/HeatPane.h"

#include "ui/telemetry/HeatMap.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {
namespace {

constexpr qsizetype kRanked = 50;

class ScaleBar final : public QWidget {
public:
    ScaleBar() { setFixedSize(scaled(140), scaled(10)); }

private:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        for (int x = 0; x < width(); ++x) {
            painter.fillRect(x, 0, 1, height(), HeatMap::colourAt(1.0 * x / width()));
        }
    }
};

} // namespace

HeatPane::HeatPane(Shell &shell, TimeAxis &axis)
    : TelemetryPane(shell, axis), m_metric(comboBox("heatMetric")), m_low(mutedLabel({}, Type::Caption)),
      m_high(mutedLabel({}, Type::Caption)), m_map(new HeatMap([this](const QString &id) { open(id); })),
      m_ranking(new CellsModel({{Tr::tr("Node"), 0, TableColumn::Style::Identifier}, {Tr::tr("Worst"), 100}})) {
    m_metric->setAccessibleName(Tr::tr("Metric"));
    for (const Metric metric : heatMetrics()) {
        m_metric->addItem(labelOf(metric));
    }
    m_metric->setMaxVisibleItems(m_metric->count());
    connect(m_metric, &QComboBox::currentIndexChanged, this, [this] { reload(Need::Other); });
    auto *table = new DataTable("heatRanking", m_ranking, {});
    connect(table, &DataTable::opened, this, [this](int key) { open(m_rankedIds.value(key)); });
    QFrame *ranking = panel(column({table}));
    ranking->setFixedWidth(scaled(228));
    QLayout *key = row({m_low, new ScaleBar, m_high}, 6);
    setLayout(column(
        {row({m_metric, Item::spacer(), key, new BadgeLabel({Tr::tr("Near its limit"), Tone::Warning}, Type::Caption),
              new BadgeLabel({Tr::tr("At its limit"), Tone::Critical}, Type::Caption),
              new BadgeLabel({Tr::tr("Hatched: no reading"), Tone::Unknown}, Type::Caption)},
             16),
         {row({{scrolling(column({m_map})), 1}, ranking}), 1}}));
}

void HeatPane::open(const QString &deviceId) {
    shell().openCharts({deviceId}, axis().pin(), {});
}

void HeatPane::load(Need need) {
    loader().load(
        need,
        [metric = heatMetrics().at(m_metric->currentIndex()), at = axis().moment()](const ChartSource &source) {
            return readHeat(source, metric, at);
        },
        [this](const Result<Heat> &heat) { showHeat(heat); });
}

void HeatPane::showHeat(const Result<Heat> &heat) {
    m_map->setHeat(shell().fleet(), heat ? *heat : Heat{},
                   heat ? Tr::tr("No device in a rack gave this reading at that time.") : heat.error().text());
    const Heat &shown = m_map->heat();
    const QString unit = QString::fromUtf8(traitsOf(shown.metric).unit);
    m_low->setText(shown.devices.isEmpty() ? QString() : amountText(shown.low, unit));
    m_high->setText(shown.devices.isEmpty() ? QString() : amountText(shown.high, unit));
    m_rankedIds = worstFirst(shown).mid(0, kRanked);
    QList<QList<Cell>> rows;
    for (const QString &id : std::as_const(m_rankedIds)) {
        const HeatCell *worst = shown.devices.constFind(id)->worst(shown.metric);
        rows.append({shell().fleet().devices().value(id).label(),
                     worst == nullptr ? Badge{Tr::tr("Unknown"), Tone::Unknown}
                                      : Badge{amountText(worst->value.value_or(0), unit), worst->tone}});
    }
    m_ranking->setRows(rows);
}

} // namespace fleet::ui
