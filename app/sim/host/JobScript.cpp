// What resources/burnin/job.sh and payload.sh do on a real host.

#include "app/sim/host/Hosts.h"
#include "app/sim/host/Shell.h"
#include "app/sim/host/ShellReader.h"
#include "app/sim/tools/Inspection.h"

namespace fleet::sim {
namespace {

constexpr int kMaxSeconds = 30 * 24 * 3600;

/// The `export` lines in front of the payload.
QMap<QString, QString> exportsOf(const QString &script) {
    QMap<QString, QString> variables;
    ShellReader reader(script);
    for (auto command = reader.next(); command && command->words.value(0) == u"export"; command = reader.next()) {
        for (const QString &word : command->words.mid(1)) {
            const qsizetype equals = word.indexOf(u'=');
            variables.insert(word.left(equals), word.mid(equals + 1));
        }
    }
    return variables;
}

const char *wordFor(TestJob::State state) {
    static constexpr const char *kWords[] = {"running\n", "ended\n", "lost\n"};
    return kWords[static_cast<int>(state)];
}

} // namespace

QString TestJob::outputAt(Instant now) const {
    if (state != State::Running || now >= endsAt) {
        return output;
    }
    // The tool's own lines come as it goes, and the payload's only at its end.
    const qsizetype own = std::max<qsizetype>(output.lastIndexOf(u"\n@@fleet samples\n"), 0);
    const qsizetype whole = own > 0 ? own : std::max<qsizetype>(output.lastIndexOf(u"\n@@fleet exit"), 0);
    const QString written = output.left(whole * (now - startedAt).count() / (endsAt - startedAt).count());
    return written.left(written.lastIndexOf(u'\n') + 1);
}

CommandResult SimulatedHost::jobScript(const QStringList &arguments) {
    const QString verb = arguments.value(0);
    const QString folder = arguments.value(1) + u'/' + arguments.value(2);
    const std::shared_ptr<TestJob> job = m_jobs.value(folder);
    if (arguments.size() >= 4 && (verb == u"start" || verb == u"run")) {
        if (!job) {
            start(folder, arguments[3]);
        }
        return {};
    }
    if (verb == u"poll") {
        return {0, job ? wordFor(job->state) : "missing\n"};
    }
    if (verb == u"output") {
        return {0, job ? job->outputAt(m_hosts.now()) : QString()};
    }
    if (verb != u"remove" && verb != u"purge") {
        return {2};
    }
    for (const QString &path : m_jobs.keys()) {
        if (verb == u"purge" ? path.startsWith(arguments.value(1) + "/fleet-") : path == folder) {
            stop(*m_jobs.take(path));
        }
    }
    return {};
}

void SimulatedHost::stop(TestJob &job) {
    if (job.state != TestJob::State::Running) {
        return;
    }
    job.output = job.outputAt(m_hosts.now());
    job.state = TestJob::State::Lost;
    if (job.tool == gpuBurn) {
        m_crashesAt = Instant::max();
    }
}

void SimulatedHost::start(const QString &folder, const QString &script) {
    m_hosts.record(m_unit.name, "test-job");
    const auto job = std::make_shared<TestJob>(TestJob{.variables = exportsOf(script), .startedAt = m_hosts.now()});
    m_jobs.insert(folder, job);
    m_lastStarted = job;

    Load &load = job->load;
    load = {machine(), job->variables.value("FLEET_COMMAND"),
            std::clamp(job->variables.value("FLEET_SECONDS").toInt(), 0, kMaxSeconds)};
    job->tool = load.command.contains(u"fleet-sweep") ? nullptr : toolFor(load.command);
    if (job->tool != nullptr) {
        m_loads.append(load.machine.uptimeSeconds);
        m_claimedSeconds += load.seconds;
    }
    if (job->variables.value("FLEET_ROLE") == u"partner") {
        return;
    }

    const QStringList nodes = job->variables.value("FLEET_NODES").split(u',', Qt::SkipEmptyParts);
    for (const QString &name : nodes) {
        if (SimulatedHost *other = m_hosts.find(name); other == nullptr || !other->boot()) {
            load.lostNode = name;
        } else if (other != this) {
            load.others.append(other->machine());
        }
    }
    load.crossesBadLink = m_hosts.hasBadLinkAmong(nodes);
    const Duration length = m_hosts.pace().testTimeOf(load.machine.noise(load.command.left(24).toUtf8()));
    job->endsAt = job->startedAt + length;
    job->output = outputOf(*job);
    if (job->tool == gpuBurn && m_unit.fault == Fault::RestartsUnderLoad) {
        job->endsAt += 1ms; // However short a test is, the restart comes first.
        m_crashesAt = job->startedAt + (length / 2);
    }
}

QString SimulatedHost::outputOf(const TestJob &job) {
    const Load &load = job.load;
    CommandResult result;
    if (job.tool != nullptr) {
        result = job.tool(load);
    } else if (load.command.contains(u"fleet-sweep")) {
        result.out = sweep(load.machine);
    } else if (load.command == u"fleet-driver") { // Its version is in its name: driver-570.172.08.run.
        m_unit.driver = job.variables.value("FLEET_URL").section(u'-', -1).chopped(4);
        m_hosts.record(m_unit.name, "driver");
        result.out = "@@installed\n";
    } else if (load.command == u"fleet-erase") {
        result.out = erasure(load.machine, job.variables.value("FLEET_SERIAL"));
        m_hosts.record(m_unit.name, result.out.contains(u"@@done") ? "erase" : "erase-refused");
    } else {
        result = runShell(load.command, [&load](const QStringList &words) { return inspect(load.machine, words); });
    }
    QString output = result.out + result.err;
    if (const QString every = job.variables.value("FLEET_SAMPLE_SECONDS"); !every.isEmpty()) {
        output += "\n@@fleet samples\n" + gpuSamples(load, every.toInt());
    }
    return output + QString("\n@@fleet exit %1\n").arg(result.status);
}

void SimulatedHost::endJobsDue(Instant now) {
    for (const auto &job : std::as_const(m_jobs)) {
        if (job->state != TestJob::State::Running || job->endsAt > now) {
            continue;
        }
        job->state = TestJob::State::Ended;
        const auto lost = std::ranges::find_if(std::as_const(job->load.others), [&](const Machine &other) {
            const SimulatedHost *host = m_hosts.find(other.unit.name);
            return host != nullptr && host->wentDown(other.boot, job->endsAt);
        });
        if (lost != job->load.others.cend()) {
            job->load.lostNode = lost->unit.name;
            job->output = outputOf(*job);
        }
    }
}

} // namespace fleet::sim
