#include "backends/ipmi/IpmiConnector.h"

#include "backends/files/Programs.h"
#include "backends/http/PeerErrors.h"
#include "backends/http/SchedulerClient.h"
#include "backends/ipmi/IpmiText.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QHostInfo>
#include <QRegularExpression>
#include <QUdpSocket>
#include <QUrl>

namespace fleet {

namespace {

constexpr int kUsualPort = 623;
constexpr int kLongestPassword = 16; // IPMI 1.5's limit, which some 2.0 firmware keeps.

Error lacking(const QString &what) {
    return {ErrorKind::Unsupported, Tr::tr("IPMI has no standard way to do this: %1.").arg(what),
            Tr::tr("Use its https:// address.")};
}

/// Of a session that fails, the last line says only that it did.
QString reasonIn(const QString &complaints) {
    static const QRegularExpression kReason(
        R"((?:response message|indicates an error) : (.+)|(Set Session Privilege Level to \w+ failed.*))");
    const auto match = kReason.match(complaints);
    return excerpt(match.hasMatch() ? match.captured(match.lastCapturedIndex())
                                    : complaints.trimmed().section(u'\n', -1));
}

/// Each call is a session of its own, so nothing is left open.
class IpmiConnection final : public BmcConnection, BmcReader, BmcWriter {
public:
    IpmiConnection(IpmiConnector &connector, BmcTarget target)
        : m_connector(connector), m_target(std::move(target)), m_url(m_target.address) {}

    Result<LoginState> login(const Credential &credential, Stop stop) override {
        m_state.reset();
        m_credential = credential;
        const int known = m_connector.suiteAt(m_target.address);
        Result<QString> answer;
        for (const int suite : known != 0 ? QList{known} : QList{17, 3}) {
            m_suite = suite;
            answer = run({"-v", "chassis", "power", "status"}, stop);
            if (!answer.failedWith(ErrorKind::Unreachable)) { // Some BMCs refuse a suite with silence.
                break;
            }
        }
        m_connector.noteSuite(m_target.address, answer.failedWith(ErrorKind::Unreachable) ? 0 : m_suite);
        FLEET_TRY(answer);
        m_state = LoginState::SignedIn;
        return LoginState::SignedIn;
    }
    [[nodiscard]] std::optional<LoginState> loginState() const override { return m_state; }
    BmcReader &reader() override { return *this; }
    BmcWriter &writer() override { return *this; }

private:
    Result<QString> run(const QStringList &words, Stop stop, bool isWrite = false, const QByteArray &input = {}) {
        if (isWrite && m_target.isReadOnly) {
            return Error{ErrorKind::Refused, Tr::tr("This connection is read-only, so nothing was written."),
                         Tr::tr("Switch read-only off in the settings.")};
        }
        // A retransmission could repeat a write.
        const auto pause = std::clamp<qint64>(m_target.settings.requestTimeout / 12s, 1, 5);
        const QStringList options{"-I",
                                  "lanplus",
                                  "-H",
                                  m_url.host(),
                                  "-p",
                                  number(m_url.port(kUsualPort)),
                                  "-U",
                                  m_credential.user,
                                  "-E",
                                  "-C",
                                  number(m_suite),
                                  "-N",
                                  number(pause),
                                  "-R",
                                  isWrite ? "1" : "2"};
        const TextMap environment{{"IPMI_PASSWORD", m_credential.password.reveal()}, {"IPMITOOL_PASSWORD", {}}};
        FLEET_ASSIGN(const ProgramResult ran,
                     runProgram({"ipmitool", options + words, environment, input, 5 * m_target.settings.requestTimeout},
                                isWrite ? std::stop_token() : stop));
        if (ran.status == 0) {
            return ran.out;
        }
        const QString said = (ran.out + ran.err).toLower();
        if (said.contains(u"hmac is invalid") || said.contains(u"unauthorized name")) {
            return Error{ErrorKind::Login,
                         Tr::tr("%1 refused the password of \"%2\".").arg(m_url.authority(), m_credential.user),
                         Tr::tr("Correct the credential before you retry: a few wrong passwords lock the account.")};
        }
        const QString last = reasonIn(ran.err);
        if (last.contains(u"privilege level", Qt::CaseInsensitive) || last.endsWith(u" role")) {
            return Error{said.contains(u"unable to establish") ? ErrorKind::Login : ErrorKind::Rejected,
                         Tr::tr("%1 failed: %2.").arg(words.join(u' '), last),
                         Tr::tr("Check that the account has the right to do this.")};
        }
        if (said.contains(u"unable to establish") || (!isWrite && ran.status < 0)) {
            return unreachable(m_url, last);
        }
        // Only a completion code shows that the BMC said no.
        const bool isLost = isWrite && (ran.status < 0 || !said.contains(u"failed: "));
        return Error{isLost ? ErrorKind::OutcomeUnknown : ErrorKind::Rejected,
                     Tr::tr("%1 failed: %2.").arg(words.join(u' '), last), Tr::tr("Check the BMC's log, and retry.")};
    }

