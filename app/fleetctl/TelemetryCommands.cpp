#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/IncidentPrinting.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/charts/Decimation.h"
#include "models/charts/Heat.h"
#include "models/charts/LatestValues.h"
#include "models/charts/PlotReader.h"
#include "models/charts/RackDraw.h"
#include "models/charts/Stragglers.h"
#include "models/charts/Ticks.h"
#include "models/operations/TelemetryChecks.h"

#include <QJsonArray>

namespace fleet::cli {
namespace {

constexpr int kSparkColumns = 48;
constexpr int kJsonColumns = 2000;

/// The store's history, and the moment that --at names.
struct Looking {
    History *history = nullptr;
    Snapshot snapshot;
    Instant at;

    [[nodiscard]] ChartSource source() const { return {*history, snapshot, {}}; }
    [[nodiscard]] const FleetState &fleet() const { return snapshot.fleet; }

    static Result<Looking> of(Context &context) {
        FLEET_ASSIGN(const SettingsPointer settings, context.settings());
        FLEET_ASSIGN(const FleetState fleet, context.fleet());
        FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
        const Instant now = systemClock().now();
        FLEET_ASSIGN(const Instant at,
                     context.arguments.has("--at") ? parseMoment(context.arguments.value("--at"), now) : now);
        return Looking{&workspace->services().history, {fleet, settings, now}, at};
    }
};

QString shown(const std::optional<double> &value, const char *unit) {
    return value ? amountText(*value, QString::fromUtf8(unit)) : QString();
}

/// A table, or with only its header a sentence.
QString tableOr(const QList<QStringList> &rows) {
    return rows.size() > 1 ? tableText(rows) : Tr::tr("Nothing has been recorded. See \"fleetctl telemetry test\".");
}

Status testTelemetry(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const MetricsCheck check,
                 checkMetrics(workspace->services(), *looking.snapshot.settings, looking.fleet(), watchForInterrupt()));
    QJsonArray json;
    for (const ExporterCheck &exporter : check.exporters) {
        QJsonObject failures;
        for (auto failure = exporter.failures.begin(); failure != exporter.failures.end(); ++failure) {
            failures.insert(failure.key(), *failure);
        }
        QJsonArray absent;
        std::ranges::transform(exporter.absent, std::back_inserter(absent), nameOf<Metric>);
        json.append(QJsonObject{{"source", nameOf(exporter.source)},
                                {"answered", exporter.answered},
                                {"failures", failures},
                                {"absent", absent}});
    }
    context.print(json, check.text());
    return check.isGood() ? 0 : 1;
}

Status showTelemetryStatus(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const QList<SourceStatus> sources, readSourceStatus(*looking.history, looking.fleet(), ids));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("NODE"), Tr::tr("SOURCE"), Tr::tr("HEARD"), Tr::tr("READINGS"), Tr::tr("FAILURE")}};
    for (const SourceStatus &source : sources) {
        json.append(QJsonObject{{"node", jsonOf(source.name)},
                                {"source", nameOf(source.source)},
                                {"heard_at", timeJson(source.heardAt)},
                                {"readings", source.measures},
                                {"failure", jsonOf(source.failure)}});
        rows.append({source.name, nameOf(source.source), ageText(source.heardAt, looking.at), number(source.measures),
                     source.failure});
    }
    context.print(json, tableOr(rows));
    return 0;
}

Status logs(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const Duration reach,
                 parseDuration(context.arguments.has("--around") ? context.arguments.value("--around") : "15m"));
    FLEET_ASSIGN(const QList<LogLine> lines,
                 looking.history->lines(ids.front(), looking.at - reach, looking.at + reach));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("TIME"), Tr::tr("SOURCE"), Tr::tr("Line").toUpper()}};
    for (const LogLine &line : lines) {
        json.append(QJsonObject{{"time", timeJson(line.at)}, {"source", line.source}, {"text", line.text}});
        rows.append({localTimeText(line.at), line.source, line.text});
    }
    context.print(json, lines.isEmpty() ? Tr::tr("The node logged nothing in this range.") : tableText(rows));
    return 0;
}

