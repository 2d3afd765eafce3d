#include "backends/api/Asker.h"

#include "backends/files/Files.h"
#include "backends/http/WebClient.h"
#include "models/base/Digest.h"

#include <QDir>

namespace fleet {
namespace {

constexpr qint64 kMaxCacheBytes = 256 << 20;
constexpr int kAnswersBetweenPrunings = 32;

Error onlyOnHub() {
    return {ErrorKind::Unsupported, Tr::tr("Only the hub's engine does that."), {}};
}

class RemoteHistory final : public History {
public:
    explicit RemoteHistory(Asker &asker) : m_asker(asker) {}

    void append(const SignalReport & /*report*/, bool /*isStale*/) override {}
    void append(const QList<JobSighting> & /*jobs*/) override {}
    Result<> flush(const TelemetrySettings & /*settings*/, Instant /*now*/) override { return onlyOnHub(); }

    Result<> traces(const TraceQuery &query, const std::function<bool(Metric, const QList<Trace> &)> &take) override {
        constexpr qsizetype kDevicesAQuestion = 128;
        for (qsizetype first = 0; first < query.deviceIds.size(); first += kDevicesAQuestion) {
            FLEET_ASSIGN(const HubAnswer answer,
                         m_asker.askOrRecall({Topic::Traces, query.deviceIds.mid(first, kDevicesAQuestion),
                                              query.metrics, query.from, query.to}));
            QList<Trace> group;
            for (auto sent = answer.traces.begin(); sent != answer.traces.end(); ++sent) {
                std::erase_if(group.emplace_back(sent->trace()).points,
                              [&query](const TracePoint &point) { return point.at > query.to; });
                const auto next = std::next(sent);
                const bool endsGroup =
                    next == answer.traces.end() || next->deviceId != sent->deviceId || next->metric != sent->metric;
                if (endsGroup && !take(sent->metric, std::exchange(group, {}))) {
                    return {};
                }
            }
        }
        return {};
    }

    Result<QHash<QString, QList<LatestReport>>> latest(const QStringList &deviceIds) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({Topic::Latest, deviceIds}));
        QHash<QString, QList<LatestReport>> byDevice;
        for (const SentReport &sent : answer.reports) {
            byDevice[sent.ownerId].append(sent.latest());
        }
        return byDevice;
    }

    Result<QList<WatchedPart>> parts(const QString &deviceId) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({Topic::Parts, {deviceId}}));
        return answer.parts;
    }

    Result<QStringList> devicesWithPart(const QString &uuidOrSerial) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({.topic = Topic::PartOwners, .key = uuidOrSerial}));
        return answer.deviceIds;
    }

    Result<QList<JobSighting>> jobs(Instant from, Instant to) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({.topic = Topic::Jobs, .from = from, .to = to}));
        return answer.sightings;
    }

    Result<QList<LogLine>> lines(const QString &deviceId, Instant from, Instant to) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.askOrRecall({Topic::Logs, {deviceId}, {}, from, to}));
        return tidied(answer.lines, from, to);
    }

    Result<> replay(Instant from, Instant to, const std::function<bool(const SignalReport &)> &take) override {
        for (Duration step = 5min; from <= to;) {
            const Instant end = std::min(to, from + step);
            const auto answer = m_asker.ask({.topic = Topic::Signals, .from = from, .to = end});
            if (answer.failedWith(ErrorKind::Usage) && step > 1s) { // Too much at once.
                step /= 4;
                continue;
            }
            FLEET_TRY(answer);
            for (const SentReport &sent : answer->reports) {
                if (!take(sent.latest().report)) {
                    return {};
                }
            }
            from = end + 1ms;
            step *= answer->reports.size() < 1000 ? 2 : 1;
        }
        return {};
    }

private:
    Asker &m_asker;
};

class RemoteScheduler final : public Scheduler {
public:
    RemoteScheduler(Asker &asker, QString name) : m_asker(asker), m_name(std::move(name)) {}

