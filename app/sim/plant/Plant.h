#pragma once

#include "app/sim/plant/SimulatedNetBox.h"
#include "app/sim/plant/SimulatedSwitch.h"

#include <QJsonArray>

#include <mutex>

namespace fleet::sim {

/// A hall's switches, DHCP server, subnet manager, NetBox and images, each under a path of its own: `/switch/NAME`,
/// `/kea`, `/ufm`, `/netbox` and `/images`. Any thread may call.
class Plant {
public:
    using EffectSink = std::function<void(const QString &node, const QString &effect)>;

    Plant(const Hall &hall, QString password, const Clock &clock, EffectSink onEffect);

    Response handle(const Request &request);
    /// Each BMC's name, and the loopback address of its lease.
    [[nodiscard]] QList<std::pair<QString, QString>> leasedAddresses() const;
    /// Writes the images, and gives its part of site.yaml.
    [[nodiscard]] Result<QString> writeSettings(const QString &folder) const;

    /// Of the ports that the plan has for the server's Ethernet cables.
    QList<int> vlansOf(const QString &server);
    QString partitionOf(const QString &server);

    /// Runs `work` between requests. What follows may be touched only there.
    void with(const std::function<void(Plant &)> &work);
    SimulatedSwitch &switchNamed(const QString &name);
    /// Stands in front of every system. What it gives is the reply.
    std::function<std::optional<Response>(const Request &)> intercept;
    QList<Wire> wires;
    SimulatedNetBox netbox;
    QJsonObject keaConfig;

    int plainPort = 0; ///< The leased BMCs have this port too, at their own addresses.
    int switchPort = 0;

private:
    [[nodiscard]] QMap<QString, std::pair<QString, QString>> neighboursOf(const QString &name) const;
    [[nodiscard]] SwitchHistory historyOf(const Unit &unit) const;
    Response kea(const QJsonObject &command);
    Response ufm(const QString &path, const QJsonObject &body);

    Hall m_hall;
    QString m_password;
    const Clock &m_clock;
    EffectSink m_onEffect;
    std::mutex m_mutex;
    std::map<QString, std::unique_ptr<SimulatedSwitch>> m_switches;
    QMap<QString, QStringList> m_partitions;
};

/// A firmware image that the hall's BMCs accept, such as `bmc-24.12.02.bin`.
QByteArray imageNamed(const QString &name);

} // namespace fleet::sim
