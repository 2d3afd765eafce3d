#pragma once

#include "app/sim/host/Hosts.h"
#include "models/ports/Bmc.h"
#include "models/ports/Scheduler.h"
#include "tests/support/Seeds.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

namespace fleet::test {

/// One server as it really is, whatever the engine believes.
struct Server {
    static constexpr auto kFactoryPassword = "Factory-1";
    static constexpr int kLockoutThreshold = 3;

    QString name;
    QString serial;
    bool isFaulty = false; ///< It fails every load test.

    // Its BMC.
    bool showsResets = true;
    bool mustChangePassword = false;
    QString password = kFactoryPassword;
    int failedLogins = 0;
    bool isOn = true;
    int resets = 0;
    std::optional<Instant> bootEndsAt;
    BiosReading bios{{{"BootRetries", "0"}}};
    QString biosVersion = "1.0";
    QString flashedVersion;
    std::optional<Instant> flashEndsAt;

    // Its scheduler.
    bool isCordoned = false;
    bool hasWork = false;

    // Its disks and tests.
    bool hasTenantData = false;
    Instant changedAt; ///< When it was last used, erased or flashed.
    bool isTested = false;
};

/// Servers behind the engine's ports, on a network that fails at random. Their systems are the simulator's own.
class Floor final : public BmcConnector, public HostConnector, private Ssh {
public:
    static constexpr Duration kBootTime = 90s;

    Floor(QRandomGenerator &dice, FakeClock &trueClock, Happenings &tally);

    Result<Certificate> probe(const QString &address, const BmcSettings &settings, Stop stop) override;
    std::unique_ptr<BmcConnection> connect(const BmcTarget &target) override;
    Ssh &ssh() override { return *this; }
    std::shared_ptr<Scheduler> scheduler(const SchedulerSetting &setting, const SshSettings &ssh) override;
    std::shared_ptr<JobRunner> jobs(const SchedulerSetting *setting, const SshSettings &ssh) override;

    [[nodiscard]] QByteArray inventory() const;
    bool chance(int percent) { return random.bounded(100) < percent; }
    /// Fails if the engine's process has died, which it may do at this very moment.
    Result<> live();
    /// A request that changes nothing.
    Result<> read();
    /// A request that does. Its reply may be lost; a BMC may also do it late, or accept it and do nothing.
    Result<> write(const std::function<void()> &change);
    Result<> writeToBmc(Server &server, const QString &effect, const std::function<void()> &change);
    /// Prints it, for whoever is following one seed.
    void tell(const QString &text) const;
    /// Does all that has come due.
    void catchUp();

    QRandomGenerator &random;
    FakeClock &clock;
    Happenings &seen;
    const sim::Hall hall;
    sim::Hosts hosts;
    std::map<QString, Server> servers;
    /// Told of each thing that is done to a server, as it is sent.
    std::function<void(Server &, const QString &effect)> witness;
    bool isCalm = false; ///< Nothing fails any more.
    bool hasCrashed = false;

private:
    Result<SshReply> run(const QString &address, const SshSettings &settings, const SshCommand &command,
                         Stop stop) override;
    Result<HostKey> hostKey(const QString &address, const SshSettings &settings, Stop stop) override;
    Result<> trust(const QString &address, const SshSettings &settings, const QString &fingerprint, Stop stop) override;
    Result<std::shared_ptr<TerminalSession>> openTerminal(const QString &address, const SshSettings &settings,
                                                          const TerminalRequest &request, Stop stop) override;
    bool befalls(const char *mishap, int perMille);
    void noteEndedJobs(Server &server);

    int m_roughness; ///< Some seeds meet few faults and get far, and some meet many.
    std::multimap<Instant, std::function<void()>> m_late;
};

/// For calls that the engine has no reason to make here.
inline Error notSimulated() {
    return {ErrorKind::Unsupported, "That is not simulated.", {}};
}

} // namespace fleet::test
