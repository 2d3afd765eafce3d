#include "models/ports/Updater.h"
#include "models/telemetry/Signals.h"
#include "tests/faults/world/Floor.h"

namespace fleet::test {
namespace {

class FloorBmc final : public BmcConnection, private BmcReader, private BmcWriter, private BmcUpdater {
public:
    FloorBmc(Floor &floor, Server &server) : m_floor(floor), m_server(server) {}

    Result<LoginState> login(const Credential &credential, Stop /*stop*/) override {
        m_state.reset();

        const auto sent = m_floor.write([&] {
            m_server.failedLogins = credential.password.reveal() == m_server.password ? 0 : m_server.failedLogins + 1;
            m_floor.tell(QString("%1: login, %2 refused in a row").arg(m_server.name).arg(m_server.failedLogins));
            if (m_server.failedLogins >= Server::kLockoutThreshold) {
                m_floor.witness(m_server, "lockout");
            }
        });
        m_mayHaveSentLogin = !sent.failedWith(ErrorKind::Unreachable);
        if (!sent) { // As the Redfish adapter reports a login whose reply is lost.
            return Error{ErrorKind::Unreachable, sent.error().cause, {}};
        }
        if (m_server.failedLogins > 0) {
            return Error{ErrorKind::Login, "The password was refused.", {}};
        }
        m_state = m_server.mustChangePassword ? LoginState::PasswordChangeRequired : LoginState::SignedIn;
        return *m_state;
    }

    [[nodiscard]] bool mayHaveSentLogin() const override { return m_mayHaveSentLogin; }
    [[nodiscard]] std::optional<LoginState> loginState() const override { return m_state; }
    BmcReader &reader() override { return *this; }
    BmcWriter &writer() override { return *this; }
    BmcUpdater *updater() override { return this; }

private:
    /// `make` is called once the time that the request takes has passed.
    template <typename Make>
    Result<std::invoke_result_t<Make>> answer(const Make &make) {
        FLEET_TRY(m_floor.read());
        return make();
    }

    [[nodiscard]] PowerState power() const { return m_server.isOn ? PowerState::On : PowerState::Off; }

    Result<BmcIdentity> readIdentity(Stop /*stop*/) override {
        return answer([this] {
            return BmcIdentity{.hostSystem = "/system",
                               .serial = m_server.serial,
                               .serials = {m_server.serial},
                               .biosVersion = m_server.biosVersion,
                               .bmcFirmware = "1.0",
                               .health = Health::Ok,
                               .power = power()};
        });
    }

    Result<PowerReading> readPower(Stop /*stop*/) override {
        return answer([this] {
            return m_server.showsResets
                       ? PowerReading{power(), m_server.bootEndsAt.has_value(), QString::number(m_server.resets)}
                       : PowerReading{power()};
        });
    }

    Result<Hardware> readParts(Stop /*stop*/) override {
        return answer([] { return Hardware{.cpuCount = 2, .gpuCount = sim::kComputeTray.gpus}; });
    }
    Result<BiosReading> readBios(Stop /*stop*/) override {
        return answer([this] { return m_server.bios; });
    }
    Result<QList<Firmware>> readFirmware(Stop /*stop*/) override { return QList<Firmware>(); }
    Result<Readings> readSensors(Stop /*stop*/) override { return Readings{}; }
    Result<QList<LogEntry>> readLogs(Stop /*stop*/) override { return QList<LogEntry>(); }
    Result<PasswordPolicy> readPasswordPolicy(Stop /*stop*/) override { return PasswordPolicy{}; }
    Result<SignalReport> readVitals(Stop /*stop*/) override { return notSimulated(); }
    Result<std::unique_ptr<EventStream>> followEvents(const std::function<void(const LogEntry &)> & /*take*/,
                                                      Stop /*stop*/) override {
        return notSimulated();
    }

    Result<> sendPower(PowerCommand command, Stop /*stop*/) override {
        return m_floor.writeToBmc(m_server, "power", [&floor = m_floor, &server = m_server, command] {
            if (command == PowerCommand::On && server.isOn) {
                return;
            }
            server.isOn = command != PowerCommand::Off;
            server.hasWork = false;
            server.bootEndsAt = server.isOn ? std::optional(floor.clock.now() + Floor::kBootTime) : std::nullopt;
            if (server.isOn) {
                ++server.resets;
                floor.hosts.at(server.name).restart(Floor::kBootTime);
            } else {
                floor.hosts.at(server.name).powerOff();
            }
        });
    }

    Result<> changePassword(const Secret &password, Stop /*stop*/) override {
        m_state.reset();
        // Sending the same one again changes nothing, so it is told apart by the password itself.
        return m_floor.writeToBmc(m_server, "password " + password.reveal(), [&server = m_server, password] {
            server.password = password.reveal();
            server.mustChangePassword = false;
        });
    }

    Result<> stageBios(const TextMap &attributes, Stop /*stop*/) override {
        return m_floor.write([&] { m_server.bios.pending = attributes; });
    }

    Result<> setLocator(bool /*isLit*/, Stop /*stop*/) override { return m_floor.read(); }
    Result<QStringList> setNetwork(const NetworkSettings & /*wanted*/, Stop /*stop*/) override {
        return answer([] { return QStringList(); });
    }
    Result<> setBootOnce(const QString & /*target*/, Stop /*stop*/) override { return notSimulated(); }
    Result<bool> addReadOnlyAccount(const Credential & /*account*/, Stop /*stop*/) override { return notSimulated(); }

    Result<QString> sendFirmware(const FirmwareImage &image, const QByteArray & /*bytes*/, Stop /*stop*/) override {
        FLEET_TRY(
            m_floor.writeToBmc(m_server, "flash", [&floor = m_floor, &server = m_server, version = image.version] {
                server.flashedVersion = version;
                server.flashEndsAt = floor.clock.now() + 2min;
                server.changedAt = floor.clock.now();
                server.isTested = false;
            }));
        return QString("/task");
    }

    Result<UpdateTask> readTask(const QString &uri, Stop /*stop*/) override {
        return answer([this, &uri] {
            if (m_server.flashEndsAt > m_floor.clock.now()) {
                return UpdateTask{UpdateTask::State::Running, "/task"};
            }
            return UpdateTask{m_server.flashEndsAt && !uri.isEmpty() ? UpdateTask::State::Done
                                                                     : UpdateTask::State::Unknown};
        });
    }

    Result<bool> fetchesImages(Stop /*stop*/) override { return false; }
    Result<> restartBmc(Stop /*stop*/) override { return notSimulated(); }
    Result<> setBootImage(BootMethod /*method*/, const QString & /*url*/, Stop /*stop*/) override {
        return notSimulated();
    }

    Floor &m_floor;
    Server &m_server;
    std::optional<LoginState> m_state;
    bool m_mayHaveSentLogin = false;
};

} // namespace

Result<Certificate> Floor::probe(const QString & /*address*/, const BmcSettings & /*settings*/, Stop /*stop*/) {
    FLEET_TRY(read());
    return Certificate{QString(64, u'a')};
}

std::unique_ptr<BmcConnection> Floor::connect(const BmcTarget &target) {
    return std::make_unique<FloorBmc>(*this, servers.at(QUrl(target.address).host()));
}

} // namespace fleet::test
