#pragma once

#include "app/common/LocalWorkspace.h"
#include "app/sim/Simulator.h"
#include "app/sim/Systems.h"
#include "backends/http/HttpClient.h"
#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/Scripts.h"
#include "models/judges/Judges.h"
#include "models/sweep/Sweep.h"
#include "models/sweep/Thermal.h"
#include "tests/support/Rig.h"

#include <yaml-cpp/yaml.h>

namespace fleet::test {

inline constexpr Duration kTestTime = 200ms;
inline constexpr Duration kBootTime = 1500ms;

struct Floor {
    QString figure;
    double least = 0;
    QStringList gpuModels;
};

struct HallTest {
    QString name;
    QString command;
    QString judge;
    Duration duration{};
    bool isShared = false;
    bool isSampled = false;
    QList<Floor> floors;
    QStringList comparedFigures;
};

/// The simulator is held to the commands and the pass marks that are shipped.
inline const QList<HallTest> &standardPlan() {
    static const QList<HallTest> kPlan = [] {
        const auto text = [](const YAML::Node &node) { return QString::fromStdString(node.as<std::string>("")); };
        QList<HallTest> tests;
        const YAML::Node plan = YAML::LoadFile(FLEET_SOURCE_DIR "/resources/plans/standard.yaml");
        for (const YAML::Node &entry : plan["tests"]) {
            HallTest &test =
                tests.emplace_back(HallTest{text(entry["name"]), text(entry["command"]), text(entry["judge"]),
                                            must(parseDuration(text(entry["duration"]))), entry["scope"].IsDefined(),
                                            entry["thermal"].IsDefined()});
            for (const YAML::Node &limit : entry["limits"]) {
                Floor &floor = test.floors.emplace_back(
                    Floor{text(limit["figure"]), limit["min"].as<double>(), {text(limit["gpu"])}});
                for (const YAML::Node &model : limit["gpu"]) {
                    floor.gpuModels.append(text(model));
                }
            }
            for (const auto &compared : entry["compare"]) {
                test.comparedFigures.append(text(compared.first));
            }
        }
        return tests;
    }();
    return kPlan;
}

inline const HallTest &planned(const QString &name) {
    return *std::ranges::find(standardPlan(), name, &HallTest::name);
}

inline QString described(const Judgement &judgement) {
    QStringList findings;
    for (const TestFinding &finding : judgement.findings) {
        findings.append(nameOf(finding.verdict) + ": " + finding.text);
    }
    return findings.join(u'\n');
}

/// A hall on a fake clock, reached through the real adapters with the settings that it wrote.
class Bench {
public:
    explicit Bench(const sim::HallOptions &hall = {.servers = 3, .isHealthy = true}) {
        must(simulator.serveHall(hall));
        save(m_folder.filePath("store/site.yaml"), contentsOf(file("site.yaml")));
        m_workspace = must(LocalWorkspace::open(m_folder.filePath("store"), clock, "ann"));
        settings = *must(m_workspace->services().settings.load());
        jobs = connector().jobs(nullptr, settings.ssh);
    }

    [[nodiscard]] QString file(const QString &name) const { return m_folder.filePath("hall/" + name); }
    [[nodiscard]] Effects effects() const { return effectsIn(file({})); }
    [[nodiscard]] HostConnector &connector() const { return m_workspace->services().hosts; }
    [[nodiscard]] sim::Systems &systems() { return simulator.systems(); }
    [[nodiscard]] const sim::Unit &unit(const QString &node) const {
        return *std::ranges::find(simulator.hall().units, node, &sim::Unit::name);
    }
    [[nodiscard]] Host host(const QString &node) const {
        return {node, QString("127.0.0.1:%1").arg(unit(node).hostPort)};
    }

    [[nodiscard]] Result<SshReply> sshTo(const QString &address, const SshCommand &command) const {
        return connector().ssh().run(address, settings.ssh, command, {});
    }
    [[nodiscard]] Result<SshReply> ssh(const QString &node, const QString &line) const {
        return sshTo(host(node).address, {line});
    }

    Job jobFor(const HallTest &test, const QStringList &nodes, const QString &role = "main") {
        QString script;
        const TextMap variables{{"COMMAND", test.command},
                                {"SECONDS", QString::number(test.duration / 1s)},
                                {"NODES", nodes.join(u',')},
                                {"ROLE", role},
                                {"SAMPLE_SECONDS", test.isSampled ? "30" : ""}};
        for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
            script += "export FLEET_" + variable.key() + u'=' + shellWord(*variable) + u'\n';
        }
        return {QString("fleet-%1").arg(++m_jobs), host(nodes.first()), script + payloadScript()};
    }
    Job start(const HallTest &test, const QStringList &nodes, const QString &role = "main") {
        const Job job = jobFor(test, nodes, role);
        must(jobs->start(job, {}));
        return job;
    }
    [[nodiscard]] JobState stateOf(const Job &job) const { return must(jobs->poll(job, {})).state; }
    QByteArray finish(const Job &job) {
        clock.advance(kTestTime);
        return must(jobs->output(job, {}));
    }