Status latest(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const QList<LatestValues> sources, readLatestValues(looking.source(), ids.front()));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("PART"), Tr::tr("METRIC"), Tr::tr("VALUE"), Tr::tr("AGE")}};
    for (const LatestValues &source : sources) {
        for (const auto &[part, values] : source.parts) {
            for (auto value = values.cbegin(); value != values.cend(); ++value) {
                json.append(QJsonObject{{"part", jsonOf(part.label)},
                                        {"metric", nameOf(value.key())},
                                        {"value", *value},
                                        {"unit", traitsOf(value.key()).unit},
                                        {"time", timeJson(source.at)},
                                        {"state", nameOf(source.state)}});
                rows.append({part.label, nameOf(value.key()), shown(*value, traitsOf(value.key()).unit),
                             source.badge(looking.at).text});
            }
        }
    }
    context.print(json, tableOr(rows));
    return 0;
}

Result<ChartScope> scopeOf(Context &context, const FleetState &fleet) {
    const Arguments &arguments = context.arguments;
    if (arguments.has("--rack")) {
        QList<const Rack *> racks;
        for (const auto &rack : fleet.racks) {
            if (equalsIgnoringCase(rack->name, arguments.value("--rack"))) {
                racks.append(rack.get());
            }
        }
        if (racks.size() != 1) {
            return Error{ErrorKind::Usage,
                         Tr::tr("\"%1\" names %2 racks.").arg(arguments.value("--rack"), number(racks.size())),
                         Tr::tr("Name its nodes instead.")};
        }
        return ChartScope::ofRack(fleet, *racks.front());
    }
    if (!arguments.has("NODE")) {
        return ChartScope::ofCluster(fleet, arguments.value("--cluster"));
    }
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    return arguments.has("--gpu") && ids.size() == 1
               ? ChartScope::ofGpu(fleet.devices().value(ids.front()), "GPU " + arguments.value("--gpu"))
               : ChartScope::ofDevices(fleet, ids);
}

/// Each column's highest reading, and a blank where there is none.
QString sparkline(const TracePoints &points, TimeSpan span, double low, double high) {
    static const QString kBars = QStringLiteral("▁▂▃▄▅▆▇█");
    QString line(kSparkColumns, u' ');
    for (const TracePoint &point : points) {
        if (!isGap(point) && span.contains(point.at)) {
            QChar &column =
                line[std::min<qint64>(kSparkColumns - 1, (point.at - span.from) * kSparkColumns / span.length())];
            column = std::max(column, kBars[high > low ? qRound(7 * (point.value - low) / (high - low)) : 0]);
        }
    }
    return u'│' + line + u'│';
}

Status chart(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const Metric metric, choice<Metric>(context.arguments.value("METRIC")));
    FLEET_ASSIGN(const ChartScope scope, scopeOf(context, looking.fleet()));
    FLEET_ASSIGN(const Duration length,
                 parseDuration(context.arguments.has("--last") ? context.arguments.value("--last") : "15m"));
    const TimeSpan span{looking.at - std::max<Duration>(length, 1s), looking.at};
    FLEET_ASSIGN(const QList<Plot> plots, readPlots(looking.source(), scope, {metric}, span));
    const Plot &plot = plots.front();
    QJsonArray lines;
    QList<QStringList> rows{{Tr::tr("LINE"), Tr::tr("LOWEST"), Tr::tr("HIGHEST"), plot.title.toUpper()}};
    for (const PlotLine &line : plot.lines) {
        QJsonArray points;
        double low = kGapValue;
        double high = kGapValue;
        for (const TracePoint &point : decimate(line.points, span, kJsonColumns)) {
            points.append(QJsonArray{isoTimeText(point.at), isGap(point) ? QJsonValue() : QJsonValue(point.value)});
            low = std::fmin(low, point.value);
            high = std::fmax(high, point.value);
        }
        lines.append(QJsonObject{{"label", line.label}, {"role", nameOf(line.role)}, {"points", points}});
        if (!std::isnan(low)) {
            rows.append({line.label, amountText(low, plot.unit), amountText(high, plot.unit),
                         sparkline(decimate(line.points, span, kJsonColumns), span, low, high)});
        }
    }
    context.print(QJsonObject{{"metric", nameOf(metric)},
                              {"unit", plot.unit},
                              {"from", timeJson(span.from)},
                              {"to", timeJson(span.to)},
                              {"lines", lines}},
                  tableOr(rows));
    return 0;
}

