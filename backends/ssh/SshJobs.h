#pragma once

#include "models/ports/Scheduler.h"

namespace fleet {

/// Test jobs over plain SSH. Each is a folder and a detached process on its node, kept by resources/burnin/job.sh.
class SshJobs final : public JobRunner {
public:
    SshJobs(Ssh &ssh, SshSettings settings) : m_ssh(ssh), m_settings(std::move(settings)) {}

    Result<> reserve(const Host &host, const std::stop_token &stop) override;
    Result<> release(const Host &host, const std::stop_token &stop) override;
    Result<> start(const Job &job, const std::stop_token &stop) override;
    Result<JobStatus> poll(const Job &job, const std::stop_token &stop) override;
    Result<QByteArray> output(const Job &job, const std::stop_token &stop) override;
    Result<> remove(const Job &job, const std::stop_token &stop) override;

    /// A line of shell that runs the job to its end where this class will find it, for a batch script.
    [[nodiscard]] QString foregroundLine(const Job &job) const;

private:
    [[nodiscard]] QStringList wordsFor(const QString &verb, const Host &host, const QStringList &arguments) const;
    /// `command` gives the limits. The first of `arguments` is a job's id.
    Result<QByteArray> call(const QString &verb, const Host &host, const QStringList &arguments, SshCommand command,
                            const std::stop_token &stop);

    Ssh &m_ssh;
    SshSettings m_settings;
};

} // namespace fleet
