#include "app/common/Process.h"
#include "app/fleetctl/Terminal.h"
#include "app/fleetctl/TestLookup.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Preflight.h"
#include "ui/print/PreflightDocument.h"

namespace fleet::cli {
namespace {

/// The named node's latest batch, with its own sheet alone.
Result<BatchRecords> testsOfNode(Context &context) {
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const Device &device = fleet.devices().value(ids.first());
    if (device.testSheetId.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 has not been tested.").arg(device.label()),
                     Tr::tr("Start with \"fleetctl burn-in start\".")};
    }
    const QString chosen = context.arguments.value("--batch");
    FLEET_ASSIGN(BatchRecords records, batchOf(context, chosen.isEmpty() ? batchIdOf(device.testSheetId) : chosen));
    records.sheets.removeIf([&device](const TestSheet &sheet) { return sheet.deviceId != device.id; });
    if (records.sheets.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("%1 was not in that batch.").arg(device.label()),
                     Tr::tr("Leave --batch out.")};
    }
    return records;
}

QJsonObject batchJson(const FleetState &fleet, const TestBatch &batch) {
    return {{"id", batch.id},
            {"site", fleet.sites.value(batch.siteId).name},
            {"plan", batch.plan.name},
            {"started_at", isoTimeText(batch.createdAt)},
            {"ended_at", batch.isOver() ? QJsonValue(isoTimeText(batch.endedAt)) : QJsonValue()},
            {"node_count", batch.nodes},
            {"passed", batch.passed},
            {"failed", batch.failed}};
}

Status listResults(Context &context) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("BATCH"), Tr::tr("SITE"), Tr::tr("PLAN"), Tr::tr("STARTED"), Tr::tr("NODES"),
                             Tr::tr("PASSED"), Tr::tr("FAILED"), Tr::tr("STATE")}};
    for (const auto &batch : fleet.batches) {
        json.append(batchJson(fleet, *batch));
        rows.append({shortId(batch->id), fleet.sites.value(batch->siteId).name, batch->plan.name,
                     localTimeText(batch->createdAt), number(batch->nodes), number(batch->passed),
                     number(batch->failed), batch->isOver() ? Tr::tr("ended") : Tr::tr("running")});
    }
    context.print(json, json.isEmpty() ? Tr::tr("No node has been burnt in yet.") : tableText(rows));
    return 0;
}

QString findingsText(const BatchRecords &records) {
    QList<QStringList> rows;
    for (const TestSheet &sheet : records.sheets) {
        for (const TestFinding &finding : sheet.findings(records.batch.plan)) {
            rows.append({sheet.name, nameOf(finding.verdict), finding.text});
        }
    }
    return rows.isEmpty() ? QString() : tableText(rows);
}

Status showTestStatus(Context &context) {
    FLEET_ASSIGN(const BatchRecords records, batchOf(context, context.arguments.value("BATCH")));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const Plan &plan = records.batch.plan;
    QList<QStringList> rows{{Tr::tr("NODE"), Tr::tr("VERDICT")}};
    for (const PlannedTest &test : plan.tests) {
        rows.first().append(test.name);
    }
    QJsonArray nodes;
    for (const TestSheet &sheet : records.sheets) {
        nodes.append(sheetJson(sheet, plan));
        QStringList &row = rows.emplace_back(QStringList{sheet.name, outcomeName(sheet)});
        for (const TestResult &result : sheet.results) {
            row.append(result.stopsNode() ? outcomeName(result).toUpper() : outcomeName(result));
        }
    }
    const Duration left = timeLeft(records, systemClock().now());
    QJsonObject json = batchJson(fleet, records.batch);
    json.insert("nodes", nodes);
    json.insert("time_left_s", static_cast<qint64>(left / 1s));
    context.print(
        json, joinFilled({tableText(rows), findingsText(records),
                          records.batch.isOver() ? QString() : Tr::tr("About %1 left.").arg(roughDurationText(left))},
                         "\n"));
    return 0;
}

Status showResult(Context &context) {
    FLEET_ASSIGN(const BatchRecords records, testsOfNode(context));
    const TestSheet &sheet = records.sheets.first();
    QList<QStringList> rows{{Tr::tr("TEST"), Tr::tr("OUTCOME"), Tr::tr("TRIALS"), Tr::tr("NOTE")}};
    for (const TestResult &result : sheet.results) {
        rows.append({result.test, outcomeName(result), number(result.trialIds.size()),
                     result.isCarried ? Tr::tr("From its run before.") : result.note});
    }
    context.print(sheetJson(sheet, records.batch.plan), joinFilled({tableText(rows), findingsText(records)}, "\n"));
    return 0;
}

QJsonObject readingsJson(const Evidence &evidence) {
    QJsonObject json;
    for (auto gpu = evidence.gpuReadings.begin(); gpu != evidence.gpuReadings.end(); ++gpu) {
        QJsonArray readings;
        for (const GpuReading &reading : *gpu) {
            readings.append(QJsonObject{{"seconds", reading.seconds},
                                        {"celsius", jsonOf(reading.celsius)},
                                        {"clock_mhz", jsonOf(reading.clockMhz)},
                                        {"watts", jsonOf(reading.watts)}});
        }
        json.insert(gpuPart(gpu.key()), readings);
    }
    for (auto meter = evidence.rackPower.begin(); meter != evidence.rackPower.end(); ++meter) {
        QJsonArray readings;
        for (const PowerSample &sample : *meter) {
            readings.append(
                QJsonObject{{"seconds", std::chrono::duration<double>(sample.at - evidence.trial.startedAt).count()},
                            {"watts", sample.watts}});
        }
        json.insert(meter.key(), readings);
    }
    return json;
}

