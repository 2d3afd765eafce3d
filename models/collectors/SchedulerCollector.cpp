#include "models/collectors/SchedulerCollector.h"

#include "models/collectors/Handover.h"
#include "models/ports/Scheduler.h"

#include <QSet>

#include <algorithm>
#include <mutex>

namespace fleet {
namespace {

SchedulerReport reportOf(const SchedulerSurvey &survey, const SchedulerSetting &setting, const WatchList &list,
                         Instant askedAt) {
    SchedulerReport report{setting.name, askedAt};
    QHash<QString, QString> idByName;
    for (const WatchTarget &target : list.targets()) {
        const auto standing = survey.nodes.constFind(target.device->name);
        // Another cluster may have a node of the same name.
        if (standing != survey.nodes.cend() &&
            list.settings().schedulerFor(target.siteName, *target.device) == &setting) {
            idByName.insert(target.device->name, target.id);
            report.nodes.append({target.id, standing->isCordonedByUs, standing->otherCordon});
        }
    }
    for (const ScheduledJob &job : survey.jobs) {
        JobSighting sighting{job.id, setting.name, job.name, job.user, {}, job.startedAt, askedAt};
        for (auto node = job.workloads.keyBegin(); node != job.workloads.keyEnd(); ++node) {
            if (const QString id = idByName.value(*node); !id.isEmpty()) {
                sighting.deviceIds.append(id);
            }
        }
        if (!sighting.deviceIds.isEmpty()) {
            report.jobs.append(sighting);
        }
    }
    return report;
}

class SchedulerCollector final : public Collector {
public:
    explicit SchedulerCollector(const CollectorContext &context) : m_context(context) {}

    void advance(const WatchListPointer &list, Instant now) override {
        const Settings &settings = list->settings();
        if (!settings.telemetry.isOn() || settings.schedulers.isEmpty() || m_stop.stop_requested()) {
            if (std::exchange(m_due, std::nullopt) && !m_stop.stop_requested()) { // A failure ends with the need.
                reportCollector(m_context.sink, SignalSource::Scheduler, now);
            }
            return;
        }
        if (m_due && now < *m_due && *m_due - now <= settings.telemetry.interval) {
            return;
        }
        m_due = now + settings.telemetry.interval;
        for (const SchedulerSetting &setting : settings.schedulers) {
            if (claim(setting.name)) {
                m_context.executor.run(Lane::Probe, [this, list, &setting] { survey(*list, setting); });
            }
        }
    }
    [[nodiscard]] std::optional<Instant> nextWake() const override { return m_due; }
    void interrupt() override { m_stop.request_stop(); }

private:
    bool claim(const QString &scheduler) {
        const std::scoped_lock lock(m_mutex);
        const bool isFree = !m_inFlight.contains(scheduler);
        m_inFlight.insert(scheduler);
        return isFree;
    }

    void survey(const WatchList &list, const SchedulerSetting &setting) {
        const Clock &clock = m_context.services.clock;
        const Instant askedAt = clock.now();
        const auto found = m_context.services.hosts.scheduler(setting, list.settings().ssh)->survey(m_stop.get_token());
        if (m_stop.stop_requested()) {
            return;
        }
        if (found) {
            m_context.sink.take(reportOf(*found, setting, list, askedAt));
        }
        const std::scoped_lock lock(m_mutex);
        m_inFlight.remove(setting.name);
        m_failures.insert(setting.name, found ? QString() : found.error().text());
        // One that answers must not hide another that does not.
        QStringList failures;
        for (const SchedulerSetting &each : list.settings().schedulers) {
            failures.append(m_failures.value(each.name));
        }
        failures.removeAll(QString());
        reportCollector(m_context.sink, SignalSource::Scheduler, clock.now(), failures.join(u' '));
    }

    CollectorContext m_context;
    std::stop_source m_stop;
    std::optional<Instant> m_due;
    std::mutex m_mutex;
    QSet<QString> m_inFlight;
    TextMap m_failures;
};

} // namespace

std::unique_ptr<Collector> makeSchedulerCollector(const CollectorContext &context) {
    return std::make_unique<SchedulerCollector>(context);
}

} // namespace fleet
