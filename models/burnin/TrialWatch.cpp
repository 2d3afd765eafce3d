#include "models/burnin/TrialWatch.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

#include <algorithm>

namespace fleet {

bool TrialWatch::endure(const Moment &moment) {
    if (m_troubleSince == Instant{}) {
        m_troubleSince = moment.now;
    }
    dueAt = moment.now + (moment.settings.pollInterval * (1 << std::min(m_failures++, 3)));
    return moment.now - m_troubleSince >= moment.settings.patience;
}

Trial TrialWatch::take(const TrialOrder &order, const Result<TrialNews> &news, const Moment &moment) {
    Trial trial = order.trial;
    const auto end = [&](Trial ended) {
        ended.status = TrialStatus::Judged;
        ended.endedAt = moment.now;
        ended.note.clear();
        dueAt = m_troubleSince = {};
        m_failures = 0;
        return ended;
    };
    const auto giveUp = [&](Blame blame, const QString &cause, const QString &remedy) {
        m_wasGivenUp = true;
        trial.blame = blame;
        trial.findings = {{TestVerdict::Incomplete, {}, cause.trimmed(), remedy}};
        return end(trial);
    };
    const QString patience = roughDurationText(moment.settings.patience);
    isNew = false;
    if (!news) {
        const Error &error = news.error();
        const bool isSilence = error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::OutcomeUnknown;
        const bool mayPass = isSilence || error.kind == ErrorKind::Login || error.kind == ErrorKind::Busy;
        if (endure(moment) || !mayPass) {
            const bool isNodeSilent = isSilence && order.nodes.first().scheduler.isEmpty();
            return giveUp(isNodeSilent ? Blame::Unclear : Blame::Surroundings, error.cause, error.remedy);
        }
        trial.note = Tr::tr("%1 Trying again for up to %2.").arg(error.cause, patience);
        return trial;
    }

    const auto &[state, note] = news->status;
    if (state == JobState::Ended || state == JobState::Lost) {
        return end(news->judged);
    }
    trial.note = note;
    if (state == JobState::Running) {
        hasRun = true;
        m_troubleSince = {};
        m_failures = 0;
        m_runningSince = m_runningSince == Instant{} ? moment.now : m_runningSince;
        dueAt = moment.now + moment.settings.pollInterval;
        if (moment.now - m_runningSince > order.test.timeLimit() + moment.settings.patience) {
            return giveUp(Blame::Node, Tr::tr("It hung, and could not be ended."),
                          Tr::tr("Look at the node's console."));
        }
    } else if (const bool isOver = endure(moment); isOver && state == JobState::Silent) {
        // If nothing else has answered meanwhile, it may be we who are cut off.
        const bool isAlone = moment.lastAnswerAt > m_troubleSince + moment.settings.pollInterval;
        return giveUp(hasRun && isAlone ? Blame::Node : Blame::Unclear,
                      Tr::tr("The node has not answered for %1. %2").arg(patience, note),
                      Tr::tr("Look at its console and its network, then re-run the test."));
    } else if (isOver) {
        return giveUp(Blame::Unclear, Tr::tr("Its job did not start in %1. %2").arg(patience, note),
                      Tr::tr("Check that the node is up in its scheduler, then re-run the test."));
    }
    return trial;
}

bool TrialWatch::shouldRemoveAgain(const Result<> &outcome, bool isUrgent, const Moment &moment) {
    // What is left is purged when the node is released, so this only keeps it out of the next test's way.
    return !outcome && !endure(moment) && !m_wasGivenUp && !isUrgent;
}

} // namespace fleet
