#include "models/operations/Preflight.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

#include <algorithm>

namespace fleet {
namespace {

QJsonValue orNull(const QString &text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonArray findingsJson(const QList<TestFinding> &findings) {
    QJsonArray json;
    for (const TestFinding &finding : findings) {
        json.append(QJsonObject{{"verdict", nameOf(finding.verdict)},
                                {"part", orNull(finding.part)},
                                {"text", finding.text},
                                {"remedy", orNull(finding.remedy)}});
    }
    return json;
}

QJsonObject distributionJson(const Distribution &one) {
    QJsonArray outliers;
    for (const Distribution::Point &point : one.points) {
        if (point.isOutlier) {
            outliers.append(QJsonObject{{"name", point.label}, {"value", point.value}});
        }
    }
    return {{"figure", one.figure},
            {"peers", one.kind},
            {"samples", one.points.size()},
            {"min", one.points.first().value},
            {"median", one.median},
            {"max", one.points.last().value},
            {"floor", one.floor ? QJsonValue(*one.floor) : QJsonValue()},
            {"outliers", outliers}};
}

QString obstacleOf(const Device &device, const TestSheet &sheet) {
    if (sheet.id.isEmpty()) {
        return Tr::tr("Never tested");
    }
    if (!sheet.isOver()) {
        return Tr::tr("Still under test");
    }
    if (!sheet.hasPassed()) {
        return sheet.verdict() == TestVerdict::Fail ? Tr::tr("Failed its tests") : Tr::tr("Tests incomplete");
    }
    if (device.lifecycle != Lifecycle::Available) {
        return labelOf(device.lifecycle);
    }
    if (device.reportedHealth == Health::Failed) {
        return Tr::tr("Health failed");
    }
    return device.holds.isEmpty() ? QString() : labelOf(device.holds.first().kind);
}

Result<Preflight::Node> nodeOf(Store &store, const FleetState &fleet, const Device &device) {
    Preflight::Node node{device.label(), device.serial, fleet.typeOf(device).model,
                         joinFilled({fleet.rackOf(device).name,
                                     device.place.position ? Tr::tr("U%1").arg(*device.place.position) : QString()},
                                    " ")};
    FLEET_ASSIGN(node.sheet, storedSheet(store, device.testSheetId));
    const Plan &plan = fleet.batches.value(batchIdOf(node.sheet.id)).plan;
    node.plan = plan.name;
    node.findings = node.sheet.findings(plan);
    node.obstacle = obstacleOf(device, node.sheet);
    for (const TestResult &result : std::as_const(node.sheet.results)) {
        if (!result.trialIds.isEmpty()) {
            FLEET_ASSIGN(const QByteArray trial, store.record(Trial::kRecordKind, result.trialIds.last()));
            node.outputHashes.insert(result.test, json::decodeBytes<Trial>(trial).outputSha256);
        }
    }
    return node;
}

} // namespace

Result<Preflight> Preflight::make(Store &store, const FleetState &fleet, const QString &subject,
                                  const QStringList &deviceIds, Instant now) {
    Preflight report{subject, now};
    QList<TestSheet> sheets;
    for (const QString &id : deviceIds) {
        FLEET_ASSIGN(const Node node, nodeOf(store, fleet, fleet.devices().value(id)));
        report.nodes.append(node);
        sheets.append(node.sheet);
        for (const PlannedTest &planned : fleet.batches.value(batchIdOf(node.sheet.id)).plan.tests) {
            auto test = std::ranges::find(report.tests, planned.name, [](const Test &one) { return one.planned.name; });
            Test &row = test != report.tests.end() ? *test : report.tests.emplace_back(Test{planned});
            // Where plans differ, the report claims the shortest run.
            row.planned.duration = std::min(row.planned.duration, planned.duration);
        }
    }
    for (Test &test : report.tests) {
        for (const TestSheet &sheet : std::as_const(sheets)) {
            const TestResult *result = sheet.isOver() ? sheet.result(test.planned.name) : nullptr;
            ++test.outcomes[result != nullptr ? outcomeName(*result) : nameOf(TestState::NotRun)];
        }
        test.distributions = distributionsOf(test.planned, sheets, fleet);
    }
    std::ranges::stable_sort(
        report.nodes, [](const Node &left, const Node &right) { return compareNaturally(left.name, right.name) < 0; });
    return report;
}

int Preflight::readyNodes() const {
    return static_cast<int>(std::ranges::count_if(nodes, [](const Node &node) { return node.obstacle.isEmpty(); }));
}

int Preflight::readyGpus() const {
    int gpus = 0;
    for (const Node &node : nodes) {
        gpus += node.obstacle.isEmpty() ? node.sheet.facts.gpus : 0;
    }
    return gpus;
}

QJsonObject Preflight::json() const {
    QJsonArray nodesJson;
    for (const Node &node : nodes) {
        QJsonObject hashes;
        for (auto hash = node.outputHashes.begin(); hash != node.outputHashes.end(); ++hash) {
            hashes.insert(hash.key(), orNull(*hash));
        }
        const bool isTested = !node.sheet.id.isEmpty();
        const QJsonObject sheet = sheetJson(node.sheet, {});
        nodesJson.append(QJsonObject{{"node", node.name},
                                     {"serial", orNull(node.serial)},
                                     {"model", orNull(node.model)},
                                     {"place", orNull(node.place)},
                                     {"ready", node.obstacle.isEmpty()},
                                     {"obstacle", orNull(node.obstacle)},
                                     {"plan", orNull(node.plan)},
                                     {"verdict", isTested ? sheet[u"verdict"] : QJsonValue()},
                                     {"tested_at", sheet[u"ended_at"]},
                                     {"gpus", isTested ? QJsonValue(node.sheet.facts.gpus) : QJsonValue()},
                                     {"gpu_model", orNull(node.sheet.facts.gpuModel)},
                                     {"tests", sheet[u"tests"]},
                                     {"findings", findingsJson(node.findings)},
                                     {"output_sha256", hashes}});
    }
    QJsonArray testsJson;
    for (const Test &test : tests) {
        QJsonObject outcomes;
        for (auto outcome = test.outcomes.begin(); outcome != test.outcomes.end(); ++outcome) {
            outcomes.insert(outcome.key(), *outcome);
        }
        QJsonArray figures;
        std::ranges::transform(test.distributions, std::back_inserter(figures), distributionJson);
        testsJson.append(QJsonObject{{"test", test.planned.name},
                                     {"title", test.planned.label()},
                                     {"scope", nameOf(test.planned.scope)},
                                     {"duration_s", static_cast<qint64>(test.planned.duration / 1s)},
                                     {"outcomes", outcomes},
                                     {"figures", figures}});
    }
    return {{"subject", subject},          {"made_at", isoTimeText(madeAt)}, {"ready", isReady()},
            {"nodes_ready", readyNodes()}, {"gpus_ready", readyGpus()},      {"tests", testsJson},
            {"nodes", nodesJson}};
}

QMap<QString, QStringList> clustersOf(const FleetState &fleet) {
    QMap<QString, QStringList> clusters;
    for (const auto &device : fleet.devices()) {
        if (!device->cluster.isEmpty() && device->lifecycle != Lifecycle::Retired && device->isServer()) {
            clusters[device->cluster].append(device->id);
        }
    }
    return clusters;
}

QJsonObject sheetJson(const TestSheet &sheet, const Plan &plan) {
    QJsonArray tests;
    for (const TestResult &result : sheet.results) {
        QJsonArray samples;
        for (const Sample &sample : result.samples) {
            samples.append(
                QJsonObject{{"figure", sample.figure}, {"part", orNull(sample.part)}, {"value", sample.value}});
        }
        tests.append(QJsonObject{{"test", result.test},
                                 {"outcome", outcomeName(result)},
                                 {"note", orNull(result.note)},
                                 {"carried_over", result.isCarried},
                                 {"trials", result.trialIds.size()},
                                 {"samples", samples}});
    }
    return {{"node", sheet.name},
            {"batch", batchIdOf(sheet.id)},
            {"verdict", outcomeName(sheet)},
            {"ended_at", sheet.isOver() ? QJsonValue(isoTimeText(sheet.endedAt)) : QJsonValue()},
            {"findings", findingsJson(sheet.findings(plan))},
            {"tests", tests}};
}

} // namespace fleet
