#include "backends/ssh/SshJobs.h"

#include "models/base/Digest.h"
#include "models/base/ShellWords.h"
#include "models/base/Tr.h"
#include "models/burnin/Scripts.h"

#include <QDir>
#include <QRegularExpression>

namespace fleet {
namespace {

/// job.sh exits with this when processes have outlived its signals.
constexpr int kStillEnding = 75;
constexpr Duration kTimeToEnd = 30s;
constexpr Duration kTimeToFetch = 2min;

/// One component of a path. Names that differ give folders that differ.
QString folderName(const QString &name) {
    constexpr qsizetype kLongest = 160;
    const QByteArray escaped = name.toUtf8().toPercentEncoding({}, name.startsWith(u'.') ? "." : "", '+');
    if (escaped.isEmpty() || escaped.size() > kLongest) {
        return escaped.left(kLongest) + "++" + sha256Hex(name.toUtf8());
    }
    return escaped;
}

} // namespace

QStringList SshJobs::wordsFor(const QString &verb, const Host &host, const QStringList &arguments) const {
    const QString root = QDir::cleanPath(m_settings.workFolder) + u'/' + folderName(host.name);
    return QStringList{"sh", "-c", jobScript(), "fleet-job", verb, root} + arguments;
}

QString SshJobs::foregroundLine(const Job &job) const {
    return shellLine(wordsFor("run", job.host, {job.id, job.script}));
}

Result<QByteArray> SshJobs::call(const QString &verb, const Host &host, const QStringList &arguments,
                                 SshCommand command, const std::stop_token &stop) {
    // The id names a folder that is later deleted.
    static const QRegularExpression kId(R"(\Afleet-[a-z0-9-]{1,42}\z)");
    if (!arguments.isEmpty() && !kId.match(arguments.first()).hasMatch()) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not the id of a test job.").arg(arguments.first()), {}};
    }
    const QStringList sudo = m_settings.usesSudo ? QStringList{"sudo", "-n"} : QStringList();
    command.line = shellLine(sudo + wordsFor(verb, host, arguments));
    FLEET_ASSIGN(const SshReply reply, m_ssh.run(host.address, m_settings, command, stop));
    if (reply.exitStatus == 0 || (reply.isTruncated && verb == u"output")) {
        return reply.out;
    }
    if (reply.exitStatus == kStillEnding) {
        return Error{ErrorKind::Busy, Tr::tr("A test's processes on %1 have not ended yet.").arg(host.name),
                     Tr::tr("If they never do, they are stuck in a driver, and the node needs a restart.")};
    }
    if (reply.exitStatus < 0) {
        return Error{ErrorKind::OutcomeUnknown, Tr::tr("Our command on %1 was cut off.").arg(host.name),
                     Tr::tr("Check whether the node is shutting down.")};
    }
    const QString said = QString::fromUtf8(reply.err.right(400)).simplified();
    return Error{ErrorKind::Rejected,
                 Tr::tr("%1 could not keep a test job (%2, exit status %3): %4")
                     .arg(host.name, verb, QString::number(reply.exitStatus), said),
                 Tr::tr("Check ssh.work_dir and ssh.sudo, and that the node's disk has room.")};
}

Result<> SshJobs::reserve(const Host & /*host*/, const std::stop_token & /*stop*/) {
    // SSH reaches a cordoned node as it is.
    return {};
}

Result<> SshJobs::release(const Host &host, const std::stop_token &stop) {
    FLEET_TRY(call("purge", host, {}, {.timeout = m_settings.timeout + kTimeToEnd}, stop));
    return {};
}

Result<> SshJobs::start(const Job &job, const std::stop_token &stop) {
    FLEET_TRY(call("start", job.host, {job.id, job.script}, {.timeout = m_settings.timeout}, stop));
    return {};
}

Result<JobStatus> SshJobs::poll(const Job &job, const std::stop_token &stop) {
    const Result<QByteArray> said = call("poll", job.host, {job.id}, {.timeout = m_settings.timeout}, stop);
    if (said.failedWith(ErrorKind::Unreachable) || said.failedWith(ErrorKind::OutcomeUnknown)) {
        return JobStatus{JobState::Silent, said.error().cause};
    }
    FLEET_TRY(said);
    // A login script may print first.
    const QString answer = QString::fromUtf8(said->right(200)).trimmed().section(u'\n', -1);
    if (answer == u"lost") {
        return JobStatus{JobState::Lost, Tr::tr("Its process has gone: the node restarted, or somebody killed it.")};
    }
    for (const auto &[word, state] :
         {std::pair{"missing", JobState::Missing}, {"running", JobState::Running}, {"ended", JobState::Ended}}) {
        if (answer == word) {
            return JobStatus{state, {}};
        }
    }
    return Error{ErrorKind::Rejected, Tr::tr("Asked about a test job, %1 said \"%2\".").arg(job.host.name, answer),
                 Tr::tr("Check that ssh.user has a POSIX shell there, and no forced command.")};
}

Result<QByteArray> SshJobs::output(const Job &job, const std::stop_token &stop) {
    return call("output", job.host, {job.id},
                {.timeout = m_settings.timeout + kTimeToFetch, .maxOutputBytes = kMaxOutputBytes}, stop);
}

Result<> SshJobs::remove(const Job &job, const std::stop_token &stop) {
    FLEET_TRY(call("remove", job.host, {job.id}, {.timeout = m_settings.timeout + kTimeToEnd}, stop));
    return {};
}

} // namespace fleet
