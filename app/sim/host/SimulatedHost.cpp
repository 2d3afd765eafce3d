#include "app/sim/host/SimulatedHost.h"

#include "app/sim/host/Hosts.h"
#include "app/sim/host/Shell.h"
#include "app/sim/tools/Inspection.h"

namespace fleet::sim {
namespace {

constexpr double kBootSeconds = 95;

} // namespace

SimulatedHost::SimulatedHost(Unit unit, Hosts &hosts)
    : m_unit(std::move(unit)), m_hosts(hosts), m_isOff(m_unit.isOff), m_upAt(hosts.startedAt()),
      m_downAt(m_isOff ? hosts.startedAt() : Instant()),
      m_claimedSeconds(m_unit.isRunning ? 86'400.0 * (3 + (m_unit.seed % 40)) : 0) {}

void SimulatedHost::catchUp() {
    const Instant now = m_hosts.now();
    if (const Instant crash = m_crashesAt; crash <= now) {
        endJobsDue(crash);
        goDown(crash);
        comeUp(crash + m_hosts.pace().bootTime);
    }
    if (m_isHung && m_ailments.find(LiveFault::Silent, now) == nullptr) {
        m_isHung = false;
        comeUp(std::max(now, m_upAt));
    }
    endJobsDue(now);
}

void SimulatedHost::goDown(Instant when) {
    if (!m_isOff && !m_isDead && !m_isHung && when >= m_upAt) {
        m_downAt = when;
    }
    m_crashesAt = Instant::max();
    for (const auto &job : std::as_const(m_jobs)) {
        if (job->state == TestJob::State::Running) {
            job->output = job->outputAt(when);
            job->state = TestJob::State::Lost;
        }
    }
}

void SimulatedHost::comeUp(Instant when) {
    ++m_boot;
    m_upAt = when;
    m_claimedSeconds = 0;
    m_kernelLines.clear();
    m_lastXids.clear();
    m_loads.clear();
}

bool SimulatedHost::wentDown(int boot, Instant limit) const {
    return ((m_isOff || m_isDead || m_isHung || m_boot != boot) && m_downAt < limit) || m_crashesAt < limit;
}

std::optional<int> SimulatedHost::boot() {
    catchUp();
    return m_isOff || m_isDead || m_isHung || m_hosts.now() < m_upAt ? std::nullopt : std::optional(m_boot);
}

Instant SimulatedHost::lastOutage() {
    catchUp();
    return m_downAt;
}

void SimulatedHost::powerOff() {
    catchUp();
    goDown(m_hosts.now());
    m_isOff = true;
}

void SimulatedHost::restart(Duration bootTime) {
    powerOff();
    cure(Cure::PowerCycle);
    m_isOff = false;
    comeUp(m_hosts.now() + bootTime);
}

void SimulatedHost::setDead(bool isDead) {
    catchUp();
    if (isDead) {
        goDown(m_hosts.now());
    } else if (m_isDead) {
        comeUp(m_hosts.now());
    }
    m_isDead = isDead;
}

void SimulatedHost::setFault(Fault fault, int slot) {
    m_unit.fault = fault;
    m_unit.faultySlot = std::clamp(slot, 0, m_unit.model->gpus - 1);
    m_loads.clear(); // The new fault has not yet been under load.
}

Machine SimulatedHost::machine() {
    const Instant now = m_hosts.now();
    Machine state{m_unit,        now,
                  m_boot,        kBootSeconds + m_claimedSeconds + std::chrono::duration<double>(now - m_upAt).count(),
                  m_loads,       m_upAt,
                  m_gpusResetAt, m_ailments,
                  m_kernelLines, m_lastXids};
    for (const Ailment &ailment : m_ailments.all()) {
        if (const Fault shown = traitsOf(ailment.fault).underTest; shown != Fault::None && now < ailment.until) {
            state.unit.fault = shown;
            state.unit.faultySlot = ailment.slot;
        }
    }
    return state;
}

const QMap<QString, std::shared_ptr<TestJob>> &SimulatedHost::jobs() {
    catchUp();
    return m_jobs;
}

double SimulatedHost::loadWatts() {
    const bool burns = std::ranges::any_of(
        jobs(), [](const auto &job) { return job->state == TestJob::State::Running && job->tool == gpuBurn; });
    return burns ? m_unit.model->gpus * m_unit.model->gpuKind->limitWatts * 0.88 : 0;
}

CommandResult SimulatedHost::run(const QString &text) {
    catchUp();
    return runShell(text, [this](const QStringList &words) -> std::optional<CommandResult> {
        if (words.first() != u"sh" || words.value(1) != u"-c") {
            const auto remedied = runRemedy(words);
            return remedied ? remedied : inspect(machine(), words);
        }
        if (words.value(3) == u"fleet-kernel-log") {
            return CommandResult{0, kernelLogExcerpt(machine(), words.value(4), words.value(5).toDouble())};
        }
        if (words.value(3) == u"fleet-job") {
            return jobScript(words.mid(4));
        }
        if (words.value(2).contains(u"fleet-sweep")) {
            return CommandResult{0, sweep(machine())};
        }
        return {};
    });
}

std::shared_ptr<TestJob> SimulatedHost::runBatch(const QString &script, int &status) {
    m_lastStarted.reset();
    status = run(script).status;
    return std::exchange(m_lastStarted, {});
}

} // namespace fleet::sim
