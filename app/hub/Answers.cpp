#include "app/hub/Answers.h"

#include "models/burnin/BatchRecords.h"
#include "models/operations/StandUp.h"

namespace fleet::hub {
namespace {

constexpr size_t kMaxPoints = 4'000'000;
constexpr qsizetype kMaxReadings = 1'000'000;
constexpr int kMaxEvents = 1000;

Error tooMuch() {
    return {ErrorKind::Usage, Tr::tr("That is more than the hub sends at once."),
            Tr::tr("Choose fewer nodes or a shorter time.")};
}

/// Answers one question with only what the asker's sites hold.
class Answerer {
public:
    Answerer(Hub &hub, const Grant &asker, Snapshot snapshot, HubQuestion question)
        : m_stop(hub.stopping.get_token()), m_asker(asker), m_services(hub.services()), m_snapshot(std::move(snapshot)),
          m_question(std::move(question)), m_asksForAll(m_question.deviceIds.isEmpty()) {
        m_question.deviceIds = visible(m_question.deviceIds);
    }

    Result<HubAnswer> answer() {
        History &history = m_services.history;
        const QString first = m_question.deviceIds.value(0);
        switch (m_question.topic) {
        case Topic::Traces:
            FLEET_TRY(traces());
            break;
        case Topic::Latest:
            FLEET_TRY(latest());
            break;
        case Topic::Parts: {
            FLEET_ASSIGN(m_answer.parts, history.parts(first));
            break;
        }
        case Topic::PartOwners: {
            FLEET_ASSIGN(const QStringList owners, history.devicesWithPart(m_question.key));
            m_answer.deviceIds = visible(owners);
            break;
        }
        case Topic::Jobs:
            FLEET_TRY(jobs());
            break;
        case Topic::Signals:
            FLEET_TRY(recordedSignals());
            break;
        case Topic::Value:
            FLEET_TRY(value());
            break;
        case Topic::History: {
            FLEET_ASSIGN(m_answer.events, m_services.store.history(first, kMaxEvents));
            break;
        }
        case Topic::Logs: {
            FLEET_ASSIGN(m_answer.lines,
                         first.isEmpty() ? QList<LogLine>() : history.lines(first, m_question.from, m_question.to));
            break;
        }
        case Topic::System:
            FLEET_TRY(askSystem());
            break;
        default:
            FLEET_TRY(askSchedulers());
        }
        return m_answer;
    }

private:
    [[nodiscard]] bool sees(const QString &deviceId) const {
        const Device *device = m_snapshot.fleet.devices().find(deviceId);
        return m_asker.sites.isEmpty() || deviceId.isEmpty() ||
               (device != nullptr && m_asker.covers(m_snapshot.fleet, device->siteId));
    }

    [[nodiscard]] QStringList visible(QStringList ids) const {
        ids.removeIf([this](const QString &id) { return !sees(id); });
        return ids;
    }

    Result<> traces() {
        size_t points = 0;
        if (m_question.deviceIds.isEmpty()) {
            return {};
        }
        FLEET_TRY(m_services.history.traces({m_question.deviceIds, m_question.metrics, m_question.from, m_question.to},
                                            [&](Metric metric, const QList<Trace> &ofOneDevice) {
                                                for (const Trace &trace : ofOneDevice) {
                                                    points += trace.points.size();
                                                    m_answer.traces.append(SentTrace::of(metric, trace));
                                                }
                                                return points <= kMaxPoints;
                                            }));
        return points <= kMaxPoints ? Result<>() : tooMuch();
    }

    Result<> latest() {
        if (m_question.deviceIds.isEmpty() && !m_asksForAll) {
            return {};
        }
        FLEET_ASSIGN(const auto all, m_services.history.latest(m_question.deviceIds));
        for (auto device = all.begin(); device != all.end(); ++device) {
            for (const LatestReport &report : sees(device.key()) ? *device : QList<LatestReport>()) {
                m_answer.reports.append(SentReport::of(device.key(), report));
            }
        }
        return {};
    }

    Result<> jobs() {
        FLEET_ASSIGN(m_answer.sightings, m_services.history.jobs(m_question.from, m_question.to));
        for (JobSighting &job : m_answer.sightings) {
            job.deviceIds = visible(job.deviceIds);
        }
        m_answer.sightings.removeIf([](const JobSighting &job) { return job.deviceIds.isEmpty(); });
        return {};
    }

    Result<> recordedSignals() {
        qsizetype readings = 0;
        FLEET_TRY(m_services.history.replay(m_question.from, m_question.to, [&](const SignalReport &report) {
            if (sees(report.deviceId)) {
                readings += report.measures.size() + report.lines.size() + 1;
                m_answer.reports.append(SentReport::of(report.deviceId, {report}));
            }
            return readings <= kMaxReadings;
        }));
        return readings <= kMaxReadings ? Result<>() : tooMuch();
    }

