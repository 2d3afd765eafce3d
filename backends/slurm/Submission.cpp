#include "backends/slurm/Submission.h"

#include "models/base/Text.h"

#include <QJsonArray>

namespace fleet::slurm {
namespace {

// The first REST version that has each.
constexpr int kTypedJobs = 39;
constexpr int kSlashInTres = 40;
constexpr int kScriptInJob = 41;

} // namespace

QJsonObject wrapped(qint64 value) {
    return {{"set", true}, {"infinite", false}, {"number", value}};
}

QJsonObject requestFor(const Submission &submission, const SchedulerSetting &setting, int version) {
    const bool isTyped = version >= kTypedJobs;
    const Node &node = submission.node;
    QJsonObject job{{"name", submission.name},
                    {"reservation", kNamePrefix + node.name},
                    {"current_working_directory", "/"},
                    {"standard_output", "/dev/null"},
                    {"standard_error", "/dev/null"}};
    const auto setText = [&job](const QString &key, const QString &text) {
        if (!text.isEmpty()) {
            job.insert(key, text);
        }
    };
    const auto setNumber = [&](const QString &key, qint64 value) {
        job.insert(key, isTyped ? QJsonValue(wrapped(value)) : QJsonValue(value));
    };
    // The node need not be in the default partition.
    setText("partition", setting.partition.isEmpty() ? node.partitions.join(u',') : setting.partition);
    setText("account", setting.account);
    setNumber("memory_per_node", 0); // All of it.
    if (submission.timeLimit > 0s) {
        setNumber("time_limit", std::chrono::ceil<std::chrono::minutes>(submission.timeLimit).count());
    }
    // GPUs that Slurm has not been told of cannot be asked for, and it does not hide them either.
    if (submission.gpus > 0 && node.hasGpus) {
        const QString gpus = "gpu:" + number(submission.gpus);
        const QString kind = version >= kSlashInTres ? "gres/" : "gres:";
        setText(isTyped ? "tres_per_node" : "gres", isTyped ? kind + gpus : gpus);
    }

    QJsonObject environment{{"PATH", "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"},
                            {"USER", setting.user}};
    if (setting.user == u"root") {
        environment.insert("HOME", "/root");
    }
    if (isTyped) {
        QJsonArray assignments;
        for (auto entry = environment.constBegin(); entry != environment.constEnd(); ++entry) {
            assignments.append(QString(entry.key() + u'=' + entry.value().toString()));
        }
        job.insert("environment", assignments);
        job.insert("required_nodes", QJsonArray{node.name});
        job.insert("shared", QJsonArray{"none"});
        job.insert("requeue", false);
    } else {
        job.insert("environment", environment);
        job.insert("nodelist", node.name);
        job.insert("exclusive", "exclusive");
        job.insert("no_requeue", true); // Here `"requeue": false` switches requeueing on.
    }
    if (version >= kScriptInJob) {
        job.insert("script", submission.script);
        return {{"job", job}};
    }
    return {{"job", job}, {"script", submission.script}};
}

} // namespace fleet::slurm