    Result<BmcIdentity> readIdentity(Stop stop) override {
        FLEET_ASSIGN(const QString info, run({"mc", "info"}, stop));
        FLEET_ASSIGN(const PowerReading power, readPower(stop));
        const auto listed = run({"fru", "print", "0"}, stop);
        if (!listed && !listed.failedWith(ErrorKind::Rejected)) {
            return listed.error();
        }
        const TextMap fru = ipmiFields(listed ? *listed : QString());
        BmcIdentity identity{.hostSystem = "chassis",
                             .vendor = fru.value("Product Manufacturer", fru.value("Board Mfg")),
                             .model = fru.value("Product Name", fru.value("Board Product")),
                             .bmcFirmware = ipmiFields(info).value("Firmware Revision"),
                             .power = power.state,
                             .resetTypes = {"On", "ForceOff"}};
        for (const char *key : {"Product Serial", "Chassis Serial", "Board Serial"}) {
            if (isRealSerial(fru.value(key))) {
                identity.serials.append(fru.value(key));
            }
        }
        identity.serial = identity.serials.value(0);
        return identity;
    }
    Result<Hardware> readParts(Stop /*stop*/) override { return Hardware{}; }
    Result<QList<Firmware>> readFirmware(Stop stop) override {
        FLEET_ASSIGN(const QString info, run({"mc", "info"}, stop));
        return QList{Firmware{"BMC", "BMC", ipmiFields(info).value("Firmware Revision")}};
    }
    Result<Readings> readSensors(Stop stop) override {
        FLEET_ASSIGN(const QString text, run({"sensor"}, stop));
        return ipmiSensors(text);
    }
    Result<QList<LogEntry>> readLogs(Stop stop) override {
        FLEET_ASSIGN(const QString text, run({"-c", "sel", "elist", "last", "500"}, stop));
        return ipmiLog(text);
    }
    Result<SignalReport> readVitals(Stop stop) override {
        FLEET_ASSIGN(const Readings readings, readSensors(stop));
        return ipmiVitals(readings);
    }
    Result<std::unique_ptr<EventStream>> followEvents(const std::function<void(const LogEntry &)> & /*take*/,
                                                      Stop /*stop*/) override {
        return std::unique_ptr<EventStream>();
    }
    Result<PowerReading> readPower(Stop stop) override {
        FLEET_ASSIGN(const QString text, run({"chassis", "power", "status"}, stop));
        const QString word = text.trimmed().section(u' ', -1);
        return PowerReading{parseEnum<PowerState>(word).value_or(PowerState::Unknown)};
    }
    Result<BiosReading> readBios(Stop /*stop*/) override { return lacking("BIOS"); }
    Result<PasswordPolicy> readPasswordPolicy(Stop /*stop*/) override { return PasswordPolicy{0, kLongestPassword}; }

    /// A restart is off, seen to be off, and on: a cycle does nothing to a machine that is off, and shows nothing.
    Result<> sendPower(PowerCommand command, Stop stop) override {
        FLEET_TRY(run({"chassis", "power", command == PowerCommand::On ? "on" : "off"}, stop, true));
        for (int look = 0; command == PowerCommand::Restart; ++look) {
            const auto power = readPower({});
            if (power && power->state == PowerState::Off && run({"chassis", "power", "on"}, {}, true)) {
                break;
            }
            if (!power || power->state == PowerState::Off || look == 30) {
                return Error{ErrorKind::OutcomeUnknown,
                             Tr::tr("It was told to switch off, and may not have been switched on again."),
                             {}};
            }
            systemClock().sleep(1s, {});
        }
        return {};
    }

