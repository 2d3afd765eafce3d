#include "tests/support/Kubelet.h"

#include "app/sim/server/HttpServer.h"
#include "backends/kubernetes/KubeApi.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QUrlQuery>

#include <csignal>
#include <map>
#include <mutex>
#include <thread>

namespace fleet::test {
namespace {

using namespace kube;

constexpr Duration kRound = 150ms;

/// What a kubelet does to a command: `$$` becomes `$`, and `$(NAME)` the variable's value if there is one.
QString expanded(const QString &word, const TextMap &variables) {
    QString result;
    for (qsizetype index = 0; index < word.size(); ++index) {
        const QStringView rest = QStringView(word).sliced(index);
        const qsizetype close = rest.startsWith(u"$(") ? rest.indexOf(u')') : -1;
        if (close > 0) {
            result += variables.value(rest.sliced(2, close - 2).toString(), rest.first(close + 1).toString());
            index += close;
        } else {
            result += rest.front();
            index += rest.startsWith(u"$$") ? 1 : 0;
        }
    }
    return result;
}

QJsonObject podStatus(const QJsonObject &container, const QString &phase, const QString &state,
                      const QJsonObject &details = {}) {
    const bool isReady = phase == u"Running";
    const QJsonObject entry{{"name", container["name"]},
                            {"image", container["image"]},
                            {"ready", isReady},
                            {"state", QJsonObject{{state, details}}}};
    return {{"phase", phase},
            {"conditions", QJsonArray{QJsonObject{{"type", "Ready"}, {"status", isReady ? "True" : "False"}}}},
            {"containerStatuses", QJsonArray{entry}}};
}

QJsonObject endedStatus(const QJsonObject &container, int exitCode, const QString &reason) {
    return podStatus(container, exitCode == 0 ? "Succeeded" : "Failed", "terminated",
                     {{"exitCode", exitCode}, {"reason", reason}});
}

/// A pod's processes. Each has the pod's UID in its environment, whatever session it has moved to.
class Container {
public:
    Container(const QString &uid, const QStringList &command, const QStringList &environment, const QString &log)
        : m_mark("FLEET_TEST_POD=" + uid.toUtf8()) {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardInputFile(QProcess::nullDevice());
        m_process.setStandardOutputFile(log);
        m_process.start("env", environment + QStringList{m_mark} + command);
        m_process.waitForStarted();
    }
    ~Container() {
        m_process.kill();
        for (const QString &entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            QFile variables("/proc/" + entry + "/environ");
            if (variables.open(QFile::ReadOnly) && variables.readAll().split('\0').contains(m_mark)) {
                ::kill(entry.toInt(), SIGKILL);
            }
        }
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Container)

    std::optional<int> exitCode() {
        if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(1)) {
            return std::nullopt;
        }
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : 128 + SIGKILL;
    }

private:
    QByteArray m_mark;
    QProcess m_process;
};

} // namespace

class Kubelet::Agent final : private SecretStore {
public:
    Agent(const Peer &cluster, int port, QStringList environment)
        : m_token(cluster["KUBE_TOKEN"]), m_environment(std::move(environment)),
          m_api(m_network, systemClock(), *this, signedSetting(cluster)) {
        const auto endpoint = std::make_shared<sim::Endpoint>();
        endpoint->identity = sim::TlsIdentity::make("kubelet");
        endpoint->handler = [this](const sim::Request &request) { return serveLog(request); };
        m_port = must(m_server.listen(port, endpoint));
        m_thread = std::jthread([this](const std::stop_token &stop) { run(stop); });
    }

    void addNode(const QString &node) {
        // The API server records who manages which field only on an object that was created with one.
        const QJsonObject labels{{"kubernetes.io/hostname", node}};
        write("POST", "/api/v1/nodes", {{"metadata", QJsonObject{{"name", node}, {"labels", labels}}}});
        setReady(node, true);
    }

    void setReady(const QString &node, bool isReady) {
        const QJsonObject room{{"cpu", "64"}, {"memory", "512Gi"}, {"pods", "110"}};
        const QJsonObject status{
            {"capacity", room},
            {"allocatable", room},
            {"addresses", QJsonArray{QJsonObject{{"type", "InternalIP"}, {"address", "127.0.0.1"}}}},
            {"daemonEndpoints", QJsonObject{{"kubeletEndpoint", QJsonObject{{"Port", m_port}}}}},
            {"conditions", QJsonArray{QJsonObject{{"type", "Ready"}, {"status", isReady ? "True" : "Unknown"}}}}};
        const std::scoped_lock lock(m_mutex);
        write("PATCH", nodePath(node) + "/status", {{"status", status}});
        m_isReady.insert(node, isReady);
    }

private:
    static SchedulerSetting signedSetting(const Peer &cluster) {
        SchedulerSetting setting = settingFor(cluster);
        setting.token = "store:kubelet";
        return setting;
    }

    Result<Secret> get(const QString & /*name*/) override { return Secret(); }
    Result<> put(const QMap<QString, Secret> & /*secrets*/) override { return {}; }
    Result<Secret> resolve(const QString & /*reference*/) override { return Secret(m_token); }

    void write(const QByteArray &method, const QString &path, const QJsonObject &body) {
        const Reply reply = must(m_api.send(method, path, body, {}));
        must(reply.isSuccess() ? Result<>() : m_api.errorOf(reply));
    }

