#include "ui/telemetry/JobsPane.h"

#include "models/base/Text.h"
#include "models/charts/Ticks.h"
#include "ui/widgets/Indicators.h"

#include <QScopedValueRollback>

namespace fleet::ui {
namespace {

using enum TableColumn::Style;

Cell whole(const std::optional<double> &value) {
    return Cell::figure(value ? std::optional(std::round(*value)) : std::nullopt);
}

Tone toneOf(GpuStanding::State state) {
    static constexpr std::array kTones{Tone::Warning, Tone::Unknown, Tone::Normal, Tone::Quiet};
    return kTones.at(static_cast<size_t>(state));
}

} // namespace

JobsPane::JobsPane(Shell &shell, TimeAxis &axis)
    : TelemetryPane(shell, axis),
      m_jobs(new CellsModel({{Tr::tr("Job"), 62, Identifier}, {Tr::tr("Name")}, {Tr::tr("Nodes"), 62, Number}})),
      m_jobTable(new DataTable("jobs", m_jobs, {})), m_verdict(new BadgeLabel({}, Type::Strong)),
      m_detail(paragraph({}, "muted")), m_gpus(new CellsModel({{Tr::tr("GPU"), 190, Identifier},
                                                               {Tr::tr("State"), 110},
                                                               {Tr::tr("MHz"), 70, Number},
                                                               {Tr::tr("°C"), 56, Number},
                                                               {Tr::tr("W"), 62, Number},
                                                               {Tr::tr("Busy %"), 72, Number},
                                                               {Tr::tr("Held down by")}})),
      m_gpuTable(new DataTable("jobGpus", m_gpus, {})), m_board(new ChartBoard(shell, &axis)) {
    m_verdict->setObjectName("jobVerdict");
    m_detail->setObjectName("jobDetail");
    m_gpuTable->setFixedHeight(scaled(134));
    m_chosenSide = widgetOf(
        column({panel(column({padded(column({m_verdict, m_detail}, 2), 12, 8), m_gpuTable}, 0)), {m_board, 1}}));
    QFrame *list = panel(column({m_jobTable}));
    list->setMinimumWidth(scaled(280));
    setLayout(row({{list, 1}, {m_chosenSide, 3}}));
    connect(m_jobTable, &DataTable::selectionMoved, this, [this] {
        if (!m_isShowing && m_jobTable->currentKey() >= 0) {
            showJob(m_shown.jobs.value(m_jobTable->currentKey()).id);
        }
    });
    connect(m_gpuTable, &DataTable::opened, this,
            [this](int key) { this->shell().openNode(m_shown.analysis.gpus.value(key).deviceId); });
}

void JobsPane::showJob(const QString &jobId) {
    m_jobId = jobId;
    reload(Need::Other);
}

QStringList JobsPane::selectedDevices() const {
    const int key = m_gpuTable->currentKey();
    return key < 0 ? QStringList() : QStringList{m_shown.analysis.gpus.value(key).deviceId};
}

Result<JobsPane::Loaded> JobsPane::read(const ChartSource &source, const QString &jobId, Instant at) {
    Loaded loaded;
    FLEET_ASSIGN(loaded.jobs, source.history.jobs(at - source.settings().retention, at));
    QSet<QString> seen; // Of a job that has been requeued, the run of that time.
    loaded.jobs.removeIf([&seen](const JobSighting &job) {
        const bool isKnown = seen.contains(job.id);
        seen.insert(job.id);
        return isKnown;
    });
    const auto found = std::ranges::find(loaded.jobs, jobId, &JobSighting::id);
    const int usual = jobId.isEmpty() && !loaded.jobs.isEmpty() ? 0 : -1;
    loaded.chosen = found != loaded.jobs.end() ? static_cast<int>(found - loaded.jobs.begin()) : usual;
    if (loaded.chosen >= 0) {
        const JobSighting &job = loaded.jobs[loaded.chosen];
        FLEET_ASSIGN(loaded.analysis,
                     analyseJob(source, job.deviceIds, std::min(at, lastMomentOf(job, source.snapshot))));
    }
    return loaded;
}

void JobsPane::load(Need need) {
    loader().load(
        need, [id = m_jobId, at = axis().moment()](const ChartSource &source) { return read(source, id, at); },
        [this](const Result<Loaded> &loaded) { showJobs(loaded); });
    m_board->refresh();
}

void JobsPane::showJobs(const Result<Loaded> &loaded) {
    const QScopedValueRollback showing(m_isShowing, true);
    m_shown = loaded ? *loaded : Loaded{};
    m_jobTable->setEmptyText(
        loaded
            ? Tr::tr("No job had been seen by then. Jobs are recorded while telemetry is on and a scheduler is set up.")
            : loaded.error().text());
    QList<QList<Cell>> rows;
    for (const JobSighting &job : std::as_const(m_shown.jobs)) {
        const bool isRunning = isJobRunning(job, shell().snapshot());
        rows.append({job.id, isRunning ? Cell(job.name) : Cell::muted(Tr::tr("%1 (ended)").arg(job.name)),
                     Cell::figure(static_cast<double>(job.deviceIds.size()))});
    }
    m_jobs->setRows(rows);
    m_chosenSide->setVisible(m_shown.chosen >= 0);
    if (m_shown.chosen >= 0) {
        m_jobId = m_shown.jobs[m_shown.chosen].id;
        if (m_jobTable->currentKey() != m_shown.chosen) {
            m_jobTable->selectKey(m_shown.chosen);
        }
        showAnalysis(m_shown.jobs[m_shown.chosen], m_shown.analysis);
    }
}

void JobsPane::showAnalysis(const JobSighting &job, const JobAnalysis &analysis) {
    m_verdict->setBadge(analysis.verdict());
    m_detail->setText(joinFilled({analysis.detail(), Tr::tr("Job %1 of %2, at %3.")
                                                         .arg(job.id, job.user.isEmpty() ? job.scheduler : job.user,
                                                              momentText(analysis.window.to, shell().snapshot().now))},
                                 " "));
    QList<QList<Cell>> rows;
    for (const GpuStanding &gpu : analysis.gpus) {
        rows.append({gpu.name(), Badge{labelOf(gpu.state), toneOf(gpu.state)}, whole(gpu.clockMhz), whole(gpu.celsius),
                     whole(gpu.watts), whole(gpu.utilisation), Cell::muted(gpu.throttleReason())});
    }
    m_gpus->setRows(rows);
    ChartScope scope = ChartScope::ofJob(job);
    if (const GpuStanding *straggler = analysis.straggler()) {
        scope.partDeviceId = straggler->deviceId;
        scope.partId = straggler->part.id;
    }
    m_board->showCharts(scope, chartSections(ChartScope::Kind::Job).constFirst().metrics);
}

} // namespace fleet::ui