    /// What the tool's judge, the thermal judge and the plan's floors make of one run.
    Judgement judge(const HallTest &test, const QStringList &nodes) {
        const QByteArray output = finish(start(test, nodes));
        const QByteArray body = output.left(output.lastIndexOf("\n@@fleet exit "));
        const QByteArray mark = "\n@@fleet samples\n";
        const qsizetype samples = test.isSampled ? body.indexOf(mark) : body.size();
        Judgement judgement = must(judgeOutput(body.left(samples), test.judge));
        const sim::Model &model = *unit(nodes.first()).model;
        if (test.isSampled) {
            judgement.findings += judgeThermal(body.mid(samples + mark.size()), {}, test.duration, model.gpus).findings;
        }
        for (const Floor &floor : test.floors) {
            const bool applies = std::ranges::any_of(floor.gpuModels, [&model](const QString &pattern) {
                return matchesWildcard(QString(model.gpuKind->name), pattern);
            });
            for (const Sample &sample : std::as_const(judgement.samples)) {
                if (applies && sample.figure == floor.figure && sample.value < floor.least) {
                    judgement.find(TestVerdict::Fail, sample.figure + " is under its floor.", sample.part);
                }
            }
        }
        if (judgement.verdict() == TestVerdict::Pass && !output.endsWith("\n@@fleet exit 0\n")) {
            judgement.find(TestVerdict::Incomplete, "It passed, and did not exit with 0.");
        }
        return judgement;
    }

    QByteArray sweep(const QString &node) { return finish(start({.command = sweepScript()}, {node})); }
    [[nodiscard]] SweepResult judgedSweep(const QString &node, const QByteArray &output,
                                          const QByteArray &opening = {}) const {
        const Profile &profile =
            *std::ranges::find(settings.profiles, QString(unit(node).model->profile), &Profile::name);
        return judgeSweep(output, {profile, unit(node).serial, {}}, opening);
    }

    /// Every step of the standard plan on `node`, by the step's name.
    QMap<QString, Judgement> burnIn(const QString &node, const QString &partner) {
        const QByteArray opening = sweep(node);
        QMap<QString, Judgement> results{{"sweep", judgedSweep(node, opening).judgement}};
        for (const HallTest &test : standardPlan()) {
            results.insert(test.name, judge(test, test.isShared ? QStringList{node, partner} : QStringList{node}));
        }
        results.insert("final-sweep", judgedSweep(node, sweep(node), opening).judgement);
        return results;
    }

    sim::Response redfish(const QString &node, const QByteArray &method, const QByteArray &path,
                          const QByteArray &body = {}) {
        sim::Response response;
        simulator.with(node, [&](sim::Simulator::Node &one) {
            const QByteArray login = (sim::kFactoryUser + (u':' + simulator.factoryPassword())).toUtf8().toBase64();
            response =
                one.endpoint->handler({method, "/redfish/v1" + path, {{"authorization", "Basic " + login}}, body});
        });
        return response;
    }
    int reset(const QByteArray &type) {
        return redfish(kSupermicroNode, "POST", "/Systems/1/Actions/ComputerSystem.Reset",
                       "{\"ResetType\":\"" + type + "\"}")
            .status;
    }

    Result<HttpResponse> slurm(const QByteArray &method, const QString &path, const QJsonObject &body = {},
                               const QString &version = "v0.0.43") {
        const SchedulerSetting &setting = settings.schedulers.first();
        return HttpClient(m_network, {QUrl(setting.url), setting.fingerprint})
            .send({method,
                   "/slurm/" + version + u'/' + path,
                   body.isEmpty() ? QByteArray() : QJsonDocument(body).toJson(),
                   {{"X-SLURM-USER-NAME", "root"}, {"X-SLURM-USER-TOKEN", contentsOf(file("slurm-token")).trimmed()}}},
                  {});
    }
    QJsonObject slurmBody(const QByteArray &method, const QString &path, const QJsonObject &body = {}) {
        return QJsonDocument::fromJson(must(slurm(method, path, body)).body).object();
    }
    /// Slurm's number for what went wrong, or 0.
    int slurmError(const QByteArray &method, const QString &path, const QJsonObject &body = {}) {
        return slurmBody(method, path, body).value(u"errors")[0][u"error_number"].toInt();
    }
    QJsonValue slurmJob(int id) { return slurmBody("GET", QString("job/%1").arg(id)).value(u"jobs")[0]; }
    QString slurmState(int id) { return slurmJob(id)[u"job_state"][0].toString(); }
    int submit(const Job &job, const QString &reservation = {}) {
        const QString line =
            shellLine({"sh", "-c", jobScript(), "fleet-job", "run", "/var/tmp/tests", job.id, job.script});
        const QJsonObject wanted{{"script", "#!/bin/sh\nexec " + line},
                                 {"environment", QJsonArray{"PATH=/bin"}},
                                 {"requeue", false},
                                 {"current_working_directory", "/"},
                                 {"required_nodes", QJsonArray{job.host.name}},
                                 {"reservation", reservation}};
        return slurmBody("POST", "job/submit", {{"job", wanted}}).value(u"job_id").toInt();
    }

private:
    QTemporaryDir m_folder;

public:
    FakeClock clock;
    sim::Simulator simulator{{.folder = file({})}, clock};
    Settings settings;

private:
    std::unique_ptr<LocalWorkspace> m_workspace;
    NetworkThread m_network;
    int m_jobs = 0;

public:
    std::shared_ptr<JobRunner> jobs;
};

} // namespace fleet::test
