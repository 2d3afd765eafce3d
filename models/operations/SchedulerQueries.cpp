#include "models/operations/SchedulerQueries.h"

#include "models/base/Text.h"

#include "models/sync/Question.h"
#include <algorithm>

namespace fleet {
namespace {

/// One scheduler's answer, by the names of its nodes.
class Answer {
public:
    Answer() = default;
    Answer(QString scheduler, Result<SchedulerSurvey> survey)
        : m_scheduler(std::move(scheduler)), m_survey(std::move(survey)) {
        for (const ScheduledJob &job : m_survey ? m_survey->jobs : QList<ScheduledJob>()) {
            for (auto node = job.workloads.keyBegin(); node != job.workloads.keyEnd(); ++node) {
                m_jobsByNode[*node].append(job);
            }
        }
    }

    [[nodiscard]] RunningWork on(const QString &node) const {
        if (!m_survey) {
            return {.scheduler = m_scheduler, .whyUnknown = m_survey.error().cause};
        }
        if (!m_survey->nodes.value(node).isKnown) {
            return {.scheduler = m_scheduler,
                    .whyUnknown = Tr::tr("The scheduler %1 does not know it.").arg(m_scheduler)};
        }
        const QList<ScheduledJob> jobs = m_jobsByNode.value(node);
        QStringList ids;
        for (const ScheduledJob &job : jobs) {
            ids += job.workloads.value(node);
        }
        return {m_scheduler, jobs, ids};
    }

private:
    QString m_scheduler;
    Result<SchedulerSurvey> m_survey;
    QHash<QString, QList<ScheduledJob>> m_jobsByNode;
};

/// For a site that a satellite runs, one that stands for all of that site's, and that only a hub can ask.
std::optional<SchedulerSetting> schedulerOf(const Settings &settings, const FleetState &fleet, const Device &device) {
    const QString &site = fleet.siteOf(device).name;
    if (fleet.satelliteSites.contains(device.siteId) && device.isServer()) {
        return SchedulerSetting{.name = kSchedulersOfSite + site};
    }
    const SchedulerSetting *setting = settings.schedulerFor(site, device);
    return setting == nullptr ? std::nullopt : std::optional(*setting);
}

} // namespace

Result<NodeWork> readNodeWork(const Services &services, const Settings &settings, const FleetState &fleet,
                              const Device &device, const std::stop_token &stop) {
    const auto setting = schedulerOf(settings, fleet, device);
    if (!setting) {
        return Error{ErrorKind::Usage, Tr::tr("No scheduler is set up for it."), Tr::tr("Add one under Settings.")};
    }
    const auto scheduler = services.hosts.scheduler(*setting, settings.ssh);
    NodeWork work{setting->name};
    FLEET_ASSIGN(work.standing, scheduler->readNode(device.name, stop));
    if (!work.standing.isKnown) {
        return Error{ErrorKind::Usage, Tr::tr("The scheduler %1 does not know it.").arg(setting->name),
                     Tr::tr("Its name here must be its name there.")};
    }
    FLEET_ASSIGN(work.workloads, scheduler->workloads(device.name, stop));
    return work;
}

bool bearsOnWork(ActionKind kind) {
    return traitsOf(kind).reach == Reach::Disruptive && kind != ActionKind::Enrol;
}

QString jobLabel(const ScheduledJob &job) {
    const QString about = joinFilled({job.name, job.user}, ", ");
    return about.isEmpty() ? Tr::tr("job %1").arg(job.id) : Tr::tr("job %1 (%2)").arg(job.id, about);
}

QString RunningWork::text() const {
    if (!workloadIds) {
        return Tr::tr("Unknown. %1").arg(whyUnknown);
    }
    QStringList labels;
    std::ranges::transform(jobs, std::back_inserter(labels), jobLabel);
    return labels.isEmpty() ? Tr::tr("No jobs") : labels.join("; ");
}

WorkByDevice surveyWork(const Services &services, const Settings &settings, const FleetState &fleet,
                        const QStringList &deviceIds, const std::stop_token &stop) {
    WorkByDevice work;
    QHash<QString, Answer> answers;
    for (const QString &id : deviceIds) {
        const Device &device = fleet.devices().value(id);
        const auto setting = schedulerOf(settings, fleet, device);
        if (!setting) {
            work.insert(id, {.whyUnknown = Tr::tr("No scheduler is set up for it.")});
            continue;
        }
        if (!answers.contains(setting->name)) {
            answers.insert(setting->name,
                           {setting->name, services.hosts.scheduler(*setting, settings.ssh)->survey(stop)});
        }
        work.insert(id, answers[setting->name].on(device.name));
    }
    return work;
}

} // namespace fleet
