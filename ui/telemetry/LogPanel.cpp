#include "ui/telemetry/LogPanel.h"

#include "ui/widgets/Elements.h"

#include "models/base/Text.h"
#include <QLabel>

namespace fleet::ui {
namespace {

/// On each side of the cursor, however long the charts are.
constexpr Duration kWidestReach = 3h;

} // namespace

LogPanel::LogPanel(Shell &shell, TimeAxis &axis)
    : m_axis(axis), m_loader(shell), m_count(mutedLabel({}, Type::Caption)),
      m_rows(new CellsModel({{Tr::tr("Time"), 78, TableColumn::Style::Identifier}, {Tr::tr("Line")}})),
      m_table(new DataTable("nodeLogs", m_rows, Tr::tr("Reading…"))), m_whole(paragraph()) {
    m_whole->setObjectName("logLine");
    m_whole->setFont(fontOf(Type::SmallIdentifier));
    m_whole->setContentsMargins(12, 8, 12, 8);
    m_whole->hide();
    setLayout(column(
        {panel(column({panelHeader(label(Tr::tr("Logs"), Type::Strong), {m_count}), {m_table, 1}, m_whole}, 0))}));
    setFixedWidth(scaled(340));
    connect(&axis, &TimeAxis::changed, this, &LogPanel::followCursor);
    connect(m_table, &DataTable::opened, this, [this](int key) { m_axis.setPin(m_lines.value(key).at); });
    connect(m_table, &DataTable::selectionMoved, this, [this] {
        const LogLine line = m_lines.value(m_table->currentKey());
        m_whole->setText(line.source + u'\n' + breakable(line.text.left(400)));
        m_whole->setVisible(!line.text.isEmpty());
    });
}

void LogPanel::load(const QString &deviceId, HistoryLoader::Need need) {
    if (std::exchange(m_deviceId, deviceId) != deviceId) {
        showLines(QList<LogLine>());
        m_table->setEmptyText(Tr::tr("Reading…"));
        need = HistoryLoader::Need::Other;
    }
    const Instant from = std::max(m_axis.span().from, m_axis.moment() - kWidestReach);
    const Instant to = std::min(m_axis.span().to, m_axis.moment() + kWidestReach);
    m_loader.load(
        need, [deviceId, from, to](const ChartSource &source) { return source.history.lines(deviceId, from, to); },
        [this](const Result<QList<LogLine>> &lines) { showLines(lines); });
}

void LogPanel::showLines(const Result<QList<LogLine>> &lines) {
    m_table->setEmptyText(lines ? Tr::tr("The node logged nothing in this range.") : lines.error().text());
    const QList<LogLine> shown = lines ? *lines : QList<LogLine>();
    if (shown == m_lines) {
        return;
    }
    const LogLine chosen = m_lines.value(m_table->currentKey());
    m_table->clearSelection();
    m_lines = shown;
    QList<QList<Cell>> rows;
    for (const LogLine &line : shown) {
        Cell time =
            Cell::muted(QDateTime::fromMSecsSinceEpoch(line.at.time_since_epoch().count()).toString("HH:mm:ss"));
        time.rank = static_cast<double>(rows.size());
        rows.append({time, line.text.simplified()});
    }
    m_rows->setRows(rows);
    m_count->setText(shown.isEmpty() ? QString() : number(shown.size()));
    m_whole->hide();
    if (!m_table->selectKey(static_cast<int>(shown.indexOf(chosen)))) {
        m_followed.reset();
        followCursor();
    }
}

void LogPanel::followCursor() {
    const Instant cursor = m_axis.cursor().value_or(Instant::max());
    if (m_lines.isEmpty() || std::exchange(m_followed, cursor) == cursor) {
        return;
    }
    const auto nearest = std::ranges::min_element(
        m_lines, {}, [cursor](const LogLine &line) { return std::chrono::abs(line.at - cursor); });
    m_table->selectKey(static_cast<int>(nearest - m_lines.begin()));
}

} // namespace fleet::ui