    [[nodiscard]] QString logPath(const QString &space, const QString &pod) const {
        return m_logs.filePath(space + u'_' + pod);
    }

    /// `/containerLogs/NAMESPACE/POD/CONTAINER`
    [[nodiscard]] sim::Response serveLog(const sim::Request &request) const {
        const QUrl url(QString::fromUtf8(request.target));
        QFile log(logPath(url.path().section(u'/', 2, 2), url.path().section(u'/', 3, 3)));
        if (!url.path().startsWith(u"/containerLogs/") || !log.open(QFile::ReadOnly)) {
            return {.status = 404};
        }
        const qint64 limit = QUrlQuery(url).queryItemValue("limitBytes").toLongLong();
        return {.body = limit > 0 ? log.read(limit) : log.readAll()};
    }

    void run(const std::stop_token &stop) {
        while (systemClock().sleep(kRound, stop)) {
            const auto pods = m_api.list("/api/v1/pods", {}, stop);
            if (!pods) { // A test may stop the API server.
                continue;
            }
            const std::scoped_lock lock(m_mutex);
            QStringList present;
            for (const QJsonObject &pod : *pods) {
                present.append(uidOf(pod));
                if (m_isReady.value(at(pod, {"spec", "nodeName"}).toString())) {
                    tend(pod);
                }
            }
            std::erase_if(m_containers, [&](const auto &entry) { return !present.contains(entry.first); });
        }
        m_containers.clear();
    }

    /// What fails here is done again in the next round.
    void tend(const QJsonObject &pod) {
        const QString path = podsPath(at(pod, {"metadata", "namespace"}).toString()) + u'/' + objectName(pod);
        if (hasFinished(pod)) {
            m_containers.erase(uidOf(pod));
            if (isBeingDeleted(pod)) {
                std::ignore = m_api.remove(
                    path, {}, {{"gracePeriodSeconds", 0}, {"preconditions", QJsonObject{{"uid", uidOf(pod)}}}});
            }
            return;
        }
        QJsonObject status = statusNow(pod);
        if (status.value("phase") == at(pod, {"status", "phase"}) &&
            at(pod, {"status", "containerStatuses"}).isArray()) {
            return;
        }
        // A merge patch replaces the list, which may hold why the pod is being disrupted.
        if (const QJsonObject disruption = trueCondition(pod, "DisruptionTarget"); !disruption.isEmpty()) {
            status.insert("conditions", status.value("conditions").toArray() + disruption);
        }
        std::ignore = m_api.send("PATCH", path + "/status",
                                 {{"metadata", QJsonObject{{"uid", uidOf(pod)}}}, {"status", status}}, {});
    }

    QJsonObject statusNow(const QJsonObject &pod) {
        const QJsonObject container = at(pod, {"spec", "containers"})[0].toObject();
        const QString node = at(pod, {"spec", "nodeName"}).toString();
        QStringList command;
        for (const QString &word :
             container["command"].toVariant().toStringList() + container["args"].toVariant().toStringList()) {
            command.append(expanded(word, {{"NODE_NAME", node}}));
        }
        if (isBeingDeleted(pod)) {
            m_containers.erase(uidOf(pod));
            return endedStatus(container, 128 + SIGKILL, "Error");
        }
        if (container["image"] == "missing") {
            return podStatus(container, "Pending", "waiting",
                             {{"reason", "ImagePullBackOff"}, {"message", "Back-off pulling image \"missing\""}});
        }
        if (command.value(0) == u"nsenter") {
            return endedStatus(container, 128, "StartError");
        }
        if (!command.isEmpty()) {
            const QString log = logPath(at(pod, {"metadata", "namespace"}).toString(), objectName(pod));
            Container &running =
                m_containers
                    .try_emplace(uidOf(pod), uidOf(pod), command, m_environment + QStringList{"NODE_NAME=" + node}, log)
                    .first->second;
            if (const auto exitCode = running.exitCode()) {
                return endedStatus(container, *exitCode, *exitCode == 0 ? "Completed" : "Error");
            }
        }
        return podStatus(container, "Running", "running");
    }

    QString m_token;
    QStringList m_environment;
    QTemporaryDir m_logs;
    NetworkThread m_network;
    Api m_api;
    sim::HttpServer m_server;
    int m_port = 0;
    std::mutex m_mutex;
    QMap<QString, bool> m_isReady;
    std::map<QString, Container> m_containers; ///< By UID, and touched only on the thread.
    std::jthread m_thread;
};

Kubelet::Kubelet(const Peer &cluster, int port, const QStringList &nodes, const QStringList &environment)
    : m_agent(std::make_unique<Agent>(cluster, port, environment)) {
    for (const QString &node : nodes) {
        m_agent->addNode(node);
    }
}

Kubelet::~Kubelet() = default;

void Kubelet::setReady(const QString &node, bool isReady) {
    m_agent->setReady(node, isReady);
}

SchedulerSetting Kubelet::settingFor(const Peer &cluster) {
    return {.name = "k8s",
            .kind = SchedulerKind::Kubernetes,
            .url = cluster["KUBE_URL"],
            .caFile = cluster["KUBE_CA_FILE"],
            .entersHost = false};
}

} // namespace fleet::test
