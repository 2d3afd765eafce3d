#include "models/burnin/Distribution.h"

#include "models/base/Text.h"
#include "models/burnin/Assessment.h"
#include "models/burnin/Peers.h"

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

bool breaksLimit(const Sample &sample, const PlannedTest &test, const HostFacts &node) {
    return std::ranges::any_of(test.limits, [&](const Limit &limit) {
        return limit.figure == sample.figure && holdsFor(limit, node) &&
               (sample.value < limit.min.value_or(sample.value) || sample.value > limit.max.value_or(sample.value));
    });
}

bool hasFailed(const Sample &sample, const TestResult &result) {
    return std::ranges::any_of(result.findings, [&sample](const TestFinding &finding) {
        return finding.verdict == TestVerdict::Fail && finding.part == sample.part;
    });
}

/// A part that has failed for another reason is named wherever it stands well apart.
void markOutliers(Distribution &distribution) {
    constexpr double kWellApart = 0.07;
    for (Distribution::Point &point : distribution.points) {
        point.isOutlier =
            point.isOutlier || point.value < distribution.floor.value_or(point.value) ||
            (point.hasFailed && std::abs(point.value - distribution.median) > kWellApart * distribution.median);
    }
}

} // namespace

QList<Distribution> distributionsOf(const PlannedTest &test, const QList<TestSheet> &sheets,
                                    const std::function<QString(const QString &)> &modelOf) {
    // The figures that are judged come first.
    QMap<std::tuple<bool, QString, QString>, Distribution> found;
    // A group's trial is one measurement, however many nodes share it.
    QHash<QString, qsizetype> rowByMeasurement;
    for (const TestSheet &sheet : sheets) {
        const TestResult *result = sheet.result(test.name);
        const QString peers = test.needs.contains(TestNeed::Gpus) ? peerKind(test, sheet) : modelOf(sheet.typeId);
        for (const Sample &sample : result != nullptr ? result->samples : QList<Sample>()) {
            const bool isJudged = test.compare.contains(sample.figure) ||
                                  std::ranges::find(test.limits, sample.figure, &Limit::figure) != test.limits.end();
            // One stressor's rate says nothing about another's.
            const QString kind = test.judge == u"stress-ng" ? joinFilled({sample.part, peers}, ", ") : peers;
            Distribution &one = found[{!isJudged, sample.figure, kind}];
            one.figure = sample.figure;
            one.kind = kind;
            one.isJudged = isJudged;
            const QString key =
                QStringList{kind, sample.figure, sample.part, result->trialIds.value(result->trialIds.size() - 1)}.join(
                    u'\n');
            if (test.scope == TestScope::Node || !rowByMeasurement.contains(key)) {
                rowByMeasurement.insert(key, one.points.size());
                one.points.append({sample.value,
                                   {},
                                   joinFilled({sheet.name, sample.part}, " "),
                                   breaksLimit(sample, test, sheet.facts),
                                   hasFailed(sample, *result)});
            }
            one.points[rowByMeasurement.value(key)].deviceIds.append(sheet.deviceId);
            if (const auto floor = result->floors.constFind(sample.figure); floor != result->floors.cend()) {
                one.floor = std::min(*floor, one.floor.value_or(*floor));
            }
        }
    }
    for (Distribution &one : found) {
        std::ranges::stable_sort(one.points, {}, &Distribution::Point::value);
        QList<double> values;
        std::ranges::transform(one.points, std::back_inserter(values), &Distribution::Point::value);
        one.median = median(values);
        markOutliers(one);
    }
    return found.values();
}

} // namespace fleet
