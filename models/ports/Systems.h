#pragma once

#include "models/base/Result.h"
#include "models/ports/Bmc.h"
#include "models/settings/SystemSettings.h"
#include "models/standup/Records.h"

#include <memory>

// The company's other systems. Every call blocks for bounded exchanges, may come from any thread, and is safe to
// repeat unless it says otherwise. One that is down or slow, or answers 401, 409 or 429, gives ErrorKind::Outage.
namespace fleet {

/// Something that has asked for an address, or answered at one.
struct Sighted {
    QString address;
    QString mac;
    QStringList names; ///< What it calls itself. A serial may be in one.
    Instant at;
    bool mayBeStranger = true;
};

struct Reservation {
    QString mac;
    QString address;
};

class DhcpServer {
public:
    virtual ~DhcpServer() = default;

    /// The live ones, of both families.
    virtual Result<QList<Sighted>> leases(Stop stop) = 0;
    /// Adds what is missing of these and of its setting's boot options. Gives a line for each that somebody else's
    /// reservation stands against.
    virtual Result<QStringList> publish(const QList<Reservation> &reservations, Stop stop) = 0;
};

/// Its configuration has the keys of models/network/SwitchConfig.h. While one exists, nobody else here has that switch.
class Switch {
public:
    virtual ~Switch() = default;

    virtual Result<QString> describe(Stop stop) = 0;
    /// An Outage while a rollback timer runs, since what it reads might not last.
    virtual Result<TextMap> readConfig(Stop stop) = 0;
    virtual Result<QMap<QString, Neighbour>> readNeighbours(Stop stop) = 0;
    virtual Result<TextMap> readSessions(Stop stop) = 0;

    /// The switch undoes it after `rollback`, unless confirm() comes first. Gives the configuration as it then reads.
    virtual Result<TextMap> tryChanges(const TextMap &changes, Duration rollback, Stop stop) = 0;
    /// Keeps what was last tried, across a restart too.
    virtual Result<> confirm(Stop stop) = 0;
};

struct InfinibandLink {
    QString switchName;
    QString switchPort;
    Neighbour far;
};

class SubnetManager {
public:
    virtual ~SubnetManager() = default;

    virtual Result<QList<InfinibandLink>> links(Stop stop) = 0;
    /// Leaves the host's ports in this partition, or with none in no partition but the default, and reads that back.
    /// Gives how many ports it has.
    virtual Result<int> assign(const QString &host, const QString &partition, Stop stop) = 0;
};

struct MetalNode {
    QString id; ///< Empty if there is no such node.
    QString state;
    bool isChanging = false;
    QString changedAt;
    QString lastError;
    QString instance;
    bool isInMaintenance = false;
    bool isOurMaintenance = false;
    QString maintenanceReason;
};

/// A server as Ironic is to know it.
struct MetalMachine {
    QString id;
    QString name;
    BmcLink bmc;
    QString hostSystem;
    Credential credential;
    QStringList macs;
    Provisioning provisioning;
};

enum class MetalVerb { Manage, Inspect, Clean, Provide, Deploy, Undeploy };

class BareMetal {
public:
    virtual ~BareMetal() = default;

    /// By our id, or else by its name if that node has the same BMC.
    virtual Result<MetalNode> find(const Device &device, Stop stop) = 0;
    /// Creates the node and its ports, or brings its login and images up to date.
    virtual Result<MetalNode> enrol(const MetalNode &found, const MetalMachine &machine, Stop stop) = 0;
    /// An empty reason ends it. Somebody else's is left as it is.
    virtual Result<> setMaintenance(const MetalNode &node, const QString &reason, Stop stop) = 0;
    virtual Result<> setReady(const MetalNode &node, bool isReady, Stop stop) = 0;
    /// Sent at most once. Success means accepted.
    virtual Result<> request(const MetalNode &node, MetalVerb verb, const Provisioning &images, Stop stop) = 0;
};

/// A device in NetBox, with the fields of models/standup/Ownership.h and those that an import takes.
struct SourceDevice {
    QString id;
    TextMap fields;
};

struct SourceSite {
    QString name;
    QList<TextMap> types, racks, interfaces, cables; ///< By the names of the import's columns.
    QList<SourceDevice> devices;
    SourceBook book;
};

class SystemOfRecord {
public:
    virtual ~SystemOfRecord() = default;

    virtual Result<QList<SourceSite>> pull(Stop stop) = 0;
    /// Gives the ids of those that did not take it, each with the reason if one was given.
    virtual Result<TextMap> push(const QList<SourceDevice> &changes, Stop stop) = 0;
    /// Items that people have entered there are left alone.
    virtual Result<> pushParts(const QString &deviceId, const QList<Part> &parts, Stop stop) = 0;
};

/// Contacts nothing until what it gives is used. `site` picks the Keystone that signs for an OpenStack service.
class SystemConnector {
public:
    static constexpr qsizetype kMaxImageBytes = qsizetype{1} << 30;
    static constexpr int kMaxSweptAddresses = 4096;

    virtual ~SystemConnector() = default;

    /// It is a replica's, and only describe() works, by way of the hub.
    [[nodiscard]] virtual bool isRelayed() const { return false; }
    /// Checks the address and the login, and says what answered. Not for switches.
    virtual Result<QString> describe(const Settings &settings, const SystemSetting &system, Stop stop) = 0;

    virtual std::unique_ptr<DhcpServer> dhcp(const SystemSetting &system) = 0;
    /// `system` has that one switch's url and fingerprint. It blocks until the switch is free.
    virtual std::unique_ptr<Switch> switchAt(const SystemSetting &system) = 0;
    virtual std::unique_ptr<SubnetManager> subnetManager(const SystemSetting &system) = 0;
    virtual std::unique_ptr<SystemOfRecord> systemOfRecord(const SystemSetting &system) = 0;

    virtual std::unique_ptr<BareMetal> bareMetal(const Settings &settings, const SystemSetting &ironic) = 0;
    /// Nothing if Placement has no provider for the node.
    virtual Result<std::optional<bool>> hasTrait(const Settings &settings, const SystemSetting &placement,
                                                 const QString &nodeId, const QString &trait, Stop stop) = 0;
    /// The names of Nova's instances on the node.
    virtual Result<QStringList> instancesOn(const Settings &settings, const SystemSetting &nova, const QString &nodeId,
                                            Stop stop) = 0;

    /// To Vault or 1Password.
    virtual Result<> keepPassword(const SystemSetting &vault, const QString &name, const Credential &credential,
                                  Stop stop) = 0;
    /// Writes the system's file, if it differs.
    virtual Result<> publishFile(const SystemSetting &system, const QByteArray &bytes) = 0;
    /// A file of this machine, or a URL.
    virtual Result<QByteArray> readImage(const QString &place, Stop stop) = 0;
    /// The Redfish services in a range such as `10.0.0.0/24` or `10.0.0.5-10.0.0.90`. No credential is sent.
    virtual Result<QList<Sighted>> sweep(const QString &range, int port, Stop stop) = 0;
};

} // namespace fleet
