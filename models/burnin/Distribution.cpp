#include "models/burnin/Distribution.h"

#include "models/base/Text.h"
#include "models/burnin/Assessment.h"
#include "models/burnin/Peers.h"

#include <algorithm>

namespace fleet {
namespace {

bool isOutlier(const Sample &sample, const TestResult &result) {
    return sample.value < result.floors.value(sample.figure, sample.value) ||
           std::ranges::any_of(
               result.findings,
               [&sample](const TestFinding &finding) {
                   return finding.verdict == TestVerdict::Fail && finding.part == sample.part &&
                          finding.text.contains(sample.figure);
               });
}

} // namespace

QList<Distribution> distributionsOf(const PlannedTest &test, const QList<TestSheet> &sheets,
                                    const std::function<QString(const QString &)> &modelOf) {
    // The figures that are judged come first.
    QMap<std::tuple<bool, QString, QString>, Distribution> found;
    for (const TestSheet &sheet : sheets) {
        const TestResult *result = sheet.result(test.name);
        if (result == nullptr) {
            continue;
        }
        const QString kind = test.needs.contains(TestNeed::Gpus) ? peerKind(test, sheet) : modelOf(sheet.typeId);
        for (const Sample &sample : result->samples) {
            Distribution &one = found[{!test.compare.contains(sample.figure), sample.figure, kind}];
            one.test = test.name;
            one.figure = sample.figure;
            one.kind = kind;
            one.points.append(
                {sample.value, sheet.deviceId, joinFilled({sheet.name, sample.part}, " "), isOutlier(sample, *result)});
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
    }
    return found.values();
}

} // namespace fleet
