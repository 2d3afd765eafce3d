#include "tests/faults/world/Floor.h"

#include "backends/ssh/SshJobs.h"
#include "models/base/TimeText.h"

namespace fleet::test {
namespace {

constexpr int kServers = 4;

sim::Hall planHall(QRandomGenerator &random) {
    sim::Hall hall;
    for (int index = 0; index < kServers; ++index) {
        const bool isRunning = index >= 2;
        hall.units.append({.model = &sim::kComputeTray,
                           .name = QString("n%1").arg(index),
                           .serial = QString("SER1AL%1").arg(index),
                           .rack = "A01",
                           .seed = random.generate(),
                           .fault = random.bounded(8) == 0 ? sim::Fault::StressFailure : sim::Fault::None,
                           .isOff = !isRunning && random.bounded(2) == 0,
                           .isRunning = isRunning,
                           .tenant = index == kServers - 1 ? "Acme" : ""});
    }
    return hall;
}

} // namespace

Floor::Floor(QRandomGenerator &dice, FakeClock &trueClock, Happenings &tally)
    : random(dice), clock(trueClock), seen(tally), hall(planHall(dice)),
      hosts(hall, {kBootTime, 1min, 0s}, trueClock,
            [this](const QString &node, const QString &effect) { witness(servers.at(node), effect); }),
      m_roughness(dice.bounded(1, 5)) {
    for (const sim::Unit &unit : hall.units) {
        servers[unit.name] = {.name = unit.name,
                              .serial = unit.serial,
                              .isFaulty = unit.fault != sim::Fault::None,
                              .showsResets = chance(70),
                              .mustChangePassword = !unit.isRunning && chance(30),
                              .isOn = !unit.isOff,
                              .hasWork = unit.isRunning,
                              .hasTenantData = unit.isRunning};
    }
}

QByteArray Floor::inventory() const {
    QString text = "name,site,rack,role,manufacturer,device_type,serial,status,tenant,custody,bmc_address\n";
    for (const sim::Unit &unit : hall.units) {
        text += QString("%1,Hall,A01,server,NVIDIA,Tray,%2,%3,%4,%5,https://%1\n")
                    .arg(unit.name, unit.serial, unit.isRunning ? "active" : "planned", unit.tenant,
                         unit.tenant.isEmpty() ? "provider" : "customer");
    }
    return text.toUtf8();
}

void Floor::tell(const QString &text) const {
    static const bool kIsFollowed = qEnvironmentVariableIsSet("FLEET_STORY");
    if (kIsFollowed) {
        qInfo("%s * %s", qPrintable(isoTimeText(clock.now())), qPrintable(text));
    }
}

bool Floor::befalls(const char *mishap, int perMille) {
    const bool doesIt = !isCalm && random.bounded(1000) < perMille * m_roughness;
    if (doesIt) {
        ++seen[mishap];
        tell(mishap);
    }
    return doesIt;
}

Result<> Floor::live() {
    hasCrashed = hasCrashed || befalls("crash", 3);
    return hasCrashed ? Result<>(Error{ErrorKind::Storage, "The process has died.", {}}) : Result<>();
}

Result<> Floor::read() {
    FLEET_TRY(live());
    clock.advance(befalls("slow reply", 5) ? 50s : 10ms);
    catchUp();
    return befalls("lost request", 10) ? Result<>(Error{ErrorKind::Unreachable, "It does not answer.", {}})
                                       : Result<>();
}

Result<> Floor::write(const std::function<void()> &change) {
    FLEET_TRY(read());
    const Error silence{ErrorKind::OutcomeUnknown, "The reply was lost.", {}};
    if (befalls("lost write", 8)) {
        return silence;
    }
    change();
    return befalls("lost reply", 12) ? Result<>(silence) : live();
}

Result<> Floor::writeToBmc(Server &server, const QString &effect, const std::function<void()> &change) {
    bool isLate = false;
    bool isReplyLost = false;
    FLEET_TRY(write([&] {
        if (befalls("ignored write", 25)) {
            return;
        }
        witness(server, effect);
        isLate = befalls("late write", 25);
        // Writes to a BMC are few, and the moments just after them are the ones that matter.
        isReplyLost = befalls("lost reply", 40);
        hasCrashed = befalls("crash", 40);
        m_late.emplace(clock.now() + (isLate ? Duration(random.bounded(1, 20'000)) : 0ms), change);
        catchUp();
    }));
    return isReplyLost ? Result<>(Error{ErrorKind::OutcomeUnknown, "The reply was lost.", {}}) : Result<>();
}

void Floor::catchUp() {
    while (!m_late.empty() && m_late.begin()->first <= clock.now()) {
        m_late.extract(m_late.begin()).mapped()();
    }
    for (auto &[name, server] : servers) {
        if (server.bootEndsAt && *server.bootEndsAt <= clock.now()) {
            server.bootEndsAt.reset();
            server.bios.live.insert(std::exchange(server.bios.pending, {}));
            if (server.flashEndsAt && *server.flashEndsAt <= clock.now()) {
                server.biosVersion = server.flashedVersion;
            }
        }
    }
}

void Floor::noteEndedJobs(Server &server) {
    for (const auto &job : hosts.at(server.name).jobs()) {
        if (job->state != sim::TestJob::State::Ended || job->startedAt < server.changedAt) {
            continue;
        }
        if (job->load.command == u"fleet-erase") {
            server.hasTenantData = false;
            server.isTested = false;
            server.changedAt = job->endsAt;
        } else if (job->tool != nullptr) {
            server.isTested = true;
        }
    }
}

Result<SshReply> Floor::run(const QString &address, const SshSettings & /*settings*/, const SshCommand &command,
                            Stop /*stop*/) {
    FLEET_TRY(live());
    sim::SimulatedHost &host = hosts.at(address);
    if (!host.boot()) {
        return Error{ErrorKind::Unreachable, "It is down.", {}};
    }
    sim::CommandResult result{255};
    FLEET_TRY(write([&] {
        noteEndedJobs(servers.at(address));
        result = host.boot() ? host.run(command.line) : result;
    }));
    return SshReply{result.status, result.out.toUtf8(), result.err.toUtf8()};
}

Result<HostKey> Floor::hostKey(const QString & /*address*/, const SshSettings & /*settings*/, Stop /*stop*/) {
    return notSimulated();
}

Result<> Floor::trust(const QString & /*address*/, const SshSettings & /*settings*/, const QString & /*fingerprint*/,
                      Stop /*stop*/) {
    return notSimulated();
}

Result<std::shared_ptr<TerminalSession>> Floor::openTerminal(const QString & /*address*/,
                                                             const SshSettings & /*settings*/,
                                                             const TerminalRequest & /*request*/, Stop /*stop*/) {
    return notSimulated();
}

std::shared_ptr<JobRunner> Floor::jobs(const SchedulerSetting * /*setting*/, const SshSettings &ssh) {
    return std::make_shared<SshJobs>(static_cast<Ssh &>(*this), ssh);
}

} // namespace fleet::test