    Result<> changePassword(const Secret &password, Stop stop) override {
        FLEET_ASSIGN(const QString users, run({"-c", "user", "list"}, stop));
        for (const QString &line : users.split(u'\n')) {
            if (line.section(u',', 1, 1) == m_credential.user) {
                m_state.reset();
                // As a script on its input, so that the password is on no command line.
                const QString script = QString("user set password %1 %2 16\n")
                                           .arg(number(line.section(u',', 0, 0).toInt()), password.reveal());
                FLEET_TRY(run({"exec", "/dev/stdin"}, stop, true, script.toUtf8()));
                return {};
            }
        }
        return lacking(Tr::tr("Rotate BMC password"));
    }

    Result<> setBootOnce(const QString &target, Stop stop) override {
        static const QMap<QString, std::pair<QString, QString>> kDevices{{"Pxe", {"pxe", "PXE"}},
                                                                         {"Hdd", {"disk", "Hard-Drive"}},
                                                                         {"Cd", {"cdrom", "CD/DVD"}},
                                                                         {"BiosSetup", {"bios", "BIOS Setup"}}};
        if (!kDevices.contains(target)) {
            return Error{ErrorKind::Unsupported, Tr::tr("The BMC cannot boot from %1.").arg(target),
                         Tr::tr("It offers: %1.").arg(kDevices.keys().join(", "))};
        }
        // Unless told not to, a BMC forgets the device when no restart follows within a minute. Not all can be told.
        if (const auto told = run({"raw", "0x00", "0x08", "0x03", "0x08"}, stop, true);
            told.failedWith(ErrorKind::Login)) {
            return told.error();
        }
        FLEET_TRY(run({"chassis", "bootdev", kDevices[target].first, "options=efiboot"}, stop, true));
        FLEET_ASSIGN(const QString flags, run({"chassis", "bootparam", "get", "5"}, stop));
        if (const QString found = ipmiFields(flags).value("- Boot Device Selector");
            !found.contains(kDevices[target].second)) {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("The BMC did not apply %1: wanted %2, found %3.")
                             .arg(Tr::tr("the boot override"), target, found),
                         Tr::tr("Check the BMC's log and its firmware, and retry.")};
        }
        return {};
    }
    Result<> setLocator(bool isLit, Stop stop) override {
        FLEET_TRY(run({"chassis", "identify", isLit ? "force" : "0"}, stop, true));
        return {};
    }
    Result<> stageBios(const TextMap & /*attributes*/, Stop /*stop*/) override { return lacking("BIOS"); }
    Result<QStringList> setNetwork(const NetworkSettings & /*wanted*/, Stop /*stop*/) override {
        return QStringList{"HostName", "NTP"};
    }
    Result<bool> addReadOnlyAccount(const Credential & /*account*/, Stop /*stop*/) override {
        return lacking(Tr::tr("Add read-only BMC account"));
    }

    IpmiConnector &m_connector;
    BmcTarget m_target;
    QUrl m_url;
    Credential m_credential;
    int m_suite = 0;
    std::optional<LoginState> m_state;
};

} // namespace

Result<Certificate> IpmiConnector::probe(const QString &address, const BmcSettings &settings, Stop stop) {
    // Get Channel Authentication Capabilities, which needs no session.
    const QByteArray question = QByteArray::fromHex("0600ff07 0000000000000000 0009 2018c8 8100388e04b5");
    const QUrl url(address);
    QUdpSocket socket;
    socket.connectToHost(url.host(), url.port(kUsualPort));
    const int patience = static_cast<int>(std::min<Duration>(settings.requestTimeout / 3, 2s).count());
    for (int tries = 0; tries < 3 && !stop.stop_requested() && socket.waitForConnected(patience); ++tries) {
        if (socket.write(question) > 0 && socket.waitForReadyRead(patience) && socket.readAll().startsWith('\x06')) {
            return Certificate{};
        }
    }
    return stop.stop_requested() ? cancelled() : unreachable(url, "IPMI");
}

std::unique_ptr<BmcConnection> IpmiConnector::connect(const BmcTarget &target) {
    return std::make_unique<IpmiConnection>(*this, target);
}

int IpmiConnector::suiteAt(const QString &address) {
    const std::scoped_lock lock(m_mutex);
    return m_suites.value(address);
}

void IpmiConnector::noteSuite(const QString &address, int suite) {
    const std::scoped_lock lock(m_mutex);
    m_suites.insert(address, suite);
}

} // namespace fleet
