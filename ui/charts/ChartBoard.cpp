#include "ui/charts/ChartBoard.h"

#include "models/charts/PlotReader.h"

#include <QGridLayout>

namespace fleet::ui {
namespace {

using Need = HistoryLoader::Need;

QString whyEmpty(Metric metric, const TelemetrySettings &settings) {
    const bool isFromBmc = metric >= Metric::Power;
    QString hint = Tr::tr("They come from node_exporter.");
    if (isFromBmc) {
        hint = settings.readsBmcs ? Tr::tr("They come from BMCs that have such a sensor.")
                                  : Tr::tr("They come from BMCs: switch on \"telemetry.bmcs\" in the settings.");
    } else if (settings.metrics == MetricsRoute::Off) {
        hint = Tr::tr("Set \"telemetry.metrics\" to \"direct\" or \"prometheus\" in the settings.");
    } else if (isOfGpu(metric)) {
        hint = Tr::tr("They come from dcgm-exporter, if its list of counters has them.");
    }
    return Tr::tr("No readings in this range.") + u'\n' + hint;
}

} // namespace

ChartBoard::ChartBoard(Shell &shell, TimeAxis *axis)
    : m_shell(shell), m_axis(axis != nullptr ? axis : new TimeAxis(this)), m_loader(shell),
      m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    connect(m_axis, &TimeAxis::moved, this, [this] { load(Need::Other); });
}

void ChartBoard::showCharts(const ChartScope &scope, const QList<Metric> &metrics) {
    if (scope == m_scope && metrics == m_metrics) {
        return;
    }
    // A job whose straggler has changed is still the same job, and its charts need not blink.
    const bool isOtherSubject = metrics != m_metrics || scope.kind != m_scope.kind || scope.key != m_scope.key ||
                                scope.kind != ChartScope::Kind::Job;
    m_scope = scope;
    m_metrics = metrics;
    if (isOtherSubject) {
        arrange();
    }
    m_axis->setNow(m_shell.snapshot().now);
    load(Need::Other);
}

void ChartBoard::arrange() {
    while (m_charts.size() < m_metrics.size()) {
        auto *chart = new TimeChart(*m_axis);
        chart->setBare(m_isBare);
        connect(chart, &TimeChart::markOpened, this, [this](const PlotMark &mark) {
            if (mark.incidentId.isEmpty()) {
                m_shell.openAction(mark.actionId);
            } else {
                m_shell.openIncident(mark.incidentId);
            }
        });
        m_charts.append(chart);
    }
    const int count = static_cast<int>(m_metrics.size());
    const int usual = count > 3 ? 2 : 1;
    const int columns = m_columns > 0 ? m_columns : usual;
    for (int index = 0; index < m_charts.size(); ++index) {
        TimeChart *chart = m_charts[index];
        m_grid->removeWidget(chart);
        chart->setObjectName(index < count ? "chart-" + nameOf(m_metrics[index]) : QString());
        if (index < count) {
            chart->setPlot({.metric = m_metrics[index], .title = labelOf(m_metrics[index])});
            chart->setEmptyText(Tr::tr("Reading…"));
            m_grid->addWidget(chart, index / columns, index % columns);
        }
        chart->setVisible(index < count);
    }
}

void ChartBoard::refresh() {
    const Snapshot &snapshot = m_shell.snapshot();
    m_axis->setNow(snapshot.now);
    const TelemetrySettings &settings = snapshot.settings->telemetry;
    // What is well past does not change.
    if (m_axis->span().to + (3 * std::max(settings.interval, settings.bmcInterval)) > m_loadedAt) {
        load(Need::Newer);
    }
}

void ChartBoard::showEvent(QShowEvent * /*event*/) {
    m_axis->setNow(m_shell.snapshot().now);
    load(Need::Other);
}

void ChartBoard::load(Need need) {
    if (!isVisible() || m_metrics.isEmpty()) {
        return;
    }
    using Loaded = std::pair<Result<QList<Plot>>, QList<PlotMark>>;
    m_loadedAt = m_shell.snapshot().now;
    m_loader.load(
        need,
        [scope = m_scope, metrics = m_metrics, span = m_axis->span()](const ChartSource &source) {
            return Loaded(readPlots(source, scope, metrics, span),
                          marksOf(source.snapshot.fleet, scope.deviceIds, span));
        },
        [this, scope = m_scope, metrics = m_metrics](const Loaded &loaded) {
            const auto &[plots, marks] = loaded;
            for (int index = 0; scope == m_scope && metrics == m_metrics && index < metrics.size(); ++index) {
                m_charts[index]->setPlot(plots ? plots->at(index) : Plot{metrics[index], labelOf(metrics[index])},
                                         marks);
                m_charts[index]->setEmptyText(plots ? whyEmpty(metrics[index], m_shell.snapshot().settings->telemetry)
                                                    : plots.error().text());
            }
        });
}

} // namespace fleet::ui
