#include "models/burnin/TrialBook.h"

#include <algorithm>

namespace fleet {
namespace {

QString keyOf(const QString &test, TrialPurpose purpose, const QStringList &deviceIds, const QString &subjectId) {
    return test + u'/' + nameOf(purpose) + u'/' + (purpose == TrialPurpose::Check ? subjectId : deviceIds.join(u','));
}

bool anyBlames(const QList<const Trial *> &trials, Blame blame) {
    return std::ranges::any_of(trials, [blame](const Trial *trial) { return trial->blame == blame; });
}

} // namespace

bool Attempts::isVoid() const {
    return isFinal && trials.last()->provedNothing() && anyBlames(trials, Blame::Surroundings);
}

TestResult Attempts::result(const QString &test) const {
    TestResult result{.test = test};
    for (const Trial *trial : trials) {
        result.trialIds.append(trial->id);
    }
    if (trials.isEmpty()) {
        return result;
    }
    const Trial &last = *trials.last();
    const auto causeOf = [](const Trial &trial) { return trial.findings.value(0).text; };
    result.startedAt = last.startedAt;
    if (!isFinal) {
        const qsizetype ended = trials.size() - (isRunning() ? 1 : 0);
        result.state = TestState::Running;
        result.note = !last.note.isEmpty() || ended == 0 ? last.note
                                                         : Tr::tr("Trying again. %1").arg(causeOf(*trials[ended - 1]));
        return result;
    }
    result.state = TestState::Judged;
    result.findings = last.findings;
    result.samples = last.samples;
    const auto blamed = std::ranges::find(trials, Blame::Node, &Trial::blame);
    if (blamed != trials.end() && !last.provedNothing()) {
        result.findings.append(
            {TestVerdict::Warn, {}, Tr::tr("An earlier attempt did not finish. %1").arg(causeOf(**blamed))});
    } else if (blamed != trials.end() && !isVoid()) {
        result.findings.prepend(
            {TestVerdict::Fail,
             {},
             Tr::tr("The node did not get through it in %1 tries. %2").arg(trials.size()).arg(causeOf(**blamed)),
             Tr::tr("Look at its console and its BMC's log for a crash, a hang or a loss of power.")});
    }
    return result;
}

TrialBook::TrialBook(const QList<Trial> &trials, int attempts) {
    for (const Trial &trial : trials) {
        if (trial.status == TrialStatus::Dropped) {
            continue;
        }
        const QString key = keyOf(trial.test, trial.purpose, trial.deviceIds, trial.subjectId);
        if (!m_rowByQuestion.contains(key)) {
            m_rowByQuestion.insert(key, static_cast<int>(m_attempts.size()));
            m_rowsByTest[trial.test].append(static_cast<int>(m_attempts.size()));
            m_attempts.emplace_back();
        }
        Attempts &series = m_attempts[m_rowByQuestion.value(key)];
        series.trials.append(&trial);
        series.isFinal =
            trial.status == TrialStatus::Judged && (!trial.provedNothing() || series.trials.size() >= attempts);
    }
}

Attempts TrialBook::find(const TrialRequest &question) const {
    return m_attempts.value(
        m_rowByQuestion.value(keyOf(question.test, question.purpose, question.deviceIds, question.subjectId), -1));
}

QList<Attempts> TrialBook::of(const QString &test) const {
    QList<Attempts> found;
    for (const int row : m_rowsByTest.value(test)) {
        found.append(m_attempts[row]);
    }
    return found;
}

} // namespace fleet