Status heat(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const Metric metric, choice<Metric>(context.arguments.value("METRIC")));
    FLEET_ASSIGN(const Heat map, readHeat(looking.source(), metric, looking.at));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("NODE"), Tr::tr("RACK"), Tr::tr("WORST"), Tr::tr("PART")}};
    for (const QString &id : worstFirst(map)) {
        const Device &device = looking.fleet().devices().value(id);
        const HeatCell *found = map.devices.constFind(id)->worst(metric);
        const HeatCell worst = found != nullptr ? *found : HeatCell{};
        json.append(QJsonObject{{"node", device.name},
                                {"rack", jsonOf(looking.fleet().rackOf(device).name)},
                                {"value", jsonOf(worst.value)},
                                {"part", jsonOf(worst.part)}});
        rows.append({device.label(), looking.fleet().rackOf(device).name, shown(worst.value, traitsOf(metric).unit),
                     worst.part});
    }
    context.print(json, tableOr(rows));
    return 0;
}

Status showPowerDraw(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QList<RackDraw> draws, readRackDraws(looking.source(), {}, looking.at));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("RACK"), Tr::tr("DRAW"), Tr::tr("BUDGET"), Tr::tr("STATE"), Tr::tr("MEASURED BY")}};
    for (const RackDraw &draw : draws) {
        const QString &rack = looking.fleet().racks.value(draw.rackId).name;
        json.append(QJsonObject{{"rack", rack},
                                {"watts", jsonOf(draw.watts)},
                                {"budget_watts", jsonOf(draw.budgetWatts)},
                                {"partial", draw.isPartial()},
                                {"basis", nameOf(draw.basis)}});
        rows.append(
            {rack, shown(draw.watts, "W"), shown(draw.budgetWatts, "W"), draw.badge().text, labelOf(draw.basis)});
    }
    context.print(json, tableOr(rows));
    return 0;
}

QJsonObject jobJson(const Looking &looking, const JobSighting &job) {
    QJsonArray nodes;
    for (const QString &id : job.deviceIds) {
        nodes.append(looking.fleet().devices().value(id).name);
    }
    return {{"id", job.id},
            {"scheduler", job.scheduler},
            {"name", jsonOf(job.name)},
            {"user", jsonOf(job.user)},
            {"nodes", nodes},
            {"started_at", timeJson(job.startedAt)},
            {"running", isJobRunning(job, looking.snapshot)}};
}

Result<QList<JobSighting>> recordedJobs(const Looking &looking) {
    return looking.history->jobs(looking.at - looking.snapshot.settings->telemetry.retention, looking.at);
}

Status listJobs(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QList<JobSighting> jobs, recordedJobs(looking));
    QJsonArray json;
    QList<QStringList> rows{
        {Tr::tr("JOB"), Tr::tr("NAME"), Tr::tr("USER"), Tr::tr("NODES"), Tr::tr("STARTED"), Tr::tr("LAST SEEN")}};
    for (const JobSighting &job : jobs) {
        json.append(jobJson(looking, job));
        rows.append({job.id, job.name, job.user, number(job.deviceIds.size()),
                     ageText(job.startedAt, looking.snapshot.now), ageText(job.lastSeenAt, looking.snapshot.now)});
    }
    context.print(json, tableOr(rows));
    return 0;
}