    Result<QString> describe(Stop stop) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.ask({.topic = Topic::Scheduler, .key = m_name}, stop));
        return answer.text;
    }

    Result<NodeStanding> readNode(const QString &node, Stop stop) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.ask({.topic = Topic::Node, .key = m_name, .node = node}, stop));
        return NodeStanding(answer.nodes.value(node));
    }

    Result<SchedulerSurvey> survey(Stop stop) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.ask({.topic = Topic::Survey, .key = m_name}, stop));
        SchedulerSurvey survey{.jobs = {answer.jobs.begin(), answer.jobs.end()}};
        for (auto node = answer.nodes.begin(); node != answer.nodes.end(); ++node) {
            survey.nodes.insert(node.key(), *node);
        }
        return survey;
    }

    Result<QList<Workload>> workloads(const QString &node, Stop stop) override {
        FLEET_ASSIGN(const HubAnswer answer, m_asker.ask({.topic = Topic::Node, .key = m_name, .node = node}, stop));
        return QList<Workload>(answer.workloads.begin(), answer.workloads.end());
    }

    Result<NodeStanding> cordon(const QString & /*node*/, const QString & /*reason*/, Stop /*stop*/) override {
        return onlyOnHub();
    }
    Result<NodeStanding> uncordon(const QString & /*node*/, Stop /*stop*/) override { return onlyOnHub(); }
    Result<> signalCheckpoint(const QString & /*workloadId*/, Stop /*stop*/) override { return onlyOnHub(); }
    Result<QString> evict(const QString & /*workloadId*/, Stop /*stop*/) override { return onlyOnHub(); }

private:
    Asker &m_asker;
    QString m_name;
};

} // namespace

Result<QJsonObject> Asker::put(const HubQuestion &question, Stop stop) {
    if (m_hub.isApart()) {
        return Error{ErrorKind::Unreachable, Tr::tr("The hub cannot be asked."), m_hub.status().problem};
    }
    return m_hub.call("POST", "/v1/sync/questions", QJsonDocument::fromJson(json::encode(question)).object(), stop);
}

Result<HubAnswer> Asker::ask(const HubQuestion &question, Stop stop) {
    FLEET_ASSIGN(const QJsonObject answer, put(question, stop));
    return json::decode<HubAnswer>(answer);
}

Result<HubAnswer> Asker::askOrRecall(const HubQuestion &question) {
    HubQuestion timeless = question; // A live chart asks for the same length of time again and again.
    timeless.to = Instant(
        std::chrono::round<std::chrono::minutes>(std::min(question.to, question.from + (24h * 400)) - question.from));
    timeless.from = {};
    const QString path = m_hub.cacheFolder() + u'/' + sha256Hex(json::encode(timeless)).left(32);
    const auto answer = put(question, {});
    if (answer.failedWith(ErrorKind::Usage)) {
        return answer.error();
    }
    if (!answer) {
        const auto kept = readFile(path, kMaxCacheBytes);
        return json::decodeBytes<HubAnswer>(kept ? *kept : QByteArray());
    }
    // Not durably: half a file reads as an empty answer.
    if (QFile file(path); QDir().mkpath(m_hub.cacheFolder()) && file.open(QIODevice::WriteOnly)) {
        file.write(compactJson(*answer));
    }
    if (m_kept++ % kAnswersBetweenPrunings == 0) {
        prune();
    }
    return json::decode<HubAnswer>(*answer);
}

void Asker::prune() const {
    qint64 bytes = 0;
    for (const QFileInfo &file : QDir(m_hub.cacheFolder()).entryInfoList(QDir::Files, QDir::Time)) {
        bytes += std::max<qint64>(file.size(), 64 << 10); // So that they cannot be countless either.
        if (bytes > kMaxCacheBytes) {
            QFile::remove(file.filePath());
        }
    }
}

std::unique_ptr<History> makeRemoteHistory(Asker &asker) {
    return std::make_unique<RemoteHistory>(asker);
}

std::shared_ptr<Scheduler> makeRemoteScheduler(Asker &asker, const QString &name) {
    return std::make_shared<RemoteScheduler>(asker, name);
}

} // namespace fleet
