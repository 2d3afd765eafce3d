#pragma once

#include "models/base/Secret.h"
#include "models/fleet/Hardware.h"
#include "models/settings/Settings.h"

#include <memory>

// A BMC, as workflows see it. Every call blocks for bounded exchanges and ends early when `stop` is requested.
// Reads are safe to repeat. A write is sent at most once: after ErrorKind::OutcomeUnknown, read before writing again.

namespace fleet {

using Stop = const std::stop_token &;

struct Certificate {
    QString fingerprint; ///< SHA-256 in hex. Empty on plain HTTP.
    QString subject;
    bool isVouchedByCa = false;
};

struct BmcIdentity {
    QString hostSystem; ///< Empty for equipment without one, such as a PDU.
    /// Several systems could be the host. Reading goes on with the likeliest; nothing is written.
    bool isHostUnclear = false;
    QString vendor;
    QString model;
    QString serial;
    /// Every number that a label on the machine may carry: vendors differ on which is "the" serial.
    QStringList serials;
    QString biosVersion;
    QString bmcFirmware;
    Health health = Health::Unknown;
    PowerState power = PowerState::Unknown;
    bool isLocatorLit = false;
    QString resetTarget;
    QStringList resetTypes;
    /// Where SSH reaches the host's serial console, if the BMC says: its port, and what to type there.
    int consolePort = 0;
    QString consoleCommand;
};

inline Error unclearHostError() {
    return {ErrorKind::Unsupported,
            Tr::tr("The BMC lists several systems that could be the host, so nothing was written."),
            Tr::tr("Use the address of a BMC that manages only this machine.")};
}

struct PowerReading {
    PowerState state = PowerState::Unknown;
    bool isBooting = false;
    /// Changes with each reset. Empty where the BMC offers no such thing.
    QString resetMarker;
};

enum class PowerCommand { On, Off, Restart };

struct BiosReading {
    TextMap live;
    TextMap pending; ///< Only what differs from `live`.
};

struct NetworkSettings {
    QString hostName;
    QStringList ntpServers;
};

struct PasswordPolicy {
    int minLength = 0;
    int maxLength = 0; ///< 0 where the BMC does not say.
};

enum class LoginState { SignedIn, PasswordChangeRequired };

struct SignalReport;

/// It ends when it is destroyed, which must be before its connection is.
class EventStream {
public:
    virtual ~EventStream() = default;
    [[nodiscard]] virtual bool isOpen() const = 0;
};

class BmcReader {
public:
    virtual ~BmcReader() = default;
    virtual Result<BmcIdentity> readIdentity(Stop stop) = 0;
    /// Parts and counts, without firmware.
    virtual Result<Hardware> readParts(Stop stop) = 0;
    virtual Result<QList<Firmware>> readFirmware(Stop stop) = 0;
    virtual Result<Readings> readSensors(Stop stop) = 0;
    virtual Result<QList<LogEntry>> readLogs(Stop stop) = 0;
    /// Power, air, coolant and leaks, and whether each fan, supply and sensor is well: a report's parts and measures.
    virtual Result<SignalReport> readVitals(Stop stop) = 0;
    /// Null if the BMC offers no stream. `take` is called on another thread, and must not block.
    virtual Result<std::unique_ptr<EventStream>> followEvents(const std::function<void(const LogEntry &)> &take,
                                                              Stop stop) = 0;
    virtual Result<PowerReading> readPower(Stop stop) = 0;
    virtual Result<BiosReading> readBios(Stop stop) = 0;
    virtual Result<PasswordPolicy> readPasswordPolicy(Stop stop) = 0;
};

class BmcWriter {
public:
    virtual ~BmcWriter() = default;
    /// Success means accepted, no more.
    virtual Result<> sendPower(PowerCommand command, Stop stop) = 0;
    /// Changes the password of the account that is signed in, and signs out. Only a new login confirms it.
    virtual Result<> changePassword(const Secret &password, Stop stop) = 0;

    // These write only what differs, read it back, and fail with wanted beside found.
    virtual Result<> setBootOnce(const QString &target, Stop stop) = 0;
    virtual Result<> setLocator(bool isLit, Stop stop) = 0;
    /// The values apply at the next reset.
    virtual Result<> stageBios(const TextMap &attributes, Stop stop) = 0;
    /// Returns the names of the settings that this BMC does not have.
    virtual Result<QStringList> setNetwork(const NetworkSettings &wanted, Stop stop) = 0;
    /// Returns false, and changes nothing, if the user already exists.
    virtual Result<bool> addReadOnlyAccount(const Credential &account, Stop stop) = 0;
};

class BmcUpdater;

/// One login to one BMC, for one thread at a time. Destroying it signs out, and blocks while it does.
class BmcConnection {
public:
    virtual ~BmcConnection() = default;
    /// Does beforehand whatever a login needs but the password, so that the login has only its own request left to
    /// make.
    virtual Result<> prepareLogin(Stop /*stop*/) { return {}; }
    /// Exactly one attempt, after closing any earlier session. With no user, reads without signing in.
    virtual Result<LoginState> login(const Credential &credential, Stop stop) = 0;
    /// False only if the last login is known to have failed before its password left this machine.
    [[nodiscard]] virtual bool mayHaveSentLogin() const { return true; }
    /// Nothing if not signed in.
    [[nodiscard]] virtual std::optional<LoginState> loginState() const = 0;
    virtual BmcReader &reader() = 0;
    virtual BmcWriter &writer() = 0;
    /// None where the protocol has no firmware updates or boot images.
    virtual BmcUpdater *updater() { return nullptr; }
};

struct BmcTarget {
    QString address;
    QString pin; ///< With none, a certificate authority must vouch.
    BmcSettings settings;
    /// Every write is refused before it leaves this machine.
    bool isReadOnly = true;
    /// Names the note of the open session that lets the next start close it after a crash. Empty for no note.
    QString sessionKey;
};

class BmcConnector {
public:
    virtual ~BmcConnector() = default;
    /// Shakes hands to see the certificate, and sends no credential.
    virtual Result<Certificate> probe(const QString &address, const BmcSettings &settings, Stop stop) = 0;
    /// Contacts nothing until it is used.
    virtual std::unique_ptr<BmcConnection> connect(const BmcTarget &target) = 0;
};

} // namespace fleet
