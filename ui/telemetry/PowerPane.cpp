#include "ui/telemetry/PowerPane.h"

#include "ui/widgets/Elements.h"

namespace fleet::ui {

PowerPane::PowerPane(Shell &shell, TimeAxis &axis)
    : TelemetryPane(shell, axis), m_rows(new CellsModel({{Tr::tr("Rack"), 70, TableColumn::Style::Identifier},
                                                         {Tr::tr("Share of budget")},
                                                         {Tr::tr("Draw"), 84, TableColumn::Style::Number},
                                                         {Tr::tr("Budget"), 78, TableColumn::Style::Number},
                                                         {Tr::tr("State"), 142},
                                                         {Tr::tr("Measured"), 150}})),
      m_table(new DataTable("rackPower", m_rows, {})), m_board(new ChartBoard(shell, &axis)) {
    connect(m_table, &DataTable::selectionMoved, this, &PowerPane::showChosen);
    connect(m_table, &DataTable::opened, this, [this](int key) { this->shell().openRack(m_rackIds.value(key)); });
    setLayout(row({{panel(column({m_table})), 3}, {m_board, 2}}));
}

void PowerPane::load(Need need) {
    loader().load(
        need, [at = axis().moment()](const ChartSource &source) { return readRackDraws(source, {}, at); },
        [this](const Result<QList<RackDraw>> &draws) { showDraws(draws); });
    m_board->refresh();
}

void PowerPane::showDraws(const Result<QList<RackDraw>> &draws) {
    constexpr double kBarRoom = 1.15; // So that a rack over its budget shows as past the mark.
    m_table->setEmptyText(draws ? Tr::tr("No rack has a device in service.") : draws.error().text());
    m_rackIds.clear();
    QList<QList<Cell>> rows;
    for (const RackDraw &draw : draws ? *draws : QList<RackDraw>()) {
        Cell drawn(draw.watts ? amountText(*draw.watts, "W") : QString());
        drawn.rank = draw.watts.value_or(-1);
        Cell bar(QString{});
        bar.rank = draw.share().value_or(-1);
        if (const auto share = draw.share()) {
            bar.fraction = std::min(*share / kBarRoom, 1.0);
            bar.limit = 1 / kBarRoom;
        }
        m_rackIds.append(draw.rackId);
        rows.append({shell().fleet().racks.value(draw.rackId).name, bar, drawn,
                     draw.budgetWatts ? amountText(*draw.budgetWatts, "W") : QString(), draw.badge(),
                     Cell::muted(labelOf(draw.basis))});
    }
    m_rows->setRows(rows);
    if (m_table->currentKey() < 0) {
        m_table->selectKey(0);
    }
}

void PowerPane::showChosen() {
    if (const Rack *rack = shell().fleet().racks.find(m_rackIds.value(m_table->currentKey()))) {
        m_board->showCharts(ChartScope::ofRack(shell().fleet(), *rack), {Metric::Power, Metric::GpuPower});
    }
}

} // namespace fleet::ui