    Result<> value() {
        const QString siteId = siteOfValue(m_snapshot.fleet, m_question.key);
        const bool maySee = m_asker.sites.isEmpty() || (!siteId.isEmpty() && m_asker.covers(m_snapshot.fleet, siteId));
        if (maySee && isSharedValue(m_question.key)) {
            FLEET_ASSIGN(const QByteArray bytes, m_services.store.localValue(m_question.key));
            m_answer.text = QString::fromLatin1(bytes.toBase64());
        }
        return {};
    }

    Result<> askSystem() {
        const Settings &settings = *m_snapshot.settings;
        const auto system = std::ranges::find(settings.systems, m_question.key, &SystemSetting::name);
        if (system == settings.systems.end() || m_asker.role < Role::Technician) {
            return Error{ErrorKind::Usage, Tr::tr("No such system is set up."), Tr::tr("Save it first.")};
        }
        FLEET_ASSIGN(m_answer.text, testSystem(m_services, m_snapshot.fleet, settings, *system, m_stop));
        return {};
    }

    Result<> askSchedulers() {
        const Settings &settings = *m_snapshot.settings;
        const FleetState &fleet = m_snapshot.fleet;
        const auto named = std::ranges::find(settings.schedulers, m_question.key, &SchedulerSetting::name);
        if (named == settings.schedulers.end() && !m_question.key.startsWith(kSchedulersOfSite)) {
            return Error{ErrorKind::Usage, Tr::tr("The hub has no scheduler \"%1\".").arg(m_question.key.left(100)),
                         Tr::tr("Save it first.")};
        }
        std::map<const SchedulerSetting *, QSet<QString>> nodes;
        if (named != settings.schedulers.end()) {
            nodes[&*named];
        }
        for (const auto &device : fleet.devices()) {
            const QString &site = fleet.siteOf(*device).name;
            const SchedulerSetting *setting = sees(device->id) ? settings.schedulerFor(site, *device) : nullptr;
            if (setting != nullptr && (setting->name == m_question.key || kSchedulersOfSite + site == m_question.key)) {
                nodes[setting].insert(device->name);
            }
        }
        for (const auto &[setting, names] : nodes) {
            FLEET_TRY(askScheduler(*setting, names));
        }
        return {};
    }

    Result<> askScheduler(const SchedulerSetting &setting, const QSet<QString> &names) {
        const auto scheduler = m_services.hosts.scheduler(setting, m_snapshot.settings->ssh);
        if (m_question.topic == Topic::Scheduler) {
            FLEET_ASSIGN(m_answer.text, scheduler->describe(m_stop));
        } else if (m_question.topic == Topic::Survey) {
            FLEET_ASSIGN(const SchedulerSurvey survey, scheduler->survey(m_stop));
            takeSurvey(survey, names);
        } else if (names.contains(m_question.node)) {
            FLEET_ASSIGN(const NodeStanding standing, scheduler->readNode(m_question.node, m_stop));
            m_answer.nodes.insert(m_question.node, SentStanding{standing});
            FLEET_ASSIGN(const QList<Workload> workloads,
                         standing.isKnown ? scheduler->workloads(m_question.node, m_stop) : QList<Workload>());
            for (const Workload &workload : workloads) {
                m_answer.workloads.append(SentWorkload{workload});
            }
        }
        return {};
    }

    void takeSurvey(const SchedulerSurvey &survey, const QSet<QString> &names) {
        for (const QString &name : names) {
            m_answer.nodes.insert(name, SentStanding{survey.nodes.value(name)});
        }
        for (const ScheduledJob &job : survey.jobs) {
            if (std::ranges::any_of(job.workloads.keys(),
                                    [&names](const QString &name) { return names.contains(name); })) {
                m_answer.jobs.append(SentJob{job});
            }
        }
    }

    std::stop_token m_stop;
    const Grant &m_asker;
    const Services &m_services;
    Snapshot m_snapshot;
    HubQuestion m_question;
    bool m_asksForAll;
    HubAnswer m_answer;
};

} // namespace

QString siteOfValue(const FleetState &fleet, const QString &key) {
    const QString folder = key.section(u'/', 0, 0);
    if (folder == u"readings") {
        return fleet.devices().value(key.section(u'/', -1)).siteId;
    }
    if (folder == u"rack-power") {
        return fleet.racks.value(key.section(u'/', -1)).siteId;
    }
    return folder == u"test-output" ? fleet.batches.value(batchIdOf(key.section(u'/', 1))).siteId : QString();
}

Result<HubAnswer> answerHere(Hub &hub, const Grant &asker, const HubQuestion &question) {
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    return Answerer(hub, asker, snapshot, question).answer();
}

} // namespace fleet::hub
