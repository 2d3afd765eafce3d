#pragma once

#include "backends/slurm/SlurmRecords.h"
#include "models/settings/HostSettings.h"

namespace fleet::slurm {

/// What is asked of a node for one batch job.
struct Submission {
    QString name;
    Node node;
    QString script;
    Duration timeLimit{};
    int gpus = 0;
};

/// The body of `job/submit` for a job that has the node to itself, in our reservation, and is never requeued.
QJsonObject requestFor(const Submission &submission, const SchedulerSetting &setting, int version);

/// A number as versions from v0.0.39 write it.
QJsonObject wrapped(qint64 value);

} // namespace fleet::slurm
