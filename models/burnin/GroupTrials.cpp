#include "models/burnin/GroupTrials.h"

#include "models/base/Text.h"
#include "models/burnin/Assessment.h"
#include "models/burnin/GroupTest.h"
#include "models/burnin/Peers.h"

#include <algorithm>

namespace fleet {
namespace {

QString placeOf(TestScope scope, const TestSheet &sheet) {
    if (scope == TestScope::Rack) {
        return sheet.rackId;
    }
    return scope == TestScope::Cluster ? sheet.cluster : QString();
}

} // namespace

GroupTrials::GroupTrials(const PlannedTest &test, const TrialBook &book, const QList<TestSheet *> &entrants)
    : m_test(test), m_book(book) {
    for (const TestSheet *sheet : entrants) {
        m_entrants.insert(sheet->deviceId, sheet);
    }
    const QList<Attempts> all = book.of(test.name);
    formGroups(entrants, all);
    setFloors();
    for (const Attempts &attempts : all) {
        const bool hasPassed = attempts.isFinal && resultOf(attempts).hasPassed();
        for (const Trial *trial : attempts.trials) {
            for (const QString &id : trial->deviceIds) {
                m_trialIds[id].append(trial->id);
            }
        }
        for (const QString &id : stillIn(attempts.trials.last()->deviceIds)) {
            if (hasPassed) {
                m_proofs.insert(id, attempts);
            } else if (attempts.isRunning()) {
                m_running.insert(id, attempts);
                m_claimed.insert(id);
            }
        }
    }
}

void GroupTrials::formGroups(const QList<TestSheet *> &entrants, const QList<Attempts> &all) {
    // A group that has begun stays as it is, unless one of its nodes left before it had an answer.
    QSet<QString> placed;
    for (const Attempts &attempts : all) {
        const Trial &trial = *attempts.trials.first();
        if (trial.purpose == TrialPurpose::First && (attempts.isFinal || stillIn(trial.deviceIds) == trial.deviceIds)) {
            m_groups.append(trial.deviceIds);
            placed.unite({trial.deviceIds.begin(), trial.deviceIds.end()});
        }
    }
    QList<TestSheet *> rest = entrants;
    rest.removeIf([&placed](const TestSheet *sheet) { return placed.contains(sheet->deviceId); });
    std::ranges::sort(rest, [this](const TestSheet *left, const TestSheet *right) {
        // Like is paired with like, so that pairs can be compared.
        const bool isByModel = m_test.scope == TestScope::Pair && left->typeId != right->typeId;
        return isByModel ? left->typeId < right->typeId : compareNaturally(left->name, right->name) < 0;
    });
    QMap<std::pair<QString, int>, QStringList> byPlace;
    for (const TestSheet *sheet : std::as_const(rest)) {
        byPlace[{placeOf(m_test.scope, *sheet), sheet->facts.gpus}].append(sheet->deviceId);
    }
    for (const QStringList &ids : std::as_const(byPlace)) {
        const qsizetype size = m_test.scope == TestScope::Pair ? 2 : ids.size();
        for (qsizetype first = 0; first < ids.size(); first += size) {
            m_groups.append(ids.mid(first, size));
        }
    }
}

void GroupTrials::setFloors() {
    // Groups are peers if they are as large, and made of the same kinds of node.
    const auto kindOf = [this](const QStringList &group) {
        QStringList kinds;
        for (const QString &id : stillIn(group)) {
            kinds.append(peerKind(m_test, *entrant(id)));
        }
        kinds.sort();
        kinds.removeDuplicates();
        return kinds.join(u'+') + u'/' + number(m_test.scope == TestScope::Pair ? 2 : group.size());
    };
    QHash<QString, QList<Sample>> peers;
    for (const QStringList &group : std::as_const(m_groups)) {
        if (const TestResult result = attempts(TrialPurpose::First, group).result(m_test.name); result.hasPassed()) {
            peers[kindOf(group)] += result.samples;
        }
    }
    QHash<QString, Figures> floors;
    for (auto kind = peers.cbegin(); kind != peers.cend(); ++kind) {
        floors.insert(kind.key(), peerFloors(m_test, *kind));
    }
    for (const QStringList &group : std::as_const(m_groups)) {
        // Too few pairs may be mixed to be each other's peers; such a pair is held to its slower kind.
        for (const QString &id : stillIn(group)) {
            const Figures own = floors.value(kindOf(group));
            const bool isPair = m_test.scope == TestScope::Pair;
            m_floors.insert(id, withEarlierFloors(own.isEmpty() && isPair ? floors.value(kindOf({id})) : own,
                                                  *entrant(id), m_test.name));
        }
    }
}

QStringList GroupTrials::stillIn(QStringList ids) const {
    ids.removeIf([this](const QString &id) { return !m_entrants.contains(id); });
    return ids;
}

Attempts GroupTrials::attempts(TrialPurpose purpose, const QStringList &ids) const {
    return m_book.find({m_test.name, purpose, ids, ids.value(0)});
}

TestResult GroupTrials::resultOf(const Attempts &attempts) const {
    TestResult result = attempts.result(m_test.name);
    if (!attempts.isFinal) {
        return result;
    }
    // The lowest of its members' floors; none, if a member of another model has none.
    const QStringList members = stillIn(attempts.trials.last()->deviceIds);
    for (const QString &figure : m_test.compare.keys()) {
        QHash<QString, double> byModel;
        for (const QString &id : members) {
            double &floor = byModel[entrant(id)->typeId];
            floor = std::max(floor, m_floors.value(id).value(figure));
        }
        if (const auto lowest = std::ranges::min_element(byModel); lowest != byModel.end() && *lowest > 0) {
            result.floors.insert(figure, *lowest);
        }
    }
    if (result.hasPassed()) {
        result.findings += findOutliers(result.samples, result.floors);
    }
    return result;
}

Showing GroupTrials::showingOf(const Attempts &attempts, const TrialRequest &question) {
    if (attempts.isFinal) {
        return resultOf(attempts).hasPassed() ? Showing::Good : Showing::Bad;
    }
    const auto isClaimed = [this](const QString &id) { return m_claimed.contains(id); };
    if (attempts.isDue() && !question.deviceIds.isEmpty() && std::ranges::none_of(question.deviceIds, isClaimed)) {
        m_requests.append(question);
        m_claimed.unite({question.deviceIds.begin(), question.deviceIds.end()});
    }
    return Showing::Pending;
}

Showing GroupTrials::ask(TrialPurpose purpose, const QStringList &ids) {
    return showingOf(attempts(purpose, ids), {m_test.name, purpose, ids});
}

std::optional<Showing> GroupTrials::check(const QString &id, bool runsCommand) {
    const Attempts known = attempts(TrialPurpose::Check, {id});
    QStringList healthy = m_proofs.keys();
    healthy.removeIf([&](const QString &other) { return other == id || sizeOf(other) != sizeOf(id); });
    if (known.isDue() && healthy.isEmpty()) {
        return std::nullopt;
    }
    const auto isOtherModel = [&](const QString &other) { return entrant(other)->typeId != entrant(id)->typeId; };
    if (!std::ranges::all_of(healthy, isOtherModel)) {
        healthy.removeIf(isOtherModel);
    }
    healthy.removeIf([this](const QString &other) { return m_claimed.contains(other); });
    TrialRequest question{m_test.name, TrialPurpose::Check, {}, id};
    if (!healthy.isEmpty()) {
        question.deviceIds = runsCommand ? QStringList{id, healthy.first()} : QStringList{healthy.first(), id};
    }
    return showingOf(known, question);
}

const Attempts *GroupTrials::proofOf(const QString &id) const {
    const auto found = m_proofs.constFind(id);
    return found == m_proofs.cend() ? nullptr : &*found;
}

const Attempts *GroupTrials::runningFor(const QString &id) const {
    const auto found = m_running.constFind(id);
    return found == m_running.cend() ? nullptr : &*found;
}

} // namespace fleet
