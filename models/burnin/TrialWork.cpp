#include "models/burnin/TrialWork.h"

#include "models/base/Digest.h"
#include "models/burnin/Payload.h"
#include "models/burnin/TrialJudging.h"

#include <algorithm>

namespace fleet {
namespace {

struct PlacedJob {
    Job job;
    std::shared_ptr<JobRunner> runner;
};

/// The command's job, then any partners'.
Result<QList<PlacedJob>> jobsOf(const TrialOrder &order) {
    QList<PlacedJob> jobs;
    const QString stem = "fleet-" + order.trial.id.section(u'/', -1).remove(u'-') + u'-';
    for (qsizetype index = 0; index < (order.test.partner.isEmpty() ? 1 : order.nodes.size()); ++index) {
        const TestSheet &node = order.nodes[index];
        FLEET_ASSIGN(auto runner, jobRunnerFor(order.services, *order.settings, node.scheduler));
        // The script's own time-out comes first, so that what it printed is kept.
        jobs.append({{.id = stem + QString::number(index),
                      .host = {node.name, node.hostAddress},
                      .timeLimit = (order.test.timeLimit() * (index == 0 ? 1 : 2)) + 5min,
                      .gpus = order.test.isSweep() ? order.expected.gpus.value_or(0) : node.facts.gpus},
                     std::move(runner)});
    }
    return jobs;
}

Result<JobStatus> statusOf(const TrialOrder &order, const PlacedJob &placed) {
    return order.isNew ? JobStatus{} : placed.runner->poll(placed.job, order.stop);
}

Result<> start(const TrialOrder &order, const QList<PlacedJob> &jobs, qsizetype index) {
    Job job = jobs[index].job;
    job.script = payloadFor(order.test, order.nodes, index);
    return jobs[index].runner->start(job, order.stop);
}

Result<TrialNews> startAll(const TrialOrder &order, const QList<PlacedJob> &jobs) {
    std::optional<JobStatus> holdUp;
    for (qsizetype index = 1; index < jobs.size(); ++index) {
        FLEET_ASSIGN(JobStatus status, statusOf(order, jobs[index]));
        if (status.state == JobState::Missing) {
            FLEET_TRY(start(order, jobs, index));
            FLEET_ASSIGN(status, jobs[index].runner->poll(jobs[index].job, order.stop));
        }
        if (status.state != JobState::Running && status.state != JobState::Ended) {
            holdUp = status.state == JobState::Missing ? JobStatus{JobState::Pending} : status;
        }
    }
    if (holdUp) {
        return TrialNews{*holdUp, true};
    }
    FLEET_TRY(start(order, jobs, 0));
    return TrialNews{{JobState::Pending}};
}

Result<> judge(TrialNews &news, const TrialOrder &order, const QByteArray &output) {
    QByteArray opening;
    if (const TestResult *first = order.nodes.first().result(PlannedTest::kOpeningSweep);
        order.test.name == PlannedTest::kClosingSweep && first != nullptr && !first->trialIds.isEmpty()) {
        FLEET_ASSIGN(opening, storedOutput(order.services.store, first->trialIds.last()));
    }
    QList<HostFacts> facts;
    std::ranges::transform(order.nodes, std::back_inserter(facts), &TestSheet::facts);
    news.judged = judgeTrial(order.trial, order.test, {output, opening, order.expected, facts});
    if (!output.isEmpty()) {
        news.judged.outputSha256 = sha256Hex(output);
        news.evidence = qCompress(output);
    }
    return {};
}

} // namespace

Result<std::shared_ptr<JobRunner>> jobRunnerFor(const Services &services, const Settings &settings,
                                                const QString &schedulerName) {
    const auto found = std::ranges::find(settings.schedulers, schedulerName, &SchedulerSetting::name);
    if (found == settings.schedulers.end() && !schedulerName.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The scheduler \"%1\" is no longer in the settings.").arg(schedulerName),
                     Tr::tr("Put it back, or cancel the burn-in and start it again.")};
    }
    return services.hosts.jobs(schedulerName.isEmpty() ? nullptr : &*found, settings.ssh);
}

Result<TrialNews> lookAtTrial(const TrialOrder &order) {
    FLEET_ASSIGN(const QList<PlacedJob> jobs, jobsOf(order));
    const PlacedJob &main = jobs.first();
    TrialNews news;
    FLEET_ASSIGN(news.status, statusOf(order, main));
    if (news.status.state == JobState::Missing && order.hasRun) {
        news.status = {JobState::Lost, Tr::tr("Its job has gone.")};
    } else if (news.status.state == JobState::Missing) {
        FLEET_ASSIGN(news, startAll(order, jobs));
    }

    if (news.status.state == JobState::Ended) {
        FLEET_ASSIGN(const QByteArray output, main.runner->output(main.job, order.stop));
        FLEET_TRY(judge(news, order, output));
    } else if (news.status.state == JobState::Lost) {
        // What it printed first may name the part that brought the node down.
        const auto output = main.runner->output(main.job, order.stop);
        FLEET_TRY(judge(news, order, output ? *output : QByteArray()));
        news.judged.findings.removeIf([](const TestFinding &finding) { return finding.verdict != TestVerdict::Fail; });
        news.judged.findings.append({TestVerdict::Incomplete,
                                     {},
                                     Tr::tr("The test was lost while it ran. %1").arg(news.status.note).trimmed(),
                                     Tr::tr("Find out whether the node restarted, or somebody ended the job.")});
        news.judged.blame = Blame::Node;
    }
    return news;
}

Result<> removeTrialJobs(const TrialOrder &order) {
    FLEET_ASSIGN(const QList<PlacedJob> jobs, jobsOf(order));
    Result<> outcome;
    for (const PlacedJob &placed : jobs) {
        if (const auto removed = placed.runner->remove(placed.job, order.stop); !removed) {
            outcome = removed.error();
        }
    }
    return outcome;
}

Result<QByteArray> storedOutput(Store &store, const QString &trialId) {
    FLEET_ASSIGN(const QByteArray stored, store.localValue(outputKey(trialId)));
    return stored.isEmpty() ? stored : qUncompress(stored);
}

} // namespace fleet
