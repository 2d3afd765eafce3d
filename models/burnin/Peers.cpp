#include "models/burnin/Peers.h"

#include "models/base/Text.h"
#include "models/burnin/FigureText.h"

#include <algorithm>
#include <cmath>

namespace fleet {
namespace {

/// Makes a MAD comparable with a standard deviation.
constexpr double kMadToDeviation = 1.4826;
constexpr int kMaxOutliers = 8;

QString measured(const Sample &sample) {
    const FigureName name = FigureName::of(sample.figure);
    const QString value = joinFilled({name.words, figureText(sample.value), name.unit}, " ");
    return sample.part.isEmpty() ? Tr::tr("It measured %1").arg(value)
                                 : Tr::tr("%1 measured %2").arg(sample.part, value);
}

QString remedyFor(const Sample &sample) {
    return sample.part.isEmpty() ? Tr::tr("Look at the raw output, mend the cause, and re-run the test.")
                                 : Tr::tr("Reseat or replace the part, and re-run the test.");
}

} // namespace

double median(QList<double> values) {
    std::ranges::sort(values);
    return values.isEmpty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Figures peerFloors(const PlannedTest &test, const QList<Sample> &peers) {
    Figures floors;
    for (auto compared = test.compare.begin(); compared != test.compare.end(); ++compared) {
        QList<double> values;
        for (const Sample &sample : peers) {
            if (sample.figure == compared.key()) {
                values.append(sample.value);
            }
        }
        if (values.size() < kLeastPeers) {
            continue;
        }
        const double middle = median(values);
        for (double &value : values) {
            value = std::abs(value - middle);
        }
        floors.insert(compared.key(),
                      middle - std::max(middle * compared.value() / 100, 3 * kMadToDeviation * median(values)));
    }
    return floors;
}

QList<TestFinding> findOutliers(const QList<Sample> &samples, const Figures &floors) {
    QList<Sample> slow = samples;
    slow.removeIf(
        [&floors](const Sample &sample) { return sample.value >= floors.value(sample.figure, sample.value); });
    std::ranges::stable_sort(slow, {},
                             [&floors](const Sample &sample) { return sample.value - floors[sample.figure]; });
    QList<TestFinding> findings;
    for (const Sample &sample : slow.mid(0, kMaxOutliers)) {
        findings.append({TestVerdict::Fail, sample.part,
                         Tr::tr("%1, slower than its peers, which set a floor of %2.")
                             .arg(measured(sample), figureText(floors[sample.figure])),
                         remedyFor(sample)});
    }
    return findings;
}

bool holdsFor(const Limit &limit, const HostFacts &node) {
    const auto fits = [&node](const QString &model) { return matchesWildcard(node.gpuModel, model); };
    return limit.gpus.value_or(node.gpus) == node.gpus &&
           (limit.gpuModels.isEmpty() || std::ranges::any_of(limit.gpuModels, fits));
}

void checkLimits(Judgement &judgement, const QList<Limit> &limits, const QList<HostFacts> &nodes) {
    for (const Limit &limit : limits) {
        if (!std::ranges::all_of(nodes, [&limit](const HostFacts &node) { return holdsFor(limit, node); })) {
            continue;
        }
        const double lowest = limit.min.value_or(-std::numeric_limits<double>::infinity());
        const double highest = limit.max.value_or(std::numeric_limits<double>::infinity());
        bool wasMeasured = false;
        for (const Sample &sample : std::as_const(judgement.samples)) {
            if (sample.figure != limit.figure) {
                continue;
            }
            wasMeasured = true;
            if (sample.value < lowest) {
                judgement.find(TestVerdict::Fail,
                               Tr::tr("%1, under the limit of %2.").arg(measured(sample), figureText(lowest)),
                               sample.part, remedyFor(sample));
            } else if (sample.value > highest) {
                judgement.find(TestVerdict::Fail,
                               Tr::tr("%1, over the limit of %2.").arg(measured(sample), figureText(highest)),
                               sample.part, remedyFor(sample));
            }
        }
        if (!wasMeasured) {
            judgement.find(TestVerdict::Incomplete,
                           Tr::tr("The output gives no %1 to hold against its limit.").arg(limit.figure), {},
                           Tr::tr("Check the test's command, and the figure's name in the plan."));
        }
    }
}

} // namespace fleet