Status showJob(Context &context) {
    FLEET_ASSIGN(const Looking looking, Looking::of(context));
    FLEET_ASSIGN(const QList<JobSighting> jobs, recordedJobs(looking));
    const auto job = std::ranges::find(jobs, context.arguments.value("JOB"), &JobSighting::id);
    if (job == jobs.end()) {
        return Error{ErrorKind::Usage,
                     Tr::tr("No job \"%1\" had been seen by then.").arg(context.arguments.value("JOB")),
                     Tr::tr("See \"fleetctl job list\".")};
    }
    const Instant at = std::min(looking.at, lastMomentOf(*job, looking.snapshot));
    FLEET_ASSIGN(const JobAnalysis analysis, analyseJob(looking.source(), job->deviceIds, at));
    QJsonArray gpus;
    QList<QStringList> rows{{Tr::tr("GPU"), Tr::tr("STATE"), Tr::tr("CLOCK"), Tr::tr("TEMPERATURE"), Tr::tr("POWER"),
                             Tr::tr("HELD DOWN BY")}};
    for (const GpuStanding &gpu : analysis.gpus) {
        gpus.append(QJsonObject{{"node", gpu.node},
                                {"gpu", jsonOf(gpu.part.label)},
                                {"state", nameOf(gpu.state)},
                                {"clock_mhz", jsonOf(gpu.clockMhz)},
                                {"celsius", jsonOf(gpu.celsius)},
                                {"watts", jsonOf(gpu.watts)},
                                {"throttle", gpu.throttleReason()}});
        rows.append({gpu.name(), labelOf(gpu.state), shown(gpu.clockMhz, "MHz"), shown(gpu.celsius, "°C"),
                     shown(gpu.watts, "W"), gpu.throttleReason()});
    }
    QJsonObject json = jobJson(looking, *job);
    json.insert("time", timeJson(at));
    json.insert("straggler", analysis.straggler() != nullptr ? gpus.first() : QJsonValue());
    json.insert("gpus", gpus);
    context.print(json, joinFilled({analysis.verdict().text, analysis.detail(), tableText(rows)}, "\n"));
    return 0;
}

} // namespace

QList<Command> telemetryCommands() {
    const Option at{"--at", Tr::tr("A moment: 02:10, 2026-03-01 02:10, or 10m for ten minutes ago")};
    const Option nodes{"NODE", Tr::tr("Ids, unique names or serials"), Form::Values};
    const Option metric{"METRIC", Tr::tr("Such as gpu-temperature; a wrong one lists them all"), Form::Value, true};
    return {
        {"telemetry", Tr::tr("Signals from the fleet, and their history")},
        {"telemetry test", Tr::tr("Read every server's metrics once, and say what is missing"), {}, testTelemetry},
        {"telemetry status", Tr::tr("Show when each source was last heard"), {nodes}, showTelemetryStatus},
        {"telemetry latest",
         Tr::tr("Show a device's newest readings"),
         {{"NODE", nodes.help, Form::Value, true}},
         latest},
        {"telemetry logs",
         Tr::tr("Show what a node logged around a moment"),
         {{"NODE", nodes.help, Form::Value, true}, at, {"--around", Tr::tr("How far on each side; 15m unless given")}},
         logs},
        {"telemetry chart",
         Tr::tr("Show a metric over time, for a GPU, nodes, a rack, a cluster or the fleet"),
         {metric,
          nodes,
          {"--gpu", Tr::tr("One GPU of the node, by its index")},
          {"--rack", Tr::tr("A rack's name")},
          {"--cluster", Tr::tr("A cluster's name")},
          {"--last", Tr::tr("How far back; 15m unless given")},
          at},
         chart},
        {"telemetry heat", Tr::tr("Rank the devices by a metric, worst first"), {metric, at}, heat},
        {"telemetry power", Tr::tr("Show each rack's draw against its budget"), {at}, showPowerDraw},
        {"job", Tr::tr("The schedulers' jobs, as they were recorded")},
        {"job list", Tr::tr("List them, newest first"), {at}, listJobs},
        {"job show",
         Tr::tr("Compare a job's GPUs, and name the one that holds it back"),
         {{"JOB", Tr::tr("Its id"), Form::Value, true}, at},
         showJob},
    };
}

} // namespace fleet::cli