Status output(Context &context) {
    FLEET_ASSIGN(const BatchRecords records, testsOfNode(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const TestSheet &sheet = records.sheets.first();
    const TestResult *result = sheet.result(context.arguments.value("TEST"));
    const QStringList trials = result != nullptr ? result->trialIds : QStringList();
    const qsizetype chosen =
        context.arguments.has("--trial") ? context.arguments.value("--trial").toInt() : trials.size();
    if (chosen < 1 || chosen > trials.size()) {
        return Error{ErrorKind::Usage,
                     Tr::tr("%1 has %2 trials of \"%3\".")
                         .arg(sheet.name, number(trials.size()), context.arguments.value("TEST")),
                     Tr::tr("See \"fleetctl burn-in show\".")};
    }
    FLEET_ASSIGN(const Evidence evidence,
                 Evidence::load(workspace->services().store, trials[chosen - 1], sheet.rackId));
    if (evidence.isAltered) {
        printErr(Tr::tr("This is not the output that was judged: its hash differs from the journal's.") + u'\n');
    }
    for (const QString &path : context.arguments.all("--output")) {
        FLEET_TRY(workspace->writeBytes(evidence.whole, path));
    }
    QStringList lines = QString::fromUtf8(evidence.output).split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    context.print(QJsonObject{{"node", sheet.name},
                              {"test", evidence.trial.test},
                              {"output", QString::fromUtf8(evidence.output)},
                              {"sha256", jsonOf(evidence.trial.outputSha256)},
                              {"readings", readingsJson(evidence)}},
                  lines.join(u'\n'));
    return evidence.isAltered ? 1 : 0;
}

/// The report's subject, and its devices.
Result<std::pair<QString, QStringList>> subjectOf(Context &context) {
    const Arguments &arguments = context.arguments;
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    if (std::ranges::count_if(std::array{"CLUSTER", "--batch", "--filter"},
                              [&](const char *name) { return arguments.has(name); }) != 1) {
        return Error{ErrorKind::Usage, Tr::tr("Say which devices."),
                     Tr::tr("Give one of a cluster, --batch and --filter.")};
    }
    if (arguments.has("--filter")) {
        FLEET_ASSIGN(const QStringList ids, filteredServers(context));
        return std::pair(arguments.value("--filter"), ids);
    }
    if (arguments.has("--batch")) {
        FLEET_ASSIGN(const BatchRecords records, batchOf(context, arguments.value("--batch")));
        QStringList ids;
        std::ranges::transform(records.sheets, std::back_inserter(ids), &TestSheet::deviceId);
        return std::pair(Tr::tr("Batch %1").arg(shortId(records.batch.id)), ids);
    }
    const auto clusters = clustersOf(fleet);
    if (!clusters.contains(arguments.value("CLUSTER"))) {
        return Error{
            ErrorKind::Usage, Tr::tr("No server is in the cluster \"%1\".").arg(arguments.value("CLUSTER")),
            clusters.isEmpty()
                ? Tr::tr("Use --batch or --filter.")
                : Tr::tr("Did you mean \"%1\"?").arg(nearestWord(arguments.value("CLUSTER"), clusters.keys()))};
    }
    return std::pair(arguments.value("CLUSTER"), clusters.value(arguments.value("CLUSTER")));
}

Status preflight(Context &context) {
    FLEET_ASSIGN(const auto subject, subjectOf(context));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const Preflight report, Preflight::make(workspace->services().store, fleet, subject.first,
                                                         subject.second, systemClock().now()));
    for (const QString &path : context.arguments.all("--output")) {
        FLEET_TRY(workspace->writeBytes(ui::preflightDocument(report, path), path));
    }
    QList<QStringList> rows;
    for (const Preflight::Node &node : report.nodes) {
        if (!node.obstacle.isEmpty()) {
            rows.append({node.name, node.obstacle, node.findings.value(0).text});
        }
    }
    context.print(report.json(),
                  (rows.isEmpty() ? QString() : tableText(rows)) +
                      Tr::tr("%1 of %2 nodes are ready.").arg(report.readyNodes()).arg(report.nodes.size()));
    return report.isReady() ? 0 : 1;
}

} // namespace

QList<Command> testResultCommands() {
    const Option batch{"BATCH", Tr::tr("A batch's id, or its last characters; the newest if left out")};
    const Option inBatch{"--batch", Tr::tr("In this batch, not its latest")};
    const Option node{"NODE", Tr::tr("An id, a unique name or a serial"), Form::Value, true};
    const Option filter{"--filter", Tr::tr("The servers that a query matches")};
    return {
        {"burn-in list", Tr::tr("List the batches, oldest first"), {}, listResults},
        {"burn-in status", Tr::tr("Show a batch's nodes by tests"), {batch}, showTestStatus},
        {"burn-in show", Tr::tr("Show a node's tests and findings"), {node, inBatch}, showResult},
        {"burn-in output",
         Tr::tr("Print what a test printed; with --json, also its temperatures, clocks and power"),
         {node,
          {"TEST", Tr::tr("Its name"), Form::Value, true},
          inBatch,
          {"--trial", Tr::tr("Counted from 1; the deciding one if left out")},
          {"--output", Tr::tr("Also save it whole, as it was hashed")}},
         output},
        {"burn-in preflight",
         Tr::tr("Report whether a cluster is ready to hand over; exits 1 if it is not"),
         {{"CLUSTER", Tr::tr("Its name")},
          {"--batch", Tr::tr("The nodes of a batch")},
          filter,
          {"--output", Tr::tr("A PDF, or JSON if the name ends in .json")}},
         preflight},
    };
}

} // namespace fleet::cli
